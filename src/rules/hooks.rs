//! Calls a script's functions for the game. Every definition of an event runs; a question goes
//! from one definition to the next with the answer so far.

use mlua::{IntoLuaMulti, Value as Lua};

use super::check::{self, Complaint, word};
use super::host::Host;
use super::primitives::{Handle, Pen};
use super::schema::{DIRECTIONS, Hook, OUTCOMES, SLOWEST, WALLS};
use super::settings::FIRST_NAME;
use super::value::{Key, Value};
use crate::game::{Cause, Cell, Direction, Event, Food, Hit, Hooks, Outcome, Side, Text, Wall};
use crate::limits;

impl Host {
    /// Looked up one at a time, because a definition may change the rules as it runs.
    fn slots(&self, hook: Hook) -> impl Iterator<Item = usize> {
        (0..).map_while(move |at| Some(self.book.borrow().definitions(hook).get(at)?.slot))
    }

    fn slot_at(&self, path: &[Key]) -> Option<usize> {
        match self.book.borrow().values().at(path)? {
            Value::Function(definition) => Some(definition.slot),
            _ => None,
        }
    }

    pub fn tell<A: IntoLuaMulti>(
        &self,
        hook: Hook,
        arguments: impl Fn() -> mlua::Result<A>,
    ) -> mlua::Result<()> {
        self.slots(hook)
            .try_for_each(|slot| self.call(slot, arguments()?))
    }

    fn ask<T, A: IntoLuaMulti>(
        &self,
        hook: Hook,
        mut answer: T,
        arguments: impl Fn(&T) -> mlua::Result<A>,
        read: impl Fn(&Lua, &Lua) -> Result<T, Complaint>,
    ) -> mlua::Result<T> {
        for slot in self.slots(hook) {
            let (first, second): (Lua, Lua) = self.call(slot, arguments(&answer)?)?;
            if !first.is_nil() {
                answer =
                    read(&first, &second).map_err(|it| self.bad_answer(slot, hook.word(), it))?;
            }
        }
        Ok(answer)
    }

    fn bad_answer(&self, slot: usize, name: &str, complaint: Complaint) -> mlua::Error {
        self.definition(slot)
            .mistake(format!("The answer that `{name}` returned {complaint}"))
    }

    /// A curve may climb for ever; it is held at the top.
    pub fn ask_speed(&self) -> mlua::Result<f64> {
        // Set first, so that a speed function which reads `rules.speed` does not ask itself.
        self.speed_is_known.set(true);
        let (score, plain) = {
            let world = self.world.borrow();
            (world.score(), world.settings.speed)
        };
        // Asking is a third of a plain step's work, and the same sums would give the same answer.
        if self.speed_holds_for.get() == Some(score) {
            return Ok(self.world.borrow().speed);
        }
        let speed = self.ask(
            Hook::Speed,
            plain,
            |&speed| Ok((score, speed)),
            |speed, _| Ok(check::number(speed, SLOWEST, f64::INFINITY)?.min(limits::SPEED)),
        )?;
        self.world.borrow_mut().speed = speed;
        let book = self.book.borrow();
        let are_formulas = book
            .definitions(Hook::Speed)
            .iter()
            .all(|it| it.outline().map(|it| it.is_formula).min() == Some(true));
        self.speed_holds_for.set(are_formulas.then_some(score));
        Ok(speed)
    }

    pub fn speed_now(&self) -> mlua::Result<f64> {
        if self.speed_is_known.get() {
            Ok(self.world.borrow().speed)
        } else {
            self.ask_speed()
        }
    }

    pub fn ask_message(&self) -> mlua::Result<()> {
        let score = self.world.borrow().score();
        let plain = self.world.borrow().settings.message_at(score).cloned();
        let message = self.ask(
            Hook::Messages,
            plain,
            |message| (score, message.as_deref()).into_lua_multi(self.lua()),
            |text, _| check::text(text).map(Some),
        )?;
        let mut world = self.world.borrow_mut();
        if world.message != message {
            world.events.extend(message.clone().map(Event::Reached));
            world.message = message;
        }
        Ok(())
    }

