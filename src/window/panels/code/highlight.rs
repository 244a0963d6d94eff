//! Colours for Lua.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat};

use crate::source::tokens::{TokenKind, tokens};
use crate::window::theme;

/// The whole text in pieces: each token, and each space between two.
pub fn pieces(text: &str) -> Vec<(Range<usize>, Color32)> {
    let mut pieces = Vec::new();
    let mut end = 0;
    for token in tokens(text) {
        pieces.push((end..token.start, theme::colors().text));
        pieces.push((token.start..token.end(), color_of(token.kind, token.text)));
        end = token.end();
    }
    pieces.push((end..text.len(), theme::colors().text));
    pieces.retain(|(place, _)| !place.is_empty());
    pieces
}

/// Lays out code that is only to be read, in colour.
pub fn colored(text: &str, size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (place, color) in pieces(text) {
        job.append(
            &text[place],
            0.0,
            TextFormat::simple(FontId::monospace(size), color),
        );
    }
    job
}

fn color_of(kind: TokenKind, text: &str) -> Color32 {
    match kind {
        TokenKind::Keyword => theme::colors().keyword,
        TokenKind::Number => theme::colors().gold,
        TokenKind::Text => theme::colors().green,
        TokenKind::Comment => theme::colors().comment,
        TokenKind::OpenText | TokenKind::Stray => theme::colors().red,
        TokenKind::Name if matches!(text, "rules" | "game" | "grid" | "snake") => {
            theme::colors().new
        }
        TokenKind::Name | TokenKind::Symbol => theme::colors().text,
    }
}
