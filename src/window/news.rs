//! What the window does with news from the engine: notes, effects, sounds, scores and replays.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Color32;

use super::board::place;
use super::effects::{Effects, Kind};
use super::menus::Menu;
use super::sound::Sound;
use super::{App, theme};
use crate::engine::session::{Frame, GameResult, Notice};
use crate::engine::{Journal, replay};
use crate::game::Event;
use crate::scores::{Score, ScoreBook};
use crate::text::one_line;
use crate::{disk, terminal};

const PRINTED_LINES: usize = 4;

/// A few words, and when they were said.
pub struct Note {
    pub heading: Option<&'static str>,
    pub lines: Vec<String>,
    pub color: Color32,
    pub since: Instant,
}

impl Note {
    pub fn new(lines: Vec<String>, color: Color32) -> Option<Self> {
        Some(Self {
            heading: None,
            lines,
            color,
            since: Instant::now(),
        })
    }
}

impl App {
    fn play(&self, sound: Sound) {
        if self.preferences.sound {
            self.speaker.play(sound);
        }
    }

    /// Says whether a card has come or changed.
    pub(super) fn take_news(&mut self) -> bool {
        let (frame, notices) = self.worker.news();
        if let Some(frame) = frame {
            let old = std::mem::replace(&mut self.frame, frame);
            if !Arc::ptr_eq(&old.files, &self.frame.files) {
                self.watcher.follow(self.frame.files.clone());
                self.follow_files();
            }
            let (was, is) = (&old.files.main, &self.frame.files.main);
            if (&was.name, &was.origin) != (&is.name, &is.origin) {
                self.scores = ScoreBook::open(&self.data_folder, &self.frame.files);
            }
        }
        let has_card = notices
            .iter()
            .any(|it| matches!(it, Notice::Saved(_) | Notice::Problem(_)));
        notices.into_iter().for_each(|notice| self.notice(notice));
        if let Some(journal) = self
            .wanted_journal
            .as_ref()
            .and_then(|it| it.try_recv().ok())
        {
            self.wanted_journal = None;
            self.keep_replay(journal);
        }
        has_card
    }

    fn notice(&mut self, notice: Notice) {
        match notice {
            Notice::Began => {
                (self.effects, self.banner, self.is_record) = (Effects::default(), None, false)
            }
            Notice::Happened(event) => self.happened(&event),
            Notice::Saved(changes) => {
                let lines = if changes.is_empty() {
                    vec!["Nothing changed in the rules".into()]
                } else {
                    changes
                };
                let heading = Some(if self.menu == Some(Menu::Mods) {
                    "Switched"
                } else {
                    "Saved"
                });
                self.news = Note::new(lines, theme::GREEN).map(|note| Note { heading, ..note });
                self.play(Sound::Saved);
            }
            Notice::Problem(problem) => {
                terminal::problem(&problem);
                self.news = self.news.take().filter(|_| self.frame.problem.is_none());
                self.classroom.point_at(&problem);
                self.play(Sound::Problem);
            }
            Notice::Finished(result) => self.finished(&result),
            Notice::Left(journal) => self.last_game = Some(journal),
        }
    }

