//! A food's own values, colours, sounds, kept data, and resetting a level.

use std::sync::Arc;

use moonsnake::game::{Color, Event, Input, Jingle, KeptKey, KeptValue, Note, Tune};
use moonsnake::rules::{GameStart, Script};

use crate::helpers::{Play, foods_at, play, problem_of, version};

/// With a food two cells in front of the snake.
fn on_small_board(rules: &str) -> Play {
    play(&format!(
        "rules.grid = {{ width = 8, height = 1 }} rules.snake = {{ x = 2, length = 2 }} {}{rules}",
        foods_at(&[(4, 1), (8, 1)])
    ))
}

#[test]
fn on_food_gives_each_food_values_that_last_until_it_is_eaten() {
    let mut game = on_small_board(
        "function rules.on_food(food) food.label, food.points = food.x / 2, 7 end
         function rules.on_eat(_, food) print(food.label) end",
    );
    assert_eq!(game.wait(2).score(), 7);
    assert_eq!(game.words(), ["2"]);
    assert_eq!(game.0.world().foods[0].label().unwrap().as_ref(), "4");
}

#[test]
fn a_food_that_is_not_eaten_stays_where_it_is() {
    let mut game = on_small_board(
        "function rules.eats() return false end
         function rules.on_step() grid:set(1, 1, nil) end",
    );
    game.wait(4).shows("...*o>..");
    assert_eq!(game.score(), 0);
}

#[test]
fn a_food_that_is_no_meal_scores_but_is_not_counted() {
    let mut game = on_small_board("rules.foods.apple.meal = false");
    assert_eq!(game.wait(2).score(), 1);
    assert_eq!(game.0.world().snakes[0].eaten, 0);
}

#[test]
fn paint_is_given_the_stripes_and_shows_with_the_save() {
    let stripes = "rules.snake = { length = 4, color = { 'red', 'blue' } }";
    let segment_colors = |game: &Play| game.0.view().snakes[0].segment_colors.clone();
    let colors =
        |names: &[&str]| -> Vec<_> { names.iter().flat_map(|name| Color::parse(name)).collect() };
    let mut game = play(stripes);
    assert_eq!(segment_colors(game.wait(1)), colors(&["red", "blue"]));
    game.save(&format!(
        "{stripes} function rules.paint(_, position, color) if position > 2 and color == 'blue' then return 'gold' end end"
    ));
    assert_eq!(
        segment_colors(&game),
        colors(&["red", "blue", "red", "gold"])
    );
}

#[test]
fn sounds_and_notes_are_played_once_each() {
    let game = play(
        "function rules.on_start() game:play('coin') game:play('coin') game:play('C4 f#4 - Bb3') end",
    );
    let notes = vec![
        Note::Pitch(60),
        Note::Pitch(66),
        Note::Rest,
        Note::Pitch(58),
    ];
    let played = [Tune::Jingle(Jingle::Coin), Tune::Notes(notes)].map(Event::Played);
    let mut events = game.0.script().take_events();
    events.retain(|event| !event.is_detail());
    assert_eq!(events, played);
}

#[test]
fn kept_data_can_be_read_at_the_top_and_lasts_over_a_save() {
    let rules = "local kept = game.kept
        kept.games = (kept.games or 0) + 1
        function rules.on_step() kept.steps = kept.steps + 1 end";
    let entry = |name: &str, count| (KeptKey::Name(name.into()), KeptValue::Integer(count));
    let start = GameStart {
        kept: Arc::new([entry("games", 4), entry("steps", 10)].into()),
        ..GameStart::afresh(1)
    };
    let script = Script::start(&version(rules), start).unwrap();
    script.step(&Input::default()).unwrap();
    let script = script
        .hand_over(&version(&format!("{rules} -- again")))
        .unwrap();
    script.step(&Input::default()).unwrap();
    assert_eq!(
        *script.world().kept,
        [entry("games", 5), entry("steps", 12)].into()
    );
}

#[test]
fn what_cannot_be_kept_is_told_with_its_name_and_line() {
    for (value, words) in [
        ("{ print }", "`game.kept.it[1]` is a function"),
        ("snake", "`game.kept.it` is a snake"),
        ("{ [true] = 1 }", "has `true` as a key"),
        ("game.kept", "hold itself"),
        ("('x'):rep(70000)", "the limit is 64 KB"),
    ] {
        let problem = problem_of(&format!(
            "function rules.on_step()\n game.kept.it = {value}\nend"
        ));
        assert!(
            problem.contains(words) && problem.contains("rules.lua:2"),
            "{problem}"
        );
    }
}

#[test]
fn the_same_map_again_resets_a_level_but_a_save_does_not() {
    let rules = "local MAP = '......\\n#.#...'
        rules.snake = { x = 1, y = 1, length = 1 }
        rules.food_count = 0
        rules.grid.map = MAP
        function rules.on_load() rules.grid.map = MAP end
        function rules.on_step()
          if game.step == 1 then grid:set(3, 2, nil) grid:set(4, 2, 'wall') end
          if game.step == 2 then rules.grid.map = MAP end
        end";
    let mut game = play(rules);
    game.wait(1).save(&format!("{rules} -- again"));
    game.shows(".>.... #..#..");
    game.wait(1).shows("..>... #.#...");
}
