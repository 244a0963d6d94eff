//! What `check` says about files as beginners write them.

mod languages;

use std::sync::{Arc, LazyLock};

use moonsnake::engine::Game;
use moonsnake::source::{Version, locate};

use crate::cases::{self, Case, Kind};
use crate::helpers::{Folder, Ran, assert_is_fresh, problem_of};

/// A case, and what `check` made of it.
struct Checked {
    case: Case,
    ran: Ran,
}

static MISTAKES: LazyLock<Vec<Checked>> = LazyLock::new(|| check_all(Kind::Mistake));
static WARNINGS: LazyLock<Vec<Checked>> = LazyLock::new(|| check_all(Kind::Warning));
static RUNAWAYS: LazyLock<Vec<Checked>> = LazyLock::new(|| check_all(Kind::Runaway));

fn check_all(kind: Kind) -> Vec<Checked> {
    let check = |case: Case| Checked {
        ran: case.folder().run("check rules.lua"),
        case,
    };
    cases::of_kind(kind).into_iter().map(check).collect()
}

impl Checked {
    fn blamed_file(&self) -> &str {
        self.case.blames.as_deref().unwrap_or("rules.lua")
    }

    /// The line and the sentence, if they are told in the agreed form, with that line shown below.
    fn told(&self) -> Option<(usize, &str)> {
        let prefix = format!("{}:", self.blamed_file());
        let mut lines = self.ran.error.lines();
        let first = lines.find_map(|line| line.strip_prefix(&prefix))?;
        let (line, sentence) = first.split_once(": ")?;
        let line: usize = line.parse().ok()?;
        let shown = lines.next()?.strip_prefix(&format!("  {line} | "))?;
        let text = self.case.files.get(self.blamed_file());
        let written = text.unwrap_or(&self.case.source).lines().nth(line - 1)?;
        (self.ran.status == 1 && written == shown).then_some((line, sentence))
    }

    fn is_told_well(&self) -> bool {
        const JARGON: &[&str] = &["traceback", "userdata", "attempt to", "prelude", "::"];
        let Some((line, sentence)) = self.told() else {
            return false;
        };
        let holds = |words: &str| sentence.to_lowercase().contains(&words.to_lowercase());
        self.case.lines.contains(&line)
            && !self.case.mentions.is_empty()
            && self.case.mentions.iter().all(|words| holds(words))
            && !self.case.avoids.iter().any(|words| holds(words))
            && !JARGON.iter().any(|words| holds(words))
    }

    /// Its part of `sentences.md`.
    fn written_out(&self) -> String {
        let mut text = format!("\n### {}\n\n```lua\n", self.case.name);
        text += &format!("{}\n", self.case.source.trim_end());
        for (name, file) in &self.case.files {
            text += &format!("\n-- {name}\n{}\n", file.trim_end());
        }
        let (line, sentence) = self.told().unwrap_or((0, &self.ran.error));
        text + &format!("```\n\n> {}:{line}: {sentence}\n", self.blamed_file())
    }
}

