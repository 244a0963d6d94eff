//! Colours for Lua.

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat};

use crate::source::tokens::{Kind, tokens};
use crate::window::theme;

const KEYWORD: Color32 = Color32::from_rgb(0xd8, 0xb4, 0xfe);
const COMMENT: Color32 = Color32::from_rgb(0x8a, 0x9b, 0xb3);

pub fn highlight(text: &str, size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut append = |text: &str, color| {
        job.append(
            text,
            0.0,
            TextFormat::simple(FontId::monospace(size), color),
        )
    };
    let mut end = 0;
    for token in tokens(text) {
        let color = match token.kind {
            Kind::Keyword => KEYWORD,
            Kind::Number => theme::GOLD,
            Kind::Text => theme::GREEN,
            Kind::Comment => COMMENT,
            Kind::OpenText | Kind::Stray => theme::RED,
            Kind::Name if matches!(token.text, "rules" | "game" | "grid" | "snake") => theme::NEW,
            Kind::Name | Kind::Symbol => theme::TEXT,
        };
        append(&text[end..token.end()], color);
        end = token.end();
    }
    append(&text[end..], theme::TEXT);
    job
}
