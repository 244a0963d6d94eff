//! That every mod mixes with every mode and every other mod. The lists come from the folders.

mod mixes;
mod new_things;
mod pairs;
mod probes;
mod twists;

use std::path::Path;
use std::process::Command;

use moonsnake::game::Cell;
use moonsnake::game::bots::BotKind::{Careful, Greedy};
use moonsnake::source::builtin::{self, BuiltInKind};

use crate::helpers::{play, play_seeded};
use crate::invariants::assert_sound;

fn names(kind: BuiltInKind) -> Vec<&'static str> {
    builtin::of_kind(kind).map(|script| script.name).collect()
}

#[test]
fn the_binary_holds_every_script_in_the_folders() {
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    let on_disk = ["", "modes", "mods", "bots", "lessons"]
        .into_iter()
        .flat_map(|folder| scripts.join(folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "lua"))
        .count();
    assert_eq!(
        on_disk,
        builtin::all().len(),
        "touch src/source/builtin.rs, so that the new script is built in"
    );
}

#[test]
fn every_mod_has_a_test_that_is_named_after_it() {
    let mut harness = Command::new(std::env::current_exe().unwrap());
    harness.args(["--list", "mods::twists::", "mods::new_things::"]);
    let tests = String::from_utf8(harness.output().unwrap().stdout).unwrap();
    for name in names(BuiltInKind::Mod) {
        assert!(
            tests.contains(&format!("::{name}_")),
            "{name} has no test of its own"
        );
    }
}

/// Whether one of these files lets a snake pass through a body.
fn may_overlap(files: &[&str]) -> bool {
    const LENIENT: &[&str] = &[
        "arena",
        "bridge",
        "cheese",
        "daily",
        "dimension",
        "giant",
        "peaceful",
        "swarm",
    ];
    files.iter().any(|name| LENIENT.contains(name))
}

fn requiring(files: &[&str]) -> String {
    files
        .iter()
        .map(|name| format!("require '{name}'\n"))
        .collect()
}

fn plays_soundly(files: &[&str], seed: u64, steps: u64) {
    let bot = [Greedy, Careful][seed as usize % 2];
    play_seeded(&requiring(files), seed).bot(bot, steps, |game| {
        assert_sound(game, may_overlap(files));
        false
    });
}

#[test]
fn every_mod_plays_on_every_mode() {
    let pairs = names(BuiltInKind::Mode).into_iter().flat_map(|mode| {
        names(BuiltInKind::Mod)
            .into_iter()
            .map(move |name| [mode, name])
    });
    (1..)
        .zip(pairs)
        .for_each(|(seed, files)| plays_soundly(&files, seed, 150));
}

#[test]
fn every_mod_can_be_switched_on_and_off_in_mid_game_and_all_play_at_once() {
    for name in names(BuiltInKind::Mod) {
        let mut game = play("require 'classic'");
        let switched_on = format!("require '{name}'");
        for source in ["", &switched_on, "", &switched_on, &switched_on] {
            game.save(&format!("require 'classic' {source}"));
            assert_sound(game.bot(Careful, 40, |_| false), true);
        }
    }
    plays_soundly(&[names(BuiltInKind::Mod), vec!["levels"]].concat(), 1, 400);
}

#[test]
fn hazards_never_appear_in_front_of_a_head_or_wall_the_food_in() {
    for (name, seed) in [
        "bricks", "mines", "statue", "keys", "royale", "hotdog", "gate",
    ]
    .into_iter()
    .flat_map(|name| (1..=4).map(move |seed| (name, seed)))
    {
        let mut solid: Vec<Cell> = Vec::new();
        let mut hazards = 0;
        play_seeded(&format!("require '{name}'"), seed).bot(Careful, 600, |game| {
            let world = game.0.world();
            let (grid, head) = (&world.grid, world.snakes[0].head());
            let now: Vec<Cell> = grid.cells().filter(|&cell| grid.is_solid(cell)).collect();
            for &cell in now.iter().filter(|cell| !solid.contains(cell)) {
                assert!(cell.distance(head) > 3, "{name}:\n{world}");
                hazards += 1;
            }
            let is_caged = !grid
                .cells()
                .any(|cell| grid.is_free(cell) && grid.connects(head, cell));
            assert!(
                is_caged
                    || world
                        .foods
                        .iter()
                        .all(|food| grid.connects(head, food.cell)),
                "{name}:\n{world}"
            );
            solid = now;
            false
        });
        assert!(hazards > 0, "{name}");
    }
}
