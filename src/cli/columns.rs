//! Lines up a table, by the width that each character takes in a terminal.

use unicode_width::UnicodeWidthStr;

/// Returns a line for each row. The first column is aligned to the left, and the others to the
/// right.
pub fn lay_out(rows: &[Vec<String>]) -> Vec<String> {
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width_of).collect();
    let line_of = |row: &Vec<String>| {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            if column == 0 {
                line += &format!("{cell}{padding}");
            } else {
                line += &format!("   {padding}{cell}");
            }
        }
        line
    };
    rows.iter().map(line_of).collect()
}

/// Adds spaces after a text until it takes up this many columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}
