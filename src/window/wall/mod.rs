//! A class's work as the wall knows it: a card for each pupil, filled in as the engine answers.

mod card;
mod jobs;
pub mod league;
mod repeats;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use card::Card;
pub use jobs::WallJobs;
use repeats::EarlierCards;

use crate::engine::marking::{GoalMarks, MarkingResult};
use crate::language::{Message, message};
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::workspace::class::saved::{SavedWall, WallEntry};
use crate::workspace::class::{
    ClassSubmissions, MarkRow, Provenance, Skipped, Submission, in_order_of_names, name_key,
};

/// A class's work as a teacher sees it: a card for each pupil, and the goals to mark them by.
#[derive(Default)]
pub struct ClassWall {
    goals: Option<Arc<SourceFile>>,
    /// The marks for empty rules, with no goal met, or else the problem in the teacher's goals.
    blank: Option<MarkingResult>,
    /// The cards in the order of their names, which all differ.
    cards: Vec<Card>,
    skipped: Vec<Skipped>,
    /// The goals files that came with the latest work.
    offered_goals: Vec<Arc<SourceFile>>,
    has_league: bool,
    undo: Option<WallUndo>,
}

/// What is needed to undo the latest change to the wall.
pub struct WallUndo {
    /// What its button says.
    pub label: Message,
    before: SavedWall,
    /// The cards that new and different work has taken the place of.
    replaced: Vec<Replaced>,
}

struct Replaced {
    /// The work that was replaced, under the name of its card.
    old: Submission,
    /// The name that the new work came under.
    new_name: String,
}

impl WallUndo {
    pub fn can_keep_both(&self) -> bool {
        !self.replaced.is_empty()
    }
}

/// A summary of what adding work has done to the wall.
#[derive(Default)]
pub struct AddSummary {
    pub new: usize,
    /// The names of the cards that now have other work.
    pub replaced: Vec<String>,
    pub unchanged: usize,
    pub skipped: usize,
}

impl ClassWall {
    pub fn goals(&self) -> Option<&Arc<SourceFile>> {
        self.goals.as_ref()
    }

    pub fn offered_goals(&self) -> &[Arc<SourceFile>] {
        &self.offered_goals
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn card_named(&self, name: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.name() == name)
    }

    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    pub fn last_change(&self) -> Option<&WallUndo> {
        self.undo.as_ref()
    }

    pub fn has_league(&self) -> bool {
        self.has_league
    }

    /// The first problem in the teacher's goals.
    pub fn mistake(&self) -> Option<&Problem> {
        if let Some(Err(mistake)) = &self.blank {
            return Some(mistake);
        }
        self.rows().flat_map(|row| row.marks.mistakes()).next()
    }

    pub fn rows(&self) -> impl Iterator<Item = &MarkRow> {
        self.cards.iter().filter_map(|card| card.row.as_ref())
    }

    /// The rows, with what the league has made of each.
    pub fn sheet(&self) -> Vec<MarkRow> {
        let results: BTreeMap<_, _> = league::ranking(&self.cards).into_iter().collect();
        let row_of = |(position, card): (usize, &Card)| {
            let mut row = card.row.clone()?;
            row.league = results.get(&position).copied();
            let of_league = card.league_problem().filter(|_| row.problem.is_none());
            let sentences = [row.problem, of_league, card.league_note()];
            row.problem = sentences.into_iter().flatten().reduce(Message::then);
            Some(row)
        };
        self.cards.iter().enumerate().filter_map(row_of).collect()
    }

    /// Each task's title, with how many have met it.
    pub fn tallies(&self) -> Vec<(&Message, usize)> {
        let Some(Ok(GoalMarks(tasks))) = &self.blank else {
            return Vec::new();
        };
        let mut tallies: Vec<_> = tasks.iter().map(|task| (&task.title, 0)).collect();
        for row in self.rows() {
            for ((_, count), mark) in tallies.iter_mut().zip(&row.marks.0) {
                *count += usize::from(mark.is_met());
            }
        }
        tallies
    }

    /// Whether marks have yet to come.
    pub fn is_marking(&self) -> bool {
        match &self.blank {
            None => self.goals.is_some(),
            Some(Ok(_)) => self.cards.iter().any(|card| card.row.is_none()),
            Some(Err(_)) => false,
        }
    }

    /// Whether bots have yet to play.
    pub fn is_playing_league(&self) -> bool {
        self.has_league
            && self
                .cards
                .iter()
                .any(|card| card.rules().is_some() && card.standing.is_none())
    }

    pub fn saved(&self) -> SavedWall {
        SavedWall {
            goals: self.goals.clone(),
            cards: self.cards.iter().map(Card::pinned).collect(),
            skipped: self.skipped.clone(),
            has_league: self.has_league,
        }
    }

    /// Replaces the whole wall with a saved one.
    pub fn restore(&mut self, saved: SavedWall) {
        *self = Self {
            goals: saved.goals,
            cards: saved.cards.into_iter().map(Card::new).collect(),
            skipped: saved.skipped,
            has_league: saved.has_league,
            ..Self::default()
        };
    }

    fn remember(&mut self, label: Message) {
        self.undo = Some(WallUndo {
            label,
            before: self.saved(),
            replaced: Vec::new(),
        });
    }

    pub fn undo(&mut self) {
        if let Some(undo) = self.undo.take() {
            self.restore(undo.before);
        }
    }

