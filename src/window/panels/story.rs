//! The step in words, and what the script has printed.

use egui::text::LayoutJob;
use egui::{
    CollapsingHeader, CursorIcon, EventFilter, FontId, Key, Label, Response, RichText, Role,
    ScrollArea, Sense, Ui,
};

use super::{Panel, State, asking};
use crate::engine::why::{CodeLine, EntryWords, StepExplanation, StoryEntry};
use crate::language::tr;
use crate::rules::ValueTree;
use crate::text::one_line;
use crate::window::intent::{Intent, WhyIntent};
use crate::window::theme;
use crate::window::widgets::{append_prose, caption, centred_format, identify};

const TEXT_SIZE: f32 = 15.0;
/// Any further entries are folded away.
const ENTRIES_SHOWN: usize = 7;
const LAST_PRINTED_LINES: usize = 4;
const FOLD_HEIGHT: f32 = 200.0;
const ROW_HEIGHT: f32 = 1.3 * TEXT_SIZE;
const MAX_PRINTED: usize = 1000;

/// The panel that lists what happened in a step, in order. Choosing an entry goes to its line.
pub struct StepStory;

impl Panel for StepStory {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let explanation = state
            .frame
            .explanation
            .as_deref()
            .filter(|_| state.is_teaching);
        let printed = state.messages.printed();
        if explanation.is_none() && printed.is_empty() {
            return intents;
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if let Some(explanation) = explanation {
                intents.extend(story(ui, state, explanation));
            }
            // What was printed just before a problem is in no step.
            if explanation.is_none() || state.frame.problem.is_some() {
                last_printed(ui, state);
            } else if !printed.is_empty() {
                let title = tr!("story-all-printed", count = printed.len());
                fold(ui, "printed", title, printed.len(), |ui, index| {
                    ui.add(Label::new(as_printed(&printed[index])).truncate());
                });
            }
        });
        intents
    }
}

fn story(ui: &mut Ui, state: &State, explanation: &StepExplanation) -> Option<Intent> {
    let StepExplanation {
        step,
        story_step,
        story,
        ..
    } = explanation;
    if story.is_empty() {
        return None;
    }
    ui.label(caption(match story_step {
        0 => tr!("story-heading-start"),
        _ if story_step == step => tr!("story-heading-step", step),
        _ => tr!("story-heading-earlier", step = story_step),
    }));
    let mut clicked = None;
    let mut show = |ui: &mut Ui, index: usize| {
        let is_clicked = ui
            .push_id(index, |ui| entry(ui, state, &story[index]))
            .inner;
        if is_clicked {
            clicked = story[index].line.clone();
        }
    };
    let shown = story.len().min(ENTRIES_SHOWN);
    (0..shown).for_each(|index| show(ui, index));
    if story.len() > shown {
        let more = story.len() - shown;
        fold(
            ui,
            "more",
            tr!("story-more", count = more),
            more,
            |ui, index| show(ui, shown + index),
        );
    }
    Some(WhyIntent::ShowLine(clicked?).into())
}

/// Says whether the entry was clicked.
fn entry(ui: &mut Ui, state: &State, entry: &StoryEntry) -> bool {
    let mut job = LayoutJob::default();
    match &entry.words {
        EntryWords::Sentence(sentence) => append_prose(&mut job, sentence, TEXT_SIZE),
        EntryWords::Printed { text, .. } => {
            let format = centred_format(FontId::monospace(TEXT_SIZE), theme::colors().green);
            job.append(&one_line(text, MAX_PRINTED), 0.0, format);
        }
    }
    let mut sense = Sense::hover();
    if let Some(line) = &entry.line {
        let format = centred_format(FontId::proportional(13.0), theme::colors().new);
        job.append(&format!(" {}", line_name(state, line)), 4.0, format);
        sense = Sense::click();
    }
    let name = job.text.clone();
    let mut label = ui.add(Label::new(job).wrap().selectable(false).sense(sense));
    if entry.line.is_some() {
        identify(&label, Role::Link, &name);
        asking::follow_focus(&label);
        label = label.on_hover_cursor(CursorIcon::PointingHand);
    }
    if let EntryWords::Printed { tables, .. } = &entry.words {
        trees(ui, tables);
    }
    label.clicked()
}

/// The spaces do not break, so that a line's number stays with its word.
fn line_name(state: &State, CodeLine { file, line }: &CodeLine) -> String {
    let name = if *file == state.frame.files.main.name {
        tr!("story-line", line)
    } else {
        let file = file.rsplit('/').next().unwrap_or(file);
        tr!("story-line-of-file", file = one_line(file, 30), line)
    };
    name.replace(' ', "\u{a0}")
}

fn trees(ui: &mut Ui, trees_to_show: &[ValueTree]) {
    for (index, tree) in trees_to_show.iter().enumerate() {
        let text = RichText::new(&tree.text).monospace().size(14.0);
        if tree.entries.is_empty() {
            ui.add(Label::new(text).wrap());
        } else {
            let short = RichText::new(one_line(&tree.text, 18))
                .monospace()
                .size(14.0);
            let table = CollapsingHeader::new(short)
                .id_salt(index)
                .show(ui, |ui| trees(ui, &tree.entries));
            asking::follow_focus(&table.header_response);
        }
    }
}

/// A list that is closed at first. Only the rows in sight are laid out.
fn fold(
    ui: &mut Ui,
    id: &str,
    title: String,
    rows: usize,
    mut show_row: impl FnMut(&mut Ui, usize),
) {
    // The header is known only after the rows are drawn, so its scrolling waits for the next frame.
    let wanted_offset = ui.scope_id().with((id, "wanted offset"));
    let list = CollapsingHeader::new(caption(title))
        .id_salt(id)
        .show_unindented(ui, |ui| {
            let mut scroll = ScrollArea::vertical().id_salt(id).max_height(FOLD_HEIGHT);
            if let Some(offset) = ui.data_mut(|data| data.remove_temp(wanted_offset)) {
                scroll = scroll.vertical_scroll_offset(offset);
            }
            scroll.show_rows(ui, ROW_HEIGHT, rows, |ui, in_sight| {
                in_sight.for_each(|index| show_row(ui, index));
            })
        });
    asking::follow_focus(&list.header_response);
    if let Some(scrolled) = list.body_returned
        && let Some(distance) = scrolling_by_arrows(ui, &list.header_response)
    {
        let hidden = (scrolled.content_size.y - scrolled.inner_rect.height()).max(0.0);
        let offset = (scrolled.state.clamped_offset().y + distance).clamp(0.0, hidden);
        ui.data_mut(|data| data.insert_temp(wanted_offset, offset));
        ui.ctx().request_repaint();
    }
}

/// A list can have a thousand rows, which are too many for Tab, so its header takes the arrows.
fn scrolling_by_arrows(ui: &Ui, header: &Response) -> Option<f32> {
    let arrows = EventFilter {
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(header.id, arrows));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let rows = presses(Key::ArrowDown) - presses(Key::ArrowUp);
    (header.has_focus() && rows != 0.0).then_some(rows * ROW_HEIGHT)
}

fn last_printed(ui: &mut Ui, state: &State) {
    let printed = state.messages.printed();
    if !printed.is_empty() {
        ui.label(caption(tr!("story-heading-printed")));
    }
    for line in printed.range(printed.len().saturating_sub(LAST_PRINTED_LINES)..) {
        ui.add(Label::new(as_printed(line)).wrap());
    }
}

fn as_printed(line: &str) -> RichText {
    RichText::new(line).monospace().size(TEXT_SIZE)
}
