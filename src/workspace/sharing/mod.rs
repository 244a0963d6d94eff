//! A game on its way to or from somewhere else: as a link, a file, a zip or a saved page.
//! `docs/formats.md` describes each.

mod archive;
mod bundle;
mod contents;
mod fault;
mod gather;
pub mod link;
pub mod page;
mod unused;

pub use archive::{ABOUT_NAME, author_in, pack_all};
pub use bundle::{Bundle, MAIN_NAME, NamedFile, is_lua, is_picture, is_safe_name};
pub use contents::{MAX_BYTES_READ, OpenError, OpenedFile, can_be_opened, read_files};
pub use fault::{BundleError, BundleSubject};
pub use gather::{files_around, gather_folder, gather_playing, gather_rules};
pub use unused::unnamed_pictures;
