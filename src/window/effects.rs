//! Sparks, rising points and a shake: small things that mark a moment and then go.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Painter, Vec2, vec2};

use super::board::Layout;
use super::widgets;
use crate::clock::Moment;

const LIFE: Duration = Duration::from_millis(700);
const SHAKE: Duration = Duration::from_millis(280);
/// A bot at full speed would otherwise bury the board.
const MAX_EFFECTS: usize = 2 * crate::limits::BURSTS;
/// This angle scatters sparks evenly, with no need for chance.
const GOLDEN_ANGLE: f32 = 2.4;

/// What an [`Effect`] looks like: sparks, a ripple or a rising text.
pub enum EffectKind {
    Sparks { count: usize, reach: f32 },
    Ripple,
    Text(String),
}

/// One short animation at a place on the board.
pub struct Effect {
    pub kind: EffectKind,
    /// The place on the board, in cells.
    pub place: Vec2,
    pub color: Color32,
    pub start: Moment,
}

/// The short animations that are running on the board, and its shake.
#[derive(Default)]
pub struct Effects {
    effects: Vec<Effect>,
    shaken_at: Option<Moment>,
}

impl Effects {
    pub fn add(&mut self, effect: Effect) {
        if self.effects.len() < MAX_EFFECTS {
            self.effects.push(effect);
        }
    }

    pub fn shake(&mut self, now: Moment) {
        self.shaken_at = Some(now);
    }

    pub fn drop_finished(&mut self, now: Moment) {
        self.effects.retain(|effect| now < effect.start + LIFE);
        self.shaken_at.take_if(|at| now >= *at + SHAKE);
    }

    /// How far the board is from its place.
    pub fn offset(&self, now: Moment) -> Vec2 {
        let Some(shaken_at) = self.shaken_at else {
            return Vec2::ZERO;
        };
        let age = now.since(shaken_at).div_duration_f32(SHAKE).min(1.0);
        let swing = vec2((age * 3.0 * TAU).sin(), (age * 2.0 * TAU).sin() * 0.5);
        swing * 6.0 * (1.0 - age)
    }

    pub fn paint(&self, painter: &Painter, layout: Layout, now: Moment) {
        if !self.effects.is_empty() || self.shaken_at.is_some() {
            painter.ctx().request_repaint();
        }
        for effect in self.effects.iter().filter(|effect| effect.start <= now) {
            if !layout.shows(effect.place, 0.5) {
                continue;
            }
            effect.paint(painter, layout, now);
        }
    }
}

impl Effect {
    fn paint(&self, painter: &Painter, layout: Layout, now: Moment) {
        let unit = layout.cell.clamp(20.0, 44.0);
        let age = now.since(self.start).div_duration_f32(LIFE).min(1.0);
        let spread = 1.0 - (1.0 - age).powi(3);
        let centre = layout.at(self.place);
        let color = self.color.gamma_multiply(1.0 - age * age);
        match &self.kind {
            EffectKind::Sparks { count, reach } => {
                let fall = vec2(0.0, 0.4 * age * age);
                let radius = 0.13 * unit * (1.0 - age);
                for spark in 0..*count {
                    let way = Vec2::angled(spark as f32 * GOLDEN_ANGLE + self.place.x);
                    let distance = reach * spread * (0.55 + 0.15 * (spark % 4) as f32);
                    painter.circle_filled(centre + (way * distance + fall) * unit, radius, color);
                }
            }
            EffectKind::Ripple => {
                let width = 0.14 * unit * (1.0 - age);
                painter.circle_stroke(centre, 1.6 * unit * spread, (width, color));
            }
            EffectKind::Text(text) => {
                let rise = vec2(0.0, unit * (0.6 + spread));
                widgets::write(painter, centre - rise, text, 0.75 * unit, color);
            }
        }
    }
}
