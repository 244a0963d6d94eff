//! The lines that ran, the step in words, and the answers to questions.

use moonsnake::engine::marking::MarkingRequest;
use moonsnake::engine::protocol::{Command, LongWork, Notice, Opening, Phase};
use moonsnake::engine::why::{
    CodeLine, Course, EntryWords, Question, RecordedGame, Subject, WhyAnswer,
};
use moonsnake::engine::{Game, Journal};
use moonsnake::game::bots::BotKind;
use moonsnake::game::{Cell, Thing, ThingKind};
use moonsnake::source::builtin::{self, BuiltInKind};
use moonsnake::source::{Location, Version};
use serde_json::json;
use std::sync::Arc;

use crate::cases::{self, Kind};
use crate::helpers::{Folder, Play, Seat, foods_at, play, version};

/// A paused game that is explained, after so many steps straight ahead from (4, 10).
fn after(steps: usize, source: &str) -> Seat {
    let mut seat = Seat::new(source, None);
    seat.send(Command::Explain(true)).steps(steps);
    seat
}

impl Seat {
    fn steps(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.send(Command::StepForward);
        }
        assert_eq!(self.frame().problem, None);
        self
    }

    /// Each lit line of the main file, as its number and its note.
    fn notes(&self) -> Vec<String> {
        let explanation = self.frame().explanation.unwrap();
        assert_eq!(explanation.step, self.step());
        let lines = explanation.lines.get("rules.lua").into_iter().flatten();
        lines
            .map(|(line, note)| format!("{line} {note}").trim().to_owned())
            .collect()
    }

    fn story(&self) -> Vec<String> {
        let explanation = self.frame().explanation.unwrap();
        let told = explanation.story.iter().map(|entry| {
            let (EntryWords::Sentence(text) | EntryWords::Printed { text, .. }) = &entry.words;
            match &entry.line {
                Some(line) => format!("{text} @{}", line.line),
                None => text.clone(),
            }
        });
        told.collect()
    }

    fn ask(&mut self, question: Question, course: Course) -> WhyAnswer {
        self.send(Command::Ask(question, course));
        let answer = |notice| match notice {
            Notice::Answered(answer) => Some(answer),
            _ => None,
        };
        self.notices().into_iter().find_map(answer).unwrap()
    }

    /// The step that the timeline has gone to, the line, and the words.
    fn why(&mut self, subject: Subject) -> (u64, Option<usize>, String) {
        let answer = self.ask(Question::About(subject), Course::OnScreen);
        (
            self.step(),
            answer.line.map(|line| line.line),
            answer.sentences,
        )
    }

    fn why_not(&mut self, line: usize) -> WhyAnswer {
        self.ask(why_not(line), Course::OnScreen)
    }

    fn tile(&self, x: i32, y: i32) -> Subject {
        let (view, cell) = (self.frame().view, Cell::new(x, y));
        let tile = &view.tiles[&cell];
        Subject::Tile {
            tile: tile.as_thing(cell),
            born: tile.born,
        }
    }
}

fn why_not(line: usize) -> Question {
    let file = "rules.lua".into();
    Question::WhyNot(CodeLine { file, line })
}

const BONUS: &str = "rules.foods.apple = {
  color = 'red',
  points = 30,
}
meals = 0
function rules.on_eat(snake)
  meals = meals + 1
  if meals % 2 == 0 then
    snake.score = snake.score + 100
  else
    game:say('Odd')
  end
end";

fn with_meals_at_steps_2_4_and_6(source: &str) -> String {
    format!(
        "{source}{}",
        foods_at(&[(6, 10), (8, 10), (10, 10), (1, 1)])
    )
}

