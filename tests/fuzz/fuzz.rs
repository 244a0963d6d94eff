//! Loads any text as a script, runs its functions, and carries it over two saves.

#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../src/live_lua/mod.rs"]
mod live_lua;

use std::sync::LazyLock;
use std::time::Instant;

use live_lua::{Bytecode, CallFrame, Edition, Environment, Sandbox, SandboxSetup, Snapshot};
use mlua::{Lua, Value};

/// Small, so that many inputs are tried.
const INSTRUCTIONS: u64 = 30_000;
/// What follows this in an input is the text after the save.
const SAVE: &str = "--save";
/// Lets Moonsnake's own files run with no game, and defines `play`, which calls all their hooks.
const STAND_INS: &str = include_str!("stand_ins.lua");

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static SETUP: SandboxSetup = SandboxSetup {
    host_functions: |lua| lua.create_table_from([("print", live_lua::create_function(lua, echo)?)]),
    clock: || START.elapsed(),
};

fn echo(lua: &Lua, frame: &CallFrame) -> mlua::Result<()> {
    live_lua::charge_printing(frame.bytes(0).map_or(0, <[u8]>::len))?;
    frame.push(frame.get::<Value>(lua, 0)?)
}

fn run(script: &Environment, name: &str, text: &str) -> mlua::Result<()> {
    let sandbox = &script.sandbox;
    let run = || {
        sandbox
            .compile(name, text, &Bytecode::default(), &script.globals)?
            .call(())
    };
    sandbox.metered(INSTRUCTIONS, run).result
}

fn load(text: &str, edition: Edition) -> mlua::Result<(Environment, Snapshot)> {
    let script = Sandbox::take(&SETUP).fresh_environment(edition)?;
    script.sandbox.offer_debug()?;
    run(&script, "stand_ins.lua", STAND_INS)?;
    // A file that fails half way has left a state too.
    _ = run(&script, "rules.lua", text);
    let loaded = Snapshot::take(&script, &())?;
    Ok((script, loaded))
}

fn play_and_save(text: &str) -> mlua::Result<()> {
    let (before, after) = text.split_once(SAVE).unwrap_or((text, text));
    let edition = match text.len() % 8 {
        0 => Edition::First,
        _ => Edition::Current,
    };
    let (mut script, mut loaded) = load(before, edition)?;
    for text in [after, before] {
        _ = run(&script, "play.lua", "play()");
        let (new, new_loaded) = load(text, edition)?;
        live_lua::carry(&loaded, &loaded.again(&())?, &new_loaded, &())?;
        script.variables(100, |_, _| false)?;
        script.sandbox.give_back();
        (script, loaded) = (new, new_loaded);
    }
    _ = run(&script, "play.lua", "play()");
    script.sandbox.give_back();
    Ok(())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    _ = play_and_save(&String::from_utf8_lossy(input));
});
