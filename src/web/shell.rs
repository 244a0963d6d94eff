//! The app in a canvas: input goes in, and a picture and the app's wishes come out.

use std::time::Duration;

use egui::{Context, CursorIcon, OutputCommand};

use super::client::WorkerClient;
use super::input::UserInput;
use super::messages::{CanvasSize, FromPage, PageState};
use super::mirror::{Mirror, ReaderRequest, TreePace};
use super::speech::Speech;
use super::{glyphs, host, paint};
use crate::language::Language;
use crate::problem::LogLine;
use crate::window::{App, AppSetup, Keyboard, RenderedFrame, Request, Sound, Viewport};

/// The app as it runs in a browser's canvas, with what the page must remember between frames.
pub struct Shell {
    pub app: App,
    context: Context,
    client: WorkerClient,
    /// The language of the letters that the browser has drawn.
    language: Language,
    keyboard: Keyboard,
    pixels_per_point: f32,
    mirror: Mirror,
    tree_pace: TreePace,
    speech: Speech,
}

impl Shell {
    pub fn new(setup: AppSetup, client: WorkerClient) -> Self {
        let context = Context::default();
        Self {
            app: App::new(&context, setup),
            keyboard: Keyboard::default(),
            pixels_per_point: 1.0,
            mirror: Mirror::new(&context),
            tree_pace: TreePace::default(),
            speech: Speech::default(),
            language: Language::current(),
            client,
            context,
        }
    }

    pub fn take_input(&mut self, input: UserInput) {
        input.give_to(&mut self.app, &mut self.keyboard, self.pixels_per_point);
    }

    pub fn take_request(&mut self, request: ReaderRequest) {
        self.mirror.pass_on(request, &mut self.app);
    }

    pub fn draw(&mut self, screen: CanvasSize) {
        let viewport = Viewport {
            pixels: screen.size.into(),
            density: screen.device_pixel_ratio,
            max_texture_side: screen.max_texture_side,
        };
        if std::mem::replace(&mut self.language, Language::current()) != Language::current() {
            glyphs::forget_drawn(&self.context);
        }
        let wants_tree = self.tree_pace.begin_frame(self.app.has_input_waiting());
        let egui_input = self.app.deliver();
        self.mirror.before_frame(&egui_input.events, wants_tree);
        let mut picture = self.app.draw(viewport, egui_input);
        self.pixels_per_point = picture.pixels_per_point;
        paint::paint(&mut picture);
        self.update_mirror(&picture);
        self.pass_on_output(picture);
    }

    fn update_mirror(&mut self, picture: &RenderedFrame) {
        let tree = picture.platform.accesskit_update.as_ref();
        self.mirror.after_frame(tree, &mut self.app);
        let changes = self.mirror.take_changes();
        if !changes.is_empty() {
            host::post(&FromPage::Mirror(changes));
        }
        self.tree_pace
            .end_frame(self.mirror.has_long_text(), picture.until_next_frame);
    }

    fn speak(&mut self, announcement: String, speech: Vec<String>) {
        if self.speech.is_new(&announcement) {
            self.tree_pace.note_change();
        }
        let live_texts = self.mirror.take_live_texts();
        let sentences = self.speech.sentences(announcement, live_texts, speech);
        if !sentences.is_empty() {
            host::post(&FromPage::Speak { sentences });
        }
    }

    fn pass_on_output(&mut self, picture: RenderedFrame) {
        let platform = picture.platform;
        for command in platform.commands {
            if let OutputCommand::CopyText(text) = command {
                host::post(&FromPage::Copy { text });
            }
        }
        let output = self.app.take_output();
        output.sounds.into_iter().for_each(post_sound);
        output.lines.into_iter().for_each(post_line);
        output.requests.into_iter().for_each(post_request);
        self.speak(output.announcement, output.speech);

        let delay = picture.until_next_frame.min(self.tree_pace.until_due());
        let caret = platform.ime.map(|field| field.cursor_rect.left_bottom());
        host::post(&FromPage::Drawn(PageState {
            title: output.title,
            language: Language::current().tag(),
            is_full_screen: output.is_full_screen,
            rules_take_tab: self.client.rules_take_tab(),
            caret: caret.map(|caret| (caret * self.pixels_per_point).into()),
            cursor: css_cursor(platform.cursor_icon),
            has_input_waiting: self.app.has_input_waiting() || self.tree_pace.is_urgent(),
            next_frame: (delay != Duration::MAX).then_some(delay.as_secs_f64() * 1000.0),
        }));
    }
}

fn post_sound(sound: Sound) {
    let samples = sound.samples();
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    host::post_with_body(&FromPage::Sound, &bytes);
}

fn post_line(line: LogLine) {
    let text = match line {
        LogLine::Note(text) => text,
        LogLine::Problem(problem) => problem.to_string(),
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
        // The app never asks this of a browser, which has no folders.
        Request::ShowFolder(_) => {}
    }
}

fn css_cursor(icon: CursorIcon) -> &'static str {
    match icon {
        CursorIcon::Text => "text",
        CursorIcon::PointingHand => "pointer",
        CursorIcon::Crosshair => "crosshair",
        CursorIcon::Grab => "grab",
        CursorIcon::Grabbing => "grabbing",
        CursorIcon::ResizeHorizontal => "ew-resize",
        CursorIcon::ResizeVertical => "ns-resize",
        _ => "default",
    }
}
