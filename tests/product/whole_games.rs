//! Whole games with stories, shops, bosses and a pointer: those in `tests/cases/games`, and two modes.

use moonsnake::game::bots::BotKind::Careful;
use moonsnake::game::{Anchor, Event, Figure};

use crate::helpers::{Play, play, play_seeded};

fn case(name: &str) -> Play {
    let path = format!(
        "{}/tests/cases/games/{name}.lua",
        env!("CARGO_MANIFEST_DIR")
    );
    let game = play(&std::fs::read_to_string(path).unwrap());
    assert_eq!(game.0.script().warning(), None);
    game
}

fn has_prompt(game: &Play) -> bool {
    !game.prompts().is_empty()
}

#[test]
fn a_click_shoots_a_saucer() {
    let mut game = case("aim");
    let (x, y) = game.creatures("ufo")[0];
    assert!(game.click(x, y).score() >= 5);
    assert_eq!(game.0.world().drawing.marks.len(), 2);
    assert_eq!(game.wait(1).0.world().drawing.marks.len(), 0);
}

#[test]
fn a_bomb_shakes_a_boss_that_covers_nine_cells() {
    let mut game = case("boss");
    let covered = game
        .0
        .world()
        .grid
        .cells()
        .filter(|&cell| game.0.world().has_deadly_creature_on(cell))
        .count();
    assert_eq!(covered, 9);
    let events = game
        .bot(Careful, 200, |game| game.score() > 0)
        .0
        .script()
        .take_events();
    assert!(events.contains(&Event::Shook));
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Burst { .. }))
    );
}

#[test]
fn a_maze_has_its_pellets_and_ghosts_from_the_map() {
    let mut game = case("pacman");
    assert_eq!(
        (game.foods("power").len(), game.creatures("ghost").len()),
        (4, 3)
    );
    let pellets = game.foods("pellet").len();
    assert_eq!(game.keys("RRR").foods("pellet").len(), pellets - 3);
}

#[test]
fn a_shop_sells_nothing_to_a_player_with_no_coins() {
    let mut game = case("shop");
    assert_eq!(game.answer(&[2]).prompts(), ["You have 0 coins."]);
    assert!(!has_prompt(game.answer(&[1])));
}

#[test]
fn a_story_goes_on_at_the_next_level() {
    let mut game = case("story");
    assert_eq!(game.prompts().len(), 2);
    game.wait(1).bot(Careful, 300, has_prompt);
    assert_eq!(game.prompts(), ["Owl: The thief is near.\nMind the trees!"]);
    assert!(
        game.bot(Careful, 300, |_| false)
            .0
            .world()
            .ending
            .as_ref()
            .unwrap()
            .won
    );
}

#[test]
fn a_survivor_levels_up_and_has_words_that_stay_on_the_screen() {
    let mut game = case("survivors");
    assert_eq!(game.bot(Careful, 900, has_prompt).prompts(), ["Level up!"]);
    let words = game.0.world().drawing.marks.last().unwrap().clone();
    assert!(words.anchor == Anchor::Screen && matches!(words.figure, Figure::Paragraph { .. }));
}

#[test]
fn the_quest_can_be_won_by_way_of_its_shop() {
    let mut game = play("require 'quest'");
    game.wait(1).bot(Careful, 500, has_prompt);
    assert!(game.prompts()[0].contains("to spend"));
    let hearts = game.gauge("Hearts");
    assert_eq!(game.answer(&[1]).gauge("Hearts"), hearts + "❤️");
    game.bot(Careful, 2000, |_| false);
    assert!(game.0.world().ending.as_ref().unwrap().won);
}

#[test]
fn the_quests_shop_opens_even_if_a_mod_takes_the_last_coin() {
    let mut game = play_seeded("require 'quest' require 'portal'", 2);
    assert!(game.wait(1).bot(Careful, 500, has_prompt).prompts()[0].contains("to spend"));
}

#[test]
fn the_swarm_offers_three_upgrades_and_gets_a_snake_that_only_goes_straight() {
    let mut game = play_seeded("require 'swarm'", 2);
    game.bot(Careful, 500, has_prompt);
    assert_eq!(game.0.world().agenda.prompts[0].choices.len(), 3);
    while !game.0.world().is_over() {
        game.wait(1);
    }
    assert_ne!(game.fates(), ["alive"]);
}
