//! Looking back: scrubbing, playing on from an earlier step, and watching a recording.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Notice, Options, Phase, Session};
use crate::engine::history::History;
use crate::engine::{Game, Journal, Milestone, WhatIf};
use crate::problem::Problem;

/// A ghost needs the game rebuilt, so it waits for the hand on the timeline to rest.
const SCRUB_REST: Duration = Duration::from_millis(120);

impl Session {
    pub fn watching(journal: &Journal, now: Instant) -> Result<Self, Problem> {
        let mut history = History::default();
        let game = Game::rebuild(journal, journal.steps(), |game| {
            let view = game.view();
            history.mark_events(&view);
            if journal.save_at(view.step).is_some() {
                history.mark(view.step, Milestone::Save);
            }
            history.keep(view);
        })?;
        let mut session = Self {
            history,
            is_replay: true,
            ..Self::around(game, Options::default(), now)
        };
        session
            .notices
            .retain(|notice| matches!(notice, Notice::Began));
        session.scrub(0, now);
        session.look_back(now);
        if session.cursor.is_some() {
            session.phase = Phase::Ready(now + super::READY);
        }
        Ok(session)
    }

    pub(super) fn position(&self) -> u64 {
        self.cursor.unwrap_or(self.latest.step)
    }

    pub(super) fn scrub(&mut self, step: u64, now: Instant) {
        self.pause();
        self.cursor = (step < self.latest.step).then_some(step);
        self.phase = match (self.cursor, self.phase) {
            (None, _) if self.latest.ending.is_some() => Phase::Over,
            (None, Phase::Waiting) => Phase::Waiting,
            _ => Phase::Paused,
        };
        (self.glided_from, self.what_if, self.stepped_at) = (None, None, now);
        self.what_if_due = self.cursor.map(|_| now + SCRUB_REST);
    }

    pub(super) fn step_forward(&mut self, now: Instant) {
        if self.cursor.is_some() || self.is_replay {
            self.scrub(self.position() + 1, now);
        } else if self.phase != Phase::Over {
            self.pause();
            (self.phase, self.is_practice) = (Phase::Paused, true);
            self.advance(now);
        }
    }

    /// Brings what is on screen into line with the cursor.
    pub(super) fn look_back(&mut self, now: Instant) {
        let Some(step) = self.cursor else {
            self.what_if_due = None;
            self.shown = self.latest.clone();
            return;
        };
        let journal = self.game.journal();
        let has_new_rules = self.good.fingerprint() != journal.last_played().fingerprint();
        if self.what_if_due.take_if(|due| *due <= now).is_some() {
            let old_view = |step| self.history.view_at(step, journal);
            let what_if = (has_new_rules && !self.is_replay)
                .then(|| WhatIf::work_out(journal, step, &self.good, old_view));
            self.what_if = what_if
                .and_then(|it| it.map_err(|problem| self.report(problem)).ok())
                .map(Arc::new);
        }
        let view = self.what_if.as_ref().map(|it| it.now.clone());
        let view = view.or_else(|| self.history.view_at(step, self.game.journal()));
        self.shown = view.unwrap_or_else(|| self.latest.clone());
        if self.is_replay {
            let versions = &self.game.journal().versions;
            let index = versions.partition_point(|(at, _)| *at <= step) - 1;
            (self.files, self.good) = (versions[index].1.clone(), versions[index].1.clone());
        }
    }

    /// Makes the step on screen the game's latest, under the files as they are now.
    pub(super) fn play_on_from_cursor(&mut self) -> bool {
        let Some(step) = self.cursor else { return true };
        let rebuilt = Game::rebuild(self.game.journal(), step, |_| ()).and_then(|mut game| {
            if game.script().version() != self.good {
                game.save(&self.good)?;
            }
            Ok(game)
        });
        let Ok(game) = rebuilt.map_err(|problem| self.report(problem)) else {
            return false;
        };
        self.leave_game();
        self.game = game;
        self.history.forget_after(step);
        if self.game.journal().save_at(step).is_some() {
            self.history.mark(step, Milestone::Save);
        }
        self.renew_autopilot();
        (self.cursor, self.what_if, self.is_practice) = (None, None, true);
        self.show(self.game.view());
        self.phase != Phase::Over
    }

    pub(super) fn play_back(&mut self) {
        let (step, now) = (self.position(), self.stepped_at);
        let before = self.history.view_at(step, self.game.journal());
        self.scrub(step + 1, now);
        if self.cursor.is_some() {
            self.phase = Phase::Playing;
        }
        self.glided_from = before;
        let events = self
            .history
            .view_at(self.position(), self.game.journal())
            .map(|view| view.events.clone());
        self.notices
            .extend(events.into_iter().flatten().map(Notice::Happened));
    }
}
