//! From a key in the code panel to the triangles that show it.

use std::path::Path;
use std::rc::Rc;

use egui::Modifiers;
use moonsnake::engine::DirectClient;
use moonsnake::engine::protocol::Opening;
use moonsnake::window::{App, AppSetup, InputEvent, Key, Viewport};
use moonsnake::workspace::{MemoryStore, Store};

use crate::{memory, milliseconds, percentile};

const VIEWPORT: Viewport = Viewport {
    pixels: egui::vec2(1280.0, 720.0),
    density: 1.0,
    max_texture_side: 2048,
};

pub fn measure() {
    for lines in [1000, 10_000] {
        let mut app = editing(&rules(lines));
        let typing = "  snake.score = snake.score + game.step".chars().cycle();
        let mut times = Vec::from_iter(typing.take(200).map(|character| {
            app.push(InputEvent::Character(character));
            milliseconds(|| frame(&mut app))
        }));
        println!(
            "a key in {lines} lines: median {:.1} ms, 95th percentile {:.1} ms, {:.0} MiB at the most",
            percentile(&mut times, 50),
            percentile(&mut times, 95),
            memory("self", "VmHWM")
        );
    }
}

/// No two lines are the same, apart from each `end`.
fn rules(lines: usize) -> String {
    let function = |number| {
        format!(
            "-- Bonus number {number} is for a long snake.\n\
             function bonus{number}(snake, food)\n  \
               if snake.length > {number} then game:say(\"Bonus {number}\") end\n  \
               snake.score = snake.score + food.points * {number}\n\
             end\n"
        )
    };
    (0..lines / 5).map(function).collect()
}

pub fn editing(rules: &str) -> App {
    let (store, path) = (MemoryStore::default(), Path::new("/game/rules.lua"));
    store.create(path, rules.as_bytes()).unwrap();
    let (client, first_frame) = DirectClient::start(Opening::Play {
        version: store.open_game(path),
        options: Default::default(),
    });
    let setup = AppSetup {
        client: Box::new(client),
        frame: first_frame,
        store: Rc::new(store),
        waker: Box::new(|| {}),
        capabilities: Default::default(),
        install_fonts: |_| {},
        is_teaching: true,
        record: None,
    };
    let mut app = App::new(&egui::Context::default(), setup);
    for (key, modifiers) in [("E", Modifiers::NONE), ("End", Modifiers::COMMAND)] {
        app.push(InputEvent::KeyDown(Key::named(key), modifiers));
        app.push(InputEvent::KeyUp(Key::named(key), Modifiers::NONE));
        (0..10).for_each(|_| frame(&mut app));
    }
    assert!(app.focus().is_typing());
    app
}

pub fn frame(app: &mut App) {
    let input = app.deliver();
    app.draw(VIEWPORT, input).textures.clear();
}
