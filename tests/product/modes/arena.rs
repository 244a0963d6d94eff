//! `arena`, which follows Battlesnake's rules.

use moonsnake::game::bots::BotKind;

use crate::helpers::{Play, play, play_seeded};

/// A 7 by 4 arena with no food and no snake coiled up, and then the rules in `scene`.
fn small_arena(scene: &str) -> Play {
    play(&format!(
        "require 'arena'
        rules.grid = {{ width = 7, height = 4 }}
        rules.rivals = {{}}
        local function remove_new_food()
          for _, food in ipairs(game.foods) do
            if food.age == 0 then food:remove() end
          end
        end
        rules.on_step = remove_new_food
        function rules.on_start()
          remove_new_food()
          for _, each in ipairs(game.snakes) do each:grow(-2) end
        end
        {scene}"
    ))
}

/// The player and a rival of length 2 face each other across cell 4, 2.
fn meeting(player_length: usize, more_rules: &str) -> Play {
    small_arena(&format!(
        "rules.snake = {{ x = 3, y = 2, length = {player_length} }}
        rules.rivals.a = {{ x = 5, y = 2, length = 2, direction = 'left' }}
        {more_rules}"
    ))
}

const APPLE_AT_THE_MEETING: &str = "function rules.on_start() game:add_food('apple', 4, 2) end";

#[test]
fn in_the_arena_the_longer_snake_wins_a_meeting() {
    assert_eq!(meeting(3, "").wait(1).fates(), ["alive", "snake"]);
    assert_eq!(meeting(2, "").wait(1).fates(), ["snake", "snake"]);
    assert_eq!(meeting(1, "").wait(1).fates(), ["snake", "alive"]);
}

#[test]
fn in_the_arena_nobody_wins_a_swap() {
    meeting(3, "rules.rivals.a.x = 4")
        .shows("....... oo><o.. ....... .......")
        .wait(1)
        .shows("....... ooxxo.. ....... .......");
}

#[test]
fn in_the_arena_food_under_a_fatal_meeting_is_eaten() {
    meeting(2, APPLE_AT_THE_MEETING)
        .shows("....... .o>*<o. ....... .......")
        .wait(1)
        .shows("....... .ox.xo. ....... .......");
}

#[test]
fn in_the_arena_the_winner_of_a_meeting_gets_the_food() {
    let mut game = meeting(3, APPLE_AT_THE_MEETING);
    game.shows("....... oo>*<o. ....... .......");
    game.wait(1);
    game.shows("....... .oo>xo. ....... .......");
    assert_eq!(game.score(), 1);
}

/// The player follows the tail of a rival that is about to run into a third snake.
const BEHIND_A_DYING_SNAKE: &str = "
    rules.snake = { x = 2, y = 2, length = 2 }
    rules.rivals.a = { x = 5, y = 2, length = 3 }
    rules.rivals.b = { x = 6, y = 3, length = 3, direction = 'down' }";

#[test]
fn in_the_arena_a_dying_snakes_tail_moves_on() {
    let mut game = small_arena(BEHIND_A_DYING_SNAKE);
    game.shows(".....o. o>oo>o. .....v. .......");
    game.wait(1);
    // The dead snake is drawn where it was, over the player's head.
    game.shows("....... .oooxo. .....o. .....v.");
    assert_eq!(game.fates(), ["alive", "snake", "alive"]);
    assert_eq!(game.head(), (3, 2));
}

#[test]
fn in_the_arena_a_dying_snakes_tail_stays_if_it_is_growing() {
    small_arena(&format!(
        "{BEHIND_A_DYING_SNAKE}
        function rules.on_start() game.snakes[2]:grow(1) end"
    ))
    .shows(".....o. o>oo>o. .....v. .......")
    .wait(1)
    .shows("....... oxooxo. .....o. .....v.");
}

/// The player is about to run into the middle of a rival whose head is in column `rival_x`.
fn crossing(rival_x: i32, more_rules: &str) -> Play {
    small_arena(&format!(
        "rules.snake = {{ x = 5, y = 2, length = 2, direction = 'down' }}
        rules.rivals.a = {{ x = {rival_x}, y = 3, length = 4 }}
        {more_rules}"
    ))
}

const RIVAL_HAS_1_HEALTH: &str = "function rules.on_start() game.snakes[2].data.fed = -99 end";

#[test]
fn in_the_arena_a_snake_that_leaves_the_board_blocks_nothing() {
    let mut game = crossing(7, "");
    game.shows("....o.. ....v.. ...ooo> .......");
    game.wait(1);
    game.shows("....... ....o.. ...ooox .......");
    assert_eq!(game.fates(), ["alive", "wall"]);
    assert_eq!(game.head(), (5, 3));
}

