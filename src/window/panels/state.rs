//! What a panel is given to draw.

use std::ops::Deref;

use egui::{Context, Response, Ui};

use super::screen::Screen;
use crate::clock::Moment;
use crate::engine::protocol::Frame;
use crate::language::tr;
use crate::problem::Problem;
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::keymap::Keymap;
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::window::model::Model;
use crate::window::visit::VisitTarget;
use crate::window::widgets::{self, Ends};
use crate::workspace::{Date, Preferences};

/// A line of the code to scroll to.
#[derive(Clone, Copy)]
pub struct LineInSight {
    pub line: usize,
    pub since: Moment,
}

/// The model as panels see it: to read only, with what is worked out once for a frame.
pub struct State<'a> {
    model: &'a Model,
    pub frame: &'a Frame,
    pub now: Moment,
    pub keymap: Keymap,
    pub visited: Option<VisitTarget>,
}

impl Deref for State<'_> {
    type Target = Model;

    fn deref(&self) -> &Model {
        self.model
    }
}

impl<'a> State<'a> {
    pub fn of(model: &'a Model) -> Self {
        Self {
            model,
            frame: model.engine.frame(),
            now: model.engine.now(),
            keymap: model.keymap(),
            visited: model.visit.as_ref().map(|visit| visit.of),
        }
    }

    pub fn preferences(&self) -> &Preferences {
        self.workspace.preferences()
    }

    pub fn today(&self) -> Date {
        self.workspace.store().today()
    }

    pub fn problem_or_warning(&self) -> Option<&Problem> {
        self.frame.problem.as_ref().or(self.frame.warning.as_ref())
    }

    /// An action's key, as it is printed on the keyboard. It is empty if the rules have left none.
    pub fn key_for(&self, action: Action) -> String {
        let is_shortcut_in_play = action == Action::Save && self.focus == Focus::Game;
        if is_shortcut_in_play && self.keymap.is_taken("Ctrl") {
            return String::new();
        }
        self.keymap.cap(action)
    }

    pub fn screen(&self, context: &Context) -> Screen {
        Screen::of(context, self.capabilities.is_touch_screen)
    }

    /// Whether an action's button is lit.
    pub fn is_on(&self, action: Action) -> bool {
        match action {
            Action::Menu(menu) => self.focus.menu() == Some(menu),
            Action::Classroom => self.is_teaching,
            Action::Bot => self.frame.plays_itself,
            Action::SlowMotion => self.frame.is_slow,
            Action::Save => self.workspace.editors().has_edits(),
            _ => false,
        }
    }

    /// A button that does what its key does.
    pub fn key_button(&self, ui: &mut Ui, action: Action, label: &str) -> Option<Intent> {
        let key = self.key_on_button(ui, action);
        let button = widgets::key_button(ui, &key, label, self.is_on(action));
        self.tell_whether_on(&button, action);
        if !button.clicked() {
            return None;
        }
        // A player who has reached this button with Tab needs the arrows to steer with.
        if matches!(action, Action::Toggle | Action::Restart) && !self.is_teaching {
            button.surrender_focus();
        }
        Some(Intent::Act(action))
    }

    /// Tells a screen reader whether the action is on, if it is one that is switched on and off.
    pub fn tell_whether_on(&self, button: &Response, action: Action) {
        if matches!(
            action,
            Action::Classroom | Action::Bot | Action::SlowMotion | Action::Menu(Menu::Mods)
        ) {
            widgets::identify_toggle(button, self.is_on(action));
        }
    }

    pub fn key_button_width(&self, ui: &Ui, action: Action, label: &str) -> f32 {
        widgets::key_button_width(ui, &self.key_on_button(ui, action), label)
    }

    fn key_on_button(&self, ui: &Ui, action: Action) -> String {
        let names_keys = self.screen(ui.ctx()).names_keys();
        let would_be_typed =
            self.focus.is_typing() && !matches!(action, Action::Escape | Action::Save);
        if names_keys && !would_be_typed {
            self.key_for(action)
        } else {
            String::new()
        }
    }

    /// A menu's title, with the button that closes it.
    pub fn menu_heading(&self, ui: &mut Ui, title: &str) -> Option<Intent> {
        self.beside_close_button(ui, |ui| widgets::menu_title(ui, title))
    }

    /// The top row of a menu: `contents`, and then the button that closes it.
    pub fn beside_close_button(
        &self,
        ui: &mut Ui,
        contents: impl FnOnce(&mut Ui),
    ) -> Option<Intent> {
        let label = tr!("button-close");
        let row = Ends {
            min_left_width: 60.0,
            right_width: self.key_button_width(ui, Action::Escape, &label),
        };
        let ((), close) = row.show(ui, contents, |ui| {
            self.key_button(ui, Action::Escape, &label)
        });
        close
    }
}
