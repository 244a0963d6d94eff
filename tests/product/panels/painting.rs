//! Painting maps and pixel art, and picking images.

use egui::{Modifiers, Pos2, vec2};
use moonsnake::language::Language;
use moonsnake::window::{Focus, InputEvent, Key};

use super::driver::{RULES, Window, store_with};

const MAZE: &str = "-- before
rules.food_count = 0
rules.snake = { x = 2, y = 2, length = 1 }
rules.grid.map = [[
  ........
  ........
  ........
  ........
]] -- after
";

impl Window {
    fn painting(rules: &str, line: usize) -> Self {
        let mut window = Self::teaching(rules);
        window.click(&format!("Paint line {line}"));
        window
    }

    /// The middles of these cells, on a canvas that is `columns` wide.
    fn cells(&self, columns: usize, cells: &[(usize, usize)]) -> Vec<Pos2> {
        let canvas = self.widget("Canvas").rect();
        let side = canvas.width() / columns as f32;
        let middle =
            |&(x, y): &(usize, usize)| canvas.min + vec2(x as f32 - 0.5, y as f32 - 0.5) * side;
        cells.iter().map(middle).collect()
    }

    fn paint(&mut self, columns: usize, cells: &[(usize, usize)]) {
        self.drag_along(&self.cells(columns, cells));
    }