    /// Sets the goals, and clears every card's marks so that all are marked again.
    pub fn set_goals(&mut self, goals: Option<Arc<SourceFile>>) {
        if goals.is_some() {
            self.offered_goals.clear();
        }
        if let Some(undo) = &mut self.undo {
            undo.before.goals.clone_from(&goals);
        }
        self.goals = goals;
        self.blank = None;
        for card in &mut self.cards {
            card.row = None;
        }
    }

    pub fn start_league(&mut self) {
        self.has_league = true;
    }

    pub fn clear(&mut self) {
        self.remember(message!("wall-undo-clear"));
        *self = Self {
            goals: self.goals.take(),
            undo: self.undo.take(),
            ..Self::default()
        };
    }

    /// A wall that begins with this class, so there is nothing to undo.
    pub fn of_class(goals: Arc<SourceFile>, submissions: ClassSubmissions) -> Self {
        let mut wall = Self::default();
        wall.set_goals(Some(goals));
        wall.add(submissions);
        wall.undo = None;
        wall
    }

    pub fn remove(&mut self, name: &str) {
        self.remember(message!("wall-undo-remove"));
        self.cards.retain(|card| card.name() != name);
    }

    /// Renames a card, and says whether it could. It cannot if another card has that name.
    pub fn rename(&mut self, old: &str, new: &str) -> bool {
        let key = name_key(new);
        if self
            .cards
            .iter()
            .any(|card| card.name() != old && name_key(card.name()) == key)
        {
            return false;
        }
        self.remember(message!("wall-undo-rename"));
        if let Some(card) = self.cards.iter_mut().find(|card| card.name() == old) {
            card.rename(new.to_owned());
        }
        self.sort();
        true
    }

    /// Work that is handed in again takes its pupil's card, which keeps its name.
    pub fn add(&mut self, submissions: ClassSubmissions) -> AddSummary {
        let before = self.saved();
        let mut earlier = EarlierCards::of(&self.cards);
        let matches: Vec<_> = submissions
            .submissions
            .iter()
            .map(|new| earlier.take_match(new))
            .collect();
        let mut added = AddSummary::default();
        let mut skipped = submissions.skipped;
        let mut replaced = Vec::new();
        let mut newcomers = Vec::new();
        for (submission, position) in submissions.submissions.into_iter().zip(matches) {
            let Some(card) = position.map(|position| &mut self.cards[position]) else {
                newcomers.push(WallEntry::new(submission));
                continue;
            };
            if let (Ok(_), Err(problem)) = (&card.submission.work, &submission.work) {
                let stays = message!("class-skipped-earlier-work-stays", name = card.name());
                let reason = problem.clone().then(stays);
                skipped.push(submission.into_skipped(reason));
                continue;
            }
            let new_name = submission.name.clone();
            let old = card.replace_work(submission);
            if old.has_same_work(&card.submission) {
                added.unchanged += 1;
            } else {
                added.replaced.push(card.name().to_owned());
                replaced.push(Replaced { old, new_name });
            }
        }
        added.new = newcomers.len();
        added.skipped = skipped.len();
        self.pin(newcomers);
        self.note_skipped(skipped);
        self.offer(submissions.goals);
        if added.new > 0 || !replaced.is_empty() {
            self.undo = Some(WallUndo {
                label: message!("wall-undo-add"),
                before,
                replaced,
            });
        }
        added
    }

    /// Brings back the work that the latest drop has replaced, since it was a namesake's.
    pub fn keep_both(&mut self) {
        let replaced = self
            .undo
            .as_mut()
            .map(|undo| std::mem::take(&mut undo.replaced));
        let mut cards: BTreeMap<String, &mut Card> = (self.cards.iter_mut())
            .map(|card| (card.name().to_owned(), card))
            .collect();
        let mut newcomers = Vec::new();
        for Replaced { old, new_name } in replaced.unwrap_or_default() {
            if let Some(card) = cards.get_mut(&old.name) {
                let new = card.replace_work(old);
                newcomers.push(WallEntry::new(Submission {
                    name: new_name,
                    ..new
                }));
            }
        }
        self.pin(newcomers);
    }

    /// Adds new cards. A name that is taken gets a number.
    fn pin(&mut self, newcomers: Vec<WallEntry>) {
        let mut taken: BTreeSet<String> = self
            .cards
            .iter()
            .map(|card| name_key(card.name()))
            .collect();
        for mut pinned in newcomers {
            let plain = pinned.submission.name.clone();
            let mut number = 1;
            while !taken.insert(name_key(&pinned.submission.name)) {
                number += 1;
                pinned.submission.name = format!("{plain} ({number})");
            }
            self.cards.push(Card::new(pinned));
        }
        self.sort();
    }

    fn sort(&mut self) {
        self.cards = in_order_of_names(std::mem::take(&mut self.cards), Card::name);
    }

    /// What is said now of a file takes the place of what was said of it before.
    fn note_skipped(&mut self, skipped: Vec<Skipped>) {
        let of_cards = self.cards.iter().map(|card| &card.submission.from);
        let told_anew: BTreeSet<&Provenance> = skipped
            .iter()
            .map(|skipped| &skipped.from)
            .chain(of_cards)
            .collect();
        self.skipped
            .retain(|earlier| !told_anew.contains(&earlier.from));
        self.skipped.extend(skipped);
    }

    fn offer(&mut self, goals: Vec<Arc<SourceFile>>) {
        self.offered_goals.clear();
        for file in goals {
            let mut known = self.goals.iter().chain(&self.offered_goals);
            if !known.any(|known| known.fingerprints().file == file.fingerprints().file) {
                self.offered_goals.push(file);
            }
        }
    }
}
