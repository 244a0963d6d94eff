//! Shows how far a GIF has got, and lets the user call it off.

use egui::{ProgressBar, Ui};

use super::{Panel, State};
use crate::language::tr;
use crate::limits;
use crate::window::gif::GifStage;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::widgets::{caption, menu_title};

/// The menu that is open while a GIF is being made.
pub struct GifProgress;

impl Panel for GifProgress {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(gif) = &state.gif else {
            return Vec::new();
        };
        let progress = match &gif.stage {
            GifStage::Replaying(step) => *step as f32 / gif.steps as f32,
            GifStage::Drawing(writer) => writer.progress(),
        };
        let percent = (100.0 * progress).round() as u32;
        ui.spacing_mut().item_spacing.y = 10.0;
        menu_title(ui, &tr!("gif-menu-title"));
        ui.label(match gif.stage {
            GifStage::Replaying(_) => tr!("gif-menu-replaying", percent),
            GifStage::Drawing(_) => tr!("gif-menu-drawing", percent),
        });
        ui.visuals_mut().extreme_bg_color = theme::colors().raised;
        let bar = ProgressBar::new(progress)
            .desired_height(10.0)
            .fill(theme::colors().green);
        ui.add(bar).accessible_name(tr!("gif-menu-progress"));
        ui.label(caption(tr!("gif-menu-limit", steps = limits::GIF_STEPS)));
        Vec::from_iter(state.key_button(ui, Action::Escape, &tr!("button-cancel")))
    }
}
