//! Every test that needs no display, in one program so that it links once.

mod advice;
mod bots;
mod carry;
mod cases;
mod commands;
mod docs;
mod editor;
mod faults;
mod files;
mod helpers;
mod invariants;
mod language_server;
mod lessons;
mod library;
mod modes;
mod mods;
mod panels;
mod playing;
mod protocol;
mod reload;
mod replays;
mod sandbox;
mod scores;
mod steps;
mod time_travel;
mod watching;
