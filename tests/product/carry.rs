//! A save keeps all that it did not change.

use std::sync::Arc;

use moonsnake::engine::{Autopilot, Game};
use moonsnake::game::bots::BotKind;
use moonsnake::source::builtin;
use moonsnake::source::{SourceFile, Version};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::helpers::{Play, play, version};

/// Each prints its state at every step. `PART` is in `part.lua`.
const SCRIPTS: &[&str] = &[
    // Classes that inherit, and objects made at the top and in play.
    "local Shape = {} Shape.__index = Shape
    function Shape:grow() self.size = self.size + 1 return self.size end
    local Box = setmetatable({}, Shape) Box.__index = Box
    local first, boxes = setmetatable({ size = 0 }, Box), {}
    function rules.on_step()
      boxes[game.step % 3 + 1] = setmetatable({ size = game.step }, Box)
      for _, box in pairs(boxes) do print(box:grow(), first:grow(), getmetatable(box) == Box) end
    end",
    // Closures that share variables with each other and with the file.
    "local total = 0
    local function counter()
      local count = 0
      return function() count = count + 1 total = total + 1 end, function() return count end
    end
    local bump, read = counter()
    local other_bump, other_read = counter()
    function rules.on_start() late_bump, late_read = counter() end
    function rules.on_step()
      bump() late_bump() late_bump() other_bump() other_bump() other_bump()
      print(read(), other_read(), late_read(), total)
    end",
    // A module with state of its own, under a name that the main file has too.
    "local part, count = require 'part', 100
    function rules.on_step() count = count - 1 print(part.next(), count, require('part') == part) end",
    // Two variables of one name.
    "local count = 0 function rules.on_step() count = count + 1 print(count) end
    local count = 0 function rules.on_step() count = count + 10 print(count) end",
    // Objects as keys keep their order and their numbers.
    "local seen = { [{}] = 'first', [{}] = 'second', [print] = 'print' }
    function rules.on_step()
      if game.step < 9 then seen[{}], seen[function() end] = game.step, -game.step end
      for key, value in pairs(seen) do seen[key] = value .. '+' print(key, value) end
    end",
    // Iterators that are half way.
    "local words, walk, subject, key, pace
    function rules.on_start()
      words, pace = ('a b c d e f g h i j k l m n o p'):gmatch('%a'), math.floor
      walk, subject = pairs(rules.foods)
      ahead, list = pairs { a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7 }
    end
    function rules.on_step() key = ahead(list, key) print(words(), key, walk(subject), pace(game.step / 2)) end",
    // Questions and drawings that count, or roll dice.
    "local frames, asked = 0, 0
    function rules.on_draw() frames = frames + 1 print(frames, math.random(99), game.time) end
    function rules.speed() asked = asked + 1 return asked + math.random() end
    function rules.messages() return 'Luck ' .. math.random(3) end",
    // Rules that play has set, functions among them, and tables of rules that it holds.
    "local turns, apple = 0, rules.foods.apple
    local function circler(every)
      return function(snake) turns = turns + 1 return ({ 'up', 'left', 'down', 'right' })[turns // every % 4 + 1] end
    end
    function rules.on_step()
      if game.step % 5 == 1 then rules.rivals.extra = { bot = circler(game.step % 3 + 1) } end
      if game.step == 2 then usual = rules.grid rules.grid = { width = 25 } end
      if game.step == 15 then rules.grid = usual end
      apple.points = apple.points + 1
      print(turns, grid.width, ({ [apple] = apple.points })[rules.foods.apple])
    end",
    // The libraries, a seed, a weak table, and a set that is large enough to be watched.
    "math.randomseed(7)
    local weak, open = setmetatable({}, { __mode = 'v' }), {}
    for i = 1, 100 do open['k' .. i] = true end
    next(open)
    function rules.on_start() string.twice = function(text) return text .. text end end
    function rules.on_step()
      weak[#weak + 1], open['a' .. game.step], open[next(open)] = {}, true, nil
      game:show('Left', #weak)
      print(('a'):twice(), math.random(99), #weak, next(open), getmetatable(open))
    end",
];

const PART: &str =
    "local count = 0 return { next = function() count = count + 1 return count end }";

fn with_part(source: &str) -> Arc<Version> {
    let mut version = Version::of(SourceFile::new("rules.lua", source));
    let part = Arc::new(SourceFile::new("part.lua", PART));
    version.required.insert("part".into(), Some(part));
    Arc::new(version)
}

/// All that can be seen of each step of a game, with an unrelated save before any step that is picked.
fn record(
    source: &str,
    seed: u64,
    steps: usize,
    mut is_picked: impl FnMut() -> bool,
) -> Vec<String> {
    let mut game = Play(Game::start(&with_part(source), seed).unwrap());
    let mut bot = Autopilot::new(BotKind::Careful, seed);
    let mut lines = Vec::new();
    for step in 0..steps {
        if game.0.world().is_over() {
            break;
        }
        if step > 0 && is_picked() {
            let comments = "-- A comment.\n".repeat(step % 3);
            let saved =
                format!("{comments}{source}\nrules.title = 'Save {step}'\nunrelated = {step}");
            game.0.save(&with_part(&saved)).unwrap();
        }
        let turns = bot.turns(&game.0.world());
        game.0.step(turns).unwrap();
        let words = game.words();
        let world = game.0.world();
        let snakes: Vec<_> = world
            .snakes
            .iter()
            .map(|snake| (snake.score, snake.growth, &snake.body))
            .collect();
        let shown = (
            world.speed,
            &world.message,
            &world.gauges,
            &world.drawing.marks,
            &world.drawing.segment_colors,
            world.creatures.iter().collect::<Vec<_>>(),
            &world.foods,
            &world.kept,
        );
        lines.push(format!("{world}\n{words:?} {snakes:?} {shown:?}"));
    }
    lines
}

fn assert_saves_change_nothing(source: &str, seed: u64, steps: usize, share_of_steps: f64) {
    let mut random = Random::seed_from_u64(seed);
    let without = record(source, seed, steps, || false);
    let with_saves = record(source, seed, steps, || random.random_bool(share_of_steps));
    for (step, (with_saves, without)) in with_saves.iter().zip(&without).enumerate() {
        assert!(
            with_saves == without,
            "step {step} of:\n{source}\n{with_saves}\n{without}"
        );
    }
    assert_eq!(with_saves.len(), without.len());
}

#[test]
fn unrelated_saves_leave_a_game_of_every_built_in_as_it_was() {
    for (seed, script) in (1..).zip(builtin::all()) {
        assert_saves_change_nothing(&format!("require '{}'", script.name), seed, 200, 0.1);
        assert_saves_change_nothing(&script.file.text, seed + 100, 60, 0.2);
    }
}

#[test]
fn unrelated_saves_leave_classes_modules_and_closures_as_they_were() {
    for source in SCRIPTS {
        for seed in 1..=3 {
            assert_saves_change_nothing(source, seed, 25, 0.4);
        }
    }
}

/// What the step after a save prints.
fn after_edit(source: &str, old: &str, new: &str) -> Vec<String> {
    assert!(source.contains(old));
    let mut game = play(source);
    game.keys("..").save(&source.replace(old, new));
    game.keys(".").words()
}

#[test]
fn a_local_keeps_its_value_unless_its_line_changed() {
    let source = "local lives = 5 function rules.on_step() lives = lives - 1 print(lives) end";
    assert_eq!(after_edit(source, "- 1", "- 2"), ["1"]);
    assert_eq!(after_edit(source, "= 5", "= 9"), ["8"]);
}

#[test]
fn a_local_keeps_its_value_when_other_code_takes_it_over() {
    let source = "local count = 0 function rules.on_step() count = count + 1 end";
    let new = "local function tick() count = count + 1 print(count) end function rules.steer() tick() return end";
    assert_eq!(
        after_edit(
            source,
            "function rules.on_step() count = count + 1 end",
            new
        ),
        ["3"]
    );
}

#[test]
fn an_object_gets_the_new_methods_and_defaults_of_its_class() {
    let source = "local Enemy = { pace = 1 } Enemy.__index = Enemy
        function Enemy:move() self.x = self.x + self.pace return self.x end
        local enemy = setmetatable({ x = 0, class = Enemy }, Enemy)
        function rules.on_start() enemy = setmetatable({ x = 10, class = Enemy }, Enemy) end
        function rules.on_step() print(enemy:move()) end";
    assert_eq!(after_edit(source, "+ self.pace", "- 5"), ["7"]);
    assert_eq!(after_edit(source, "pace = 1", "pace = 100"), ["112"]);
    assert_eq!(
        after_edit(
            source,
            "local enemy",
            "function Enemy:jump() end local enemy"
        ),
        ["13"]
    );
}

#[test]
fn a_function_that_play_made_keeps_its_old_code_and_says_so() {
    let source = "local coins = 0
        function rules.on_start() earn = function() coins = coins + 1 assert(coins < 14) end end
        function rules.on_step() earn() print(coins) end";
    let mut game = play(source);
    let changes = game.keys("..").save(&format!(
        "\n\n{}",
        source.replace("+ 1", "+ 50").replace("= 0", "= 12")
    ));
    assert!(changes.last().unwrap().contains("keeps its old code"));
    assert_eq!(game.keys(".").words(), ["13"]);
    let problem = game.0.step([None; 2]).unwrap_err();
    assert_eq!((&*problem.file, problem.line), ("rules.lua@2", 2));
    assert!(problem.code.contains("coins + 1") && problem.sentence.to_string().contains("Restart"));
}

#[test]
fn on_load_starts_a_variable_afresh() {
    let source = "local count function rules.on_load() count = 0 end
        function rules.on_step() count = count + 1 print(count) end";
    assert_eq!(after_edit(source, "local", "local"), ["1"]);
}

#[test]
fn a_save_shows_its_new_speed_message_and_drawing_at_once() {
    let source = "function rules.speed() return 4 end function rules.messages() return 'No 4' end
        function rules.on_draw(draw) draw:text('a', 4, 1) game:show('Shown', 4) end
        function rules.on_step() game:show('Gone', 1) end";
    let mut game = play(source);
    game.keys(".")
        .0
        .save(&version(&source.replace('4', "6").replace("Gone", "Later")))
        .unwrap();
    let world = game.0.world();
    assert_eq!((world.speed, world.message.as_deref()), (6.0, Some("No 6")));
    assert_eq!(
        (world.drawing.marks[0].x, &world.gauges[..]),
        (6.0, &[("Shown".into(), "6".into())][..])
    );
}

#[test]
fn a_carried_function_cannot_reach_outside_the_sandbox() {
    let source = "function rules.on_start() peek = function() return _ENV.warn, _ENV == _G end end
        function rules.on_step() print(peek()) end";
    assert_eq!(after_edit(source, "peek", "peek"), ["nil\ttrue"]);
}

#[test]
fn a_label_that_is_worked_out_lasts_until_its_code_has_gone() {
    let rules = |start: &str| {
        format!("function rules.on_start() game:show('{start} ' .. snake.name, 3) end")
    };
    let mut game = play(&rules("Lives of"));
    game.wait(1);
    game.save(&(rules("Lives of") + " rules.title = 'Other'"));
    assert_eq!(game.gauge("Lives of player"), "3");
    game.save(&rules("Hearts of"));
    assert!(game.0.world().gauges.is_empty());
}
