//! The files behind the code panel: their tabs, their versions, and saving them.

use std::time::Duration;

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use crate::editor::{Editor, own_copy};
use crate::engine::session::Command;
use crate::terminal;
use crate::text::one_line;
use crate::window::App;
use crate::window::keys::Action;
use crate::window::theme::{self, caption};

const TYPING_REST: Duration = Duration::from_millis(300);
const VERSIONS_SHOWN: usize = 100;

impl App {
    /// Keeps one editor for each file of the version that is playing.
    pub(in crate::window) fn follow_files(&mut self) {
        let files = self.frame.files.clone();
        if files.main.path.is_some() {
            self.menus.own = Some(files.clone());
        }
        let classroom = &mut self.classroom;
        let was_open = classroom.editors.get(classroom.open).map(|it| it.file.name.clone());
        let mut old = std::mem::take(&mut classroom.editors);
        for file in files.files() {
            let same = old.iter().position(|it| (&it.file.name, &it.file.path) == (&file.name, &file.path));
            let mut editor =
                same.map_or_else(|| Editor::open(file.clone(), &self.data_folder), |at| old.remove(at));
            editor.follow(file);
            classroom.editors.push(editor);
        }
        // A file that is no longer required keeps its tab for as long as it has typing in it.
        classroom.editors.extend(old.into_iter().filter(Editor::is_edited));
        classroom.open =
            classroom.editors.iter().position(|it| Some(&it.file.name) == was_open.as_ref()).unwrap_or(0);
        classroom.wanted_line = classroom.editors[classroom.open]
            .changed_lines()
            .first()
            .copied()
            .filter(|_| !classroom.is_typing);
    }

    pub(in crate::window) fn save_text(&mut self) {
        let (files, editor) = (&self.frame.files, &mut self.classroom.editors[self.classroom.open]);
        if !self.is_teaching || (editor.file.path.is_none() && !editor.is_edited()) {
            return;
        }
        let reason = match editor.save() {
            Ok(None) => return,
            Ok(Some(copy)) => {
                return self.tell_place(format!("The text that this replaced is kept in {}", copy.display()));
            }
            Err(_) if editor.file.path.is_none() => String::new(),
            Err(error) => format!("{} cannot be written: {}. ", editor.file.name, error.kind()),
        };
        let documents =
            directories::UserDirs::new().and_then(|it| Some(it.document_dir()?.join("Moonsnake")));
        let documents = documents.filter(|_| std::env::var_os(crate::disk::DATA_VARIABLE).is_none());
        let homes: Vec<_> =
            documents.into_iter().chain([self.data_folder.join("rules"), std::env::temp_dir()]).collect();
        let is_playing = files.file_named(&editor.file.name).is_some();
        match own_copy(files, editor, &homes) {
            Ok((version, file)) => {
                let place = file.path.clone().unwrap_or_default();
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
        if self.classroom.typed_at.take_if(|at| at.elapsed() > TYPING_REST).is_some() {
            self.classroom.editors.iter_mut().for_each(|editor| _ = editor.keep_draft());
        }
    }

    pub(in crate::window) fn keep_drafts_for_good(&mut self) {
        for editor in &mut self.classroom.editors {
            match editor.keep_draft() {
                Ok(None) => {}
                Ok(Some(path)) => {
                    terminal::note(&format!("Your unsaved edits are kept in {}", path.display()))
                }
                Err(_) => terminal::note(&format!(
                    "Your unsaved edits cannot be written anywhere, so here they are:\n{}",
                    editor.text
                )),
            }
        }
    }

    pub(super) fn file_bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !self.classroom.is_typing {
                    self.key_button(ui, Action::Edit, "Edit", false);
                } else if theme::key_button(ui, "Esc", "Play", false).clicked() {
                    self.act(Action::Escape);
                }
                if self.classroom.editors[self.classroom.open].is_edited()
                    && theme::key_button(ui, "Ctrl+S", "Save", true).clicked()
                {
                    self.save_text();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ScrollArea::horizontal().id_salt("tabs").show(ui, |ui| self.tabs(ui))
                });
            });
        });
        if let Some(note) = &self.classroom.place_note {
            ui.label(caption(note).color(theme::GOLD));
        }
        let editor = &mut self.classroom.editors[self.classroom.open];
        let mut offer = |sentence: &str, yes: &str, no: &str| {
            let buttons = ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(sentence).size(15.0).color(theme::GOLD));
                [ui.button(yes).clicked(), ui.button(no).clicked()]
            });
            buttons.inner
        };
        if editor.is_in_conflict() {
            match offer("The file changed under your edits.", "Save mine", "Take the file's") {
                [true, _] => self.save_text(),
                [_, true] => editor.replace_text(editor.file.text.clone()),
                _ => {}
            }
        } else if editor.has_leftover {
            let [is_wanted, is_unwanted] =
                offer("Last time you left unsaved edits.", "Bring them back", "Not now");
            editor.has_leftover = !(is_wanted || is_unwanted);
            if is_wanted {
                editor.replace_text(editor.versions[0].clone());
            }
        }
    }

    /// Each file's name, with the open one's versions after it.
    fn tabs(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 4.0;
        for index in 0..self.classroom.editors.len() {
            let (editor, is_open) = (&mut self.classroom.editors[index], index == self.classroom.open);
            let name = one_line(editor.file.name.trim_start_matches("built-in/"), 30)
                + if editor.is_edited() { " •" } else { "" };
            let name = RichText::new(name).color(if is_open { theme::TEXT } else { theme::FAINT });
            if ui.add(Button::new(name).fill(if is_open { theme::PANEL } else { theme::NIGHT })).clicked() {
                self.classroom.open = index;
            }
            let count = if is_open && editor.versions.len() > 1 { editor.versions.len() } else { 0 };
            let shown = (0..count).filter(|&at| at == 0 || at + VERSIONS_SHOWN > count);
            let mut button = |at: usize| {
                let button = theme::switch(
                    RichText::new(format!("v{}", at + 1)).size(13.0),
                    editor.versions[at] == editor.text,
                );
                ui.add(button).on_hover_text("Go back to this version").clicked()
            };
            if let Some(at) = shown.filter(|&at| button(at)).last() {
                editor.replace_text(editor.versions[at].clone());
                self.save_text();
            }
        }
    }
}
