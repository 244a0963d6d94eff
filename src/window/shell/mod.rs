//! The app in a real window on the desktop. Only this folder and `platform` know macroquad.

mod events;
mod icon;
mod keys;
mod opening;
mod pace;
mod painter;
mod requests;
mod speaker;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, CursorIcon, OutputCommand, PlatformOutput, Vec2};
use egui_system_font_provider::SystemFontProvider;
use macroquad::conf::Conf;
use macroquad::miniquad::{self, window};

use self::events::InputCollector;
pub use self::opening::OpenWindowError;
use self::pace::FramePacer;
use self::painter::{DRAW_CALL_CAPACITY, MAX_TEXTURE_SIDE, Painter};
use self::speaker::Speaker;
use super::{App, AppSetup, Incoming, Viewport};
use crate::engine::ThreadClient;
use crate::engine::protocol::Opening;
use crate::language::Language;
use crate::platform::{Alarm, CloseSignal, NativeWindow};
use crate::terminal::BackgroundWriter;
use crate::workspace::DiskStore;

/// How long to wait for the engine to answer a key or a save, so that the same frame can show it.
const ECHO: Duration = Duration::from_millis(3);

/// The options that the desktop window opens with.
pub struct Launch {
    pub opening: Opening,
    /// A link or a file to open as soon as the window is there.
    pub arrival: Option<Incoming>,
    pub is_teaching: bool,
    /// Where to keep the last game.
    pub record: Option<PathBuf>,
}

/// Opens the window, and returns when it is closed.
pub fn open(launch: Launch) -> Result<(), OpenWindowError> {
    let alarm = Alarm::default();
    let waker = || {
        let alarm = alarm.clone();
        move || alarm.ring()
    };
    let (client, frame) = ThreadClient::start(launch.opening, waker());
    let setup = AppSetup {
        waker: Box::new(waker()),
        client: Box::new(client),
        frame,
        store: Rc::new(DiskStore::usual()),
        capabilities: requests::capabilities(),
        install_fonts: add_system_fonts,
        is_teaching: launch.is_teaching,
        record: launch.record,
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Moonsnake".into(),
        window_width: if launch.is_teaching { 1280 } else { 1000 },
        window_height: 720,
        high_dpi: true,
        // egui smooths its own edges.
        sample_count: 0,
        icon: Some(icon::icon()),
        ..Default::default()
    };
    let conf = Conf {
        miniquad_conf,
        draw_call_vertex_capacity: DRAW_CALL_CAPACITY,
        draw_call_index_capacity: DRAW_CALL_CAPACITY,
        ..Default::default()
    };
    opening::start(conf, run(setup, alarm, launch.arrival))
}

async fn run(setup: AppSetup, alarm: Alarm, arrival: Option<Incoming>) {
    macroquad::input::prevent_quit();
    let mut shell = Shell::new(setup, alarm);
    shell.receive(arrival);
    // The last frame takes in what was typed before the close, so that it still reaches its draft.
    while !shell.is_closing || shell.app.has_input_waiting() {
        shell.frame();
        macroquad::window::next_frame().await;
    }
    shell.terminal.finish(shell.app.close());
}

struct Shell {
    app: App,
    context: Context,
    painter: Painter,
    window: NativeWindow,
    events: InputCollector,
    pace: FramePacer,
    speaker: Speaker,
    terminal: BackgroundWriter,
    close_signal: CloseSignal,
    is_closing: bool,
    /// What the real window is like now.
    size: Vec2,
    is_full_screen: bool,
    has_input_method: Option<bool>,
}

impl Shell {
    fn new(setup: AppSetup, alarm: Alarm) -> Self {
        let context = Context::default();
        Self {
            app: App::new(&context, setup),
            context,
            painter: Painter::new(),
            window: NativeWindow::adopt(),
            events: InputCollector::new(),
            pace: FramePacer::new(alarm),
            speaker: Speaker::open(),
            terminal: BackgroundWriter::start(),
            close_signal: CloseSignal::listen(),
            is_closing: false,
            size: Vec2::ZERO,
            is_full_screen: false,
            has_input_method: None,
        }
    }

    fn receive(&mut self, arrival: Option<Incoming>) {
        if let Some(arrival) = arrival {
            self.app.receive(arrival);
            self.pace.note_input();
        }
    }

    fn frame(&mut self) {
        self.take_input();
        let mut egui_input = self.app.deliver();
        events::use_clipboard(&mut egui_input.events);
        if egui_input.awaits_engine {
            self.app.wait_for_engine(ECHO);
        } else {
            self.pace.wait(&self.close_signal);
        }
        if self.app.look_at_files() {
            self.app.wait_for_engine(ECHO);
        }

        self.pace.note_frame();
        let viewport = Viewport {
            pixels: self.size,
            density: window::dpi_scale(),
            max_texture_side: MAX_TEXTURE_SIDE,
        };
        let mut picture = self.app.draw(viewport, egui_input);
        self.painter.paint(&mut picture);
        self.pace.plan_next_frame(picture.until_next_frame);
        follow_egui(picture.platform);
        self.pass_on_output();
    }

    fn take_input(&mut self) {
        let dropped = self.window.take_dropped();
        if !dropped.is_empty() {
            self.receive(Some(Incoming::Paths(dropped)));
        }
        for input in self.events.take(self.context.pixels_per_point()) {
            self.app.push(input);
        }
        self.is_closing |= macroquad::input::is_quit_requested() || self.close_signal.has_come();
        let size = Vec2::from(window::screen_size());
        if size != self.size || self.app.has_input_waiting() || self.is_closing {
            self.size = size;
            self.pace.note_input();
        }
    }

    fn pass_on_output(&mut self) {
        let output = self.app.take_output();
        for sound in output.sounds {
            self.speaker.play(sound);
        }
        for line in output.lines {
            self.terminal.write(line);
        }
        for request in output.requests {
            self.receive(requests::serve(request));
        }
        if self.is_full_screen != output.is_full_screen {
            self.is_full_screen = output.is_full_screen;
            self.window.set_full_screen(self.is_full_screen);
        }
        // An input method would swallow the keys that steer.
        let is_typing = self.app.focus().is_typing();
        if self.has_input_method != Some(is_typing) {
            self.has_input_method = Some(is_typing);
            window::set_ime_enabled(is_typing);
        }
    }
}

fn follow_egui(output: PlatformOutput) {
    for command in output.commands {
        if let OutputCommand::CopyText(text) = command {
            window::clipboard_set(&text);
        }
    }
    window::set_mouse_cursor(match output.cursor_icon {
        CursorIcon::Text => miniquad::CursorIcon::Text,
        CursorIcon::Crosshair => miniquad::CursorIcon::Crosshair,
        CursorIcon::PointingHand => miniquad::CursorIcon::Pointer,
        CursorIcon::ResizeHorizontal => miniquad::CursorIcon::EWResize,
        CursorIcon::ResizeVertical => miniquad::CursorIcon::NSResize,
        _ => miniquad::CursorIcon::Default,
    });
}

/// Chinese and Japanese draw some characters differently, so the language picks the font.
fn add_system_fonts(context: &egui::Context) {
    let mut fonts = SystemFontProvider::new();
    if Language::current() != Language::english() {
        fonts = fonts.with_locale(Some(&Language::current().tag()));
    }
    context.add_font_provider(Arc::new(fonts));
}
