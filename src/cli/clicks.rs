//! Parses `--click STEP=X,Y`.

use std::fmt;

use super::CommandError;
use crate::game::{Cell, Grid};
use crate::language::tr;

/// One `--click` option: a cell, and the step in which it is clicked.
#[derive(Clone, Copy)]
pub struct Click {
    /// The first step is 1.
    pub step: u64,
    pub cell: Cell,
}

impl Click {
    pub fn parse(text: &str) -> Result<Self, String> {
        match Self::read(text) {
            None => Err(tr!("usage-click-form")),
            Some(Self { step: 0, .. }) => Err(tr!("usage-first-step")),
            Some(click) => Ok(click),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (step, cell) = text.split_once('=')?;
        let (x, y) = cell.split_once(',')?;
        let coordinate = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
        Some(Self {
            step: step.trim().parse().ok()?,
            cell: Cell::new(coordinate(x)?, coordinate(y)?),
        })
    }

    pub fn cell_on(self, grid: &Grid) -> Result<Cell, CommandError> {
        if grid.contains(self.cell) {
            return Ok(self.cell);
        }
        Err(CommandError::Usage(tr!(
            "command-run-no-such-cell",
            click = self.to_string(),
            width = grid.width(),
            height = grid.height()
        )))
    }
}

/// Writes what to type after `--click`.
impl fmt::Display for Click {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={},{}", self.step, self.cell.x, self.cell.y)
    }
}
