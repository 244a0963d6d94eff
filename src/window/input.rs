//! Hands each key, in the order that it was pressed, to the game or to the panels, never to both.

use std::collections::{HashSet, VecDeque};

use egui::{Event, Id, Modifiers};

use super::focus::Focus;
use super::keymap::Keymap;
use super::keys::{Action, Key};
use super::prompt_keys::PromptKey;
use super::tool::Tool;
use crate::engine::protocol::KeyMotion;
use crate::game::PlayerButton;

/// egui's text field has no paging of its own.
const PAGE_LINES: usize = 18;
const STEPS_WITH_SHIFT: usize = 10;

/// One key, character or pointer event that a shell gives to the window.
#[derive(Debug)]
pub enum InputEvent {
    /// A key has gone down. The modifiers are as they are once it is down.
    KeyDown(Key, Modifiers),
    KeyUp(Key, Modifiers),
    /// A typed character, which follows the key that typed it.
    Character(char),
    /// A key that should have put an accent on the next one, in a shell that cannot do that.
    DeadKey,
    /// An event that is always egui's: a copy, a cut, a paste, or a request from a screen reader.
    ForPanels(Event),
    /// A move, a button or the wheel.
    Pointer(Event),
    LostFocus,
}

/// What the shell must give egui for the next frame.
#[derive(Default)]
pub struct EguiInput {
    pub events: Vec<Event>,
    /// Whether a key has gone to the engine, whose answer is worth a short wait.
    pub awaits_engine: bool,
}

/// Input that the app acts on itself, and does not give to egui.
pub enum AppInput {
    Action(Action),
    /// A button for the game itself.
    Button(PlayerButton, KeyMotion),
    Prompt(PromptKey),
    NewKey(Action, Key),
    Tool(Tool),
    /// A paste with no text field to paste into.
    Paste,
    DeadKey,
    LostFocus,
}

/// The state of the window that decides where a key goes.
#[derive(Clone, Copy)]
pub struct RoutingContext<'a> {
    pub focus: Focus,
    /// The widget that egui has given the keyboard.
    pub widget: Option<Id>,
    /// Whether the classroom view is on, and so the code's tools are there.
    pub is_teaching: bool,
    pub has_prompt: bool,
    pub keymap: &'a Keymap,
}

/// Whether more input may follow in the same frame. It may not after anything that can move the
/// focus, because what follows has to be routed anew.
#[derive(PartialEq)]
enum Next {
    SameFrame,
    NextFrame,
}

/// egui lays the whole text out again for each edit, and keeps them all until the frame is over.
const MAX_EDITS_IN_A_FRAME: usize = 3;

/// Queues the shell's input, and hands each event either to the app or to egui.
#[derive(Default)]
pub struct InputRouter {
    waiting: VecDeque<InputEvent>,
    /// The keys that are down. We track them, since X11 takes a key that was let go in another
    /// window to be still held.
    held: HashSet<Key>,
    /// What each key meant as it went down. A save may change that before it comes up.
    buttons_down: Vec<(Key, PlayerButton)>,
    modifiers: Modifiers,
    widget: Option<Id>,
    for_egui: Vec<Event>,
    for_app: Vec<AppInput>,
}

