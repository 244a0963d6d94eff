//! The files behind the code panel: following them, and saving them.

use std::time::{Duration, Instant};

use crate::editor::{Editor, own_copy};
use crate::engine::session::Command;
use crate::source::Version;
use crate::terminal;
use crate::text::one_line;
use crate::window::App;

const TYPING_REST: Duration = Duration::from_millis(300);

impl App {
    /// Keeps one editor for each file of the version that is playing.
    pub(in crate::window) fn follow_files(&mut self) {
        let files = self.frame.files.clone();
        if files.main.path().is_some() {
            self.menus.own = Some(files.clone());
        }
        let classroom = &mut self.classroom;
        let was_open = classroom.editors.get(classroom.open).map(|it| it.id);
        let mut old = std::mem::take(&mut classroom.editors);
        for file in files.files() {
            let same = old
                .iter()
                .position(|it| (&it.file.name, &it.file.origin) == (&file.name, &file.origin));
            let mut editor = same.map_or_else(
                || Editor::open(file.clone(), &self.data_folder),
                |at| old.remove(at),
            );
            editor.follow(file);
            classroom.editors.push(editor);
        }
        classroom.open = classroom
            .editors
            .iter()
            .position(|it| Some(it.id) == was_open)
            .unwrap_or(0);
        // A file that is no longer playing keeps its tab for as long as it has typing in it.
        classroom
            .editors
            .extend(old.into_iter().filter(Editor::is_edited));
        let editor = &classroom.editors[classroom.open];
        classroom
            .place_note
            .take_if(|_| Some(editor.id) != was_open);
        let changed = editor
            .changed_lines()
            .first()
            .map(|&line| (line, Instant::now()));
        classroom.wanted_line = changed.filter(|_| !classroom.is_typing);
    }

    pub(in crate::window) fn save_text(&mut self) {
        let (files, editor) = (
            &self.frame.files,
            &mut self.classroom.editors[self.classroom.open],
        );
        if editor.file.path().is_none() && !editor.is_edited() {
            return;
        }
        let is_playing = files
            .files()
            .any(|it| (&it.name, &it.origin) == (&editor.file.name, &editor.file.origin));
        self.classroom.place_note = None;
        let reason = match editor.save() {
            Ok(None) if is_playing => return,
            Ok(None) => {
                return self
                    .tell_place("Saved, but these are not the rules that are playing.".into());
            }
            Ok(Some(copy)) => {
                return self.tell_place(format!(
                    "The text that this replaced is kept in {}",
                    copy.display()
                ));
            }
            Err(_) if editor.file.path().is_none() => String::new(),
            Err(error) => format!("{} cannot be written: {}. ", editor.file.name, error.kind()),
        };
        let documents =
            directories::UserDirs::new().and_then(|it| Some(it.document_dir()?.join("Moonsnake")));
        let documents =
            documents.filter(|_| std::env::var_os(crate::disk::DATA_VARIABLE).is_none());
        let homes: Vec<_> = documents
            .into_iter()
            .chain([self.data_folder.join("rules"), std::env::temp_dir()])
            .collect();
        let alone = Version::around(editor.file.clone());
        match own_copy(if is_playing { files } else { &alone }, editor, &homes) {
            Ok((version, file)) => {
                let place = file
                    .path()
                    .map(std::path::Path::to_owned)
                    .unwrap_or_default();
                editor.move_to(file, &self.data_folder);
                self.send(if self.frame.is_replay || !is_playing {
                    Command::Open(version)
                } else {
                    Command::Adopt(version)
                });
                self.tell_place(format!("{reason}Your own copy is {}", place.display()));
            }
            Err(error) => self.tell_place(format!(
                "{reason}No copy can be made: {}. Your text is still here.",
                error.kind()
            )),
        }
    }

    /// Where a text went stays above the code, and on the terminal.
    fn tell_place(&mut self, sentence: String) {
        terminal::note(&sentence);
        self.classroom.place_note = Some(one_line(&sentence, 400));
    }

    pub(in crate::window) fn keep_drafts_when_idle(&mut self) {
        if self
            .classroom
            .typed_at
            .take_if(|at| at.elapsed() > TYPING_REST)
            .is_some()
        {
            self.classroom
                .editors
                .iter_mut()
                .for_each(|editor| _ = editor.keep_draft());
        }
    }

    pub(in crate::window) fn keep_drafts_for_good(&mut self) {
        for editor in &mut self.classroom.editors {
            match editor.keep_draft() {
                Ok(None) => {}
                Ok(Some(path)) => terminal::note(&format!(
                    "Your unsaved edits are kept in {}",
                    path.display()
                )),
                Err(_) => terminal::note(&format!(
                    "Your unsaved edits cannot be written anywhere, so here they are:\n{}",
                    editor.text
                )),
            }
        }
    }
}
