//! Each mod's own twist, on the plain game.

use moonsnake::game::{Cell, Figure};

use crate::helpers::{Play, foods_at, play};

/// The head starts at 4, 10 and goes right. The listed cells get food in turn.
pub fn with(name: &str, foods: &[(i32, i32)]) -> Play {
    play(&format!("require '{name}' {}", foods_at(foods)))
}

pub const IN_A_ROW: &[(i32, i32)] = &[(5, 10), (6, 10), (7, 10), (8, 10), (9, 10), (1, 1), (1, 2)];

#[test]
fn borderless_wraps() {
    assert_eq!(with("borderless", &[]).wait(17).head(), (1, 10));
}

#[test]
fn bricks_come_with_every_second_meal() {
    let mut game = with("bricks", IN_A_ROW);
    assert_eq!(
        [(); 4].map(|()| game.keys(".").tiles("brick").len()),
        [0, 1, 1, 2]
    );
}

#[test]
fn portal_sends_the_head_out_by_the_other_food() {
    let mut game = with("portal", &[(5, 10), (12, 3), (1, 1), (2, 2)]);
    assert_eq!(
        (game.keys(".").head(), game.score(), game.foods("apple")),
        ((12, 3), 1, vec![(1, 1), (2, 2)])
    );
}

#[test]
fn cheese_lets_the_head_through_every_other_cell() {
    let crossing = |keys| {
        play("require 'cheese' rules.snake.length = 8 rules.food_count = 0")
            .keys(keys)
            .fates()
    };
    assert_eq!(
        (crossing("DLU"), crossing(".DLU")),
        (vec!["self".into()], vec!["alive".into()])
    );
}

#[test]
fn twin_swaps_head_and_tail() {
    assert_eq!(with("twin", &[(6, 10), (1, 1)]).wait(3).head(), (2, 10));
}

#[test]
fn winged_food_flies_and_bounces() {
    let mut game = with("winged", &[(19, 2)]);
    assert_eq!(
        [(); 2].map(|()| game.wait(2).foods("apple")[0]),
        [(20, 3), (19, 4)]
    );
}

#[test]
fn mirror_does_the_opposite_and_scores_for_you() {
    let mut game = with("mirror", &[(16, 12), (1, 1)]);
    assert_eq!(
        game.keys(".U").0.world().snakes[1].head(),
        Cell::new(16, 12)
    );
    assert_eq!(game.score(), 1);
}

#[test]
fn keys_open_the_lock_that_holds_the_food() {
    let mut game = with("keys", &[(5, 10)]);
    let lock = game.tiles("lock");
    assert_eq!((lock.len(), game.foods("apple").len()), (1, 0));
    assert_eq!(
        (game.keys(".").foods("apple"), game.tiles("lock").len()),
        (lock, 0)
    );
}

#[test]
fn sokoban_gives_food_for_a_crate_on_its_goal() {
    let mut game = play(
        "function rules.on_start() grid:set(5, 10, 'crate') grid:set(7, 10, 'goal') end require 'sokoban'",
    );
    assert_eq!(
        (game.keys(".").tiles("crate"), game.foods("apple")),
        (vec![(6, 10)], vec![])
    );
    assert_eq!(
        (game.keys(".").tiles("crate"), game.foods("apple")),
        (vec![], vec![(7, 10)])
    );
    assert_eq!((game.keys(".").score(), game.tiles("crate").len()), (1, 1));
}

#[test]
fn poison_takes_the_steering_for_eight_steps() {
    let mut game = play(
        "require 'poison' rules.food_count = 0 function rules.on_start() game:add_food('poison', 8, 10) end",
    );
    game.wait(4);
    assert!(
        [(); 8]
            .map(|()| game.keys("R").head())
            .iter()
            .any(|&(_, y)| y != 10)
    );
    let (x, y) = game.head();
    let is_across = game.0.world().snakes[0].direction.offset().1 == 0;
    assert_eq!(
        game.keys(if is_across { "U" } else { "R" }).head(),
        if is_across { (x, y - 1) } else { (x + 1, y) }
    );
}

#[test]
fn mines_go_off_soon_after_you_pass() {
    assert_eq!(with("mines", IN_A_ROW).keys(".").tiles("mine").len(), 1);
    let mined = || {
        play(
            "require 'mines' rules.food_count = 0 function rules.on_start() grid:set(6, 9, 'mine') end",
        )
    };
    let mut runs_on = mined();
    assert_eq!(
        (runs_on.wait(6).tiles("blast"), runs_on.fates()),
        (vec![(6, 9)], vec!["alive".into()])
    );
    assert_eq!(mined().keys("...UUL").fates(), ["mine"]);
}

#[test]
fn statue_leaves_stone_that_crumbles() {
    let mut game = play(&format!(
        "require 'statue' rules.snake.length = 6 rules.walls = 'stop' {}",
        foods_at(&[(8, 10), (1, 1)])
    ));
    assert_eq!(game.wait(30).tiles("stone"), [(2, 10), (3, 10), (4, 10)]);
    assert!(game.wait(100).tiles("stone").is_empty());
}

#[test]
fn light_fades_and_a_meal_refills_it() {
    let mut game = with("light", &[(20, 11), (1, 1)]);
    let glow = |game: &mut Play| game.light().unwrap();
    assert!(glow(game.wait(16)) < 7.1);
    assert!(glow(game.keys("D")) > 7.9);
}

