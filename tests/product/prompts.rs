//! `game:ask`, `game:tell` and `game:after`.

use moonsnake::engine::marking::MarkingRequest;
use moonsnake::engine::protocol::{Command, Phase};
use moonsnake::engine::{Game, replay};
use moonsnake::game::bots::BotKind;
use moonsnake::source::SourceFile;

use crate::helpers::{Folder, Seat, play, problem_of, version};

const PRIZE: &str = "rules.walls = 'wrap' rules.food_count = 0
local bonus = 1000
function rules.on_step()
  if game.step ~= 2 then return end
  local luck = 3
  game:tell('Hello')
  game:ask('Prize?', { 'Ten', 'Twenty' }, function(choice, position)
    print(game.step, choice)
    snake.score = snake.score + 10 * position + luck
  end)
end";

const SHOP: &str = "function shop()
  game:ask('Buy?', { 'Leave', 'Buy' }, function(choice)
    if choice == 'Buy' then snake.score = snake.score + 1 shop() end
  end)
end
rules.on_start = shop";

impl Seat {
    fn answer(&mut self, choice: usize) -> &mut Self {
        let prompt = self.frame().prompt.expect("a prompt is open");
        self.send_and_tick(Command::Answer(prompt.ticket, choice - 1))
    }

    fn prompt(&self) -> Option<String> {
        Some(self.frame().prompt?.text.to_string())
    }
}

#[test]
fn an_answer_runs_as_the_next_step_begins_and_no_answer_is_the_first_choice() {
    let mut game = play(PRIZE);
    assert_eq!(game.wait(2).prompts(), ["Hello", "Prize?"]);
    assert_eq!(game.answer(&[2]).words(), ["3\tTwenty"]);
    assert_eq!((game.score(), game.prompts().len()), (23, 0));
    assert_eq!(play(PRIZE).wait(3).score(), 13);
    assert_eq!(play(PRIZE).wait(2).answer(&[7]).score(), 13);
}

#[test]
fn nothing_moves_from_one_page_of_a_shop_to_the_next() {
    let mut game = play(SHOP);
    let start = game.head();
    assert_eq!(game.answer(&[2]).answer(&[2]).head(), start);
    assert_eq!(game.answer(&[1]).head(), (start.0 + 1, start.1));
    assert_eq!(game.score(), 2);
}

#[test]
fn a_menu_at_a_death_can_bring_the_snake_back() {
    let rules = "function rules.on_die(snake)
      game:ask('Again?', { 'No', 'Yes' }, function(choice) if choice == 'Yes' then snake:respawn() end end)
    end";
    let mut game = play(rules);
    assert_eq!(game.wait(17).prompts(), ["Again?"]);
    assert_eq!(game.answer(&[2]).fates(), ["alive"]);
    game.wait(17).answer(&[1]);
    assert!(game.0.world().is_over());
}

#[test]
fn timers_run_in_order_just_before_on_step() {
    let mut game = play(
        "function rules.on_start()
           game:after(3, function() print('b', game.step) game:after(1, function() print('d') end) end)
           game:after(2, function() print('a', game.step) end)
           game:after(3, function() print('c') end)
         end
         function rules.on_step() print(game.step) end",
    );
    assert_eq!(
        game.wait(5).words(),
        ["1", "a\t2", "2", "b\t3", "c", "3", "d", "4", "5"]
    );
}

#[test]
fn an_open_menu_outlasts_a_save_and_runs_the_code_that_was_saved() {
    for (old, new, score) in [
        ("local bonus", "\n\nlocal bonus", 23),
        ("10 * position", "100 * position", 203),
        ("+ luck", "+ luck + bonus", 1023),
        ("'Prize?'", "'Which prize?'", 23),
    ] {
        let mut game = play(PRIZE);
        let changes = game.wait(2).save(&PRIZE.replace(old, new));
        assert!(!changes.concat().contains("old code"), "{changes:?}");
        game.wait(0)
            .save(&format!("-- again\n{}", PRIZE.replace(old, new)));
        assert_eq!(game.prompts(), ["Hello", "Prize?"]);
        assert_eq!(game.answer(&[2]).score(), score, "{new}");
    }
}

