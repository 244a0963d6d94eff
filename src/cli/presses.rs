//! Parses `--press STEP=KEY`, and finds the button that it means.

use super::CommandError;
use crate::game::{Button, Direction, PlayerButton, Settings, SnakeSpec};
use crate::language::{Message, tr};
use crate::text::{nearest, one_line};

/// One `--press` option: a key's name, and the step in which it is pressed.
#[derive(Clone)]
pub struct Press {
    /// The first step is 1.
    pub step: u64,
    /// The key as it was typed, such as `fire` or `pink.down`.
    key: String,
}

impl Press {
    pub fn parse(text: &str) -> Result<Self, String> {
        let advice = || tr!("usage-press-form");
        let (step, key) = text.split_once('=').ok_or_else(advice)?;
        match step.trim().parse().map_err(|_| advice())? {
            0 => Err(tr!("usage-first-step")),
            _ if key.trim().is_empty() => Err(advice()),
            step => Ok(Self {
                step,
                key: key.trim().into(),
            }),
        }
    }

    /// Returns what to type after `--press` to press this button.
    pub fn written(step: u64, player: &SnakeSpec, button: &Button) -> String {
        match player.seat {
            Some(0) => format!("{step}={}", button.word()),
            _ => format!("{step}={}.{}", player.name, button.word()),
        }
    }

    /// Finds the player and the button that the key's name means under these rules.
    pub fn button(&self, settings: &Settings) -> Result<PlayerButton, CommandError> {
        self.find(settings).map_err(|reason| {
            let key = one_line(&self.key, 60);
            CommandError::Usage(tr!(
                "command-run-wrong-press",
                step = self.step,
                key,
                reason
            ))
        })
    }

    fn find(&self, settings: &Settings) -> Result<PlayerButton, String> {
        for snake in &settings.snakes {
            let rest = self.key.strip_prefix(&*snake.name);
            if let Some(word) = rest.and_then(|rest| rest.strip_prefix('.')) {
                return button_of(snake, word);
            }
        }
        let found = button_of(&settings.snakes[0], &self.key);
        if found.is_ok() {
            return found;
        }
        let Some((name, _)) = self.key.split_once('.') else {
            return found;
        };
        let players = settings.snakes.iter().filter(|snake| snake.seat.is_some());
        let names: Vec<&str> = players.map(|player| &*player.name).collect();
        let advice = advice(name, &names);
        Err(tr!(
            "command-run-no-such-player",
            name = one_line(name, 60),
            advice
        ))
    }
}

fn button_of(snake: &SnakeSpec, word: &str) -> Result<PlayerButton, String> {
    let name = one_line(&snake.name, 60);
    let Some(seat) = snake.seat else {
        return Err(tr!("command-run-no-keys", name));
    };
    let mut words = Direction::WORDS.to_vec();
    for binding in snake.keys.iter() {
        if let Button::Named(named) = &binding.button {
            words.push(named);
        }
    }
    if words.contains(&word) {
        let button = Button::from_word(word);
        return Ok(PlayerButton { seat, button });
    }
    let mut bindings = snake.keys.iter();
    let on_that_key = bindings.find(|binding| binding.key.name().eq_ignore_ascii_case(word));
    let advice = advice(
        on_that_key.map_or(word, |binding| binding.button.word()),
        &words,
    );
    Err(tr!(
        "command-run-no-such-key",
        name,
        key = one_line(word, 60),
        advice
    ))
}

fn advice(word: &str, known: &[&str]) -> String {
    let same = known.iter().find(|known| **known == word);
    match same.or_else(|| nearest(word, known)) {
        Some(guess) => tr!("command-did-you-mean", guess = one_line(guess, 60)),
        None => tr!(
            "command-it-can-be",
            choices = Message::list(known).on_one_line(400)
        ),
    }
}
