//! `rules.on_click` and `game.pointer`.

use moonsnake::engine::protocol::Command;
use moonsnake::engine::replay;
use moonsnake::game::Cell;

use crate::helpers::{Folder, Seat, play};

const TELLS: &str = "function rules.on_click(x, y) print('click', x, y) end
function rules.on_step() print(game.pointer and game.pointer.x) end";

#[test]
fn a_click_comes_as_a_step_begins_and_one_off_the_board_is_left_out() {
    let mut game = play(TELLS);
    assert_eq!(
        game.click(3, 4).click(21, 4).words(),
        ["click\t3\t4", "3", "nil"]
    );
}

#[test]
fn a_click_starts_a_game_and_a_replay_holds_it_with_the_pointer() {
    let mut seat = Seat::new(TELLS, None);
    seat.send(Command::Click(Cell::new(2, 2)));
    seat.send(Command::Point(Some(Cell::new(7, 1)))).pass(260);
    seat.send(Command::Point(None)).pass(130);
    assert_eq!(seat.printed(), ["click\t2\t2", "2", "7", "7", "nil"]);

    let journal = seat.session.journal();
    let reread = replay::decode(&replay::encode(journal).unwrap()).unwrap();
    assert_eq!(reread.inputs, journal.inputs);
}

#[test]
fn in_turns_a_click_takes_one_step_and_plays_on_after_an_undo() {
    let mut seat = Seat::new(&format!("rules.speed = 'turns' {TELLS}"), None);
    let start = seat.head();
    seat.send(Command::Click(Cell::new(2, 2)))
        .send(Command::Click(Cell::new(3, 2)))
        .pass(1000);
    assert_eq!((seat.step(), seat.head()), (2, start));
    seat.send(Command::StepBack)
        .pass(10)
        .send(Command::Click(Cell::new(9, 9)))
        .pass(1000);
    assert_eq!(seat.session.journal().inputs[1].clicks, [Cell::new(9, 9)]);
}

#[test]
fn run_clicks_and_check_does_too() {
    let slip = "function rules.on_click(x, y) if grid:food_at(x, y) then error('oops') end end";
    let folder = Folder::with(&[("tells.lua", TELLS), ("slip.lua", slip)]);
    let ran = folder
        .run("run tells.lua --click 2=5,6 --steps 3")
        .succeeds();
    assert_eq!(ran.error, "nil\nclick\t5\t6\n5\n5\n");
    folder
        .run("run tells.lua --click 1=50,6")
        .fails(2, "from 1,1 to 20,20");
    folder
        .run("run tells.lua --click 5,6")
        .fails(2, "as in `4=10,3`");
    folder.run("check slip.lua").fails(1, "--click '2=");
}