    pub fn draw(&self) -> mlua::Result<()> {
        self.world.borrow_mut().marks.clear();
        self.tell(Hook::OnDraw, || Ok(Handle::Pen(Pen::default())))
    }
}

fn cell(x: &Lua, y: &Lua) -> Result<Cell, Complaint> {
    if y.is_nil() {
        return Err(format!(
            "must be two numbers, as in `return x, y`, but it is {}.",
            check::described(x)
        ));
    }
    Ok(Cell::new(check::coordinate(x)?, check::coordinate(y)?))
}

impl Hooks for Host {
    type Error = mlua::Error;

    fn pilot(&self, snake: usize) -> mlua::Result<Option<Direction>> {
        let path: Vec<Key> = match &*self.world.borrow().snakes[snake].spec.name {
            FIRST_NAME => vec!["snake".into(), "bot".into()],
            name => vec!["rivals".into(), name.into(), "bot".into()],
        };
        let Some(slot) = self.slot_at(&path) else {
            return Ok(None);
        };
        let key: Option<Lua> = self.call(slot, self.snake(snake)?)?;
        let key = key
            .map(|key| word(&key, &DIRECTIONS, Direction::from_word))
            .transpose();
        key.map_err(|complaint| self.bad_answer(slot, "bot", complaint))
    }

    fn steer(&self, snake: usize, direction: Direction) -> mlua::Result<Direction> {
        let arguments = |direction: &Direction| Ok((self.snake(snake)?, direction.word()));
        self.ask(Hook::Steer, direction, arguments, |it, _| {
            word(it, &DIRECTIONS, Direction::from_word)
        })
    }

    fn wall(&self, snake: usize, side: Side, wall: Wall) -> mlua::Result<Wall> {
        let arguments = |wall: &Wall| Ok((self.snake(snake)?, side.word(), wall.word()));
        self.ask(Hook::Walls, wall, arguments, |it, _| {
            word(it, &WALLS, Wall::from_word)
        })
    }

    fn next_cell(&self, snake: usize, next: Cell) -> mlua::Result<Cell> {
        self.ask(
            Hook::NextCell,
            next,
            |next| Ok((self.snake(snake)?, next.x, next.y)),
            cell,
        )
    }

    fn crash(&self, snake: usize, hit: &Hit) -> mlua::Result<Outcome> {
        let arguments = |outcome: &Outcome| {
            let other = hit.other.map(|other| self.world.borrow().snakes[other].id);
            Ok((
                self.snake(snake)?,
                Handle::Hit(hit.clone(), other),
                outcome.word(),
            ))
        };
        self.ask(Hook::Crash, Outcome::Die, arguments, |it, _| {
            word(it, &OUTCOMES, Outcome::from_word)
        })
    }

    fn place_food(&self, name: &Text) -> mlua::Result<Option<Cell>> {
        let arguments =
            |cell: &Option<Cell>| Ok((&**name, cell.map(|it| it.x), cell.map(|it| it.y)));
        self.ask(Hook::PlaceFood, None, arguments, |x, y| {
            cell(x, y).map(Some)
        })
    }

    fn on_eat(&self, snake: usize, food: &Food) -> mlua::Result<()> {
        let arguments = || Ok((self.snake(snake)?, self.handle(Handle::Food(food.clone()))?));
        if let Some(slot) = self.slot_at(&[
            "foods".into(),
            Key::Name(food.kind.name.clone()),
            "on_eat".into(),
        ]) {
            self.call::<()>(slot, arguments()?)?;
        }
        self.tell(Hook::OnEat, arguments)
    }

    fn on_die(&self, snake: usize, cause: &Cause) -> mlua::Result<()> {
        self.tell(Hook::OnDie, || Ok((self.snake(snake)?, cause.word())))
    }

    fn on_step(&self) -> mlua::Result<()> {
        self.tell(Hook::OnStep, || Ok(()))
    }
}
