//! How the window marks what happens in a game: effects on the board, and sounds.

use std::time::Duration;

use egui::{Vec2, vec2};

use super::board::place;
use super::effects::{Effect, EffectKind, Effects};
use super::sound::{self, MusicPlayer, Sound};
use super::theme::{self, BoardColors};
use crate::clock::Moment;
use crate::engine::View;
use crate::engine::protocol::{Frame, GameResult};
use crate::game::{Color, Food, Id};

/// Foods of a higher rank than this make no more of a splash.
const HIGHEST_RANK: usize = 5;

/// Turns what happens in a game into effects on the board and sounds for the shell.
#[derive(Default)]
pub struct Feedback {
    effects: Effects,
    sounds: Vec<Sound>,
    music: MusicPlayer,
    /// Whether this game has beaten the best score.
    is_record: bool,
}

pub fn counts_for_record(frame: &Frame) -> bool {
    !frame.is_practice && !frame.is_replay && frame.view.settings.show_score
}

impl Feedback {
    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    pub fn is_record(&self) -> bool {
        self.is_record
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        sound::without_clashes(std::mem::take(&mut self.sounds))
    }

    pub fn new_game(&mut self) {
        self.effects = Effects::default();
        self.music = MusicPlayer::default();
        self.is_record = false;
    }

    /// Plays the music on, and says when it next needs a frame.
    pub fn follow_music(&mut self, frame: &Frame, now: Moment) -> Option<Moment> {
        self.sounds.extend(self.music.follow(frame, now));
        Some(now + self.music.time_to_next_note(now)?)
    }

    pub fn meal(&mut self, frame: &Frame, snake: Id, food: &Food, points: i64) {
        let view = &frame.view;
        // The head gets there half a step from now.
        let bite = frame.stepped_at + frame.step_time.min(Duration::from_millis(400)) / 2;
        let rank = food.kind.rank.min(HIGHEST_RANK);
        let food_color = BoardColors::of(&frame.view.settings).shown(food.color());
        let mut add = |kind, color| {
            self.effects.add(Effect {
                kind,
                place: place(food.cell),
                color,
                start: bite,
            });
        };
        let sparks = EffectKind::Sparks {
            count: 4 + 3 * rank,
            reach: 1.0 + 0.25 * rank as f32,
        };
        add(sparks, food_color);
        if rank > 2 {
            add(EffectKind::Ripple, food_color);
        }
        if !view.is_player(snake) {
            return;
        }
        if points != 0 && view.settings.show_score {
            let ink = theme::ink(BoardColors::of(&view.settings).ground);
            add(EffectKind::Text(format!("{points:+}")), ink);
        }
        self.play(Sound::Meal(rank));
    }

    pub fn death(&mut self, view: &View, snake: Id, now: Moment) {
        if let Some(dead) = view.snake(snake)
            && dead.cause_of_death.is_some()
        {
            self.effects.add(Effect {
                kind: EffectKind::Sparks {
                    count: 18,
                    reach: 2.4,
                },
                place: place(dead.head()),
                color: BoardColors::of(&view.settings).shown(dead.look.color),
                start: now,
            });
        }
        if view.is_player(snake) {
            self.play(Sound::Death);
            self.effects.shake(now);
        }
    }

    pub fn burst(&mut self, view: &View, place: Vec2, color: Color, now: Moment) {
        self.effects.add(Effect {
            kind: EffectKind::Sparks {
                count: 16,
                reach: 2.0,
            },
            place,
            color: BoardColors::of(&view.settings).shown(color),
            start: now,
        });
    }

    pub fn shake(&mut self, now: Moment) {
        self.effects.shake(now);
    }

    pub fn respawn(&mut self, view: &View, snake: Id, now: Moment) {
        if let Some(snake) = view.snake(snake) {
            self.effects.add(Effect {
                kind: EffectKind::Ripple,
                place: place(snake.head()),
                color: BoardColors::of(&view.settings).shown(snake.look.color),
                start: now,
            });
        }
    }

    /// Says whether the best score has been beaten just now.
    pub fn look_for_record(&mut self, frame: &Frame, best: Option<i64>) -> bool {
        let is_beaten = best.is_some_and(|best| best > 0 && frame.view.score() > best);
        if self.is_record || !counts_for_record(frame) || !is_beaten {
            return false;
        }
        self.is_record = true;
        self.play(Sound::Triumph);
        true
    }

    /// `best` is the best score before this game.
    pub fn game_over(&mut self, result: &GameResult, best: Option<i64>, now: Moment) {
        let view = &result.view;
        let counts = !result.is_practice && view.settings.show_score;
        self.is_record = counts && view.score() > best.unwrap_or(0);
        if view.has_won() {
            self.play(Sound::Triumph);
        }
        if self.is_record || view.has_won() {
            self.fireworks(view, now);
        }
    }

    pub fn fireworks(&mut self, view: &View, now: Moment) {
        let palette = BoardColors::of(&view.settings).palette();
        let colors = [
            palette.gold,
            palette.new,
            palette.red,
            palette.green,
            palette.gold,
        ];
        let board = vec2(view.width as f32, view.height as f32);
        let side = view.settings.view.unwrap_or(i32::MAX) as f32;
        let in_sight = board.min(vec2(side, side));
        let head = place(view.snakes[0].head());
        let corner = (head - in_sight / 2.0).clamp(vec2(0.0, 0.0), board - in_sight);
        for (burst, color) in (0..).zip(colors) {
            let across = 0.2 + 0.15 * burst as f32;
            let down = if burst % 2 == 0 { 0.5 } else { 0.4 };
            self.effects.add(Effect {
                kind: EffectKind::Sparks {
                    count: 22,
                    reach: 3.5,
                },
                place: corner + in_sight * vec2(across, down),
                color,
                start: now + Duration::from_millis(130) * (burst + 2),
            });
        }
    }

    pub fn drop_finished_effects(&mut self, now: Moment) {
        self.effects.drop_finished(now);
    }
}
