//! How things look. The game only carries these from the rules to the window.

use serde::{Deserialize, Serialize};

use super::{Id, Image, Text};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// As in CSS: `0xff6347`.
    pub const fn hex(digits: u32) -> Self {
        let [_, red, green, blue] = digits.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Any CSS colour.
    pub fn parse(text: &str) -> Option<Self> {
        // The parser follows brackets by recursion, and no real colour is this long.
        const LONGEST: usize = 100;
        if text.len() > LONGEST {
            return None;
        }
        Some(Self(csscolorparser::parse(text).ok()?.to_rgba8()))
    }
}

/// A colour, and how the rules spell it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedColor {
    pub name: Text,
    pub color: Color,
}

impl NamedColor {
    pub fn parse(name: &Text) -> Option<Self> {
        Some(Self {
            color: Color::parse(name)?,
            name: name.clone(),
        })
    }
}

words! {
    Shape {
        Apple = "apple", Circle = "circle", Diamond = "diamond", Star = "star",
        Triangle = "triangle", Heart = "heart", Hexagon = "hexagon", Square = "square",
        Ring = "ring", Cross = "cross", Key = "key", Block = "block", Fill = "fill",
    }
}

words! {
    SnakeShape { Smooth = "smooth", Square = "square", Circle = "circle" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeLook {
    /// The one that stands for the snake: the first of its stripes.
    pub color: Color,
    pub head_color: Option<Color>,
    pub head_image: Option<Image>,
    pub tail_color: Option<Color>,
    pub shape: SnakeShape,
}

/// One thing that `on_draw` drew. Its place and size are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnShape {
    pub figure: Figure,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub color: Color,
    /// Under the snakes and the food.
    pub behind: bool,
    /// The snake, food or creature that it glides with.
    pub anchor: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Shape(Shape),
    Text(Text),
    Image(Image),
    /// It covers this many cells, from the mark's own at its top left.
    Rect {
        width: f32,
        height: f32,
    },
    /// From the mark's place. The mark's size is its width.
    Line {
        to_x: f32,
        to_y: f32,
    },
    /// Covers the board, but for a circle whose radius is the mark's size.
    Darkness,
}