#[test]
fn a_timer_follows_each_of_several_saves_and_says_when_it_cannot() {
    let rules = |value: &str| {
        format!(
            "function rules.on_start()
               local unheld = 50
               game:after(4, function()
                 snake.score = {value}
               end)
             end"
        )
    };
    let mut game = play(&rules("1"));
    game.wait(1).save(&rules("2"));
    game.wait(1).save(&rules("3"));
    assert_eq!(game.wait(2).score(), 3);

    let mut game = play(&rules("1"));
    assert!(
        game.wait(1)
            .save(&rules("unheld"))
            .concat()
            .contains("old code")
    );
    assert_eq!(game.wait(3).score(), 1);
}

#[test]
fn a_mistake_in_a_menus_function_is_mended_with_no_restart() {
    let mut seat = Seat::new(&PRIZE.replace("+ luck", "+ luck + {}"), None);
    seat.press("R").pass(1000).answer(1).answer(2).pass(1000);
    assert_eq!(seat.frame().problem.unwrap().line, 9);
    seat.send(Command::Toggle).answer(1).answer(2).pass(1000);
    seat.save(PRIZE).send(Command::Toggle).pass(800);
    assert_eq!(seat.frame().view.score(), 23);
}

#[test]
fn a_person_is_waited_for_and_then_gets_ready() {
    let mut seat = Seat::new(PRIZE, None);
    seat.press("R").pass(130);
    assert_eq!(
        seat.answer(1).prompt().unwrap(),
        "Hello",
        "too soon to have been meant"
    );
    seat.pass(5000).press("U");
    assert_eq!(
        (seat.step(), seat.answer(1).prompt().unwrap()),
        (2, "Prize?".into())
    );
    seat.save(&format!("{PRIZE}\nrules.title = 'Other'"))
        .send(Command::Toggle);
    assert_eq!(seat.prompt().unwrap(), "Prize?");
    assert!(matches!(seat.answer(2).frame().phase, Phase::Ready(_)));
    assert_eq!(seat.pass(750).frame().view.score(), 23);
}

#[test]
fn the_next_page_of_a_shop_comes_at_once_and_a_bot_is_never_prompted() {
    let mut seat = Seat::new(SHOP, None);
    assert_eq!(seat.answer(2).answer(2).frame().view.score(), 2);
    assert_eq!(
        (seat.answer(1).prompt(), seat.frame().phase),
        (None, Phase::Waiting)
    );
    let mut bot = Seat::new(PRIZE, Some(BotKind::Greedy));
    assert_eq!(
        (bot.pass(1000).prompt(), bot.frame().view.score()),
        (None, 13)
    );
}

#[test]
fn lines_that_were_read_before_the_first_step_stay_read_over_a_save() {
    let story = "function rules.on_start() game:tell('One') game:tell('Two') end";
    let mut seat = Seat::new(story, None);
    seat.answer(1).save(&format!("rules.speed = 3 {story}"));
    assert_eq!(seat.prompt().unwrap(), "Two");
    assert_eq!(
        seat.save(&story.replace("One", "Uno")).prompt().unwrap(),
        "Uno"
    );
}

#[test]
fn playing_on_from_before_a_menu_asks_again_and_a_what_if_keeps_the_answer() {
    let mut seat = Seat::new(PRIZE, None);
    seat.press("R").pass(1000).answer(1).answer(2).pass(1500);
    seat.send(Command::Scrub(1))
        .save(&PRIZE.replace("10 * ", "30 * "))
        .pass(500);
    assert_eq!(seat.frame().what_if.unwrap().new.last.score(), 63);
    seat.send(Command::Toggle)
        .pass(2000)
        .answer(1)
        .answer(1)
        .pass(1000);
    assert_eq!(seat.frame().view.score(), 33);
}

#[test]
fn a_replay_holds_the_answers() {
    let mut game = play(SHOP);
    game.answer(&[2]).answer(&[2]).answer(&[1]).wait(2);
    let bytes = replay::encode(game.0.journal()).unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("\"version\": 3"));
    let journal = replay::decode(&bytes).unwrap();
    assert_eq!(
        Game::rebuild(&journal, 5, |_| ()).unwrap().world().score(),
        2
    );
}

