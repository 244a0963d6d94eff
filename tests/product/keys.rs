//! The rules' own keys, on their way through a session, a replay and the commands.

use moonsnake::engine::protocol::{Command, KeyMotion, Phase};
use moonsnake::engine::replay;
use moonsnake::limits;
use serde_json::Value;

use crate::helpers::{Folder, Seat};

const HEARS: &str = "rules.speed = 10 rules.walls = 'wrap' rules.keys.fire = 'F'
    function rules.on_key(snake, key) print(game.step .. ' ' .. key) end";
const HOLDS: &str = "rules.speed = 10 rules.keys.boost = 'Shift'
    function rules.on_step() print(snake:holds('boost')) end";

#[test]
fn every_press_is_heard_once_and_the_keyboards_own_repeats_are_not() {
    let mut seat = Seat::new(HEARS, None);
    seat.tap("fire").tap("right left up left fire fire");
    seat.key("fire", KeyMotion::Repeat).pass(300);
    let heard = "1 fire,2 right,2 left,2 up,2 left,2 fire,2 fire";
    assert_eq!(seat.printed().join(","), heard);
    assert_eq!(seat.head(), (3, 9));
}

#[test]
fn one_step_hears_only_so_many_presses() {
    let mut seat = Seat::new(HEARS, None);
    seat.tap("right").tap(&["fire"; 500].join(" ")).pass(300);
    assert_eq!(
        seat.session.journal().inputs[1].all_presses().len(),
        limits::PRESSES
    );
    assert!(seat.session.journal().inputs[2].is_idle());
}

#[test]
fn a_key_stays_held_into_the_next_game_but_not_when_the_focus_goes() {
    let mut seat = Seat::new(HOLDS, None);
    seat.key("boost", KeyMotion::Down).pass(100);
    seat.send(Command::Restart).tap("right");
    seat.send(Command::LostFocus)
        .send(Command::Toggle)
        .pass(700);
    assert_eq!(seat.printed(), ["true", "true", "true", "false"]);
}

#[test]
fn the_rules_keys_leave_a_pause_and_an_ending_alone() {
    let mut seat = Seat::new(&format!("{HEARS} rules.walls = 'solid'"), None);
    seat.tap("right").send(Command::Pause).tap("fire");
    assert_eq!(seat.frame().phase, Phase::Paused);
    seat.send(Command::Toggle)
        .tap("fire")
        .pass(9000)
        .tap("fire fire");
    assert_eq!(seat.frame().phase, Phase::Over);
    assert_eq!(seat.printed(), ["1 right"]);
}

#[test]
fn a_replay_holds_presses_and_holds_but_none_that_its_turns_tell() {
    let mut seat = Seat::new(HEARS, None);
    seat.tap("right")
        .key("fire", KeyMotion::Down)
        .tap("up left");
    seat.pass(300).key("fire", KeyMotion::Up).pass(300);
    let journal = seat.session.journal();
    let bytes = replay::encode(journal).unwrap();
    assert_eq!(replay::decode(&bytes).unwrap().inputs, journal.inputs);

    let mut file: Value = serde_json::from_slice(&bytes).unwrap();
    assert_eq!([&file["presses"], &file["held"]], ["0 1,2,3 -", "0 1 1 1"]);
    for (key, wrong) in [("presses", "9"), ("held", "       0"), ("held", "x")] {
        let right = std::mem::replace(&mut file[key], wrong.into());
        let damaged = replay::decode(file.to_string().as_bytes());
        assert_eq!(damaged, Err(replay::ReplayError::Damaged), "{wrong}");
        file[key] = right;
    }

    let plain = Seat::new("", None)
        .press("UL")
        .pass(500)
        .session
        .journal()
        .clone();
    let file: Value = serde_json::from_slice(&replay::encode(&plain).unwrap()).unwrap();
    assert_eq!(file["keys"].as_array().unwrap().len(), 1);
    assert!(file.get("presses").is_none() && file.get("held").is_none());
}

const TWO_PLAYERS: &str = "rules.keys.fire = 'F'
    rules.rivals.pink = { player = true, keys = { jump = 'U' } }
    rules.rivals.robot = { bot = 'careful' }
    function rules.on_key(snake, key) print(game.step .. ' ' .. snake.name .. ' ' .. key) end";

#[test]
fn run_presses_keys_for_any_player_and_its_replay_does_the_same() {
    let folder = Folder::with(&[("rules.lua", TWO_PLAYERS)]);
    let presses = "--press 4=fire --press 1=pink.down --press 2=pink.jump";
    let ran = folder.run(&format!(
        "run . --seed 1 --moves R. {presses} --json --record it.replay"
    ));
    for heard in [
        "1 player right",
        "1 pink down",
        "2 pink jump",
        "4 player fire",
    ] {
        assert!(ran.error.contains(heard), "{}", ran.error);
    }
    assert_eq!(ran.lines().len(), 5);
    assert_eq!(ran.lines()[1]["snakes"][1]["direction"], "down");
    assert_eq!(folder.run("replay it.replay --json").out, ran.out);
}

#[test]
fn a_press_that_means_nothing_is_told() {
    let folder = Folder::with(&[("rules.lua", TWO_PLAYERS)]);
    for (press, words) in [
        ("1=fier", "Did you mean `fire`?"),
        ("1=F", "Did you mean `fire`?"),
        ("9999=banana", "has no key called `banana`"),
        (
            "1=pnik.down",
            "no player called `pnik`. Did you mean `pink`?",
        ),
        ("1=pink.fire", "`pink` has no key called `fire`"),
        ("1=robot.up", "player = true"),
        ("0=fire", "The first step is 1"),
        ("fire", "as in `4=fire`"),
    ] {
        folder
            .run(&format!("run . --press {press}"))
            .fails(2, words);
    }
}

#[test]
fn check_takes_mods_and_presses_each_key_and_says_how_to_see_it_happen() {
    let gun = "rules.keys.fire = 'F'\nlocal shots = { 1, 2 }\n\
        function rules.on_key(snake, key) if key == 'fire' then print(table.remove(shots) + 1) end end";
    let folder = Folder::with(&[
        ("rules.lua", "rules.grid = { width = 6, height = 6 }"),
        ("gun.lua", gun),
    ]);
    let ran = folder.run("check . --mod gun.lua").fails(1, "gun.lua:3");
    let (_, command) = ran.error.split_once("To see it happen: moonsnake").unwrap();
    folder.run(command).fails(1, "gun.lua:3");
    folder
        .run("check . --mod potral")
        .fails(2, "Did you mean `portal`?");
}
