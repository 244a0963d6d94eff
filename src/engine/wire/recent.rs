//! The last few things of one kind that were sent. Writer and reader each keep this list and
//! change it in the same way, so a place in it can stand for the thing.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::WireError;

/// More than one frame holds of any kind.
const KEPT: usize = 8;

#[derive(Serialize, Deserialize)]
pub enum Part<Packed> {
    New(Packed),
    Recent(usize),
}

/// The one that was used last comes first.
pub struct Recent<T>(VecDeque<Arc<T>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Recent<T> {
    pub fn pack(&mut self, thing: &Arc<T>) -> Part<Arc<T>> {
        self.pack_with(thing, || thing.clone())
    }

    pub fn unpack(&mut self, part: Part<Arc<T>>) -> Result<Arc<T>, WireError> {
        self.unpack_with(part, Ok)
    }

    /// `pack` is called only for a thing that is new.
    pub fn pack_with<Packed>(
        &mut self,
        thing: &Arc<T>,
        pack: impl FnOnce() -> Packed,
    ) -> Part<Packed> {
        let part = match self.0.iter().position(|known| Arc::ptr_eq(known, thing)) {
            Some(place) => {
                self.0.remove(place);
                Part::Recent(place)
            }
            None => Part::New(pack()),
        };
        self.put_first(thing);
        part
    }

    pub fn unpack_with<Packed>(
        &mut self,
        part: Part<Packed>,
        unpack: impl FnOnce(Packed) -> Result<Arc<T>, WireError>,
    ) -> Result<Arc<T>, WireError> {
        let thing = match part {
            Part::Recent(place) => self.0.remove(place).ok_or(WireError::OutOfStep)?,
            Part::New(packed) => unpack(packed)?,
        };
        self.put_first(&thing);
        Ok(thing)
    }

    fn put_first(&mut self, thing: &Arc<T>) {
        self.0.push_front(thing.clone());
        self.0.truncate(KEPT);
    }
}
