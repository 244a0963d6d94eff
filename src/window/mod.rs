//! The window: keys go to the engine, and its frames come back to be drawn.

mod app;
mod board;
mod cards;
mod classroom;
mod effects;
mod hud;
mod input;
mod keys;
mod menus;
mod news;
mod preferences;
mod sound;
mod still;
mod theme;

use std::panic;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use app::App;
use egui_miniquad::EguiMq;
use macroquad::miniquad::{self, PassAction, window};

use crate::engine::Worker;
use crate::engine::session::Frame;

/// A little under a frame at 60 Hz, so that the display sets the pace where it can.
const FRAME: Duration = Duration::from_millis(15);
/// How long to wait for the engine to answer a key, so that the same frame can show it.
const ECHO: Duration = Duration::from_millis(3);
/// One key is often followed by another.
const ALERT: Duration = Duration::from_millis(600);

pub struct Launch {
    pub worker: Worker,
    pub frame: Frame,
    pub is_teaching: bool,
    /// Where to keep the last game.
    pub record: Option<PathBuf>,
}

pub struct NoDisplay;

/// Returns when the window is closed.
pub fn open(launch: Launch) -> Result<(), NoDisplay> {
    static HAS_OPENED: AtomicBool = AtomicBool::new(false);
    let settings = miniquad::conf::Conf {
        window_title: "Moonsnake".into(),
        window_width: if launch.is_teaching { 1280 } else { 1000 },
        window_height: 720,
        high_dpi: true,
        // egui smooths its own edges.
        sample_count: 0,
        icon: Some(theme::icon()),
        ..Default::default()
    };
    // miniquad panics when there is no display.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let opened = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(settings, async {
            HAS_OPENED.store(true, Ordering::Relaxed);
            run(App::new(launch)).await;
        });
    }));
    match opened {
        Err(panic) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        opened => opened.map_err(|_| NoDisplay),
    }
}

fn with_gpu<T>(work: impl FnOnce(&mut dyn miniquad::RenderingBackend) -> T) -> T {
    // SAFETY: this is the window's thread, and no other use of macroquad's context overlaps the call.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

async fn run(mut app: App) {
    macroquad::input::prevent_quit();
    let mut egui = with_gpu(EguiMq::new);
    app.dress(egui.egui_ctx());
    let (mut input, mut still) = (input::Input::new(), still::Still::new());
    let (mut drawn_at, mut busy_until) = (Instant::now() - FRAME, Instant::now() + ALERT);
    let (mut size, mut is_full_screen, mut is_typing) = ((0.0, 0.0), false, None);

    while !macroquad::input::is_quit_requested() {
        let activity = input.deliver(&mut app, &mut egui);
        if std::mem::replace(&mut size, window::screen_size()) != size || activity.any {
            busy_until = Instant::now() + ALERT;
        }
        let mut is_idle = Instant::now() > busy_until && !app.is_moving();
        if activity.key {
            app.worker.wait(ECHO);
        } else if !is_idle {
            std::thread::sleep(FRAME.saturating_sub(drawn_at.elapsed()));
        } else if app
            .worker
            .wait(if still.can_stand { FRAME } else { 2 * FRAME })
        {
            is_idle = false;
        }

        drawn_at = Instant::now();
        still.frame(is_idle && !app.may_change_by_itself(), || {
            draw(&mut app, &mut egui)
        });
        if std::mem::replace(&mut is_full_screen, app.is_full_screen) != is_full_screen {
            window::set_fullscreen(is_full_screen);
        }
        // An input method would swallow the keys that steer.
        if is_typing.replace(app.is_typing()) != is_typing {
            window::set_ime_enabled(app.is_typing());
        }
        macroquad::window::next_frame().await;
    }
    app.close();
}

fn draw(app: &mut App, egui: &mut EguiMq) {
    egui.egui_ctx()
        .set_pixels_per_point(theme::scale(window::screen_size()));
    with_gpu(|gpu| {
        egui.run(gpu, |_, context| app.show(context));
        let [red, green, blue, _] = theme::NIGHT.to_normalized_gamma_f32();
        gpu.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        gpu.end_render_pass();
        egui.draw(gpu);
    });
}
