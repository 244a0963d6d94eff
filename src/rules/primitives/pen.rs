//! `draw`: what `rules.on_draw` draws with.

use mlua::{Table, Value};

use super::Call;
use super::code::{ClassCode, method};
use crate::advice::{Limit, PrimitiveErrorKind, ScriptError, ValueError, WantedValue};
use crate::api::primitives::{PEN, TEXT_STYLE};
use crate::api::rules::{ALIGNS, SHAPES};
use crate::game::{
    Align, Anchor, Color, DrawingFullError, DrawnShape, Edition, Figure, Id, Shape, Text,
};
use crate::limits;
use crate::live_lua;
use crate::rules::handle::{Handle, Pen};
use crate::rules::host::images;
use crate::rules::read;

const WHITE: Color = Color::hex(0xffffff);
const NIGHT: Color = Color::hex(0x020617);
const LINE_WIDTH: f32 = 0.1;

pub static CODE: ClassCode = ClassCode::new(
    &PEN,
    &[],
    &[
        method("shape", shape),
        method("text", text),
        method("rect", |call| add(call, rect(call)?)),
        method("line", |call| add(call, line(call)?)),
        method("image", |call| add(call, image(call)?)),
        method("darkness", |call| add(call, darkness(call)?)),
        method("behind", behind),
        method("screen", screen),
        method("on", on),
    ],
);

fn pen(call: &Call) -> Pen {
    match call.this {
        Handle::Pen(pen) => *pen,
        _ => unreachable!("only a pen has these members"),
    }
}

fn shape(call: &Call) -> mlua::Result<()> {
    let shape = call.argument(0, |shape| read::word(shape, &SHAPES, Shape::from_word))?;
    add(call, centred(call, Figure::Shape(shape))?)
}

fn text(call: &Call) -> mlua::Result<()> {
    let text = call.argument(0, read::text)?;
    live_lua::charge(text.len())?;
    match call.argument(3, |style| Ok(style.as_table().cloned()))? {
        Some(style) => add(call, paragraph(call, text, &style)?),
        None => add(call, centred(call, Figure::Text(text))?),
    }
}

fn paragraph(call: &Call, text: Text, style: &Table) -> mlua::Result<DrawnShape> {
    check_style_names(call, style)?;
    let read_align = |align: &Value| read::word(align, &ALIGNS, Align::from_word);
    let figure = Figure::Paragraph {
        text,
        align: call
            .entry(style, "align", read_align)?
            .unwrap_or(Align::Center),
        width: call.entry(style, "width", read_size)?,
    };
    let mut mark = plain(call, figure, 1)?;
    mark.color = call.entry(style, "color", read::color)?.unwrap_or(WHITE);
    let size = call
        .entry(style, "size", read_size)?
        .or(call.optional(4, read_size)?);
    mark.size = size.unwrap_or(1.0);
    Ok(mark)
}

/// Of several wrong names the lowest is reported, since Lua's own order differs between runs.
fn check_style_names(call: &Call, style: &Table) -> mlua::Result<()> {
    let keys = style
        .pairs::<Value, Value>()
        .flatten()
        .take(limits::ENTRIES);
    let wrong = keys.filter(|(key, _)| read::word(key, &TEXT_STYLE, Some).is_err());
    match wrong.min_by_key(|(key, _)| read::text(key).ok()) {
        Some((key, _)) => Err(call.mistake(PrimitiveErrorKind::UnknownStyle(
            read::text(&key).unwrap_or_default(),
        ))),
        None => Ok(()),
    }
}

fn behind(call: &Call) -> mlua::Result<()> {
    let mut pen = pen(call);
    pen.behind = true;
    give_pen(call, pen)
}

fn screen(call: &Call) -> mlua::Result<()> {
    let mut pen = pen(call);
    pen.anchor = Anchor::Screen;
    give_pen(call, pen)
}

fn on(call: &Call) -> mlua::Result<()> {
    let mut pen = pen(call);
    pen.anchor = Anchor::Thing(call.argument(0, read_anchor)?);
    give_pen(call, pen)
}

fn give_pen(call: &Call, pen: Pen) -> mlua::Result<()> {
    call.give(call.host.handles.get(Handle::Pen(pen))?)
}

fn read_anchor(thing: &Value) -> Result<Id, ValueError> {
    let id = Handle::of(thing).and_then(|handle| handle.id());
    id.ok_or_else(|| read::wrong_type(WantedValue::ThingOnBoard, thing))
}

fn read_size(size: &Value) -> Result<f32, ValueError> {
    Ok(read::number(size, 0.0, 2.0 * limits::BOARD_SIDE as f64)? as f32)
}

/// A white mark of size 1, whose place is the two arguments from `index` on.
fn plain(call: &Call, figure: Figure, index: usize) -> mlua::Result<DrawnShape> {
    Ok(DrawnShape {
        figure,
        x: call.argument(index, read::place)?,
        y: call.argument(index + 1, read::place)?,
        color: WHITE,
        size: 1.0,
        behind: pen(call).behind,
        anchor: pen(call).anchor,
    })
}

fn centred(call: &Call, figure: Figure) -> mlua::Result<DrawnShape> {
    let mut mark = plain(call, figure, 1)?;
    mark.color = call.optional(3, read::color)?.unwrap_or(WHITE);
    mark.size = call.optional(4, read_size)?.unwrap_or(1.0);
    Ok(mark)
}

fn image(call: &Call) -> mlua::Result<DrawnShape> {
    let image = call.argument(0, |image| images::read(call.host, image))?;
    live_lua::charge(2 * image.written().len())?;
    let mut mark = plain(call, Figure::Image(image), 1)?;
    mark.size = call.optional(3, read_size)?.unwrap_or(1.0);
    Ok(mark)
}

fn rect(call: &Call) -> mlua::Result<DrawnShape> {
    let figure = Figure::Rect {
        width: call.argument(2, read_size)?,
        height: call.argument(3, read_size)?,
    };
    let mut mark = plain(call, figure, 0)?;
    mark.color = call.optional(4, read::color)?.unwrap_or(WHITE);
    Ok(mark)
}

fn line(call: &Call) -> mlua::Result<DrawnShape> {
    let figure = Figure::Line {
        to_x: call.argument(2, read::place)?,
        to_y: call.argument(3, read::place)?,
    };
    let mut mark = plain(call, figure, 0)?;
    mark.color = call.optional(4, read::color)?.unwrap_or(WHITE);
    mark.size = call.optional(5, read_size)?.unwrap_or(LINE_WIDTH);
    Ok(mark)
}

fn darkness(call: &Call) -> mlua::Result<DrawnShape> {
    let mut mark = plain(call, Figure::Darkness, 0)?;
    mark.size = call.argument(2, read_size)?;
    mark.color = call.optional(3, read::color)?.unwrap_or(NIGHT);
    Ok(mark)
}

fn add(call: &Call, mark: DrawnShape) -> mlua::Result<()> {
    let mut world = call.world_mut();
    match world.drawing.add(mark) {
        Ok(()) => Ok(()),
        Err(DrawingFullError::OfText) if world.edition == Edition::First => Ok(()),
        Err(DrawingFullError::OfText) => Err(ScriptError::TooMany(Limit::DrawnText).into()),
        Err(DrawingFullError::OfMarks) => Err(ScriptError::TooMany(Limit::Marks).into()),
    }
}
