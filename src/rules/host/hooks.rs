//! Calls a script's functions for the game. Every definition of an event runs; a question goes
//! from one definition to the next with the answer so far.

use mlua::{AnyUserData, FromLuaMulti, IntoLuaMulti, Value};

use super::Host;
use crate::advice::{ScriptError, ValueError, WantedValue};
use crate::api::FIRST_SNAKE_NAME;
use crate::api::rules::{Hook, OUTCOMES, SLOWEST, WALLS};
use crate::game::{
    Button, Cause, Cell, Color, CrashOutcome, Creature, Direction, EdgeRule, Event, Food, GameWork,
    Heading, Hit, Hooks, MetThing, NamedColor, Prompt, Side, Text, Ticket,
};
use crate::limits;
use crate::live_lua;
use crate::rules::handle::{Handle, Pen};
use crate::rules::read;
use crate::rules::value::RuleValue;

/// A call into Lua takes about as long as this many of its instructions.
const CALL_COST: usize = 10;

/// What a question returns: one value, or `x, y`.
trait Reply: FromLuaMulti {
    /// Whether the question was answered. `nil` keeps the answer so far.
    fn is_an_answer(&self) -> bool;
}

impl Reply for Value {
    fn is_an_answer(&self) -> bool {
        !self.is_nil()
    }
}

impl Reply for (Value, Value) {
    fn is_an_answer(&self) -> bool {
        !self.0.is_nil()
    }
}

/// The [`Hooks`] that answer a step by calling a script's Lua functions.
#[derive(Clone, Copy)]
pub struct ScriptHooks<'a>(pub &'a Host);

