//! Creatures: how they move, and what happens when they meet something.

use moonsnake::game::bots::BotKind;

use crate::helpers::{Play, play, play_seeded, problem_of};

/// A snake in the middle row of a small board, and no food.
fn on_small_board(rules: &str) -> Play {
    play(&format!(
        "rules.grid = {{ width = 9, height = 3 }}
         rules.snake = {{ x = 2, y = 2, length = 2 }}
         rules.food_count = 0
         {rules}"
    ))
}

fn with_one(settings: &str, place: &str, more: &str) -> Play {
    on_small_board(&format!(
        "rules.creatures.ghost = {{ {settings} }}
         function rules.on_start() game:add_creature('ghost', {place}) end
         {more}"
    ))
}

#[test]
fn a_deadly_chaser_kills_with_its_name() {
    let mut game = with_one("move = 'chase', deadly = true", "8, 2", "");
    game.wait(2).shows("......... ..o>.@... .........");
    assert_eq!(game.wait(1).fates(), ["ghost"]);
}

#[test]
fn a_head_and_a_creature_never_slip_past_each_other() {
    for x in 4..=9 {
        for pace in [0.5, 1.0, 2.0, 3.0] {
            let settings = format!("move = 'straight', deadly = true, pace = {pace}");
            let mut game = with_one(&settings, &format!("{x}, 2, 'left'"), "");
            while !game.0.world().is_over() {
                game.wait(1);
            }
            assert_eq!(game.fates(), ["ghost"], "from {x} at {pace}");
        }
    }
}

#[test]
fn a_chaser_finds_its_way_round_a_wall() {
    let mut game = play(
        "rules.grid.map = '.....\\n###.#\\n.....\\n.####\\n.....'
         rules.snake = { x = 1, y = 1, length = 1, pace = 0 }
         rules.food_count = 0
         rules.creatures.ghost = { move = 'chase', deadly = true }
         function rules.on_start() game:add_creature('ghost', 5, 5) end",
    );
    assert_eq!(game.wait(13).fates(), ["alive"]);
    assert_eq!(game.wait(1).fates(), ["ghost"]);
}

#[test]
fn on_meet_can_take_a_deadly_creature_away_in_time() {
    let eat = "function rules.on_meet(ghost, other) print(other.is) ghost:remove() end";
    let mut game = with_one("move = 'still', deadly = true", "3, 2", eat);
    game.wait(1).shows("......... .o>...... .........");
    assert_eq!(game.words(), ["snake"]);
}

#[test]
fn rules_that_spare_a_snake_spare_it_from_creatures() {
    let mut game = with_one(
        "move = 'still', deadly = true",
        "3, 2",
        "require 'peaceful'",
    );
    assert_eq!(game.wait(3).fates(), ["alive"]);
}

#[test]
fn a_shot_gets_clear_of_its_snake_meets_what_is_in_its_way_and_ends_at_the_edge() {
    let mut game = on_small_board(
        "rules.creatures.shot = { move = 'straight', pace = 3, deadly = true }
         rules.creatures.duck = { move = 'still' }
         function rules.on_start() game:add_food('apple', 7, 2) game:add_creature('duck', 8, 2) end
         function rules.on_key(snake) game:add_creature('shot', snake.x, snake.y, snake.direction) end
         function rules.on_meet(one, other) print(one.name .. ' ' .. other.name) end",
    );
    game.keys("R").shows("......... .o>.@.*@. .........");
    game.wait(2).shows("......... ...o>.*@. .........");
    assert_eq!(game.words(), ["shot apple", "shot duck", "duck shot"]);
}

#[test]
fn a_function_moves_a_creature_and_nothing_keeps_it_still() {
    let steer =
        "function rules.creatures.ghost.move(ghost) if ghost.x > 7 then return 'left' end end";
    let mut game = with_one("", "9, 1", steer);
    game.wait(4).shows("......@.. ....o>... .........");
}

#[test]
fn creatures_follow_a_save() {
    let ghosts =
        |count: u32| format!("rules.creatures.ghost = {{ count = {count}, move = 'still' }}");
    let places = |game: &Play| -> Vec<_> {
        let world = game.0.world();
        world.creatures.iter().map(|ghost| ghost.cell()).collect()
    };
    let mut game = play(&ghosts(2));
    let first_two = places(game.wait(1));
    game.save(&ghosts(5));
    assert_eq!(places(&game).len(), 5);
    assert_eq!(places(&game)[..2], first_two);
    game.save(&ghosts(1));
    assert_eq!(places(&game), first_two[..1]);
    game.save("");
    assert_eq!(places(&game), []);
}

