//! The colours of each theme.

use egui::{Color32, Rgba};

/// The named colours of one theme.
pub struct Palette {
    /// The four grounds, from the back to the front.
    pub backdrop: Color32,
    pub panel: Color32,
    pub raised: Color32,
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
    pub line_number: Color32,
    pub wall: Color32,
}

pub static DARK: Palette = Palette {
    backdrop: rgb(0x0d131f),
    panel: rgb(0x161f2f),
    raised: rgb(0x253248),
    chosen: rgb(0x1f4a7c),
    text: rgb(0xeaf0f8),
    faint: rgb(0xb4c1d3),
    green: rgb(0x6ee7b7),
    gold: rgb(0xfcd34d),
    red: rgb(0xfb8595),
    old: rgb(0xfb923c),
    new: rgb(0x7dd3fc),
    keyword: rgb(0xd8b4fe),
    comment: rgb(0xbccbe0),
    line_number: rgb(0x8696ad),
    wall: rgb(0xa9834f),
};

/// A weak projector cannot show black, so this one is dark on white.
pub static LIGHT: Palette = Palette {
    backdrop: rgb(0xe9edf3),
    panel: rgb(0xffffff),
    raised: rgb(0xcfd8e5),
    chosen: rgb(0xadd1fa),
    text: rgb(0x0b1220),
    faint: rgb(0x3a475b),
    green: rgb(0x045c37),
    gold: rgb(0x764500),
    red: rgb(0xad0f2b),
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

    #[test]
    fn all_text_can_be_read_on_its_grounds_in_both_themes() {
        for theme in [&DARK, &LIGHT] {
            let plain = [theme.text, theme.faint, theme.comment];
            let colored = [
                theme.green,
                theme.gold,
                theme.red,
                theme.old,
                theme.new,
                theme.keyword,
            ];
            let on_chosen = [
                theme.text,
                theme.faint,
                theme.comment,
                theme.gold,
                theme.green,
                theme.new,
                theme.keyword,
            ];
            expect_contrast(&plain, &[theme.backdrop, theme.panel], 6.5);
            expect_contrast(&plain, &[theme.raised], 4.5);
            expect_contrast(&colored, &[theme.backdrop, theme.panel, theme.raised], 4.5);
            expect_contrast(&on_chosen, &[theme.chosen], 4.5);
            expect_contrast(&[theme.line_number], &[theme.panel], 4.5);
            expect_contrast(&[theme.wall], &[theme.backdrop], 3.0);
        }
    }
}
