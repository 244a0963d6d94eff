//! What `on_draw` and `paint` have drawn in one step.

use super::{Color, Figure, Id, Mark};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
    /// What `paint` has made of each snake: a colour for each cell, head first.
    pub coats: Vec<(Id, Vec<Color>)>,
    /// In front of the snakes, and behind them.
    texts: [usize; 2],
    characters: usize,
}

pub enum DrawingFull {
    OfMarks,
    OfText,
}

impl Drawing {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.coats.clear();
        self.texts = [0; 2];
        self.characters = 0;
    }

    pub fn add(&mut self, mark: Mark) -> Result<(), DrawingFull> {
        if self.marks.len() == limits::MARKS {
            return Err(DrawingFull::OfMarks);
        }
        if let Figure::Text(text) = &mark.figure {
            let texts = &mut self.texts[usize::from(mark.behind)];
            if *texts == limits::DRAWN_TEXTS {
                return Ok(());
            }
            let characters = self.characters + text.chars().count();
            if characters > limits::DRAWN_TEXT {
                return Err(DrawingFull::OfText);
            }
            *texts += 1;
            self.characters = characters;
        }
        self.marks.push(mark);
        Ok(())
    }
}
