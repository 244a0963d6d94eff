//! The editor tells of its own saves, and a little later the watcher sees them too.

use std::time::Duration;

use crate::clock::Moment;
use crate::source::Version;

/// Longer than the watcher's poll, which is all that it has on a network drive.
const LONGEST_DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Echoes {
    /// The editor's saves that the watcher has yet to tell of, oldest first.
    awaited: Vec<Version>,
    awaited_until: Moment,
}

impl Echoes {
    pub fn expect(&mut self, version: Version, now: Moment) {
        if !self.is_listening(now) {
            self.awaited.clear();
        }
        self.awaited.push(version);
        self.awaited_until = now + LONGEST_DELAY;
    }

    /// Whether the editor has saved so lately that the watcher may still be telling of it.
    pub fn is_listening(&self, now: Moment) -> bool {
        now < self.awaited_until
    }

    /// Whether this is only the echo of a save. Each save has one, and they come in order.
    pub fn absorb(&mut self, heard: &Version, now: Moment) -> bool {
        let mut awaited = self.awaited.iter();
        match awaited.position(|saved| has_same_texts(saved, heard)) {
            Some(index) if self.is_listening(now) => {
                self.awaited.drain(..=index);
                true
            }
            _ => {
                self.awaited.clear();
                false
            }
        }
    }
}

/// A save can change which files are required, so only those that both have are compared.
fn has_same_texts(one: &Version, other: &Version) -> bool {
    let is_same_in_other = |(name, file)| match other.required.get::<String>(name) {
        Some(other_file) => other_file == file,
        None => true,
    };
    one.main == other.main
        && one.pictures == other.pictures
        && (one.bots.iter().zip(&other.bots))
            .all(|(one, other)| has_same_texts(&one.files, &other.files))
        && one.required.iter().all(is_same_in_other)
}
