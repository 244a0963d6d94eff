//! Replay files.

use crate::helpers::Folder;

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

/// This pins the format, the random streams and the rival bots.
#[test]
fn version_1_still_plays() {
    let last = Folder::with(&[("it", STORED)])
        .run("replay it --json")
        .succeeds()
        .lines()
        .pop()
        .unwrap();
    assert_eq!(last["step"], 300);
    Folder::with(&[("it", &format!("\u{feff}{}", STORED.replace('\n', "\r\n")))])
        .run("replay it --json")
        .succeeds();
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
        (&STORED.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (
            &STORED.replace("\"seed\": 11", "\"seed\": 12"),
            "no longer plays out the same",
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
