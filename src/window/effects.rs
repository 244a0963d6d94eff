//! Sparks, rising points and a shake: small things that mark a moment and then go.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use egui::{Color32, Painter, Vec2, vec2};

use super::board::Layout;
use super::theme;

const LIFE: Duration = Duration::from_millis(700);
const SHAKE: Duration = Duration::from_millis(280);
/// A bot at full speed would otherwise bury the board.
const MOST: usize = 24;

pub enum Kind {
    Sparks { count: usize, reach: f32 },
    Ripple,
    Text(String),
}

struct Effect {
    kind: Kind,
    /// In cells.
    place: Vec2,
    color: Color32,
    start: Instant,
}

#[derive(Default)]
pub struct Effects {
    effects: Vec<Effect>,
    shaken_at: Option<Instant>,
}

impl Effects {
    pub fn add(&mut self, kind: Kind, place: Vec2, color: Color32, start: Instant) {
        if self.effects.len() < MOST {
            self.effects.push(Effect {
                kind,
                place,
                color,
                start,
            });
        }
    }

    pub fn shake(&mut self) {
        self.shaken_at = Some(Instant::now());
    }

    pub fn is_moving(&self) -> bool {
        !self.effects.is_empty()
    }

    /// How far the board is from its place.
    pub fn offset(&self) -> Vec2 {
        let age = self
            .shaken_at
            .map_or(1.0, |at| at.elapsed().div_duration_f32(SHAKE))
            .min(1.0);
        vec2((age * 3.0 * TAU).sin(), (age * 2.0 * TAU).sin() * 0.5) * 6.0 * (1.0 - age)
    }

    pub fn paint(&mut self, painter: &Painter, layout: Layout) {
        let now = Instant::now();
        self.effects.retain(|effect| now < effect.start + LIFE);
        let unit = layout.cell.clamp(20.0, 44.0);
        for Effect {
            kind,
            place,
            color,
            start,
        } in self.effects.iter().filter(|it| it.start <= now)
        {
            let age = (now - *start).div_duration_f32(LIFE);
            let (spread, centre) = (1.0 - (1.0 - age).powi(3), layout.at(*place));
            let color = color.gamma_multiply(1.0 - age * age);
            match kind {
                Kind::Sparks { count, reach } => {
                    for spark in 0..*count {
                        // The golden angle scatters them evenly, with no need for chance.
                        let distance = reach * spread * (0.55 + 0.15 * (spark % 4) as f32);
                        let offset = Vec2::angled(spark as f32 * 2.4 + place.x) * distance
                            + vec2(0.0, 0.4 * age * age);
                        painter.circle_filled(
                            centre + offset * unit,
                            0.13 * unit * (1.0 - age),
                            color,
                        );
                    }
                }
                Kind::Ripple => {
                    _ = painter.circle_stroke(
                        centre,
                        1.6 * unit * spread,
                        (0.14 * unit * (1.0 - age), color),
                    )
                }
                Kind::Text(text) => theme::write(
                    painter,
                    centre - vec2(0.0, unit * (0.6 + spread)),
                    text,
                    0.75 * unit,
                    color,
                ),
            }
        }
    }
}
