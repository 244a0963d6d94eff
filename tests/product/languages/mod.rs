//! Every language has every message, and all that the user reads comes from one.

mod catalogs;

pub use catalogs::files_under;
