//! Above the code: a tab for each file, its versions, and any word on where a text went.

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use crate::text::one_line;
use crate::window::App;
use crate::window::keys::Action;
use crate::window::theme::{self, caption};

const VERSIONS_SHOWN: usize = 100;

/// A sentence with buttons. Returns the position of the one that was pressed.
fn offer(ui: &mut Ui, sentence: &str, answers: &[&str]) -> Option<usize> {
    let line = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(sentence).size(15.0).color(theme::GOLD));
        let pressed: Vec<bool> = answers
            .iter()
            .map(|answer| ui.button(*answer).clicked())
            .collect();
        pressed.iter().position(|&it| it)
    });
    line.inner
}

impl App {
    pub(super) fn file_bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.tabs(ui))
        });
        self.versions(ui);
        self.classroom
            .place_note
            .take_if(|note| offer(ui, note, &["OK"]).is_some());
        let editor = &mut self.classroom.editors[self.classroom.open];
        if editor.is_in_conflict() {
            let theirs = editor.file.text.clone();
            match offer(
                ui,
                "The file changed under your edits.",
                &["Save mine", "Take the file's"],
            ) {
                Some(0) => self.save_text(),
                Some(_) => self.put_text(theirs, false),
                None => {}
            }
        } else if editor.has_leftover
            && let Some(answer) = offer(
                ui,
                "Last time you left unsaved edits.",
                &["Bring them back", "Not now"],
            )
        {
            editor.has_leftover = false;
            if let Some(text) = editor.versions.first().filter(|_| answer == 0).cloned() {
                self.put_text(text, false);
            }
        }
    }

    fn put_text(&mut self, text: String, and_save: bool) {
        let kept = self.classroom.editors[self.classroom.open].replace_text(text);
        if and_save {
            self.save_text();
        }
        if let Some(version) = kept {
            self.classroom.place_note = Some(format!("What you had typed is kept as v{version}."));
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        if !self.classroom.is_typing {
            self.key_button(ui, Action::Edit, "Edit", false);
        } else if theme::key_button(ui, "Esc", "Play", false).clicked() {
            self.act(Action::Escape);
        }
        let is_edited = self.classroom.editors[self.classroom.open].is_edited();
        if is_edited && theme::key_button(ui, "Ctrl+S", "Save", true).clicked() {
            self.save_text();
        }
        let classroom = &mut self.classroom;
        let tabs = |ui: &mut Ui| {
            for (index, editor) in classroom.editors.iter().enumerate() {
                let name = one_line(editor.file.own_name(), 30);
                let name = RichText::new(name + if editor.is_edited() { " •" } else { "" });
                let (ink, ground) = if index == classroom.open {
                    (theme::TEXT, theme::PANEL)
                } else {
                    (theme::FAINT, theme::NIGHT)
                };
                if ui.add(Button::new(name.color(ink)).fill(ground)).clicked() {
                    classroom.open = index;
                }
            }
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ScrollArea::horizontal().id_salt("tabs").show(ui, tabs)
        });
    }

    /// The first and the newest stay in sight.
    fn versions(&mut self, ui: &mut Ui) {
        let editor = &self.classroom.editors[self.classroom.open];
        let (count, mut chosen) = (editor.versions.len(), None);
        let mut button = |ui: &mut Ui, at: usize| {
            let name = RichText::new(format!("v{}", at + 1)).size(13.0);
            if ui
                .add(theme::switch(name, editor.versions[at] == editor.text))
                .clicked()
            {
                chosen = Some(editor.versions[at].clone());
            }
        };
        // The row is there from the start, so that the first save does not move the code.
        ui.horizontal(|ui| {
            ui.label(caption("Versions "));
            button(ui, 0);
            ScrollArea::horizontal()
                .id_salt("versions")
                .stick_to_right(true)
                .show(ui, |ui| {
                    (count.saturating_sub(VERSIONS_SHOWN).max(1)..count)
                        .for_each(|at| button(ui, at));
                });
        });
        if let Some(text) = chosen {
            self.put_text(text, true);
        }
    }
}