impl InputRouter {
    pub fn push(&mut self, input: InputEvent) {
        self.waiting.push_back(input);
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// One frame's share of the input that is waiting.
    pub fn route(&mut self, routing: RoutingContext) -> (EguiInput, Vec<AppInput>) {
        // A text field needs one frame with the focus before it keeps the arrows to itself.
        let mut next = if self.widget == routing.widget {
            Next::SameFrame
        } else {
            Next::NextFrame
        };
        self.widget = routing.widget;
        let modifiers_before = self.modifiers;
        while next == Next::SameFrame
            && let Some(input) = self.next_input()
        {
            next = self.route_one(input, routing);
        }
        let is_action = |routed: &AppInput| match routed {
            AppInput::Action(_) | AppInput::Prompt(_) => true,
            AppInput::Button(_, motion) => *motion == KeyMotion::Down,
            _ => false,
        };
        if self.modifiers != modifiers_before {
            self.for_egui.push(Event::ModifiersChanged(self.modifiers));
        }
        let egui_input = EguiInput {
            events: std::mem::take(&mut self.for_egui),
            awaits_engine: self.for_app.iter().any(is_action),
        };
        (egui_input, std::mem::take(&mut self.for_app))
    }

    fn next_input(&mut self) -> Option<InputEvent> {
        let is_typing = |event: &Event| {
            matches!(
                event,
                Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Key { pressed: true, .. }
            )
        };
        let next = self.waiting.front()?;
        let would_overtake = acts_at_once(next) && self.for_egui.iter().any(is_typing);
        // Suggestions open where the cursor is after an edit's frame, so it must still be there.
        let would_leave_edit = moves_cursor(next) && self.edits() > 0;
        if would_overtake || would_leave_edit || self.edits() >= MAX_EDITS_IN_A_FRAME {
            return None;
        }
        self.waiting.pop_front()
    }

    fn edits(&self) -> usize {
        self.for_egui
            .iter()
            .filter(|event| is_an_edit(event))
            .count()
    }

    /// Characters that follow each other are one edit.
    fn add_character(&mut self, character: char) {
        let only_types = |event: &&mut Event| match event {
            Event::Key {
                key,
                pressed,
                modifiers,
                ..
            } => {
                !*pressed
                    || (key.symbol_or_name().len() == 1 || *key == egui::Key::Space)
                        && is_plain(*modifiers)
            }
            _ => false,
        };
        match self.for_egui.iter_mut().rfind(|event| !only_types(event)) {
            Some(Event::Text(text)) => text.push(character),
            _ => self.for_egui.push(Event::Text(character.into())),
        }
    }

    fn route_one(&mut self, input: InputEvent, routing: RoutingContext) -> Next {
        match input {
            InputEvent::KeyDown(key, modifiers) => {
                self.modifiers = modifiers;
                return self.press(key, routing);
            }
            InputEvent::KeyUp(key, modifiers) => {
                self.modifiers = modifiers;
                self.held.remove(&key);
                self.release_buttons(&key);
                if let Some(key) = key.in_egui() {
                    self.send_key(key, false);
                }
            }
            InputEvent::Character(character) => {
                if routing.focus.is_typing() && !character.is_control() {
                    self.add_character(character);
                }
            }
            InputEvent::DeadKey => {
                if routing.focus == Focus::Code {
                    self.for_app.push(AppInput::DeadKey);
                }
            }
            InputEvent::ForPanels(event) => self.for_egui.push(event),
            InputEvent::Pointer(mut event) => {
                if let Event::PointerButton { modifiers, .. }
                | Event::MouseWheel { modifiers, .. } = &mut event
                {
                    *modifiers = self.modifiers;
                }
                let is_button = matches!(event, Event::PointerButton { .. });
                self.for_egui.push(event);
                if is_button {
                    return Next::NextFrame;
                }
            }
            InputEvent::LostFocus => {
                self.held.clear();
                self.buttons_down.clear();
                self.modifiers = Modifiers::NONE;
                self.for_app.push(AppInput::LostFocus);
            }
        }
        Next::SameFrame
    }

    fn press(&mut self, key: Key, routing: RoutingContext) -> Next {
        // A Mac never says that a key came up while Cmd is down.
        let will_come_up = key.name() != Key::UNKNOWN && !self.modifiers.mac_cmd;
        let is_repeat = will_come_up && !self.held.insert(key.clone());
        if let Focus::Rebinding(action) = routing.focus
            && !is_repeat
        {
            self.for_app.push(AppInput::NewKey(action, key));
            return Next::NextFrame;
        }
        let modifiers = match routing.focus {
            Focus::Game => routing.keymap.without_taken(self.modifiers),
            _ => self.modifiers,
        };
        if routing.focus == Focus::Game && is_plain(modifiers) {
            if routing.has_prompt
                && let Some(key) = PromptKey::of(&key, routing.keymap)
            {
                // A key that was held down in play must not choose.
                self.for_app
                    .extend((!is_repeat).then_some(AppInput::Prompt(key)));
                return Next::NextFrame;
            }
            let buttons = self.buttons_of(&key, routing.keymap);
            if !buttons.is_empty() {
                self.press_buttons(&key, buttons, is_repeat);
                return Next::SameFrame;
            }
        }
        let is_teaching = routing.is_teaching;
        if let Some(tool) = Tool::of_key(&key, modifiers, routing.focus)
            && (is_teaching || tool == Tool::GoToProblem)
        {
            self.use_tool(tool, is_teaching);
            return Next::NextFrame;
        }
        if let Some(action) = action_of(&key, modifiers, routing) {
            return self.act(action, modifiers, is_repeat);
        }
        let is_shortcut = modifiers.ctrl || modifiers.command;
        if key.name() == "V" && is_shortcut && !routing.focus.is_typing() {
            self.for_app.push(AppInput::Paste);
            return Next::NextFrame;
        }
        if routing.focus == Focus::Game {
            if key.name() != "Tab" || !is_plain(self.modifiers) {
                return Next::SameFrame;
            }
            // The keys are about to stop steering, so a person's game must pause.
            self.for_app.push(AppInput::LostFocus);
        }
        if !routing.focus.is_typing() {
            self.drop_character();
        }
        if key.is_stray_shortcut(self.modifiers) {
            return Next::SameFrame;
        }
        // A key that is held must not get ahead of a slow frame, and go on deleting after it is let go.
        if is_repeat && self.edits() + 1 >= MAX_EDITS_IN_A_FRAME {
            return Next::SameFrame;
        }
        self.press_in_panels(&key);
        // Tab and Enter are finished off round the text field, so no typing may follow them.
        let ends_typing = matches!(key.in_egui(), Some(egui::Key::Tab | egui::Key::Enter));
        // What is selected needs its undo step before it is typed over.
        let may_select = is_shortcut || (modifiers.shift && key.name().len() > 1);
        if routing.focus == Focus::Code && !ends_typing && !may_select {
            Next::SameFrame
        } else {
            Next::NextFrame
        }
    }

    fn buttons_of(&self, key: &Key, keymap: &Keymap) -> Vec<PlayerButton> {
        let typed = match self.waiting.front() {
            Some(InputEvent::Character(typed)) => Some(*typed),
            _ => None,
        };
        let mut buttons = keymap.rules_buttons(key, typed);
        if buttons.is_empty()
            && let Some(Action::Steer(set, direction)) = keymap.action(key)
        {
            buttons.push(keymap.steering(set, direction));
        }
        buttons
    }

    fn press_buttons(&mut self, key: &Key, buttons: Vec<PlayerButton>, is_repeat: bool) {
        let motion = if is_repeat {
            KeyMotion::Repeat
        } else {
            KeyMotion::Down
        };
        for button in buttons {
            let entry = (key.clone(), button.clone());
            if !self.buttons_down.contains(&entry) {
                self.buttons_down.push(entry);
            }
            self.for_app.push(AppInput::Button(button, motion));
        }
    }

    /// Up and W may be one button, which is down until both are let go.
    fn release_buttons(&mut self, key: &Key) {
        let released = self.buttons_down.extract_if(.., |(down, _)| down == key);
        for (_, button) in released.collect::<Vec<_>>() {
            if self.buttons_down.iter().all(|(_, other)| *other != button) {
                self.for_app.push(AppInput::Button(button, KeyMotion::Up));
            }
        }
    }

    fn use_tool(&mut self, tool: Tool, is_teaching: bool) {
        if tool == Tool::GoToProblem {
            if !is_teaching {
                self.for_app.push(AppInput::Action(Action::Classroom));
            }
            self.for_app.push(AppInput::Action(Action::Edit));
        }
        self.for_app.push(AppInput::Tool(tool));
    }

    /// Drops the character of the key just pressed. It would be typed, if that key gives a text
    /// field the focus.
    fn drop_character(&mut self) {
        self.waiting
            .pop_front_if(|input| matches!(input, InputEvent::Character(_)));
    }

    fn act(&mut self, action: Action, modifiers: Modifiers, is_repeat: bool) -> Next {
        self.drop_character();
        let times = if action.repeats() && modifiers.shift {
            STEPS_WITH_SHIFT
        } else if is_repeat && !action.repeats() {
            0
        } else {
            1
        };
        for _ in 0..times {
            self.for_app.push(AppInput::Action(action));
        }
        Next::NextFrame
    }

    fn press_in_panels(&mut self, key: &Key) {
        let (key, times) = match key.in_egui() {
            Some(egui::Key::PageUp) => (egui::Key::ArrowUp, PAGE_LINES),
            Some(egui::Key::PageDown) => (egui::Key::ArrowDown, PAGE_LINES),
            Some(key) => (key, 1),
            None => return,
        };
        for _ in 0..times {
            self.send_key(key, true);
        }
    }

    fn send_key(&mut self, key: egui::Key, pressed: bool) {
        self.for_egui.push(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: self.modifiers,
        });
    }
}

