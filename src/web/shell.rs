//! The app in a canvas: input goes in, and a picture and the app's wishes come out.

use std::time::Duration;

use egui::{
    Context, CursorIcon, FullOutput, OutputCommand, Pos2, RawInput, Rect, Vec2, ViewportId,
};

use super::input::UserInput;
use super::messages::{FromPage, Outside, Screen};
use super::{host, paint};
use crate::clock::Moment;
use crate::problem::Line;
use crate::window::{self, App, Keyboard, Request, Setup, Sound};

pub struct Shell {
    pub app: App,
    context: Context,
    keyboard: Keyboard,
    pixels_per_point: f32,
    /// In pixels, as of the last frame.
    size: Vec2,
}

impl Shell {
    pub fn new(setup: Setup) -> Self {
        let context = Context::default();
        Self {
            app: App::new(&context, setup),
            context,
            keyboard: Keyboard::default(),
            pixels_per_point: 1.0,
            size: Vec2::ZERO,
        }
    }

    pub fn take_input(&mut self, input: UserInput) {
        input.give_to(&mut self.app, &mut self.keyboard, self.pixels_per_point);
    }

    pub fn add_chinese_font(&self, bytes: Vec<u8>) {
        // It is needed for as long as the page lives, and egui would copy bytes that it owned.
        window::add_chinese_font(&self.context, bytes.leak());
    }

    pub fn draw(&mut self, screen: Screen) {
        let input = self.input_for_egui(screen);
        let mut output = self.context.run(input, |context| self.app.show(context));
        let shapes = std::mem::take(&mut output.shapes);
        let primitives = self.context.tessellate(shapes, output.pixels_per_point);
        paint::paint(
            self.context.style().visuals.panel_fill,
            &primitives,
            &output.textures_delta,
            output.pixels_per_point,
        );
        self.pass_on_output(output);
    }

    fn input_for_egui(&mut self, screen: Screen) -> RawInput {
        let pixels = Vec2::from(screen.size);
        self.pixels_per_point = self.app.scale(pixels, screen.device_pixel_ratio);
        let points = pixels / self.pixels_per_point;
        if std::mem::replace(&mut self.size, pixels) != pixels {
            // Panels take their sizes from the frame before.
            self.context.request_repaint();
        }
        let delivery = self.app.deliver(&self.context);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)),
            max_texture_side: Some(screen.max_texture_side),
            time: Some(Moment::START.elapsed().as_secs_f64()),
            events: delivery.events,
            modifiers: delivery.modifiers,
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(self.pixels_per_point);
        input
    }

    fn pass_on_output(&mut self, from_egui: FullOutput) {
        let platform = from_egui.platform_output;
        for command in platform.commands {
            if let OutputCommand::CopyText(text) = command {
                host::post(&FromPage::Copy { text });
            }
        }
        let output = self.app.take_output();
        output.sounds.into_iter().for_each(post_sound);
        output.lines.into_iter().for_each(post_line);
        output.requests.into_iter().for_each(post_request);

        let delay = from_egui.viewport_output[&ViewportId::ROOT].repaint_delay;
        let caret = platform.ime.map(|field| field.cursor_rect.left_bottom());
        host::post(&FromPage::Drawn(Outside {
            title: output.title,
            announcement: output.announcement,
            is_full_screen: output.is_full_screen,
            is_typing: self.app.focus().is_typing(),
            caret: caret.map(|caret| (caret * self.pixels_per_point).into()),
            cursor: css_cursor(platform.cursor_icon),
            has_input_waiting: self.app.has_input_waiting(),
            next_frame: (delay != Duration::MAX).then_some(delay.as_secs_f64() * 1000.0),
        }));
    }
}

fn post_sound(sound: Sound) {
    let samples = sound.samples();
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    host::post_with_body(&FromPage::Sound, &bytes);
}

fn post_line(line: Line) {
    let text = match line {
        Line::Note(text) => text,
        Line::Problem(problem) => problem.to_string(),
    };
    host::post(&FromPage::Log { text });
}

fn post_request(request: Request) {
    match request {
        Request::CopyLink(text) => host::post(&FromPage::Copy { text }),
        Request::Paste => host::post(&FromPage::Paste),
        Request::Download(file) => {
            host::post_with_body(&FromPage::Download { name: file.name }, &file.bytes);
        }
        Request::PickFiles => host::post(&FromPage::PickFiles),
        Request::SavePage { name, tag } => host::post(&FromPage::SavePage { name, tag }),
        // The app knows that a browser has none.
        Request::ShowFolder(_) => {}
    }
}

fn css_cursor(icon: CursorIcon) -> &'static str {
    match icon {
        CursorIcon::Text => "text",
        CursorIcon::PointingHand => "pointer",
        CursorIcon::Grab => "grab",
        CursorIcon::Grabbing => "grabbing",
        CursorIcon::ResizeHorizontal => "ew-resize",
        CursorIcon::ResizeVertical => "ns-resize",
        _ => "default",
    }
}
