//! What follows a start, a step or a save, before anybody looks at the world.

use std::sync::Arc;

use mlua::ErrorContext;

use super::host::hooks::ScriptHooks;
use super::host::{Host, ScriptPhase};
use super::trace;
use crate::api::rules::Hook;
use crate::game::ending;
use crate::game::{self, WinArea};
use crate::source::tokens::tokens;

/// Runs `on_load`, and brings the board into line. This follows `on_start`, and every save.
pub fn after_loading(host: &Host) -> mlua::Result<()> {
    host.phase.set(ScriptPhase::InOnLoad);
    ScriptHooks(host).tell(Hook::OnLoad, || Ok(()))?;
    host.phase.set(ScriptPhase::Playing);
    game::follow_rules(&host.world, &ScriptHooks(host))
}

pub fn end_step(host: &Host) -> mlua::Result<()> {
    look(host)?;
    tidy_up(host)
}

/// Asks for all that a view shows, so that Lua never has to run between steps.
pub fn look(host: &Host) -> mlua::Result<()> {
    let hooks = ScriptHooks(host);
    hooks.ask_speed()?;
    hooks.ask_message()?;
    hooks.draw()?;
    if let Some(bots) = host.bots.get() {
        bots.draw_names(&mut host.world.borrow_mut());
    }
    hooks.paint()
}

pub fn tidy_up(host: &Host) -> mlua::Result<()> {
    take_note_of_kept(host)?;
    let world = &mut host.world.borrow_mut();
    game::tidy_up(world, &ScriptHooks(host))?;
    host.handles.forget_what_has_left(world);
    let can_jump = !host.values.borrow().definitions(Hook::NextCell).is_empty();
    ending::judge_ending(
        world,
        if can_jump {
            WinArea::Anywhere
        } else {
            WinArea::CellByCell
        },
    );
    Ok(())
}

fn take_note_of_kept(host: &Host) -> mlua::Result<()> {
    if !host.kept.is_in_use.get() {
        return Ok(());
    }
    let kept = host.kept.read().map_err(|error| blame_kept(host, error))?;
    let mut world = host.world.borrow_mut();
    if *world.kept != kept {
        world.kept = Arc::new(kept);
    }
    Ok(())
}

/// Gives a line to an error in `game.kept`. The assignment is long over, so the first line that
/// names `kept` must do.
fn blame_kept(host: &Host, error: mlua::Error) -> mlua::Error {
    for file in host.loader.version().files() {
        if let Some(token) = tokens(&file.text).find(|token| token.text == "kept") {
            return error.context(trace::frame(file, token.line));
        }
    }
    error
}
