//! Finds the work in one file, whatever it is called.

use std::sync::Arc;

use super::{Candidate, FolderLevel, GameLikelihood, Walk, work_of};
use crate::engine::replay::{self, looks_like_replay};
use crate::language::{Message, message};
use crate::source::{Code, Origin, SourceFile, SourceFileError};
use crate::workspace::MemoryStore;
use crate::workspace::class::game::{self, FilesByPath, SharedPictures};
use crate::workspace::class::links;
use crate::workspace::class::tree::{ClassFile, ClassFolder, is_hidden};
use crate::workspace::class::{NamedBy, Provenance, Submission, SubmittedGame, names};
use crate::workspace::sharing::{Bundle, BundleError, BundleSubject, link, page};

/// A class's zip holds pupils' zips. One more allows for a zip of several classes.
const MAX_ZIP_DEPTH: usize = 3;
/// This many bytes are enough to tell text from other files.
const BYTES_TO_TELL_BY: usize = 4096;

fn has_ending(name: &str, endings: &[&str]) -> bool {
    let name = name.to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

pub fn is_zip(name: &str) -> bool {
    has_ending(name, &[".zip"])
}

/// Whether a file of this name is most likely work of its own, and no part of a game beside it.
pub fn holds_a_whole_game(name: &str) -> bool {
    has_ending(name, &[".zip", ".html", ".htm"])
}

pub fn note_wrong_ending(submission: &mut Submission, file_name: &str) {
    if !has_ending(file_name, &[".lua"]) {
        submission.add_note(message!("class-note-wrong-ending", name = file_name));
    }
}

/// Returns why a file that is never a pupil's work is left unread.
fn reason_to_pass_over(name: &str) -> Option<Message> {
    if is_hidden(name) || name.starts_with("~$") || has_ending(name, &["~", ".ini", ".db"]) {
        Some(message!("class-skipped-system-file"))
    } else if has_ending(name, &[".xlsx", ".xls", ".ods", ".numbers"]) {
        Some(message!("class-skipped-spreadsheet"))
    } else {
        None
    }
}

/// Whether a file of this name is the teacher's, unless it has links in it.
fn is_paperwork(name: &str) -> bool {
    let lower_name = name.to_lowercase();
    let is_a_note = ["readme", "notes.", "说明."]
        .iter()
        .any(|start| lower_name.starts_with(start));
    is_a_note || has_ending(name, &[".csv", ".tsv", ".json", ".jsonl", ".md"])
}

/// A teacher may have called the file anything, and a pupil's football game may have a `goal` of its own.
fn holds_goals(file: &SourceFile) -> bool {
    let code = Code::of(&file.text);
    let has = |first: &str, second: &str| {
        code.tokens
            .windows(2)
            .any(|pair| pair[0].text == first && pair[1].text == second)
    };
    let declares_one = (has("goal", "{") || has("goal", "(")) && has("check", "=");
    let has_own_goal = has("goal", "=") || has("function", "goal");
    let sets_a_rule = (file.text.lines()).any(|line| {
        line.starts_with("rules.") && !line.contains("==") || line.starts_with("function rules.")
    });
    names::without_endings(&file.name).eq_ignore_ascii_case("goals")
        || (declares_one && !has_own_goal && !sets_a_rule)
}

fn submission_of(file: &ClassFile, work: Result<SubmittedGame, Message>) -> Submission {
    Submission::new(&file.name, &file.from, file.path(), work)
}

impl Walk {
    /// Whether the file is a zip, a page or a list of links, which no game has among its files.
    pub(super) fn holds_other_work(&self, file: &ClassFile) -> bool {
        let has_a_link = || {
            let start = file
                .read(BYTES_TO_TELL_BY, &self.budget)
                .unwrap_or_default();
            link::is_link(&encoding_rs::UTF_8.decode(&start).0)
        };
        holds_a_whole_game(&file.name)
            || (has_ending(&file.name, &[".txt", ".csv", ".tsv", ".url"]) && has_a_link())
    }

    pub(super) fn file(
        &mut self,
        file: &ClassFile,
        neighbours: &FilesByPath,
        pictures: &mut SharedPictures,
    ) -> Vec<Candidate> {
        if let Some(reason) = reason_to_pass_over(&file.name) {
            self.skip(&file.from, reason);
            return Vec::new();
        }
        if is_zip(&file.name) {
            return self.zip(file, FolderLevel::Within);
        }
        if has_ending(&file.name, &[".eml", ".msg"]) {
            let advice = message!("class-work-is-email", name = &file.name);
            return vec![Candidate {
                submission: submission_of(file, Err(advice)),
                likelihood: GameLikelihood::NoGame,
            }];
        }
        let bytes = match self.read_if_text(file) {
            Ok(bytes) => bytes,
            Err(sentence) => return vec![Candidate::game(submission_of(file, Err(sentence)))],
        };
        if has_ending(&file.name, &[".replay"]) || looks_like_replay(&bytes) {
            return vec![Candidate::game(submission_of(
                file,
                last_rules_of_replay(file, &bytes),
            ))];
        }
        let text = links::decode(&bytes);
        if let Some(found) = self.linked(file, &text) {
            return found;
        }
        if is_paperwork(&file.name) {
            self.skip(&file.from, message!("class-skipped-no-links"));
            return Vec::new();
        }
        Vec::from_iter(self.rules(file, bytes, neighbours, pictures))
    }

    /// Reads all of a text file, and only the start of a film or another file that is not text.
    fn read_if_text(&self, file: &ClassFile) -> Result<Vec<u8>, Message> {
        let start = file.read(BYTES_TO_TELL_BY, &self.budget)?;
        let is_text = !encoding_rs::UTF_8.decode(&start).0.contains('\0');
        if start.len() < BYTES_TO_TELL_BY || !is_text {
            return Ok(start);
        }
        file.read_whole(&self.budget)
    }

    /// Finds the work that a page or a list links to. Returns `None` for any other file.
    fn linked(&mut self, file: &ClassFile, text: &str) -> Option<Vec<Candidate>> {
        if has_ending(&file.name, &[".html", ".htm", ".webloc"]) {
            return Some(self.page(file, text));
        }
        // Rules may well have a link in a comment.
        let has_bare_link = || {
            text.lines()
                .filter_map(|line| line.split("--").next())
                .any(link::is_link)
        };
        let is_rules = file.name.to_lowercase().contains(".lua")
            && (text.contains("rules.") || !has_bare_link());
        let is_list = !is_rules && link::is_link(text);
        is_list.then(|| {
            self.list(text, Some(file))
                .into_iter()
                .map(Candidate::game)
                .collect()
        })
    }

    fn page(&mut self, file: &ClassFile, html: &str) -> Vec<Candidate> {
        let saved_game = page::read(html);
        if saved_game != Err(BundleError::NoGame) {
            let work = self.work_from(saved_game, BundleSubject::FileCalled(&file.name));
            return vec![Candidate::game(submission_of(file, work))];
        }
        let text = links::text_of_html(html);
        if !link::is_link(&text) {
            let no_game = BundleError::NoGame.message_about(BundleSubject::FileCalled(&file.name));
            return vec![Candidate {
                submission: submission_of(file, Err(no_game)),
                likelihood: GameLikelihood::NoGame,
            }];
        }
        // A platform's own words round one link are not worth listing.
        let skipped_before = self.submissions.skipped.len();
        let submissions = self.list(&text, Some(file));
        if submissions.len() == 1 {
            self.submissions.skipped.truncate(skipped_before);
        }
        submissions.into_iter().map(Candidate::game).collect()
    }

    pub(super) fn work_from(
        &self,
        game: Result<Bundle, BundleError>,
        subject: BundleSubject,
    ) -> Result<SubmittedGame, Message> {
        let game = game.map_err(|fault| fault.message_about(subject))?;
        self.budget
            .spend(game.files().values().map(Vec::len).sum())?;
        Ok(SubmittedGame::of(game))
    }

    fn rules(
        &mut self,
        file: &ClassFile,
        bytes: Vec<u8>,
        neighbours: &FilesByPath,
        pictures: &mut SharedPictures,
    ) -> Option<Candidate> {
        let source = SourceFile::decode(&file.name, &bytes);
        if holds_goals(&source) {
            let origin = file
                .path()
                .map_or(Origin::Recorded, |path| Origin::Stored(path.to_owned()));
            self.submissions
                .goals
                .push(Arc::new(source.with_origin(origin)));
            self.skip(&file.from, message!("class-skipped-goals"));
            return None;
        }
        let likelihood = match source.fault {
            _ if file.name.to_lowercase().contains(".lua") => GameLikelihood::Game,
            None => GameLikelihood::Text,
            Some(_) => GameLikelihood::NoGame,
        };
        let work = match &source.fault {
            Some(SourceFileError::NotUtf8 { .. }) if likelihood == GameLikelihood::NoGame => {
                Err(message!("class-work-not-a-game", name = &file.name))
            }
            Some(SourceFileError::RichText) if likelihood == GameLikelihood::NoGame => {
                Err(message!("class-work-is-document", name = &file.name))
            }
            Some(fault @ SourceFileError::TooBig) => Err(message!(
                "class-work-file-fault",
                name = &file.name,
                fault = fault.message()
            )),
            _ => game::loose(file, bytes, pictures, &self.budget),
        };
        let mut submission = submission_of(file, work);
        if submission.work.is_ok() {
            note_wrong_ending(&mut submission, &file.name);
        }
        if let Some(neighbour) = game::neighbour_required_by(&source, neighbours) {
            submission.add_note(message!("class-note-loose-file", neighbour));
        }
        Some(Candidate {
            submission,
            likelihood,
        })
    }

    /// A zip is one pupil's game, or a whole class as a school's platform hands it out.
    pub(super) fn zip(&mut self, file: &ClassFile, place: FolderLevel) -> Vec<Candidate> {
        let unzipped = match self.zip_depth {
            MAX_ZIP_DEPTH => Err(message!("class-work-zip-too-deep", name = &file.name)),
            _ => ClassFolder::unzipped(file, &self.budget),
        };
        let unzipped = match unzipped {
            Ok(unzipped) => unzipped,
            Err(sentence) => return vec![Candidate::game(submission_of(file, Err(sentence)))],
        };
        self.zip_depth += 1;
        let mut found = self.folder(unzipped.folder, place);
        self.zip_depth -= 1;
        if place == FolderLevel::Within {
            self.keep_the_one_game(&mut found);
        }
        for Candidate { submission, .. } in &mut found {
            if unzipped.has_doubtful_names
                && submission.named_by != NamedBy::Author
                && !submission.name.is_ascii()
            {
                submission.add_note(message!("class-note-zip-names"));
            }
        }
        match &mut found[..] {
            [] => {
                let no_game =
                    BundleError::NoRulesFile.message_about(BundleSubject::FileCalled(&file.name));
                vec![Candidate {
                    submission: submission_of(file, Err(no_game)),
                    likelihood: GameLikelihood::NoGame,
                }]
            }
            [only] => {
                name_by_zip(&mut only.submission, file);
                found
            }
            _ => found,
        }
    }
}

/// What Hand in or a platform has named keeps that name, and so does work in a zip that names nobody.
fn name_by_zip(submission: &mut Submission, zip: &ClassFile) {
    let (name, named_by) = names::from_file(&zip.name);
    let has_better_name = match submission.named_by {
        NamedBy::List | NamedBy::Author => true,
        NamedBy::Folder | NamedBy::File => named_by == NamedBy::Nothing,
        NamedBy::Nothing => false,
    };
    if !has_better_name {
        match submission.author.clone() {
            Some(author) => submission.name_by(NamedBy::Author, &author),
            None => submission.name_by(named_by, &name),
        }
    }
    if submission.named_by != NamedBy::List {
        submission.from = Provenance::from(&zip.from);
    }
    submission.path = zip.path().map(Into::into);
}

fn last_rules_of_replay(file: &ClassFile, bytes: &[u8]) -> Result<SubmittedGame, Message> {
    let journal = replay::decode(bytes).map_err(|error| error.message(&file.name))?;
    work_of(&MemoryStore::default(), journal.version_at(journal.steps()))
}
