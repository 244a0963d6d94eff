//! Foods and creatures on a map.

use crate::helpers::{play, problem_of};

fn rules(map: &str) -> String {
    format!(
        "rules.food_count = 0
         rules.snake = {{ x = 1, y = 1, length = 1 }}
         rules.foods.dot = {{ symbol = 'o', grow = 0 }}
         rules.creatures.bee = {{ symbol = 'B', move = 'straight', pace = 0.5 }}
         rules.grid.map = '{map}'\n"
    )
}

#[test]
fn a_save_changes_only_the_cells_that_it_has_drawn_anew() {
    let mut game = play(&rules(".oo.o..\\nB...B.."));
    assert_eq!(game.wait(2).foods("dot"), [(5, 1)]);
    game.save(&rules(".oo#..o\\nB......"));
    assert_eq!(game.foods("dot"), [(7, 1)]);
    assert_eq!(game.creatures("bee"), [(2, 2)]);
    assert_eq!(game.tiles("wall"), [(4, 1)]);
}

#[test]
fn a_map_that_play_gives_is_laid_whole_even_if_it_is_the_same() {
    for next_map in ["rules.grid.map", "'.oo.o..\\n#......'"] {
        let next_level = format!(
            "function rules.on_step() if game.step == 3 then rules.grid.map = {next_map} end end"
        );
        let mut game = play(&(rules(".oo.o..\\n.......") + &next_level));
        assert_eq!(game.wait(3).foods("dot"), [(2, 1), (3, 1), (5, 1)]);
    }
}

#[test]
fn a_food_under_the_snake_stays_where_the_map_has_it() {
    let mut game = play(&(rules("o.....") + "function rules.on_food(food) food.points = 7 end"));
    assert_eq!(game.wait(1).foods("dot"), [(1, 1)]);
    assert_eq!(game.0.world().foods[0].points(), 7);
}

#[test]
fn a_symbol_that_cannot_work_says_why() {
    for (more, words) in [
        ("rules.foods.dot.symbol = '.'", "an empty cell"),
        ("rules.tiles.rock = { symbol = 'o' }", "stands for `rock`"),
        (
            "rules.grid.map = (('o'):rep(101) .. '\\n'):rep(100)",
            "too many foods",
        ),
    ] {
        let problem = problem_of(&(rules("....") + more));
        assert!(problem.contains(words), "{problem}");
    }
}

#[test]
fn an_eaten_food_stays_eaten_when_it_is_painted_over_and_back() {
    let mut game = play(&rules(".oo.o....\\n........."));
    game.wait(2).save(&rules(".........\\n........."));
    game.keys("D").save(&rules(".oo.o....\\n........."));
    assert_eq!(game.foods("dot"), [(5, 1)]);
}