fn action_of(key: &Key, modifiers: Modifiers, routing: RoutingContext) -> Option<Action> {
    if let Some(action) = key.fixed_action(modifiers) {
        return Some(action);
    }
    let is_shortcut = modifiers.ctrl || modifiers.command;
    if key.name() == "Z" && is_shortcut && routing.focus == Focus::Game {
        return Some(Action::Undo);
    }
    let action = routing.keymap.action(key)?;
    let is_allowed = match routing.focus {
        Focus::Game => true,
        Focus::Menu(_) => matches!(action, Action::Menu(_)),
        Focus::Code
        | Focus::Searching
        | Focus::Naming
        | Focus::NamingCard
        | Focus::Buttons
        | Focus::Rebinding(_) => false,
    };
    (is_allowed && is_plain(modifiers)).then_some(action)
}

fn is_plain(modifiers: Modifiers) -> bool {
    !(modifiers.ctrl || modifiers.command || modifiers.alt)
}

/// Whether an input is carried out before the text field runs, and so must wait for any typing
/// ahead of it.
fn acts_at_once(input: &InputEvent) -> bool {
    match input {
        InputEvent::KeyDown(key, modifiers) => {
            matches!(key.in_egui(), Some(egui::Key::Tab | egui::Key::Enter))
                || key.fixed_action(*modifiers).is_some()
                || Tool::of_key(key, *modifiers, Focus::Code).is_some()
        }
        InputEvent::Pointer(event) => matches!(event, Event::PointerButton { .. }),
        InputEvent::ForPanels(_) => false,
        InputEvent::KeyUp(..)
        | InputEvent::Character(_)
        | InputEvent::DeadKey
        | InputEvent::LostFocus => false,
    }
}

fn moves_cursor(input: &InputEvent) -> bool {
    let InputEvent::KeyDown(key, _) = input else {
        return false;
    };
    key.navigation().is_some() || matches!(key.name(), "PageUp" | "PageDown")
}

/// Whether it may change the text in a field.
pub fn is_an_edit(event: &Event) -> bool {
    use egui::Key::{Backspace, Delete, Enter, Tab};
    match event {
        Event::Key { key, pressed, .. } => {
            *pressed && matches!(key, Backspace | Delete | Enter | Tab)
        }
        other => matches!(other, Event::Text(_) | Event::Paste(_) | Event::Cut),
    }
}
