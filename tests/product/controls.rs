//! Keys, turns and pace, and putting a snake somewhere else.

use moonsnake::game::{Button, Direction, Input, KeyCap, KeyNameError, PlayerButton};

use crate::helpers::{Play, play, problem_of};

fn on_small_board(rules: &str) -> Play {
    play(&format!(
        "rules.grid = {{ width = 8, height = 3 }}
         rules.snake = {{ x = 3, y = 2 }}
         rules.food_count = 0
         {rules}"
    ))
}

fn buttons(seat: usize, words: &[&str]) -> Vec<PlayerButton> {
    let button = |word: &&str| PlayerButton {
        seat,
        button: Button::from_word(word),
    };
    words.iter().map(button).collect()
}

fn pressing(seat: usize, words: &[&str]) -> Input {
    Input {
        presses: Some(buttons(seat, words)),
        ..Input::default()
    }
}

#[test]
fn on_key_hears_every_press_of_every_player_in_order() {
    let mut game = play(
        "rules.keys = { fire = 'F' }
         rules.rivals.pink = { player = true, keys = { fire = 'U' } }
         function rules.on_key(snake, key) print(snake.name .. ' ' .. key) end",
    );
    game.0.step(pressing(0, &["fire", "left", "fire"])).unwrap();
    game.0.step(pressing(1, &["fire"])).unwrap();
    game.keys("U.");
    let heard = [
        "player fire",
        "player left",
        "player fire",
        "pink fire",
        "player up",
    ];
    assert_eq!(game.words(), heard);
}

#[test]
fn a_key_is_held_while_it_is_down_and_in_the_step_of_a_tap() {
    let mut game =
        play("rules.keys.boost = 'Shift' function rules.on_step() print(snake:holds('boost')) end");
    let holding = Input {
        held: buttons(0, &["boost"]),
        ..Input::default()
    };
    for input in [pressing(0, &["boost"]), holding, Input::default()] {
        game.0.step(input).unwrap();
    }
    assert_eq!(game.words(), ["true", "true", "false"]);
}

#[test]
fn keys_are_named_as_people_write_them_and_escape_is_not_to_be_had() {
    for (written, name) in [
        ("f", "F"),
        ("space", "Space"),
        (" ", "Space"),
        ("page up", "PageUp"),
        (",", ","),
    ] {
        assert_eq!(KeyCap::parse(written).unwrap().name(), name);
    }
    assert_eq!(KeyCap::parse("Esc"), Err(KeyNameError::Escape));
    assert_eq!(KeyCap::parse("fire"), Err(KeyNameError::Unknown));
}

#[test]
fn four_players_each_have_keys_to_steer_with() {
    let players = |names: &str| {
        format!(
            "for name in ('{names}'):gmatch('.') do rules.rivals[name] = {{ player = true }} end"
        )
    };
    let game = play(&players("abc"));
    let settings = game.0.world().settings.clone();
    let up_key = |seat: usize| {
        let mut keys = settings.snakes[seat].keys.iter();
        keys.find(|key| key.button == Button::Move(Direction::Up))
            .map(|up| up.key.name())
    };
    assert_eq!(settings.seat_of_letter_keys(), Some(1));
    assert_eq!(
        [up_key(1), up_key(2), up_key(3)],
        [None, Some("I"), Some("T")]
    );
    assert!(problem_of(&players("abcd")).contains("four people"));
}

#[test]
fn in_turns_only_a_way_that_it_can_go_moves_the_snake() {
    let mut game = on_small_board("rules.speed = 'turns' rules.keys.wait = 'X'");
    game.0.step(pressing(0, &["wait"])).unwrap();
    game.keys("L").shows("........ oo>..... ........");
    game.keys("RU").shows("...^.... ..oo.... ........");
}

#[test]
fn a_fast_snake_eats_and_crashes_on_every_cell_of_its_way() {
    let mut game = on_small_board(
        "rules.snake.pace = 2
         function rules.on_start() game:add_food('apple', 4, 2) grid:set(6, 2, 'wall') end",
    );
    game.wait(1).shows("........ .ooo>#.. ........");
    assert_eq!(game.wait(1).fates(), ["wall"]);
}

#[test]
fn a_slow_snake_loses_no_key() {
    let mut game = on_small_board("function rules.on_start() snake.pace = 0.5 end");
    game.keys("U").shows("........ oo^..... ........");
    game.wait(1).shows("..^..... .oo..... ........");
}

#[test]
fn a_body_can_be_put_somewhere_else() {
    let mut game = on_small_board(
        "function rules.on_key(snake)
           local body = snake.cells
           for _, cell in ipairs(body) do cell.y = cell.y + 1 end
           snake.cells = body
         end",
    );
    game.keys("R").shows("........ ........ .oo>....");
}

#[test]
fn a_body_that_no_snake_could_have_is_refused() {
    for (cells, words) in [
        ("", "at least one cell"),
        (
            "{ x = 1, y = 1 }, { x = 0, y = 1 }",
            "cell 2 is off the board",
        ),
        (
            "{ x = 1, y = 1 }, { x = 3, y = 1 }",
            "cell 2 is not next to",
        ),
        (
            "{ x = 1, y = 1 }, { x = 2, y = 1 }, { x = 1, y = 1 }",
            "cell 3 is in the list twice",
        ),
        ("{ x = 9, y = 9 }", "cell 1 has a solid tile"),
        ("{ 1, 1 }", "a list of cells"),
    ] {
        let rules = format!(
            "function rules.on_step() grid:set(9, 9, 'wall') snake.cells = {{ {cells} }} end"
        );
        let problem = problem_of(&rules);
        assert!(problem.contains(words), "{problem}");
    }
}
