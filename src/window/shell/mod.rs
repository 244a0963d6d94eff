//! The app in a real window on the desktop. Only this folder and `platform` know macroquad.

mod events;
mod icon;
mod keys;
mod opening;
mod pace;
mod requests;
mod speaker;
mod still;

use std::path::PathBuf;
use std::rc::Rc;

use egui::Vec2;
use egui_miniquad::EguiMq;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{PassAction, RenderingBackend, window};

use self::events::Events;
pub use self::opening::NoWindow;
use self::pace::Pace;
use self::speaker::Speaker;
use self::still::{Renderer, Still};
use super::{App, Arrival, Setup, theme};
use crate::engine::ThreadClient;
use crate::engine::protocol::Opening;
use crate::platform::{CloseSignal, NativeWindow};
use crate::terminal::Background;
use crate::workspace::DiskStore;

pub struct Launch {
    pub opening: Opening,
    /// A link or a file to open as soon as the window is there.
    pub arrival: Option<Arrival>,
    pub is_teaching: bool,
    /// Where to keep the last game.
    pub record: Option<PathBuf>,
}

/// Returns when the window is closed.
pub fn open(launch: Launch) -> Result<(), NoWindow> {
    let (client, frame) = ThreadClient::start(launch.opening);
    let setup = Setup {
        waker: Box::new(client.waker()),
        client: Box::new(client),
        frame,
        store: Rc::new(DiskStore::usual()),
        abilities: requests::abilities(),
        is_teaching: launch.is_teaching,
        record: launch.record,
    };
    let conf = Conf {
        window_title: "Moonsnake".into(),
        window_width: if launch.is_teaching { 1280 } else { 1000 },
        window_height: 720,
        high_dpi: true,
        // egui smooths its own edges.
        sample_count: 0,
        icon: Some(icon::icon()),
        ..Default::default()
    };
    opening::start(conf, run(setup, launch.arrival))
}

async fn run(setup: Setup, arrival: Option<Arrival>) {
    macroquad::input::prevent_quit();
    let close_signal = CloseSignal::listen();
    let mut shell = Shell::new(setup);
    shell.receive(arrival);
    let mut is_closing = false;
    loop {
        shell.frame();
        if is_closing && !shell.app.has_input_waiting() {
            break;
        }
        // One more frame follows, so that what was typed before this still reaches its draft.
        is_closing |= macroquad::input::is_quit_requested() || close_signal.has_come();
        macroquad::window::next_frame().await;
    }
    shell.terminal.finish(shell.app.close());
}

struct Shell {
    app: App,
    egui: EguiMq,
    window: NativeWindow,
    events: Events,
    pace: Pace,
    still: Still,
    speaker: Speaker,
    terminal: Background,
    /// What the real window is like now.
    size: Vec2,
    is_full_screen: bool,
    has_input_method: Option<bool>,
}

impl Shell {
    fn new(setup: Setup) -> Self {
        let egui = with_gpu(EguiMq::new);
        let renderer = Renderer::current();
        Self {
            app: App::new(egui.egui_ctx(), setup),
            window: NativeWindow::adopt(),
            events: Events::new(),
            pace: Pace::new(egui.egui_ctx(), renderer),
            still: Still::new(renderer),
            speaker: Speaker::open(),
            terminal: Background::start(),
            egui,
            size: Vec2::ZERO,
            is_full_screen: false,
            has_input_method: None,
        }
    }

    fn receive(&mut self, arrival: Option<Arrival>) {
        if let Some(arrival) = arrival {
            self.app.receive(arrival);
            self.pace.note_input();
        }
    }

    fn frame(&mut self) {
        let dropped = self.window.take_dropped();
        if !dropped.is_empty() {
            self.receive(Some(Arrival::Paths(dropped)));
        }
        let context = self.egui.egui_ctx().clone();
        for input in self.events.take(context.pixels_per_point()) {
            self.app.push(input);
        }
        let size = Vec2::from(window::screen_size());
        if size != self.size || self.app.has_input_waiting() {
            self.size = size;
            self.pace.note_input();
        }
        let delivery = self.app.deliver(&context);
        events::give_to_egui(&mut self.egui, &delivery);

        let mut has_changed = self.pace.wait(&self.app, delivery.awaits_engine);
        if self.app.look_at_files() {
            has_changed = self.pace.wait(&self.app, true);
        }
        self.still.frame(has_changed, || {
            context.set_pixels_per_point(self.app.scale(size, window::dpi_scale()));
            draw(&mut self.app, &mut self.egui);
        });
        self.pass_on_output();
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

fn draw(app: &mut App, egui: &mut EguiMq) {
    with_gpu(|gpu| {
        egui.run(gpu, |_, context| app.show(context));
        let [red, green, blue, _] = theme::colors().backdrop.to_normalized_gamma_f32();
        gpu.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        gpu.end_render_pass();
        egui.draw(gpu);
    });
}

fn with_gpu<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this is the window's thread, and no other use of macroquad's context overlaps the call.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}
