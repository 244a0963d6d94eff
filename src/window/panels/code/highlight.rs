//! Colours for Lua.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat};

use crate::source::tokens::{Token, TokenKind, tokens};
use crate::window::theme::{self, Palette};

/// The whole text in pieces: each token, and each space between two.
pub fn pieces(text: &str) -> impl Iterator<Item = (Range<usize>, Color32)> {
    let colors = theme::colors();
    let mut tokens = tokens(text).peekable();
    let mut start = 0;
    std::iter::from_fn(move || {
        let (end, color) = match tokens.next_if(|token| token.start == start) {
            Some(token) => (token.end(), color_of(token, colors)),
            None => (
                tokens.peek().map_or(text.len(), |next| next.start),
                colors.text,
            ),
        };
        let place = std::mem::replace(&mut start, end)..end;
        (!place.is_empty()).then_some((place, color))
    })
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

fn color_of(token: Token, colors: &Palette) -> Color32 {
    match token.kind {
        TokenKind::Keyword => colors.keyword,
        TokenKind::Number => colors.gold,
        TokenKind::Text => colors.green,
        TokenKind::Comment => colors.comment,
        TokenKind::OpenText | TokenKind::Stray => colors.red,
        TokenKind::Name if matches!(token.text, "rules" | "game" | "grid" | "snake") => colors.new,
        TokenKind::Name | TokenKind::Symbol => colors.text,
    }
}
