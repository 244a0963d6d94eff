//! Food: putting it on the board, moving it, and keeping the right amount there.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::room::FreeCellSearch;
use super::{
    Cell, Color, Edition, Event, FoodKind, GameWork, Hooks, Id, Image, OwnLook, Text, Thing,
    ThingKind, World,
};
use crate::game::room;
use crate::limits;

/// One piece of food on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Food {
    pub id: Id,
    pub kind: Arc<FoodKind>,
    pub cell: Cell,
    /// The step in which it appeared.
    pub born: u64,
    /// Whether a script added the food, on top of `food_count`.
    pub extra: bool,
    /// Whether a script chose the cell. If so, the food stays even where no snake can get to it.
    pinned: bool,
    /// Whether a snake has gone over the food without eating it. If so, a body on it does not move
    /// it away.
    pub(super) is_passed_over: bool,
    /// Where the map has it, if it came from the map. A body on such a food does not move it away.
    pub(super) home: Option<Cell>,
    /// `None` until a script sets any of these values, and so for most foods.
    own: Option<Arc<OwnValues>>,
}

/// The values that a script has set on one food, which override those of its kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnValues {
    pub label: Option<Text>,
    pub look: OwnLook,
    pub points: Option<i64>,
}

impl Food {
    pub fn own_values(&mut self) -> &mut OwnValues {
        Arc::make_mut(self.own.get_or_insert_default())
    }

    pub fn is_passed_over(&self) -> bool {
        self.is_passed_over
    }

    pub fn label(&self) -> Option<&Text> {
        self.own.as_ref()?.label.as_ref()
    }

    pub fn own_look(&self) -> &OwnLook {
        self.own.as_ref().map_or(OwnLook::NONE, |own| &own.look)
    }

    pub fn color(&self) -> Color {
        let own = self.own_look().color.as_ref();
        own.map_or(self.kind.color, |own| own.color)
    }

    pub fn image(&self) -> Option<&Image> {
        self.own_look().image.as_ref().or(self.kind.image.as_ref())
    }

    pub fn size(&self) -> f64 {
        self.own_look().size.unwrap_or(self.kind.size)
    }

    pub fn points(&self) -> i64 {
        let own = self.own.as_ref().and_then(|own| own.points);
        own.unwrap_or(self.kind.points)
    }

    fn as_thing(&self) -> Thing {
        Thing {
            sort: ThingKind::Food,
            id: Some(self.id),
            name: self.kind.name.clone(),
            cell: self.cell,
        }
    }
}

pub fn remove_food(world: &mut World, index: usize) -> Food {
    let food = take_food(world, index);
    world.events.push(Event::Removed(food.as_thing()));
    food
}

/// Takes a food off the board with no event.
pub(super) fn take_food(world: &mut World, index: usize) -> Food {
    world.grid.effort.add(world.foods.len() / 16);
    let food = world.foods.remove(index);
    world.grid.set_food(food.cell, false);
    food
}

/// Moves a food if the cell is free, and says whether it did.
pub fn move_food(world: &mut World, index: usize, to: Cell) -> bool {
    let free = world.grid.is_free(to);
    if free {
        let from = std::mem::replace(&mut world.foods[index].cell, to);
        if world.grid.contains(from) {
            world.grid.set_food(from, false);
        }
        world.grid.set_food(to, true);
    }
    free
}

pub(super) fn retain_foods(world: &mut World, mut keep: impl FnMut(&Food) -> bool) {
    for food in world.foods.extract_if(.., |food| !keep(food)) {
        if world.grid.contains(food.cell) {
            world.grid.set_food(food.cell, false);
        }
        world.events.push(Event::Removed(food.as_thing()));
    }
}

fn has_kind_to_pick(world: &World) -> bool {
    world.settings.foods.values().any(|kind| kind.weight > 0.0)
}

/// A kind picked by weight, if any has one.
pub fn random_kind(world: &mut World) -> Option<Arc<FoodKind>> {
    world.grid.effort.add(world.settings.foods.len());
    let kinds = world
        .settings
        .foods
        .values()
        .filter(|kind| kind.weight > 0.0);
    let total: f64 = kinds.clone().map(|kind| kind.weight).sum();
    let mut rest = world.food_random.fraction() * total;
    let picked = kinds.clone().find(|kind| {
        rest -= kind.weight;
        rest < 0.0
    });
    picked.or(kinds.clone().next_back()).cloned()
}

fn random_food_cell(world: &mut World, search: &mut FreeCellSearch) -> Option<Cell> {
    let mut random = world.food_random.clone();
    let cell = room::random_free_in(world, search, &mut random);
    world.food_random = random;
    cell
}

/// A request to put one food on the board.
pub struct FoodRequest {
    pub kind: Arc<FoodKind>,
    /// If `None`, `place_food` is asked.
    pub cell: Option<Cell>,
    pub extra: bool,
}

