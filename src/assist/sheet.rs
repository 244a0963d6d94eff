//! A map or pixel art as a grid of characters to paint on, and back again as Lua.

use crate::game::{Cell, Direction, Side};
use crate::text::rows;

/// The character of an empty cell, or of a clear pixel.
pub const BLANK: char = '.';

/// The rows between a `[[` and its `]]`. All round them is kept as it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What comes between the opening bracket and the first row, and after the last row.
    before: String,
    after: String,
    /// How many `=` the brackets have.
    level: usize,
    indent: String,
    /// A row that is shorter than the others is blank from there on.
    rows: Vec<Vec<char>>,
}

impl Sheet {
    /// Reads a text in long brackets. `None` if it has no rows.
    pub fn parse(written: &str) -> Option<Self> {
        let level = written.strip_prefix('[')?.find('[')?;
        let inside = written.get(level + 2..written.len().checked_sub(level + 2)?)?;
        let rows = rows(inside);
        let offset_of = |row: &str| row.as_ptr() as usize - inside.as_ptr() as usize;
        let (first, last) = (rows.first()?, rows.last()?);
        let before = &inside[..offset_of(first)];
        Some(Self {
            before: before.into(),
            after: inside[offset_of(last) + last.len()..].into(),
            level,
            indent: before.rsplit('\n').next()?.into(),
            rows: rows.iter().map(|row| row.chars().collect()).collect(),
        })
    }

    /// Writes it as Lua, with its brackets.
    pub fn written(&self) -> String {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let rows = rows.join(&format!("\n{}", self.indent));
        let inside = format!("{}{rows}{}", self.before, self.after);
        let mut signs = "=".repeat(self.level);
        // A kind may have `]` as its symbol.
        while format!("{inside}]").contains(&format!("]{signs}]")) {
            signs.push('=');
        }
        format!("[{signs}[{inside}]{signs}]")
    }

    /// Whether this map or pixel art has the same rows.
    pub fn reads_like(&self, text: &str) -> bool {
        let other = rows(text);
        let is_same = |(own, other): (&Vec<char>, &&str)| own.iter().copied().eq(other.chars());
        other.len() == self.rows.len() && self.rows.iter().zip(&other).all(is_same)
    }

    pub fn width(&self) -> i32 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The nearest cell that is on the sheet.
    pub fn clamped(&self, cell: Cell) -> Cell {
        Cell::new(
            cell.x.clamp(1, self.width()),
            cell.y.clamp(1, self.height()),
        )
    }

