//! Asking after saves, in replays, in what-ifs, in heavy games and in a goal's game.

use super::*;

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
    assert_eq!((&*answer.sentences.to_string(), seat.step()), (words, 5));
    assert!(
        seat.ask(why_not(3), Course::NewRules)
            .sentences
            .to_string()
            .contains("Line 3 ran in step 8.")
    );
    assert!(
        seat.ask(why_not(3), Course::OldRules)
            .sentences
            .to_string()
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
            .to_string()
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
