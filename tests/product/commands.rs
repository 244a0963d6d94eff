//! The command line, through the real program.

use std::process::Stdio;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::helpers::{Folder, SETTINGS, foods_at};

#[test]
fn run_prints_a_line_for_step_0_and_for_each_move() {
    let lines = Folder::with(&[("rules.lua", &foods_at(&[(9, 3)]))])
        .run("run rules.lua --moves R.u --json")
        .succeeds()
        .lines();
    assert_eq!(lines.len(), 4);
    let snake = json!({ "alive": true, "score": 0, "cells": [[5, 10], [4, 10], [3, 10]], "name": "player", "direction": "right", "cause": null });
    let expected = json!({ "step": 1, "over": false, "won": false, "speed": 8.0, "message": null, "grid": { "width": 20, "height": 20 },
        "snakes": [snake], "foods": [{ "name": "apple", "x": 9, "y": 3, "label": null }], "creatures": [], "tiles": [] });
    assert_eq!(
        (&lines[1], &lines[3]["snakes"][0]["cells"][0]),
        (&expected, &json!([6, 9]))
    );
}

#[test]
fn run_prints_the_last_board_and_always_ends() {
    let folder = Folder::with(&[(
        "rules.lua",
        "rules.grid = { width = 6, height = 1 } rules.food_count = 0",
    )]);
    assert_eq!(
        folder.run("run . --seed 4").succeeds().out,
        "...oox\nrules.lua: game over (wall); step 3, score 0, length 3, speed 8, seed 4\n"
    );
    assert!(
        folder
            .run("run . --mod borderless")
            .succeeds()
            .error
            .contains("getting nowhere")
    );
}

#[test]
fn a_swap_shows_in_the_next_line_and_a_bad_one_changes_nothing() {
    let folder = Folder::with(&[
        ("a/rules.lua", ""),
        ("a/pace.lua", "rules.speed = 3"),
        ("slow.lua", "require 'pace'"),
        ("bad.lua", "rules.speed ="),
    ]);
    let ran = folder
        .run("run a --steps 4 --swap 3=bad.lua --swap 1=slow.lua --json")
        .fails(1, "bad.lua:1: ");
    assert_eq!(
        ran.lines()
            .iter()
            .map(|line| line["speed"].as_f64().unwrap())
            .collect::<Vec<_>>(),
        [8.0, 8.0, 3.0, 3.0, 3.0]
    );
}

#[test]
fn a_failed_step_ends_a_run_at_the_step_before() {
    let folder = Folder::with(&[(
        "rules.lua",
        "function rules.on_step() assert(game.step < 3) end",
    )]);
    assert_eq!(
        folder
            .run("run . --json")
            .fails(1, "rules.lua:1: ")
            .lines()
            .len(),
        3
    );
    assert!(folder.run("run .").out.contains("step 2,"));
}

