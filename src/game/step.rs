//! One step of the game, stage by stage.

use std::cell::RefCell;

use super::bots::{Bot, BotKind};
use super::crash::{self, Death, Hit};
use super::creature::{self, CreatureBatch};
use super::{
    Cause, Cell, Direction, EdgeRule, Edition, Event, GameWork, GoalStaging, Hooks, Input, Pilot,
    Snake, World, follow_rules, food,
};

pub fn step<H: Hooks>(world: &RefCell<World>, hooks: &H, input: &Input) -> Result<(), H::Error> {
    begin(&mut world.borrow_mut(), input);
    answer_prompts(world, hooks, input)?;
    tell_keys(world, hooks, input)?;
    tell_clicks(world, hooks, input)?;
    if !world.borrow().is_held_by_prompt {
        move_everything(world, hooks, input)?;
    }
    age(&mut world.borrow_mut());
    food::top_up(world, hooks)?;
    run_timers(world, hooks)?;
    hooks.on_step()?;
    follow_rules(world, hooks)
}

fn move_everything<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    input: &Input,
) -> Result<(), H::Error> {
    creature::move_all(world, hooks, CreatureBatch::New)?;
    let rounds = share_out_moves(&mut world.borrow_mut(), input);
    for round in 0..rounds {
        move_snakes(world, hooks, round, input)?;
    }
    creature::move_all(world, hooks, CreatureBatch::Old)
}

/// Every snake that has a move left makes it, all at once. Most steps have one such round.
fn move_snakes<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    round: usize,
    input: &Input,
) -> Result<(), H::Error> {
    let snakes = 0..world.borrow().snakes.len();
    let has_move = |&snake: &usize| world.borrow().snakes[snake].moves > round;
    let mut deaths = Vec::new();

    for snake in snakes.clone().filter(has_move) {
        let key = match round {
            0 => key_of(&world.borrow().snakes[snake], input),
            _ => None,
        };
        take_turn(world, hooks, snake, key)?;
    }
    for snake in snakes.clone().filter(has_move) {
        aim(world, hooks, snake, &mut deaths)?;
        offer_food(world, hooks, snake)?;
    }
    crash::judge(world, hooks, &mut deaths)?;
    advance(&mut world.borrow_mut());
    crash::apply_deaths(world, hooks, &deaths)?;
    for snake in snakes {
        creature::meet_head(world, hooks, snake)?;
        eat(world, hooks, snake)?;
    }
    Ok(())
}

/// Moves the clock on and clears away the dead.
fn begin(world: &mut World, input: &Input) {
    world.step += 1;
    world.time += 1.0 / world.speed;
    world.input.clone_from(input);
    world.is_key_ignored = false;
    world.staging = input
        .staged
        .as_ref()
        .map_or(GoalStaging::None, |staged| staged.staging);
    for snake in &mut world.snakes {
        if !snake.is_alive() {
            snake.lift(&mut world.grid);
        }
    }
}

/// If an answer opens another prompt, the board stays still. Otherwise each page of a shop would
/// take the snake one cell nearer to a wall.
fn answer_prompts<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    input: &Input,
) -> Result<(), H::Error> {
    let prompts = std::mem::take(&mut world.borrow_mut().agenda.prompts);
    let mut answers = input.answers.iter().copied();
    for menu in prompts.iter().filter(|prompt| prompt.has_choices()) {
        let answer = answers.next().filter(|&answer| answer < menu.choices.len());
        let choice = answer.unwrap_or(0);
        world
            .borrow_mut()
            .events
            .push(Event::Answered(menu.choices[choice].clone()));
        hooks.on_answer(menu, choice)?;
    }
    let mut world = world.borrow_mut();
    world.is_held_by_prompt = !world.agenda.prompts.is_empty();
    Ok(())
}

fn run_timers<H: Hooks>(world: &RefCell<World>, hooks: &H) -> Result<(), H::Error> {
    let step = world.borrow().step;
    let take_due_timer = || world.borrow_mut().agenda.take_due_timer(step);
    while let Some(timer) = take_due_timer() {
        hooks.on_timer(timer)?;
    }
    Ok(())
}

fn tell_keys<H: Hooks>(world: &RefCell<World>, hooks: &H, input: &Input) -> Result<(), H::Error> {
    if !hooks.listens_to_keys() {
        return Ok(());
    }
    for press in input.all_presses() {
        let snake = world.borrow().snake_in_seat(press.seat);
        if let Some(snake) = snake
            && world.borrow().snakes[snake].is_alive()
        {
            hooks.on_key(snake, &press.button)?;
        }
    }
    Ok(())
}

