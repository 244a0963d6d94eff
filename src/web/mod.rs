//! The way in from a browser. One WebAssembly module is started three times: as the window on the
//! [`page`], and in a [`worker`] each for the session and the jobs.
//!
//! Each talks to the JavaScript in `assets/web` by messages, which [`messages`] lists.

mod checkpoint;
mod client;
mod glyphs;
mod host;
mod input;
mod messages;
mod mirror;
mod notices;
mod page;
mod paint;
mod run;
mod runtime;
mod shell;
mod speech;
mod store;
mod worker;