#[test]
fn wrong_usage_is_status_2_and_a_wrong_name_gets_the_nearest() {
    let folder = Folder::with(&[("games/mine.lua", "")]);
    for line in [
        "run",
        "run classic --moves RX",
        "run classic --swap x",
        "sim classic --games 0",
        "--sead 3",
    ] {
        folder.run(line).fails(2, "");
    }
    folder.run("run classic --bot gready").fails(2, "`greedy`");
    folder
        .run("run classic --bot games/mine.lua")
        .fails(1, "not a bot");
    folder.run("clasic").fails(1, "`classic`");
    folder.run("lsit").fails(1, "`moonsnake list`");
    folder.run("check game/mien.lua").fails(1, "mine.lua`?");
    folder.run("new x --from leson1").fails(1, "`lesson1`");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_playing_ends_with_one_sentence() {
    assert_eq!(
        Folder::with(&[])
            .run("")
            .fails(1, "`moonsnake run`")
            .error
            .lines()
            .count(),
        1
    );
}

#[test]
fn new_makes_a_folder_that_plays_and_overwrites_nothing() {
    let folder = Folder::with(&[("mine/.luarc.json", "{}")]);
    folder.run("new mine --from portal").succeeds();
    assert!(
        folder
            .run("run mine --steps 1")
            .succeeds()
            .out
            .contains("Classic")
    );
    assert!(
        folder
            .read("mine/.moonsnake/types.lua")
            .contains("---@class (exact) Rules")
    );
    folder.write("mine/rules.lua", "-- mine");
    folder.run("new mine").fails(1, "already");
    assert_eq!(
        (
            &*folder.read("mine/rules.lua"),
            &*folder.read("mine/.luarc.json")
        ),
        ("-- mine", "{}")
    );
}

#[test]
fn each_line_of_list_starts_with_a_name() {
    let out = Folder::with(&[]).run("list").succeeds().out;
    let names = moonsnake::source::builtin::all()
        .iter()
        .map(|script| script.name);
    assert!(
        out.lines()
            .map(|line| line.split(' ').next().unwrap())
            .eq(names)
    );
}

#[test]
fn check_goes_on_after_a_bad_file() {
    let ran = Folder::with(&[("bad.lua", "x =")])
        .run("check bad.lua missing.lua tiny")
        .fails(1, "missing.lua");
    assert!(ran.error.starts_with("bad.lua:1: ") && ran.out.contains("tiny: no problems"));
}

#[test]
fn sim_gives_the_same_figures_for_any_jobs_and_agrees_with_run() {
    let folder = Folder::with(&[]);
    let sim = |options: &str| {
        folder
            .run(&format!("sim classic bricks {options}"))
            .succeeds()
    };
    assert_eq!(
        sim("--games 30 --jobs 1 --json").out,
        sim("--games 30 --jobs 5 --json").out
    );
    let table = sim("--games 5").out;
    for word in [
        "score",
        "length",
        "seconds survived",
        "died: self",
        "stalled",
        "±",
        "bricks",
    ] {
        assert!(table.contains(word), "no `{word}` in:\n{table}");
    }
    let summary = sim("--games 1 --seed 9 --json").lines().remove(0);
    let last = folder
        .run("run classic --seed 9 --bot greedy --json")
        .lines()
        .pop()
        .unwrap();
    assert_eq!(
        (&summary["steps"], summary["mean_score"].as_f64()),
        (&last["step"], last["snakes"][0]["score"].as_f64())
    );
}

#[test]
fn a_problem_in_sim_names_the_command_that_shows_it_again() {
    let folder = Folder::with(&[(
        "my rules.lua",
        "function rules.on_eat(snake) assert(snake.eaten < 55, 'too long') end",
    )]);
    let error = folder.run("sim 'my rules.lua'").fails(1, "with seed").error;
    folder
        .run(error.split_once("again: moonsnake ").unwrap().1)
        .fails(1, "too long");
}

#[test]
fn help_version_and_completions() {
    let folder = Folder::with(&[]);
    assert!(folder.run("--help").succeeds().out.contains("Examples:"));
    assert!(
        folder
            .run("--version")
            .succeeds()
            .out
            .contains(env!("CARGO_PKG_VERSION"))
    );
    assert!(
        folder
            .run("completions bash")
            .succeeds()
            .out
            .contains("--swap")
    );
}

#[test]
fn colour_gives_way_to_no_color() {
    let folder = Folder::with(&[("rules.lua", "x =")]);
    let has_colour = |no_color| {
        folder
            .command("check .")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap()
            .stderr
            .contains(&0x1b)
    };
    assert_eq!([has_colour(""), has_colour("1")], [true, false]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[]);
    let mut child = folder
        .command("run classic --bot perfect --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_bot_is_told_from_the_rules_by_its_path_though_their_names_are_the_same() {
    let folder = Folder::with(&[
        ("mine/rules.lua", "rules.food_count = 0"),
        (
            "ada/rules.lua",
            "function rules.snake.bot() return 'up' end",
        ),
    ]);
    let ran = folder.run("sim mine --bot ada/rules.lua --games 3 --json");
    let summary = ran.succeeds().lines().remove(0);
    assert_eq!(
        (&summary["steps"], &summary["deaths"]),
        (&json!(30), &json!({ "wall": 3 }))
    );
}

#[test]
fn run_and_sim_agree_on_how_a_game_ended() {
    for (ending, state, figure) in [
        ("game:finish()", "game over;", "finished"),
        ("game:finish('', true)", "won;", "wins"),
        ("snake:kill('boredom')", "game over (boredom);", "deaths"),
    ] {
        let source = format!("function rules.on_step() {ending} end");
        let folder = Folder::with(&[("rules.lua", &source)]);
        assert!(
            folder.run("run .").succeeds().out.contains(state),
            "{ending}"
        );
        let summary = folder
            .run("sim . --games 1 --json")
            .succeeds()
            .lines()
            .remove(0);
        assert!(
            [json!(1), json!({ "boredom": 1 })].contains(&summary[figure]),
            "{summary}"
        );
    }
}

#[test]
fn how_far_check_plays_heavy_rules_goes_by_a_count() {
    let check = |failing_step: u64| {
        let source = format!(
            "rules.walls = 'wrap'
            function rules.on_step() for _ = 1, 9000000 do end assert(game.step < {failing_step}) end"
        );
        Folder::with(&[("rules.lua", &source)])
            .run("check .")
            .status
    };
    assert_eq!([check(12), check(13)], [1, 0]);
}

#[test]
fn a_link_or_a_file_that_cannot_be_opened_is_refused_before_any_window() {
    let folder = Folder::with(&[("a.replay", "{}"), ("a.zip", "PK"), ("a.html", "<p>")]);
    let link = include_str!("../stored/game-1.link");
    folder
        .run(&format!("'{}'", &link[..80]))
        .fails(1, "This link is cut short");
    folder.run("a.replay").fails(1, "not a Moonsnake replay");
    folder.run("a.zip").fails(1, "`a.zip` is damaged");
    folder.run("a.html").fails(1, "holds no Moonsnake game");
}

#[test]
fn only_the_terminal_names_a_command_for_missing_rules() {
    let for_a_dialog = moonsnake::source::locate(Some("gone.lua".as_ref())).err();
    let sentence = "There are no rules called `gone.lua`.";
    assert_eq!(for_a_dialog.unwrap().to_string(), sentence);
    for command in ["run gone.lua", "check gone.lua"] {
        let advice = format!("{sentence} `moonsnake list`");
        Folder::with(&[]).run(command).fails(1, &advice);
    }
}

const IN_CHINESE: &str = "没有叫 `x` 的模组。";
const IN_ENGLISH: &str = "There is no mod called `x`.";

#[test]
fn the_language_can_be_named_anywhere_and_loosely() {
    let folder = Folder::with(&[]);
    for line in [
        "--language zh-CN run classic --mod x",
        "run --language=zh classic --mod x",
        "run classic --mod x --language zh_cn",
        "--language en classic --mod x --language zh-Hans",
        "--language zh --mod x",
    ] {
        folder.run(line).fails(2, IN_CHINESE);
    }
    let choices = "It can be en (English) or zh-CN (简体中文).";
    folder.run("list --language klingon").fails(2, choices);
    folder.run("list --language").fails(2, choices);
    folder
        .run("check -- --language")
        .fails(1, "no rules called `--language`");
}

#[test]
fn the_option_wins_over_the_stored_language() {
    let folder = Folder::with(&[(SETTINGS, r#"{ "version": 1, "language": "zh-CN" }"#)]);
    folder.run("run classic --mod x").fails(2, IN_CHINESE);
    folder
        .run("run classic --mod x --language en")
        .fails(2, IN_ENGLISH);
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_used_until_one_is_stored() {
    let folder = Folder::with(&[]);
    let says = |system_language: &str, words: &str| {
        let mut command = folder.command("run classic --mod x");
        let output = command.env("LANG", system_language).output().unwrap();
        String::from_utf8(output.stderr).unwrap().contains(words)
    };
    assert!(says("zh_CN.UTF-8", IN_CHINESE));
    assert!(says("fr_FR.UTF-8", IN_ENGLISH));
    folder.write(SETTINGS, r#"{ "version": 1, "language": "en" }"#);
    assert!(says("zh_CN.UTF-8", IN_ENGLISH));
}

#[test]
fn help_and_usage_errors_in_chinese_have_no_line_of_the_english() {
    let folder = Folder::with(&[]);
    let commands = [
        "",
        "new",
        "list",
        "check",
        "mark",
        "run",
        "replay",
        "sim",
        "completions",
    ];
    let helps = commands.map(|command| format!("{command} --help"));
    let others = [
        "help run",
        "help rnu",
        "run",
        "--sead 3",
        "run classic --seed",
        "run classic --seed x",
        "run classic --seed 1 --seed 2",
        "run classic --click 0=1,1",
        "run classic --json --why-not 3",
        "sim classic --games 0",
        "completions bsah",
    ];
    for line in helps.iter().map(String::as_str).chain(others) {
        let [english, chinese] = ["en", "zh-CN"].map(|tag| {
            let ran = folder.run(&format!("{line} --language {tag}"));
            ran.out + &ran.error
        });
        assert!(!chinese.is_ascii(), "{line}");
        // A line that has only what is to be typed is the same in both.
        let is_typed =
            |text: &str| text.trim().starts_with("moonsnake") || !text.trim().contains(' ');
        for text in english.lines().filter(|text| !is_typed(text)) {
            assert!(!chinese.contains(text), "`{text}` in:\n{chinese}");
        }
        for words in [
            "Usage",
            "Options",
            "Commands",
            "Arguments",
            "default",
            "possible",
            "digit",
        ] {
            assert!(!chinese.contains(words), "`{words}` in:\n{chinese}");
        }
    }
}

#[test]
fn json_is_the_same_in_every_language() {
    let folder = Folder::with(&[("rules.lua", "function rules.on_eat() print('yum') end")]);
    for line in [
        "run . --seed 3 --bot greedy --json --why --record a.replay",
        "replay a.replay --json",
        "sim . --games 3 --json",
    ] {
        let [english, chinese] =
            ["en", "zh-CN"].map(|tag| folder.run(&format!("{line} --language {tag}")).succeeds());
        assert!(!english.lines().is_empty());
        assert_eq!(english.out, chinese.out);
    }
}

#[test]
fn tables_line_up_in_chinese() {
    let folder = Folder::with(&[]);
    for options in ["classic bricks", "classic --bot greedy --bot sniffer"] {
        let line = format!("sim {options} --games 2 --language zh-CN");
        let out = folder.run(&line).succeeds().out;
        let rows = out.lines().take_while(|row| !row.ends_with('。'));
        let widths: Vec<usize> = rows.map(|row| row.width()).collect();
        assert!(out.contains("分数") && widths.len() >= 3, "{out}");
        assert!(widths.iter().all(|width| *width == widths[0]), "{out}");
    }
}
