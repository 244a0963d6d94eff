//! The views of a game so far, for scrubbing. Past a fixed size the oldest go, and the journal
//! brings them back when they are asked for.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Game, Journal, View};
use crate::game::Event;

const BUDGET_BYTES: usize = 64 * 1024 * 1024;

/// Something worth a mark on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Meal,
    Save,
    Death,
}

#[derive(Default)]
pub struct History {
    /// For consecutive steps, each with its weight.
    views: VecDeque<(Arc<View>, usize)>,
    weight: usize,
    /// In order of step.
    pub milestones: Arc<Vec<(u64, Milestone)>>,
}

impl History {
    /// Takes the place of any view of the same step or a later one.
    pub fn keep(&mut self, view: Arc<View>) {
        while let Some((_, weight)) = self
            .views
            .pop_back_if(|(last, _)| last.step + 1 != view.step)
        {
            self.weight -= weight;
        }
        let weight = view.weight(self.views.back().map(|(before, _)| &**before));
        self.weight += weight;
        self.views.push_back((view, weight));
        while self.weight > BUDGET_BYTES && self.views.len() > 1 {
            self.weight -= self.views.pop_front().map_or(0, |(_, weight)| weight);
        }
    }

    pub fn mark(&mut self, step: u64, milestone: Milestone) {
        if self.milestones.last() != Some(&(step, milestone)) {
            Arc::make_mut(&mut self.milestones).push((step, milestone));
        }
    }

    pub fn mark_events(&mut self, view: &View) {
        for event in &view.events {
            match event {
                Event::Ate { snake, .. } if view.is_player(*snake) => {
                    self.mark(view.step, Milestone::Meal)
                }
                Event::Died { snake, .. } if view.is_player(*snake) => {
                    self.mark(view.step, Milestone::Death)
                }
                _ => {}
            }
        }
    }

    pub fn forget_after(&mut self, step: u64) {
        Arc::make_mut(&mut self.milestones).retain(|(at, _)| *at <= step);
    }

    fn kept(&self, step: u64) -> Option<Arc<View>> {
        let index = step.checked_sub(self.views.front()?.0.step)?;
        Some(self.views.get(index as usize)?.0.clone())
    }

    pub fn view_at(&mut self, step: u64, journal: &Journal) -> Option<Arc<View>> {
        self.kept(step).or_else(|| {
            // Half of what fits lies on each side, so that scrubbing on finds its views ready.
            let reach = self.views.len() as u64 / 2;
            let mut found = None;
            _ = Game::rebuild(journal, step + reach, |game| {
                if game.journal().steps() + reach >= step {
                    self.keep(game.view());
                    found = self.kept(step).or(found.take());
                }
            });
            found
        })
    }
}
