//! `gravity`: falling, its eight levels, and the progress that is kept.

use moonsnake::game::Fate;
use moonsnake::rules::{GameStart, Script};

use crate::helpers::{Seat, play, version};

/// A shortest way through each level.
const SOLUTIONS: [&str; 8] = [
    "RRURRRURRRRR",
    "RRRRRRUURRRR",
    "UURURRDRUULULLDL",
    "RURRUULLDLUURRRRRRULL",
    "URRURULLLDRRULLUUUURRRRRR",
    "UURRURRURRRRRRRRULULULLLLLLLLDRRULL",
    "RRURRUURRDRUULULLDLLDLUURRRUUUURRDRUUURULLULLLLL",
    "URRRRURRUULLDLLLLDLUUUURRRURRRRUUURRRRRDRUULULLLLLLLDLUUUULL",
];

#[test]
fn every_level_can_be_solved() {
    let mut game = play("require 'gravity'");
    for (level, moves) in (1..).zip(SOLUTIONS) {
        let (all_but_one, last) = moves.split_at(moves.len() - 1);
        assert_eq!(
            game.keys(all_but_one).gauge("Level"),
            format!("{level} of 8")
        );
        game.keys(last);
    }
    assert_eq!(game.0.world().fate(), Some(Fate::Won));
}

#[test]
fn a_snake_that_stands_on_nothing_falls() {
    let mut game = play("require 'gravity'");
    assert_eq!(game.keys("UU").head(), (4, 5));
    assert_eq!(game.keys("U").head(), (4, 5));
}

#[test]
fn the_door_stays_shut_while_an_apple_is_left() {
    let mut game = play("require 'gravity'");
    assert_eq!(game.keys("RRRRRRRURRR").head(), (14, 6));
    assert_eq!(game.gauge("Level"), "1 of 8");
}

#[test]
fn a_fall_off_the_board_or_a_restart_lays_the_level_again() {
    let mut game = play("require 'gravity'");
    let start = game.board();
    assert_eq!(game.keys("RRURR").length(), 4);
    assert_eq!(game.tap("retry").board(), start);
    assert_eq!(game.keys("ULLLDD").gauge("Level"), "1 of 8");
    assert_eq!(game.board(), start);
}

#[test]
fn progress_is_kept_and_only_reached_levels_can_be_chosen() {
    let mut game = play("require 'gravity'");
    game.keys(SOLUTIONS[0]).keys(SOLUTIONS[1]);
    let chosen = [(); 3].map(|()| game.tap("level").gauge("Level"));
    assert_eq!(chosen, ["1 of 8", "2 of 8", "3 of 8"]);

    let start = GameStart {
        kept: game.0.world().kept.clone(),
        ..GameStart::afresh(1)
    };
    let later = Script::start(&version("require 'gravity'"), start).unwrap();
    assert_eq!(later.world().to_string(), game.board());
}

#[test]
fn a_push_into_the_ground_or_the_neck_is_no_step() {
    let mut live = Seat::new("require 'gravity'", None);
    assert_eq!(live.tap("down left down").pass(500).step(), 0);
    assert_eq!(live.tap("right down right").pass(500).step(), 2);
    assert_eq!(live.tap("retry").pass(500).step(), 3);
}