    /// The rows of the saved file's first drawing, with spaces between.
    fn rows(&self) -> String {
        let text = self.read(RULES);
        let inside = text.split("[[").nth(1).unwrap().split("]]").next().unwrap();
        inside.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_stroke_is_one_save_and_one_undo_and_the_rest_of_the_file_is_untouched() {
    let mut window = Window::painting(MAZE, 4);
    window.paint(8, &[(2, 4), (4, 4), (6, 4)]);
    assert_eq!(
        window.read(RULES),
        MAZE.replace("  ........\n]]", "  .#####..\n]]")
    );
    assert!(window.shows("v2") && !window.shows("v3"));
    window.keys("Ctrl+Z");
    assert_eq!(window.read(RULES), MAZE);
    window.paint(8, &[(1, 1)]);
    assert_eq!(window.rows(), "#....... ........ ........ ........");
}

#[test]
fn every_tool_and_edge_changes_the_text() {
    let mut window = Window::painting(MAZE, 4);
    window.click("Box");
    window.paint(8, &[(4, 1), (5, 2), (8, 4)]);
    window.click_through(&["Fill", "apple (food)"]);
    window.paint(8, &[(6, 2)]);
    window.click("Rubber");
    window.paint(8, &[(4, 2)]);
    assert_eq!(window.rows(), "...##### ....aaa# ...#aaa# ...#####");
    assert!(
        window
            .read(RULES)
            .ends_with("]] -- after\n\nrules.foods.apple.symbol = \"a\"\n")
    );
    window.click_through(&["Size", "Add a row at the top", "Cut a column at the left"]);
    assert_eq!(window.rows(), "....... ..##### ...aaa# ..#aaa# ..#####");
}

#[test]
fn the_snake_meets_a_wall_that_is_still_being_drawn() {
    let mut window = Window::painting(MAZE, 4);
    window.keys("Right");
    let place = window.cells(8, &[(6, 2)])[0];
    window.point_at(place);
    window.button(place, true);
    window.settle();
    window.pass(1000);
    window.expect("step 4 of 4");
    assert_eq!(window.read(RULES), MAZE);
    window.keys("Escape");
    assert!(!window.code().contains('#'));
}

#[test]
fn while_looking_back_the_ghost_meets_what_is_painted() {
    let mut window = Window::painting(MAZE, 4);
    window.keys("Right");
    window.pass(2000);
    window.keys("Comma Comma Comma Comma Comma Comma");
    window.paint(8, &[(6, 2)]);
    window.pass(500);
    window.expect("New rules: ");
    window.expect("hit the wall at step 4");
    assert!(!window.shows("not on this map"));
}

#[test]
fn of_several_maps_the_chosen_one_is_painted() {
    let rules = "local LEVELS = { [[\n....\n....\n]], [[\n......\n......\n]] }
function rules.on_load() rules.grid.map = LEVELS[1] end";
    let mut window = Window::painting(rules, 4);
    window.expect("The game is not on this map now.");
    window.paint(6, &[(6, 2)]);
    assert_eq!(
        window.read(RULES),
        rules.replace("......\n]]", ".....#\n]]")
    );
}

#[test]
fn the_key_adds_no_map_when_it_misses_a_value_in_the_code() {
    let mut window = Window::teaching("rules.speed = 5");
    window.keys("E Home F2");
    window.expect("There is no value at the cursor.");
    assert_eq!(window.code(), "rules.speed = 5");
}

#[test]
fn a_game_with_no_map_starts_one_and_the_keyboard_alone_paints_it() {
    let mut window = Window::teaching("rules.grid = { width = 6, height = 3 }");
    window.keys("F2");
    window.keys("Right Space Right");
    window
        .app()
        .push(InputEvent::KeyDown(Key::named("Space"), Modifiers::NONE));
    window.keys("Right");
    window
        .app()
        .push(InputEvent::KeyUp(Key::named("Space"), Modifiers::NONE));
    window.keys("Down B Key2 Enter Down Right Enter");
    assert_eq!(window.rows(), ".###.. ...aa. ...aa.");
    window.keys("Ctrl+Z");
    assert!(!window.read(RULES).contains("symbol"));
    window.keys("Escape");
    assert!(!window.shows("Rubber"));
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn a_finger_paints_on_a_phone_held_either_way() {
    for size in [vec2(360.0, 740.0), vec2(740.0, 340.0)] {
        let mut window = Window::teaching(MAZE);
        window.tap("Find");
        window.keys("Escape Escape");
        window.resize(size);
        window.tap("Paint");
        window.stroke(&window.cells(8, &[(5, 1), (5, 4)]));
        assert_eq!(window.rows(), "....#... ....#... ....#... ....#...");
        window.expect("Undo");
        window.tap("Done");
        assert!(!window.shows("Rubber"));
    }
}

#[test]
fn typing_elsewhere_stays_unsaved_and_typing_in_the_map_is_painted_over() {
    let mut window = Window::teaching(MAZE);
    window.keys("E Ctrl+Home");
    window.type_text("half(");
    window.click("Paint line 4");
    window.paint(8, &[(8, 1)]);
    assert!(window.read(RULES).starts_with("-- before") && window.code().starts_with("half("));
    assert_eq!(window.rows(), ".......# ........ ........ ........");

    let mut window = Window::teaching(MAZE);
    window.keys("E Ctrl+Home Down Down Down Down Down End");
    window.type_text("##");
    window.click("Paint line 4");
    window.paint(10, &[(8, 1)]);
    assert_eq!(window.rows(), ".......# ........## ........ ........");
}

#[test]
fn a_new_inks_line_is_saved_without_the_typing_round_it() {
    let mut window = Window::teaching(&format!("{MAZE}rules.speed = 4"));
    window.keys("E Ctrl+End");
    window.type_text(" +");
    window.click_through(&["Paint line 4", "apple (food)"]);
    window.paint(8, &[(8, 1)]);
    assert!(
        window
            .read(RULES)
            .ends_with("rules.speed = 4\n\nrules.foods.apple.symbol = \"a\"\n")
    );
    assert!(window.code().contains("4 +\n"));
}

#[test]
fn a_kind_that_a_hook_makes_is_not_offered() {
    let window = Window::painting(
        &format!("{MAZE}function rules.on_start() rules.foods.gem = {{}} end"),
        4,
    );
    assert!(window.shows("apple (food)") && !window.shows("gem (food)"));
}

#[test]
fn an_undo_never_switches_to_another_drawing_or_takes_two_strokes() {
    let mut window = Window::teaching(&format!("rules.foods.apple.image = \"pizza\"\n{MAZE}"));
    window.click_through(&["Choose for \"pizza\"", "Draw my own"]);
    window.keys("Ctrl+Z");
    assert!(!window.shows("Rubber"));

    window.click("Paint line 5");
    window.paint(8, &[(1, 1)]);
    let place = window.cells(8, &[(5, 1)])[0];
    window.point_at(place);
    window.button(place, true);
    window.settle();
    window.keys("Ctrl+Z");
    window.let_go(place);
    assert_eq!(window.rows(), "#....... ........ ........ ........");
}

#[test]
fn an_opening_line_leaves_the_canvas_clear() {
    let window = Window::painting(
        &format!("{MAZE}function rules.on_start() game:tell('Hoot') end"),
        4,
    );
    assert!(
        !window
            .widget("Canvas")
            .rect()
            .intersects(window.widget("Next").rect())
    );
}

#[test]
fn an_image_is_searched_for_or_picked_from_the_games_own_or_drawn() {
    let rules = "rules.foods.apple.image = \"pizza\"";
    let mut window = Window::again(store_with(&[(RULES, rules), ("/game/me.png", "")]));
    window.keys("T");
    window.click("Choose for \"pizza\"");
    window.expect("me.png");
    window.type_text("ghost");
    window.keys("Enter");
    assert_eq!(window.read(RULES), rules.replace("pizza", "👻"));

    window.click_through(&["Choose for \"👻\"", "Draw my own", "green"]);
    window.paint(8, &[(1, 1), (8, 1)]);
    assert!(window.rows().starts_with("gggggggg ..####.."));
}

#[test]
fn the_cursors_cell_and_the_tool_are_spoken_and_tab_goes_to_the_palette_and_back() {
    let mut window = Window::teaching(MAZE);
    window.tab_on_to("Paint");
    window.keys("Enter");
    assert_eq!(window.focused(), "Canvas");
    window.keys("Right Down");
    window.expect_spoken("x = 2, y = 2: empty");
    window.keys("Space");
    window.expect_spoken("x = 2, y = 2: wall (tile)");

    window.keys("Tab");
    assert_eq!(window.focused(), "wall (tile)");
    assert!(window.is_toggled("wall (tile)") && window.is_toggled("Pen"));
    window.keys("Tab Enter");
    assert_eq!(window.focused(), "Canvas");
    window.expect_spoken("Pen, with apple (food)");

    window.keys("Tab");
    window.tab_on_to("Size");
    window.keys("Enter");
    window.tab_on_to("Add a row at the top");
    window.keys("Enter");
    window.expect_spoken("It is 8 by 5.");
}

#[test]
fn the_chosen_ink_stays_chosen_in_another_language() {
    let mut window = Window::painting(MAZE, 4);
    window.click("apple (food)");
    Language::tagged("zh-CN").unwrap().make_current();
    window.settle();
    assert!(window.is_toggled("apple（食物）"));
}
