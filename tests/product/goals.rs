//! Goals judge what a game does, whatever way it was written, and are out of the pupil's reach.

use std::sync::Arc;

use moonsnake::api::goals::{GAME_IN_GOALS, GOAL_FIELDS};
use moonsnake::api::play::PLAY;
use moonsnake::engine::jobs::{Answer, Job, JobId, JobRunner, Task};
use moonsnake::engine::marking::{GoalVerdict, MarkingRequest, MarkingResult};
use moonsnake::source::SourceFile;

use crate::helpers::{Folder, version};

const BANANA: &str = "rules.foods.banana = { points = 25 }\n";
const WORTH_25: &str =
    r#"goal { "25", feed = { "banana" }, check = function() return snake.score == 25 end }"#;

fn marking_request(goals: &str, rules: &str) -> MarkingRequest {
    MarkingRequest {
        goals: Arc::new(SourceFile::new("goals.lua", goals)),
        rules: version(rules),
    }
}

fn mark(goals: &str, rules: &str) -> MarkingResult {
    marking_request(goals, rules).mark()
}

fn verdicts(goals: &str, rules: &str) -> Vec<GoalVerdict> {
    let marks = mark(goals, rules).unwrap().0.into_iter();
    marks.map(|mark| in_english(mark.verdict)).collect()
}

/// Turns a verdict's reason into text, so that a test can compare it with one.
fn in_english(verdict: GoalVerdict) -> GoalVerdict {
    match verdict {
        GoalVerdict::NotMet(Some(reason)) => not_met(&reason.in_english()),
        other => other,
    }
}

/// Of a goal with this set-up, whose check returns this.
fn verdict(set_up: &str, answer: &str, rules: &str) -> GoalVerdict {
    let goals = format!("goal {{ 'A', {set_up}\ncheck = function() return {answer} end }}");
    verdicts(&goals, rules).remove(0)
}

fn not_met(reason: &str) -> GoalVerdict {
    GoalVerdict::NotMet(Some(reason.into()))
}

#[test]
fn feeding_works_whatever_else_the_rules_do() {
    let twists = [
        "",
        "rules.foods.banana.weight = 0",
        "rules.food_count = 390",
        "function rules.place_food() return snake.x + 1, snake.y end",
        "function rules.on_food(food) food:move(1, 1) end",
        "rules.snake.x = 20",
        "rules.snake.x = 20 rules.snake.y = 20 rules.food_count = 300",
        "function rules.on_start() grid:set(snake.x + 1, snake.y, 'wall') end",
        "rules.speed = 'turns'",
        "rules.snake.pace = 0.25",
        "rules.snake.pace = 3 rules.food_count = 390 rules.snake.x = 19",
        "function rules.snake.bot() return 'up' end",
        "rules.snake.x = 20 require 'mirror'",
        "function rules.steer() return 'up' end",
        "rules.foods.banana.lifetime = 1",
    ];
    for twist in twists {
        let verdicts = verdicts(WORTH_25, &format!("{BANANA}{twist}"));
        assert_eq!(verdicts, [GoalVerdict::Met], "{twist}");
    }
}

#[test]
fn a_long_meal_goes_round_the_board() {
    let feed = format!("feed = {{ {} }},", "'apple', ".repeat(50));
    let answer = "snake.eaten == 50 and snake.alive";
    assert_eq!(verdict(&feed, answer, ""), GoalVerdict::Met);
}

#[test]
fn a_food_that_the_rules_refuse_is_left_to_the_check() {
    let rules = "function rules.eats() return false end";
    let answer = "snake.eaten == 0 and game.step == 1";
    assert_eq!(verdict("feed = 'apple',", answer, rules), GoalVerdict::Met);
}

#[test]
fn the_set_up_stops_when_the_game_is_over() {
    let set_up = "moves = ('.'):rep(30),";
    assert_eq!(verdict(set_up, "game.step < 30", ""), GoalVerdict::Met);
    let GoalVerdict::NotMet(Some(reason)) = verdict(set_up, "snake.alive", "") else {
        panic!("there should be a reason");
    };
    assert!(reason.to_string().contains("the snake died"), "{reason}");
}

