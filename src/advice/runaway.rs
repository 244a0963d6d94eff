//! Says why the budget stopped a script, at the loop that is most likely to blame.

use super::{FileLine, ParsedFiles, lines};
use crate::game::GameWork;
use crate::limits;
use crate::live_lua::Runaway;
use crate::source::Code;
use crate::source::outline::LoopKind;

const MILLIONS: u64 = limits::INSTRUCTIONS / 1_000_000;

pub(super) fn explain<'a>(
    files: ParsedFiles<'a>,
    runaway: Runaway,
    places: &[FileLine<'a>],
) -> (FileLine<'a>, String) {
    let innermost = places.first().copied().unwrap_or(files.start());
    let blamed_loop = likeliest_loop(places);
    let loop_place = blamed_loop.map_or(innermost, |(place, _)| place);
    match runaway {
        Runaway::Work => (loop_place, too_much_work(blamed_loop.map(|(_, kind)| kind))),
        Runaway::Pattern => {
            let sentence = "This pattern takes too long to match, so it was stopped. \
                            Use fewer `*`, `+` and `-` in it.";
            (innermost, sentence.into())
        }
        Runaway::Memory => {
            let sentence = format!(
                "The rules use too much memory: the limit is {} MB. \
                 Does a table or a text grow for ever?",
                limits::MEMORY_BYTES / (1024 * 1024)
            );
            // Lua gives no line when it has no room for a text that `..` joins.
            let has_no_line = blamed_loop.is_none() && innermost.line == 1;
            match has_no_line.then(|| loop_that_joins_text(files)).flatten() {
                Some(place) => (place, sentence),
                None => (loop_place, sentence),
            }
        }
        Runaway::Printing => {
            let sentence = format!(
                "This prints too much: the limit is {} KB a step. Is it in a loop that never ends?",
                limits::PRINT_BYTES / 1024
            );
            (innermost, sentence)
        }
    }
}

/// A `for` ends by itself, so the innermost loop of any other kind is the likelier culprit.
fn likeliest_loop<'a>(places: &[FileLine<'a>]) -> Option<(FileLine<'a>, LoopKind)> {
    let mut outermost = None;
    for &FileLine { file, line } in places {
        for around in &file.outline().loops {
            if !(around.line..=around.last_line).contains(&line) {
                continue;
            }
            let line = around.line;
            outermost = Some((FileLine { file, line }, around.kind));
            if around.kind == LoopKind::Testing {
                return outermost;
            }
        }
    }
    outermost
}

/// Finds the first loop with a line such as `text = text .. more`.
fn loop_that_joins_text(files: ParsedFiles<'_>) -> Option<FileLine<'_>> {
    files.own().find_map(|file| {
        let code = Code::of(&file.text);
        let grows_a_text = |index: usize| {
            code.at(index).text == ".."
                && code.before(index, 2).text == "="
                && code.before(index, 1).text == code.before(index, 3).text
        };
        let joins = (0..code.tokens.len()).filter(|&index| grows_a_text(index));
        let mut places = joins.map(|index| FileLine {
            file,
            line: code.at(index).line,
        });
        let (place, _) = places.find_map(|place| likeliest_loop(&[place]))?;
        Some(place)
    })
}

fn too_much_work(blamed_loop: Option<LoopKind>) -> String {
    match blamed_loop {
        Some(LoopKind::Testing) => "This loop never ends, or takes too long, so it was stopped. \
                                    Something inside it must change what it tests."
            .into(),
        Some(LoopKind::Counting) => format!(
            "This loop takes too long, so it was stopped: the limit is {MILLIONS} million \
             instructions a step. Make it go round fewer times."
        ),
        None => "This never ends, or takes too long, so it was stopped. \
                 Look for a function that calls itself, a `goto`, or a huge number."
            .into(),
    }
}

pub(super) fn explain_chore(files: ParsedFiles<'_>, game_work: GameWork) -> (FileLine<'_>, String) {
    let (rule, work, advice) = match game_work {
        GameWork::PlacingFood => ("food_count", "Finding room for the food", "less food"),
        GameWork::PlacingSnakes => ("rivals", "Finding room for the snakes", "fewer snakes"),
        GameWork::SteeringBots => ("rivals", "Steering the bots", "fewer bots"),
        GameWork::MovingCreatures => ("creatures", "Moving the creatures", "fewer creatures"),
        GameWork::JudgingCrashes => ("rivals", "Judging the crashes", "fewer snakes"),
    };
    let place = lines::last_setting(files, &[rule.into()]).unwrap_or(files.start());
    let sentence = format!(
        "{work} takes too long: the limit is {MILLIONS} million instructions a step. \
         Use {advice} or a smaller board."
    );
    (place, sentence)
}
