//! Above the code: a tab for each file, its versions, and any question about its text.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, TextWrapMode, Ui, Vec2, vec2};

use super::code::access;
use super::{Panel, State};
use crate::language::{Message, tr};
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::{CodeIntent, GamesIntent, Intent, OpenIntent};
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::window::theme;
use crate::window::widgets::{
    buttons_width, caption, describe, identify_toggle, keep_in_sight, switch,
};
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
            let answers = vec![(tr!("code-report-ok"), CodeIntent::DismissReport.into())];
            intents.extend(offer(
                ui,
                &Message::joined(reports, "\n").to_string(),
                answers,
                Spoken::WithCards,
            ));
        }
        intents.extend(question(ui, state));
        intents
    }
}

fn buttons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    if state.focus == Focus::Code {
        let play = state.key_button(ui, Action::Escape, &tr!("code-play"));
        intents.extend(play.map(|_| Intent::FocusOnGame));
    } else {
        intents.extend(state.key_button(ui, Action::Edit, &tr!("code-edit")));
    }
    if state.workspace.editors().has_edits() {
        intents.extend(state.key_button(ui, Action::Save, &tr!("code-save")));
    }
    intents
}

fn new_file(ui: &mut Ui) -> Option<Intent> {
    let button = Button::new("+").min_size(Vec2::splat(ui.spacing().interact_size.y));
    let name = tr!("code-new-file");
    let response = ui.add(button).on_hover_text(&name).accessible_name(name);
    keep_in_sight(&response);
    let is_clicked = response.clicked();
    is_clicked.then(|| GamesIntent::AskForName(NamePrompt::NewFile).into())
}

fn all_files(ui: &mut Ui) -> Option<Intent> {
    let tip = tr!("code-files-tip");
    let button = ui.button(tr!("code-files")).on_hover_text(&tip);
    describe(&button, &tip);
    keep_in_sight(&button);
    button
        .clicked()
        .then(|| Action::Menu(Menu::GameFiles).into())
}

fn tabs(ui: &mut Ui, editors: &Editors) -> Option<Intent> {
    let mut intent = None;
    for editor in editors.all() {
        let file = one_line(editor.file().own_name(), 30);
        let (label, name) = if editor.is_edited() {
            (format!("{file} •"), tr!("code-tab-unsaved", file))
        } else {
            (file.clone(), file)
        };
        let is_open = editor.id() == editors.open().id();
        let (ink, ground) = if is_open {
            (theme::colors().text, theme::colors().panel)
        } else {
            (theme::colors().faint, theme::colors().backdrop)
        };
        let tab = Button::new(RichText::new(label).color(ink)).fill(ground);
        let tab = ui.add(tab).accessible_name(name);
        identify_toggle(&tab, is_open);
        keep_in_sight(&tab);
        if tab.clicked() {
            intent = Some(CodeIntent::OpenTab(editor.id()).into());
        }
    }
    intent
}

/// Shows a button for each version. The first and the newest stay in sight.
fn versions(ui: &mut Ui, editors: &Editors) -> Option<Intent> {
    ui.label(caption(tr!("code-versions")));
    ui.add_space(4.0);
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
    let button = ui.add(button);
    let file = one_line(editors.open().file().own_name(), 30);
    describe(
        &button,
        &tr!("code-version-of", version = number.to_string(), file),
    );
    identify_toggle(&button, shown == Some(number));
    keep_in_sight(&button);
    button
        .clicked()
        .then(|| CodeIntent::ShowVersion(number).into())
}

fn question(ui: &mut Ui, state: &State) -> Option<Intent> {
    let editors = state.workspace.editors();
    if let Some(version) = editors.old_version() {
        let sentence = tr!("code-old-version", version = version.number.to_string());
        let answers = vec![
            (
                tr!("code-old-version-restore"),
                CodeIntent::RestoreVersion.into(),
            ),
            (
                tr!("code-old-version-close"),
                CodeIntent::HideVersion.into(),
            ),
        ];
        offer(ui, &sentence, answers, Spoken::Here)
    } else if editors.open().is_in_conflict() {
        let answers = vec![
            (tr!("code-conflict-save"), Action::Save.into()),
            (tr!("code-conflict-take"), CodeIntent::TakeFileText.into()),
        ];
        offer(ui, &tr!("code-conflict"), answers, Spoken::Here)
    } else if editors.open().has_leftover() {
        let answers = vec![
            (tr!("code-draft-restore"), CodeIntent::RestoreDraft.into()),
            (tr!("code-draft-decline"), CodeIntent::DeclineDraft.into()),
        ];
        offer(ui, &tr!("code-draft"), answers, Spoken::Here)
    } else if let Some(copy) = state.workspace.library().copy_of(editors.main().file()) {
        let label = tr!("code-copy-open", name = one_line(&copy.name(), 30));
        let answers = vec![(label, OpenIntent::Path(copy.folder.clone()).into())];
        offer(ui, &tr!("code-copy"), answers, Spoken::Here)
    } else {
        None
    }
}

/// What has a screen reader say a sentence above the code.
#[derive(Clone, Copy, PartialEq)]
enum Spoken {
    Here,
    /// It is part of the cards' announcement, which says it only once.
    WithCards,
}

/// A sentence, with a button for each answer at its right, or under it if those need the room.
fn offer(
    ui: &mut Ui,
    sentence: &str,
    answers: Vec<(String, Intent)>,
    spoken: Spoken,
) -> Option<Intent> {
    const MIN_SENTENCE_WIDTH: f32 = 120.0;
    let labels: Vec<String> = answers.iter().map(|(label, _)| label.clone()).collect();
    let whole_width = ui.available_width();
    let room_beside = whole_width - buttons_width(ui, &labels) - 1.0;
    let sentence_width = if room_beside < MIN_SENTENCE_WIDTH {
        whole_width
    } else {
        room_beside
    };
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.allocate_ui_with_layout(
            vec2(sentence_width, ui.spacing().interact_size.y),
            Layout::top_down(Align::Min),
            |ui| {
                ui.set_width(sentence_width);
                ui.add_space(2.0);
                let text = RichText::new(sentence)
                    .size(15.0)
                    .color(theme::colors().gold);
                let label = ui.add(Label::new(text).wrap());
                if spoken == Spoken::Here {
                    access::make_live(&label, sentence);
                }
            },
        );
        for (label, intent) in answers {
            let button = ui.add(Button::new(label).wrap_mode(TextWrapMode::Extend));
            if button.clicked() {
                chosen = Some(intent);
            }
        }
    });
    chosen
}
