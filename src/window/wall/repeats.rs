//! Finds the card that new work takes the place of.

use std::collections::{BTreeMap, BTreeSet};

use super::Card;
use crate::workspace::class::{NamedBy, Submission, name_key};

/// The cards that were on the wall before a drop. Each can be replaced once.
pub struct EarlierCards<'a> {
    cards: &'a [Card],
    by_name: BTreeMap<String, Vec<usize>>,
    by_author: BTreeMap<String, Vec<usize>>,
    by_source: BTreeMap<&'a str, Vec<usize>>,
    replaced: BTreeSet<usize>,
}

impl<'a> EarlierCards<'a> {
    pub fn of(cards: &'a [Card]) -> Self {
        let mut earlier = Self {
            cards,
            by_name: BTreeMap::new(),
            by_author: BTreeMap::new(),
            by_source: BTreeMap::new(),
            replaced: BTreeSet::new(),
        };
        for (position, card) in cards.iter().enumerate() {
            for name in BTreeSet::from([name_key(card.name()), name_key(&card.first_name)]) {
                earlier.by_name.entry(name).or_default().push(position);
            }
            if let Some(author) = &card.submission.author {
                earlier
                    .by_author
                    .entry(name_key(author))
                    .or_default()
                    .push(position);
            }
            earlier
                .by_source
                .entry(&card.submission.from)
                .or_default()
                .push(position);
        }
        earlier
    }

    /// The position of the card of the same pupil, if there is one.
    pub fn take_match(&mut self, new: &Submission) -> Option<usize> {
        let position = self
            .candidates(new)
            .into_iter()
            .find(|position| !self.replaced.contains(position))?;
        self.replaced.insert(position);
        Some(position)
    }

    /// The likeliest first.
    fn candidates(&self, new: &Submission) -> Vec<usize> {
        let name = name_key(&new.name);
        let by_name = self.by_name.get(&name).cloned().unwrap_or_default();
        let by_source = self.by_source.get(&*new.from).cloned().unwrap_or_default();
        match new.named_by {
            NamedBy::List => {
                let from_same_place = by_name
                    .iter()
                    .filter(|position| by_source.contains(position));
                from_same_place.chain(&by_name).copied().collect()
            }
            NamedBy::Author => [
                by_name,
                self.by_author.get(&name).cloned().unwrap_or_default(),
            ]
            .concat(),
            NamedBy::File | NamedBy::Folder => [by_source, by_name].concat(),
            // Any pupil's file can be called `my-lesson1.lua`, so there the name says nothing.
            NamedBy::Nothing => {
                let is_in_a_folder = new.from.contains('/');
                let is_same =
                    |&position: &usize| self.cards[position].submission.has_same_work(new);
                let at_same_place = by_source
                    .iter()
                    .filter(|position| is_in_a_folder || is_same(position));
                at_same_place
                    .chain(by_name.iter().filter(|position| is_same(position)))
                    .copied()
                    .collect()
            }
        }
    }
}
