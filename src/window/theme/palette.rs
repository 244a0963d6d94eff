//! The colours of each theme.

use egui::{Color32, Rgba};

/// The named colours of one theme.
pub struct Palette {
    /// The five grounds, from the back to the front.
    pub backdrop: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub hovered: Color32,
    pub chosen: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub green: Color32,
    pub gold: Color32,
    pub red: Color32,
    /// The old rules and the new, wherever the two are compared.
    pub old: Color32,
    pub new: Color32,
    pub keyword: Color32,
    pub comment: Color32,
    /// Also the outline of a checkbox or a field.
    pub line_number: Color32,
    pub wall: Color32,
}

pub static DARK: Palette = Palette {
    backdrop: rgb(0x0d131f),
    panel: rgb(0x161f2f),
    raised: rgb(0x253248),
    hovered: rgb(0x364662),
    chosen: rgb(0x1f4a7c),
    text: rgb(0xeaf0f8),
    faint: rgb(0xb4c1d3),
    green: rgb(0x6ee7b7),
    gold: rgb(0xfcd34d),
    red: rgb(0xffa8b2),
    old: rgb(0xfb923c),
    new: rgb(0x7dd3fc),
    keyword: rgb(0xd8b4fe),
    comment: rgb(0xbccbe0),
    line_number: rgb(0x8e9eb5),
    wall: rgb(0xa9834f),
};

/// A weak projector cannot show black, so this one is dark on white.
pub static LIGHT: Palette = Palette {
    backdrop: rgb(0xe9edf3),
    panel: rgb(0xffffff),
    raised: rgb(0xcfd8e5),
    hovered: rgb(0xbfcadb),
    chosen: rgb(0xadd1fa),
    text: rgb(0x0b1220),
    faint: rgb(0x3a475b),
    green: rgb(0x045c37),
    gold: rgb(0x764500),
    red: rgb(0xa30d28),
    old: rgb(0x983800),
    new: rgb(0x075297),
    keyword: rgb(0x6b21a8),
    comment: rgb(0x44536b),
    line_number: rgb(0x5a6980),
    wall: rgb(0x7a5527),
};

pub(super) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// A colour's luminance as WCAG 2 has it: from 0 for black to 1 for white.
pub(super) fn luminance(color: Color32) -> f32 {
    let linear = Rgba::from(color);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// Two luminances are compared with this much stray light added to each.
pub(super) const GLARE: f32 = 0.05;

#[cfg(test)]
pub(super) fn contrast(one: Color32, other: Color32) -> f32 {
    let ratio = (luminance(one) + GLARE) / (luminance(other) + GLARE);
    ratio.max(ratio.recip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn expect_contrast(inks: &[Color32], grounds: &[Color32], least: f32) {
        for &ink in inks {
            for &ground in grounds {
                let ratio = contrast(ink, ground);
                assert!(ratio >= least, "{ink:?} on {ground:?} has {ratio}");
            }
        }
    }

    /// What WCAG 2.1 asks at level AA, of text and of the parts that show a control.
    const FOR_TEXT: f32 = 4.5;
    const FOR_CONTROLS: f32 = 3.0;

    fn grounds(theme: &Palette) -> [Color32; 5] {
        [
            theme.backdrop,
            theme.panel,
            theme.raised,
            theme.hovered,
            theme.chosen,
        ]
    }

    fn code_inks(theme: &Palette) -> [Color32; 7] {
        [
            theme.text,
            theme.comment,
            theme.keyword,
            theme.gold,
            theme.green,
            theme.red,
            theme.new,
        ]
    }

    #[test]
    fn all_text_can_be_read_on_its_grounds_in_both_themes() {
        for theme in [&DARK, &LIGHT] {
            let plain = [theme.text, theme.faint, theme.comment];
            expect_contrast(&plain, &[theme.backdrop, theme.panel], 6.5);
            expect_contrast(&code_inks(theme), &grounds(theme), FOR_TEXT);
            expect_contrast(&[theme.faint], &grounds(theme), FOR_TEXT);
            let cards = [theme.backdrop, theme.panel, theme.raised];
            expect_contrast(&[theme.old], &cards, FOR_TEXT);
            // The words on the main button, and the tick of a task.
            expect_contrast(&[theme.backdrop, theme.panel], &[theme.green], FOR_TEXT);
        }
    }

    #[test]
    fn code_can_be_read_on_each_stripe_at_its_strongest() {
        for theme in [&DARK, &LIGHT] {
            let stripe = |color: Color32, alpha| theme.panel.blend(color.gamma_multiply(alpha));
            let problem = stripe(theme.red, 0.256);
            let pointed_to = stripe(theme.new, 0.272);
            let changed = stripe(theme.green, 0.16);
            let ran = stripe(theme.gold, 0.096);
            let found = stripe(theme.gold, 0.25);
            let stripes = [problem, pointed_to, changed, ran, found];
            expect_contrast(&code_inks(theme), &stripes, FOR_TEXT);
            // On the other stripes, a line's number has one of the code's colours.
            expect_contrast(&[theme.line_number], &[theme.panel, ran], FOR_TEXT);
        }
    }

    #[test]
    fn the_focus_ring_and_outlines_stand_out() {
        for theme in [&DARK, &LIGHT] {
            expect_contrast(
                &[theme.gold, theme.line_number],
                &grounds(theme),
                FOR_CONTROLS,
            );
            expect_contrast(&[theme.wall], &[theme.backdrop], FOR_CONTROLS);
        }
    }
}
