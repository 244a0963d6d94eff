//! The docs are true: generated files are fresh, examples play, and links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use moonsnake::api::primitives::CLASSES;
use moonsnake::api::reference;
use moonsnake::api::rules::ALL_RECORDS;
use moonsnake::engine::marking::MarkingRequest;
use moonsnake::game::bots::BotKind;
use moonsnake::source::SourceFile;
use moonsnake::source::builtin::{self, BuiltInKind};

use crate::helpers::{assert_is_fresh, play, version};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = root()
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain(
            [
                "README.md",
                "README.zh-CN.md",
                "CHANGELOG.md",
                "languages/README.md",
            ]
            .map(|name| root().join(name)),
        );
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(text: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn generated_files_are_fresh() {
    for (name, text) in reference::editor_files() {
        assert_is_fresh(&format!("scripts/{name}"), &text);
    }
    assert_is_fresh("docs/reference.md", &reference::page());
}

/// Each declared name as its example must spell it, with that example.
fn declared_examples() -> Vec<(String, &'static str)> {
    let mut examples = Vec::new();
    for field in ALL_RECORDS.iter().flat_map(|record| record.fields) {
        examples.push((field.name.to_owned(), field.example));
    }
    for class in CLASSES {
        for field in class.fields {
            examples.push((format!(".{}", field.name), field.example));
        }
        for method in class.methods {
            examples.push((format!(":{}", method.name), method.example));
        }
    }
    examples
}

/// Plays it with a bot that eats, and with nobody steering, which ends in a crash.
#[track_caller]
fn assert_plays_cleanly(example: &str) {
    let mut fed = play(example);
    fed.bot(BotKind::Greedy, 200, |_| false);
    assert_eq!(fed.0.script().warning(), None, "in:\n{example}");

    let mut left_alone = play(example);
    for _ in 0..60 {
        if !left_alone.0.world().is_over() {
            left_alone.wait(1);
        }
    }
}

#[test]
fn every_declared_name_has_an_example_that_uses_it_and_plays() {
    for (name, example) in declared_examples() {
        let code = example.lines().filter(|line| !line.starts_with("--"));
        let is_whole_word = |line: &str, start: usize| {
            let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            let starts_one = name.starts_with(['.', ':']) || !line[..start].ends_with(is_in_word);
            starts_one && !line[start + name.len()..].starts_with(is_in_word)
        };
        let mut uses = code.flat_map(|line| {
            let starts = line.match_indices(&name);
            starts.filter(move |(start, _)| is_whole_word(line, *start))
        });
        assert!(uses.next().is_some(), "no `{name}` in:\n{example}");
        assert_plays_cleanly(example);
    }
}

#[test]
fn every_lua_example_plays() {
    let mut count = 0;
    // The reference's examples are the declared ones.
    for (_, text) in pages().filter(|(path, _)| !path.ends_with("reference.md")) {
        for example in blocks(&text, "lua") {
            if example.starts_with("goal {") {
                let goals = SourceFile::new("goals.lua", example).into();
                let rules = version("");
                let marks = MarkingRequest { goals, rules }.mark().unwrap();
                assert_eq!(marks.mistakes().next(), None);
                continue;
            }
            // These games have no folder to hold the reader's picture.
            assert_plays_cleanly(&example.replace("me.png", "🙂"));
            count += 1;
        }
    }
    assert!(count >= 10);
}

#[test]
fn the_pieces_of_the_modding_guide_make_one_mod() {
    let guide = fs::read_to_string(root().join("docs/modding.md")).unwrap();
    let (pieces, _) = guide.split_once("## 5.").unwrap();
    let (_, pieces) = pieces.split_once("## 1.").unwrap();
    let ice: String = blocks(pieces, "lua").collect();
    assert_plays_cleanly(&ice);
    let mut game = play(&ice);
    game.bot(BotKind::Careful, 200, |game| game.score() > 0);
    assert!(!game.tiles("ice").is_empty());
}

#[test]
fn each_of_the_six_quick_changes_takes_five_lines_or_fewer() {
    let guide = fs::read_to_string(root().join("docs/modding.md")).unwrap();
    let (changes, _) = guide.split_once("## 1.").unwrap();
    let is_short = blocks(changes, "lua").map(|change| change.lines().count() <= 5);
    assert_eq!(is_short.collect::<Vec<_>>(), [true; 6]);
}

/// What follows `#` in a link to this heading.
fn anchor(heading: &str) -> String {
    let mut anchor = heading.trim_start_matches('#').trim().to_lowercase();
    anchor.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    anchor.replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    for (path, text) in pages() {
        let links = text.split("](").skip(1);
        let links = links.filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                file => path.with_file_name(file),
            };
            assert!(target.exists(), "{}: {link}", path.display());
            if !wanted.is_empty() {
                let page = fs::read_to_string(target).unwrap();
                let mut headings = page.lines().filter(|line| line.starts_with('#'));
                let is_there = headings.any(|heading| anchor(heading) == wanted);
                assert!(is_there, "{}: {link}", path.display());
            }
        }
    }
}

