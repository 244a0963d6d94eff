//! From a move of the pen to the triangles of a board that has the new wall on it.

use egui::Modifiers;
use moonsnake::window::{InputEvent, Key};

use crate::typing::{editing, frame};
use crate::{milliseconds, percentile};

pub fn measure() {
    for side in [20, 100, 500] {
        let mut app = editing(&format!(
            "rules.grid = {{ width = {side}, height = {side} }}"
        ));
        for key in ["F2", "Space"] {
            app.push(InputEvent::KeyDown(Key::named(key), Modifiers::NONE));
            (0..10).for_each(|_| frame(&mut app));
        }
        let moves = ["Right", "Down"].into_iter().cycle().take(36);
        let mut times = Vec::from_iter(moves.map(|key| {
            app.push(InputEvent::KeyDown(Key::named(key), Modifiers::NONE));
            app.push(InputEvent::KeyUp(Key::named(key), Modifiers::NONE));
            // One frame sends the text, and the next has the board.
            milliseconds(|| (0..2).for_each(|_| frame(&mut app)))
        }));
        println!(
            "a move of the pen on {side} by {side}: median {:.1} ms",
            percentile(&mut times, 50)
        );
    }
}
