//! What a step asks of the rules, and tells them.

use super::{
    Button, Cause, Cell, CrashOutcome, Creature, Direction, EdgeRule, Food, GameWork, Heading, Hit,
    MetThing, Prompt, Side, Text, Ticket,
};

/// The calls that a step makes into the rules, to ask them questions and tell them of events.
///
/// Any of these may change the world, so no borrow of it is held across a call. `snake` is a
/// position in [`super::World::snakes`], which stands still during a step.
pub trait Hooks {
    type Error;

    /// Counts work that the game has done for the rules. It fails once there has been too much.
    fn pay(&self, game_work: GameWork, work: usize) -> Result<(), Self::Error>;
    /// The key that a scripted bot presses.
    fn pilot(&self, snake: usize) -> Result<Option<Direction>, Self::Error>;
    fn steer(&self, snake: usize, direction: Direction) -> Result<Direction, Self::Error>;
    fn wall(&self, snake: usize, side: Side, wall: EdgeRule) -> Result<EdgeRule, Self::Error>;
    fn next_cell(&self, snake: usize, cell: Cell) -> Result<Cell, Self::Error>;
    fn crash(&self, snake: usize, hit: &Hit) -> Result<CrashOutcome, Self::Error>;
    fn place_food(&self, name: &Text) -> Result<Option<Cell>, Self::Error>;
    fn eats(&self, snake: usize, food: &Food) -> Result<bool, Self::Error>;
    /// The way that a scripted creature goes, if it moves.
    fn move_creature(&self, creature: &Creature) -> Result<Option<Heading>, Self::Error>;
    fn listens_to_keys(&self) -> bool;
    fn on_key(&self, snake: usize, button: &Button) -> Result<(), Self::Error>;
    fn on_click(&self, cell: Cell) -> Result<(), Self::Error>;
    fn on_food(&self, food: &Food) -> Result<(), Self::Error>;
    fn on_meet(&self, creature: &Creature, other: &MetThing) -> Result<(), Self::Error>;
    fn on_eat(&self, snake: usize, food: &Food) -> Result<(), Self::Error>;
    fn on_die(&self, snake: usize, cause: &Cause) -> Result<(), Self::Error>;
    /// `choice` is a position among the menu's choices.
    fn on_answer(&self, menu: &Prompt, choice: usize) -> Result<(), Self::Error>;
    fn on_timer(&self, timer: Ticket) -> Result<(), Self::Error>;
    fn on_step(&self) -> Result<(), Self::Error>;
}
