//! Colours for Lua.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, FontId, Galley, TextFormat, Ui};

use crate::source::tokens::{Kind, tokens};
use crate::window::theme;

/// Keeps the colours of one text until it changes.
#[derive(Default)]
pub struct Highlighter {
    size: f32,
    job: LayoutJob,
}

impl Highlighter {
    pub fn lay_out(&mut self, ui: &Ui, text: &str, size: f32, width: f32) -> Arc<Galley> {
        if self.job.text != text || self.size != size {
            self.job = highlight(text, size);
            self.size = size;
        }
        self.job.wrap.max_width = width;
        ui.fonts(|fonts| fonts.layout_job(self.job.clone()))
    }
}

fn highlight(text: &str, size: f32) -> LayoutJob {
    let format = |color| TextFormat::simple(FontId::monospace(size), color);
    let mut job = LayoutJob::default();
    let mut end = 0;
    for token in tokens(text) {
        let color = color_of(token.kind, token.text);
        job.append(&text[end..token.end()], 0.0, format(color));
        end = token.end();
    }
    job.append(&text[end..], 0.0, format(theme::TEXT));
    job
}

fn color_of(kind: Kind, text: &str) -> Color32 {
    match kind {
        Kind::Keyword => theme::KEYWORD,
        Kind::Number => theme::GOLD,
        Kind::Text => theme::GREEN,
        Kind::Comment => theme::COMMENT,
        Kind::OpenText | Kind::Stray => theme::RED,
        Kind::Name if matches!(text, "rules" | "game" | "grid" | "snake") => theme::NEW,
        Kind::Name | Kind::Symbol => theme::TEXT,
    }
}