#[test]
fn the_gallery_has_every_mode_and_mod() {
    let gallery = fs::read_to_string(root().join("docs/gallery.md")).unwrap();
    for script in builtin::of_kind(BuiltInKind::Mode).chain(builtin::of_kind(BuiltInKind::Mod)) {
        assert!(
            gallery.contains(&format!("pictures/{}.png", script.name))
                && gallery.contains(&script.summary().to_string()),
            "{}",
            script.name
        );
    }
}

/// A private copy of the limits, so that the compiler finds any that the test below leaves out.
#[path = "../../src/limits.rs"]
#[deny(
    dead_code,
    reason = "state it in docs/limits.md, and list it in tests/product/docs.rs"
)]
mod limits;

/// Each limit's name, with the words that state it. `{}` stands for its figure, in the page's unit.
macro_rules! stated {
    ($($name:ident: $words:literal, $figure:expr;)*) => {
        [$((stringify!($name), format!($words, $figure))),*]
    };
}

#[test]
fn every_limit_is_stated_with_its_real_value() {
    use limits::*;
    const KB: usize = 1024;
    const MB: usize = 1024 * KB;
    let stated = stated! {
        FILE_BYTES: "A file | {} KB", FILE_BYTES / KB;
        WARNED_BYTES: "(gold cards) | {} KB", WARNED_BYTES / KB;
        WARNED_NESTING: "nested {} deep", WARNED_NESTING;
        FILES: "Required files | {} ", FILES;
        SEARCHED_FOLDERS: "| {} folders", SEARCHED_FOLDERS;
        SEARCHED_NAMES: "and {} names", SEARCHED_NAMES;
        BOARD_SIDE: "The board | {0} by {0} ", BOARD_SIDE;
        BOARD_CELLS: "length or growth | {} cells", BOARD_CELLS;
        SNAKES: "Snakes | {} ", SNAKES;
        FOODS: "Foods on the board | {} ", FOODS;
        CREATURES: "Creatures on the board | {} ", CREATURES;
        PACE: "| {} moves a step", PACE;
        KEYS: "give one player | {} ", KEYS;
        PRESSES: "Key presses in one step | {}", PRESSES;
        PIXEL_ART_SIDE: "Pixel art | {0} by {0} ", PIXEL_ART_SIDE;
        PICTURES: "Pictures | {} in", PICTURES;
        PICTURE_BYTES: "may have {} MB", PICTURE_BYTES / KB / KB;
        PICTURE_PIXELS: "{} million pixels", PICTURE_PIXELS / 1_000_000;
        PICTURE_SIDE: "fit {0} by {0}", PICTURE_SIDE;
        NOTES: "| {} notes", NOTES;
        TUNES: "first {} tunes", TUNES;
        SIZE: "or a creature | {} cells wide", SIZE;
        BURSTS: "first {} of a step", BURSTS;
        MUSIC_NOTES: "`rules.music` | {} notes", MUSIC_NOTES;
        PROMPTS: "| {} waiting at one time. A menu", PROMPTS;
        CHOICES: "has up to {} choices", CHOICES;
        TIMERS: "`game:after` | {} waiting", TIMERS;
        KEPT_BYTES: "`game.kept` | {} KB", KEPT_BYTES / KB;
        KEPT_NESTING: "tables {} deep", KEPT_NESTING;
        ENTRIES: "messages | {} ", ENTRIES;
        FUNCTIONS: "Functions given to rules | {} ", FUNCTIONS;
        SAVE_LOOKS: "| {} million visits", SAVE_LOOKS / 1_000_000;
        ALL_GAMES_BYTES: "all games | {} MB", ALL_GAMES_BYTES / MB;
        ALL_GAMES_FILES: "60 MB unpacked in {} files", ALL_GAMES_FILES;
        HOOK_DEPTH: "kills a snake | {} ", HOOK_DEPTH;
        TEXT: "or message | {} characters", TEXT;
        SPEED: "to {} steps a second", SPEED;
        SCORE: "Score | {} ", SCORE;
        PRINT_BYTES: "Printing | {} KB", PRINT_BYTES / KB;
        EVENTS: "first {} small changes", EVENTS;
        DESCRIBED_PASSES: "more than {} times", DESCRIBED_PASSES;
        MARKS: "Drawing | {} things", MARKS;
        DRAWN_TEXTS: "first {} texts", DRAWN_TEXTS;
        DRAWN_TEXT: "have {} characters in all", DRAWN_TEXT;
        GAUGES: "`game:show` | {} labels", GAUGES;
        INSTRUCTIONS: "| {} million Lua instructions", INSTRUCTIONS / 1_000_000;
        RUN_TIME: "time limit: {} ms", RUN_TIME.as_millis();
        TIME_FOR_AN_INSTRUCTION: "and {} ns more", TIME_FOR_AN_INSTRUCTION.as_nanos();
        MEMORY_BYTES: "Memory | {} MB", MEMORY_BYTES / MB;
        GOALS: "| {} goals", GOALS;
        GOAL_STEPS: "with {} foods presses", GOAL_STEPS;
        GOAL_EVENTS: "a goal sees | {} in", GOAL_EVENTS;
        GOAL_INSTRUCTIONS: "goal's game | {} million", GOAL_INSTRUCTIONS / 1_000_000;
        GOAL_INSTRUCTIONS_AFTER_A_RUNAWAY: "gets {} million", GOAL_INSTRUCTIONS_AFTER_A_RUNAWAY / 1_000_000;
        LEAGUE_INSTRUCTIONS: "of a league | {} million", LEAGUE_INSTRUCTIONS / 1_000_000;
        GAMES: "`sim` | {} games", GAMES;
        REPLAY_BYTES: "A replay file | {} MB", REPLAY_BYTES / MB;
        GIF_STEPS: "the last {} steps", GIF_STEPS;
        GIF_VIEW_BYTES: "pictures would take {} MB", GIF_VIEW_BYTES / MB;
        GAME_BYTES: "or opened | {} MB unpacked", GAME_BYTES / MB;
        GAME_FILES: "in {} files", GAME_FILES;
        CLASS_BYTES: "at one time | {} MB", CLASS_BYTES / MB;
        CLASS_FILE_BYTES: "zip may have {} MB", CLASS_FILE_BYTES / MB;
        CLASS_FILES: "in {} files. One", CLASS_FILES;
        LINK_CHARACTERS: "Share makes | {} characters", LINK_CHARACTERS;
        HISTORY_VERSIONS: "Saved versions of one file | {} ", HISTORY_VERSIONS;
        HISTORY_BYTES: "or {} MB. After that", HISTORY_BYTES / MB;
    };
    let page = fs::read_to_string(root().join("docs/limits.md")).unwrap();
    let page = page.replace(',', "").replace('\n', " ");
    for (name, words) in &stated {
        assert!(page.contains(words), "{name}: the page lacks `{words}`");
    }
}
