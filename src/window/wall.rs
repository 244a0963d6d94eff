//! A class's work as the wall knows it: a card for each piece, filled in as the engine answers.

use std::sync::Arc;

use crate::engine::jobs::{Film, Standing, Task};
use crate::engine::marking::{Homework, Marked, Verdict};
use crate::problem::Problem;
use crate::source::tokens::{Kind, tokens};
use crate::source::{Location, SourceFile, Version, builtin};
use crate::workspace::class::{self, Piece, Row};

pub struct Card {
    pub piece: Piece,
    pub row: Option<Row>,
    pub film: Option<Film>,
    pub has_bot: bool,
    pub standing: Option<Standing>,
}

#[derive(Default)]
pub struct Wall {
    goals: Option<Arc<SourceFile>>,
    /// The goals with none met, or the teacher's mistake.
    blank: Option<Marked>,
    cards: Vec<Card>,
    /// The places of the cards in each of the engine's jobs, in its order.
    being_marked: Vec<usize>,
    being_filmed: Vec<usize>,
    in_league: Vec<usize>,
}

impl Card {
    fn new(piece: Piece) -> Self {
        let names_a_bot = |rules: &Arc<Version>| {
            tokens(&rules.main.text).any(|token| token.kind == Kind::Name && token.text == "bot")
        };
        Self {
            has_bot: piece.rules.as_ref().is_ok_and(names_a_bot),
            piece,
            row: None,
            film: None,
            standing: None,
        }
    }

    /// `None` if there is no code to look at.
    pub fn rules(&self) -> Option<&Arc<Version>> {
        let rules = self.piece.rules.as_ref().ok()?;
        (!rules.main.text.is_empty()).then_some(rules)
    }

    pub fn mean_score(&self) -> Option<f64> {
        match self.standing {
            Some(Standing::MeanScore(score)) => Some(score),
            _ => None,
        }
    }
}

impl Wall {
    pub fn goals(&self) -> Option<&Arc<SourceFile>> {
        self.goals.as_ref()
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The first in the teacher's goals.
    pub fn mistake(&self) -> Option<&Problem> {
        if let Some(Err(mistake)) = &self.blank {
            return Some(mistake);
        }
        self.rows().flat_map(|row| row.marks.mistakes()).next()
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.cards.iter().filter_map(|card| card.row.as_ref())
    }

    /// Whether answers to [`Self::marking_job`] have yet to come.
    pub fn is_marking(&self) -> bool {
        match &self.blank {
            None => self.goals.is_some(),
            Some(Ok(_)) => self.rows().count() < self.cards.len(),
            Some(Err(_)) => false,
        }
    }

    pub fn has_league(&self) -> bool {
        !self.in_league.is_empty()
    }

    /// The places of the cards that have a score in the league, the best first.
    pub fn ranking(&self) -> Vec<usize> {
        let scored = |(place, card): (usize, &Card)| Some((place, card.mean_score()?));
        let mut scores: Vec<_> = self.cards.iter().enumerate().filter_map(scored).collect();
        scores.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        scores.into_iter().map(|(place, _)| place).collect()
    }

    pub fn set_goals(&mut self, goals: Option<Arc<SourceFile>>) {
        self.goals = goals;
        self.end_league();
        for card in &mut self.cards {
            card.row = None;
        }
    }

    pub fn clear(&mut self) {
        *self = Self {
            goals: self.goals.take(),
            ..Self::default()
        };
    }

    /// Work that is handed in again takes its own place. Namesakes both stay.
    pub fn add(&mut self, pieces: Vec<Piece>) {
        self.end_league();
        let earlier = self.cards.len();
        for piece in pieces {
            let is_same = |card: &Card| is_same_work(&card.piece, &piece);
            match self.cards[..earlier].iter().position(is_same) {
                Some(place) => self.cards[place] = Card::new(piece),
                None => self.cards.push(Card::new(piece)),
            }
        }
        let mut pieces: Vec<Piece> = self.cards.iter().map(|card| card.piece.clone()).collect();
        class::make_distinct(&mut pieces);
        for (card, piece) in self.cards.iter_mut().zip(pieces) {
            if let Some(row) = &mut card.row {
                row.name.clone_from(&piece.name);
            }
            card.piece = piece;
        }
    }

    fn end_league(&mut self) {
        self.in_league.clear();
        for card in &mut self.cards {
            card.standing = None;
        }
    }

    /// The places and the rules of the cards that can be read, and that `is_wanted` picks.
    fn readable(&self, is_wanted: impl Fn(&Card) -> bool) -> (Vec<usize>, Vec<Arc<Version>>) {
        let wanted = self
            .cards
            .iter()
            .enumerate()
            .filter(|(_, card)| is_wanted(card));
        wanted
            .filter_map(|(place, card)| Some((place, card.piece.rules.clone().ok()?)))
            .unzip()
    }

    /// Empty rules go first. Their answer names the goals, also for work that cannot be read.
    pub fn marking_job(&mut self) -> Task {
        let (places, mut all_rules) = self.readable(|card| card.row.is_none());
        self.being_marked = places;
        self.blank = None;
        all_rules.insert(0, Arc::new(Version::of(SourceFile::new("rules.lua", ""))));
        let homework = |rules| {
            Some(Homework {
                goals: self.goals.clone()?,
                rules,
            })
        };
        Task::Mark(all_rules.into_iter().filter_map(homework).collect())
    }

    pub fn take_marks(&mut self, index: usize, marked: Marked) {
        let Some(index) = index.checked_sub(1) else {
            return self.take_blank(marked);
        };
        if let (Some(&place), Ok(marks)) = (self.being_marked.get(index), marked) {
            let card = &mut self.cards[place];
            card.row = Some(Row::new(&card.piece, marks));
        }
    }

    fn take_blank(&mut self, mut marked: Marked) {
        if let Ok(marks) = &mut marked {
            for mark in &mut marks.0 {
                mark.verdict = Verdict::NotMet(None);
            }
            for card in self
                .cards
                .iter_mut()
                .filter(|card| card.piece.rules.is_err())
            {
                card.row = Some(Row::new(&card.piece, marks.clone()));
            }
        }
        self.blank = Some(marked);
    }

    pub fn filming_job(&mut self) -> Task {
        let (places, all_rules) = self.readable(|card| card.film.is_none());
        self.being_filmed = places;
        Task::Film(all_rules)
    }

    pub fn take_film(&mut self, index: usize, film: Film) {
        if let Some(&place) = self.being_filmed.get(index) {
            self.cards[place].film = Some(film);
        }
    }

    pub fn league_job(&mut self) -> Task {
        let (places, bots) = self.readable(|card| card.has_bot);
        let entry = |(&place, bot): (&usize, &Arc<Version>)| {
            let mut rules = league_rules();
            rules.add_bot(&self.cards[place].piece.name, bot);
            Arc::new(rules)
        };
        let entries = places.iter().zip(&bots).map(entry).collect();
        self.in_league = places;
        Task::League(entries)
    }

    pub fn take_standing(&mut self, index: usize, standing: Standing) {
        if let Some(&place) = self.in_league.get(index) {
            self.cards[place].standing = Some(standing);
        }
    }
}

/// A link or a loose file has no place of its own, so there the text must be the same too.
fn is_same_work(old: &Piece, new: &Piece) -> bool {
    let has_place = new.path.iter().count() > 1;
    let text = |piece: &Piece| piece.rules.clone().map(|rules| rules.main.clone());
    old.path == new.path && old.name == new.name && (has_place || text(old) == text(new))
}

pub fn league_rules() -> Version {
    Version::at(&Location::BuiltIn(builtin::classic()))
}
