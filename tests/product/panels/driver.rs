//! A shell with no display: it gives the app keys and clicks, and reads what is drawn.

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, vec2};
use moonsnake::engine::protocol::Opening;
use moonsnake::engine::{Client, DirectClient};
use moonsnake::window::{App, Input, Key, Setup, command_for};
use moonsnake::workspace::{Change, MemoryStore, Store};

pub const RULES: &str = "/game/rules.lua";
/// A few frames let cards find their places and the focus arrive.
const FRAMES_TO_SETTLE: usize = 4;

pub struct Window {
    pub app: App,
    pub store: MemoryStore,
    pub engine: DirectClient,
    context: Context,
    changes: Receiver<Change>,
    /// Each text of the last frame, with its middle.
    texts: Vec<(String, Pos2)>,
    pub repaint_delay: Duration,
}

impl Window {
    pub fn playing(rules: &str) -> Self {
        let store = MemoryStore::default();
        store.create(Path::new(RULES), rules.as_bytes()).unwrap();
        Self::again(store)
    }

    pub fn again(store: MemoryStore) -> Self {
        let opening = Opening::Play {
            version: store.open_game(Path::new(RULES)),
            options: Default::default(),
        };
        Self::open(store, opening)
    }

    pub fn open(store: MemoryStore, opening: Opening) -> Self {
        let (engine, frame) = DirectClient::start(opening);
        let (sender, changes) = mpsc::channel();
        let context = Context::default();
        let setup = Setup {
            client: Box::new(engine.clone()),
            frame,
            store: Rc::new(store.clone()),
            listener: Box::new(move |change| _ = sender.send(change)),
            abilities: Default::default(),
            is_teaching: false,
            record: None,
        };
        let mut window = Self {
            app: App::new(&context, setup),
            store,
            engine,
            context,
            changes,
            texts: Vec::new(),
            repaint_delay: Duration::ZERO,
        };
        window.settle();
        window
    }

    fn frame(&mut self) {
        for change in self.changes.try_iter() {
            self.engine.send(command_for(change));
        }
        let delivery = self.app.deliver(&self.context);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))),
            events: delivery.events,
            modifiers: delivery.modifiers,
            ..RawInput::default()
        };
        let output = self.context.run(input, |context| self.app.show(context));
        self.repaint_delay = output.viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        self.texts.clear();
        for clipped in output.shapes {
            if let Shape::Text(text) = clipped.shape {
                let middle = text.visual_bounding_rect().center();
                self.texts.push((text.galley.text().to_owned(), middle));
            }
        }
    }

    pub fn settle(&mut self) {
        while self.app.has_input_waiting() {
            self.frame();
        }
        for _ in 0..FRAMES_TO_SETTLE {
            self.frame();
        }
    }

    pub fn pass(&mut self, milliseconds: u64) {
        self.engine.pass(Duration::from_millis(milliseconds));
        self.settle();
    }

    /// Names with spaces between, as in `E Ctrl+End`. They all come before the next frame.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let (name, modifiers) = match name.strip_prefix("Ctrl+") {
                Some(name) => (name, Modifiers::CTRL | Modifiers::COMMAND),
                None => (name, Modifiers::NONE),
            };
            self.app.push(Input::KeyDown(Key::named(name), modifiers));
            if name.len() == 1 && modifiers.is_none() {
                let letter = name.to_lowercase().remove(0);
                self.app.push(Input::Character(letter));
            }
            self.app
                .push(Input::KeyUp(Key::named(name), Modifiers::NONE));
        }
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.app.push(Input::Character(character));
        }
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let Some(&(_, pos)) = self.texts.iter().find(|(text, _)| text == label) else {
            panic!("there is no `{label}` in {:#?}", self.texts);
        };
        self.app.push(Input::Pointer(Event::PointerMoved(pos)));
        for pressed in [true, false] {
            self.app.push(Input::Pointer(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }));
        }
        self.settle();
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "no `{words}` in {:#?}", self.texts);
    }

    pub fn read(&self, path: &str) -> String {
        String::from_utf8(self.store.read(Path::new(path), usize::MAX).unwrap()).unwrap()
    }

    pub fn save_outside(&mut self, text: &str) {
        self.store
            .replace(Path::new(RULES), text.as_bytes())
            .unwrap();
        self.settle();
    }

    /// Closes the window, and gives back what it leaves behind.
    pub fn close(self) -> MemoryStore {
        self.app.close();
        self.store
    }
}
