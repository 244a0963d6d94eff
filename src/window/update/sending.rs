//! Sends a game or a replay out: as a link, a download or a copy of the page.

use std::path::Path;

use crate::language::{Message, message, tr};
use crate::text;
use crate::window::dialog::SharePreview;
use crate::window::focus::Focus;
use crate::window::intent::ShareIntent;
use crate::window::menu::Menu;
use crate::window::messages::Tone;
use crate::window::model::Model;
use crate::window::shell_api::Request;
use crate::workspace::sharing::{self, Bundle, BundleError, BundleSubject, NamedFile, link, page};
use crate::workspace::{WriteError, games};

/// With no published page, a link still opens in any Moonsnake that it is pasted into.
const ADDRESS_WITHOUT_PAGE: &str = "moonsnake.html";

fn gather(model: &Model) -> Result<Bundle, Message> {
    let workspace = &model.workspace;
    let gathered =
        sharing::gather_playing(workspace.store(), workspace.files(), workspace.editors());
    gathered.map_err(|fault| fault.message())
}

/// Works out what Share would send, for its menu to show.
pub fn list_what_is_sent(model: &mut Model) {
    let parcel_of = |bundle: Bundle| {
        let unnamed = sharing::unnamed_pictures(&bundle, model.workspace.files());
        SharePreview {
            sent: bundle
                .files()
                .keys()
                .filter(|name| !unnamed.all.contains(*name))
                .cloned()
                .collect(),
            left_out: unnamed.unused,
            optional: unnamed.all,
        }
    };
    model.dialogs.share_preview = gather(model).map(parcel_of).unwrap_or_default();
}

pub fn share(model: &mut Model, intent: ShareIntent) {
    let mut bundle = match gather(model) {
        Ok(bundle) => bundle,
        Err(sentence) => return model.complain(sentence),
    };
    // The download that is offered when storage fails is the user's own, and has everything.
    if model.focus.menu() == Some(Menu::Share) {
        bundle.leave_out(&model.dialogs.share_preview.left_out);
    }
    if model.focus.menu().is_some() {
        model.move_focus(Focus::Game);
    }
    bundle.name = games::usable_name(&bundle.name).unwrap_or_else(|| tr!("sending-unnamed-game"));
    match intent {
        ShareIntent::Link => copy_link(model, &bundle),
        ShareIntent::Download => download(model, bundle.to_download(&bundle.name)),
        ShareIntent::Page => {
            let name = format!("{}.html", bundle.name);
            model.tell(message!("sending-downloading", name = &name), Tone::Plain);
            let tag = page::tag(&bundle);
            model.requests.push(Request::SavePage { name, tag });
        }
    }
}

/// Downloads one zip, with a folder for each game. It includes typing that this window has not
/// saved.
pub fn download_all(model: &mut Model) {
    let mut bundles = Vec::new();
    let mut left_out = Vec::new();
    for game in games::list(model.workspace.store()) {
        let stored = sharing::gather_folder(model.workspace.store(), &game.folder);
        let gathered = stored.and_then(|stored| {
            let mut files = stored.files().clone();
            files.extend(model.workspace.editors().typing_within(&game.folder));
            Bundle::new(&stored.name, files)
        });
        match gathered {
            Ok(bundle) => bundles.push(bundle),
            Err(fault) => {
                left_out.push(fault.message_about(BundleSubject::GameCalled(&game.name())))
            }
        }
    }
    let packed = match &bundles[..] {
        // A zip of one folder would come back under the zip's name.
        [only] => Ok(only.to_download(&only.name)),
        all => sharing::pack_all(all).map(|bytes| NamedFile {
            name: format!("{}.zip", tr!("sending-all-games-name")),
            bytes,
        }),
    };
    let Ok(file) = packed else {
        return model.complain(message!("sending-all-too-big"));
    };
    download(model, file);
    if !left_out.is_empty() {
        model.complain(message!("sending-games-left-out").then(Message::sentences(left_out)));
    }
}

pub fn link_to(model: &Model, bundle: &Bundle) -> Result<String, BundleError> {
    link::write(
        model
            .capabilities
            .web_address()
            .unwrap_or(ADDRESS_WITHOUT_PAGE),
        bundle,
    )
}

pub fn copy_link(model: &mut Model, bundle: &Bundle) {
    let sentence = match model.capabilities.web_address() {
        Some(_) => message!("sending-link-copied"),
        None => message!("sending-link-copied-without-page"),
    };
    match link_to(model, bundle) {
        Ok(link) => {
            model.requests.push(Request::CopyLink(link));
            model.tell(sentence, Tone::Plain);
        }
        Err(fault) => model.complain(fault.message()),
    }
}

pub fn download(model: &mut Model, file: NamedFile) {
    let Some(folder) = &model.capabilities.downloads_folder else {
        model.tell(
            message!("sending-downloading", name = &file.name),
            Tone::Plain,
        );
        return model.requests.push(Request::Download(file));
    };
    let store = model.own_store();
    let (stem, ending) = file.name.rsplit_once('.').unwrap_or_default();
    let path = store.unused_path(folder, stem, &format!(".{ending}"));
    match store.create(&path, &file.bytes) {
        Ok(()) => {
            let path = path.display().to_string();
            model.tell(message!("sending-saved-as", path), Tone::Plain);
        }
        Err(error) => model.complain(WriteError::new(&path, error).message()),
    }
}

pub fn download_replay(model: &mut Model, path: &Path) {
    let name = games::file_name(path);
    match model.workspace.store().read(path, sharing::MAX_BYTES_READ) {
        Ok(bytes) => download(model, NamedFile { name, bytes }),
        Err(error) => model.complain(message!(
            "storage-cannot-read",
            name,
            reason = text::reason(&error)
        )),
    }
}
