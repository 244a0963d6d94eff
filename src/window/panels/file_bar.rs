//! Above the code: a tab for each file, its versions, and any question about its text.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::language::Message;
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::{CodeIntent, GamesIntent, Intent, OpenIntent};
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::window::theme;
use crate::window::widgets::{caption, switch};
use crate::workspace::{Editors, VersionNumber};

/// The bar above the code, with a tab for each file, its versions, and any question about its text.
pub struct FileBar;

impl Panel for FileBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let editors = state.workspace.editors();
        let mut intents = Vec::new();
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        // A low screen has no room for a row of versions, so they follow the tabs.
        let is_cramped = state.screen(ui.ctx()).is_cramped();
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                intents.extend(buttons(ui, state));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let scroll = ScrollArea::horizontal().id_salt("tabs");
                    scroll.show(ui, |ui| {
                        intents.extend(tabs(ui, editors));
                        intents.extend(new_file(ui));
                        intents.extend(all_files(ui));
                        if is_cramped {
                            let numbers = editors.open().versions();
                            intents.extend(
                                numbers
                                    .iter()
                                    .filter_map(|&number| version_button(ui, editors, number)),
                            );
                        }
                    });
                });
            });
        });
        // The row is there from the start, so that the first save does not move the code.
        if !is_cramped {
            ui.horizontal(|ui| intents.extend(versions(ui, editors)));
        }

        let reports = state.messages.reports();
        if !reports.is_empty() {
            let answers = vec![("OK", CodeIntent::DismissReport.into())];
            intents.extend(offer(
                ui,
                &Message::joined(reports, "\n").to_string(),
                answers,
            ));
        }
        intents.extend(question(ui, state));
        intents
    }
}

fn buttons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    if state.focus == Focus::Code {
        let play = state.key_button(ui, Action::Escape, "Play");
        intents.extend(play.map(|_| Intent::FocusOnGame));
    } else {
        intents.extend(state.key_button(ui, Action::Edit, "Edit"));
    }
    if state.workspace.editors().has_edits() {
        intents.extend(state.key_button(ui, Action::Save, "Save"));
    }
    intents
}

fn new_file(ui: &mut Ui) -> Option<Intent> {
    let button = Button::new("+").min_size(Vec2::splat(ui.spacing().interact_size.y));
    let is_clicked = ui.add(button).on_hover_text("New file").clicked();
    is_clicked.then(|| GamesIntent::AskForName(NamePrompt::NewFile).into())
}

fn all_files(ui: &mut Ui) -> Option<Intent> {
    let button = ui
        .button("Files")
        .on_hover_text("This game's files and pictures");
    button
        .clicked()
        .then(|| Action::Menu(Menu::GameFiles).into())
}

fn tabs(ui: &mut Ui, editors: &Editors) -> Option<Intent> {
    let mut intent = None;
    for editor in editors.all() {
        let mut name = one_line(editor.file().own_name(), 30);
        if editor.is_edited() {
            name += " •";
        }
        let (ink, ground) = if editor.id() == editors.open().id() {
            (theme::colors().text, theme::colors().panel)
        } else {
            (theme::colors().faint, theme::colors().backdrop)
        };
        let tab = Button::new(RichText::new(name).color(ink)).fill(ground);
        if ui.add(tab).clicked() {
            intent = Some(CodeIntent::OpenTab(editor.id()).into());
        }
    }
    intent
}

/// Shows a button for each version. The first and the newest stay in sight.
fn versions(ui: &mut Ui, editors: &Editors) -> Option<Intent> {
    ui.label(caption("Versions "));
    let numbers = editors.open().versions();
    let (&first, later) = numbers.split_first()?;
    let mut intent = version_button(ui, editors, first);
    let scroll = ScrollArea::horizontal().id_salt("versions");
    scroll.stick_to_right(true).show(ui, |ui| {
        for &number in later {
            intent = version_button(ui, editors, number).or(intent.take());
        }
    });
    intent
}

fn version_button(ui: &mut Ui, editors: &Editors, number: VersionNumber) -> Option<Intent> {
    let shown = match editors.old_version() {
        Some(version) => Some(version.number),
        None => editors.open().current_version(),
    };
    let name = RichText::new(number.to_string()).size(13.0);
    let button =
        switch(name, shown == Some(number)).min_size(Vec2::splat(ui.spacing().interact_size.y));
    ui.add(button)
        .clicked()
        .then(|| CodeIntent::ShowVersion(number).into())
}

fn question(ui: &mut Ui, state: &State) -> Option<Intent> {
    let editors = state.workspace.editors();
    if let Some(version) = editors.old_version() {
        let sentence = format!("You are looking at {}.", version.number);
        let answers = vec![
            ("Go back to it", CodeIntent::RestoreVersion.into()),
            ("Close", CodeIntent::HideVersion.into()),
        ];
        offer(ui, &sentence, answers)
    } else if editors.open().is_in_conflict() {
        let answers = vec![
            ("Save mine", Action::Save.into()),
            ("Take the file's", CodeIntent::TakeFileText.into()),
        ];
        offer(ui, "The file changed under your edits.", answers)
    } else if editors.open().has_leftover() {
        let answers = vec![
            ("Bring them back", CodeIntent::RestoreDraft.into()),
            ("No, thanks", CodeIntent::DeclineDraft.into()),
        ];
        offer(ui, "Last time you left unsaved edits.", answers)
    } else if let Some(copy) = state.workspace.library().copy_of(editors.main().file()) {
        let label = format!("Open {}", copy.name());
        let answers = vec![(label.as_str(), OpenIntent::Path(copy.folder.clone()).into())];
        offer(
            ui,
            "You have a copy of this. A save here makes another.",
            answers,
        )
    } else {
        None
    }
}

/// A sentence, with a button for each answer at its right.
fn offer(ui: &mut Ui, sentence: &str, answers: Vec<(&str, Intent)>) -> Option<Intent> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, intent) in answers.into_iter().rev() {
                if ui.button(label).clicked() {
                    chosen = Some(intent);
                }
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.add_space(2.0);
                let sentence = RichText::new(sentence)
                    .size(15.0)
                    .color(theme::colors().gold);
                ui.add(Label::new(sentence).wrap());
            });
        });
    });
    chosen
}
