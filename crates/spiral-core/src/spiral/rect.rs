//! Spirals on a real grid. Cells here are `(usize, usize)`, ready for `grid[r][c]`.

use super::dir::{Dir, Pos, Turn};
use super::formulas::MAX_SIDE;
use super::inward::Inward;
use super::inward_walk::InwardWalk;
use super::orientation::Orientation;
use super::outward_walk::OutwardWalk;
use std::ops::Range;

/// A grid, or a rectangular part of one.
///
/// # Example
/// ```
/// use spiral_core::{Dir, Rect, Turn};
///
/// let grid = [[1, 2, 3], [8, 9, 4], [7, 6, 5]];
/// let walk = Rect::of(&grid).inward(Dir::Right, Turn::Clockwise);
/// assert!(walk.map(|(r, c)| grid[r][c]).eq(1..=9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    top: usize,
    left: usize,
    rows: usize,
    cols: usize,
}

impl Rect {
    /// A whole grid of this size.
    ///
    /// # Panics
    /// If a side is over 3,000,000,000.
    #[must_use]
    pub fn new(rows: usize, cols: usize) -> Self {
        Self::window(0..rows, 0..cols)
    }

    /// The whole of `grid`, which may be empty.
    ///
    /// # Panics
    /// If its rows differ in length, or a side is over 3,000,000,000.
    #[must_use]
    pub fn of<T>(grid: &[impl AsRef<[T]>]) -> Self {
        let cols = grid.first().map_or(0, |row| row.as_ref().len());
        for (index, row) in grid.iter().enumerate() {
            let len = row.as_ref().len();
            assert!(
                len == cols,
                "the rows differ in length: row {} has {} columns, expected {}",
                index,
                len,
                cols
            );
        }
        Self::new(grid.len(), cols)
    }

    /// The given `rows` and `cols` of a grid. Its cells keep the grid's numbering.
    ///
    /// # Panics
    /// If a range ends past 3,000,000,000.
    #[must_use]
    pub fn window(rows: Range<usize>, cols: Range<usize>) -> Self {
        assert_in_range((rows.end, cols.end));
        let (top, left) = (rows.start.min(rows.end), cols.start.min(cols.end));
        Self { top, left, rows: rows.len(), cols: cols.len() }
    }

    /// The number of rings.
    #[must_use]
    pub fn rings(self) -> usize {
        let side = self.rows.min(self.cols);
        side / 2 + side % 2
    }

    /// The neighbour of `cell` in direction `dir`, if it is inside.
    #[must_use]
    pub fn step(self, cell: (usize, usize), dir: Dir) -> Option<(usize, usize)> {
        let (row, col) = match dir {
            Dir::Right => (cell.0, cell.1.checked_add(1)?),
            Dir::Down => (cell.0.checked_add(1)?, cell.1),
            Dir::Left => (cell.0, cell.1.checked_sub(1)?),
            Dir::Up => (cell.0.checked_sub(1)?, cell.1),
        };
        let (rows, cols) = (self.top..self.top + self.rows, self.left..self.left + self.cols);
        (rows.contains(&row) && cols.contains(&col)).then_some((row, col))
    }

    /// Every cell, from the corner where `first` and `turn` follow the border.
    /// With `.rev()`, the walk goes from the middle outward.
    #[inline]
    pub fn inward(self, first: Dir, turn: Turn) -> InwardWalk {
        let mut spiral = Inward::new(self.rows as i64, self.cols as i64, first, turn);
        spiral.corner = (spiral.corner.0 + self.top as i64, spiral.corner.1 + self.left as i64);
        InwardWalk { cells: spiral.cells() }
    }

    /// The part of [`inward`](Self::inward) on ring `k`: the border for 0, and no cells past the
    /// innermost.
    ///
    /// # Example
    /// ```
    /// use spiral_core::{Dir, Rect, Turn};
    ///
    /// let ring = Rect::new(4, 4).ring(1, Dir::Right, Turn::Clockwise);
    /// assert!(ring.eq([(1, 1), (1, 2), (2, 2), (2, 1)]));
    /// ```
    pub fn ring(self, k: usize, first: Dir, turn: Turn) -> InwardWalk {
        let inner = if k < self.rings() {
            let (bottom, right) = (self.top + self.rows, self.left + self.cols);
            Rect::window(self.top + k..bottom - k, self.left + k..right - k)
        } else {
            Rect::new(0, 0)
        };
        InwardWalk { cells: inner.inward(first, turn).cells.take_outer_ring() }
    }

    /// Every cell, in the order of the spiral that winds out from `centre` with `first` as its
    /// first step. It takes O(cells + the distance from `centre` to the farthest one).
    ///
    /// # Panics
    /// If the row or column of `centre` is over 3,000,000,000. It may lie outside the rectangle.
    ///
    /// # Example
    /// ```
    /// use spiral_core::{Dir, Rect, Turn};
    ///
    /// let walk = Rect::new(1, 4).outward((0, 1), Dir::Right, Turn::Clockwise);
    /// assert!(walk.eq([(0, 1), (0, 2), (0, 0), (0, 3)]));
    /// ```
    #[inline]
    pub fn outward(self, centre: (usize, usize), first: Dir, turn: Turn) -> OutwardWalk {
        assert_in_range(centre);
        OutwardWalk::new(self, (centre.0 as i64, centre.1 as i64), Orientation { first, turn })
    }

    #[inline]
    pub(super) fn area(self) -> i64 {
        self.rows as i64 * self.cols as i64
    }

    /// Clips the segment from `start` to `end`. Returns its first cell inside, and its cell count.
    #[inline]
    pub(super) fn clip(self, start: Pos, end: Pos) -> (Pos, i64) {
        let clip_axis = |from: i64, to: i64, low: usize, len: usize| {
            let min = from.min(to).max(low as i64);
            let max = from.max(to).min((low + len) as i64 - 1);
            (if from <= to { min } else { max }, (max - min + 1).max(0))
        };
        let (row, rows) = clip_axis(start.0, end.0, self.top, self.rows);
        let (col, cols) = clip_axis(start.1, end.1, self.left, self.cols);
        ((row, col), rows * cols)
    }
}

#[inline]
pub(super) fn to_grid_cell((row, col): Pos) -> (usize, usize) {
    (row as usize, col as usize)
}

/// Panics if a coordinate exceeds `MAX_SIDE`. A valid `cell` can be cast to `i64`.
fn assert_in_range(cell: (usize, usize)) {
    assert!(
        cell.0.max(cell.1) <= MAX_SIDE as usize,
        "{:?} is out of range: expected coordinates in 0..={}",
        cell,
        MAX_SIDE
    );
}
