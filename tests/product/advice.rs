//! What `check` says about files as beginners write them.

use serde::Deserialize;

use crate::helpers::{Folder, Ran, problem_of};

#[derive(Deserialize)]
struct Cases {
    mistake: Vec<Case>,
    runaway: Vec<Case>,
    fine: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    source: String,
    #[serde(default)]
    lines: Vec<usize>,
    #[serde(default)]
    mentions: Vec<String>,
}

fn check_all(kind: fn(Cases) -> Vec<Case>, is_right: impl Fn(&Case, &Ran) -> bool) {
    let files = [
        include_str!("../cases/mistakes.toml"),
        include_str!("../cases/more_mistakes.toml"),
    ];
    let wrong = files
        .into_iter()
        .flat_map(|text| kind(toml::from_str(text).unwrap()))
        .filter_map(|case| {
            let ran = Folder::with(&[("rules.lua", &case.source)]).run("check rules.lua");
            (!is_right(&case, &ran))
                .then(|| format!("{}: status {}\n{}", case.name, ran.status, ran.error))
        });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

/// The line and the sentence of a problem that is told in the agreed form.
fn told(case: &Case, ran: &Ran) -> Option<(usize, String)> {
    let mut lines = ran
        .error
        .lines()
        .skip_while(|line| !line.starts_with("rules.lua:"));
    let (line, sentence) = lines.next()?.strip_prefix("rules.lua:")?.split_once(": ")?;
    let line: usize = line.parse().ok()?;
    let shown = lines.next()?.strip_prefix(&format!("  {line} | "))?;
    let is_plain = !["traceback", "userdata", "attempt to", "prelude", "::"]
        .iter()
        .any(|it| sentence.contains(it));
    (ran.status == 1 && is_plain && case.source.lines().nth(line - 1)? == shown)
        .then(|| (line, sentence.to_lowercase()))
}

#[test]
fn a_mistake_is_told_at_its_line_with_what_to_do() {
    check_all(
        |cases| cases.mistake,
        |case, ran| {
            told(case, ran).is_some_and(|(line, sentence)| {
                case.lines.contains(&line)
                    && case
                        .mentions
                        .iter()
                        .all(|it| sentence.contains(&it.to_lowercase()))
            })
        },
    );
}

#[test]
fn a_runaway_is_stopped_at_a_line() {
    check_all(|cases| cases.runaway, |case, ran| told(case, ran).is_some());
}

#[test]
fn correct_lua_is_never_refused() {
    check_all(|cases| cases.fine, |_, ran| ran.status == 0);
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
                    !refusal.problem.sentence.contains("traceback")
                        && !refusal.problem.sentence.contains("``"),
                    "{}",
                    refusal.problem
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 1000);
}
