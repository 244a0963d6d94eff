//! Replay files.

use std::fs;
use std::path::Path;

use moonsnake::engine::protocol::{Command, Notice, Opening, Phase};
use moonsnake::engine::{Game, Journal, replay};
use moonsnake::game::Edition;
use moonsnake::source::{SourceFile, Version};
use serde_json::{Value, json};

use crate::helpers::{Folder, Seat, foods_at, play, version};

const STORED: &str = include_str!("../stored/game-1.replay");

#[test]
fn a_replay_holds_everything() {
    let folder = Folder::with(&[
        ("game/rules.lua", "require 'own' require 'portal'"),
        ("game/own.lua", "rules.food_count = math.random(4)"),
        ("game/b.lua", "require 'arena'"),
    ]);
    let live = folder
        .run("run game --bot careful --steps 90 --swap 40=game/b.lua --record it.replay --json")
        .succeeds()
        .out;
    std::fs::remove_dir_all(folder.path("game")).unwrap();
    assert_eq!(folder.run("replay it.replay --json").succeeds().out, live);
}

fn stored_file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn written_again(text: &str) -> String {
    let journal = replay::decode(text.as_bytes()).unwrap();
    String::from_utf8(replay::encode(&journal).unwrap()).unwrap()
}

/// This pins the formats, the editions, the random streams and the rival bots. Each line of
/// `last-steps.jsonl` is from the Moonsnake that recorded the file.
#[test]
fn every_stored_replay_plays_as_recorded_and_so_does_a_copy_kept_today() {
    for line in stored_file("last-steps.jsonl").lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let name = expected["file"].as_str().unwrap();
        let text = stored_file(name);
        for text in [written_again(&text), text] {
            let folder = Folder::with(&[(name, &text)]);
            let ran = folder.run(&format!("replay {name} --json"));
            assert_eq!(ran.status, 0, "{name}: {}", ran.error);
            let last = ran.lines().pop().unwrap();
            let snakes = last["snakes"].as_array().unwrap().iter();
            let snakes: Value = snakes
                .map(|snake| json!([snake["score"], snake["cells"]]))
                .collect();
            let found = json!({ "file": name, "step": last["step"], "snakes": snakes, "tiles": last["tiles"] });
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_replay_that_has_been_through_notepad_still_plays() {
    let text = format!("\u{feff}{}", STORED.replace('\n', "\r\n"));
    Folder::with(&[("it", &text)])
        .run("replay it --json")
        .succeeds();
}

#[test]
fn only_a_version_1_replay_is_of_the_first_edition_and_not_under_other_rules() {
    let journal = replay::decode(STORED.as_bytes()).unwrap();
    assert_eq!(journal.edition, Edition::First);
    assert_eq!(
        journal.under_other_rules(version("")).edition,
        Edition::Current
    );
    let bytes = replay::encode(play("").0.journal()).unwrap();
    assert_eq!(replay::decode(&bytes).unwrap().edition, Edition::Current);
}

#[test]
fn a_users_file_is_not_taken_for_a_built_in_by_its_name() {
    let mut rules = Version::of(SourceFile::new("built-in/mine.lua", ""));
    rules.added.push("portal".into());
    let game = Game::start(&rules.into(), 1).unwrap();
    let journal = replay::decode(&replay::encode(game.journal()).unwrap()).unwrap();
    let files = journal.first_version().files();
    let are_built_in: Vec<bool> = files.map(|file| file.is_built_in()).collect();
    assert_eq!(are_built_in, [false, true]);
}

#[test]
fn checks_cover_the_whole_board() {
    let checks = |at_step_3: &str| {
        let source = format!(
            "rules.tiles.mud = {{ solid = false }} rules.tiles.ice = {{ solid = false }}
            rules.foods.plum = {{ weight = 0 }} {}
            function rules.on_start() grid:set(1, 1, 'mud') end
            function rules.on_step() if game.step == 3 then {at_step_3} end end",
            foods_at(&[(9, 3)])
        );
        play(&source).wait(5).0.journal().clone()
    };
    for (one, other) in [
        ("", "grid:set(2, 1, 'mud')"),
        ("", "grid:set(1, 1, 'ice')"),
        ("", "snake.score = 1"),
        (
            "game:add_food('apple', 2, 2)",
            "game:add_food('plum', 2, 2)",
        ),
    ] {
        let difference = checks(one).first_difference(&checks(other).checks);
        assert_eq!(difference, Some(3), "{other}");
    }
    let last_check = |keys| *play("").keys(keys).0.journal().checks.last().unwrap();
    assert_ne!(
        last_check("RUR"),
        last_check("URR"),
        "only the bodies differ"
    );
}

/// A game of 12 steps with a save after step 9, whose first rules have been changed since.
fn tampered(new_rules: &str) -> Journal {
    let mut game = play("");
    game.wait(9).save("rules.speed = 3");
    let mut journal = game.wait(3).0.journal().clone();
    journal.versions[0].1 = version(new_rules);
    journal
}

#[test]
fn a_replay_that_differs_opens_says_from_where_and_keeps_all_its_keys() {
    let at_step_4 =
        |code| format!("function rules.on_step() if game.step == 4 then {code} end end");
    for (new_rules, first_difference, last_step) in [
        (at_step_4("snake.score = 9"), 4, 12),
        (at_step_4("snake:kill()"), 4, 4),
        (at_step_4("error()"), 4, 3),
        ("x =".into(), 1, 0),
    ] {
        let journal = tampered(&new_rules);
        let mut seat = Seat::opening(Opening::Watch(journal.clone()));
        let frame = seat.pass(9000).frame();
        assert_eq!(
            (frame.differs_from, frame.view.step),
            (Some(first_difference), last_step)
        );
        assert!(matches!(frame.phase, Phase::Paused | Phase::Over));
        let kept = seat.send(Command::AskForJournal).notices().pop();
        assert_eq!(kept, Some(Notice::Journal(journal.clone())));

        let folder = Folder::with(&[]);
        folder.write("it", replay::encode(&journal).unwrap());
        let words = format!("differs from the recording from step {first_difference}.");
        let lines = folder.run("replay it --json").fails(1, &words).lines();
        assert_eq!(lines.len().saturating_sub(1) as u64, last_step);
    }
}

#[test]
fn keys_under_other_rules_can_be_kept_as_a_replay_of_their_own() {
    let recorded = play("rules.walls = 'wrap'").wait(30).0.journal().clone();
    let other = recorded.under_other_rules(version("require 'portal'"));
    let seat = Seat::opening(Opening::Watch(other));
    let bytes = replay::encode(seat.session.journal()).unwrap();

    let kept = Seat::opening(Opening::Watch(replay::decode(&bytes).unwrap()));
    assert!(kept.frame().last_step < 30);
    assert_eq!(kept.session.journal().inputs, recorded.inputs);
    assert_eq!(
        (kept.frame().differs_from, kept.frame().problem),
        (None, None)
    );
}

#[test]
fn the_same_keys_can_be_pressed_under_other_rules() {
    let folder = Folder::with(&[]);
    folder.run("run classic --record it").succeeds();
    let is_over = |options: &str| {
        folder
            .run(&format!("replay it --json {options}"))
            .succeeds()
            .lines()[17]["over"]
            == true
    };
    assert_eq!([is_over(""), is_over("--rules borderless")], [true, false]);
}

#[test]
fn a_bad_replay_says_what_is_wrong_with_it() {
    for (text, words) in [
        (&STORED[..STORED.len() / 2], "damaged"),
        (&STORED.replace("\"main\": 0", "\"main\": 99"), "damaged"),
        (&STORED.replace("\"version\": 1", "\"version\": 4"), "newer"),
        (
            &STORED.replace("\"version\": 1", "\"version\": 2"),
            "damaged",
        ),
        (&STORED.replace("\"step\": 150", "\"step\": 0"), "damaged"),
        (
            &STORED.replace("\"checks\": \"", "\"checks\": \"é"),
            "damaged",
        ),
        ("rules.speed = 3", "not a Moonsnake replay"),
    ] {
        assert_eq!(
            Folder::with(&[("it", text)])
                .run("replay it --json")
                .fails(1, words)
                .out,
            ""
        );
    }
}

#[test]
fn recording_replaces_a_replay_but_no_other_file() {
    let folder = Folder::with(&[("rules.lua", "-- mine"), ("old", STORED)]);
    folder.run("run classic --record old").succeeds();
    folder
        .run("run classic --record rules.lua")
        .fails(1, "not a replay");
    assert!(folder.read("old") != STORED && folder.read("rules.lua") == "-- mine");
}
