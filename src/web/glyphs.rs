//! Has the browser draw the letters that the built-in fonts lack.

use std::ops::Range;

use egui::epaint::text::FontPriority;
use egui::{
    ColorImage, Context, FontFamily, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest,
    RasterizedGlyph, Vec2, vec2,
};

use crate::language::Language;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Writes the text in white, and returns how far it has moved the pen. See `glyphs.js`.
    fn draw_text(
        text: *const u8,
        text_bytes: usize,
        language: *const u8,
        language_bytes: usize,
        size: f32,
        is_monospace: bool,
        pen_x: f32,
        pen_y: f32,
        pixels: *mut u8,
        width: usize,
        height: usize,
    ) -> f32;
}

/// In sizes of the type: room for the widest cluster, and for marks above and below it.
const CANVAS: Vec2 = vec2(3.5, 2.5);
const PEN: Vec2 = vec2(1.0, 1.5);
/// From Hebrew to the last script before Latin's additional letters.
const SCRIPTS_WITH_MARKS: Range<char> = '\u{590}'..'\u{1d00}';

/// Has the browser draw all that our fonts lack.
pub fn install(context: &Context) {
    // After the fonts have failed, egui would draw some marks of Hindi and Thai twice.
    let with_marks = GlyphRasterizer::new("browser's syllables", |request| {
        let mut characters = request.cluster.chars();
        let has_marks =
            SCRIPTS_WITH_MARKS.contains(&characters.next()?) && characters.next().is_some();
        has_marks.then(|| draw(request))?
    });
    context.add_glyph_rasterizer(with_marks.with_priority(FontPriority::Highest));
    context.add_glyph_rasterizer(GlyphRasterizer::new("browser", draw));
}

/// Has each letter drawn again, for another language.
pub fn forget_drawn(context: &Context) {
    // egui throws its glyphs away when its sources of fonts are set. The page has no such source.
    context.set_font_providers(Vec::new());
}

fn draw(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    let size = request.font_size_px;
    let pen = (PEN * size).round();
    let [width, height] = [CANVAS.x, CANVAS.y].map(|side| (side * size).ceil() as usize);
    let mut pixels = vec![0; 4 * width * height];
    // Chinese, Japanese and Korean each have their own form of many characters.
    let language = Language::current().tag();
    // SAFETY: the call reads only the two texts, and writes four bytes for each pixel.
    let advance_px = unsafe {
        draw_text(
            request.cluster.as_ptr(),
            request.cluster.len(),
            language.as_ptr(),
            language.len(),
            size,
            *request.family == FontFamily::Monospace,
            pen.x + request.subpixel_offset_px,
            pen.y,
            pixels.as_mut_ptr(),
            width,
            height,
        )
    };
    let canvas = ColorImage::from_rgba_unmultiplied([width, height], &pixels);
    let ([left, top], image) = inked_part(&canvas)?;
    let has_color = |pixel: &egui::Color32| pixel.r() != pixel.g() || pixel.g() != pixel.b();
    Some(RasterizedGlyph {
        bitmap: GlyphBitmap {
            is_color: image.pixels().iter().any(has_color),
            offset_px: vec2(left as f32, top as f32) - pen,
            image,
        },
        advance_px,
    })
}

/// Crops the canvas to what was drawn, and gives that part's top left corner. `None` if it is
/// blank.
fn inked_part(canvas: &ColorImage) -> Option<([usize; 2], ColorImage)> {
    let [width, height] = canvas.resolution();
    let column_has_ink = |x: usize| (0..height).any(|y| canvas[(x, y)].a() > 0);
    let row_has_ink = |y: usize| (0..width).any(|x| canvas[(x, y)].a() > 0);
    let (left, right) = (
        (0..width).position(column_has_ink)?,
        (0..width).rposition(column_has_ink)?,
    );
    let (top, bottom) = (
        (0..height).position(row_has_ink)?,
        (0..height).rposition(row_has_ink)?,
    );
    let size = [right + 1 - left, bottom + 1 - top];
    Some(([left, top], canvas.region_by_pixels([left, top], size)))
}