#[test]
fn only_the_branch_that_was_taken_is_lit_and_the_lines_follow_the_timeline() {
    let mut seat = after(4, &with_meals_at_steps_2_4_and_6(BONUS));
    assert_eq!(
        seat.notes()[..4],
        ["6 snake = snake 1", "7 = 2", "8 true", "9 = 160"]
    );
    seat.send(Command::Scrub(2));
    assert_eq!(
        seat.notes()[..4],
        ["6 snake = snake 1", "7 = 1", "8 false", "11"]
    );
    seat.send(Command::Scrub(3));
    assert_eq!(seat.notes(), [""; 0]);
}

#[test]
fn each_line_says_what_it_did() {
    let source = "local function both(a) return a, 'b' end
function rules.on_step()
  local x, y = both({ 1, k = true })
  for i = 1, 3 do if i > 1 then x = i end end
  while x > 5 do x = 0 end
  repeat x = x - 1 until x < 2
  if math.random() > 2 then return elseif y then y = nil end
end";
    let expected = [
        "1 a = {1, k = true} · → {1, k = true}, \"b\"",
        "2",
        "3 = {1, k = true}, \"b\"",
        "4 3 rounds · true 2 of 3 times · = 3 (last of 2)",
        "5 no rounds",
        "6 2 rounds · = 1 (last of 2)",
        "7 false · true · = nil",
    ];
    assert_eq!(after(1, source).notes(), expected);
}

#[test]
fn a_step_is_told_in_order_with_the_line_behind_each_thing() {
    let mut seat = after(4, &with_meals_at_steps_2_4_and_6(BONUS));
    let expected = [
        "Ate an apple.",
        "Score 30 → 60. @3",
        "`on_eat` ran. @6",
        "Score 60 → 160. @9",
        "An apple appeared at 10, 10. @17",
    ];
    assert_eq!(seat.story(), expected);
    seat.steps(1);
    assert_eq!(seat.story(), expected);
    assert_eq!(seat.frame().explanation.unwrap().story_step, 4);
}

#[test]
fn all_that_was_printed_is_there_and_its_tables_open() {
    let source = "local t = { a = { 5 } } t.me = t
function rules.on_step() for i = 1, 30 do print(i) end print('it', t) end";
    let explanation = after(1, source).frame().explanation.unwrap();
    assert_eq!(explanation.story.len(), 31);
    let EntryWords::Printed { tables, .. } = &explanation.story[30].words else {
        panic!("the last entry was printed");
    };
    assert_eq!(tables[0].entries[0].text, "a = {5}");
    assert_eq!(tables[0].entries[0].entries[0].text, "1 = 5");
    assert!(tables[0].size() < 20);
}

#[test]
fn values_are_shown_without_running_a_metamethod() {
    let source = "local function touch() snake.score = snake.score + 1 return 1 end
local sly = setmetatable({}, { __tostring = touch, __index = touch, __pairs = touch, __len = touch })
function rules.on_step()
  local copy = sly
  if copy == nil then game:say('no') end
end";
    let mut seat = after(3, source);
    assert_eq!(seat.notes(), ["3", "4 = {}", "5 false"]);
    assert!(seat.why_not(5).sentences.contains("`copy` was {}, not nil"));
}

#[test]
fn why_goes_to_the_step_and_the_line_that_last_changed_a_thing() {
    let source = with_meals_at_steps_2_4_and_6(BONUS);
    let why = |steps, subject| after(steps, &source).why(subject);
    let told = |step, line, words: &str| (step, Some(line), words.to_owned());
    assert_eq!(
        why(5, Subject::Score),
        told(4, 9, "Score 60 → 160. That was in step 4, by line 9.")
    );
    assert_eq!(
        why(3, Subject::Score),
        told(2, 3, "Score 0 → 30. That was in step 2, by line 3.")
    );
    let meals = || Subject::Variable("meals".into());
    assert_eq!(
        why(7, meals()),
        told(6, 7, "`meals` became 3. That was in step 6, by line 7.")
    );
    assert_eq!(
        why(1, meals()),
        told(0, 5, "`meals` became 0. That was at the start, by line 5.")
    );
    assert_eq!(
        why(1, Subject::Score),
        (1, None, "Nothing has changed the score yet.".into())
    );
}

