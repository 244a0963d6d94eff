//! Asks the engine for what the wall's cards lack, and gives each answer to its card.

use std::sync::Arc;

use super::{Card, ClassWall, league};
use crate::engine::Day;
use crate::engine::jobs::{Film, LeagueScores, Task};
use crate::engine::marking::{GoalVerdict, MarkingRequest, MarkingResult};
use crate::source::{SourceFile, Version};

/// Remembers which card of the class wall each answer of a job belongs to. Each list has the cards'
/// positions in its job's order, and every job is started again when the cards change.
#[derive(Default)]
pub struct WallJobs {
    being_marked: Vec<usize>,
    being_filmed: Vec<usize>,
    in_league: Vec<usize>,
}

/// The positions and the rules of the cards that can be read, and that `is_wanted` picks.
fn readable(
    wall: &ClassWall,
    is_wanted: impl Fn(usize, &Card) -> bool,
) -> (Vec<usize>, Vec<Arc<Version>>) {
    let wanted = wall
        .cards
        .iter()
        .enumerate()
        .filter(|(position, card)| is_wanted(*position, card));
    wanted
        .filter_map(|(position, card)| Some((position, card.rules()?.clone())))
        .unzip()
}

impl WallJobs {
    /// Makes the task that marks every unmarked card. It begins with empty rules, whose marks give
    /// the goals' titles for work that cannot be read.
    pub fn marking(&mut self, wall: &mut ClassWall) -> Task {
        let (positions, mut all_rules) = readable(wall, |_, card| card.row.is_none());
        self.being_marked = positions;
        wall.blank = None;
        all_rules.insert(0, Arc::new(Version::of(SourceFile::new("rules.lua", ""))));
        let marking_request = |rules| {
            Some(MarkingRequest {
                goals: wall.goals.clone()?,
                rules,
            })
        };
        Task::Mark(all_rules.into_iter().filter_map(marking_request).collect())
    }

    pub fn take_marks(&self, wall: &mut ClassWall, index: usize, marked: MarkingResult) {
        let Some(index) = index.checked_sub(1) else {
            return take_blank(wall, marked);
        };
        if let (Some(&position), Ok(marks)) = (self.being_marked.get(index), marked) {
            wall.cards[position].set_marks(marks);
        }
    }

    /// Only cards that are in sight are filmed, since a film is big and a wall can be long.
    pub fn filming(&mut self, wall: &ClassWall, in_sight: &[usize], today: Day) -> Task {
        let is_wanted = |position, card: &Card| card.film.is_none() && in_sight.contains(&position);
        let (positions, versions) = readable(wall, is_wanted);
        self.being_filmed = positions;
        Task::Film { versions, today }
    }

    /// Whether the card at this position needs a film that has not been asked for.
    pub fn lacks_film(&self, wall: &ClassWall, position: usize) -> bool {
        let card = &wall.cards[position];
        card.film.is_none() && card.rules().is_some() && !self.being_filmed.contains(&position)
    }

    pub fn take_film(&self, wall: &mut ClassWall, index: usize, film: Film) {
        if let Some(&position) = self.being_filmed.get(index) {
            wall.cards[position].film = Some(film);
        }
    }

    pub fn league(&mut self, wall: &ClassWall) -> Task {
        let (positions, bots) =
            readable(wall, |_, card| wall.has_league && card.standing.is_none());
        let entry = |(&position, bot): (&usize, &Arc<Version>)| {
            let mut rules = league::rules();
            rules.add_bot(wall.cards[position].name(), bot);
            Arc::new(rules)
        };
        let entries = positions.iter().zip(&bots).map(entry).collect();
        self.in_league = positions;
        Task::League(entries)
    }

    pub fn take_standing(&self, wall: &mut ClassWall, index: usize, standing: LeagueScores) {
        if let Some(&position) = self.in_league.get(index) {
            wall.cards[position].standing = Some(standing);
        }
    }
}

fn take_blank(wall: &mut ClassWall, mut marked: MarkingResult) {
    if let Ok(marks) = &mut marked {
        for mark in &mut marks.0 {
            mark.verdict = GoalVerdict::NotMet(None);
        }
        for card in wall.cards.iter_mut().filter(|card| card.rules().is_none()) {
            card.set_marks(marks.clone());
        }
    }
    wall.blank = Some(marked);
}