    fn happened(&mut self, event: &Event) {
        let view = self.frame.view.clone();
        let is_lively = !self.preferences.less_motion;
        match event {
            Event::Ate {
                snake,
                food,
                points,
            } => {
                // The head gets there half a step from now.
                let bite = self.frame.stepped_at
                    + self.frame.step_time.min(Duration::from_millis(400)) / 2;
                let (place, color, rank) = (
                    place(food.cell),
                    theme::color(food.kind.color),
                    food.kind.rank.min(5),
                );
                if is_lively {
                    self.effects.add(
                        Kind::Sparks {
                            count: 4 + 3 * rank,
                            reach: 1.0 + 0.25 * rank as f32,
                        },
                        place,
                        color,
                        bite,
                    );
                }
                if is_lively && rank > 2 {
                    self.effects.add(Kind::Ripple, place, color, bite);
                }
                if view.is_player(*snake) {
                    self.play(Sound::Meal(rank));
                    if is_lively && *points != 0 && view.settings.show_score {
                        let ink = theme::ink(theme::color(view.settings.color));
                        self.effects
                            .add(Kind::Text(format!("{points:+}")), place, ink, bite);
                    }
                    self.look_for_record();
                }
            }
            Event::Died { snake, .. } => {
                if let Some(dead) = view
                    .snake(*snake)
                    .filter(|it| is_lively && it.cause_of_death.is_some())
                {
                    let color = theme::color(dead.look.color);
                    self.effects.add(
                        Kind::Sparks {
                            count: 18,
                            reach: 2.4,
                        },
                        place(dead.head()),
                        color,
                        Instant::now(),
                    );
                }
                if view.is_player(*snake) {
                    self.play(Sound::Death);
                    is_lively.then(|| self.effects.shake());
                }
            }
            Event::Respawned { snake } => {
                if let Some(snake) = view.snake(*snake).filter(|_| is_lively) {
                    self.effects.add(
                        Kind::Ripple,
                        place(snake.head()),
                        theme::color(snake.look.color),
                        Instant::now(),
                    );
                }
            }
            Event::Reached(_) if view.step == 0 => {}
            Event::Reached(text) => {
                self.banner = Note::new(vec![one_line(text, 200)], theme::GOLD);
                self.play(Sound::Message);
            }
            Event::Said(text) => self.banner = Note::new(vec![one_line(text, 200)], theme::TEXT),
            Event::Printed(line) => {
                terminal::note(line);
                self.printed.push_back(one_line(line, 100));
                self.printed
                    .drain(..self.printed.len().saturating_sub(PRINTED_LINES));
            }
        }
    }

    fn look_for_record(&mut self) {
        let Frame {
            view,
            good,
            is_practice,
            is_replay,
            ..
        } = &self.frame;
        let is_beaten = self
            .scores
            .best(good)
            .is_some_and(|best| best > 0 && view.score() > best);
        if is_beaten && !(self.is_record || *is_practice || *is_replay) && view.settings.show_score
        {
            self.is_record = true;
            self.banner = Note::new(vec!["New best!".into()], theme::GOLD);
            self.play(Sound::Triumph);
        }
    }

    fn finished(&mut self, result: &GameResult) {
        let (score, view) = (Score::of(result), &result.view);
        let best = self.scores.best(&result.version);
        self.is_record = !score.practice
            && view.settings.show_score
            && best.is_some_and(|best| score.score > best);
        if score.won {
            self.play(Sound::Triumph);
        }
        if (self.is_record || score.won) && !self.preferences.less_motion {
            for (burst, color) in (0..).zip([
                theme::GOLD,
                theme::NEW,
                theme::RED,
                theme::GREEN,
                theme::GOLD,
            ]) {
                let place = egui::vec2(
                    view.width as f32 * (0.2 + 0.15 * burst as f32),
                    view.height as f32 * [0.5, 0.4][burst as usize % 2],
                );
                self.effects.add(
                    Kind::Sparks {
                        count: 22,
                        reach: 3.5,
                    },
                    place,
                    color,
                    Instant::now() + Duration::from_millis(130) * (burst + 2),
                );
            }
        }
        if let Err(error) = self.scores.add(score) {
            self.tell(
                &format!(
                    "Scores cannot be kept in {}: {}.",
                    self.data_folder.display(),
                    error.kind()
                ),
                theme::GOLD,
            );
        }
        if self.record.is_some() {
            self.write_record();
        }
    }

    /// This game, unless it has yet to start.
    fn latest(&self, journal: Journal) -> Journal {
        self.last_game
            .clone()
            .filter(|_| journal.steps() == 0)
            .unwrap_or(journal)
    }

    fn keep_replay(&mut self, journal: Journal) {
        let (folder, journal) = (self.data_folder.join("replays"), self.latest(journal));
        let path = disk::unused(&folder, &format!("game-{}", journal.seed), ".replay");
        _ = std::fs::create_dir_all(&folder);
        let sentence = replay::write(&journal, &path)
            .map(|()| format!("The game is kept in {}", path.display()));
        let (Ok(text) | Err(text)) = &sentence;
        terminal::note(text);
        self.tell(
            text,
            if sentence.is_ok() {
                theme::TEXT
            } else {
                theme::GOLD
            },
        );
    }

    pub(super) fn write_record(&mut self) {
        let Some((path, journal)) = self
            .record
            .clone()
            .zip(self.worker.ask_for_journal().recv().ok())
        else {
            return;
        };
        if let Err(sentence) = replay::write(&self.latest(journal), &path) {
            terminal::note(&sentence);
            self.tell(&sentence, theme::GOLD);
        }
    }
}