#[test]
fn walls_lists_and_the_speed_are_traced_too() {
    let source = "local seen = {}
function rules.on_step()
  if game.step == 2 then grid:set(1, 1, 'wall') end
  if game.step == 3 then table.insert(seen, 7) end
  if game.step == 4 then rules.speed = 3 end
end";
    let mut seat = after(6, source);
    let (step, line, _) = seat.why(Subject::Speed);
    assert_eq!((step, line), (4, Some(5)));
    let (step, line, _) = seat.why(Subject::Variable("seen".into()));
    assert_eq!((step, line), (3, Some(4)));
    let (step, line, _) = seat.why(seat.tile(1, 1));
    assert_eq!((step, line), (2, Some(3)));
}

#[test]
fn a_death_leads_to_the_setting_or_the_line_behind_it() {
    for (source, line, words) in [
        (
            "\nrules.walls = 'solid'",
            Some(2),
            "The snake hit the wall. That was in step 17, by line 2.",
        ),
        ("", None, "No line sets `rules.walls`"),
        (
            "rules.walls = {\n west = 'wrap',\n east = 'solid' }",
            Some(3),
            "hit the wall",
        ),
        (
            "function rules.walls()\n return 'solid'\nend",
            Some(2),
            "hit the wall",
        ),
        (
            "rules.walls = 'wrap'\nfunction rules.on_step()\n rules.walls = 'solid' end",
            Some(3),
            "wall",
        ),
        (
            "function rules.on_step()\n snake:kill('fright') end\nfunction rules.on_die() game:say('x') end",
            Some(2),
            "died: fright",
        ),
        (
            "function rules.on_step()\n game:finish('Bye', true) end",
            Some(2),
            "The game was won.",
        ),
    ] {
        let (_, found, sentences) = after(20, source).why(Subject::Ending);
        assert_eq!(found, line, "{source}: {sentences}");
        assert!(sentences.contains(words), "{source}: {sentences}");
    }
}

#[test]
fn why_not_names_what_kept_a_line_out() {
    let source = "local lives, name = 2, 'plum'
function rules.on_step()
  if lives > 1 and name == 'apple' then
    lives = 4
  elseif lives ~= 2 or not name then
    lives = 5
  end
  if lives >= #name then lives = 6 else
    for _ in pairs({}) do
      lives = 7
    end
  end
  if lives < 3 then return end
  lives = 8
end
function rules.on_die()
  lives = 9
end
local function unused()
  -- a comment
  lives = 10
end";
    let mut seat = after(3, source);
    for (line, blamed, words) in [
        (
            4,
            3,
            "Line 4 did not run in step 3. The test on line 3 kept it out: `name` was \"plum\", not 'apple'.",
        ),
        (6, 5, "`lives` was 2 and `not name` was false."),
        (8, 8, "`lives` was 2, less than `#name` (4)."),
        (3, 3, "Line 3 ran in step 3: `name` was"),
        (10, 9, "The loop on line 9 had nothing to go through."),
        (
            14,
            13,
            "The `return` on line 13 came first: `lives` was 2, less than 3.",
        ),
        (17, 17, "`on_die` has not run so far: no snake has died."),
        (21, 21, "`unused` has not been called so far."),
        (1, 1, "Line 1 ran when the file was loaded."),
    ] {
        let answer = seat.why_not(line);
        assert!(
            answer.sentences.contains(words),
            "{line}: {}",
            answer.sentences
        );
        assert_eq!(answer.line.unwrap().line, blamed, "{}", answer.sentences);
    }
    assert_eq!(
        seat.why_not(20).sentences,
        "No statement starts on line 20."
    );
    assert_eq!(seat.step(), 3);
}

