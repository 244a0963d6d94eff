//! Makes a GIF of a replay, a few pictures in each frame of the window.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, Context, FontId, Pos2, RawInput, Rect, Ui, Vec2, vec2};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, ImageResult, Rgba, RgbaImage};

use super::board::{Layout, Scene};
use super::raster::Rasterizer;
use super::shell_api::FontInstaller;
use super::{standings, theme};
use crate::engine::View;
use crate::engine::jobs::Film;

const WIDTH: f32 = 400.0;
const HEADING_HEIGHT: f32 = 34.0;
/// From 1, which chooses colours best, to 30, which is quickest.
const ENCODING_SPEED: i32 = 30;
/// Browsers slow down a GIF whose pictures last less than this.
const MIN_DELAY: Duration = Duration::from_millis(20);
const MAX_DELAY: Duration = Duration::from_secs(1);
const DELAY_IN_TURNS: Duration = Duration::from_millis(300);
const DELAY_AT_THE_END: Duration = Duration::from_secs(2);

/// A GIF that is being made of one replay.
pub struct GifExport {
    pub name: String,
    /// The steps in the whole replay.
    pub steps: u64,
    pub stage: GifStage,
}

/// What a [`GifExport`] is doing now.
pub enum GifStage {
    /// The engine is playing the replay, and has got to this step.
    Replaying(u64),
    Drawing(Box<GifWriter>),
}

/// Draws the views of a film one at a time, and encodes them.
pub struct GifWriter {
    views: Vec<Arc<View>>,
    drawn: usize,
    size: Vec2,
    /// The window's own context has its textures on the graphics card, out of reach.
    context: Context,
    rasterizer: Rasterizer,
    encoder: GifEncoder<SharedBytes>,
    bytes: SharedBytes,
}

/// The encoder never gives back what it writes to.
#[derive(Clone, Default)]
struct SharedBytes(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl GifWriter {
    /// `None` for an empty film.
    pub fn new(Film(views): Film, install_fonts: FontInstaller) -> Option<Self> {
        let last = views.last()?;
        let board_height = WIDTH * (last.height as f32 / last.width as f32).clamp(0.4, 1.0);
        let context = Context::default();
        install_fonts(&context);
        theme::apply(&context);
        theme::choose(&context, theme::current());
        let bytes = SharedBytes::default();
        let mut encoder = GifEncoder::new_with_speed(bytes.clone(), ENCODING_SPEED);
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Self {
            size: vec2(WIDTH, HEADING_HEIGHT + board_height.round()),
            views,
            drawn: 0,
            context,
            rasterizer: Rasterizer::default(),
            encoder,
            bytes,
        })
    }

    /// The part that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.drawn as f32 / self.views.len() as f32
    }

    pub fn is_done(&self) -> bool {
        self.drawn == self.views.len()
    }

    pub fn first_step(&self) -> u64 {
        self.views[0].step
    }

    pub fn last_step(&self) -> u64 {
        self.views[self.views.len() - 1].step
    }

    pub fn add_next_picture(&mut self) -> ImageResult<()> {
        let view = self.views[self.drawn].clone();
        self.drawn += 1;
        let delay = if self.is_done() {
            DELAY_AT_THE_END
        } else if view.settings.is_in_turns {
            DELAY_IN_TURNS
        } else {
            Duration::from_secs_f64(1.0 / view.speed).clamp(MIN_DELAY, MAX_DELAY)
        };
        let delay = Delay::from_saturating_duration(delay);
        let picture = self.picture_of(&view);
        self.encoder
            .encode_frame(image::Frame::from_parts(picture, 0, 0, delay))
    }

    fn picture_of(&mut self, view: &View) -> RgbaImage {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| paint(ui, view));
        self.rasterizer.update_textures(&mut output.textures_delta);
        let ground = Rgba(theme::colors().backdrop.to_array());
        let mut picture = RgbaImage::from_pixel(self.size.x as u32, self.size.y as u32, ground);
        let meshes = self.context.tessellate(output.shapes, 1.0);
        self.rasterizer.paint(&mut picture, &meshes, 1.0);
        picture
    }

    pub fn into_bytes(self) -> Vec<u8> {
        // That writes the end of the file.
        drop(self.encoder);
        self.bytes.0.take()
    }
}

fn paint(ui: &Ui, view: &View) {
    let (heading, board) = ui.content_rect().split_top_bottom_at_y(HEADING_HEIGHT);
    Scene::still(view).paint(ui.painter(), Layout::fit(view, board.shrink(2.0), 1.0));

    let heading = heading.shrink2(vec2(12.0, 0.0));
    let (font, ink) = (FontId::proportional(19.0), theme::colors().text);
    let score = ui.painter().text(
        heading.right_center(),
        Align2::RIGHT_CENTER,
        score_of(view),
        font.clone(),
        ink,
    );
    let title = view.title();
    let left_of_score = ui
        .painter()
        .with_clip_rect(heading.with_max_x(score.left() - 8.0));
    left_of_score.text(heading.left_center(), Align2::LEFT_CENTER, title, font, ink);
}

fn score_of(view: &View) -> String {
    if standings::is_match(view) {
        let leaders = standings::ranked(view).into_iter().take(2);
        let scores =
            leaders.map(|each| format!("{} {}", each.name.on_one_line(10), each.snake.score));
        Vec::from_iter(scores).join(",  ")
    } else if view.settings.show_score {
        view.score().to_string()
    } else {
        String::new()
    }
}
