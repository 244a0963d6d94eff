//! Gives each pupil in a list of links one submission.

use std::collections::BTreeMap;

use super::Walk;
use crate::language::{Message, message, tr};
use crate::workspace::class::links::{self, ListEntry, NameLabel};
use crate::workspace::class::tree::ClassFile;
use crate::workspace::class::{NamedBy, Provenance, Submission, SubmittedGame, names};
use crate::workspace::sharing::{BundleSubject, link};

impl Walk {
    /// Finds the work in a list of links. With no `file`, the text was pasted.
    pub(super) fn list(&mut self, text: &str, file: Option<&ClassFile>) -> Vec<Submission> {
        let place_of = |line: usize| Provenance {
            path: file.map(|file| file.from.clone()).unwrap_or_default(),
            line: Some(line),
        };
        let list = links::read(text);
        for (line, reason) in &list.skipped {
            self.skip(place_of(*line), reason.clone());
        }
        // A file with one link is most likely named after its pupil.
        let own_file = file.filter(|_| list.entries.len() == 1);
        let mut submissions = Vec::new();
        for entry in &list.entries {
            let work = self.linked_work(entry);
            let mut submission = match own_file {
                Some(file) => Submission::new(&file.name, &file.from, file.path(), work),
                None => unnamed(place_of(entry.line), work),
            };
            name_by_entry(&mut submission, entry, own_file.is_some());
            submission.identity = entry.identity.clone();
            submissions.push(submission);
        }
        self.without_earlier_lines(&list.entries, submissions)
    }

    fn linked_work(&self, entry: &ListEntry) -> Result<SubmittedGame, Message> {
        self.budget.spend(0)?;
        match &entry.address {
            Some(address) => self.work_from(link::read(address), BundleSubject::ThisLink),
            None => Err(message!("class-work-no-link")),
        }
    }

    /// Of a pupil's lines in one list, the latest that holds a game counts.
    fn without_earlier_lines(
        &mut self,
        entries: &[ListEntry],
        submissions: Vec<Submission>,
    ) -> Vec<Submission> {
        let mut kept: Vec<(&ListEntry, Submission)> = Vec::new();
        let mut positions_by_name: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for mut new in entries.iter().zip(submissions) {
            if new.1.named_by == NamedBy::Nothing {
                kept.push(new);
                continue;
            }
            let namesakes = positions_by_name
                .entry(names::name_key(&new.1.name))
                .or_default();
            let earlier = namesakes
                .iter()
                .find(|&&position| !kept[position].1.is_a_namesakes(&new.1));
            let Some(&position) = earlier else {
                namesakes.push(kept.len());
                kept.push(new);
                continue;
            };
            let old = &mut kept[position];
            let takes_its_place = match (old.1.work.is_ok(), new.1.work.is_ok()) {
                (true, false) => false,
                (false, true) => true,
                _ => !new.0.was_sent_before(old.0),
            };
            if takes_its_place {
                std::mem::swap(old, &mut new);
            }
            let reason = message!(
                "class-skipped-listed-twice",
                name = &old.1.name,
                line = old.0.line
            );
            self.submissions.skipped.push(new.1.into_skipped(reason));
        }
        kept.into_iter().map(|(_, submission)| submission).collect()
    }
}

/// A guess never takes the place of a name that is on record, and never makes two rows one.
fn name_by_entry(submission: &mut Submission, entry: &ListEntry, is_alone_in_its_file: bool) {
    let has_a_name = submission.named_by != NamedBy::Nothing;
    match (&entry.label, entry.identity.email()) {
        (NameLabel::Name(name), _) => submission.name_by(NamedBy::List, name),
        (NameLabel::Nearby(name), _) if !(is_alone_in_its_file && has_a_name) => {
            submission.name_by(NamedBy::List, name)
        }
        _ if has_a_name => {}
        (_, Some(email)) => submission.name_by(NamedBy::List, email),
        (NameLabel::Guess(name), None) => {
            submission.name_by(NamedBy::Nothing, name);
            submission.add_note(message!("class-note-guessed-name"));
        }
        _ => {}
    }
    if submission.name.contains(char::REPLACEMENT_CHARACTER) {
        submission.add_note(message!("class-note-garbled-name"));
    }
}

/// A link that nothing names goes by its game's name.
fn unnamed(from: Provenance, work: Result<SubmittedGame, Message>) -> Submission {
    let game_name = work.as_ref().map_or("", |work| &work.game.name).to_owned();
    let mut submission = Submission::new("", from, None, work);
    if submission.named_by == NamedBy::Nothing {
        let name = if game_name.is_empty() {
            tr!("class-unnamed-link")
        } else {
            game_name
        };
        submission.name_by(NamedBy::Nothing, &name);
    }
    submission
}
