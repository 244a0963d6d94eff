//! Goes through the folders of a class, and decides which files are one pupil's work.

mod files;
mod lists;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::game::{self, FilesByPath, SharedPictures};
use super::provenance::in_order_of_places;
use super::tree::{ClassFile, ClassFolder, ReadBudget, is_hidden};
use super::{
    ClassSubmissions, NamedBy, Provenance, Skipped, Submission, SubmittedGame, names, platforms,
};
use crate::language::{Message, message};
use crate::source::{GOALS_NAME, Location, Version, builtin};
use crate::workspace::Store;
use crate::workspace::games::file_name;
use crate::workspace::sharing::{ABOUT_NAME, MAIN_NAME, gather_rules, is_lua, is_picture};

/// A walk through a class's files, which sorts them into submissions and skipped files.
#[derive(Default)]
pub struct Walk {
    budget: ReadBudget,
    submissions: ClassSubmissions,
    /// How many zips the file that is being read lies within.
    zip_depth: usize,
}

/// Where a folder lies, which says whether it can be one pupil's.
#[derive(Clone, Copy, PartialEq)]
enum FolderLevel {
    /// The teacher has named the folder, so it is most likely a class.
    Top,
    /// The folder is a zip that the teacher has named, or all that such a zip holds.
    TopOfZip,
    Within,
}

/// How surely a file is meant as a game. Of one pupil's files, only the surest get a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GameLikelihood {
    /// The file is something like a PDF, or a page with no link in it.
    NoGame,
    /// The file is plain text under another ending than `.lua`.
    Text,
    Game,
}

struct Candidate {
    submission: Submission,
    likelihood: GameLikelihood,
}

impl Candidate {
    fn game(submission: Submission) -> Self {
        Self {
            submission,
            likelihood: GameLikelihood::Game,
        }
    }
}

impl Walk {
    pub fn through_paths(mut self, store: &dyn Store, paths: &[PathBuf]) -> ClassSubmissions {
        let mut top = ClassFolder::default();
        let mut others = Vec::new();
        let mut seen = BTreeSet::new();
        for path in paths.iter().filter(|path| seen.insert(*path)) {
            let with_hidden_ending = path.with_added_extension("txt");
            if is_folder(store, path) {
                match ClassFolder::stored(store, path, &self.budget) {
                    Ok(folder) => top.folders.push(folder),
                    Err(reason) => self.skip(&file_name(path), reason),
                }
            } else if has_folder_to_itself(store, path, paths) {
                others.push(named_by_its_folder(store, path));
            } else if store.exists(path) {
                top.files.push(ClassFile::stored(store, path, ""));
            } else if store.exists(&with_hidden_ending) {
                top.files
                    .push(ClassFile::stored(store, &with_hidden_ending, ""));
            } else {
                others.push(built_in_or_missing(store, path));
            }
        }
        self.through_top(top, others)
    }

    /// `top` holds all that the teacher has named or dropped.
    pub fn through_top(
        mut self,
        mut top: ClassFolder,
        others: Vec<Submission>,
    ) -> ClassSubmissions {
        platforms::sort_by_pupil(&mut top, &mut self.submissions.skipped);
        let mut found = Vec::new();
        for folder in std::mem::take(&mut top.folders) {
            found.extend(self.folder(folder, FolderLevel::Top));
        }
        if let [zip] = &top.files[..]
            && files::is_zip(&zip.name)
        {
            found.extend(self.zip(zip, FolderLevel::TopOfZip));
        } else {
            found.extend(self.folder(top, FolderLevel::Top));
        }
        let submissions = found.into_iter().map(|found| found.submission);
        self.finish(submissions.chain(others).collect())
    }

    pub fn through_pasted(mut self, text: &str) -> ClassSubmissions {
        let submissions = self.list(text, None);
        self.finish(submissions)
    }

    fn finish(mut self, submissions: Vec<Submission>) -> ClassSubmissions {
        // So that the numbers of namesakes do not depend on the order in which a disk lists files.
        let submissions = in_order_of_places(submissions, |submission| &submission.from);
        let mut submissions = self.without_repeats(submissions);
        names::make_distinct(&mut submissions);
        ClassSubmissions {
            submissions: names::in_order_of_names(submissions, |submission| &submission.name),
            skipped: in_order_of_places(self.submissions.skipped, |skipped| &skipped.from),
            goals: self.submissions.goals,
        }
    }