#[track_caller]
fn assert_all(checked: &[Checked], is_right: impl Fn(&Checked) -> bool) {
    let mut report = String::new();
    for Checked { case, ran } in checked.iter().filter(|checked| !is_right(checked)) {
        report += &format!("{}: status {}\n{}\n", case.name, ran.status, ran.error);
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_mistake_is_told_at_its_line_with_what_to_do() {
    assert_all(&MISTAKES, Checked::is_told_well);
}

#[test]
fn a_runaway_is_stopped_and_told_as_one() {
    assert_all(&RUNAWAYS, Checked::is_told_well);
}

#[test]
fn a_warning_is_told_and_the_game_plays_all_the_same() {
    assert_all(&WARNINGS, Checked::is_told_well);
    for Checked { case, .. } in &*WARNINGS {
        let folder = case.folder();
        let location = locate(Some(&folder.path("rules.lua"))).unwrap();
        let started = Game::start(&Arc::new(Version::at(&location)), 1);
        let mut game = started.unwrap_or_else(|refusal| panic!("{}", refusal.problem));
        assert_eq!(game.step([None; 2]).err(), None, "{}", case.name);
        assert!(game.script().warning().is_some(), "{}", case.name);
    }
}

#[test]
fn correct_lua_gets_no_card() {
    assert_all(&check_all(Kind::Fine), |checked| checked.ran.status == 0);
}

/// The sentences are the product, so each change to one shows in a file that people can read.
#[test]
fn the_sentences_are_the_pinned_ones() {
    let mut page = String::from(
        "# What Moonsnake says\n\n\
         Each rules file is followed by what `moonsnake check` says about it.\n\
         To renew this page: `RENEW=1 cargo test advice`. Then read what has changed.\n",
    );
    for (heading, checked) in [
        ("Mistakes", &MISTAKES),
        ("Gold cards", &WARNINGS),
        ("Runaways", &RUNAWAYS),
    ] {
        page += &format!("\n## {heading}\n");
        page.extend(checked.iter().map(Checked::written_out));
    }
    assert_is_fresh("tests/cases/sentences.md", &page);
}

#[test]
fn a_file_past_the_parsers_limits_plays_with_no_warning() {
    use moonsnake::limits::{WARNED_BYTES, WARNED_NESTING};
    let warning_with = |more: String| {
        let game = crate::helpers::play(&format!("speed = 12\n{more}"));
        game.0.script().warning()
    };
    let nested = |depth| "do ".repeat(depth) + &"end ".repeat(depth);
    assert!(warning_with(nested(WARNED_NESTING)).is_some());
    assert_eq!(warning_with(nested(WARNED_NESTING + 1)), None);
    assert!(warning_with("-".repeat(WARNED_BYTES - 100)).is_some());
    assert_eq!(warning_with("-".repeat(WARNED_BYTES)), None);
}

#[test]
fn a_problem_in_a_required_file_names_that_file() {
    let folder = Folder::with(&[
        ("rules.lua", "require 'twist'"),
        ("mods/twist.lua", "\nrules.sped = 3"),
    ]);
    folder
        .run("check rules.lua")
        .fails(1, "mods/twist.lua:2: `sped`");
}

#[test]
fn each_limit_is_named_when_it_is_passed() {
    for (source, limit) in [
        ("rules.grid.width = 501", "500"),
        ("rules.food_count = 10001", "10000"),
        ("rules.speed = 1001", "1000"),
        ("rules.title = ('x'):rep(1001)", "1000"),
        ("for i = 1, 64 do rules.rivals['r' .. i] = {} end", "64"),
        ("for i = 1, 1001 do rules.foods['f' .. i] = {} end", "1000"),
        ("print(('x'):rep(70000))", "64 KB"),
        (&"-- long\n".repeat(140_000), "1024 KB"),
        (
            &format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000)),
            "200",
        ),
        (
            "rules.grid = { width = 200, height = 200 } function rules.on_step() while true do game:add_food() end end",
            "10000",
        ),
    ] {
        let problem = problem_of(source);
        assert!(
            problem.contains("limit") && problem.contains(limit),
            "{problem}"
        );
    }
}

/// The advice reads broken text with its own tokenizer, which must never trip.
#[test]
fn any_slip_of_the_hand_gives_a_problem_or_a_game() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
    let scripts = moonsnake::source::builtin::all();
    let slips = [
        "", "end", "(", "}", "=", "\"", "，", "é", "--", "[[", "\n", "function", ".", ":", "#",
        "+=", "local ", "'\\",
    ];
    let mut refused = 0;
    for _ in 0..3000 {
        let text = &scripts[random.random_range(0..scripts.len())].file.text;
        let start = text.floor_char_boundary(random.random_range(0..text.len()));
        let end = text.floor_char_boundary(start + [0, 1, 4, 10_000][random.random_range(0..4)]);
        let broken = format!(
            "{}{}{}",
            &text[..start],
            slips[random.random_range(0..slips.len())],
            &text[end..]
        );
        match moonsnake::engine::Game::start(&crate::helpers::version(&broken), 1) {
            Ok(game) => _ = game.script().warning(),
            Err(refusal) => {
                assert!(
                    !refusal.problem.sentence.to_string().contains("traceback")
                        && !refusal.problem.sentence.to_string().contains("``"),
                    "{}",
                    refusal.problem
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 1000);
}
