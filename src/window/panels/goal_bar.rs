//! Above a goal's game: which task it is for, and the way back to the pupil's own game.

use egui::{Label, Ui};

use super::{Panel, State};
use crate::language::tr;
use crate::window::intent::{Intent, WhyIntent};
use crate::window::theme;
use crate::window::widgets::{colored_prose, fitting_size, switch};

/// The bar that says which task's game is on the timeline.
pub struct GoalBar;

impl Panel for GoalBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let title = state
            .frame
            .goal_title
            .clone()
            .unwrap_or_default()
            .on_one_line(100);
        ui.horizontal(|ui| {
            if ui.add(switch(tr!("goal-bar-back"), true)).clicked() {
                intents.push(WhyIntent::LeaveGoal.into());
            }
            let words = tr!("goal-bar-title", title);
            // A long title takes a second line before it gets much smaller.
            let size = fitting_size(ui.painter(), &words, 17.0, 1.8 * ui.available_width());
            let words = colored_prose(words, size, theme::colors().gold);
            ui.add(Label::new(words).wrap());
        });
        intents
    }
}
