//! The desktop's side of `shell_api`: what it can do for the app, and the doing of it.

use macroquad::miniquad::window;

use crate::window::{Incoming, Request, ShellCapabilities};
use crate::workspace::DiskStore;

pub fn capabilities() -> ShellCapabilities {
    ShellCapabilities {
        may_erase_storage: false,
        // A build that knows where its page is published makes links that open in a browser.
        page_address: option_env!("MOONSNAKE_PAGE").map(String::from),
        can_save_page: false,
        downloads_folder: Some(DiskStore::usual().downloads_folder()),
        is_touch_screen: false,
    }
}

pub fn serve(request: Request) -> Option<Incoming> {
    match request {
        Request::CopyLink(link) => window::clipboard_set(&link),
        Request::Paste => return Some(Incoming::Link(window::clipboard_get().unwrap_or_default())),
        // The app has said where the folder is, which must do where there is no file manager.
        Request::ShowFolder(folder) => _ = open::that_detached(folder),
        // These are asked only of a shell with no folders.
        Request::Download(_) | Request::PickFiles | Request::SavePage { .. } => {}
    }
    None
}
