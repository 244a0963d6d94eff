//! Takes a GIF from the click that asks for it to its download.

use std::path::PathBuf;
use std::time::Duration;

use super::download;
use crate::clock::Moment;
use crate::engine::Journal;
use crate::engine::jobs::{Film, Task};
use crate::language::{Message, message};
use crate::window::engine_link::JournalUse;
use crate::window::focus::Focus;
use crate::window::gif::{GifExport, GifStage, GifWriter};
use crate::window::menu::Menu;
use crate::window::messages::{News, Tone};
use crate::window::model::Model;
use crate::workspace::replays;
use crate::workspace::sharing::NamedFile;

/// How long one frame of the window may spend on pictures.
const TIME_FOR_PICTURES: Duration = Duration::from_millis(80);

pub fn begin(model: &mut Model, replay: Option<PathBuf>) {
    let Some(path) = replay else {
        return model.engine.ask_for_journal(JournalUse::Gif);
    };
    match replays::read(model.workspace.store(), &path) {
        Ok(journal) => film(model, journal, &replays::name_of(&path)),
        Err(fault) => model.complain(fault.message()),
    }
}

pub fn film(model: &mut Model, journal: Journal, name: &str) {
    if journal.steps() == 0 {
        return give_up(model, message!("filming-nothing-played"));
    }
    model.gif = Some(GifExport {
        name: replays::usable_name(name),
        steps: journal.steps(),
        stage: GifStage::Replaying(0),
    });
    model.engine.start_job(Task::FilmEnding(journal));
    model.move_focus(Focus::Menu(Menu::Gif));
}

pub fn note_progress(model: &mut Model, step: u64) {
    if let Some(gif) = &mut model.gif {
        gif.stage = GifStage::Replaying(step);
    }
}

pub fn take_film(model: &mut Model, film: Film) {
    let Some(gif) = &mut model.gif else {
        return;
    };
    match GifWriter::new(film, model.install_fonts) {
        Some(writer) => gif.stage = GifStage::Drawing(Box::new(writer)),
        None => give_up(model, message!("filming-rules-do-not-load")),
    }
}

/// Draws some more pictures, and says whether there are any left. Closing the menu calls it all off.
pub fn go_on(model: &mut Model) -> bool {
    model.gif.take_if(|_| model.focus != Focus::Menu(Menu::Gif));
    let Some(GifExport {
        stage: GifStage::Drawing(writer),
        ..
    }) = &mut model.gif
    else {
        return false;
    };
    let start = Moment::now();
    while !writer.is_done() {
        if let Err(error) = writer.add_next_picture() {
            give_up(model, message!("filming-failed", error = error.to_string()));
            return false;
        }
        if Moment::now().since(start) > TIME_FOR_PICTURES {
            return true;
        }
    }
    finish(model);
    true
}

fn finish(model: &mut Model) {
    let Some(GifExport {
        name,
        steps,
        stage: GifStage::Drawing(writer),
    }) = model.gif.take()
    else {
        return;
    };
    let (first, last) = (writer.first_step(), writer.last_step());
    model.move_focus(Focus::Game);
    let name = format!("{name}.gif");
    download(
        model,
        NamedFile {
            name,
            bytes: writer.into_bytes(),
        },
    );
    if let Some(News::Sentence(saved, Tone::Plain)) = model.messages.news()
        && last - first < steps
    {
        let sentence = message!("filming-shows-part", saved, first, last, steps);
        model.tell(sentence, Tone::Plain);
    }
}

fn give_up(model: &mut Model, sentence: Message) {
    model.gif = None;
    model.move_focus(Focus::Game);
    model.complain(sentence);
}
