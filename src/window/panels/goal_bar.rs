//! Above a goal's game: which task it is for, and the way back to the pupil's own game.

use egui::{Label, RichText, Ui};

use super::{Panel, State};
use crate::window::intent::{Intent, WhyIntent};
use crate::window::theme;
use crate::window::widgets::switch;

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
            .on_one_line(200);
        ui.horizontal(|ui| {
            if ui.add(switch("Back to my game", true)).clicked() {
                intents.push(WhyIntent::LeaveGoal.into());
            }
            let words = RichText::new(format!("This is the game that checks “{title}”"));
            ui.add(Label::new(words.color(theme::colors().gold)).truncate());
        });
        intents
    }
}
