//! Every test that needs no display, in one program so that it links once.

// `docs` compiles the file of limits again, and that takes some from here.
use moonsnake::live_lua;

mod advice;
mod assist;
mod bots;
mod carry;
mod cases;
mod commands;
mod controls;
mod creatures;
mod docs;
mod editor;
mod events;
mod extras;
mod faults;
mod files;
mod goals;
mod helpers;
mod invariants;
mod jobs;
mod keys;
mod language_server;
mod league;
mod lessons;
mod library;
mod marking;
mod modes;
mod mods;
mod panels;
mod pictures;
mod playing;
mod protocol;
mod quick_fixes;
mod reload;
mod replays;
mod sandbox;
mod scores;
mod steps;
mod time_travel;
mod turns;
mod watching;
mod why;
