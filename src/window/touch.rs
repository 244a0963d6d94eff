//! Fingers: on the board and round it they steer, on the code they scroll, and elsewhere one is the pointer.

use std::collections::HashMap;

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2};

use super::shell_api::Touch;
use crate::engine::protocol::KeyMotion;
use crate::game::{Direction, PlayerButton};

/// How far a finger moves, in points, before the snake turns.
const SWIPE: f32 = 16.0;
/// A later turn in the same touch needs more, since a thumb moves in an arc.
const FURTHER_SWIPE: f32 = 24.0;
/// A move that is nearer to the diagonal than this waits until it is clear.
const CLEAR_LEAD: f32 = 1.3;

/// A finger that moves less than this on the code has tapped it.
const SCROLL: f32 = 8.0;

/// Where the pointer goes when the system calls a touch off.
pub const NOWHERE: Pos2 = Pos2::new(-1000.0, -1000.0);

/// The part of the window that a finger lands on, which decides what the touch does.
pub enum TouchTarget {
    Board,
    /// Up and down scrolls. Sideways, the finger is the pointer, and drags a number or selects.
    Code,
    Buttons,
    /// Anywhere round a game that is being steered. A tap is a click, and a swipe steers.
    AroundBoard,
    /// A button for one of the rules' keys. Any number of these can be held at once.
    RulesButton(PlayerButton),
}

struct Scroll {
    id: u64,
    last: Pos2,
    has_moved: bool,
}

/// What a touch amounts to: a pointer event, a button, a swipe or a tap.
pub enum Gesture {
    Pointer(Event),
    Button(PlayerButton, KeyMotion),
    /// A swipe's direction, with the place where the finger landed.
    Swipe(Direction, Pos2),
    /// A tap on the board.
    Tap,
}

struct Swipe {
    start: Pos2,
    now_at: Pos2,
    /// Where the next turn is measured from.
    anchor: Pos2,
    heading: Option<Direction>,
}

/// Follows each finger on the screen, and turns its touches into gestures.
#[derive(Default)]
pub struct TouchTracker {
    pointing: Option<u64>,
    scrolling: Option<Scroll>,
    swiping: HashMap<u64, Swipe>,
    holding: HashMap<u64, PlayerButton>,
}

impl TouchTracker {
    /// Where the newest finger on the board is.
    pub fn finger_on_board(&self) -> Option<Pos2> {
        let (_, swipe) = self.swiping.iter().max_by_key(|(id, _)| **id)?;
        Some(swipe.now_at)
    }

    pub fn follow(&mut self, touch: Touch, ground: TouchTarget) -> Vec<Gesture> {
        let Touch { id, phase, place } = touch;
        if phase == TouchPhase::Start {
            match ground {
                TouchTarget::Board => _ = self.swiping.insert(id, Swipe::from(place)),
                TouchTarget::Buttons => _ = self.pointing.get_or_insert(id),
                TouchTarget::AroundBoard => {
                    self.pointing.get_or_insert(id);
                    self.swiping.insert(id, Swipe::from(place));
                }
                TouchTarget::RulesButton(button) => {
                    self.holding.insert(id, button.clone());
                    return vec![Gesture::Button(button, KeyMotion::Down)];
                }
                TouchTarget::Code => {
                    self.scrolling = Some(Scroll {
                        id,
                        last: place,
                        has_moved: false,
                    })
                }
            }
        }
        let has_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
        if has_lifted && let Some(button) = self.holding.remove(&id) {
            return vec![Gesture::Button(button, KeyMotion::Up)];
        }
        if self.pointing == Some(id) {
            return self.follow_pointer(touch, has_lifted);
        }
        if let Some(scroll) = self
            .scrolling
            .take_if(|scroll| scroll.turns_sideways(touch))
        {
            self.pointing = Some(id);
            let landing = Touch {
                phase: TouchPhase::Start,
                place: scroll.last,
                id,
            };
            let events = [pointer_events(landing), pointer_events(touch)].concat();
            return events.into_iter().map(Gesture::Pointer).collect();
        }
        if let Some(scroll) = &mut self.scrolling
            && scroll.id == id
        {
            let events = scroll.events(touch);
            self.scrolling.take_if(|_| has_lifted);
            return events.into_iter().map(Gesture::Pointer).collect();
        }
        let Some(swipe) = self.swiping.get_mut(&id) else {
            return Vec::new();
        };
        swipe.now_at = place;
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

    /// A finger that may also steer stops being the pointer when it does.
    fn follow_pointer(&mut self, mut touch: Touch, has_lifted: bool) -> Vec<Gesture> {
        let swipe = self
            .swiping
            .get_mut(&touch.id)
            .filter(|_| touch.phase != TouchPhase::Cancel);
        let turn =
            swipe.and_then(|swipe| Some(Gesture::Swipe(swipe.turn(touch.place)?, swipe.start)));
        if turn.is_some() {
            touch.phase = TouchPhase::Cancel;
        }
        if has_lifted {
            self.swiping.remove(&touch.id);
        }
        self.pointing.take_if(|_| has_lifted || turn.is_some());
        pointer_events(touch)
            .into_iter()
            .map(Gesture::Pointer)
            .chain(turn)
            .collect()
    }
}

impl Scroll {
    fn turns_sideways(&self, touch: Touch) -> bool {
        let moved = touch.place - self.last;
        let is_first_move =
            touch.phase == TouchPhase::Move && !self.has_moved && moved.length() >= SCROLL;
        let is_sideways = matches!(
            clear_direction(moved),
            Some(Direction::Left | Direction::Right)
        );
        touch.id == self.id && is_first_move && is_sideways
    }

    fn events(&mut self, touch: Touch) -> Vec<Event> {
        let delta = touch.place - self.last;
        self.has_moved |= delta.length() >= SCROLL;
        match touch.phase {
            TouchPhase::Start => vec![Event::PointerMoved(touch.place)],
            TouchPhase::Move if self.has_moved => {
                self.last = touch.place;
                vec![Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    phase: TouchPhase::Move,
                    source: egui::MouseWheelSource::Trackpad,
                    modifiers: Modifiers::NONE,
                }]
            }
            TouchPhase::End if !self.has_moved => {
                let landing = Touch {
                    phase: TouchPhase::Start,
                    ..touch
                };
                [pointer_events(landing), pointer_events(touch)].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl Swipe {
    fn from(start: Pos2) -> Self {
        Self {
            start,
            now_at: start,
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
    match touch.phase {
        TouchPhase::Start => vec![Event::PointerMoved(touch.place), button(touch.place, true)],
        TouchPhase::Move => vec![Event::PointerMoved(touch.place)],
        TouchPhase::End => vec![button(touch.place, false), Event::PointerGone],
        // egui keeps a button down until it is let go, and that must not be a click.
        TouchPhase::Cancel => vec![
            Event::PointerMoved(NOWHERE),
            button(NOWHERE, false),
            Event::PointerGone,
        ],
    }
}