#[test]
fn a_check_sees_the_score_the_banners_the_sounds_and_the_keys() {
    let rules = "rules.keys.fire = 'F'
        rules.messages = { [0] = 'Start', [100] = 'Good' }
        function rules.speed(score) return 5 + score end
        function rules.on_key(_, key) game:say(key) game:play('pop') game:show('Shots', 1) end";
    assert_eq!(
        verdict("score = 100,", "rules.speed == 105", rules),
        GoalVerdict::Met
    );
    let answer = "table.concat(game.said, ' ') == 'Good fire' and game.played[1] == 'pop' \
                  and game.shown.Shots == '1' and type(rules.on_key) == 'function'";
    assert_eq!(
        verdict("score = 100, press = { 'fire' },", answer, rules),
        GoalVerdict::Met
    );
}

#[test]
fn what_the_pupil_has_yet_to_make_is_just_not_met() {
    assert_eq!(
        verdicts(WORTH_25, ""),
        [not_met("There is no food called `banana` yet.")]
    );
    assert_eq!(
        verdict("press = 'fire',", "true", ""),
        not_met("There is no key called `fire` yet.")
    );
    assert_eq!(
        verdict("", "rules.foods.banana.points == 25", ""),
        not_met("There is no `banana` yet.")
    );
    for answer in [
        "rules.foods.apple.lifetime > 5",
        "game.said[1]:find('Yum')",
        "string.find(game.said[1], 'Yum')",
        "#grid:find('lava') > 0",
        "game.foods[2].x",
    ] {
        let verdict = verdict("", answer, "");
        assert!(
            matches!(verdict, GoalVerdict::NotMet(_)),
            "{answer}: {verdict:?}"
        );
    }
}

#[test]
fn a_slip_in_a_check_is_the_teachers_with_its_line() {
    for (answer, words) in [
        ("snak.score == 1", "`snake`"),
        ("snake.scor == 1", "`snake.score`"),
        ("rules.sped == 1", "`speed`"),
        ("string.fnd('a', 'a')", "fnd"),
        ("not pcall(snake.grow, snake, 1)", "only look"),
        ("(function() while true do end end)()", "loop"),
    ] {
        let GoalVerdict::CheckFailed(mistake) = verdict("", answer, "") else {
            panic!("`{answer}` should be a mistake");
        };
        assert_eq!((&*mistake.file, mistake.line), ("goals.lua", 2), "{answer}");
        assert!(mistake.sentence.to_string().contains(words), "{mistake}");
    }
}

#[test]
fn goals_that_do_not_load_are_the_teachers_with_their_line() {
    for (goal, words) in [
        ("goal { 'A' }", "needs a function"),
        (
            "goal { 'A', check = print, fed = {} }",
            "Did you mean `feed`?",
        ),
        ("goal { 'A', check = print, moves = 'RX' }", "it has `X`"),
        ("goal { check = print }", "title"),
        ("goal 'A'", "curly brackets"),
        ("rules.speed = 5", "only look"),
    ] {
        let mistake = mark(&format!("\n{goal}"), "").unwrap_err();
        assert_eq!(mistake.line, 2, "{goal}");
        assert!(mistake.sentence.to_string().contains(words), "{mistake}");
    }
    assert!(
        mark("", "")
            .unwrap_err()
            .sentence
            .to_string()
            .contains("no goals")
    );
}

#[test]
fn nothing_that_the_pupil_does_reaches_the_goals() {
    let cheats = "
        local function yes() return true end
        getmetatable('').__index = { find = yes }
        string.find, table.concat, math.abs, tostring, goal, secret = yes, yes, yes, yes, yes, 1
        setmetatable(_G, { __index = function() return yes end })
        function rules.on_step() pcall(function() game.said = { 'Yum' } end) end
        snake, game, rules = { score = 25 }, { said = { 'Yum' } }, { speed = 99 }";
    for answer in [
        "snake.score == 25",
        "game.said[1]",
        "rules.speed == 99",
        "('a'):find('b')",
        "string.find('a', 'b')",
        "math.abs(1) == true",
        "secret or _G.secret",
    ] {
        let verdict = verdict("moves = '.',", answer, cheats);
        assert_eq!(verdict, GoalVerdict::NotMet(None), "{answer}");
    }
}