impl ScriptHooks<'_> {
    /// The slot of one definition of a hook. They are looked up one at a time, because a definition
    /// may change the rules as it runs.
    fn slot(self, hook: Hook, position: usize) -> Option<usize> {
        let values = self.0.values.borrow();
        Some(*values.definitions(hook).get(position)?.slot)
    }

    /// The slot of a function inside a table of rules, such as a snake's `bot`.
    fn slot_at(self, names: &[&str]) -> Option<usize> {
        let values = self.0.values.borrow();
        let (last, parents) = names.split_last()?;
        let table = parents
            .iter()
            .try_fold(values.in_force(), |table, name| table.get(name)?.table())?;
        match table.get(last)? {
            RuleValue::Function(definition) => Some(*definition.slot),
            _ => None,
        }
    }

    fn call<R: FromLuaMulti>(self, slot: usize, arguments: impl IntoLuaMulti) -> mlua::Result<R> {
        let depth = self.0.hook_depth.get();
        if depth == limits::HOOK_DEPTH {
            return Err(ScriptError::HooksTooDeep.into());
        }
        live_lua::charge(CALL_COST).map_err(|error| self.0.functions.blame(slot, error))?;
        if let Some(recorder) = self.0.recorder.get() {
            recorder.note_events(self.0);
        }
        self.0.hook_depth.set(depth + 1);
        let result = self.0.functions.call(slot, arguments);
        self.0.hook_depth.set(depth);
        result
    }

    fn tell_one(self, hook: Hook, slot: usize, arguments: impl IntoLuaMulti) -> mlua::Result<()> {
        let is_at_every_step = matches!(hook, Hook::OnStep | Hook::OnDraw);
        if !is_at_every_step && let Some(recorder) = self.0.recorder.get() {
            recorder.note_hook(self.0, hook.word(), slot);
        }
        self.call(slot, arguments)
    }

    /// Runs the function that was given to `method` for a menu or a timer, and lets go of it.
    fn call_back(
        self,
        method: &'static str,
        ticket: Ticket,
        arguments: impl IntoLuaMulti,
    ) -> mlua::Result<()> {
        let Some(definition) = self.0.callbacks.borrow_mut().remove(&ticket) else {
            return Ok(());
        };
        if let Some(recorder) = self.0.recorder.get() {
            recorder.note_hook(self.0, method, *definition.slot);
        }
        self.call::<()>(*definition.slot, arguments)?;
        self.0.functions.release(definition);
        Ok(())
    }

    pub fn tell<A: IntoLuaMulti>(
        self,
        hook: Hook,
        arguments: impl Fn() -> mlua::Result<A>,
    ) -> mlua::Result<()> {
        let mut position = 0;
        while let Some(slot) = self.slot(hook, position) {
            self.tell_one(hook, slot, arguments()?)?;
            position += 1;
        }
        Ok(())
    }

    /// Passes a question through each of its definitions. `R` is what is taken of their results.
    #[inline]
    fn ask<T, A: IntoLuaMulti, R: Reply>(
        self,
        hook: Hook,
        mut answer: T,
        arguments: impl Fn(&T) -> mlua::Result<A>,
        read_answer: impl Fn(&R) -> Result<T, ValueError>,
    ) -> mlua::Result<T> {
        let mut position = 0;
        while let Some(slot) = self.slot(hook, position) {
            let reply: R = self.call(slot, arguments(&answer)?)?;
            if reply.is_an_answer() {
                if let Some(recorder) = self.0.recorder.get() {
                    recorder.note_answer(hook);
                }
                answer = read_answer(&reply)
                    .map_err(|value_error| self.bad_answer(slot, hook.word(), value_error))?;
            }
            position += 1;
        }
        Ok(answer)
    }

    fn bad_answer(self, slot: usize, rule: &'static str, value_error: ValueError) -> mlua::Error {
        self.0
            .functions
            .blame(slot, ScriptError::BadAnswer { rule, value_error }.into())
    }

    /// Asks the rules for the speed. A curve may climb for ever, so the answer is capped.
    pub fn ask_speed(self) -> mlua::Result<f64> {
        // Set first, so that a speed function which reads `rules.speed` does not ask itself.
        self.0.speed_is_known.set(true);
        let score = self.0.world.borrow().score();
        let plain = self.0.world.borrow().settings.speed;
        let read_speed =
            |speed: &Value| Ok(read::number(speed, SLOWEST, f64::INFINITY)?.min(limits::SPEED));
        let speed = self.ask(Hook::Speed, plain, |&speed| Ok((score, speed)), read_speed)?;
        let mut world = self.0.world.borrow_mut();
        world.speed_of_rules = speed;
        world.speed = (speed * world.settings.speed_factor).clamp(SLOWEST, limits::SPEED);
        Ok(speed)
    }

    pub fn speed_now(self) -> mlua::Result<f64> {
        if self.0.speed_is_known.get() {
            return Ok(self.0.world.borrow().speed_of_rules);
        }
        self.ask_speed()
    }

    pub fn ask_message(self) -> mlua::Result<()> {
        let score = self.0.world.borrow().score();
        let plain = self.0.world.borrow().settings.message_at(score).cloned();
        let arguments =
            |message: &Option<Text>| (score, message.as_deref()).into_lua_multi(self.0.lua());
        let message = self.ask(Hook::Messages, plain, arguments, read_message)?;
        let mut world = self.0.world.borrow_mut();
        if world.message != message {
            world.events.extend(message.clone().map(Event::Reached));
            world.message = message;
        }
        Ok(())
    }

    pub fn draw(self) -> mlua::Result<()> {
        self.0.world.borrow_mut().drawing.clear();
        self.tell(Hook::OnDraw, || {
            self.0.handles.get(Handle::Pen(Pen::default()))
        })
    }

    pub fn paint(self) -> mlua::Result<()> {
        if self.slot(Hook::Paint, 0).is_none() {
            return Ok(());
        }
        let snakes = self.0.world.borrow().snakes.len();
        for index in 0..snakes {
            let segment_colors = self.segment_colors_of(index)?;
            let mut world = self.0.world.borrow_mut();
            let id = world.snakes[index].id;
            world.drawing.segment_colors.push((id, segment_colors));
        }
        Ok(())
    }

    fn segment_colors_of(self, index: usize) -> mlua::Result<Vec<Color>> {
        let (stripes, cells) = {
            let snake = &self.0.world.borrow().snakes[index];
            (snake.stripes().to_vec(), snake.cells().collect::<Vec<_>>())
        };
        let snake = self.0.snake(index)?;
        let mut segment_colors = Vec::with_capacity(cells.len());
        for ((position, cell), stripe) in (1..).zip(cells).zip(stripes.iter().cycle()) {
            let arguments = |color: &NamedColor| {
                let name = self.0.lua().create_string(&*color.name)?;
                Ok((&snake, position, name, cell.x, cell.y))
            };
            let painted = self.ask(Hook::Paint, stripe.clone(), arguments, read::named_color)?;
            segment_colors.push(painted.color);
        }
        Ok(segment_colors)
    }

    /// The handle of a food, which an earlier hook may have changed.
    fn food(self, food: &Food) -> mlua::Result<AnyUserData> {
        let world = self.0.world.borrow();
        let now = world.food_index(food.id).map(|index| &world.foods[index]);
        (self.0.handles).get(Handle::Food(now.unwrap_or(food).clone()))
    }

    fn creature(self, creature: &Creature) -> mlua::Result<AnyUserData> {
        self.0.handles.get(Handle::Creature(creature.clone()))
    }

    /// What a function inside a table of rules returns, which is a direction or nothing.
    fn ask_the_way<T>(
        self,
        slot: usize,
        rule: &'static str,
        mover: AnyUserData,
        read_way: fn(&Value) -> Result<T, ValueError>,
    ) -> mlua::Result<Option<T>> {
        let Some(way) = self.call(slot, mover)? else {
            return Ok(None);
        };
        let way = read_way(&way).map_err(|value_error| self.bad_answer(slot, rule, value_error))?;
        Ok(Some(way))
    }
}

