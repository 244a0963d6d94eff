//! Gives a pupil their work under their own name, as a file or a link for the teacher.

use super::sending::{copy_link, download, link_to};
use super::{drop_tweak, save};
use crate::language::{Message, message, tr};
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::HandInIntent;
use crate::window::model::Model;
use crate::workspace::sharing::{self, Bundle};
use crate::workspace::{class, games};

/// Google Classroom takes no longer link.
const MAX_LINK_FOR_PLATFORMS: usize = 2024;
/// What a long name adds to a link.
const ROOM_FOR_A_NAME: usize = 80;

pub fn update(model: &mut Model, intent: HandInIntent) {
    let done = match intent {
        HandInIntent::Ask => ask(model),
        HandInIntent::File(name) => {
            signed(model, &name).map(|(stem, work)| download(model, work.to_download(&stem)))
        }
        HandInIntent::Link(name) => signed(model, &name).map(|(_, work)| copy_link(model, &work)),
    };
    if let Err(sentence) = done {
        model.complain(sentence);
    }
}

/// Opens the form. It saves first, so that the ticks which the pupil sees are those of what is
/// handed in.
fn ask(model: &mut Model) -> Result<(), Message> {
    drop_tweak(model);
    if model.workspace.editors().has_edits() {
        save(model);
    }
    let link = link_to(model, &work(model)?);
    let is_link_short =
        link.is_ok_and(|link| link.len() + ROOM_FOR_A_NAME <= MAX_LINK_FOR_PLATFORMS);
    model.messages.clear_news();
    model.dialogs.naming = Some(NamePrompt::Author { is_link_short });
    model.move_focus(Focus::Naming);
    Ok(())
}

/// Gathers the work to hand in. Mods from the mod menu are left out, as they are for the ticks.
fn work(model: &Model) -> Result<Bundle, Message> {
    let workspace = &model.workspace;
    let files = workspace.files().without_switched_mods();
    let gathered = sharing::gather_playing(workspace.store(), &files, workspace.editors());
    let mut work = gathered.map_err(|fault| fault.message())?;
    work.leave_out(&sharing::unnamed_pictures(&work, &files).unused);
    Ok(work)
}

/// The work with its author, and what its file is called.
fn signed(model: &Model, typed: &str) -> Result<(String, Bundle), Message> {
    let author = class::tidy_name(typed);
    if !author.contains(char::is_alphanumeric) {
        return Err(message!("sending-needs-author"));
    }
    let stem = games::usable_name(&author).unwrap_or_else(|| tr!("sending-unnamed-work"));
    let mut work = work(model)?;
    work.author = Some(author);
    Ok((stem, work))
}
