//! Hands each key, in the order that it was pressed, to the game or to the panels, never to both.

use std::collections::{HashSet, VecDeque};

use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::App;
use super::keys::{self, Action};
use crate::engine::session::Command;

/// Each system reports one notch of the wheel as a different number.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    40.0
} else {
    1.0
};

/// egui's text field has no paging of its own.
const PAGE_LINES: usize = 18;

enum Event {
    Down(KeyCode, KeyMods),
    Up(KeyCode, KeyMods),
    Character(char, KeyMods),
    Pointer(f32, f32),
    Button(MouseButton, bool, f32, f32),
    Wheel(f32, f32),
    LostFocus,
}

impl Event {
    fn acts_at_once(&self) -> bool {
        matches!(*self, Self::Down(key, mods) if key == KeyCode::Tab || keys::fixed(key, mods).is_some())
    }
}

/// Where a key went. After an action or the panels, the focus may be somewhere else.
#[derive(PartialEq)]
enum Went {
    Nowhere,
    Steering,
    Typing,
    Action,
    Panels,
}

#[derive(Default)]
struct Queue(VecDeque<Event>);

pub struct Input {
    subscriber: usize,
    queue: Queue,
    /// X11 takes a key that was let go in another window to be still held, so this is our own.
    held: HashSet<KeyCode>,
    /// All that is known of a key that has no name, as on a Russian keyboard.
    last_character: Option<char>,
    focused: Option<egui::Id>,
}

#[derive(Default)]
pub struct Activity {
    pub any: bool,
    /// A key went to the game.
    pub key: bool,
}

impl Input {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            queue: Queue::default(),
            held: HashSet::new(),
            last_character: None,
            focused: None,
        }
    }

    /// Stops after anything that may move the keyboard's focus, so that what follows is routed anew.
    pub fn deliver(&mut self, app: &mut App, egui: &mut EguiMq) -> Activity {
        repeat_all_miniquad_input(&mut self.queue, self.subscriber);
        let mut activity = Activity {
            any: !self.queue.0.is_empty(),
            key: false,
        };
        let focused = egui.egui_ctx().memory(|it| it.focused());
        // A text field needs one frame with the focus before it keeps the arrows to itself.
        if std::mem::replace(&mut self.focused, focused) != focused {
            return Activity {
                any: true,
                key: false,
            };
        }
        let is_for_panels = app.menu.is_some() || focused.is_some();
        let mut has_typed = false;
        // Tab, Escape and a save are carried out before the text field runs, so they wait for the
        // next frame if there is typing ahead of them.
        while let Some(event) = self
            .queue
            .0
            .pop_front_if(|next| !(has_typed && next.acts_at_once()))
        {
            has_typed |= is_for_panels && matches!(event, Event::Character(..) | Event::Down(..));
            match event {
                Event::Pointer(x, y) => egui.mouse_motion_event(x, y),
                Event::Wheel(x, y) => egui.mouse_wheel_event(x / NOTCH, y / NOTCH),
                Event::Button(button, is_down, x, y) => {
                    if is_down {
                        egui.mouse_button_down_event(button, x, y)
                    } else {
                        egui.mouse_button_up_event(button, x, y)
                    }
                    break;
                }
                Event::LostFocus => {
                    self.held.clear();
                    egui.key_up_event(KeyCode::Unknown, KeyMods::default());
                    app.send(Command::LostFocus);
                }
                Event::Character(character, mods) => {
                    self.last_character = Some(character);
                    if is_for_panels && !app.is_rebinding() {
                        // egui drops characters while it thinks that Ctrl is down.
                        egui.key_up_event(KeyCode::Unknown, without_alt_gr(mods));
                        egui.char_event(character);
                    }
                }
                Event::Up(key, mods) => {
                    self.held.remove(&key);
                    egui.key_up_event(key, after(key, false, mods));
                }
                Event::Down(key, mods) => {
                    let went = self.press(key, after(key, true, mods), is_for_panels, app, egui);
                    activity.key |= matches!(went, Went::Steering | Went::Action);
                    if went == Went::Action && !cfg!(target_os = "linux") {
                        // Away from X11, a key's character comes after it, and would be typed.
                        self.queue
                            .0
                            .pop_front_if(|next| matches!(next, Event::Character(..)));
                    }
                    if matches!(went, Went::Action | Went::Panels) {
                        break;
                    }
                }
            }
        }
        activity
    }

    fn press(
        &mut self,
        key: KeyCode,
        mods: KeyMods,
        is_for_panels: bool,
        app: &mut App,
        egui: &mut EguiMq,
    ) -> Went {
        let is_repeat = !self.held.insert(key) && key != KeyCode::Unknown;
        let name = keys::name(key, self.last_character.take());
        if app.is_rebinding() && !is_repeat {
            app.rebind(&name);
            return Went::Panels;
        }
        let is_plain = !(mods.ctrl || mods.logo || mods.alt);
        let is_allowed = |action: &Action| {
            !is_for_panels || (app.menu.is_some() && matches!(action, Action::Menu(_)))
        };
        let bound = app
            .preferences
            .keys
            .action(&name)
            .filter(|action| is_plain && is_allowed(action));
        if let Some(action) = keys::fixed(key, mods).or(bound) {
            let times = match action.repeats() {
                true if mods.shift => 10,
                repeats => usize::from(repeats || !is_repeat),
            };
            (0..times).for_each(|_| app.act(action));
            return if matches!(action, Action::Steer(..)) {
                Went::Steering
            } else {
                Went::Action
            };
        }
        let enters_panels = key == KeyCode::Tab && is_plain && app.is_teaching;
        if !is_for_panels && !enters_panels {
            return Went::Nowhere;
        }
        let (sent, times) = match key {
            KeyCode::PageUp => (KeyCode::Up, PAGE_LINES),
            KeyCode::PageDown => (KeyCode::Down, PAGE_LINES),
            key => (key, 1),
        };
        (0..times).for_each(|_| egui.key_down_event(sent, mods));
        // Tab and Enter are finished off round the text field, so no typing may follow them in a frame.
        if app.is_typing() && !matches!(key, KeyCode::Tab | KeyCode::Enter) {
            Went::Typing
        } else {
            Went::Panels
        }
    }
}

/// Windows reports AltGr, which many keyboards need for `{` and `[`, as Ctrl with Alt.
fn without_alt_gr(mods: KeyMods) -> KeyMods {
    if mods.ctrl && mods.alt {
        KeyMods {
            ctrl: false,
            alt: false,
            ..mods
        }
    } else {
        mods
    }
}

/// X11 reports the modifiers as they were before the key.
fn after(key: KeyCode, is_down: bool, mut mods: KeyMods) -> KeyMods {
    match key {
        KeyCode::LeftShift | KeyCode::RightShift => mods.shift = is_down,
        KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = is_down,
        _ => {}
    }
    without_alt_gr(mods)
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, _: bool) {
        self.0.push_back(Event::Down(key, mods));
    }

    fn key_up_event(&mut self, key: KeyCode, mods: KeyMods) {
        self.0.push_back(Event::Up(key, mods));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        self.0.push_back(Event::Character(character, mods));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push_back(Event::Pointer(x, y));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.0.push_back(Event::Wheel(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.push_back(Event::Button(button, true, x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad sends one of these, with no button, when the pointer enters the window.
        if button != MouseButton::Unknown {
            self.0.push_back(Event::Button(button, false, x, y));
        }
    }

    fn window_minimized_event(&mut self) {
        self.0.push_back(Event::LostFocus);
    }
}
