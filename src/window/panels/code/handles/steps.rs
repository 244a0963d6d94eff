//! A number that the arrow keys step, as a drag would.

use egui::{Id, Rect, Role, Sense, Ui};

use super::keyboard::Presses;
use super::ruler::Ruler;
use super::{Pick, Site};
use crate::assist::Dial;
use crate::language::tr;
use crate::window::panels::code::access;
use crate::window::widgets::{describe, identify};

pub fn id() -> Id {
    Id::unique("stepped number")
}

/// A number in the code that has the keyboard, until Enter or Esc.
pub struct NumberSteps {
    dial: Dial,
    notches: i32,
}

impl NumberSteps {
    pub fn begin(dial: Dial) -> Self {
        Self { dial, notches: 0 }
    }

    pub(super) fn show(&mut self, ui: &Ui, site: &Site, rect: Rect) -> Pick {
        let response = ui.interact(rect, id(), Sense::focusable_noninteractive());
        site.offer_keyboard(&response);
        let presses = Presses::take(&response);
        self.notches = self.dial.within_range(self.notches + presses.raise());
        let value = site.literal.fitted(site.text, self.value(site));

        identify(&response, Role::SpinButton, &tr!("value-number"));
        describe(&response, &tr!("value-keys"));
        access::set_number(&response, value.trim());
        access::speak(ui, "value", &value);
        let ruler = Ruler {
            dial: &self.dial,
            notches: self.notches,
            original: site.original(),
            value: &value,
            key_tip: Some(tr!("value-enter-saves")),
        };
        ruler.show(ui, rect.left_top());
        if presses.has_enter {
            Pick::Choose(value)
        } else {
            Pick::Try(value)
        }
    }

    fn value(&self, site: &Site) -> String {
        match self.notches {
            0 => site.original().to_owned(),
            notches => self.dial.turned(notches),
        }
    }
}
