//! Fingers: on the board they steer, and anywhere else the first one is the pointer.

use std::collections::HashMap;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchPhase, Vec2};

use super::seam::Touch;
use crate::game::Direction;

/// How far a finger moves, in points, before the snake turns.
const SWIPE: f32 = 16.0;
/// A later turn in the same touch needs more, since a thumb moves in an arc.
const FURTHER_SWIPE: f32 = 24.0;
/// A move that is nearer to the diagonal than this waits until it is clear.
const CLEAR_LEAD: f32 = 1.3;

pub enum Gesture {
    Pointer(Event),
    /// With the place where the finger landed.
    Swipe(Direction, Pos2),
    /// On the board.
    Tap,
}

struct Swipe {
    start: Pos2,
    /// Where the next turn is measured from.
    anchor: Pos2,
    heading: Option<Direction>,
}

#[derive(Default)]
pub struct Fingers {
    pointing: Option<u64>,
    swiping: HashMap<u64, Swipe>,
}

impl Fingers {
    /// `can_steer` says whether a finger that lands here is on the board.
    pub fn follow(&mut self, touch: Touch, can_steer: bool) -> Vec<Gesture> {
        let Touch { id, phase, place } = touch;
        if phase == TouchPhase::Start {
            if can_steer {
                self.swiping.insert(id, Swipe::from(place));
            } else {
                self.pointing.get_or_insert(id);
            }
        }
        let has_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
        if self.pointing == Some(id) {
            self.pointing.take_if(|_| has_lifted);
            return pointer_events(touch)
                .into_iter()
                .map(Gesture::Pointer)
                .collect();
        }
        let Some(swipe) = self.swiping.get_mut(&id) else {
            return Vec::new();
        };
        let gesture = match swipe.turn(place) {
            _ if phase == TouchPhase::Cancel => None,
            Some(direction) => Some(Gesture::Swipe(direction, swipe.start)),
            None if has_lifted && swipe.is_tap(place) => Some(Gesture::Tap),
            None => None,
        };
        if has_lifted {
            self.swiping.remove(&id);
        }
        Vec::from_iter(gesture)
    }
}

impl Swipe {
    fn from(start: Pos2) -> Self {
        Self {
            start,
            anchor: start,
            heading: None,
        }
    }

    fn is_tap(&self, place: Pos2) -> bool {
        self.heading.is_none() && self.start.distance(place) < SWIPE
    }

    fn turn(&mut self, place: Pos2) -> Option<Direction> {
        let moved = place - self.anchor;
        let direction = clear_direction(moved)?;
        if self.heading == Some(direction) {
            // The next turn is measured from the corner, wherever that comes.
            self.anchor = place;
            return None;
        }
        let needed = match self.heading {
            Some(_) => FURTHER_SWIPE,
            None => SWIPE,
        };
        if moved.abs().max_elem() < needed {
            return None;
        }
        self.anchor = place;
        self.heading = Some(direction);
        Some(direction)
    }
}

fn clear_direction(moved: Vec2) -> Option<Direction> {
    let size = moved.abs();
    if size.x > CLEAR_LEAD * size.y {
        Some(if moved.x > 0.0 {
            Direction::Right
        } else {
            Direction::Left
        })
    } else if size.y > CLEAR_LEAD * size.x {
        Some(if moved.y > 0.0 {
            Direction::Down
        } else {
            Direction::Up
        })
    } else {
        None
    }
}

fn pointer_events(touch: Touch) -> Vec<Event> {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let nowhere = Pos2::new(-1000.0, -1000.0);
    match touch.phase {
        TouchPhase::Start => vec![Event::PointerMoved(touch.place), button(touch.place, true)],
        TouchPhase::Move => vec![Event::PointerMoved(touch.place)],
        TouchPhase::End => vec![button(touch.place, false), Event::PointerGone],
        // egui keeps a button down until it is let go, and that must not be a click.
        TouchPhase::Cancel => vec![button(nowhere, false), Event::PointerGone],
    }
}