#[test]
fn a_creature_keeps_its_data_over_a_save() {
    let rules = "rules.creatures.bee = { count = 1 }
        function rules.on_step()
          local bee = game.creatures[1]
          bee.data.honey = (bee.data.honey or 0) + 1
          honey = bee.data.honey
        end";
    let mut game = play(rules);
    game.wait(3).save(&format!("{rules} -- again"));
    assert_eq!(game.wait(1).variable("honey"), "4");
}

#[test]
fn bots_keep_away_from_what_is_deadly() {
    for bot in [BotKind::Greedy, BotKind::Careful] {
        for seed in 1..=5 {
            let rules = "rules.creatures.mine = { move = 'still', deadly = true, count = 25 }";
            let mut game = play_seeded(rules, seed);
            let is_cornered = |game: &Play| {
                let world = game.0.world();
                let mut ways = world.grid.neighbors(world.snakes[0].head());
                !ways.any(|cell| world.is_safe(cell))
            };
            game.bot(bot, 100, is_cornered);
            assert_eq!(game.fates(), ["alive"], "{bot:?} on seed {seed}");
        }
    }
}

#[test]
fn too_many_creatures_are_refused() {
    let problem = problem_of(
        "rules.creatures.ant = {}
         function rules.on_step() while true do game:add_creature('ant', 1, 1) end end",
    );
    assert!(problem.contains("too many creatures"), "{problem}");
}

#[test]
fn creatures_that_stand_still_count_as_work_too() {
    let work_of_a_step = |count: usize| {
        let mut game = play(&format!(
            "rules.creatures.rock = {{ count = {count}, pace = 0 }}"
        ));
        let before = game.wait(1).0.script().work_done();
        game.wait(1).0.script().work_done() - before
    };
    assert!(work_of_a_step(200) >= work_of_a_step(100) + 100);
}

#[test]
fn a_large_creature_is_met_on_all_that_it_covers_and_no_more() {
    for (size, steps_to_live) in [(1.0, None), (2.0, None), (3.0, Some(3)), (5.0, Some(2))] {
        let settings = format!("move = 'still', deadly = true, size = {size}");
        let mut game = with_one(&settings, "7, 1", "");
        let death = (0..7).find(|_| game.wait(1).fates() == ["ghost"]);
        assert_eq!(death, steps_to_live, "{size}");
    }
}

#[test]
fn a_large_creature_that_moves_meets_each_thing_once() {
    let mut game = with_one(
        "move = 'straight', size = 3",
        "4, 1, 'left'",
        "rules.snake.pace = 0
         rules.creatures.bee = { move = 'still', size = 3 }
         function rules.on_start() game:add_creature('bee', 5, 2) game:add_food('apple', 4, 2) end
         function rules.on_meet(one, other) print(one.name .. ' ' .. other.is) end",
    );
    let meetings = [
        "ghost snake",
        "ghost food",
        "ghost creature",
        "bee creature",
    ];
    assert_eq!(game.wait(1).words(), meetings);
}

#[test]
fn one_creatures_own_look_outlasts_a_save_and_nil_takes_it_away() {
    let rules = "rules.creatures.bee = { move = 'still', count = 2 }
        function rules.on_step()
          local bee = game.creatures[1]
          if game.step == 1 then bee.size, bee.color, bee.image = 3, 'red', 'ghost' end
          print(bee.size, bee.color, bee.image, grid:creature_at(bee.x + 1, bee.y) == bee, game.creatures[2].size)
          if game.step == 2 then bee.size, bee.color, bee.image = nil, nil, nil end
        end";
    let mut game = play(rules);
    game.wait(1)
        .save(&format!("{rules} rules.creatures.bee.color = 'blue'"));
    assert_eq!(
        game.wait(2).words(),
        ["3\tred\tghost\ttrue\t1", "1\tnil\tnil\tfalse\t1"]
    );
}

#[test]
fn a_creature_goes_at_a_slant_and_through_edges_that_wrap() {
    let mut game = with_one(
        "move = 'straight'",
        "8, 2, 'down-right'",
        "rules.walls = 'wrap'",
    );
    assert_eq!(game.wait(1).creatures("ghost"), [(9, 3)]);
    assert_eq!(game.wait(1).creatures("ghost"), [(1, 1)]);
    let mut walled = with_one("move = 'straight'", "8, 2, 'up-left'", "");
    assert_eq!(walled.wait(2).creatures("ghost"), []);
}
