//! Mixes of a mod with a mode, or with a pupil's own rules.

use moonsnake::game::bots::BotKind::Careful;
use moonsnake::game::{Button, Input, PlayerButton, Turns};
use moonsnake::source::builtin::BuiltInKind;

use super::names;
use crate::helpers::{foods_at, play};

#[test]
fn no_mode_or_mod_makes_a_global() {
    for name in [names(BuiltInKind::Mode), names(BuiltInKind::Mod)].concat() {
        let mut game = play(&format!("require '{name}'"));
        game.bot(Careful, 120, |_| false);
        assert_eq!(game.0.script().variables(), [], "{name}");
    }
}

#[test]
fn a_pupils_own_counters_are_left_alone() {
    let mut game = play(
        "meals, level = 0, 0
        require 'levels'
        function rules.on_eat() meals, level = meals + 1, level + 1 end",
    );
    game.bot(Careful, 300, |game| game.0.world().snakes[0].eaten == 3);
    assert_eq!([game.variable("meals"), game.variable("level")], ["3", "3"]);
    assert_eq!([game.gauge("Level"), game.gauge("To eat")], ["1 of 8", "1"]);
}

#[test]
fn a_file_can_choose_the_lives_the_level_and_the_maze() {
    assert_eq!(play("require 'lives' lives = 5").gauge("Lives"), "5");
    assert_eq!(play("require 'levels' level = 3").gauge("Level"), "3 of 8");
    assert_eq!(play("require 'mazes' maze = 2").gauge("Maze"), "2 of 5");
}

#[test]
fn poison_keys_and_bolts_are_no_meals_in_levels() {
    for (name, food) in [("poison", "poison"), ("keys", "key"), ("ghosts", "bolt")] {
        let mut game = play(&format!(
            "require 'levels' require '{name}'
            function rules.on_start() game:add_food('{food}', snake.x + 1, snake.y) end
            function rules.on_eat(_, food) print(food.name) end"
        ));
        assert_eq!(game.wait(1).words(), [food]);
        assert_eq!(game.gauge("To eat"), "4", "{name}");
    }
}

#[test]
fn in_a_duel_each_player_has_their_own_lives() {
    let mut game = play(
        "require 'duel' require 'lives'
        function rules.on_step()
          if game.step <= 2 then game.snakes[2]:kill() end
          if game.step == 3 then snake:kill() end
          if game.step == 4 then game.snakes[2]:kill() end
        end",
    );
    let said = [
        "2 lives left",
        "Last life!",
        "2 lives left",
        "Green takes the round",
    ];
    assert_eq!(game.wait(5).words(), said);
}

#[test]
fn a_portal_feeds_the_snake_the_real_food_from_either_end() {
    for foods in [[(6, 10), (12, 3)], [(12, 3), (6, 10)]] {
        let mut game = play(&format!(
            "require 'portal'
            local real
            function rules.on_start()
              real = game.foods[1]
              real.label, real.points, real.data.secret = 'A', 7, 'kept'
            end
            function rules.on_eat(_, food) print(food == real, food.label, food.data.secret) end
            {}",
            foods_at(&foods)
        ));
        let world = game.0.world().clone();
        assert!(
            world
                .foods
                .iter()
                .all(|food| food.label() == Some(&"A".into()))
        );
        assert_eq!(game.wait(2).words(), ["true\tA\tkept"]);
        assert_eq!((game.head(), game.score()), ((12, 3), 7));
    }
}

#[test]
fn each_player_has_a_blaster_and_gets_its_points() {
    let mut game = play(
        "rules.rivals.blue = { player = true, x = 5, y = 3 }
        require 'blaster'
        rules.creatures.alien.count = 0
        function rules.on_start() game:add_creature('alien', 8, 3) end",
    );
    assert_eq!(game.0.world().snakes[1].spec.keys[0].key.name(), "Q");
    let fire = PlayerButton {
        seat: 1,
        button: Button::from_word("fire"),
    };
    game.0
        .step(Input::pressing(Turns::default(), &[fire]))
        .unwrap();
    assert_eq!([game.score(), game.0.world().snakes[1].score], [0, 30]);
}