#[test]
fn in_the_arena_a_snake_that_starves_blocks_nothing() {
    let mut game = crossing(6, RIVAL_HAS_1_HEALTH);
    game.shows("....o.. ....v.. ..ooo>. .......");
    game.wait(1);
    game.shows("....... ....o.. ...ooox .......");
    assert_eq!(game.fates(), ["alive", "hunger"]);
    assert_eq!(game.head(), (5, 3));
}

#[test]
fn in_the_arena_a_snake_that_eats_just_in_time_still_blocks() {
    let rules = format!(
        "{RIVAL_HAS_1_HEALTH}
        function rules.on_start() game:add_food('apple', 7, 3) end"
    );
    crossing(6, &rules)
        .shows("....o.. ....v.. ..ooo>* .......")
        .wait(1)
        .shows("....o.. ....x.. ...ooo> .......");
}

/// Two snakes that go round and round, each in its own row.
const ENDLESS_LAPS: &str = "
    rules.walls = 'wrap'
    rules.snake = { x = 2, y = 1, length = 2 }
    rules.rivals.a = { x = 2, y = 3, length = 2 }";

#[test]
fn in_the_arena_health_lasts_100_steps() {
    let mut game = small_arena(ENDLESS_LAPS);
    assert_eq!(game.wait(99).fates(), ["alive", "alive"]);
    assert_eq!(game.wait(1).fates(), ["hunger", "hunger"]);
}

#[test]
fn in_the_arena_food_refills_health() {
    let mut game = play("require 'arena'");
    game.bot(BotKind::Careful, 200, |game| game.score() == 1);
    assert_eq!(game.score(), 1);

    let world = game.0.world();
    let (label, value) = &world.gauges[0];
    assert_eq!(&**label, "Health");
    assert_eq!(&**value, "100");
}

#[test]
fn in_the_arena_a_new_life_starts_with_full_health() {
    let mut game = small_arena(&format!(
        "{ENDLESS_LAPS}
        require 'lives'
        function rules.on_step() game.snakes[2].data.fed = game.step end"
    ));
    game.wait(101);
    assert_eq!(game.gauge("Lives"), "2");
}

#[test]
fn the_arena_starts_with_food_two_moves_from_each_snake_and_in_the_middle() {
    let choices = [
        [(1, 3), (3, 1)],
        [(9, 1), (11, 3)],
        [(9, 11), (11, 9)],
        [(1, 9), (3, 11)],
    ];
    for seed in 1..=10 {
        let apples = play_seeded("require 'arena'", seed).foods("apple");
        assert_eq!(apples.len(), 5);
        assert!(apples.contains(&(6, 6)), "{apples:?}");
        for [one, other] in choices {
            let has_either = apples.contains(&one) || apples.contains(&other);
            assert!(has_either, "{apples:?}");
        }
    }
}

/// The arena, where nobody crashes or starves, and then `more_rules`.
fn endless_arena(more_rules: &str) -> Play {
    play(&format!(
        "require 'arena'
        require 'peaceful'
        rules.walls = 'wrap'
        rules.rivals = {{ a = {{ x = 2, y = 8, length = 1 }} }}
        {more_rules}"
    ))
}

#[test]
fn in_the_arena_new_food_never_comes_beside_a_head() {
    let mut game = endless_arena(
        "function rules.on_step()
          for _, food in ipairs(game.foods) do
            if food.age > 0 then food:remove() end
          end
        end",
    );
    let mut apples_seen = 0;
    for _ in 0..400 {
        game.wait(1);
        for (x, y) in game.foods("apple") {
            apples_seen += 1;
            for head in game.0.world().heads() {
                let distance = head.x.abs_diff(x) + head.y.abs_diff(y);
                assert!(distance > 1, "{}", game.board());
            }
        }
    }
    assert!(apples_seen > 100, "{apples_seen}");
}

#[test]
fn in_the_arena_food_comes_by_chance_while_some_is_left() {
    // One apple stays, in a row that no snake visits. The others are counted and taken away.
    let mut game = endless_arena(
        "apples = 0
        function rules.on_start()
          for _, food in ipairs(game.foods) do food:remove() end
          game:add_food('apple', 6, 6)
        end
        function rules.on_step()
          local new_apple = game.foods[2]
          if new_apple then
            apples = apples + 1
            new_apple:remove()
          end
        end",
    );
    game.wait(1000);
    let apples: u32 = game.variable("apples").parse().unwrap();
    assert!((120..=180).contains(&apples), "{apples}");
}

#[test]
fn in_the_arena_a_meal_is_replaced_only_if_it_was_the_last() {
    let mut game = endless_arena(
        "math.random = function() return 1 end
        function rules.on_start()
          for _, food in ipairs(game.foods) do food:remove() end
          game:add_food('apple', 3, 2)
          game:add_food('apple', 4, 2)
        end",
    );
    assert_eq!(game.wait(1).foods("apple"), [(4, 2)]);
    assert_eq!(game.wait(1).foods("apple").len(), 1);
    assert_eq!(game.score(), 2);
}