#[test]
fn shield_stops_a_head_at_a_guarded_side() {
    let meal = |way: &str| {
        let mut game = play(&format!(
            "require 'shield' function rules.on_start() game.foods[1].data.way = '{way}' end {}",
            foods_at(&[(6, 10), (1, 1)])
        ));
        (game.wait(3).head(), game.score())
    };
    assert_eq!([meal("across"), meal("down")], [((7, 10), 1), ((5, 10), 0)]);
    assert!(
        !with("shield", &[(9, 3)])
            .wait(5)
            .0
            .world()
            .drawing
            .marks
            .is_empty()
    );
}

#[test]
fn magnet_draws_near_food_in() {
    assert_eq!(with("magnet", &[(9, 12), (1, 1)]).wait(5).score(), 1);
    assert_eq!(with("magnet", &[(9, 18)]).wait(5).foods("apple"), [(9, 18)]);
}

#[test]
fn peaceful_lets_nothing_kill() {
    let mut game =
        play("require 'peaceful' rules.snake.length = 8 function rules.on_step() snake:kill() end");
    assert_eq!(game.keys("DLU").wait(30).fates(), ["alive"]);
}

#[test]
fn bonus_comes_with_the_fifth_meal_for_20_steps() {
    let mut game = play(&format!(
        "require 'bonus' rules.walls = 'stop' {}",
        foods_at(IN_A_ROW)
    ));
    assert_eq!(
        [4, 1, 19, 1].map(|steps| game.wait(steps).foods("prize").len()),
        [0, 1, 1, 0]
    );
}

#[test]
fn combo_multiplies_quick_meals_only() {
    let mut game = play(&format!(
        "require 'combo' rules.walls = 'stop' {}",
        foods_at(&[(5, 10), (6, 10), (7, 10), (20, 11)])
    ));
    assert_eq!(game.wait(3).score(), 1 + 2 + 3);
    assert_eq!(
        game.0.world().drawing.marks[0].figure,
        Figure::Text("×4".into())
    );
    assert_eq!(game.wait(20).keys("D").score(), 7);
}

#[test]
fn lives_are_three() {
    let mut game = with("lives", &[(1, 1)]);
    assert_eq!(game.wait(2 * 17).words(), ["2 lives left", "Last life!"]);
    assert!(game.wait(17).0.world().is_over());
}

#[test]
fn royale_warns_and_then_takes_a_ring_of_ground() {
    let mut game =
        play("require 'royale' rules.food_count = 0 rules.snake = { x = 10, length = 1 }");
    let mut circle = |steps: usize| {
        (
            game.keys(&"RDLU".repeat(steps / 4)).tiles("embers").len(),
            game.tiles("lava").len(),
        )
    };
    assert_eq!(
        [circle(56), circle(4), circle(16), circle(600)],
        [(0, 0), (76, 0), (0, 76), (0, 400 - 64)]
    );
}

#[test]
fn slow_keeps_the_modes_own_curve() {
    let game = play("require 'classic' require 'slow'");
    assert_eq!(game.0.script().speed_at(300), Some(6.0));
}

#[test]
fn fast_leaves_a_game_of_turns_in_turns() {
    assert_eq!(
        play("require 'classic' require 'fast'").0.world().speed,
        10.5
    );
    assert!(
        play("require 'gravity' require 'fast'")
            .0
            .world()
            .settings
            .is_in_turns
    );
}

fn heads_and_size(game: &Play) -> (Vec<Cell>, [i32; 2]) {
    let world = game.0.world();
    (
        world.heads().collect(),
        [world.grid.width(), world.grid.height()],
    )
}

#[test]
fn small_takes_the_starting_places_along() {
    let heads = vec![Cell::new(18, 11), Cell::new(5, 6)];
    assert_eq!(
        heads_and_size(&play("require 'duel' require 'small'")),
        (heads, [21, 15])
    );
}

#[test]
fn large_leaves_a_drawn_board_alone_and_says_so() {
    assert_eq!(heads_and_size(&play("require 'large'")).1, [30, 30]);
    for mode in ["gravity", "levels", "mazes", "quest"] {
        let game = play(&format!("require '{mode}' require 'large'"));
        assert_eq!(
            heads_and_size(&game),
            heads_and_size(&play(&format!("require '{mode}'")))
        );
        assert!(
            game.words()
                .iter()
                .any(|said| said.contains("keeps its size")),
            "{mode}"
        );
    }
}

#[test]
fn feast_keeps_five_times_the_food() {
    let mut game = with("feast", IN_A_ROW);
    assert_eq!((game.wait(3).score(), game.foods("apple").len()), (3, 5));
    assert_eq!(
        play("require 'duel' require 'feast'").foods("apple").len(),
        15
    );
}

#[test]
fn timer_counts_from_when_it_is_switched_on() {
    const LAPS: &str = "rules.walls = 'wrap' rules.food_count = 0 rules.speed = 1";
    let mut game = play(LAPS);
    game.wait(100).save(&format!("{LAPS} require 'timer'"));
    assert_eq!(game.wait(10).gauge("Time"), "50");
    game.save(&format!("{LAPS} require 'timer' rules.title = 'Later'"));
    assert_eq!(game.wait(10).gauge("Time"), "40");
}

#[test]
fn fast_holds_when_play_sets_the_speed() {
    let mut game = play(
        "require 'fast' rules.speed = 6 function rules.on_step() rules.speed = rules.speed + 1 end",
    );
    assert_eq!(game.wait(4).0.world().speed, 15.0);
}
