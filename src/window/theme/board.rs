//! The colours of the board. Rules that choose a ground are shown just as they are. The usual
//! ground turns pale in the light theme, and whatever would not show on it is darkened.

use egui::{Color32, Rgba};

use super::palette::{GLARE, luminance, rgb};
use super::{DARK, LIGHT, Palette, color, current, is_light};
use crate::game::{Color, Settings};
use crate::workspace::Theme;

/// The default of `rules.grid.color`.
const USUAL_GROUND: Color32 = rgb(0x2b3323);
const PALE_GROUND: Color32 = rgb(0xfdf6dd);
const SHAPE_CONTRAST: f32 = 3.0;
const TEXT_CONTRAST: f32 = 4.5;

/// The board's ground in the current theme, and the way that colours are adjusted to show on it.
#[derive(Clone, Copy)]
pub struct BoardColors {
    pub ground: Color32,
    is_paled: bool,
}

impl BoardColors {
    pub fn of(settings: &Settings) -> Self {
        let own = color(settings.color);
        let is_paled = current() == Theme::Light && own == USUAL_GROUND;
        let ground = if is_paled { PALE_GROUND } else { own };
        Self { ground, is_paled }
    }

    /// Adjusts a colour that the rules have given to something, so that it shows on the ground.
    pub fn shown(self, wanted: Color) -> Color32 {
        self.with_contrast(wanted, SHAPE_CONTRAST)
    }

    pub fn written(self, wanted: Color) -> Color32 {
        self.with_contrast(wanted, TEXT_CONTRAST)
    }

    fn with_contrast(self, wanted: Color, least: f32) -> Color32 {
        let Color([red, green, blue, alpha]) = wanted;
        if !self.is_paled {
            return color(wanted);
        }
        darkened(Color32::from_rgb(red, green, blue), least).gamma_multiply_u8(alpha)
    }

    /// The palette for what Moonsnake itself draws on the board.
    pub fn palette(self) -> &'static Palette {
        if is_light(self.ground) { &LIGHT } else { &DARK }
    }
}

fn darkened(color: Color32, least_contrast: f32) -> Color32 {
    if color == USUAL_GROUND {
        // A thing in the ground's colour is meant to look like the ground.
        return PALE_GROUND;
    }
    let brightest = (luminance(PALE_GROUND) + GLARE) / least_contrast - GLARE;
    let share = (brightest / luminance(color)).min(1.0);
    let linear = Rgba::from(color) * share;
    Rgba::from_rgb(linear.r(), linear.g(), linear.b()).into()
}

#[cfg(test)]
mod tests {
    use super::super::palette::contrast;
    use super::*;

    #[test]
    fn every_color_shows_on_the_pale_ground_and_a_dark_one_is_left_alone() {
        for hex in (0..=0xffffff).step_by(0x0b0d11 / 97) {
            let ratio = contrast(darkened(rgb(hex), TEXT_CONTRAST), PALE_GROUND);
            assert!(ratio > 0.98 * TEXT_CONTRAST, "{hex:06x} has {ratio}");
        }
        assert_eq!(darkened(rgb(0x8b0000), TEXT_CONTRAST), rgb(0x8b0000));
    }
}
