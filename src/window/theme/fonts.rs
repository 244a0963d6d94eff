//! The two built-in fonts, and emoji in text. Each shell adds the system's own letters to these.

use std::sync::Arc;

use egui::epaint::text::FontPriority;
use egui::{
    Context, FontData, FontDefinitions, FontFamily, GlyphBitmap, GlyphRasterizer,
    GlyphRasterizerRequest, RasterizedGlyph, has_emoji_presentation, vec2,
};

use crate::game::emoji;
use crate::window::board::Artwork;

const NUNITO: &[u8] = include_bytes!("../../../assets/fonts/Nunito-Bold.ttf");
const JETBRAINS_MONO: &[u8] = include_bytes!("../../../assets/fonts/JetBrainsMono-Medium.ttf");

/// From here on, a character is a picture even if nothing asks for it in colour.
const FIRST_PICTOGRAPH: char = '\u{1f000}';

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("Nunito", NUNITO), ("JetBrains Mono", JETBRAINS_MONO)] {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), data);
    }
    // Nunito has no arrows.
    let for_words = vec!["Nunito".into(), "JetBrains Mono".into()];
    let for_code = vec!["JetBrains Mono".into()];
    fonts.families.insert(FontFamily::Proportional, for_words);
    fonts.families.insert(FontFamily::Monospace, for_code);
    context.set_fonts(fonts);

    // Our emoji come before the fonts, because some systems draw a heart without its colour.
    let draw_exact = |request: &GlyphRasterizerRequest| {
        emoji::is_exact(request.cluster).then(|| draw_emoji(request))?
    };
    let exact = GlyphRasterizer::new("emoji", draw_exact);
    context.add_glyph_rasterizer(exact.with_priority(FontPriority::Highest));
    // A family or a skin tone is left to the system, and made plainer only if that has none.
    let plainer = GlyphRasterizer::new("plainer emoji", draw_emoji);
    context.add_glyph_rasterizer(plainer.with_priority(FontPriority::Lowest));
}

/// An emoji in text has the same picture as on the board.
fn draw_emoji(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let cluster = request.cluster;
    let is_picture = has_emoji_presentation(cluster) || cluster.chars().next()? >= FIRST_PICTOGRAPH;
    if !is_picture {
        return None;
    }
    let side = request.font_size_px.round().max(1.0);
    let image = Artwork::Emoji(emoji::find(cluster)?).draw(side as u32)?;
    let gap = (0.1 * side).round();
    let height_above_baseline = (0.85 * side).round();
    Some(RasterizedGlyph {
        bitmap: GlyphBitmap {
            image,
            offset_px: vec2(gap, -height_above_baseline),
            is_color: true,
        },
        advance_px: side + 2.0 * gap,
    })
}
