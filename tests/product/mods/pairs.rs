//! Plays every pair of mods, and asks of each of the two whether it still does its job.

use moonsnake::engine::Autopilot;
use moonsnake::game::World;
use moonsnake::game::bots::BotKind;
use moonsnake::source::builtin::BuiltInKind;

use super::probes::{self, Probe};
use super::{may_overlap, names, requiring};
use crate::helpers::{Play, play_seeded};
use crate::invariants::assert_sound;

/// The second of each takes away the first one's job, by what it is.
const CONTRADICTIONS: &[(&str, &str, &str)] = &[
    (
        "dimension",
        "keys",
        "there is one food at a time, so none waits on the other board",
    ),
    ("slow", "fast", "two thirds of one and a half is one"),
    ("fast", "slow", "the same"),
    ("small", "large", "large stretches more than small shrinks"),
    (
        "lives",
        "peaceful",
        "nothing kills, so no life is ever lost",
    ),
];

/// A bot may die before a mod has had its chance, so a probe gets this many games.
const TRIES: u64 = 6;
const STEPS: usize = 160;
/// Small, so that a meal is never far away.
const BOARD: &str = "rules.grid = { width = 14, height = 14 }\n";

/// Bots cannot push crates, so where the food waits behind one they are given some.
const FOOD_FOR_BOTS: &str = "if rules.tiles.crate then rules.food_count = 2 end\n";

/// One game of some mods, for a probe to look at.
pub struct Mix<'a> {
    files: &'a [&'a str],
    seed: u64,
}

impl Mix<'_> {
    /// The mods, and then the rules in `scene`. The board has one size, whatever the mods say.
    pub fn start(&self, scene: &str) -> Play {
        let mods = requiring(self.files);
        play_seeded(&format!("{mods}{BOARD}{FOOD_FOR_BOTS}{scene}"), self.seed)
    }

    pub fn width_of_board(&self) -> i32 {
        let game = play_seeded(&format!("{BOARD}{}", requiring(self.files)), self.seed);
        game.0.world().grid.width()
    }

    /// Lets a bot play, and says whether `is_seen` ever holds of the board before and after a step.
    pub fn ever(&self, scene: &str, mut is_seen: impl FnMut(&World, &World) -> bool) -> bool {
        let mut game = self.start(scene);
        let mut bot = Autopilot::new(BotKind::Careful, self.seed);
        for _ in 0..STEPS {
            if game.0.world().is_over() {
                break;
            }
            game.0.script().take_events();
            let before = game.0.world().clone();
            if let Err(problem) = game.0.step(bot.turns(&before)) {
                panic!("{problem}\nin {:?}", self.files);
            }
            assert_sound(&game, may_overlap(self.files));
            if is_seen(&before, &game.0.world()) {
                return true;
            }
        }
        false
    }
}

fn does_its_job(probe: Probe, files: &[&str]) -> bool {
    (1..=TRIES).any(|seed| probe(&Mix { files, seed }))
}

fn is_contradicted(name: &str, other: &str) -> bool {
    let mut pairs = CONTRADICTIONS.iter();
    pairs.any(|&(loser, winner, _)| (loser, winner) == (name, other))
}

#[test]
fn each_probe_passes_with_its_mod_and_fails_without_it() {
    for name in names(BuiltInKind::Mod) {
        assert!(does_its_job(probes::of(name), &[name]), "{name}");
        assert!(!does_its_job(probes::of(name), &[]), "{name}");
    }
}

fn assert_jobs_are_done(in_order: fn(&'static str, &'static str) -> [&'static str; 2]) {
    let mods = names(BuiltInKind::Mod);
    let mut surprises = Vec::new();
    for &name in &mods {
        for &other in mods.iter().filter(|&&other| other != name) {
            let files = in_order(name, other);
            let is_done = does_its_job(probes::of(name), &files);
            if is_done == is_contradicted(name, other) {
                surprises.push(format!("{name} in {files:?}: job done is {is_done}"));
            }
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
fn every_mod_does_its_job_before_every_other() {
    assert_jobs_are_done(|name, other| [name, other]);
}

#[test]
fn every_mod_does_its_job_after_every_other() {
    assert_jobs_are_done(|name, other| [other, name]);
}
