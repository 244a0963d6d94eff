//! `math.random` while the files load. They have a stream of their own, so that the same text loads
//! in the same way at every save.

use std::cell::{Cell, RefCell};

use crate::game::{Random, Stream};

/// The state of `math.random` while a script's files load.
pub struct LoadTimeRandom {
    pub while_loading: RefCell<Random>,
    /// What the files last gave `math.randomseed`.
    pub chosen_seed: Cell<Option<u64>>,
}

impl LoadTimeRandom {
    pub fn new(seed: u64) -> Self {
        Self {
            while_loading: RefCell::new(Random::new(seed, Stream::Loading)),
            chosen_seed: Cell::new(None),
        }
    }

    /// The stream that play goes on with, if the files chose a seed.
    pub fn chosen_stream(&self) -> Option<Random> {
        self.chosen_seed.get()?;
        Some(self.while_loading.borrow().clone())
    }
}
