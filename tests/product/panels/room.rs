//! From the back of the room: the light theme, the size of the text, and the room for the board.

use egui::{Color32, Shape, Vec2, pos2, vec2};
use moonsnake::workspace::MemoryStore;

use super::driver::Window;

const DARK_BOARD: Color32 = Color32::from_rgb(0x2b, 0x33, 0x23);

/// In points.
fn board_width(window: &Window) -> f32 {
    window.widget("Board").rect().width()
}

fn has_dark_board(window: &Window) -> bool {
    window.shapes().iter().any(|clipped| match &clipped.shape {
        Shape::Mesh(mesh) => mesh.vertices[0].color == DARK_BOARD,
        _ => false,
    })
}

fn classroom(pixels: Vec2) -> Window {
    let mut window = Window::started(MemoryStore::default());
    window.resize(pixels);
    window.keys("T");
    window.finish_jobs();
    window
}

fn wrapped_lines(window: &Window) -> usize {
    let code = window
        .shapes()
        .iter()
        .find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().starts_with("-- Classic") => Some(&text.galley),
            _ => None,
        });
    let rows = &code.expect("the code is on show").rows;
    rows.iter().filter(|row| !row.ends_with_newline).count() - 1
}

#[test]
fn common_screens_have_a_good_board_and_no_wrapped_code() {
    for (width, height) in [
        (1000.0, 720.0),
        (1024.0, 768.0),
        (1366.0, 768.0),
        (1920.0, 1080.0),
    ] {
        let window = classroom(vec2(width, height));
        let side = board_width(&window);
        assert!(side >= 375.0, "{side} points in {width} x {height}");
        assert_eq!(wrapped_lines(&window), 0, "in {width} x {height}");
    }
}

#[test]
fn hidden_panels_leave_their_room_to_the_board_and_editing_brings_the_code_back() {
    let mut window = classroom(vec2(1000.0, 720.0));
    window.keys("O");
    window.click_through(&["Code", "Details", "Timeline"]);
    window.keys("Escape");
    assert!(board_width(&window) >= 580.0);
    assert!(!window.shows("-- Classic"));
    window.keys("E");
    window.expect("-- Classic");
}

#[test]
fn a_panel_can_be_dragged_or_clicked_away_but_not_over_the_board() {
    let board_after = |xs: &[f32]| {
        let mut window = classroom(vec2(1280.0, 720.0));
        let mut places = vec![window.place_of("Edge of the code")];
        places.extend(xs.iter().map(|&x| pos2(x, 300.0)));
        window.drag_along(&places);
        (board_width(&window), window.shows("-- Classic"))
    };
    let usual = board_width(&classroom(vec2(1280.0, 720.0)));
    let (wider, has_code) = board_after(&[500.0, 400.0]);
    assert!(wider > usual && has_code, "{wider}");
    let (narrowest, _) = board_after(&[900.0, 1270.0]);
    assert!((375.0..usual).contains(&narrowest), "{narrowest}");
    let (_, has_code) = board_after(&[]);
    assert!(!has_code);
}

#[test]
fn the_light_theme_is_kept_and_leaves_no_pale_text_behind() {
    let is_all_dark_ink = |window: &Window| {
        for clipped in window.shapes() {
            let Shape::Text(text) = &clipped.shape else {
                continue;
            };
            for section in &text.galley.job.sections {
                let mut ink = section.format.color;
                if ink == Color32::PLACEHOLDER {
                    ink = text.fallback_color;
                }
                assert!(ink.g() < 0x70, "{ink:?} in {}", text.galley.text());
            }
        }
    };
    let mut window = classroom(vec2(1366.0, 768.0));
    assert!(has_dark_board(&window));
    window.keys("O");
    window.click("Light theme");
    is_all_dark_ink(&window);
    let mut window = Window::started(window.close());
    assert!(!has_dark_board(&window));
    for keys in ["T", "X", "Escape F1", "Escape Escape M"] {
        window.finish_jobs();
        window.keys(keys);
        is_all_dark_ink(&window);
    }
}

#[test]
fn keys_change_the_size_of_everything_and_put_it_back() {
    let mut window = Window::started(MemoryStore::default());
    let scale = |window: &mut Window| window.app().scale(vec2(1280.0, 720.0), 1.0);
    window.keys("Ctrl+Equal Ctrl+Equal Ctrl+Equal Ctrl+Minus");
    assert_eq!(scale(&mut window), 1.2);
    let mut window = Window::started(window.close());
    assert_eq!(scale(&mut window), 1.2);
    window.keys("Ctrl+Key0");
    assert_eq!(scale(&mut window), 1.0);
}

#[test]
fn a_plot_of_too_few_games_says_so() {
    let slow = "function rules.on_step() for i = 1, 300000 do end end";
    let mut window = Window::playing(slow);
    window.keys("T");
    window.finish_jobs();
    window.expect("Too few games to tell");
}
