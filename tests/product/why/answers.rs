//! What "Why?" and "Why not?" say.

use super::*;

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
            answer.sentences.to_string().contains(words),
            "{line}: {}",
            answer.sentences
        );
        assert_eq!(answer.line.unwrap().line, blamed, "{}", answer.sentences);
    }
    assert_eq!(
        seat.why_not(20).sentences.to_string(),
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
            .to_string()
            .contains("in step 6. The test on line 8 kept it out: `meals % 2` was 1, not 0.")
    );
    assert!(
        answer
            .sentences
            .to_string()
            .contains("`on_eat` has not run since step 6: nothing has been eaten.")
    );
    assert_eq!(answer.offered_step, Some(4));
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
            answer.sentences.to_string().contains(words),
            "{body}: {}",
            answer.sentences
        );
    }
}

#[test]
fn one_answer_and_one_story_read_in_either_language() {
    let mut seat = after(2, &with_meals_at_steps_2_4_and_6(BONUS));
    let kept_out = seat.why_not(9).sentences;
    assert!(kept_out.to_string().starts_with("Line 9 did not run"));
    assert_eq!(seat.story()[0], "Ate an apple.");

    Language::tagged("zh-CN").unwrap().make_current();
    assert_eq!(
        kept_out.to_string(),
        "第 9 行在第 2 步没有运行。第 8 行的条件把它挡住了：`meals % 2` 是 1，不等于 0。"
    );
    assert_eq!(seat.story()[0], "吃到了一个apple。");
}

#[test]
fn what_a_save_changed_reads_in_chinese() {
    let mut game = play("rules.speed = 3");
    game.wait(1);
    Language::tagged("zh-CN").unwrap().make_current();
    assert_eq!(
        game.save(
            "function rules.speed() return 3 end rules.tiles.ice = {} function rules.on_start() end"
        )
        .join(" / "),
        "新的地块：ice / speed：3 → 一个函数 / 新增：on_start（下一局生效）"
    );
}
