//! Plays a replay again, and keeps the views of its last steps for a GIF.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Answer, Film, JobContext};
use crate::engine::rebuild::{Rebuild, RebuildTarget};
use crate::engine::{Journal, View};
use crate::limits;

/// The newest views of a game, as many as the limits allow.
#[derive(Default)]
struct LastViews {
    /// Each view has its weight in bytes.
    views: VecDeque<(Arc<View>, usize)>,
    bytes: usize,
}

impl LastViews {
    fn add(&mut self, view: Arc<View>) {
        let weight = view.weight(self.views.back().map(|(before, _)| &**before));
        self.bytes += weight;
        self.views.push_back((view, weight));
        while self.views.len() > limits::GIF_STEPS + 1
            || (self.bytes > limits::GIF_VIEW_BYTES && self.views.len() > 1)
        {
            self.bytes -= self.views.pop_front().map_or(0, |(_, weight)| weight);
        }
    }
}

/// A replay that fails gives the steps before that. One that does not load gives none.
pub(super) async fn record(journal: &Journal, context: &JobContext) -> Film {
    let mut last = LastViews::default();
    let mut rebuild = Rebuild::default();
    let end = RebuildTarget::AfterSave(journal.steps());
    while let Ok(None) = rebuild.advance(journal, end, &context.slice, |game| last.add(game.view()))
    {
        context.send(Answer::Replayed(rebuild.steps())).await;
    }
    Film(last.views.into_iter().map(|(view, _)| view).collect())
}
