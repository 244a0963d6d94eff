//! One step, as boards before and after. `>` is a head, `x` a dead one, and `*` food.

use crate::helpers::{Play, foods_at, play};

/// A bare board of this size, with no food unless the rules put some there.
fn small(width: i32, height: i32, rules: &str) -> Play {
    play(&format!(
        "rules.grid = {{ width = {width}, height = {height} }} rules.food_count = 0\n{rules}"
    ))
}

const AT_THE_WALL: &str = "rules.snake = { x = 5, y = 1 }";

#[test]
fn each_kind_of_wall() {
    let walled = |walls| small(5, 2, &format!("{AT_THE_WALL} rules.walls = {walls}"));
    assert_eq!(
        walled("'solid'").keys(".").shows("..oox .....").fates(),
        ["wall"]
    );
    walled("'wrap'").keys(".").shows(">..oo .....");
    walled("'bounce'")
        .keys(".")
        .shows("..<oo .....")
        .keys(".")
        .shows(".<oo. .....");
    walled("'stop'")
        .keys("..")
        .shows("..oo> .....")
        .keys("D")
        .shows("...oo ....v");
    assert_eq!(walled("{ east = 'wrap' }").keys(".U").fates(), ["wall"]);
    walled("function(_, side) if side == 'north' then return 'wrap' end end")
        .keys("U")
        .shows("...oo ....^");
}

#[test]
fn a_turn_into_the_neck_is_ignored() {
    small(6, 1, "rules.snake.x = 3").keys("L").shows(".oo>..");
}

#[test]
fn the_cell_that_the_tail_leaves_is_safe_unless_it_is_solid() {
    let ring = "rules.snake = { x = 4, y = 1, length = 4 }";
    small(4, 2, ring).keys("DLU").shows("..^o ..oo");
    assert_eq!(
        small(4, 2, &format!("{ring} rules.tail_is_solid = true"))
            .keys("DLU")
            .fates(),
        ["self"]
    );
}

#[test]
fn growth_starts_with_the_meal_and_shrinking_stops_at_one_cell() {
    let meal = |grow| {
        small(
            9,
            1,
            &format!(
                "rules.snake.x = 3 rules.food_count = 1 rules.foods.apple.grow = {grow} {}",
                foods_at(&[(4, 1), (9, 1)])
            ),
        )
    };
    meal(3)
        .keys(".")
        .shows("ooo>....*")
        .keys("..")
        .shows("ooooo>..*")
        .keys(".")
        .shows(".ooooo>.*");
    meal(-9).keys(".").shows("...>....*");
}

#[test]
fn what_does_not_fit_at_the_start_is_growth_owed() {
    small(6, 1, "rules.snake = { x = 2, length = 4 }")
        .shows("o>....")
        .keys("...")
        .shows(".ooo>.");
}

#[test]
fn heads_that_meet_or_swap_both_die() {
    let facing = |x| {
        small(
            6,
            1,
            &format!(
                "rules.snake = {{ x = 2, length = 2 }} rules.rivals.b = {{ x = {x}, y = 1, length = 2, direction = 'left' }}"
            ),
        )
    };
    assert_eq!(
        facing(4).keys(".").shows("ox.xo.").fates(),
        ["snake", "snake"]
    );
    assert_eq!(
        facing(3).keys(".").shows("oxxo..").fates(),
        ["snake", "snake"]
    );
}

#[test]
fn a_snake_that_dies_keeps_its_cells_for_that_step_only() {
    let following = |x| {
        small(
            6,
            1,
            &format!(
                "rules.snake = {{ x = {x}, length = 2 }} rules.rivals.b = {{ x = 6, y = 1, length = 2 }}"
            ),
        )
    };
    assert_eq!(following(4).keys(".").fates(), ["snake", "wall"]);
    following(3)
        .keys(".")
        .shows("..o>ox")
        .keys(".")
        .shows("...o>.");
}

