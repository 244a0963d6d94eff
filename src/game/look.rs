//! How things look. The game only carries these from the rules to the window.

use serde::{Deserialize, Serialize};

use super::{Id, Text};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeLook {
    pub color: Color,
    pub head_color: Option<Color>,
    pub tail_color: Option<Color>,
    pub shape: SnakeShape,
}

/// One thing that `on_draw` drew. Its place and size are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub figure: Figure,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub color: Color,
    /// Under the snakes and the food.
    pub behind: bool,
    /// The snake or food that it glides with.
    pub anchor: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Shape(Shape),
    Text(Text),
}