#[test]
fn why_not_offers_the_step_in_which_the_line_last_ran() {
    let mut seat = after(7, &with_meals_at_steps_2_4_and_6(BONUS));
    let answer = seat.why_not(9);
    assert!(
        answer
            .sentences
            .contains("in step 6. The test on line 8 kept it out: `meals % 2` was 1, not 0.")
    );
    assert!(
        answer
            .sentences
            .contains("`on_eat` has not run since step 6: nothing has been eaten.")
    );
    assert_eq!(answer.offered_step, Some(4));
}

#[test]
fn lines_are_found_again_after_saves_have_moved_or_changed_them() {
    let source = with_meals_at_steps_2_4_and_6(BONUS);
    let mut seat = after(4, &source);
    seat.save(&format!("-- half typed\n{source}"));
    seat.save(&format!("-- one\n-- two\n{source}"));
    assert_eq!(
        seat.notes()[..4],
        ["8 snake = snake 1", "9 = 2", "10 true", "11 = 160"]
    );
    seat.steps(1).save(&source.replace("+ 100", "+ 5"));
    let (step, line, words) = seat.why(Subject::Score);
    assert_eq!((step, line), (4, Some(9)));
    assert!(
        words.contains("the line that then read `snake.score = snake.score + 100`"),
        "{words}"
    );
}

#[test]
fn what_a_save_has_made_is_explained_and_so_is_what_play_set_before_it() {
    let first = "rules.walls = 'wrap'\nfunction rules.on_start()\n rules.walls = 'solid' end";
    let mut seat = after(2, first);
    for x in [1, 2] {
        seat.save(&format!(
            "{first}\nfunction rules.on_load()\n grid:set({x}, 1, 'wall') end"
        ));
        let (_, line, words) = seat.why(seat.tile(x, 1));
        assert_eq!(line, Some(5));
        assert!(words.contains("at the save after step 2"), "{words}");
    }
    assert_eq!(seat.steps(20).why(Subject::Ending).1, Some(3));
}

#[test]
fn a_what_if_is_explained_under_the_new_rules() {
    let source =
        "function rules.on_step()\n if game.step == 99 then\n snake:kill('late')\n end end";
    let mut seat = after(12, source);
    seat.send(Command::Scrub(5))
        .save(&source.replace("99", "8"))
        .pass(1000);
    assert!(seat.frame().what_if.is_some());
    let answer = seat.ask(Question::About(Subject::Ending), Course::NewRules);
    let words = "Under the new rules: The snake died: late. That was in step 8, by line 3.";
    assert_eq!((&*answer.sentences, seat.step()), (words, 5));
    assert!(
        seat.ask(why_not(3), Course::NewRules)
            .sentences
            .contains("Line 3 ran in step 8.")
    );
    assert!(
        seat.ask(why_not(3), Course::OldRules)
            .sentences
            .contains("was 12, not 99")
    );
}

#[test]
fn playing_on_from_an_earlier_step_forgets_the_old_future() {
    let mut seat = after(4, &with_meals_at_steps_2_4_and_6(BONUS));
    seat.send(Command::Scrub(3))
        .send(Command::Toggle)
        .press("U")
        .pass(1500);
    seat.send(Command::Pause);
    assert!(seat.step() > 4);
    assert_eq!(seat.why(Subject::Score).0, 2);
}

#[test]
fn a_replay_is_explained_and_nothing_is_recorded_until_somebody_asks() {
    let mut game = play(&with_meals_at_steps_2_4_and_6(BONUS));
    let mut seat = Seat::opening(Opening::Watch(game.wait(5).0.journal().clone()));
    seat.send(Command::Scrub(5));
    assert_eq!((seat.frame().explanation, seat.session.due()), (None, None));
    assert_eq!(seat.why(Subject::Score).1, Some(9));
}

const HEAVY: &str = "rules.walls = 'wrap'
function rules.on_step()
  local words
  for i = 1, 30000 do words = 'n' .. i end
  if game.step == 2 then snake.score = 1 end
end";