/// In a what-if, the board may be smaller than it was when it was clicked.
fn tell_clicks<H: Hooks>(world: &RefCell<World>, hooks: &H, input: &Input) -> Result<(), H::Error> {
    for &cell in &input.clicks {
        if world.borrow().grid.contains(cell) {
            world.borrow_mut().events.push(Event::Clicked(cell));
            hooks.on_click(cell)?;
        }
    }
    Ok(())
}

fn key_of(snake: &Snake, input: &Input) -> Option<Direction> {
    input.turns[snake.spec.seat?]
}

/// Gives each snake its moves for this step, and returns the most that any has.
fn share_out_moves(world: &mut World, input: &Input) -> usize {
    let waits_for_keys = world.settings.is_in_turns && !input.is_idle();
    let mut most = 0;
    for (index, snake) in world.snakes.iter_mut().enumerate() {
        let key = key_of(snake, input).filter(|&key| snake.can_turn(key));
        let is_steered_by_hand = snake.is_player() && snake.spec.pilot.is_none();
        let awaits_key = waits_for_keys && is_steered_by_hand && key.is_none();
        snake.moves = if awaits_key || world.staging.holds(index) {
            0
        } else {
            let pace = snake.pace();
            snake.head_glide.begin_step(pace);
            snake.tail_glide.begin_step(pace);
            snake.move_counter.take_moves(pace)
        };
        // A slow snake must not lose a key that comes between its moves.
        if snake.moves == 0
            && snake.is_alive()
            && let Some(key) = key
        {
            snake.turn(key);
        }
        most = most.max(snake.moves);
    }
    most
}

fn take_turn<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    index: usize,
    key: Option<Direction>,
) -> Result<(), H::Error> {
    let pilot = {
        let snake = &world.borrow().snakes[index];
        if !snake.is_alive() {
            return Ok(());
        }
        snake.spec.pilot
    };
    let key = match (key, pilot) {
        (None, Some(Pilot::Script)) => hooks.pilot(index)?,
        (None, Some(Pilot::BuiltIn(kind))) => {
            Some(ask_bot(&mut world.borrow_mut(), hooks, index, kind)?)
        }
        (key, _) => key,
    };
    let wish = {
        let snake = &world.borrow().snakes[index];
        key.filter(|&key| snake.can_turn(key))
            .unwrap_or(snake.direction)
    };
    let direction = hooks.steer(index, wish)?;
    world.borrow_mut().snakes[index].turn(direction);
    Ok(())
}

fn ask_bot<H: Hooks>(
    world: &mut World,
    hooks: &H,
    index: usize,
    kind: BotKind,
) -> Result<Direction, H::Error> {
    let snake = &mut world.snakes[index];
    let seed = world.seed.wrapping_add(snake.id);
    let mut bot = match snake.bot.take() {
        Some(bot) if bot.kind == kind => bot,
        _ => Box::new(Bot::new(kind, seed)),
    };
    let key = bot.choose(world, index);
    world.snakes[index].bot = Some(bot);
    hooks.pay(GameWork::SteeringBots, world.grid.effort.take())?;
    Ok(key)
}

/// Works out where a head is going. A snake that is left with no target stays where it is.
fn aim<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    index: usize,
    deaths: &mut Vec<Death>,
) -> Result<(), H::Error> {
    let (direction, mut next, moves_by_hooks) = {
        let snake = &world.borrow().snakes[index];
        if !snake.is_alive() {
            return Ok(());
        }
        (
            snake.direction,
            snake.head().toward(snake.direction),
            snake.moves_by_hooks,
        )
    };
    if !world.borrow().grid.contains(next) {
        let wall = world.borrow().settings.wall(direction);
        let side = direction.side();
        let snake = world.borrow().snakes[index].id;
        match hooks.wall(index, side, wall)? {
            EdgeRule::Wrap => {
                let mut world = world.borrow_mut();
                next = world.grid.wrapped(next);
                world.events.push(Event::Wrapped { snake, side });
            }
            EdgeRule::Solid => return hit_wall(hooks, index, next, deaths),
            EdgeRule::Stop => return Ok(()),
            EdgeRule::Bounce => {
                let mut world = world.borrow_mut();
                world.reverse(index);
                world.events.push(Event::Bounced { snake, side });
                return Ok(());
            }
        }
    }
    let next = hooks.next_cell(index, next)?;
    if has_been_moved(&world.borrow(), index, moves_by_hooks) {
        return Ok(());
    }
    if !world.borrow().grid.contains(next) {
        return hit_wall(hooks, index, next, deaths);
    }
    let snake = &mut world.borrow_mut().snakes[index];
    snake.target = (snake.is_alive() && next != snake.head()).then_some(next);
    Ok(())
}