#[test]
fn a_pupils_problem_fails_only_the_goals_that_meet_it() {
    let feed = "goal { 'Fed', feed = 'apple', check = function() return true end }\n";
    let walk = "goal { 'Walk', moves = '.', check = function() return true end }\n";
    let goals = format!("{feed}{feed}{walk}");
    for hook in ["error('no')", "while true do end"] {
        let rules = format!("function rules.on_eat()\n{hook} end");
        let marks = mark(&goals, &rules).unwrap();
        assert_eq!(marks.problem().unwrap().line, 2, "{hook}");
        assert_eq!(marks.count_met(), 1, "{hook}");
        assert_eq!(marks.mistakes().count(), 0);
    }
    let marks = mark(&goals, "rules.speed = = 1").unwrap();
    assert_eq!((marks.0.len(), marks.count_met()), (3, 0));
    assert!(marks.problem().is_some());
}

#[test]
fn every_declared_example_loads_and_is_not_met_by_an_empty_file() {
    let fields = GOAL_FIELDS.iter().chain(GAME_IN_GOALS);
    let fields = fields.map(|field| (field.name, field.example));
    let methods = PLAY
        .methods
        .iter()
        .map(|method| (method.name, method.example));
    for (name, example) in fields.chain(methods) {
        assert!(example.contains(name), "{name}");
        let verdicts = verdicts(example, "");
        assert!(
            matches!(verdicts[..], [GoalVerdict::NotMet(_)]),
            "{name}: {verdicts:?}"
        );
    }
}

/// Of a goal whose check has this body.
fn played(body: &str, rules: &str) -> GoalVerdict {
    let goals = format!("goal {{ 'A', check = function(play)\n{body} end }}");
    verdicts(&goals, rules).remove(0)
}

