//! The lines that ran, and the step in words.

use super::*;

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
    assert!(
        seat.why_not(5)
            .sentences
            .to_string()
            .contains("`copy` was {}, not nil")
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
