//! What `on_draw` and `paint` have drawn in one step.

use super::{Color, DrawnShape, Id};
use crate::limits;

/// The shapes and the segment colours that `on_draw` and `paint` have made in one step.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<DrawnShape>,
    /// What `paint` has made of each snake: a colour for each cell, head first.
    pub segment_colors: Vec<(Id, Vec<Color>)>,
    /// How many texts have been drawn in front of the snakes, and how many behind them.
    texts: [usize; 2],
    characters: usize,
}

/// The limit that a [`Drawing`] has reached: on its shapes, or on the length of its texts.
pub enum DrawingFullError {
    OfMarks,
    OfText,
}

impl Drawing {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.segment_colors.clear();
        self.texts = [0; 2];
        self.characters = 0;
    }

    pub fn add(&mut self, mark: DrawnShape) -> Result<(), DrawingFullError> {
        if self.marks.len() == limits::MARKS {
            return Err(DrawingFullError::OfMarks);
        }
        if let Some(text) = mark.figure.text() {
            let texts = &mut self.texts[usize::from(mark.behind)];
            if *texts == limits::DRAWN_TEXTS {
                return Ok(());
            }
            let characters = self.characters + text.chars().count();
            if characters > limits::DRAWN_TEXT {
                return Err(DrawingFullError::OfText);
            }
            *texts += 1;
            self.characters = characters;
        }
        self.marks.push(mark);
        Ok(())
    }
}
