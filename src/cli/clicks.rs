//! Parses `--click STEP=X,Y`.

use std::fmt;

use super::CommandError;
use crate::game::{Cell, Grid};

/// One `--click` option: a cell, and the step in which it is clicked.
#[derive(Clone, Copy)]
pub struct Click {
    /// The first step is 1.
    pub step: u64,
    pub cell: Cell,
}

impl Click {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const ADVICE: &str = "Write the step, `=` and the cell's x and y, as in `4=10,3`.";
        let (step, cell) = text.split_once('=').ok_or(ADVICE)?;
        let (x, y) = cell.split_once(',').ok_or(ADVICE)?;
        let coordinate = |text: &str| {
            text.trim()
                .parse::<u16>()
                .map(i32::from)
                .map_err(|_| ADVICE)
        };
        let cell = Cell::new(coordinate(x)?, coordinate(y)?);
        match step.trim().parse().map_err(|_| ADVICE)? {
            0 => Err("The first step is 1."),
            step => Ok(Self { step, cell }),
        }
    }

    pub fn cell_on(self, grid: &Grid) -> Result<Cell, CommandError> {
        if grid.contains(self.cell) {
            return Ok(self.cell);
        }
        Err(CommandError::Usage(format!(
            "`--click {self}`: the board's cells go from 1,1 to {},{}.",
            grid.width(),
            grid.height()
        )))
    }
}

/// Writes what to type after `--click`.
impl fmt::Display for Click {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={},{}", self.step, self.cell.x, self.cell.y)
    }
}
