//! What a save does to a running game.

use crate::helpers::{foods_at, play, version};

const LIVES: &str =
    "lives = 3\nfunction rules.on_step() if game.step == 1 then lives = lives - 1 end end\n";

#[test]
fn what_play_changed_stays_unless_the_save_changed_it_too() {
    let mut game = play(LIVES);
    game.keys("..").save(&format!("{LIVES} rules.speed = 3"));
    assert_eq!(game.variable("lives"), "2");
    game.keys(".").save(&LIVES.replace('3', "9"));
    assert_eq!(game.variable("lives"), "9");
}

#[test]
fn tables_snakes_and_foods_in_globals_carry_over() {
    let source = "seen = { count = 0 }
        function rules.on_start() seen.food, seen.self, snake.data.hat = game.foods[1], seen, 'red' end
        function rules.on_step() seen.count = seen.count + 1 print(seen.count, seen.food == game.foods[1], seen.self == seen, snake.data.hat) end";
    let mut game = play(source);
    game.keys(".").save(source);
    assert_eq!(game.keys(".").words(), ["2\ttrue\ttrue\tred"]);
}

#[test]
fn deleted_code_is_gone() {
    let source = "local count = 0 function rules.on_step() count = count + 1 print(count) end";
    let mut game = play(source);
    game.keys("..").save(source);
    assert_eq!(game.keys(".").words(), ["3"]);
    game.save("");
    assert!(game.keys(".").words().is_empty());
}

#[test]
fn a_rule_that_a_hook_set_stays_unless_the_save_changed_it() {
    let source =
        "rules.speed = 5 function rules.on_step() if game.step == 1 then rules.speed = 9 end end";
    let mut game = play(source);
    game.keys("..")
        .save(&format!("{source} rules.title = 'Mine'"));
    assert_eq!(game.0.world().speed, 9.0);
    game.save(&source.replace('5', "6"));
    assert_eq!(game.0.world().speed, 6.0);
}

#[test]
fn the_board_follows_new_food_at_once() {
    let mut game = play("rules.food_count = 3");
    game.keys(".")
        .save("rules.food_count = 5 rules.foods = { plum = {} }");
    assert_eq!(
        (game.foods("apple").len(), game.foods("plum").len()),
        (0, 5)
    );
}

#[test]
fn a_snake_is_slid_into_a_smaller_board_as_soon_as_it_fits() {
    let sized = |width| {
        format!(
            "rules.grid = {{ width = {width}, height = 3 }} rules.food_count = 0 rules.snake = {{ x = 6, y = 1 }}"
        )
    };
    let mut game = play(&sized(8));
    game.keys(".").save(&sized(4));
    game.shows(".oo> .... ....").save(&sized(2));
    game.shows("....oo>. ........ ........")
        .keys("D")
        .shows("oo .v ..");
}

#[test]
fn saves_between_two_steps_replace_each_other() {
    let mut game = play("rules.food_count = 4");
    let before = game.keys("......").board();
    game.save("rules.food_count = 4 rules.grid.width = 3");
    game.save("rules.food_count = 4 rules.grid.width = 20");
    assert_eq!(game.board(), before);
}

#[test]
fn a_start_waits_for_the_next_game_except_at_step_0() {
    let mut game = play("");
    game.save("rules.snake.length = 5");
    assert_eq!(game.length(), 5);
    assert_eq!(
        game.keys(".").save("rules.snake.length = 6"),
        ["snake.length: 5 → 6 (next game)"]
    );
    assert_eq!(game.length(), 5);
}

#[test]
fn a_failed_step_leaves_no_trace_even_in_a_local() {
    let source = format!(
        "local steps = 0 function rules.on_step() steps = steps + 1 print(steps) if snake.y < 10 then error('up') end end {}",
        foods_at(&[(6, 9)])
    );
    let mut game = play(&source);
    let before = game.keys("..").board();
    assert!(
        game.0
            .step([Some(moonsnake::game::Direction::Up), None])
            .is_err()
    );
    assert_eq!((game.board(), game.score()), (before, 0));
    assert_eq!(game.keys(".").words(), ["3"]);
}

#[test]
fn a_save_that_fails_while_taking_over_changes_nothing() {
    let mut game = play("");
    let before = game.keys(".").board();
    assert!(
        game.0
            .save(&version(
                "rules.grid.width = 8 function rules.on_load() snake.score = 5 error('no') end"
            ))
            .is_err()
    );
    assert_eq!((game.board(), game.score()), (before, 0));
}

#[test]
fn rivals_and_tiles_come_and_go_with_their_declarations() {
    let mut game = play("");
    game.keys(".").save("require 'bricks' rules.rivals.viper = { bot = 'greedy' } function rules.on_load() grid:set(1, 1, 'brick') end");
    assert_eq!(
        (game.keys(".").fates().len(), game.tiles("brick").len()),
        (2, 1)
    );
    game.save("");
    assert_eq!((game.fates().len(), game.tiles("brick").len()), (1, 0));
}

#[test]
fn each_save_says_what_it_changed() {
    let eat = "function rules.on_eat() print(1) end\n";
    let keeps_code = "function rules.on_start() timer = { run = function() end } end";
    for (old, new, words) in [
        ("", "rules.walls = 'wrap'", "walls: solid → wrap"),
        ("", "rules.foods.plum = {}", "new food: plum"),
        (
            "",
            "rules.snake.color = { 'red', 'gold' }",
            "snake.color: none → red, gold",
        ),
        (
            "",
            "rules.foods.apple.points = 4",
            "foods.apple.points: 1 → 4",
        ),
        (eat, &eat.replace('1', "2"), "on_eat changed"),
        (eat, &eat.repeat(2), "on_eat now runs twice: lines 1 and 2"),
        (keeps_code, keeps_code, ""),
        ("lives = 3", "lives = 9", "lives: 3 → 9"),
        ("", "require 'magnet'", "magnet: on"),
        (eat, &format!("-- A comment.\n{eat}"), ""),
    ] {
        assert_eq!(play(old).keys(".").save(new).join("; "), words);
    }
}
