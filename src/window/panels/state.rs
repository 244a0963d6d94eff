//! What a panel is given to draw.

use std::ops::Deref;

use egui::{Align, Context, Layout, Ui};

use super::screen::Screen;
use crate::clock::Moment;
use crate::engine::protocol::Frame;
use crate::problem::Problem;
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::keymap::Keymap;
use crate::window::keys::Action;
use crate::window::model::Model;
use crate::window::visit::VisitTarget;
use crate::window::widgets;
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
        let names_keys = self.screen(ui.ctx()).names_keys();
        let would_be_typed =
            self.focus.is_typing() && !matches!(action, Action::Escape | Action::Save);
        let key = if names_keys && !would_be_typed {
            self.key_for(action)
        } else {
            String::new()
        };
        let button = widgets::key_button(ui, &key, label, self.is_on(action));
        button.clicked().then_some(Intent::Act(action))
    }

    /// A menu's title, with the button that closes it.
    pub fn menu_heading(&self, ui: &mut Ui, title: &str) -> Option<Intent> {
        let mut close = None;
        ui.horizontal(|ui| {
            ui.heading(title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                close = self.key_button(ui, Action::Escape, "Close");
            });
        });
        close
    }
}
