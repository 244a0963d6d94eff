//! Marks pieces of work, one after another.

use std::collections::VecDeque;

use crate::engine::marking::{Homework, Marked, Marking};
use crate::engine::work::Slice;

pub struct Pile {
    waiting: VecDeque<Homework>,
    in_hand: Option<Marking>,
    marked: usize,
}

impl Pile {
    pub fn new(pieces: Vec<Homework>) -> Self {
        Self {
            waiting: pieces.into(),
            in_hand: None,
            marked: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.in_hand.is_none()
    }

    /// The next piece's place in the pile and its marks, once they are ready.
    pub fn advance(&mut self, slice: &mut Slice) -> Option<(usize, Marked)> {
        if self.in_hand.is_none() {
            self.in_hand = Some(Marking::new(self.waiting.pop_front()?));
        }
        let marked = self.in_hand.as_mut()?.advance(slice)?;
        self.in_hand = None;
        self.marked += 1;
        Some((self.marked - 1, marked))
    }
}
