//! The app in `egui_kittest`'s harness. Keys and clicks go in as a shell would give them, and
//! widgets are found by their names.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{
    Event, Modifiers, PointerButton, Pos2, Rect, Role, TexturesDelta, TouchPhase, Ui, UiBuilder,
    Vec2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node, TestRenderer};
use image::{Rgba, RgbaImage};
use moonsnake::engine::DirectClient;
use moonsnake::engine::protocol::Opening;
use moonsnake::source::FileReader;
use moonsnake::window::{
    App, AppSetup, Incoming, InputEvent, Key, NamedFile, Rasterizer, Request, ShellCapabilities,
    Touch,
};
use moonsnake::workspace::games::{self, OwnGame};
use moonsnake::workspace::{MemoryStore, Store, last_mode};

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
    /// The app needs the harness's context, so it comes second.
    harness: Harness<'static, Option<App>>,
    pub store: MemoryStore,
    pub engine: DirectClient,
    textures: Textures,
}

#[derive(Clone, Default)]
struct Textures(Rc<RefCell<Rasterizer>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, changes: &mut TexturesDelta) {
        self.0.borrow_mut().update_textures(changes);
    }
}

/// The harness would leave a margin round it.
fn fill_screen(ui: &mut Ui, app: &mut Option<App>) {
    if let Some(app) = app {
        let whole = UiBuilder::new().max_rect(ui.content_rect());
        app.show(&mut ui.new_child(whole));
    }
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

    /// As after a double-click: on the last mode, which is classic at first.
    pub fn started(store: MemoryStore) -> Self {
        Self::started_with(store, ShellCapabilities::default())
    }

    pub fn started_with(store: MemoryStore, capabilities: ShellCapabilities) -> Self {
        let opening = Opening::Play {
            version: last_mode::read(&store),
            options: Default::default(),
        };
        Self::open_with(store, opening, capabilities)
    }

    pub fn open(store: MemoryStore, opening: Opening) -> Self {
        Self::open_with(store, opening, ShellCapabilities::default())
    }

    pub fn open_with(
        store: MemoryStore,
        opening: Opening,
        capabilities: ShellCapabilities,
    ) -> Self {
        let (engine, frame) = DirectClient::start(opening);
        let textures = Textures::default();
        let mut harness = Harness::builder()
            .renderer(textures.clone())
            .with_size(vec2(1280.0, 720.0))
            .with_step_dt(1.0 / 60.0)
            .allow_missing_glyphs()
            .build_ui_state(fill_screen, None);
        let setup = AppSetup {
            client: Box::new(engine.clone()),
            frame,
            store: Rc::new(store.clone()),
            waker: Box::new(|| {}),
            capabilities,
            install_fonts: |_| {},
            is_teaching: false,
            record: None,
        };
        *harness.state_mut() = Some(App::new(&harness.ctx, setup));
        let mut window = Self {
            harness,
            store,
            engine,
            textures,
        };
        window.settle();
        window
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn frame(&mut self) {
        let egui_input = self.app().deliver();
        self.harness.input_mut().events = egui_input.events;
        self.harness.step();
    }

    /// Every screen that a test reaches is also checked for widgets with no name.
    pub fn settle(&mut self) {
        while self.app().has_input_waiting() {
            self.frame();
        }
        for _ in 0..FRAMES_TO_SETTLE {
            self.frame();
        }
        self.harness.check_accessibility();
    }

    pub fn shapes(&self) -> &[ClippedShape] {
        &self.harness.output().shapes
    }

    /// For pictures only. No test may depend on the machine's fonts.
    pub fn with_system_fonts(mut self) -> Self {
        let fonts = egui_system_font_provider::SystemFontProvider::new();
        self.harness
            .ctx
            .add_font_provider(std::sync::Arc::new(fonts));
        self.settle();
        self
    }

    pub fn screenshot(&self) -> RgbaImage {
        let context = &self.harness.ctx;
        let scale = self.harness.output().pixels_per_point;
        let size = (self.screen().size() * scale).round();
        let ground = Rgba(context.global_style().visuals.panel_fill.to_array());
        let mut picture = RgbaImage::from_pixel(size.x as u32, size.y as u32, ground);
        let meshes = context.tessellate(self.shapes().to_vec(), scale);
        self.textures.0.borrow().paint(&mut picture, &meshes, scale);
        picture
    }

    pub fn screen(&self) -> Rect {
        self.harness.ctx.content_rect()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.root().children_recursive()
    }

    /// The name and the place of each button.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.harness.query_all_by_role(Role::Button);
        buttons
            .map(|button| {
                (
                    button.accesskit_node().label().unwrap_or_default(),
                    button.rect(),
                )
            })
            .collect()
    }

    pub fn focused(&self) -> String {
        let mut widgets = self.harness.root().children_recursive();
        let focused = widgets.find(|widget| widget.is_focused());
        focused
            .and_then(|widget| widget.accesskit_node().label())
            .unwrap_or_default()
    }

    pub fn repaint_delay(&self) -> Duration {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }

    /// In points.
    pub fn set_size(&mut self, size: Vec2) {
        self.harness.set_size(size);
    }

    pub fn outwait_a_double_click(&mut self) {
        (0..60).for_each(|_| self.frame());
    }

    /// As a shell does for a window of this many pixels.
    pub fn resize(&mut self, pixels: Vec2) {
        let scale = self.app().scale(pixels, 1.0);
        self.harness.set_pixels_per_point(scale);
        self.settle();
        self.set_size(pixels / scale);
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
            self.app()
                .push(InputEvent::KeyDown(Key::named(name), modifiers));
            if name.len() == 1 && modifiers.is_none() {
                let letter = name.to_lowercase().remove(0);
                self.app().push(InputEvent::Character(letter));
            }
            self.app()
                .push(InputEvent::KeyUp(Key::named(name), Modifiers::NONE));
        }
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.app().push(InputEvent::Character(character));
        }
        self.settle();
    }

    /// The last of that name, which is drawn on top.
    #[track_caller]
    pub fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        match self.harness.query_all_by_label(name).next_back() {
            Some(widget) => widget,
            None => panic!("there is no `{name}` in {:#?}", self.texts()),
        }
    }

    #[track_caller]
    pub fn place_of(&self, name: &str) -> Pos2 {
        self.widget(name).rect().center()
    }

    /// The key that is written on a button.
    #[track_caller]
    pub fn key_of(&self, name: &str) -> Option<String> {
        let button = self.widget(name).accesskit_node();
        button.data().keyboard_shortcut().map(String::from)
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
        self.app().touch(Touch {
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

    pub fn receive(&mut self, arrival: Incoming) {
        self.app().receive(arrival);
        self.settle();
    }

    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        let named = |&(name, bytes): &(&str, &[u8])| NamedFile {
            name: name.into(),
            bytes: bytes.into(),
        };
        self.receive(Incoming::Files(files.iter().map(named).collect()));
    }

    /// The one thing that the shell has been asked for.
    #[track_caller]
    pub fn request(&mut self) -> Request {
        let mut requests = self.app().take_output().requests;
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
        self.click_on(self.place_of(label));
    }

    /// Clicks something in a list that scrolls.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.widget(label).scroll_to_me();
        (0..8).for_each(|_| self.settle());
        self.click(label);
    }

    /// Of several with one name, the last may have scrolled out of sight.
    pub fn click_first(&mut self, label: &str) {
        let first = self.harness.query_all_by_label(label).next().expect(label);
        self.click_on(first.rect().center());
    }

    pub fn click_on(&mut self, pos: Pos2) {
        self.app()
            .push(InputEvent::Pointer(Event::PointerMoved(pos)));
        for pressed in [true, false] {
            self.app().push(InputEvent::Pointer(Event::PointerButton {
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
            self.app().push(InputEvent::Pointer(event));
            self.settle();
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// The name, value and description of each widget.
    pub fn texts(&self) -> Vec<String> {
        let widgets = self.harness.root().children_recursive();
        let texts = widgets
            .map(|widget| widget.accesskit_node())
            .flat_map(|node| {
                let data = node.data();
                let value = data.value().filter(|_| node.role() != Role::TextRun);
                [data.label(), value, data.description(), data.placeholder()]
                    .map(|text| text.map(String::from))
            });
        texts.flatten().collect()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "no `{words}` in {:#?}", self.texts());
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
    pub fn close(mut self) -> MemoryStore {
        self.harness.state_mut().take().unwrap().close();
        self.store
    }
}