fn read_message(message: &Value) -> Result<Option<Text>, ValueError> {
    read::text(message).map(Some)
}

fn read_cell((x, y): &(Value, Value)) -> Result<Cell, ValueError> {
    if y.is_nil() {
        return Err(read::wrong_type(WantedValue::Cell, x));
    }
    Ok(Cell::new(read::coordinate(x)?, read::coordinate(y)?))
}

impl Hooks for ScriptHooks<'_> {
    type Error = mlua::Error;

    fn pay(&self, game_work: GameWork, work: usize) -> mlua::Result<()> {
        live_lua::charge(work).inspect_err(|_| self.0.unpaid_work.set(Some(game_work)))
    }

    fn pilot(&self, snake: usize) -> mlua::Result<Option<Direction>> {
        let bot_name = self.0.world.borrow().snakes[snake].spec.bot_name.clone();
        if let Some(name) = bot_name
            && let Some(bots) = self.0.bots.get()
        {
            return bots.steer(self.0, &name, snake);
        }
        let slot = match &*self.0.world.borrow().snakes[snake].spec.name {
            FIRST_SNAKE_NAME => self.slot_at(&["snake", "bot"]),
            name => self.slot_at(&["rivals", name, "bot"]),
        };
        match slot {
            Some(slot) => self.ask_the_way(slot, "bot", self.0.snake(snake)?, read::direction),
            None => Ok(None),
        }
    }

    fn move_creature(&self, creature: &Creature) -> mlua::Result<Option<Heading>> {
        let Some(slot) = self.slot_at(&["creatures", &creature.kind.name, "move"]) else {
            return Ok(None);
        };
        let way = self.ask_the_way(slot, "move", self.creature(creature)?, read::heading)?;
        if let (Some(_), Some(recorder)) = (way, self.0.recorder.get()) {
            recorder.note_move(creature.id);
        }
        Ok(way)
    }

    fn steer(&self, snake: usize, direction: Direction) -> mlua::Result<Direction> {
        let arguments = |direction: &Direction| Ok((self.0.snake(snake)?, direction.word()));
        self.ask(Hook::Steer, direction, arguments, read::direction)
    }

    fn wall(&self, snake: usize, side: Side, wall: EdgeRule) -> mlua::Result<EdgeRule> {
        let arguments = |wall: &EdgeRule| Ok((self.0.snake(snake)?, side.word(), wall.word()));
        self.ask(Hook::Walls, wall, arguments, |answer| {
            read::word(answer, &WALLS, EdgeRule::from_word)
        })
    }

    fn next_cell(&self, snake: usize, next: Cell) -> mlua::Result<Cell> {
        let arguments = |next: &Cell| Ok((self.0.snake(snake)?, next.x, next.y));
        self.ask(Hook::NextCell, next, arguments, read_cell)
    }

    fn crash(&self, snake: usize, hit: &Hit) -> mlua::Result<CrashOutcome> {
        let arguments = |outcome: &CrashOutcome| {
            let other = hit
                .other
                .map(|other| self.0.world.borrow().snakes[other].id);
            let hit = self.0.handles.get(Handle::Hit(hit.clone(), other))?;
            Ok((self.0.snake(snake)?, hit, outcome.word()))
        };
        self.ask(Hook::Crash, CrashOutcome::Die, arguments, |answer| {
            read::word(answer, &OUTCOMES, CrashOutcome::from_word)
        })
    }

    fn place_food(&self, name: &Text) -> mlua::Result<Option<Cell>> {
        let arguments =
            |cell: &Option<Cell>| Ok((&**name, cell.map(|cell| cell.x), cell.map(|cell| cell.y)));
        self.ask(Hook::PlaceFood, None, arguments, |cell| {
            read_cell(cell).map(Some)
        })
    }

    fn eats(&self, snake: usize, food: &Food) -> mlua::Result<bool> {
        let arguments = |&eats: &bool| Ok((self.0.snake(snake)?, self.food(food)?, eats));
        self.ask(Hook::Eats, true, arguments, read::flag)
    }

    fn listens_to_keys(&self) -> bool {
        self.slot(Hook::OnKey, 0).is_some()
    }

    fn on_key(&self, snake: usize, button: &Button) -> mlua::Result<()> {
        self.tell(Hook::OnKey, || Ok((self.0.snake(snake)?, button.word())))
    }

    fn on_click(&self, cell: Cell) -> mlua::Result<()> {
        self.tell(Hook::OnClick, || Ok((cell.x, cell.y)))
    }

    fn on_food(&self, food: &Food) -> mlua::Result<()> {
        self.tell(Hook::OnFood, || self.food(food))
    }

    fn on_meet(&self, creature: &Creature, other: &MetThing) -> mlua::Result<()> {
        self.tell(Hook::OnMeet, || {
            let other = match other {
                MetThing::Snake(index) => self.0.snake(*index)?,
                MetThing::Food(food) => self.food(food)?,
                MetThing::Creature(other) => self.creature(other)?,
            };
            Ok((self.creature(creature)?, other))
        })
    }

    fn on_eat(&self, snake: usize, food: &Food) -> mlua::Result<()> {
        let own_slot = self.slot_at(&["foods", &food.kind.name, "on_eat"]);
        if own_slot.is_none() && self.slot(Hook::OnEat, 0).is_none() {
            return Ok(());
        }
        // All these hooks share one handle, so that each sees what those before it have set.
        let food_handle = self.0.handles.get(Handle::Food(food.clone()))?;
        let arguments = || Ok((self.0.snake(snake)?, &food_handle));
        if let Some(slot) = own_slot {
            self.tell_one(Hook::OnEat, slot, arguments()?)?;
        }
        self.tell(Hook::OnEat, arguments)
    }

    fn on_die(&self, snake: usize, cause: &Cause) -> mlua::Result<()> {
        self.tell(Hook::OnDie, || Ok((self.0.snake(snake)?, cause.word())))
    }

    fn on_answer(&self, menu: &Prompt, choice: usize) -> mlua::Result<()> {
        self.call_back(
            "game:ask",
            menu.ticket,
            (&*menu.choices[choice], choice + 1),
        )
    }

    fn on_timer(&self, timer: Ticket) -> mlua::Result<()> {
        self.call_back("game:after", timer, ())
    }

    fn on_step(&self) -> mlua::Result<()> {
        self.tell(Hook::OnStep, || Ok(()))
    }
}
