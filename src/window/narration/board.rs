//! Describes the board from the head of the first snake.

use std::collections::BTreeMap;

use crate::engine::{SnakeView, View};
use crate::game::{Cell, Direction, EdgeRule, Food};
use crate::language::{Message, message};

const MAX_FOODS_TOLD: usize = 4;
const MAX_TEXTS_TOLD: usize = 4;
const MAX_TEXT: usize = 80;
/// A way that is clear for this many cells is not followed further.
const MAX_CELLS_AHEAD: usize = 30;

/// Says where the head is, the way to the nearest foods, and what lies in each direction.
pub fn describe(view: &View) -> Message {
    let snake = &view.snakes[0];
    let mut sentences = Vec::new();
    if snake.on_board {
        let Cell { x, y } = snake.head();
        let direction = snake.direction.word();
        sentences.push(message!("spoken-head", x, y, direction));
        sentences.extend(ways_to_food(view, MAX_FOODS_TOLD));
        sentences.extend(open_directions(snake).map(|direction| look_ahead(view, direction)));
    }
    let (width, height, length) = (view.width, view.height, snake.body.len());
    sentences.push(message!("spoken-sizes", width, height, length));
    if view.settings.show_score {
        sentences.push(message!("spoken-score", score = view.score()));
    }
    let gauges = (view.gauges.iter()).map(|(label, value)| {
        let (label, value) = (view.shown(label, MAX_TEXT), view.shown(value, MAX_TEXT));
        message!("spoken-gauge", label, value)
    });
    sentences.extend(gauges.take(MAX_TEXTS_TOLD));
    sentences.extend(drawn_texts(view));
    Message::sentences(sentences)
}

/// The words that the rules have drawn on the board, such as a question.
pub fn drawn_texts(view: &View) -> Vec<Message> {
    let texts = view.marks.iter().filter_map(|mark| mark.figure.text());
    texts
        .take(MAX_TEXTS_TOLD)
        .map(|words| message!("spoken-words", words = view.shown(words, MAX_TEXT)))
        .collect()
}

/// Says only what the next key depends on: what is right beside the head, and the way to food.
pub fn after_a_step(view: &View) -> Message {
    let snake = &view.snakes[0];
    if !snake.on_board {
        return message!("spoken-off-the-board");
    }
    let beside = open_directions(snake).filter_map(|direction| {
        let thing = match next_cell(view, snake.head(), direction) {
            Some(cell) => thing_on(view, cell)?,
            None => message!("spoken-wall"),
        };
        Some(message!(
            "spoken-beside",
            direction = direction.word(),
            thing
        ))
    });
    Message::sentences(beside.chain(ways_to_food(view, 1)))
}

/// The way that the snake is going comes first. It cannot turn back.
fn open_directions(snake: &SnakeView) -> impl Iterator<Item = Direction> {
    let mut directions = Direction::ALL.to_vec();
    directions.retain(|&direction| snake.can_turn(direction));
    directions.sort_by_key(|&direction| direction != snake.direction);
    directions.into_iter()
}

fn look_ahead(view: &View, direction: Direction) -> Message {
    let mut cell = view.snakes[0].head();
    let word = direction.word();
    for clear in 0..MAX_CELLS_AHEAD {
        let thing = match next_cell(view, cell, direction) {
            Some(next) => {
                cell = next;
                thing_on(view, next)
            }
            None => Some(message!("spoken-wall")),
        };
        match thing {
            Some(thing) if clear == 0 => return message!("spoken-beside", direction = word, thing),
            Some(thing) => return message!("spoken-further", direction = word, clear, thing),
            None => {}
        }
    }
    message!("spoken-clear", direction = word)
}

/// Returns `None` at an edge that does not wrap.
fn next_cell(view: &View, from: Cell, direction: Direction) -> Option<Cell> {
    let next = from.toward(direction);
    let wrapped = Cell::new(
        (next.x - 1).rem_euclid(view.width) + 1,
        (next.y - 1).rem_euclid(view.height) + 1,
    );
    (next == wrapped || wraps(view, direction)).then_some(wrapped)
}

fn wraps(view: &View, direction: Direction) -> bool {
    view.settings.wall(direction) == EdgeRule::Wrap
}

