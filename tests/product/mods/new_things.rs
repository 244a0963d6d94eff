//! The twists that are made of keys, creatures, paint and the clock, on the plain game.

use moonsnake::game::Color;

use super::twists::{IN_A_ROW, with};
use crate::helpers::{Play, foods_at, play};

fn segment_colors(game: &Play) -> Vec<Color> {
    game.0.world().drawing.segment_colors[0].1.clone()
}

fn count_of(game: &Play, creature: &str) -> usize {
    let world = game.0.world();
    let creatures = world.creatures.iter();
    creatures
        .filter(|each| &*each.kind.name == creature)
        .count()
}

#[test]
fn rainbow_has_seven_stripes() {
    assert_eq!(with("rainbow", &[]).0.world().snakes[0].stripes().len(), 7);
}

#[test]
fn timer_ends_the_game_after_60_seconds() {
    let mut game = play("require 'timer' rules.speed = 2 rules.walls = 'wrap'");
    assert_eq!(game.wait(119).gauge("Time"), "1");
    assert!(!game.0.world().is_over());
    assert!(game.wait(1).0.world().is_over());
}

#[test]
fn the_card_for_a_guessed_timer_leads_to_a_game_of_that_length() {
    let card = crate::helpers::problem_of("rules.timer = 30");
    let code: Vec<&str> = card.split('`').collect();
    let rules = format!(
        "rules.speed = 2 rules.walls = 'wrap' {} {}",
        code[3], code[5]
    );
    let mut game = play(&rules);
    assert_eq!(game.0.script().warning(), None);
    assert_eq!(game.wait(20).gauge("Time"), "20");
    game.save(&rules.replace("30", "40"));
    assert_eq!(game.wait(59).gauge("Time"), "1");
    assert!(game.wait(1).0.world().is_over());
}

/// A ghost that stands in the snake's way, and then `more` at the start.
fn haunted(more: &str) -> Play {
    play(&format!(
        "require 'ghosts'
        rules.food_count = 0
        rules.walls = 'wrap'
        rules.grid = {{ width = 30, height = 1 }}
        function rules.on_start()
          for _, ghost in ipairs(game.creatures) do ghost:move(10, 1) end
          {more}
        end"
    ))
}

#[test]
fn ghosts_kill_unless_you_have_had_a_bolt() {
    let mut game = haunted("");
    while !game.0.world().is_over() {
        game.wait(1);
    }
    assert_eq!(game.fates(), ["ghost"]);

    let mut game = haunted("game:add_food('bolt', 5, 1)");
    assert_eq!(game.wait(12).fates(), ["alive"]);
    assert_eq!(game.score(), 100);
}

#[test]
fn ghosts_are_deadly_again_when_the_bolt_wears_off() {
    let mut game = play(
        "require 'ghosts' require 'peaceful'
        function rules.on_start() game:add_food('bolt', 5, 10) end",
    );
    let is_deadly = |game: &mut Play| game.0.world().settings.creatures["ghost"].deadly;
    assert!(!is_deadly(game.wait(34)));
    assert!(is_deadly(game.wait(1)));
}

#[test]
fn blaster_shoots_an_alien_for_a_tail_cell() {
    let mut game = play(
        "require 'blaster'
        rules.food_count = 0
        rules.creatures.alien.count = 0
        function rules.on_start() game:add_creature('alien', 9, 10) end",
    );
    game.tap("fire").wait(1);
    assert_eq!((game.length(), game.score()), (2, 30));
    assert_eq!(count_of(&game, "alien"), 0);

    game.tap("fire").tap("fire");
    assert_eq!((game.length(), count_of(&game, "shot")), (1, 1));
}

#[test]
fn dimension_keeps_one_food_on_the_other_board_until_a_meal() {
    let mut game = with("dimension", &[(7, 10), (5, 10), (8, 10), (1, 1)]);
    assert_eq!(game.wait(1).score(), 0);
    assert_eq!(game.wait(2).score(), 1);
    // The new food has come to the board that was left.
    assert_eq!(game.wait(1).score(), 1);
    assert_eq!(game.keys("ULLLD").score(), 2);
}

#[test]
fn dimension_makes_the_body_that_you_left_faint_and_harmless() {
    let crossing = |first_food| {
        let foods = foods_at(&[first_food, (1, 1), (2, 1)]);
        let mut game = play(&format!(
            "require 'dimension' rules.snake.length = 8 {foods}"
        ));
        game.keys("..DL");
        let faint = segment_colors(&game)
            .iter()
            .filter(|color| color.0[3] < 255)
            .count();
        (faint, game.keys("U").fates())
    };
    assert_eq!(crossing((11, 11)), (3, vec!["alive".into()]));
    assert_eq!(crossing((3, 1)), (0, vec!["self".into()]));
}

#[test]
fn arrow_turns_the_snake_that_comes_back_to_it() {
    let mut game = play("require 'arrow' rules.food_count = 0");
    assert_eq!(game.keys("D.").tiles("down"), [(4, 10)]);
    assert_eq!(game.keys("R.U.L.").head(), (4, 10));
    assert_eq!(game.keys("L").head(), (4, 11));
    assert_eq!(game.tiles("down"), []);
}

#[test]
fn hotdog_has_a_bun_along_both_sides_up_to_the_tail() {
    let mut game = play("require 'hotdog' rules.snake.length = 6 rules.food_count = 0");
    let mut buns = game.wait(8).tiles("bun");
    buns.sort();
    assert_eq!(game.head(), (15, 10));
    assert_eq!(
        buns,
        [(10, 9), (10, 11), (11, 9), (11, 11), (12, 9), (12, 11)]
    );
}

#[test]
fn gate_pays_one_way_and_kills_the_other() {
    assert_eq!(with("gate", IN_A_ROW).wait(2).tiles("gate").len(), 2);
    let through = |x: usize| {
        let mut game = play(&format!(
            "require 'gate' rules.food_count = 0 function rules.on_start() grid:set({x}, 10, 'gate') end"
        ));
        (game.wait(x - 4).score(), game.fates())
    };
    assert_eq!(through(5), (20, vec!["alive".into()]));
    assert_eq!(through(7), (0, vec!["gate".into()]));
}

#[test]
fn bridge_lets_the_snake_cross_itself_where_it_ate() {
    let crossing = |keys| {
        let foods = foods_at(&[(10, 10), (1, 1)]);
        play(&format!("require 'bridge' rules.snake.length = 8 {foods}"))
            .keys(keys)
            .fates()
    };
    assert_eq!(crossing("..DLU"), ["alive"]);
    assert_eq!(crossing("...DLU"), ["self"]);
}

#[test]
fn cheese_shows_a_hole_on_just_the_cells_that_can_be_crossed() {
    let mut game = play("require 'cheese' rules.snake.length = 5");
    let mut holes = || {
        let colors = segment_colors(game.wait(1));
        colors
            .iter()
            .map(|color| color.0[3] == 0)
            .collect::<Vec<_>>()
    };
    assert_eq!(holes(), [false, false, true, false, true]);
    assert_eq!(holes(), [false, true, false, true, false]);
}

#[test]
fn mouse_leads_the_snake_to_a_click_until_a_key_takes_over() {
    let mut game = play("require 'mouse' rules.food_count = 0");
    assert_eq!(game.click(8, 4).wait(9).head(), (8, 4));
    game.click(2, 18).keys("U");
    let (x, y) = game.head();
    assert_eq!(game.wait(2).head(), (x, y - 2));
}
