//! Finds the card that new work takes the place of.

use std::collections::{BTreeMap, BTreeSet};

use super::Card;
use crate::workspace::class::{NamedBy, Provenance, Submission, name_key, split_copy_number};

/// An index of the cards that were on the wall before work was added. Each can be replaced once.
pub struct EarlierCards<'a> {
    cards: &'a [Card],
    by_name: BTreeMap<String, Vec<usize>>,
    by_author: BTreeMap<String, Vec<usize>>,
    by_source: BTreeMap<&'a Provenance, Vec<usize>>,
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
            // The second Sam Li's card is `Sam Li (2)`.
            let (unnumbered, _) = split_copy_number(&card.first_name);
            let mut names = vec![card.name(), &card.first_name];
            if card.submission.named_by == NamedBy::List {
                names.push(unnumbered);
            }
            for name in BTreeSet::from_iter(names.into_iter().map(name_key)) {
                earlier.by_name.entry(name).or_default().push(position);
            }
            // Work under another pupil's name may be a copy, so its author says nothing.
            if let Some(author) = card.author_it_came_under() {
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
        let identity_of = |position: usize| &self.cards[position].submission.identity;
        let mut candidates = self.candidates(new);
        candidates.retain(|&position| {
            !self.replaced.contains(&position) && !identity_of(position).differs_from(&new.identity)
        });
        let is_surely_theirs =
            |&&position: &&usize| identity_of(position).agrees_with(&new.identity) == Some(true);
        let position = *candidates
            .iter()
            .find(is_surely_theirs)
            .or(candidates.first())?;
        self.replaced.insert(position);
        Some(position)
    }

    /// The positions of the cards that may be the same pupil's, likeliest first.
    fn candidates(&self, new: &Submission) -> Vec<usize> {
        let name = name_key(&new.name);
        let by_name = self.by_name.get(&name).cloned().unwrap_or_default();
        let by_source = self.by_source.get(&new.from).cloned().unwrap_or_default();
        let by_author = new
            .own_author()
            .and_then(|author| self.by_author.get(&name_key(author)));
        let by_author = by_author.cloned().unwrap_or_default();
        match new.named_by {
            NamedBy::List => {
                let from_same_place = by_name
                    .iter()
                    .filter(|position| by_source.contains(position));
                from_same_place
                    .chain(&by_name)
                    .chain(&by_author)
                    .copied()
                    .collect()
            }
            NamedBy::Author => [by_name, by_author].concat(),
            NamedBy::File | NamedBy::Folder => [by_source, by_name].concat(),
            // Any pupil's file can be called `my-lesson1.lua`, so there the name says nothing.
            NamedBy::Nothing => {
                let is_in_a_folder = new.from.path.contains('/');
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
