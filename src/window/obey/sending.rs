//! Sends a game or a replay out: as a link, a download or a copy of the page.

use std::path::Path;

use crate::text;
use crate::window::focus::Focus;
use crate::window::intent::ShareIntent;
use crate::window::messages::Tone;
use crate::window::model::Model;
use crate::window::seam::{PagePlace, Request};
use crate::workspace::sharing::{self, Bundle, Fault, NamedFile, link, page};
use crate::workspace::{Failure, games};

/// With no published page, a link still opens in any Moonsnake that it is pasted into.
const ADDRESS_WITHOUT_PAGE: &str = "moonsnake.html";

pub fn share(model: &mut Model, intent: ShareIntent) {
    let workspace = &model.workspace;
    let playing = workspace.files();
    let mut bundle = match sharing::gather_playing(workspace.store(), playing, workspace.editors())
    {
        Ok(bundle) => bundle,
        Err(fault) => return model.complain(&fault.sentence("This game")),
    };
    if model.focus.menu().is_some() {
        model.move_focus(Focus::Game);
    }
    bundle.name = games::usable_name(&bundle.name).unwrap_or("game".into());
    match intent {
        ShareIntent::Link => copy_link(model, &bundle, model.abilities.page_place()),
        ShareIntent::PrivateLink => copy_link(model, &bundle, PagePlace::Unknown),
        ShareIntent::Download => download(model, bundle.to_download(&bundle.name)),
        ShareIntent::Page => {
            let name = format!("{}.html", bundle.name);
            model.tell(&format!("Downloading {name}"), Tone::Plain);
            let tag = page::tag(&bundle);
            model.requests.push(Request::SavePage { name, tag });
        }
    }
}

pub fn link_to(model: &Model, bundle: &Bundle, place: PagePlace) -> Result<String, Fault> {
    let address = model.abilities.page_address.as_deref();
    let address = address.filter(|_| place != PagePlace::Unknown);
    link::write(address.unwrap_or(ADDRESS_WITHOUT_PAGE), bundle)
}

pub fn copy_link(model: &mut Model, bundle: &Bundle, place: PagePlace) {
    let sentence = match place {
        PagePlace::Web => "The link is copied. Paste it in a message.",
        PagePlace::Disk => "The link is copied. It shows where this file is on your computer.",
        PagePlace::Unknown => "The link is copied. Whoever gets it pastes it into Moonsnake.",
    };
    match link_to(model, bundle, place) {
        Ok(link) => {
            model.requests.push(Request::CopyLink(link));
            model.tell(sentence, Tone::Plain);
        }
        Err(fault) => model.complain(&fault.sentence("This game")),
    }
}

pub fn download(model: &mut Model, file: NamedFile) {
    let Some(folder) = &model.abilities.downloads_folder else {
        model.tell(&format!("Downloading {}", file.name), Tone::Plain);
        return model.requests.push(Request::Download(file));
    };
    let store = model.own_store();
    let (stem, ending) = file.name.rsplit_once('.').unwrap_or_default();
    let path = store.unused_path(folder, stem, &format!(".{ending}"));
    match store.create(&path, &file.bytes) {
        Ok(()) => model.tell(&format!("Saved as {}", path.display()), Tone::Plain),
        Err(error) => model.complain(&Failure::new(&path, error).to_string()),
    }
}

pub fn download_replay(model: &mut Model, path: &Path) {
    let name = games::file_name(path);
    match model.workspace.store().read(path, sharing::MOST_BYTES_READ) {
        Ok(bytes) => download(model, NamedFile { name, bytes }),
        Err(error) => model.complain(&format!(
            "`{name}` cannot be read: {}.",
            text::reason(&error)
        )),
    }
}
