//! The change that a card offers to make.

use std::sync::Arc;

use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::bots::BotKind;
use moonsnake::problem::Problem;
use moonsnake::source::{Version, locate};
use moonsnake::text::spliced;

use crate::cases::{self, Kind};
use crate::helpers::{Folder, assert_is_fresh};

/// The first card that the rules get: as they load, or else in a bot's game.
fn card(folder: &Folder) -> Option<Problem> {
    let location = locate(Some(&folder.path("rules.lua"))).unwrap();
    let mut game = match Game::start(&Arc::new(Version::at(&location)), 1) {
        Ok(game) => game,
        Err(refusal) => return Some(refusal.problem),
    };
    let mut card = game.script().warning();
    let mut autopilot = Autopilot::new(BotKind::Careful, 1);
    while card.is_none() && game.steps() < 300 && !game.world().is_over() {
        let turns = autopilot.turns(&game.world());
        card = game.step(turns).err();
    }
    card
}

/// Each cure is also written to a file that people can read, with the card that comes next.
#[test]
fn every_cure_ends_its_problem() {
    let mut page = String::from("# Cures\n\nWhat \"Fix it\" does to each case that has a cure.\n");
    for case in [Kind::Mistake, Kind::Warning]
        .into_iter()
        .flat_map(cases::of_kind)
    {
        let folder = case.folder();
        let Some(problem) = card(&folder) else {
            continue;
        };
        let Some(quick_fix) = &problem.quick_fix else {
            continue;
        };
        let text = folder.read(&problem.file);
        let place = quick_fix.place_in(&text).expect(&case.name);
        folder.write(&problem.file, spliced(&text, place, &quick_fix.new));
        page += &format!(
            "\n### {}\n\n```diff\n-{}\n+{}\n```\n",
            case.name,
            quick_fix.old,
            quick_fix.new.replace('\n', "\n+")
        );
        if let Some(next) = card(&folder) {
            let is_same = next.line == problem.line && next.sentence == problem.sentence;
            assert!(!is_same, "{}: {next}", case.name);
            page += &format!("\n> Then line {}: {}\n", next.line, next.sentence);
        }
    }
    assert_is_fresh("tests/cases/cures.md", &page);
}
