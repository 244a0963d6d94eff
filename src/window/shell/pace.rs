//! When to draw: when egui has been asked to, or the engine has news.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use egui::Context;

use super::still::Renderer;
use crate::clock::Moment;
use crate::window::App;

/// A little under a frame at 60 Hz, so that the display sets the pace where it can.
const FRAME: Duration = Duration::from_millis(15);
/// How long to wait for the engine to answer a key or a save, so that the same frame can show it.
const ECHO: Duration = Duration::from_millis(3);
/// A key cannot wake the window, which has to look for one, and on a graphics card each look costs
/// a drawing. So it looks less often once nobody has touched it for a while. A save does wake it.
const ALERT_TIME: Duration = Duration::from_millis(1500);
const RESTING_LOOK: Duration = Duration::from_millis(100);

pub struct Pace {
    renderer: Renderer,
    /// The earliest time that egui has been asked to draw at.
    requested: Arc<Mutex<Option<Moment>>>,
    frame_at: Moment,
    input_at: Moment,
}

impl Pace {
    pub fn new(context: &Context, renderer: Renderer) -> Self {
        let now = Moment::now();
        let requested = Arc::new(Mutex::new(Some(now)));
        let shared = requested.clone();
        context.set_request_repaint_callback(move |request| {
            let wanted = Moment::now() + request.delay;
            let mut earliest = shared.lock().expect("nothing panics with the lock");
            if earliest.is_none_or(|earliest| wanted < earliest) {
                *earliest = Some(wanted);
            }
        });
        Self {
            renderer,
            requested,
            frame_at: Moment::default(),
            input_at: now,
        }
    }

    pub fn note_input(&mut self) {
        self.input_at = Moment::now();
        *self.requested() = Some(self.input_at);
    }

    /// Waits until it is time for a frame, and says whether the picture may have changed.
    pub fn wait(&mut self, app: &App, awaits_engine: bool) -> bool {
        let now = Moment::now();
        let until_requested = match *self.requested() {
            Some(requested) => requested.since(now),
            None => Duration::MAX,
        };
        let has_changed = if awaits_engine {
            app.wait_for_engine(ECHO);
            true
        } else if until_requested.is_zero() {
            std::thread::sleep((self.frame_at + FRAME).since(now));
            true
        } else {
            let look = self.time_between_looks();
            let has_news = app.wait_for_engine(look.min(until_requested));
            has_news || until_requested <= look
        };
        self.frame_at = Moment::now();
        if has_changed {
            // The frame that follows asks again for whatever it still needs.
            *self.requested() = None;
        }
        has_changed
    }

    fn time_between_looks(&self) -> Duration {
        if self.renderer == Renderer::MesaSoftware || self.input_at.elapsed() < ALERT_TIME {
            FRAME
        } else {
            RESTING_LOOK
        }
    }

    fn requested(&self) -> std::sync::MutexGuard<'_, Option<Moment>> {
        self.requested.lock().expect("nothing panics with the lock")
    }
}
