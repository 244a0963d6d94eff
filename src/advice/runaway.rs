//! Says why the budget stopped a script, at the loop that is most likely to blame.

use super::{FileLine, ParsedFiles, lines};
use crate::game::GameWork;
use crate::language::{Message, message};
use crate::limits;
use crate::live_lua::Runaway;
use crate::source::Code;
use crate::source::outline::LoopKind;

const MILLIONS: u64 = limits::INSTRUCTIONS / 1_000_000;

pub(super) fn explain<'a>(
    files: ParsedFiles<'a>,
    runaway: Runaway,
    places: &[FileLine<'a>],
) -> (FileLine<'a>, Message) {
    let innermost = places.first().copied().unwrap_or(files.start());
    let blamed_loop = likeliest_loop(places);
    let loop_place = blamed_loop.map_or(innermost, |(place, _)| place);
    match runaway {
        Runaway::Work => (loop_place, too_much_work(blamed_loop.map(|(_, kind)| kind))),
        Runaway::Pattern => {
            let sentence = message!("runaway-pattern");
            (innermost, sentence)
        }
        Runaway::Memory => {
            let sentence = message!(
                "runaway-memory",
                limit = limits::MEMORY_BYTES / (1024 * 1024)
            );
            // Lua gives no line when it has no room for a text that `..` joins.
            let has_no_line = blamed_loop.is_none() && innermost.line == 1;
            match has_no_line.then(|| loop_that_joins_text(files)).flatten() {
                Some(place) => (place, sentence),
                None => (loop_place, sentence),
            }
        }
        Runaway::Printing => {
            let sentence = message!("runaway-printing", limit = limits::PRINT_BYTES / 1024);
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

fn too_much_work(blamed_loop: Option<LoopKind>) -> Message {
    match blamed_loop {
        Some(LoopKind::Testing) => message!("runaway-testing-loop"),
        Some(LoopKind::Counting) => message!("runaway-counting-loop", millions = MILLIONS),
        None => message!("runaway-no-loop"),
    }
}

pub(super) fn explain_chore(
    files: ParsedFiles<'_>,
    game_work: GameWork,
) -> (FileLine<'_>, Message) {
    let millions = MILLIONS;
    let (rule, sentence) = match game_work {
        GameWork::PlacingFood => ("food_count", message!("runaway-placing-food", millions)),
        GameWork::PlacingSnakes => ("rivals", message!("runaway-placing-snakes", millions)),
        GameWork::SteeringBots => ("rivals", message!("runaway-steering-bots", millions)),
        GameWork::MovingCreatures => ("creatures", message!("runaway-moving-creatures", millions)),
        GameWork::JudgingCrashes => ("rivals", message!("runaway-judging-crashes", millions)),
    };
    let place = lines::last_setting(files, &[rule.into()]).unwrap_or(files.start());
    (place, sentence)
}
