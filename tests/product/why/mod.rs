//! Asking the game why. This file has what the tests share.

mod answers;
mod lines;
mod sameness;
mod session;

use std::sync::Arc;

use moonsnake::engine::marking::MarkingRequest;
use moonsnake::engine::protocol::{Command, LongWork, Notice, Opening, Phase};
use moonsnake::engine::why::{
    CodeLine, Course, EntryWords, Question, RecordedGame, Subject, WhyAnswer,
};
use moonsnake::engine::{Game, Journal};
use moonsnake::game::bots::BotKind;
use moonsnake::game::{Cell, Thing, ThingKind};
use moonsnake::language::Language;
use moonsnake::source::builtin::{self, BuiltInKind};
use moonsnake::source::{Location, Version};
use serde_json::json;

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
            let text = match &entry.words {
                EntryWords::Sentence(sentence) => sentence.to_string(),
                EntryWords::Printed { text, .. } => text.clone(),
            };
            match &entry.line {
                Some(line) => format!("{text} @{}", line.line),
                None => text,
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
            answer.sentences.to_string(),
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
