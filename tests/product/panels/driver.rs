//! A shell with no display: it gives the app keys and clicks, and reads what is drawn.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{
    Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, TouchPhase, Vec2, vec2,
};
use moonsnake::engine::DirectClient;
use moonsnake::engine::protocol::Opening;
use moonsnake::source::{Location, Version, builtin};
use moonsnake::window::{Abilities, App, Arrival, Input, Key, NamedFile, Request, Setup, Touch};
use moonsnake::workspace::games::{self, OwnGame};
use moonsnake::workspace::{MemoryStore, Store};

pub const RULES: &str = "/game/rules.lua";
/// A few frames let cards find their places and the focus arrive.
const FRAMES_TO_SETTLE: usize = 4;

pub fn store_with(files: &[(&str, &str)]) -> MemoryStore {
    let store = MemoryStore::default();
    for (path, text) in files {
        store.create(Path::new(path), text.as_bytes()).unwrap();
    }
    store
}

pub fn everything(store: &MemoryStore, folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in store.list(folder) {
        match store.read(&entry.path, usize::MAX) {
            Ok(bytes) => _ = files.insert(entry.path, bytes),
            Err(_) => files.extend(everything(store, &entry.path)),
        }
    }
    files
}

pub struct Window {
    pub app: App,
    pub store: MemoryStore,
    pub engine: DirectClient,
    context: Context,
    /// Each text of the last frame, with its middle.
    texts: Vec<(String, Pos2)>,
    pub shapes: Vec<ClippedShape>,
    pub repaint_delay: Duration,
    /// In points.
    pub size: Vec2,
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

    /// As after a double-click: on classic.
    pub fn started(store: MemoryStore) -> Self {
        Self::started_with(store, Abilities::default())
    }

    pub fn started_with(store: MemoryStore, abilities: Abilities) -> Self {
        let opening = Opening::Play {
            version: Version::at(&Location::BuiltIn(builtin::classic())),
            options: Default::default(),
        };
        Self::open_with(store, opening, abilities)
    }

    pub fn open(store: MemoryStore, opening: Opening) -> Self {
        Self::open_with(store, opening, Abilities::default())
    }

    pub fn open_with(store: MemoryStore, opening: Opening, abilities: Abilities) -> Self {
        let (engine, frame) = DirectClient::start(opening);
        let context = Context::default();
        let setup = Setup {
            client: Box::new(engine.clone()),
            frame,
            store: Rc::new(store.clone()),
            waker: Box::new(|| {}),
            abilities,
            is_teaching: false,
            record: None,
        };
        let mut window = Self {
            app: App::new(&context, setup),
            store,
            engine,
            context,
            texts: Vec::new(),
            shapes: Vec::new(),
            repaint_delay: Duration::ZERO,
            size: vec2(1280.0, 720.0),
        };
        window.settle();
        window
    }

    pub fn frame(&mut self) {
        let delivery = self.app.deliver(&self.context);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            events: delivery.events,
            modifiers: delivery.modifiers,
            ..RawInput::default()
        };
        let output = self.context.run(input, |context| self.app.show(context));
        self.repaint_delay = output.viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        self.texts.clear();
        self.shapes.clone_from(&output.shapes);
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

    pub fn outwait_a_double_click(&mut self) {
        (0..60).for_each(|_| self.frame());
    }

    /// As a shell does for a window of this many pixels.
    pub fn resize(&mut self, pixels: Vec2) {
        let scale = self.app.scale(pixels, 1.0);
        self.context.set_pixels_per_point(scale);
        self.size = pixels / scale;
        self.settle();
    }

    pub fn finish_jobs(&mut self) {
        self.engine.finish_jobs();
        self.settle();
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
    pub fn place_of(&self, label: &str) -> Pos2 {
        // The last is drawn on top.
        match self.texts.iter().rfind(|(text, _)| text == label) {
            Some(&(_, place)) => place,
            None => panic!("there is no `{label}` in {:#?}", self.texts),
        }
    }

    /// One finger, from landing to lifting.
    pub fn stroke(&mut self, places: &[Pos2]) {
        self.finger(TouchPhase::Start, places[0]);
        for &place in &places[1..] {
            self.finger(TouchPhase::Move, place);
        }
        self.finger(TouchPhase::End, places[places.len() - 1]);
    }

    pub fn finger(&mut self, phase: TouchPhase, place: Pos2) {
        self.app.touch(Touch {
            id: 1,
            phase,
            place,
        });
        self.settle();
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.stroke(&[self.place_of(label)]);
    }

    pub fn receive(&mut self, arrival: Arrival) {
        self.app.receive(arrival);
        self.settle();
    }

    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        let named = |&(name, bytes): &(&str, &[u8])| NamedFile {
            name: name.into(),
            bytes: bytes.into(),
        };
        self.receive(Arrival::Files(files.iter().map(named).collect()));
    }

    /// The one thing that the shell has been asked for.
    #[track_caller]
    pub fn request(&mut self) -> Request {
        let mut requests = self.app.take_output().requests;
        assert_eq!(requests.len(), 1, "{requests:?}");
        requests.remove(0)
    }

    /// The names of the user's games.
    pub fn games(&self) -> Vec<String> {
        let mut names: Vec<_> = games::list(&self.store).iter().map(OwnGame::name).collect();
        names.sort();
        names
    }

    #[track_caller]
    pub fn click_through(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let pos = self.place_of(label);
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

    /// The mouse goes down at the first place, and up at the last.
    pub fn drag_along(&mut self, places: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut events: Vec<Event> = places.iter().copied().map(Event::PointerMoved).collect();
        events.insert(1, button(places[0], true));
        events.push(button(places[places.len() - 1], false));
        for event in events {
            self.app.push(Input::Pointer(event));
            self.settle();
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(words))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(|(text, _)| text.as_str())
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