    /// Work by one author is a repeat if it is the same game, or a later download of the same file.
    /// Otherwise nothing says which is the later, or that it is not a namesake's, so both stay.
    fn without_repeats(&mut self, submissions: Vec<Submission>) -> Vec<Submission> {
        let mut kept: Vec<Submission> = Vec::new();
        let mut positions_by_name: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for mut new in submissions {
            let name = new.own_author().unwrap_or(&new.name);
            let namesakes = positions_by_name.entry(names::name_key(name)).or_default();
            let repeated = namesakes
                .iter()
                .find(|&&position| is_repeat(&kept[position], &new));
            let Some(&position) = repeated else {
                if new.author.is_some() {
                    namesakes.push(kept.len());
                }
                kept.push(new);
                continue;
            };
            if download_of(&new).1 > download_of(&kept[position]).1 {
                std::mem::swap(&mut kept[position], &mut new);
            }
            let place = kept[position].from.message();
            let reason = message!("class-skipped-handed-in-again", place);
            self.submissions.skipped.push(new.into_skipped(reason));
        }
        kept
    }

    fn skip(&mut self, from: impl Into<Provenance>, reason: Message) {
        self.submissions.skipped.push(Skipped {
            from: from.into(),
            reason,
        });
    }

    fn folder(&mut self, mut folder: ClassFolder, place: FolderLevel) -> Vec<Candidate> {
        if folder.is_too_deep {
            self.skip(&folder.from, message!("class-skipped-too-deep"));
            return Vec::new();
        }
        let place = if folder.pupil.is_some() {
            FolderLevel::Within
        } else {
            place
        };
        let mut found = match self.main_of_one_game(&folder, place) {
            Some(main) => vec![Candidate::game(self.one_game(&folder, &main))],
            None => {
                platforms::sort_by_pupil(&mut folder, &mut self.submissions.skipped);
                self.each_in(&mut folder, place)
            }
        };
        if place == FolderLevel::Within && !folder.name.is_empty() {
            found = self.in_pupils_folder(&folder, found);
        }
        found
    }

    /// Returns the path of the rules, if all in this folder is one game.
    fn main_of_one_game(&self, folder: &ClassFolder, place: FolderLevel) -> Option<String> {
        let files: FilesByPath = folder.all_files().into_iter().collect();
        match game::main_in(folder) {
            Some(main) if !self.is_a_class(folder, main, &files, place) => Some(main.to_owned()),
            None if place != FolderLevel::Top
                && !files.keys().any(|path| files::holds_a_whole_game(path)) =>
            {
                game::root_among(&files, &self.budget)
            }
            _ => None,
        }
    }

    /// One pupil who has not renamed their `rules.lua` must not hide all the others.
    fn is_a_class(
        &self,
        folder: &ClassFolder,
        main: &str,
        files: &FilesByPath,
        place: FolderLevel,
    ) -> bool {
        if folder.pupil.is_some() {
            return false;
        }
        let inner_games = (folder.folders.iter())
            .filter(|inner| game::main_in(inner).is_some())
            .count();
        let whole_games = inner_games
            + files
                .values()
                .filter(|file| self.holds_other_work(file))
                .count();
        let loaded = game::loaded_by(main, files, &self.budget);
        let is_left_over = |path: &&String| {
            is_lua(path) && *path != main && *path != GOALS_NAME && !loaded.contains(*path)
        };
        let left_over = folder
            .files
            .iter()
            .map(|file| &file.name)
            .filter(is_left_over)
            .count();
        if place == FolderLevel::Within || is_made_by_us(folder) {
            // It is most likely one pupil's, who may have earlier tries in it, or its own zip.
            return whole_games > 1 || (whole_games == 1 && left_over > 1);
        }
        // A game of several files may well have one left over.
        whole_games > 0 || left_over > usize::from(!loaded.is_empty())
    }

