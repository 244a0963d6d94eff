//! One pupil's work on the wall, with all that the engine has found out about it.

use std::sync::Arc;

use crate::engine::jobs::{Film, LeagueScores};
use crate::engine::marking::GoalMarks;
use crate::language::{Message, message};
use crate::source::Version;
use crate::source::tokens::tokens;
use crate::workspace::class::saved::WallEntry;
use crate::workspace::class::{MarkRow, Submission, SubmittedGame, is_form_of};
use crate::workspace::sharing::is_lua;

/// One pupil's submission on the wall, with its marks, its film and its league scores.
pub struct Card {
    pub submission: Submission,
    /// The name that the work came under, which the teacher may have changed since.
    pub(super) first_name: String,
    pub row: Option<MarkRow>,
    pub film: Option<Film>,
    /// Whether the work is worth offering a league for. Only the league finds out whether it is a
    /// bot.
    pub mentions_a_bot: bool,
    pub standing: Option<LeagueScores>,
}

impl Card {
    pub(super) fn new(
        WallEntry {
            submission,
            first_name,
        }: WallEntry,
    ) -> Self {
        Self {
            mentions_a_bot: submission.work.as_ref().is_ok_and(mentions_a_bot),
            submission,
            first_name,
            row: None,
            film: None,
            standing: None,
        }
    }

    pub(super) fn pinned(&self) -> WallEntry {
        WallEntry {
            submission: self.submission.clone(),
            first_name: self.first_name.clone(),
        }
    }

    pub fn name(&self) -> &str {
        &self.submission.name
    }

    /// The work's author, if the name that it came under is a form of the author's.
    pub(super) fn author_it_came_under(&self) -> Option<&str> {
        let author = self.submission.author.as_deref()?;
        is_form_of(&self.first_name, author).then_some(author)
    }

    pub(super) fn rename(&mut self, name: String) {
        if let Some(row) = &mut self.row {
            row.name.clone_from(&name);
        }
        self.submission.name = name;
    }

    /// The card keeps its name. Returns the work that it had.
    pub(super) fn replace_work(&mut self, mut submission: Submission) -> Submission {
        submission.name.clone_from(&self.submission.name);
        let first_name = self.first_name.clone();
        std::mem::replace(
            self,
            Self::new(WallEntry {
                submission,
                first_name,
            }),
        )
        .submission
    }

    pub(super) fn set_marks(&mut self, marks: GoalMarks) {
        self.row = Some(MarkRow::new(&self.submission, marks));
    }

    pub(super) fn rules(&self) -> Option<&Arc<Version>> {
        self.submission.rules()
    }

    /// The game that a visit would open. `None` if there is no code to look at.
    pub fn work_to_open(&self) -> Option<&SubmittedGame> {
        let work = self.submission.work.as_ref().ok()?;
        (!work.rules.main.text.is_empty()).then_some(work)
    }

    pub fn mean_score(&self) -> Option<f64> {
        match self.standing {
            Some(LeagueScores::Played { mean_score, .. }) => Some(mean_score),
            _ => None,
        }
    }

    /// Why the work has no place in the league.
    pub fn league_problem(&self) -> Option<Message> {
        match self.standing.as_ref()? {
            LeagueScores::Failed(problem) => Some(message!(
                "wall-league-failed",
                problem = problem.on_one_line()
            )),
            LeagueScores::TooSlow => Some(message!("wall-league-too-slow")),
            LeagueScores::Played { .. } => None,
        }
    }

    /// What the league has ignored in its file.
    pub fn league_note(&self) -> Option<Message> {
        match self.standing.as_ref()? {
            LeagueScores::Played { note, .. } => note.clone(),
            LeagueScores::Failed(_) | LeagueScores::TooSlow => None,
        }
    }

    /// What is wrong with the work, or else why it is out of the league.
    pub fn problem(&self) -> Option<Message> {
        let of_work = self.row.as_ref().and_then(|row| row.problem.clone());
        of_work.or_else(|| self.league_problem())
    }
}

fn mentions_a_bot(work: &SubmittedGame) -> bool {
    let lua_files = work.game.files().iter().filter(|(name, _)| is_lua(name));
    let mut texts = lua_files.map(|(_, bytes)| String::from_utf8_lossy(bytes));
    texts.any(|text| tokens(&text).any(|token| token.text == "bot"))
}
