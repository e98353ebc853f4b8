//! Ring k holds the cells that are k steps from the centre, where a diagonal step counts as one.
//! Its corner at (x, y) = (-k, k) has index 4k^2.
//!
//! ```text
//!  6  7  8  9
//!  5  0  1 10    x ->
//!  4  3  2 11    y v
//! 15 14 13 12
//! ```

use super::dir::{Dir, Pos, Turn};
use super::formulas::{MAX_RING, outward_index};
use super::orientation::Orientation;
use super::outward_cells::OutwardCells;
use super::runs::{Run, find_first_run};
use super::sum::window_sum;
use std::ops::Range;

/// A spiral that winds out from index 0 at `(0, 0)`. Every query is O(1).
///
/// # Example
/// ```
/// use spiral_core::{Dir, Outward, Turn};
///
/// let spiral = Outward::new(Dir::Right, Turn::Clockwise);
/// assert_eq!(spiral.index_of((1, -1)), 4);
/// assert_eq!(spiral.cell_at(4), (1, -1));
/// assert_eq!((spiral.heading_at(4), spiral.turns_at(4)), (Dir::Left, 2));
/// assert!(spiral.cells().take(3).eq([(0, 0), (0, 1), (1, 1)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outward {
    pub(super) orientation: Orientation,
}

impl Outward {
    /// The spiral whose first step is `first`.
    #[must_use]
    pub fn new(first: Dir, turn: Turn) -> Self {
        Self { orientation: Orientation { first, turn } }
    }

    /// The number of steps to `cell`.
    ///
    /// # Panics
    /// If its row or column is beyond ±1,500,000,000.
    #[inline]
    #[must_use]
    pub fn index_of(self, cell: Pos) -> i64 {
        let valid = -MAX_RING..=MAX_RING;
        assert!(
            valid.contains(&cell.0) && valid.contains(&cell.1),
            "cell {:?} is out of range: expected coordinates in {:?}",
            cell,
            valid
        );
        let (x, y) = self.orientation.to_xy(cell);
        outward_index(-y, x) // In that spiral, x goes right and y goes up.
    }

    /// The cell reached after `index` steps.
    ///
    /// # Panics
    /// Unless 0 ≤ `index` < 3,000,000,001².
    #[inline]
    #[must_use]
    pub fn cell_at(self, index: i64) -> Pos {
        // Ring k ends just before index (2k + 1)^2.
        let k = (isqrt(index) + 1) / 2;
        // From the ring's corner, up to 2k steps are along one side, and the rest along the next.
        let steps = index - 4 * k * k;
        let first_side = steps.abs().min(2 * k);
        let second_side = steps.abs() - first_side;
        let (x, y) = if steps < 0 { (first_side, second_side) } else { (second_side, first_side) };
        self.orientation.to_pos(x - k, k - y)
    }

    /// The heading on arriving at `index`; `first` at index 0.
    ///
    /// # Panics
    /// As [`cell_at`](Self::cell_at) does.
    #[must_use]
    pub fn heading_at(self, index: i64) -> Dir {
        self.orientation.heading(self.turns_at(index))
    }

    /// The turns made on arriving at `index`.
    ///
    /// # Panics
    /// As [`cell_at`](Self::cell_at) does.
    #[must_use]
    pub fn turns_at(self, index: i64) -> i64 {
        // The walk turns as it leaves each index s^2 and s^2 + s, for s >= 1.
        let s = isqrt(index);
        let passed = i64::from(index > s * s) + i64::from(index > s * s + s);
        (2 * s - 2 + passed).max(0)
    }

    /// Every cell in order, without end.
    #[inline]
    pub fn cells(self) -> OutwardCells {
        OutwardCells::new(self.orientation)
    }

    /// The indices along part of a row, left to right, as at most three runs.
    ///
    /// # Panics
    /// The iterator panics on reaching a cell beyond ±1,500,000,000.
    ///
    /// # Example
    /// ```
    /// use spiral_core::{Dir, Outward, Run, Turn};
    ///
    /// let spiral = Outward::new(Dir::Right, Turn::Clockwise);
    /// let runs: Vec<Run> = spiral.runs(0, 1..4).collect(); // 1, 10, 27
    /// assert_eq!(runs, [Run { first: 1, step: 9, growth: 8, len: 3 }]);
    /// ```
    pub fn runs(self, row: i64, mut cols: Range<i64>) -> impl Iterator<Item = Run> {
        std::iter::from_fn(move || {
            let run = (!cols.is_empty()).then(|| find_first_run(self, row, &cols))?;
            cols.start += run.len;
            Some(run)
        })
    }

    /// The sum of the indices in a window, in O(1); 0 if it is empty.
    ///
    /// # Panics
    /// If the window holds a cell beyond ±1,500,000,000.
    ///
    /// # Example
    /// ```
    /// use spiral_core::{Dir, Outward, Turn};
    ///
    /// let spiral = Outward::new(Dir::Right, Turn::Clockwise);
    /// assert_eq!(spiral.sum(0..2, 0..3), (0 + 1 + 10) + (3 + 2 + 11));
    /// ```
    #[must_use]
    pub fn sum(self, rows: Range<i64>, cols: Range<i64>) -> i128 {
        if rows.is_empty() || cols.is_empty() {
            return 0;
        }
        for range in [&rows, &cols] {
            let valid = -MAX_RING..=MAX_RING;
            assert!(
                valid.contains(&range.start) && valid.contains(&(range.end - 1)),
                "{:?} is out of range: expected coordinates in {:?}",
                range,
                valid
            );
        }
        let (first, last) = ((rows.start, cols.start), (rows.end - 1, cols.end - 1));
        window_sum(self.orientation.to_xy(first), self.orientation.to_xy(last))
    }
}

/// The square root of an index, rounded down.
#[inline]
fn isqrt(index: i64) -> i64 {
    let valid = 0..(2 * MAX_RING + 1).pow(2);
    assert!(valid.contains(&index), "index {} is out of range: expected {:?}", index, valid);
    let root = (index as f64).sqrt() as i64; // Rounding may make this one too high.
    if root * root > index { root - 1 } else { root }
}
