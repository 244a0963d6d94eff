//! A game with probes in it is the same game.

use super::*;

/// A recorded game stops at the first step whose checksum differs.
fn assert_plays_the_same_with_probes(journal: &Journal, name: &str) {
    let mut recorded = RecordedGame::default();
    let mut has_probes = false;
    recorded.play_all(journal, |record| has_probes |= !record.runs.is_empty());
    assert!(
        !recorded.cannot_reach(journal.steps()),
        "{name}, after step {}",
        recorded.steps()
    );
    assert!(has_probes, "{name}");
}

#[test]
fn every_built_in_plays_the_same_with_probes_in_it_and_over_a_save() {
    for kind in [BuiltInKind::Mode, BuiltInKind::Mod, BuiltInKind::Lesson] {
        for script in builtin::of_kind(kind) {
            let rules = Arc::new(Version::at(&Location::BuiltIn(script)));
            let mut game = Play(Game::start(&rules, 3).unwrap());
            game.bot(BotKind::Greedy, 40, |_| false);
            game.0.save(&rules).unwrap();
            game.bot(BotKind::Greedy, 40, |_| false);
            assert_plays_the_same_with_probes(game.0.journal(), script.name);
        }
    }
}

#[test]
fn asking_why_changes_nothing_that_any_case_prints() {
    let cases = [Kind::Fine, Kind::Lua, Kind::Save]
        .into_iter()
        .flat_map(cases::of_kind);
    for case in cases {
        let folder = case.folder();
        let run =
            |more: &str| folder.run(&format!("run rules.lua --seed 1 --steps 6 --json{more}"));
        let (plain, explained) = (run(""), run(" --why"));
        assert_eq!(plain.error, explained.error, "{}", case.name);
        let mut lines = explained.lines();
        let mut printed = String::new();
        for line in &mut lines {
            let line = line.as_object_mut().unwrap();
            line.remove("lines").unwrap();
            let events = line.remove("events").unwrap();
            let prints = events
                .as_array()
                .unwrap()
                .iter()
                .filter(|event| event["kind"] == "printed");
            printed.extend(prints.map(|event| event["text"].as_str().unwrap()));
        }
        assert_eq!(plain.lines(), lines, "{}", case.name);
        let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        assert!(
            letters(&plain.error).contains(&letters(&printed)),
            "{}",
            case.name
        );
    }
}

#[test]
fn every_goals_game_can_be_played_again_and_explained() {
    for lesson in builtin::of_kind(BuiltInKind::Lesson) {
        let rules = Arc::new(Version::at(&Location::BuiltIn(lesson)));
        let request = MarkingRequest::of(&rules).unwrap();
        for position in 0..request.mark().unwrap().0.len() {
            let journal = request.game_of_goal(position).unwrap().journal;
            let game = Game::rebuild(&journal, journal.steps(), |_| ()).unwrap();
            assert_eq!(game.steps(), journal.steps(), "{}", lesson.name);
            assert_plays_the_same_with_probes(game.journal(), lesson.name);
        }
    }
}
