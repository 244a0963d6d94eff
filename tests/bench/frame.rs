//! The whole window's work for a frame, up to the triangles that go to the graphics card.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use image::{ImageFormat, Rgb, RgbImage};
use moonsnake::engine::protocol::{Command, Opening, Phase, PlayOptions};
use moonsnake::engine::{Client, Game, ThreadClient};
use moonsnake::game::Input;
use moonsnake::source::Version;
use moonsnake::window::{App, AppSetup, Viewport};
use moonsnake::workspace::MemoryStore;
use moonsnake::workspace::sharing::Bundle;

use crate::{milliseconds, percentile, version};

/// It sweeps the board row by row, so it never crashes.
const LONG_SNAKE: &str = "
    rules.grid = { width = 200, height = 200 }
    rules.snake = { x = 1, y = 1, length = 10000 }
    rules.speed = 60
    function rules.snake.bot(snake)
      local across = snake.y % 2 == 1 and 'right' or 'left'
      return snake.x == (across == 'right' and 200 or 1) and 'down' or across
    end";

/// 200 creatures: 160 with one of eight photos, 20 with an emoji, and 20 plain.
const CROWDED_GIANT: &str = "
    require 'giant'
    rules.snake.bot = 'careful'
    for number = 1, 8 do
      rules.creatures['photo' .. number] = { image = number .. '.png', move = 'wander', count = 20 }
    end
    rules.creatures.ghost = { image = 'ghost', move = 'chase', pace = 0.5, count = 20 }
    rules.creatures.blob = { move = 'wander', count = 20 }
    function rules.on_die(dead)
      if dead.player then dead:respawn(grid:random_fair()) end
    end";

pub fn measure() {
    time_frames("10,000 cells", &long_snake());
    time_frames("giant with 200 creatures and pictures", &crowded_giant());
}

fn long_snake() -> Game {
    let mut game = Game::start(&Arc::new(version(LONG_SNAKE)), 1).unwrap();
    while game.world().snakes[0].body.len() < 10_000 {
        game.step(Input::default()).unwrap();
    }
    game
}

fn crowded_giant() -> Game {
    let mut files = BTreeMap::from([("rules.lua".to_owned(), CROWDED_GIANT.into())]);
    for number in 1..=8 {
        let photo = RgbImage::from_fn(640, 480, |x, y| Rgb([x as u8, y as u8, 30 * number]));
        let mut bytes = Cursor::new(Vec::new());
        photo.write_to(&mut bytes, ImageFormat::Png).unwrap();
        files.insert(format!("{number}.png"), bytes.into_inner());
    }
    let version: Version = Bundle::new("crowded", files).unwrap().to_version();
    let mut game = Game::start(&Arc::new(version), 1).unwrap();
    for _ in 0..200 {
        game.step(Input::default()).unwrap();
    }
    assert_eq!(game.view().creatures.len(), 200);
    game
}

fn time_frames(name: &str, game: &Game) {
    for (width, height) in [(1280.0, 720.0), (3840.0, 2160.0)] {
        let context = egui::Context::default();
        let mut app = App::new(&context, playing_on(game));
        let viewport = Viewport {
            pixels: egui::vec2(width, height),
            density: 1.0,
            max_texture_side: 2048,
        };
        let mut times = [(); 200].map(|()| {
            std::thread::sleep(Duration::from_millis(10));
            milliseconds(|| {
                let egui_input = app.deliver();
                app.draw(viewport, egui_input).textures.clear();
            })
        });
        println!(
            "{name} at {width} by {height}: median {:.2} ms, 95th percentile {:.2} ms",
            percentile(&mut times, 50),
            percentile(&mut times, 95)
        );
    }
}

/// Waits until the game is moving again.
fn playing_on(game: &Game) -> AppSetup {
    let opening = Opening::Resume {
        journal: game.journal().clone(),
        options: PlayOptions::default(),
        is_practice: true,
    };
    let (client, mut frame) = ThreadClient::start(opening, || {});
    while frame.last_step <= game.steps() {
        if frame.last_step == game.steps() && frame.phase == Phase::Paused {
            client.send(Command::Toggle);
        }
        std::thread::sleep(Duration::from_millis(100));
        frame = client.news().frame.unwrap_or(frame);
    }
    AppSetup {
        client: Box::new(client),
        frame,
        store: Rc::new(MemoryStore::default()),
        waker: Box::new(|| {}),
        capabilities: Default::default(),
        install_fonts: |_| {},
        is_teaching: false,
        record: None,
    }
}