#[test]
fn a_heavy_step_is_summed_up_and_a_heavy_answer_shows_progress_and_can_be_called_off() {
    assert_eq!(
        after(1, HEAVY).notes()[2],
        "4 30000 rounds · = … (last of 30000)"
    );

    let mut seat = Seat::new(HEAVY, None);
    let ask = Command::Ask(Question::About(Subject::Score), Course::OnScreen);
    seat.steps(5).send_and_tick(ask);
    assert_eq!(seat.frame().busy.unwrap().work, LongWork::Explaining);
    seat.send(Command::StepBack);
    assert_eq!((seat.step(), seat.frame().busy), (4, None));
    assert_eq!(seat.why(Subject::Score).0, 2);
}

#[test]
fn a_game_whose_records_outgrow_the_memory_is_still_answered_from_its_start() {
    let source = "rules.walls = 'wrap' rules.food_count = 0
function rules.on_step()
  if game.step == 2 then snake.score = 1 end
  print(('x'):rep(60000))
end";
    let mut seat = after(600, source);
    assert_eq!(seat.why(Subject::Score).0, 2);
    assert_eq!(seat.notes(), ["2", "3 true · = 1", "4"]);
}

#[test]
fn a_bots_finished_game_stays_once_it_has_been_asked_about() {
    let mut seat = Seat::new(
        "function rules.on_step() snake:kill() end",
        Some(BotKind::Greedy),
    );
    seat.pass(500).why(Subject::Ending);
    let seed = seat.session.journal().seed;
    seat.pass(10_000);
    assert_eq!(
        (seat.frame().phase, seat.session.journal().seed),
        (Phase::Over, seed)
    );
}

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

#[test]
fn a_goals_game_is_the_one_that_was_judged_and_the_pupils_game_waits_behind_it() {
    let goals = "goal { 'Fed', score = 5, check = function(play) play:feed('apple', 3) return false, 'At ' .. snake.score end }";
    let request = MarkingRequest {
        goals: version(goals).main.clone(),
        rules: version(BONUS),
    };
    assert!(format!("{:?}", request.mark()).contains("At 195"));
    let mut seat = after(2, BONUS);
    seat.send(Command::ShowGoal(request.game_of_goal(0)))
        .pass(5000);
    assert_eq!(
        (seat.frame().view.score(), seat.frame().goal_title),
        (195, Some("Fed".into()))
    );
    assert!(
        seat.story()
            .contains(&"An apple appeared at 7, 10. The task did that.".into())
    );
    assert!(
        seat.why_not(9)
            .sentences
            .contains("`meals % 2` was 1, not 0")
    );
    seat.press("U").send(Command::ShowGoal(None));
    assert_eq!(
        (seat.step(), seat.head(), seat.frame().is_replay),
        (2, (6, 10), false)
    );

    seat.send(Command::ShowGoal(request.game_of_goal(0)))
        .save("rules.title = 'New'");
    assert_eq!(
        (seat.step(), &*seat.frame().view.settings.title),
        (2, "New")
    );
}

#[test]
fn the_terminal_tells_the_same() {
    let trap = "function rules.on_step()\n  if game.step == 2 then\n    snake:kill('trap')\n  else\n    snake:grow(1)\n  end\nend";
    let folder = Folder::with(&[("rules.lua", "require 'trap'"), ("trap.lua", trap)]);
    let lines = folder
        .run("run rules.lua --seed 1 --why --json")
        .succeeds()
        .lines();
    assert_eq!(lines[1]["lines"], json!({ "trap.lua": [2, 5] }));
    assert_eq!(lines[2]["lines"], json!({ "trap.lua": [2, 3] }));
    let death = json!({ "step": 2, "kind": "died", "name": "trap", "amount": null, "text": null, "file": "trap.lua", "line": 3 });
    assert_eq!(lines[2]["events"][0], death);

    let words = folder
        .run("run rules.lua --seed 1 --why --why-not trap.lua:5")
        .succeeds()
        .out;
    for wanted in [
        "Step 2\n  The snake died: trap. (trap.lua:3)\n",
        "    trap.lua:2: if game.step == 2 then   -- true\n",
        "The test on line 2 of trap.lua kept it out: `game.step` was 2. Line 5 last ran in step 1.",
    ] {
        assert!(words.contains(wanted), "{words}");
    }
    folder
        .run("run rules.lua --why-not 9")
        .fails(2, "no line 9 in rules.lua");
}