    fn one_game(&mut self, folder: &ClassFolder, main: &str) -> Submission {
        let files: FilesByPath = folder.all_files().into_iter().collect();
        let loaded = game::loaded_by(main, &files, &self.budget);
        for (path, file) in files
            .iter()
            .filter(|(path, _)| *path != main && *path != GOALS_NAME)
        {
            if !game::is_part_of_a_game(path) {
                self.skip(&file.from, message!("class-skipped-not-part-of-game", main));
            } else if is_lua(path) && !loaded.contains(path) {
                self.skip(&file.from, message!("class-skipped-not-loaded", main));
            }
        }
        let work = game::in_folder(main, &files, &self.budget);
        let file = files[main];
        let name = if folder.name.is_empty() {
            main
        } else {
            &folder.name
        };
        let mut submission = Submission::new(name, &file.from, file.path(), work);
        if !folder.name.is_empty()
            && !names::names_nobody(&folder.name)
            && !is_named_by_hand_in(folder, &submission)
        {
            submission.name_by(NamedBy::Folder, &folder.name);
        }
        files::note_wrong_ending(&mut submission, main);
        if let Some(other) = files
            .values()
            .find(|file| files::holds_a_whole_game(&file.name))
        {
            submission.add_note(message!(
                "class-note-other-not-marked",
                main,
                other = &other.name
            ));
        }
        submission
    }

    /// Finds the work in for a folder whose files and folders each stand alone.
    fn each_in(&mut self, folder: &mut ClassFolder, place: FolderLevel) -> Vec<Candidate> {
        let goals_before = self.submissions.goals.len();
        let mut found = self.files_in(folder);
        if place == FolderLevel::Within {
            // Those are a pupil's.
            self.submissions.goals.truncate(goals_before);
        }
        let is_wrapper = place == FolderLevel::TopOfZip && folder.is_only_a_wrapper();
        for inner in std::mem::take(&mut folder.folders) {
            if is_hidden(&inner.name) {
                self.skip(&inner.from, message!("class-skipped-hidden"));
            } else if is_wrapper {
                found.extend(self.folder(inner, place));
            } else {
                found.extend(self.folder(inner, FolderLevel::Within));
            }
        }
        found
    }

    fn files_in(&mut self, folder: &ClassFolder) -> Vec<Candidate> {
        if folder.files.is_empty() {
            return Vec::new();
        }
        let neighbours: FilesByPath = folder.all_files().into_iter().collect();
        let mut pictures = SharedPictures::among(neighbours.clone());
        let (picture_files, others): (Vec<_>, Vec<_>) =
            folder.files.iter().partition(|file| is_picture(&file.name));
        let mut found = Vec::new();
        for file in others {
            found.extend(self.file(file, &neighbours, &mut pictures));
        }
        for picture in picture_files
            .iter()
            .filter(|file| !pictures.used.contains(&file.name))
        {
            self.skip(&picture.from, message!("class-skipped-unused-picture"));
        }
        found
    }

    /// Says whether one file is surer to be a game than all the others. If so, those are skipped.
    fn keep_the_one_game(&mut self, found: &mut Vec<Candidate>) -> bool {
        let best = found.iter().map(|found| found.likelihood).max();
        let has_one = found
            .iter()
            .filter(|found| Some(found.likelihood) == best)
            .count()
            == 1;
        let names_others = found.iter().any(|found| {
            found.submission.named_by == NamedBy::List && Some(found.likelihood) != best
        });
        if has_one && !names_others {
            self.keep_the_surest(found);
        }
        found.len() == 1
    }

    fn keep_the_surest(&mut self, found: &mut Vec<Candidate>) {
        let best = found.iter().map(|found| found.likelihood).max();
        for extra in found.extract_if(.., |found| Some(found.likelihood) < best) {
            let reason = message!("class-skipped-no-game");
            self.submissions
                .skipped
                .push(extra.submission.into_skipped(reason));
        }
    }

