//! Decides who runs into what when all snakes move at once, and who dies of it.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Cell, Event, GameWork, Hooks, Snake, Text, World};
use crate::language::{Message, message};

/// What kills a snake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Edge,
    OwnBody,
    OtherSnake,
    /// A solid tile, with its name.
    Tile(Text),
    /// A deadly creature, with its kind's name.
    Creature(Text),
    /// A call of `snake:kill`, with the word that it was given.
    Script(Text),
    /// The snake was to respawn, but the board had no place for it.
    NoRoom,
}

impl Cause {
    /// Says how a snake died, as in "The snake hit the wall". It has no full stop. `name_of` puts a
    /// name from the rules into words.
    pub fn in_words(&self, who: Message, name_of: impl Fn(&str) -> Message) -> Message {
        match self {
            Self::Edge => message!("death-edge", who),
            Self::Tile(name) if &**name == "wall" => message!("death-edge", who),
            Self::Tile(name) => message!("death-tile", who, tile = name_of(name)),
            Self::Creature(name) => message!("death-creature", who, creature = name_of(name)),
            Self::OwnBody => message!("death-own-body", who),
            Self::OtherSnake => message!("death-other-snake", who),
            Self::NoRoom => message!("death-no-room", who),
            Self::Script(word) => message!("death-script", who, cause = name_of(word)),
        }
    }

    /// The name of the cause in scripts and in JSON.
    pub fn word(&self) -> &str {
        match self {
            Self::Edge => "wall",
            Self::OwnBody => "self",
            Self::OtherSnake => "snake",
            Self::Tile(word) | Self::Creature(word) | Self::Script(word) => word,
            Self::NoRoom => "no room",
        }
    }
}

/// Something that is about to kill a snake, unless the rules say otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub cause: Cause,
    pub cell: Cell,
    /// The snake that it runs into, which may be itself.
    pub other: Option<usize>,
    /// Both heads are entering the same cell.
    pub head_on: bool,
}

impl Hit {
    pub(super) fn new(cause: Cause, cell: Cell) -> Self {
        Self {
            cause,
            cell,
            other: None,
            head_on: false,
        }
    }
}

words! {
    /// What a crash does to a snake, as `rules.crash` answers it.
    CrashOutcome { Die = "die", Pass = "pass", Stop = "stop" }
}

/// A snake that is to die in this round of moves, and the cause.
pub(super) struct Death {
    pub snake: usize,
    pub cause: Cause,
}

/// Takes the target from every snake that crashes. Such a snake keeps its old cells, which may
/// put them in another's way, so this goes round until nothing changes.
pub(super) fn judge<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    deaths: &mut Vec<Death>,
) -> Result<(), H::Error> {
    if cannot_crash(&world.borrow()) {
        return Ok(());
    }
    let snakes = world.borrow().snakes.len();
    let mut passed: Vec<(usize, Hit)> = Vec::new();
    loop {
        let passed_before = passed.len();
        let mut halted = Vec::new();
        for snake in 0..snakes {
            let hits = hits_of(&world.borrow(), snake);
            for hit in hits {
                let work = passed.len() + world.borrow().grid.effort.take();
                hooks.pay(GameWork::JudgingCrashes, work)?;
                if passed
                    .iter()
                    .any(|(who, what)| (*who, what) == (snake, &hit))
                {
                    continue;
                }
                match hooks.crash(snake, &hit)? {
                    CrashOutcome::Pass => passed.push((snake, hit)),
                    outcome => {
                        if outcome == CrashOutcome::Die {
                            deaths.push(Death {
                                snake,
                                cause: hit.cause,
                            });
                        }
                        halted.push(snake);
                        break;
                    }
                }
            }
        }
        // A question that was asked may have changed the board, so one more round follows any.
        if halted.is_empty() && passed.len() == passed_before {
            return Ok(());
        }
        for snake in halted {
            world.borrow_mut().snakes[snake].target = None;
        }
    }
}

/// Whether there is only one snake, with nothing ahead of it, as in most steps of most games.
fn cannot_crash(world: &World) -> bool {
    match &world.snakes[..] {
        [only] => only.target.is_none_or(|cell| world.grid.is_open(cell)),
        _ => false,
    }
}

fn hits_of(world: &World, index: usize) -> Vec<Hit> {
    let snake = &world.snakes[index];
    let mut hits = Vec::new();
    let Some(cell) = snake.target else {
        return hits;
    };
    if world.grid.is_solid(cell) {
        hits.push(Hit::new(
            Cause::Tile(world.grid.tiles()[&cell].kind.name.clone()),
            cell,
        ));
    }
    let occupied = world.grid.segments_on(cell) > 0;
    for (other_index, other) in world.snakes.iter().enumerate() {
        let is_self = other_index == index;
        let swaps = !is_self && other.target == Some(snake.head()) && other.head() == cell;
        let blocks = occupied && (swaps || stays_on(world, other, cell));
        let head_on = !is_self && other.target == Some(cell);
        if blocks || head_on {
            let cause = if is_self {
                Cause::OwnBody
            } else {
                Cause::OtherSnake
            };
            hits.push(Hit {
                cause,
                cell,
                other: Some(other_index),
                head_on: !blocks,
            });
        }
    }
    hits
}

/// Whether the body will still be on `cell` once the snake has moved.
fn stays_on(world: &World, snake: &Snake, cell: Cell) -> bool {
    let tail_leaves = !world.settings.tail_is_solid
        && snake.growth == 0
        && snake
            .target
            .is_some_and(|target| world.growth_at(snake, target) == 0);
    if tail_leaves && snake.tail() == cell && world.grid.segments_on(cell) == 1 {
        return false;
    }
    world.grid.effort.add(snake.body.len() / 4);
    let staying = snake.body.len() - usize::from(tail_leaves);
    snake.on_board && snake.cells().take(staying).any(|own| own == cell)
}

/// Marks all the dead before the first `on_die`, so that each sees who else died.
pub(super) fn apply_deaths<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    deaths: &[Death],
) -> Result<(), H::Error> {
    let fresh: Vec<&Death> = deaths
        .iter()
        .filter(|death| mark(&mut world.borrow_mut(), death))
        .collect();
    fresh
        .iter()
        .try_for_each(|death| hooks.on_die(death.snake, &death.cause))
}

/// Marks a snake as dead. Returns false if it was dead already.
fn mark(world: &mut World, death: &Death) -> bool {
    let snake = &mut world.snakes[death.snake];
    let was_alive = snake.is_alive();
    if was_alive {
        snake.cause_of_death = Some(death.cause.clone());
        snake.target = None;
        snake.arrival = None;
        world.events.push(Event::Died {
            snake: snake.id,
            cause: death.cause.clone(),
        });
        // The snake may have died on food that it had yet to eat.
        world.food_disturbed = true;
    }
    was_alive
}

/// Kills a snake for a script. This is a crash like any other, so rules that spare a snake still
/// apply.
pub fn kill<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    snake: usize,
    cause: Cause,
) -> Result<(), H::Error> {
    let (alive, head) = {
        let snake = &world.borrow().snakes[snake];
        (snake.is_alive(), snake.head())
    };
    if alive && hooks.crash(snake, &Hit::new(cause.clone(), head))? == CrashOutcome::Die {
        apply_deaths(world, hooks, &[Death { snake, cause }])?;
    }
    Ok(())
}
