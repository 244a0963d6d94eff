//! `draw`: what `rules.on_draw` draws with.

use mlua::MultiValue;

use super::{Call, Class, Handle, id_of, method};
use crate::game::{Color, Figure, Id, Mark, Shape};
use crate::limits;
use crate::rules::check::{self, mistake};
use crate::rules::schema::SHAPES;

#[derive(Clone, Copy, Default)]
pub struct Pen {
    behind: bool,
    anchor: Option<Id>,
}

#[rustfmt::skip]
pub static PEN: Class = Class {
    name: "Pen", variable: "draw", is_global: false, noun: "a pen",
    doc: "Draws on the board. Places and sizes are in cells and may be fractions; a size is 1 and a colour white if left out.",
    fields: &[],
    methods: &[
        method("shape", &[("shape", "Shape"), ("x", "number"), ("y", "number"), ("color", "string?"), ("size", "number?")], "",
            "Draws a shape, centred there.",
            |call| mark(call, Figure::Shape(call.argument(0, |it| check::word(it, &SHAPES, Shape::from_word))?))),
        method("text", &[("text", "string|number"), ("x", "number"), ("y", "number"), ("color", "string?"), ("size", "number?")], "",
            "Writes a text, centred there.",
            |call| mark(call, Figure::Text(call.argument(0, check::text)?))),
        method("behind", &[], "Pen", "A pen that draws under the snakes and the food.",
            |call| call.results(Handle::Pen(Pen { behind: true, ..pen(call) }))),
        method("on", &[("thing", "Snake|Food")], "Pen", "A pen whose 0, 0 is that food or that snake's head, and glides with it.", on),
    ],
};

fn pen(call: &Call) -> Pen {
    let Handle::Pen(pen) = call.this else {
        unreachable!("only a pen has a pen's methods")
    };
    pen
}

fn on(call: &Call) -> mlua::Result<MultiValue> {
    let id = call.argument(0, |it| {
        id_of(it).ok_or_else(|| check::wrong_type("a snake or a food", it))
    })?;
    call.results(Handle::Pen(Pen {
        anchor: Some(id),
        ..pen(call)
    }))
}

fn mark(call: &Call, figure: Figure) -> mlua::Result<MultiValue> {
    const FAR: f64 = 1e6;
    let place = |index| {
        call.argument(index, |it| check::number(it, -FAR, FAR))
            .map(|it| it as f32)
    };
    let size = call.optional(4, |it| {
        check::number(it, 0.0, 2.0 * limits::BOARD_SIDE as f64)
    })?;
    let color = call.optional(3, check::color)?.unwrap_or(Color([255; 4]));
    let Pen { behind, anchor } = pen(call);
    let mark = Mark {
        figure,
        x: place(1)?,
        y: place(2)?,
        size: size.unwrap_or(1.0) as f32,
        color,
        behind,
        anchor,
    };
    let marks = &mut call.world_mut().marks;
    if marks.len() == limits::MARKS {
        return Err(mistake(format!(
            "Too much is drawn in one step: the limit is {} things.",
            limits::MARKS
        )));
    }
    marks.push(mark);
    call.results(())
}