    /// A folder with one game in it is that pupil's. So is any that a platform has named.
    fn in_pupils_folder(
        &mut self,
        folder: &ClassFolder,
        mut found: Vec<Candidate>,
    ) -> Vec<Candidate> {
        if found.is_empty() {
            let nothing = Submission::new(
                &folder.name,
                &folder.from,
                folder.path.as_deref(),
                Err(message!("class-work-no-rules-in-folder")),
            );
            found.push(Candidate {
                submission: nothing,
                likelihood: GameLikelihood::NoGame,
            });
        }
        if folder.pupil.is_some() {
            self.keep_the_surest(&mut found);
        } else if !self.keep_the_one_game(&mut found) {
            return found;
        }
        for Candidate { submission, .. } in &mut found {
            if let Some(identity) = &folder.pupil {
                submission.name_by(NamedBy::List, &folder.name);
                submission.identity = identity.clone();
            } else if submission.named_by != NamedBy::List
                && !names::names_nobody(&folder.name)
                && !is_named_by_hand_in(folder, submission)
            {
                submission.name_by(NamedBy::Folder, &folder.name);
            }
        }
        found
    }
}

fn is_folder(store: &dyn Store, path: &Path) -> bool {
    let is_empty_folder = |error: std::io::Error| error.kind() == std::io::ErrorKind::IsADirectory;
    !store.list(path).is_empty() || store.read(path, 1).is_err_and(is_empty_folder)
}

/// Whether the path is a `rules.lua`, and the teacher has named nothing else beside it.
fn has_folder_to_itself(store: &dyn Store, path: &Path, all: &[PathBuf]) -> bool {
    let is_beside = |other: &PathBuf| other != path && other.parent() == path.parent();
    path.ends_with(MAIN_NAME) && store.exists(path) && !all.iter().any(is_beside)
}

/// The folder may hold other things, as Downloads does, so only what the rules name is read.
fn named_by_its_folder(store: &dyn Store, path: &Path) -> Submission {
    let folder = path.parent().map(file_name).unwrap_or_default();
    let work = work_of(store, &store.open_game(path));
    Submission::new(&folder, &format!("{folder}/{MAIN_NAME}"), Some(path), work)
}

fn built_in_or_missing(store: &dyn Store, path: &Path) -> Submission {
    let work = match path.to_str().and_then(builtin::named) {
        Some(script) => work_of(store, &Version::at(&Location::BuiltIn(script))),
        None => Err(message!(
            "class-work-missing",
            path = path.display().to_string()
        )),
    };
    Submission::new(&file_name(path), &path.display().to_string(), None, work)
}

fn work_of(store: &dyn Store, rules: &Version) -> Result<SubmittedGame, Message> {
    let game = gather_rules(store, rules).map_err(|fault| fault.message())?;
    Ok(SubmittedGame::new(game, rules.main.own_name()))
}

/// Whether Moonsnake made this folder, or the zip that it came out of.
fn is_made_by_us(folder: &ClassFolder) -> bool {
    folder.files.iter().any(|file| file.name == ABOUT_NAME)
        || folder
            .folders
            .iter()
            .any(|inner| inner.name == ".moonsnake")
}

/// A download that has been unzipped has a folder such as `Ada Smith (1)`, which only repeats its author.
fn is_named_by_hand_in(folder: &ClassFolder, submission: &Submission) -> bool {
    let plain_name = names::original_of_copy(&folder.name);
    submission
        .author
        .as_deref()
        .is_some_and(|author| names::is_same_name(author, plain_name))
}

/// Returns the path that work was downloaded to, without the number that a browser adds, and that
/// number.
fn download_of(submission: &Submission) -> (&str, u32) {
    let Provenance { path, line } = &submission.from;
    // The number of a list is not that of the links in it.
    if line.is_some() {
        return (path, 0);
    }
    let download = path.strip_suffix("/rules.lua").unwrap_or(path);
    names::split_copy_number(names::without_endings(download))
}

fn is_repeat(earlier: &Submission, later: &Submission) -> bool {
    let (earlier_path, earlier_number) = download_of(earlier);
    let (later_path, later_number) = download_of(later);
    let is_same_file_again = earlier_path == later_path && earlier_number != later_number;
    later.author.is_some()
        && !earlier.is_a_namesakes(later)
        && (is_same_file_again || earlier.has_same_work(later))
}