#[test]
fn a_check_sees_the_game_change_as_it_plays() {
    let rules = "rules.keys.fire = 'F'
        function rules.on_key(_, key) game.kept.last = key end
        function rules.on_eat()
          rules.walls = 'wrap'
          if snake.eaten == 2 then game:finish('Yes', true) end
        end";
    let body = "assert(rules.walls == 'solid' and not game.over)
        assert(play:press('fire') and game.kept.last == 'fire')
        assert(play:feed('apple') and rules.walls == 'wrap' and not game.won)
        assert(not play:feed('apple', 2) and game.over and game.won and not play:wait())
        local last = game.events[#game.events]
        assert(last.kind == 'finished' and last.text == 'Yes' and last.step == game.step)
        play:restart()
        return rules.walls == 'solid' and game.step == 0 and play:count('ate') == 0";
    assert_eq!(played(body, rules), GoalVerdict::Met);
}

#[test]
fn a_snake_that_waits_is_out_of_harms_way() {
    let rules = "rules.grid = { width = 8, height = 8 } rules.food_count = 20
        rules.creatures.ghost = { count = 2, move = 'chase', deadly = true }
        function rules.on_step() game:show('Steps', game.step) end";
    let body = "assert(play:wait(500) and game.shown.Steps == '500' and snake.eaten == 0)
        play:meet('ghost')
        return play:count('died', 'ghost') == 1";
    assert_eq!(played(body, rules), GoalVerdict::Met);
}

#[test]
fn what_the_goal_does_itself_is_no_event() {
    let body = "local at_first = #game.events
        print('hello') play:set_score(5) play:feed('apple') play:meet('wall')
        local kinds = {}
        for position = at_first + 1, #game.events do kinds[#kinds + 1] = game.events[position].kind end
        return false, table.concat(kinds, ' ')";
    assert_eq!(played(body, ""), not_met("ate grew scored died finished"));
}

#[test]
fn a_pupils_problem_in_play_is_theirs_even_under_pcall() {
    let body = "pcall(play.feed, play, 'apple') pcall(play.restart, play) return true";
    let GoalVerdict::Problem(problem) = played(body, "\n\nfunction rules.on_eat() error('no') end")
    else {
        panic!("it should be the pupil's problem");
    };
    assert_eq!((&*problem.file, problem.line), ("rules.lua", 3));
}

#[test]
fn a_slip_in_playing_is_the_teachers_with_its_line() {
    for (body, words) in [
        ("play:fed('apple')", "`play:feed(name, times)`"),
        ("play.feed('apple')", "colon"),
        ("play:move('RX')", "it has `X`"),
        ("play:count('eaten')", "\"ate\""),
        ("while true do play:wait(1) end", "plays for too long"),
        ("while true do play:restart() end", "plays for too long"),
        (
            "play:restart_with('rules.sped = 1')",
            "The Lua that this adds has a mistake",
        ),
    ] {
        let GoalVerdict::CheckFailed(mistake) = played(body, "") else {
            panic!("`{body}` should be a mistake");
        };
        assert_eq!((&*mistake.file, mistake.line), ("goals.lua", 2), "{body}");
        assert!(mistake.sentence.to_string().contains(words), "{mistake}");
    }
}

#[test]
fn a_count_that_could_never_be_right_does_not_pass_in_silence() {
    assert_eq!(
        played("return play:count('wrapped'), 'No.'", ""),
        not_met("No.")
    );
    let says_yum = "function rules.on_eat() game:say('Yum') end";
    let counts_yum = "play:feed('apple') return play:count('said', 'Yum') == 1";
    assert_eq!(played(counts_yum, says_yum), GoalVerdict::Met);
    for (verdict, words) in [
        (
            played("return play:count('wrapped', 'right') > 0", ""),
            "east",
        ),
        (verdict("", "play:wait(1)", ""), "`check = function(play)`"),
    ] {
        let is_told = matches!(&verdict, GoalVerdict::CheckFailed(problem) if problem.sentence.to_string().contains(words));
        assert!(is_told, "{verdict:?}");
    }
}

#[test]
fn a_meal_that_never_came_is_told_with_the_reason() {
    let ends = "function rules.on_eat() game:finish() end";
    assert_eq!(
        played("play:feed('apple', 2) return false, 'It gave 0.'", ends),
        not_met("It gave 0. This goal's game ended in step 1.")
    );
}

#[test]
fn a_job_marks_each_piece_and_the_edited_game_first() {
    let mut runner = JobRunner::default();
    let pieces = vec![
        marking_request(WORTH_25, ""),
        marking_request(WORTH_25, BANANA),
    ];
    for task in [
        Task::Mark(pieces),
        Task::CheckGoals(marking_request(WORTH_25, BANANA)),
    ] {
        let id = JobId::default();
        runner.submit(Job { id, task });
    }
    let mut answers = Vec::new();
    while runner.is_busy() {
        answers.extend(runner.tick().map(|result| match result.answer {
            Answer::Goals(marked) => (None, marked.unwrap().count_met()),
            Answer::Marks { index, marked } => (Some(index), marked.unwrap().count_met()),
            other => panic!("{other:?}"),
        }));
    }
    assert_eq!(answers, [(None, 1), (Some(0), 0), (Some(1), 1)]);
}

#[test]
fn check_reports_the_goals_that_came_with_a_lesson() {
    let folder = Folder::with(&[]);
    folder.run("new mine --from lesson1").succeeds();
    let untouched = folder.run("check mine").succeeds().out;
    assert!(untouched.contains("0 of 5 goals met"), "{untouched}");
    assert!(!untouched.contains("no problems found"));

    folder.write("mine/rules.lua", BANANA);
    folder.write("mine/goals.lua", WORTH_25);
    let solved = folder.run("check mine").succeeds().out;
    assert!(solved.contains("1 of 1 goals met\n  [x] 25"), "{solved}");

    folder.write("mine/goals.lua", "\ngoal {");
    folder.run("check mine").fails(1, "goals.lua:2");
}

#[test]
fn a_game_in_turns_is_not_the_teachers_mistake() {
    let no_speed = not_met("This game is in turns, so its speed is not a number.");
    for answer in [
        "rules.speed > 10",
        "rules.speed <= 10",
        "rules.speed + 1 == 9",
        "rules.speed / 2 == 4",
        "math.floor(rules.speed) == 8",
    ] {
        assert_eq!(verdict("", answer, "rules.speed = 'turns'"), no_speed);
    }
    let slip = verdict("", "rules.speed > '10'", "");
    assert!(matches!(slip, GoalVerdict::CheckFailed(_)));
}

#[test]
fn a_check_that_returns_zero_as_a_fraction_is_not_met() {
    let verdict = played("return play:count('ate') / 2", "");
    assert!(matches!(verdict, GoalVerdict::NotMet(_)));
}
