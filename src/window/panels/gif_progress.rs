//! Shows how far a GIF has got, and lets the user call it off.

use egui::{ProgressBar, Ui};

use super::{Panel, State};
use crate::limits;
use crate::window::gif::GifStage;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::widgets::caption;

/// The menu that is open while a GIF is being made.
pub struct GifProgress;

impl Panel for GifProgress {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(gif) = &state.gif else {
            return Vec::new();
        };
        let (work, progress) = match &gif.stage {
            GifStage::Replaying(step) => {
                ("Playing the game again", *step as f32 / gif.steps as f32)
            }
            GifStage::Drawing(writer) => ("Drawing", writer.progress()),
        };
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.heading("Making a GIF");
        ui.label(format!("{work}… {:.0}%", 100.0 * progress));
        ui.visuals_mut().extreme_bg_color = theme::colors().raised;
        let bar = ProgressBar::new(progress)
            .desired_height(10.0)
            .fill(theme::colors().green);
        ui.add(bar).accessible_name("Progress");
        ui.label(caption(format!(
            "A GIF shows the last {} steps of a game.",
            limits::GIF_STEPS
        )));
        Vec::from_iter(state.key_button(ui, Action::Escape, "Cancel"))
    }
}