/// Puts a food where it is wanted, or else on any free cell. `None` if there is none.
pub fn add<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    wanted: FoodRequest,
) -> Result<Option<Id>, H::Error> {
    add_in(&mut FreeCellSearch::default(), world, hooks, wanted)
}

fn add_in<H: Hooks>(
    search: &mut FreeCellSearch,
    world: &RefCell<World>,
    hooks: &H,
    wanted: FoodRequest,
) -> Result<Option<Id>, H::Error> {
    // A script that searches for a free cell would never return from a board that has none.
    if world.borrow().grid.has_no_free_cell() {
        return Ok(None);
    }
    let wish = match wanted.cell {
        Some(cell) => Some(cell),
        None => hooks.place_food(&wanted.kind.name)?,
    };
    let food = {
        let mut world = world.borrow_mut();
        let wish = wish.filter(|&cell| world.grid.is_free(cell));
        let cell = wish.or_else(|| random_food_cell(&mut world, search));
        hooks.pay(GameWork::PlacingFood, world.grid.effort.take())?;
        let Some(cell) = cell else {
            return Ok(None);
        };
        let food = Food {
            extra: wanted.extra,
            pinned: wish.is_some(),
            ..new_food(&mut world, wanted.kind, cell)
        };
        put_on_board(&mut world, food)
    };
    hooks.on_food(&food)?;
    Ok(Some(food.id))
}

fn new_food(world: &mut World, kind: Arc<FoodKind>, cell: Cell) -> Food {
    Food {
        id: world.new_id(),
        kind,
        cell,
        born: world.step,
        extra: true,
        pinned: true,
        is_passed_over: false,
        home: None,
        own: None,
    }
}

fn put_on_board(world: &mut World, food: Food) -> Food {
    world.grid.set_food(food.cell, true);
    world.foods.push(food.clone());
    world.events.push(Event::Added(food.as_thing()));
    food
}

/// Puts a food just where the map has it: under a snake too, and in place of any other food.
pub(super) fn lay_from_map(world: &mut World, name: &Text, cell: Cell) -> Option<Food> {
    let kind = world.settings.foods.get(name)?.clone();
    if !world.grid.contains(cell) || world.grid.is_solid(cell) || world.foods.len() >= limits::FOODS
    {
        return None;
    }
    if let Some(index) = world.food_index_at(cell) {
        remove_food(world, index);
    }
    let food = Food {
        home: Some(cell),
        ..new_food(world, kind, cell)
    };
    Some(put_on_board(world, food))
}

/// Brings the food that the game looks after to `food_count`, as far as it fits.
pub(super) fn top_up<H: Hooks>(world: &RefCell<World>, hooks: &H) -> Result<(), H::Error> {
    let wanted = world.borrow().settings.food_count;
    let present = world
        .borrow()
        .foods
        .iter()
        .filter(|food| !food.extra)
        .count();
    if present == wanted {
        return Ok(());
    }
    if present > wanted {
        let mut seen = 0;
        retain_foods(&mut world.borrow_mut(), |food| {
            seen += usize::from(!food.extra);
            food.extra || seen <= wanted
        });
    }
    let mut search = FreeCellSearch::default();
    for _ in present..wanted {
        let Some(kind) = next_kind(&mut world.borrow_mut()) else {
            break;
        };
        let wanted = FoodRequest {
            kind,
            cell: None,
            extra: false,
        };
        if add_in(&mut search, world, hooks, wanted)?.is_none() {
            break;
        }
    }
    Ok(())
}

fn next_kind(world: &mut World) -> Option<Arc<FoodKind>> {
    // A draw for a food that cannot come would make a game depend on how often it is saved.
    if world.edition != Edition::First
        && (world.grid.has_no_free_cell() || !has_kind_to_pick(world))
    {
        return None;
    }
    random_kind(world)
}

/// Moves food that is off the board, covered or walled in; with no room left, it goes.
pub(super) fn rescue<H: Hooks>(world: &mut World, hooks: &H) -> Result<(), H::Error> {
    let mut lost = Vec::new();
    let mut search = FreeCellSearch::default();
    for index in 0..world.foods.len() {
        let Food {
            id,
            cell,
            pinned,
            is_passed_over,
            home,
            ..
        } = world.foods[index];
        let is_ground = world.grid.contains(cell) && !world.grid.is_solid(cell);
        let is_open = world.grid.is_open(cell) || ((is_passed_over || home.is_some()) && is_ground);
        if is_open && (pinned || room::is_reachable(world, cell)) {
            continue;
        }
        // Once the board has proved full, searching it again for each food would be slow.
        let new_cell = if lost.is_empty() {
            random_food_cell(world, &mut search)
        } else {
            None
        };
        match new_cell {
            Some(new_cell) => _ = move_food(world, index, new_cell),
            None if is_open => {}
            None => lost.push(id),
        }
        hooks.pay(GameWork::PlacingFood, world.grid.effort.take())?;
    }
    retain_foods(world, |food| lost.binary_search(&food.id).is_err());
    Ok(())
}