#[test]
fn the_right_line_is_blamed_for_a_map_own_points_a_move_and_a_namesake() {
    let source = "rules.grid.map = ('.'):rep(19) .. '#' .. ('\\n' .. ('.'):rep(20)):rep(19)
function rules.on_food(food) food.points = 7 end
rules.creatures.crab = { move = function()
  return 'down' end }
function rules.on_start() game:add_creature('crab', 1, 1) end
n, list, box = 0, {}, { inner = { 0 } }
local function helper(list) local n = 5 n = 6 list = nil end
function rules.on_step()
  n = n + 0.001
  table.insert(list, 1)
  local inner = box.inner
  inner[1] = game.step
  helper()
end";
    let source = with_meals_at_steps_2_4_and_6(source);
    let why = |subject: &dyn Fn(&Seat) -> Subject| {
        let mut seat = after(12, &source);
        let (step, line, _) = seat.why(subject(&seat));
        (step, line.unwrap())
    };
    assert_eq!(why(&|seat| seat.tile(20, 1)), (0, 1));
    assert_eq!(why(&|_| Subject::Score), (6, 2));
    for (name, line) in [("n", 9), ("list", 10), ("box", 11)] {
        assert_eq!(
            why(&|_| Subject::Variable(name.into())),
            (12, line),
            "{name}"
        );
    }
    let crab = |seat: &Seat| {
        let crab = &seat.frame().view.creatures[0];
        Subject::Thing(Thing {
            sort: ThingKind::Creature,
            id: Some(crab.id),
            name: "crab".into(),
            cell: crab.cell,
        })
    };
    assert_eq!(why(&crab), (12, 4));
}

#[test]
fn why_not_claims_nothing_that_is_untrue() {
    for (body, words) in [
        (
            "if 0.1 + 0.2 == 0.3 then\n x = 1 end",
            "was 0.30000000000000004, not 0.3",
        ),
        (
            "local chance = 0.001 if 1 < chance then\n x = 1 end",
            "`chance` (0.001)",
        ),
        (
            "if true then x = 1\n else\n end x = 2",
            "No statement starts",
        ),
        (
            "\n if false then x = 1 else x = 2 end",
            "ran in step 1: `false` was false",
        ),
        (
            "pcall(function() for _ = 1, 2 do break end error('no')\n x = 1 end)",
            "stopped with an error",
        ),
        (
            "for i = 1, 500 do x = 'n' .. i end local name = 'a' if name == 'b' then\n x = 1 end",
            "was \"a\"",
        ),
        (
            "end function rules.on_die() function rules.on_eat()\n x = 1 end",
            "`on_eat` does not exist, because line 1 has not run",
        ),
    ] {
        let answer = after(1, &format!("function rules.on_step() {body} end")).why_not(2);
        assert!(
            answer.sentences.contains(words),
            "{body}: {}",
            answer.sentences
        );
    }
}

#[test]
fn the_first_key_after_an_answer_goes_back_and_loses_no_step() {
    let source = format!(
        "rules.speed = 'turns' {}",
        with_meals_at_steps_2_4_and_6(BONUS)
    );
    let mut seat = Seat::new(&source, None);
    seat.tap("right right right").pass(500);
    assert_eq!(seat.why(Subject::Score).0, 2);
    assert_eq!(seat.why(Subject::Variable("placed".into())).0, 2);
    seat.tap("up").pass(500);
    assert_eq!(
        (seat.step(), seat.frame().last_step, seat.head()),
        (3, 3, (7, 10))
    );
    assert_eq!(seat.tap("up").pass(500).head(), (7, 9));
}