/// Whether a hook moved the snake after its target was chosen.
fn has_been_moved(world: &World, index: usize, moves_before: u32) -> bool {
    world.snakes[index].moves_by_hooks != moves_before && world.edition != Edition::First
}

fn hit_wall<H: Hooks>(
    hooks: &H,
    snake: usize,
    cell: Cell,
    deaths: &mut Vec<Death>,
) -> Result<(), H::Error> {
    let hit = Hit::new(Cause::Edge, cell);
    if hooks.crash(snake, &hit)? == super::CrashOutcome::Die {
        deaths.push(Death {
            snake,
            cause: hit.cause,
        });
    }
    Ok(())
}

/// Asks the rules whether the snake will eat the food on its target. This comes before crashes are
/// judged, because a snake that is about to eat keeps its tail where it is.
fn offer_food<H: Hooks>(world: &RefCell<World>, hooks: &H, index: usize) -> Result<(), H::Error> {
    let food = {
        let world = world.borrow();
        let target = world.snakes[index].target;
        target.and_then(|cell| world.food_at(cell)).cloned()
    };
    let declined_food = match food {
        Some(food) if !hooks.eats(index, &food)? => Some(food.id),
        _ => None,
    };
    world.borrow_mut().snakes[index].declined_food = declined_food;
    Ok(())
}

fn advance(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &mut world.snakes[index];
        snake.arrival = snake.target.take();
        if let Some(target) = snake.arrival {
            // The meal that this growth comes from is listed first, so `eat` tells of both.
            let growth = world.growth_at(&world.snakes[index], target);
            let snake = &mut world.snakes[index];
            snake.grow(growth, &mut world.grid);
            snake.advance(target, &mut world.grid);
        }
    }
}

fn eat<H: Hooks>(world: &RefCell<World>, hooks: &H, index: usize) -> Result<(), H::Error> {
    let (food, score_before, position) = {
        let mut world = world.borrow_mut();
        let arrival = world.snakes[index].arrival;
        let Some(found) = arrival.and_then(|cell| world.food_index_at(cell)) else {
            return Ok(());
        };
        if world.snakes[index].declined_food == Some(world.foods[found].id) {
            world.foods[found].is_passed_over = true;
            return Ok(());
        }
        let food = food::take_food(&mut world, found);
        world.last_meal_step = world.step;
        let snake = world.snakes[index].id;
        let position = world.events.len();
        world.events.push(Event::Ate {
            snake,
            food: food.clone(),
            points: food.points(),
        });
        match food.kind.grow {
            cells @ 1.. => world.events.push(Event::Grew { snake, cells }),
            cells => world.grow(index, cells),
        }
        if food.kind.is_meal {
            world.snakes[index].swallow();
        }
        let score_before = world.snakes[index].score;
        world.set_score(index, score_before + food.points());
        (food, score_before, position)
    };
    hooks.on_eat(index, &food)?;
    let mut world = world.borrow_mut();
    let gained = world.snakes[index].score - score_before;
    world.events.set_points_of_meal(position, gained);
    Ok(())
}

/// Takes away food, creatures and tiles whose time is up.
fn age(world: &mut World) {
    let step = world.step;
    let is_due =
        |born: u64, lifetime: Option<u64>| lifetime.is_some_and(|steps| step - born >= steps);
    food::retain_foods(world, |food| !is_due(food.born, food.kind.lifetime));
    creature::retain_creatures(world, |creature| {
        !is_due(creature.born, creature.kind.lifetime)
    });
    if world.grid.tiles().is_empty()
        || world
            .settings
            .tiles
            .values()
            .all(|kind| kind.lifetime.is_none())
    {
        return;
    }
    let tiles = world.grid.tiles().iter();
    let due = tiles.filter(|(_, tile)| is_due(tile.born, tile.kind.lifetime));
    for cell in due.map(|(&cell, _)| cell).collect::<Vec<_>>() {
        world.replace_tile(cell, None);
    }
}
