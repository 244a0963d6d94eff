//! Keeps views in memory, so that the timeline can show them without playing the game again.

use std::collections::VecDeque;
use std::sync::Arc;

use super::View;

/// The views of consecutive steps, of which the oldest are dropped when they take up too much
/// memory.
pub struct ViewHistory {
    views: VecDeque<KeptView>,
    bytes: usize,
    most_bytes: usize,
}

struct KeptView {
    view: Arc<View>,
    bytes: usize,
}

impl ViewHistory {
    pub fn with_max_bytes(most_bytes: usize) -> Self {
        Self {
            views: VecDeque::new(),
            bytes: 0,
            most_bytes,
        }
    }

    /// Adds a view. Any view that does not come directly before it is dropped from the end.
    pub fn keep(&mut self, view: Arc<View>) {
        let is_in_the_way = |last: &mut KeptView| last.view.step + 1 != view.step;
        while let Some(dropped) = self.views.pop_back_if(is_in_the_way) {
            self.bytes -= dropped.bytes;
        }
        let bytes = view.weight(self.views.back().map(|before| &*before.view));
        while self.bytes + bytes > self.most_bytes
            && let Some(oldest) = self.views.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        self.bytes += bytes;
        self.views.push_back(KeptView { view, bytes });
    }

    pub fn view_at(&self, step: u64) -> Option<Arc<View>> {
        let first_step = self.views.front()?.view.step;
        let index = step.checked_sub(first_step)?;
        Some(self.views.get(index as usize)?.view.clone())
    }

    pub fn steps_held(&self) -> u64 {
        self.views.len() as u64
    }
}