#[test]
fn a_full_board_is_a_win() {
    let mut game = small(4, 1, "rules.snake.x = 3 rules.food_count = 5");
    assert!(
        game.shows("oo>*")
            .keys(".")
            .shows("ooo>")
            .0
            .world()
            .ending
            .as_ref()
            .unwrap()
            .won
    );
}

#[test]
fn food_never_lands_on_a_snake_and_lasts_its_lifetime() {
    let mut game = small(
        9,
        2,
        &format!(
            "rules.snake = {{ x = 3, y = 1 }} rules.food_count = 1 rules.foods.apple.lifetime = 2 {}",
            foods_at(&[(2, 1), (1, 2)])
        ),
    );
    let first = game.foods("apple");
    assert!(first[0].1 == 2 || first[0].0 > 3);
    assert_eq!(game.keys(".").foods("apple"), first);
    assert_eq!(game.keys(".").foods("apple"), [(1, 2)]);
}

#[test]
fn hooks_run_in_the_order_of_the_step() {
    let hooks = "rules.food_count = 1 rules.snake.x = 3
        function rules.on_load() print('load') end
        function rules.on_start() print('start') end
        function rules.on_step() print('step', #game.foods) end
        function rules.on_eat(snake, food) print('eat', snake.score, snake.eaten, food.on_board) end
        function rules.on_eat() print('eat again') end
        function rules.foods.apple.on_eat() print('apple') end
        function rules.on_die(_, cause) print(cause) end";
    let mut game = small(4, 2, &format!("{hooks} {}", foods_at(&[(4, 1)])));
    assert_eq!(
        game.keys("..").words(),
        [
            "start",
            "load",
            "apple",
            "eat\t1\t1\tfalse",
            "eat again",
            "step\t1",
            "wall",
            "step\t1"
        ]
    );
}

#[test]
fn questions_add_up_until_a_plain_value_discards_them() {
    let speed = |source: &str| play(source).0.world().speed;
    let doubled = "function rules.speed(_, speed) return speed * 2 end ";
    assert_eq!(
        speed(&format!(
            "rules.speed = 5 {doubled} function rules.speed() return nil end {doubled}"
        )),
        20.0
    );
    assert_eq!(speed(&format!("{doubled} rules.speed = 5")), 5.0);
    assert_eq!(speed("function rules.speed() return math.huge end"), 1000.0);
}

#[test]
fn a_hook_overrides_a_rule_until_it_gives_it_back() {
    let mut game = play(
        "function rules.speed() return 6 end
        function rules.on_step() rules.speed = game.step < 3 and rules.speed + 1 or nil end",
    );
    assert_eq!(
        [(); 3].map(|()| game.keys(".").0.world().speed),
        [7.0, 8.0, 6.0]
    );
}

#[test]
fn rules_can_be_read_back_and_nil_restores_a_default() {
    let game = play(
        "rules.grid = { width = 9 } rules.grid.height = 7 rules.walls = 'wrap' rules.walls = nil
        rules.foods.plum = { points = 3 } rules.foods.apple = nil
        for name, food in pairs(rules.foods) do print(name, food.points, food.grow) end
        print(rules.grid.width, rules.grid.height, rules.walls, rules.title)",
    );
    assert_eq!(game.words(), ["plum\t3\t1", "9\t7\tsolid\trules.lua"]);
}

#[test]
fn the_speed_follows_whatever_its_function_reads() {
    for source in [
        "pace = 1 function rules.on_step() rules.speed = nil local _ = rules.speed pace = pace + 1 end function rules.speed() return pace end",
        "pace = 0 function rules.speed() pace = game.step + 1 return pace end",
        "local pace = 0 function rules.speed() pace = pace + 1 return pace end",
        "function rules.speed() return snake.x - 3 end",
    ] {
        let mut game = play(source);
        assert_eq!(
            [(); 3].map(|()| game.keys(".").0.world().speed),
            [2.0, 3.0, 4.0],
            "{source}"
        );
    }
}
