//! A step lists what happened in it, in order.

use moonsnake::game::{Event, EventKind};
use moonsnake::limits;

use crate::helpers::{Play, foods_at, play};

fn in_words(event: &Event) -> String {
    let mut words = vec![event.kind().word().to_owned()];
    words.extend(event.name().map(String::from));
    words.extend(event.amount().map(|amount| amount.to_string()));
    words.extend(event.text().map(String::from));
    words.join(" ")
}

/// Those of the last of these steps.
fn events_after(game: &mut Play, moves: &str) -> Vec<String> {
    let (earlier, last) = moves.split_at(moves.len() - 1);
    game.keys(earlier).0.script().take_events();
    let events = game.keys(last).0.script().take_events();
    events.iter().map(in_words).collect()
}

#[test]
fn a_meal_comes_before_all_that_it_brings() {
    let rules = "rules.foods.apple = { points = 10, grow = 2 }
        function rules.on_eat(snake)
          snake.score = snake.score + 100
          snake:grow(-1)
          rules.walls = 'wrap'
          grid:set(1, 1, 'wall')
          game:say('Yum') game:play('coin') print('hi')
        end";
    let mut game = play(&format!("{rules}{}", foods_at(&[(5, 10)])));
    assert_eq!(
        events_after(&mut game, "."),
        [
            "ate apple 110",
            "grew 2",
            "scored 10",
            "scored 100",
            "grew -1",
            "set walls",
            "added wall",
            "said Yum",
            "played coin",
            "printed hi",
            "added apple"
        ]
    );
}

#[test]
fn each_kind_of_edge_is_told() {
    for (wall, wanted) in [
        ("wrap", &["wrapped east"][..]),
        ("bounce", &["bounced east"]),
        ("stop", &[]),
        ("solid", &["died wall", "finished"]),
    ] {
        let rules = format!("rules.walls = '{wall}' rules.snake.x = 20 rules.food_count = 0");
        assert_eq!(events_after(&mut play(&rules), "."), wanted);
    }
}

#[test]
fn a_creature_is_met_before_it_kills() {
    let rules = "rules.food_count = 0
        rules.creatures.ghost = { move = 'still', deadly = true }
        function rules.on_start() game:add_creature('ghost', snake.x + 1, snake.y) end";
    assert_eq!(
        events_after(&mut play(rules), "."),
        ["met ghost", "died ghost", "finished"]
    );
}

#[test]
fn things_whose_time_is_up_are_removed() {
    let rules = "rules.food_count = 0
        rules.foods.apple.lifetime = 2
        rules.tiles.ice = { lifetime = 2 }
        rules.creatures.bee = { move = 'still', lifetime = 2 }
        function rules.on_start()
          game:add_food('apple', 1, 1) game:add_creature('bee', 2, 1) grid:set(3, 1, 'ice')
        end";
    assert_eq!(
        events_after(&mut play(rules), ".."),
        ["removed apple", "removed bee", "removed ice"]
    );
}

#[test]
fn what_changes_nothing_is_no_event() {
    let rules = "rules.food_count = 0
        function rules.on_step()
          snake.score = snake.score  snake:grow(0)  rules.walls = 'wrap'  grid:set(1, 1, 'wall')
        end";
    assert_eq!(events_after(&mut play(rules), ".."), [""; 0]);
}

#[test]
fn a_flood_of_details_is_cut_and_hides_no_ending() {
    let mut game = play(
        "function rules.on_step()
           for _ = 1, 50000 do snake.score = snake.score + 1 end
           game:finish('Done', true)
         end",
    );
    game.0.script().take_events();
    let events = game.keys(".").0.script().take_events();
    assert_eq!(events.len(), limits::EVENTS + 1);
    assert_eq!(events[limits::EVENTS].kind(), EventKind::Finished);
}
