//! Random numbers that are the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Names one of a game's separate streams of random numbers. Each use of chance has its own, so
/// that one extra draw leaves the others as they were.
#[derive(Clone, Copy)]
pub enum Stream {
    Food = 1,
    Script = 2,
    /// `math.random` while a file loads: the same text must load the same way at every save.
    Loading = 3,
    Bots = 4,
    Creatures = 5,
}

/// A seeded generator of random numbers. It works out ranges itself, because `rand` may change its
/// own between releases.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(
            seed ^ ((stream as u64) << 56),
        ))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `highest`, both included.
    pub fn up_to(&mut self, highest: u64) -> u64 {
        ((u128::from(self.bits()) * (u128::from(highest) + 1)) >> 64) as u64
    }

    /// A position in a list of `length` items, which must not be empty.
    pub fn index(&mut self, length: usize) -> usize {
        self.up_to(length as u64 - 1) as usize
    }

    /// A number from 0 to just under 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}
