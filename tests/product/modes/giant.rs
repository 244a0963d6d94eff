//! `giant`: the boost, and what a dead rival leaves.

use moonsnake::game::bots::BotKind;

use crate::helpers::play;

#[test]
fn a_boost_is_twice_as_fast_and_costs_the_tail() {
    let mut game = play("require 'giant' rules.food_count = 0 rules.rivals = {}");
    let (x, y) = game.head();
    for _ in 0..4 {
        game.tap("boost");
    }
    assert_eq!((game.head(), game.length()), ((x + 7, y), 4));
    assert_eq!(game.wait(2).head(), (x + 10, y));
}

#[test]
fn a_dead_rival_turns_into_food_and_starts_again() {
    let mut game = play(
        "require 'giant'
        rules.food_count = 0
        rules.rivals = { a = { x = 20, y = 5, length = 6 } }
        function rules.on_step() game.snakes[2]:kill() end",
    );
    assert_eq!(game.wait(1).foods("scrap"), [(20, 5), (18, 5), (16, 5)]);
    assert_eq!(game.fates(), ["alive", "alive"]);
}

#[test]
fn rivals_come_to_grief_by_themselves() {
    let mut game = play("require 'giant' require 'lives' lives = 99");
    game.bot(BotKind::Greedy, 2000, |game| {
        !game.foods("scrap").is_empty()
    });
    assert!(!game.foods("scrap").is_empty());
}
