//! `draw`: what `rules.on_draw` draws with.

use mlua::{MultiValue, Value};

use super::Call;
use crate::advice::{Complaint, Limit, Mistake, Wanted};
use crate::api::rules::SHAPES;
use crate::game::{Color, DrawingFull, Edition, Figure, Id, Mark, Shape};
use crate::limits;
use crate::rules::handle::{Handle, Pen};
use crate::rules::{read, sandbox};

const WHITE: Color = Color([255; 4]);

pub fn run(call: &Call, pen: Pen) -> mlua::Result<MultiValue> {
    match call.member {
        "shape" => {
            let shape = call.argument(0, |shape| read::word(shape, &SHAPES, Shape::from_word))?;
            mark(call, pen, Figure::Shape(shape))
        }
        "text" => {
            let text = call.argument(0, read::text)?;
            sandbox::charge(text.len())?;
            mark(call, pen, Figure::Text(text))
        }
        "behind" => another(
            call,
            Pen {
                behind: true,
                ..pen
            },
        ),
        "on" => {
            let anchor = Some(call.argument(0, read_anchor)?);
            another(call, Pen { anchor, ..pen })
        }
        _ => call.has_no_code(),
    }
}

fn another(call: &Call, pen: Pen) -> mlua::Result<MultiValue> {
    call.results(call.host.handles.get(Handle::Pen(pen))?)
}

fn read_anchor(thing: &Value) -> Result<Id, Complaint> {
    let id = Handle::of(thing).and_then(|handle| handle.id());
    id.ok_or_else(|| read::wrong_type(Wanted::SnakeOrFood, thing))
}

fn read_place(place: &Value) -> Result<f32, Complaint> {
    const FAR: f64 = 1e6;
    Ok(read::number(place, -FAR, FAR)? as f32)
}

fn read_size(size: &Value) -> Result<f32, Complaint> {
    Ok(read::number(size, 0.0, 2.0 * limits::BOARD_SIDE as f64)? as f32)
}

fn mark(call: &Call, pen: Pen, figure: Figure) -> mlua::Result<MultiValue> {
    let mark = Mark {
        figure,
        x: call.argument(1, read_place)?,
        y: call.argument(2, read_place)?,
        color: call.optional(3, read::color)?.unwrap_or(WHITE),
        size: call.optional(4, read_size)?.unwrap_or(1.0),
        behind: pen.behind,
        anchor: pen.anchor,
    };
    let mut world = call.world_mut();
    match world.drawing.add(mark) {
        Ok(()) => call.results(()),
        Err(DrawingFull::OfText) if world.edition == Edition::First => call.results(()),
        Err(DrawingFull::OfText) => Err(Mistake::TooMany(Limit::DrawnText).into()),
        Err(DrawingFull::OfMarks) => Err(Mistake::TooMany(Limit::Marks).into()),
    }
}
