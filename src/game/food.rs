//! Food: putting it on the board, moving it, and keeping the right amount there.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, FoodKind, Hooks, Id, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Food {
    pub id: Id,
    pub kind: Arc<FoodKind>,
    pub cell: Cell,
    /// The step in which it appeared.
    pub born: u64,
    /// A script added it, on top of `food_count`.
    pub extra: bool,
    /// A script chose its cell, so it stays even where no snake can get to it.
    pinned: bool,
}

impl World {
    pub fn food_index(&self, id: Id) -> Option<usize> {
        self.foods.binary_search_by_key(&id, |food| food.id).ok()
    }

    pub fn food_index_at(&self, cell: Cell) -> Option<usize> {
        self.grid
            .has_food(cell)
            .then(|| self.foods.iter().position(|it| it.cell == cell))?
    }

    pub fn remove_food(&mut self, index: usize) -> Food {
        let food = self.foods.remove(index);
        self.grid.set_food(food.cell, false);
        food
    }

    /// Moves it to a free cell only, and says whether it did.
    pub fn move_food(&mut self, index: usize, to: Cell) -> bool {
        let free = self.grid.is_free(to);
        if free {
            let from = std::mem::replace(&mut self.foods[index].cell, to);
            if self.grid.contains(from) {
                self.grid.set_food(from, false);
            }
            self.grid.set_food(to, true);
        }
        free
    }

    pub(super) fn retain_foods(&mut self, mut keep: impl FnMut(&Food) -> bool) {
        let grid = &mut self.grid;
        self.foods.retain(|food| {
            let kept = keep(food);
            if !kept && grid.contains(food.cell) {
                grid.set_food(food.cell, false);
            }
            kept
        });
    }

    /// A kind picked by weight, if any has one.
    pub fn random_kind(&mut self) -> Option<Arc<FoodKind>> {
        let kinds = self
            .settings
            .foods
            .values()
            .filter(|kind| kind.weight > 0.0);
        let total: f64 = kinds.clone().map(|kind| kind.weight).sum();
        let mut rest = self.food_random.fraction() * total;
        let picked = kinds.clone().find(|kind| {
            rest -= kind.weight;
            rest < 0.0
        });
        picked.or(kinds.clone().next_back()).cloned()
    }

    fn random_food_cell(&mut self) -> Option<Cell> {
        let mut random = self.food_random.clone();
        let cell = self.random_free(&mut random);
        self.food_random = random;
        cell
    }

    /// Moves food that is off the board, covered or walled in; with no room left, it goes.
    pub(super) fn rescue_foods(&mut self) {
        let mut lost = Vec::new();
        for index in 0..self.foods.len() {
            let Food {
                id, cell, pinned, ..
            } = self.foods[index];
            if self.grid.is_open(cell) && (pinned || self.is_reachable(cell)) {
                continue;
            }
            // Once the board has proved full, searching it again for each food would be slow.
            match lost.is_empty().then(|| self.random_food_cell()).flatten() {
                Some(to) => _ = self.move_food(index, to),
                None if self.grid.is_open(cell) => {}
                None => lost.push(id),
            }
        }
        self.retain_foods(|food| lost.binary_search(&food.id).is_err());
    }
}

/// Puts one food on `cell`, or where `place_food` says, or on any free cell. `None` if none is.
pub fn add<H: Hooks>(
    world: &RefCell<World>,
    hooks: &H,
    kind: Arc<FoodKind>,
    cell: Option<Cell>,
    extra: bool,
) -> Result<Option<Id>, H::Error> {
    // A script that searches for a free cell would never return from a board that has none.
    if world.borrow().grid.is_crammed() {
        return Ok(None);
    }
    let wish = match cell {
        Some(cell) => Some(cell),
        None => hooks.place_food(&kind.name)?,
    };
    let mut world = world.borrow_mut();
    let wish = wish.filter(|&cell| world.grid.is_free(cell));
    let Some(cell) = wish.or_else(|| world.random_food_cell()) else {
        return Ok(None);
    };
    let (id, born) = (world.new_id(), world.step);
    world.grid.set_food(cell, true);
    world.foods.push(Food {
        id,
        kind,
        cell,
        born,
        extra,
        pinned: wish.is_some(),
    });
    Ok(Some(id))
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
    if present > wanted {
        let mut seen = 0;
        world.borrow_mut().retain_foods(|food| {
            seen += usize::from(!food.extra);
            food.extra || seen <= wanted
        });
    }
    for _ in present..wanted {
        let Some(kind) = world.borrow_mut().random_kind() else {
            break;
        };
        if add(world, hooks, kind, None, false)?.is_none() {
            break;
        }
    }
    Ok(())
}
