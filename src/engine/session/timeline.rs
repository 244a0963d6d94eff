//! Finds the view of any step so far, from memory or by playing the journal again.

use std::sync::Arc;

use super::explainer::Explainer;
use crate::engine::history::ViewHistory;
use crate::engine::protocol::{LongWork, Milestone, Progress};
use crate::engine::rebuild::{Rebuild, RebuildTarget};
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Journal, View};
use crate::game::Event;
use crate::language::message;
use crate::problem::Problem;

const RECENT_BYTES: usize = 48 * 1024 * 1024;
const REBUILT_BYTES: usize = 16 * 1024 * 1024;

/// The steps of a game so far, and which of them is on screen.
pub struct Timeline {
    latest: Arc<View>,
    /// The earlier step that is being looked at.
    cursor: Option<u64>,
    /// The view on screen. It lags behind the cursor while an old view is being rebuilt.
    shown: Arc<View>,
    pub glided_from: Option<Arc<View>>,
    milestones: Arc<Vec<(u64, Milestone)>>,
    recent: ViewHistory,
    rebuilder: ViewRebuilder,
    /// Its records are of this timeline's steps, and so go when those do.
    pub explainer: Explainer,
}

/// Rebuilds from the journal the views that are no longer in memory.
struct ViewRebuilder {
    views: ViewHistory,
    rebuild: Rebuild,
    /// The step that the rebuild is on its way to.
    wanted: Option<u64>,
}

impl ViewRebuilder {
    fn new() -> Self {
        Self {
            views: ViewHistory::with_max_bytes(REBUILT_BYTES),
            rebuild: Rebuild::default(),
            wanted: None,
        }
    }
}

impl Timeline {
    pub fn new(first: Arc<View>) -> Self {
        let mut recent = ViewHistory::with_max_bytes(RECENT_BYTES);
        recent.keep(first.clone());
        Self {
            latest: first.clone(),
            cursor: None,
            shown: first,
            glided_from: None,
            milestones: Arc::default(),
            recent,
            rebuilder: ViewRebuilder::new(),
            explainer: Explainer::default(),
        }
    }

    pub fn latest(&self) -> &Arc<View> {
        &self.latest
    }

    pub fn shown(&self) -> &Arc<View> {
        &self.shown
    }

    pub fn cursor(&self) -> Option<u64> {
        self.cursor
    }

    pub fn position(&self) -> u64 {
        self.cursor.unwrap_or(self.latest.step)
    }

    pub fn milestones(&self) -> &Arc<Vec<(u64, Milestone)>> {
        &self.milestones
    }

    /// Adds the game as it is after a step or a save, and returns its view.
    pub fn add(&mut self, game: &Game) -> Arc<View> {
        let view = game.view();
        for event in &view.events {
            match event {
                Event::Ate { snake, .. } if view.is_player(*snake) => {
                    self.mark(view.step, Milestone::Meal);
                }
                Event::Died { snake, .. } if view.is_player(*snake) => {
                    self.mark(view.step, Milestone::Death);
                }
                _ => {}
            }
        }
        if game.has_fresh_save() {
            self.mark(view.step, Milestone::Save);
        }
        if (view.width, view.height) != (self.latest.width, self.latest.height) {
            self.glided_from = None;
        }
        self.recent.keep(view.clone());
        self.latest = view.clone();
        if self.cursor.is_none() {
            self.shown = view.clone();
        }
        view
    }

    fn mark(&mut self, step: u64, milestone: Milestone) {
        if self.milestones.last() != Some(&(step, milestone)) {
            Arc::make_mut(&mut self.milestones).push((step, milestone));
        }
    }

    /// Forgets what came after this step. The game as it is there must be added next.
    pub fn cut_after(&mut self, step: u64) {
        let is_kept = |&(marked, milestone): &(u64, Milestone)| {
            marked < step || (marked == step && milestone != Milestone::Save)
        };
        Arc::make_mut(&mut self.milestones).retain(is_kept);
        self.rebuilder = ViewRebuilder::new();
        self.explainer = Explainer::default();
        self.cursor = None;
        self.glided_from = None;
    }

    /// Keeps the view that is on screen there, while later ones are added.
    pub fn stay(&mut self) {
        self.cursor = Some(self.shown.step);
    }

    pub fn move_to(&mut self, step: u64) {
        self.cursor = (step < self.latest.step).then_some(step);
        self.glided_from = None;
        self.rebuilder.wanted = None;
        match self.cached_view(self.position()) {
            Some(view) => self.shown = view,
            None => self.rebuilder.wanted = self.cursor,
        }
    }

    /// Whether the view at the cursor has yet to be rebuilt.
    pub fn is_seeking(&self) -> bool {
        self.shown.step != self.position()
    }

    /// Works towards the view at the cursor. After a problem, the cursor goes back to what is on
    /// screen.
    pub fn seek(&mut self, journal: &Journal, slice: &WorkSlice) -> Result<(), Problem> {
        match self.fetch(self.position(), journal, slice) {
            Ok(None) => {}
            Ok(Some(view)) => self.shown = view,
            Err(problem) => {
                self.cursor = (self.shown.step < self.latest.step).then_some(self.shown.step);
                return Err(problem);
            }
        }
        Ok(())
    }

    /// The view of any step so far, or `None` if getting it takes more than this slice.
    pub fn fetch(
        &mut self,
        step: u64,
        journal: &Journal,
        slice: &WorkSlice,
    ) -> Result<Option<Arc<View>>, Problem> {
        if let Some(view) = self.cached_view(step) {
            return Ok(Some(view));
        }
        // Views that could not all be held are not worth making.
        let first_kept = step.saturating_sub(self.recent.steps_held());
        let ViewRebuilder {
            views,
            rebuild,
            wanted,
        } = &mut self.rebuilder;
        *wanted = None;
        let keep_view = |game: &Game| {
            if game.steps() >= first_kept {
                views.keep(game.view());
            }
        };
        let Some(game) =
            rebuild.advance(journal, RebuildTarget::AfterSave(step), slice, keep_view)?
        else {
            *wanted = Some(step);
            return Ok(None);
        };
        if game.steps() < step {
            return Err(ended_too_soon(game));
        }
        Ok(Some(views.view_at(step).unwrap_or_else(|| game.view())))
    }

    fn cached_view(&self, step: u64) -> Option<Arc<View>> {
        let recent = self.recent.view_at(step);
        recent.or_else(|| self.rebuilder.views.view_at(step))
    }

    pub fn progress(&self) -> Option<Progress> {
        let total = self.rebuilder.wanted?;
        let reached = self.rebuilder.rebuild.steps();
        Some(Progress {
            work: LongWork::Rewinding,
            // A rebuild that is past the step has to start again.
            done: if reached > total { 0 } else { reached },
            total,
        })
    }
}

fn ended_too_soon(game: &Game) -> Problem {
    let sentence = message!("news-rules-differ");
    Problem::new(&game.script().version().main, 1, sentence)
}