    /// Each cell that is not blank, with its character.
    pub fn marked_cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let cells = (1..).zip(&self.rows).flat_map(|(y, row)| {
            (1..)
                .zip(row)
                .map(move |(x, &symbol)| (Cell::new(x, y), symbol))
        });
        cells.filter(|(_, symbol)| !matches!(*symbol, BLANK | ' '))
    }

    /// The cell must be on the sheet, here and in all that paint.
    pub fn get(&self, cell: Cell) -> char {
        match self.rows[cell.y as usize - 1].get(cell.x as usize - 1) {
            None | Some(' ') => BLANK,
            Some(&symbol) => symbol,
        }
    }

    fn set(&mut self, cell: Cell, symbol: char) {
        if self.get(cell) != symbol {
            let row = &mut self.rows[cell.y as usize - 1];
            row.resize(row.len().max(cell.x as usize), BLANK);
            row[cell.x as usize - 1] = symbol;
        }
    }

    pub fn draw_line(&mut self, from: Cell, to: Cell, symbol: char) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            let part_of = |way: i32| (f64::from(way * step) / f64::from(steps)).round() as i32;
            self.set(from.shifted(part_of(dx), part_of(dy)), symbol);
        }
    }

    /// Draws the outline of the rectangle that has these opposite corners.
    pub fn draw_box(&mut self, one: Cell, other: Cell, symbol: char) {
        for corner in [Cell::new(one.x, other.y), Cell::new(other.x, one.y)] {
            self.draw_line(one, corner, symbol);
            self.draw_line(corner, other, symbol);
        }
    }

    /// Paints a cell, and all the like cells that it is joined to.
    pub fn fill(&mut self, start: Cell, symbol: char) {
        let old = self.get(start);
        let (across, down) = (1..=self.width(), 1..=self.height());
        let mut pending = Vec::from_iter((old != symbol).then_some(start));
        while let Some(cell) = pending.pop() {
            if across.contains(&cell.x) && down.contains(&cell.y) && self.get(cell) == old {
                self.set(cell, symbol);
                pending.extend(Direction::ALL.iter().map(|&way| cell.toward(way)));
            }
        }
    }

    /// How many cells there are from this edge to the one opposite.
    pub fn depth_from(&self, side: Side) -> i32 {
        match side {
            Side::East | Side::West => self.width(),
            Side::North | Side::South => self.height(),
        }
    }

    pub fn add_edge(&mut self, side: Side) {
        self.spell_out_blanks();
        let blank_row = vec![BLANK; self.width() as usize];
        match side {
            Side::North => self.rows.insert(0, blank_row),
            Side::South => self.rows.push(blank_row),
            Side::West => self.rows.iter_mut().for_each(|row| row.insert(0, BLANK)),
            Side::East => self.rows.iter_mut().for_each(|row| row.push(BLANK)),
        }
    }

    /// The sheet must be at least two cells deep from that edge.
    pub fn cut_edge(&mut self, side: Side) {
        self.spell_out_blanks();
        match side {
            Side::North => _ = self.rows.remove(0),
            Side::South => _ = self.rows.pop(),
            Side::West => self.rows.iter_mut().for_each(|row| _ = row.remove(0)),
            Side::East => self.rows.iter_mut().for_each(|row| _ = row.pop()),
        }
    }

    /// Spaces and short rows would not count as cells once they are at an edge.
    fn spell_out_blanks(&mut self) {
        let width = self.width() as usize;
        for row in &mut self.rows {
            row.resize(width, BLANK);
            for space in row.iter_mut().filter(|symbol| **symbol == ' ') {
                *space = BLANK;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(written: &str, paint: impl FnOnce(&mut Sheet)) -> String {
        let mut sheet = Sheet::parse(written).unwrap();
        paint(&mut sheet);
        sheet.written()
    }

    #[test]
    fn a_sheet_that_is_not_painted_is_written_as_it_was() {
        for written in [
            "[[\n..#\n#..\n]]",
            "[==[\n\n\t .#\n\t  #\n  ]==]",
            "[[é.\n.#]]",
        ] {
            assert_eq!(painted(written, |_| ()), written);
        }
        assert_eq!(Sheet::parse("[[\n ]]"), None);
    }

    #[test]
    fn each_tool_paints_its_cells() {
        let blank = "[[\n  ....\n  ....\n  ..\n]]";
        let (corner, far) = (Cell::new(1, 1), Cell::new(4, 3));
        let line = painted(blank, |sheet| sheet.draw_line(corner, far, '#'));
        assert_eq!(line, "[[\n  #...\n  .##.\n  ...#\n]]");
        let filled = painted(blank, |sheet| {
            sheet.draw_box(far, corner, '#');
            sheet.fill(Cell::new(2, 2), 'o');
        });
        assert_eq!(filled, "[[\n  ####\n  #oo#\n  ####\n]]");
    }

    #[test]
    fn edges_come_and_go_and_spaces_stay_cells() {
        let grown = painted("[[\n# #\n#\n]]", |sheet| sheet.add_edge(Side::North));
        assert_eq!(grown, "[[\n...\n#.#\n#..\n]]");
        let cut = painted("[[\n# #\n#\n]]", |sheet| sheet.cut_edge(Side::West));
        assert_eq!(cut, "[[\n.#\n..\n]]");
    }

    #[test]
    fn a_painted_bracket_does_not_close_the_text() {
        let filled = painted("[[..\n..]]", |sheet| sheet.fill(Cell::new(1, 1), ']'));
        assert_eq!(filled, "[=[]]\n]]]=]");
    }
}
