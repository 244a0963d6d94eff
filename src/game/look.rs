//! How things look. The game only carries these from the rules to the window.

use serde::{Deserialize, Serialize};

use super::{Id, Image, Text};

/// A colour, as red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// An opaque colour from hex digits as in CSS, such as `0xff6347`.
    pub const fn hex(digits: u32) -> Self {
        let [_, red, green, blue] = digits.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// Reads any CSS colour.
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
    /// A built-in shape in which a food, a tile, a creature or a drawing is shown.
    Shape {
        Apple = "apple", Circle = "circle", Diamond = "diamond", Star = "star",
        Triangle = "triangle", Heart = "heart", Hexagon = "hexagon", Square = "square",
        Ring = "ring", Cross = "cross", Key = "key", Block = "block", Fill = "fill",
        Orange = "orange", Plum = "plum",
    }
}

words! {
    /// How a snake's body is drawn: as one smooth line, or as a square or a circle for each cell.
    SnakeShape { Smooth = "smooth", Square = "square", Circle = "circle" }
}

/// How a snake is drawn: its colours, its shape and any image for its head.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnakeLook {
    /// The colour that stands for the snake: the first of its stripes.
    pub color: Color,
    pub head_color: Option<Color>,
    pub head_image: Option<Image>,
    pub tail_color: Option<Color>,
    pub shape: SnakeShape,
    /// What the rules want the scoreboard to call it.
    pub label: Option<Text>,
}

/// The look that a script has given to one food or creature, over that of its kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnLook {
    pub color: Option<NamedColor>,
    pub image: Option<Image>,
    /// How many cells wide it is.
    pub size: Option<f64>,
}

impl OwnLook {
    /// The look of a thing that no script has changed.
    pub const NONE: &Self = &Self {
        color: None,
        image: None,
        size: None,
    };
}

/// One thing that `on_draw` drew. Its place and size are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnShape {
    pub figure: Figure,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub color: Color,
    /// Whether the shape is drawn under the snakes and the food.
    pub behind: bool,
    pub anchor: Anchor,
}

/// What a [`DrawnShape`]'s place is measured from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Anchor {
    #[default]
    Board,
    /// The part of the board that is in sight.
    Screen,
    /// The snake, food or creature that it glides with.
    Thing(Id),
}

words! {
    /// Which side of a text's lines is straight.
    Align { Left = "left", Center = "center", Right = "right" }
}

/// What a [`DrawnShape`] shows, such as a text, an image or a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Shape(Shape),
    Text(Text),
    /// A text of any number of lines. The first is at the shape's place, and the rest are below it.
    Paragraph {
        text: Text,
        align: Align,
        /// A line that is wider than this many cells wraps.
        width: Option<f32>,
    },
    Image(Image),
    /// A rectangle of this many cells, with the shape's own cell at its top left.
    Rect {
        width: f32,
        height: f32,
    },
    /// A line from the shape's place. The shape's size is the line's width.
    Line {
        to_x: f32,
        to_y: f32,
    },
    /// Covers the board, but for a circle whose radius is the shape's size.
    Darkness,
}

impl Figure {
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) | Self::Paragraph { text, .. } => Some(text),
            _ => None,
        }
    }
}
