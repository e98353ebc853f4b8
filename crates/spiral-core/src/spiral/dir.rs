//! Cells, headings and turns.

/// A cell as `(row, col)`. Rows grow downward.
pub type Pos = (i64, i64);

/// A heading on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the previous column.
    Left,
    /// To the previous row.
    Up,
}

/// The direction in which a spiral turns, with rows growing downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Right, down, left, up.
    Clockwise,
    /// Right, up, left, down.
    CounterClockwise,
}

impl Dir {
    /// The offset of one step in this direction, as `(row, col)`.
    ///
    /// # Example
    /// ```
    /// assert_eq!(spiral_core::Dir::Up.delta(), (-1, 0));
    /// ```
    #[inline]
    #[must_use]
    pub fn delta(self) -> Pos {
        match self {
            Dir::Right => (0, 1),
            Dir::Down => (1, 0),
            Dir::Left => (0, -1),
            Dir::Up => (-1, 0),
        }
    }

    /// The heading after a quarter turn to the left, which is counter-clockwise.
    ///
    /// # Example
    /// ```
    /// use spiral_core::Dir;
    ///
    /// assert_eq!((Dir::Up.turned_left(), Dir::Up.turned_right()), (Dir::Left, Dir::Right));
    /// ```
    #[inline]
    #[must_use]
    pub fn turned_left(self) -> Dir {
        self.turned_right().turned_right().turned_right()
    }

    /// The heading after a quarter turn to the right, which is clockwise.
    #[inline]
    #[must_use]
    pub fn turned_right(self) -> Dir {
        match self {
            Dir::Right => Dir::Down,
            Dir::Down => Dir::Left,
            Dir::Left => Dir::Up,
            Dir::Up => Dir::Right,
        }
    }
}
