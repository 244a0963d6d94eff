//! Places and directions on the board.

use serde::{Deserialize, Serialize};

/// A square of the board. Both coordinates count from 1; `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.shifted(dx, dy)
    }

    /// Steps from here to `other` on an empty board with solid walls.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

words! {
    /// One of the four ways to move on the board, in clockwise order.
    Direction { Right = "right", Down = "down", Left = "left", Up = "up" }
}

words! {
    /// One of the eight ways that a creature can go: the four directions, and the slants between.
    Heading {
        Right = "right", Down = "down", Left = "left", Up = "up",
        DownRight = "down-right", DownLeft = "down-left", UpLeft = "up-left", UpRight = "up-right",
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }
}

impl Heading {
    /// The one or two moves that add up to this one.
    pub fn parts(self) -> &'static [Direction] {
        use Direction::{Down, Left, Right, Up};
        match self {
            Self::Right => &[Right],
            Self::Down => &[Down],
            Self::Left => &[Left],
            Self::Up => &[Up],
            Self::DownRight => &[Down, Right],
            Self::DownLeft => &[Down, Left],
            Self::UpLeft => &[Up, Left],
            Self::UpRight => &[Up, Right],
        }
    }
}

words! {
    /// An edge of the board, in the order of the directions that lead to it.
    Side { East = "east", South = "south", West = "west", North = "north" }
}

impl Direction {
    pub fn offset(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn side(self) -> Side {
        Side::ALL[self as usize]
    }

    /// How `--moves` and replay files spell a key.
    pub fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    /// One key a step, with `.` for none. Fails with the first letter that is neither.
    pub fn from_letters(letters: &str) -> Result<Vec<Option<Self>>, char> {
        let key = |letter| match Self::ALL
            .iter()
            .find(|direction| direction.letter() == letter)
        {
            None if letter != '.' => Err(letter),
            key => Ok(key.copied()),
        };
        letters.chars().map(key).collect()
    }
}