/// Names what is on a cell. Of several things, it names the one that is most likely to hurt.
fn thing_on(view: &View, cell: Cell) -> Option<Message> {
    let covers_cell = |snake: &&SnakeView| {
        snake.on_board && snake.body.iter().any(|segment| segment.cell == cell)
    };
    if let Some(snake) = view.snakes.iter().find(covers_cell) {
        return Some(if snake.id == view.snakes[0].id {
            message!("spoken-own-body")
        } else {
            message!("spoken-other-snake")
        });
    }
    let creatures = view
        .creatures
        .iter()
        .filter(|creature| creature.covers(cell));
    let creature = creatures.max_by_key(|creature| creature.kind.deadly);
    let tile = view.tiles.get(&cell).map(|tile| &tile.kind);
    let food = view.foods.iter().find(|food| food.cell == cell);
    Some(match (creature, tile, food) {
        (Some(creature), ..) if creature.kind.deadly => {
            message!(
                "spoken-deadly",
                name = view.phrases.name(&creature.kind.name)
            )
        }
        (_, Some(tile), _) if tile.solid && &*tile.name == "wall" => message!("spoken-wall"),
        (_, Some(tile), _) if tile.solid => {
            message!("spoken-solid", name = view.phrases.name(&tile.name))
        }
        (_, _, Some(food)) => name_of(food, view),
        (Some(creature), ..) => view.phrases.name(&creature.kind.name),
        (_, Some(tile), _) => view.phrases.name(&tile.name),
        (None, None, None) => return None,
    })
}

fn name_of(food: &Food, view: &View) -> Message {
    let name = view.phrases.name(&food.kind.name);
    match food.label() {
        Some(label) => message!("spoken-labelled", name, label = view.shown(label, MAX_TEXT)),
        None => name,
    }
}

/// Says how far the nearest foods are along each axis, whatever is in between.
fn ways_to_food(view: &View, count: usize) -> Vec<Message> {
    let mut ways: Vec<_> = (targets(view).into_iter())
        .map(|(name, cell)| (name, way_to(view, cell)))
        .collect();
    if ways.is_empty() {
        return vec![message!("spoken-no-food")];
    }
    ways.sort_by_key(|(_, [across, down])| across.cells + down.cells);
    let in_words = |(food, legs): (Message, [Leg; 2])| {
        if legs.iter().all(|leg| leg.cells == 0) {
            return message!("spoken-food-here", food);
        }
        let legs = legs.iter().filter(|leg| leg.cells > 0).map(|leg| {
            message!(
                "spoken-leg",
                cells = leg.cells,
                direction = leg.direction.word()
            )
        });
        message!("spoken-way", food, way = Message::list(legs))
    };
    ways.into_iter().take(count).map(in_words).collect()
}

/// Returns the foods. A game with none may have tiles in their place, such as a door to reach, so
/// then it returns the nearest tile of each kind that is not solid.
fn targets(view: &View) -> Vec<(Message, Cell)> {
    if !view.foods.is_empty() {
        let foods = view.foods.iter();
        return foods.map(|food| (name_of(food, view), food.cell)).collect();
    }
    let head = view.snakes[0].head();
    let mut nearest: BTreeMap<&str, Cell> = BTreeMap::new();
    for (&cell, tile) in view.tiles.iter().filter(|(_, tile)| !tile.kind.solid) {
        let known = nearest.entry(&tile.kind.name).or_insert(cell);
        if cell.distance(head) < known.distance(head) {
            *known = cell;
        }
    }
    let named = |(name, cell)| (view.phrases.name(name), cell);
    nearest.into_iter().map(named).collect()
}

/// One straight part of a way.
struct Leg {
    direction: Direction,
    cells: i32,
}

fn way_to(view: &View, goal: Cell) -> [Leg; 2] {
    let head = view.snakes[0].head();
    [
        shortest_leg(view, goal.x - head.x, Direction::Right, view.width),
        shortest_leg(view, goal.y - head.y, Direction::Down, view.height),
    ]
}

/// Goes the other way round if that edge wraps, and it is shorter.
fn shortest_leg(view: &View, offset: i32, forward: Direction, side: i32) -> Leg {
    let direction = if offset > 0 {
        forward
    } else {
        forward.opposite()
    };
    let cells = offset.abs();
    if wraps(view, direction.opposite()) && side - cells < cells {
        return Leg {
            direction: direction.opposite(),
            cells: side - cells,
        };
    }
    Leg { direction, cells }
}