#[test]
fn run_takes_its_answers_in_order() {
    let folder = Folder::with(&[("shop.lua", SHOP)]);
    let lines = folder
        .run("run shop.lua --answer 2 --answer 2 --steps 4 --json")
        .succeeds()
        .lines();
    assert_eq!(lines[0]["prompts"][0]["choices"][1], "Buy");
    assert_eq!(lines[4]["snakes"][0]["score"], 2);
    folder
        .run("run shop.lua --answer 3")
        .fails(2, "is number 2");
    folder
        .run("run shop.lua --answer 0")
        .fails(2, "The first is 1");
}

#[test]
fn check_takes_every_choice_of_every_menu() {
    let rules = "rules.keys.shop = 'B'
      function rules.on_key(_, key)
        if key ~= 'shop' or game.step ~= 1 then return end
        game:ask('First', { 'a', 'b', 'c' }, function(first)
          if first ~= 'c' then return end
          game:ask('Second', { 'x', 'y' }, function(second) if second == 'y' then error('oops') end end)
        end)
      end";
    let folder = Folder::with(&[("deep.lua", rules)]);
    folder
        .run("check deep.lua")
        .fails(1, "--answer 3 --answer 2 --press '1=shop'");
}

#[test]
fn a_goal_can_answer_and_click() {
    let goals = "goal { 'Twenty', check = function(play)
      play:wait(2)
      play:answer('Twenty')
      play:click(4, 5)
      return snake.score == 27 and play:count('asked', 'Prize?') == 1 and play:count('told') == 1
    end }";
    let request = MarkingRequest {
        goals: SourceFile::new("goals.lua", goals).into(),
        rules: version(&format!(
            "{PRIZE}\nfunction rules.on_click(x) snake.score = snake.score + x end"
        )),
    };
    assert_eq!(request.mark().unwrap().count_met(), 1);
}

#[test]
fn each_wrong_use_and_each_limit_has_its_sentence() {
    for (call, words) in [
        ("game:ask('?', 'Yes', print)", "a list of texts"),
        ("game:ask('?', {}, print)", "a list of texts"),
        ("game:ask('?', { {} }, print)", "a list of texts"),
        ("game:ask('?', { 'Yes' })", "must be a function"),
        (
            "game:ask('?', { ('x'):rep(21):byte(1, 21) }, print)",
            "the limit is 20 choices",
        ),
        ("game:after(0, print)", "at least 1"),
        ("game:after(2, print('now'))", "must be a function"),
        ("for _ = 1, 101 do game:tell('.') end", "the limit is 100"),
        (
            "for _ = 1, 5001 do game:after(9, print) end",
            "the limit is 5000",
        ),
        ("game:pause()", "game:tell"),
        ("wait(2)", "game:after"),
        ("print(mouse.x)", "game.pointer"),
        ("print(game.mouse)", "game.pointer"),
        ("rules.keys.fire = 'Mouse'", "rules.on_click"),
        ("game:play('boom.wav')", "Sound files do not play"),
        ("rules.music = 'song.mp3'", "Sound files do not play"),
        ("rules.music = ('C '):rep(201)", "the limit is 200"),
    ] {
        let problem = problem_of(&format!("function rules.on_step() {call} end"));
        assert!(problem.contains(words), "{call}: {problem}");
    }
}

#[test]
fn a_timer_at_every_step_leaves_no_functions_behind() {
    let mut game = play(
        "rules.walls = 'wrap' rules.food_count = 0
         function rules.on_step() game:after(1, function() snake.score = snake.score + 1 end) end",
    );
    assert_eq!(game.wait(10_100).score(), 10_099);
}

#[test]
fn a_timer_keeps_its_own_code_when_a_copy_of_its_block_is_added() {
    let block = |words: &str| {
        format!(
            "function rules.on_start()\n  game:after(3, function()\n    print('{words}')\n  end)\nend\n"
        )
    };
    for saved in [
        block("new") + &block("old"),
        block("old") + &block("new"),
        block("new") + &block("newer"),
    ] {
        let mut game = play(&block("old"));
        game.wait(1).save(&saved);
        assert_eq!(game.wait(3).words(), ["old"], "{saved}");
    }
}

#[test]
fn check_finds_a_choice_that_goes_wrong_only_later() {
    let late = "function rules.on_eat()
      game:ask('?', { 'A', 'B' }, function(choice) assert(choice == 'A' or snake.score < 4) end)
    end";
    Folder::with(&[("late.lua", late)])
        .run("check late.lua")
        .fails(1, "--answer 2");
}
