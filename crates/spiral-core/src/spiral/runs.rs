//! The diagonals split a row in three. The middle lies along one ring, and each side crosses rings.
//! A ring is 8 cells longer than the one inside it, so there each step is 8 more than the last.
//!
//! ```text
//! indices   69   40   19 |  6    7    8 |  9   26   51
//! steps       -29  -21   |    +1   +1   |    +17  +25
//! ```

use super::formulas::MAX_RING;
use super::outward::Outward;
use std::ops::Range;

/// Indices of adjacent cells in a row of an [`Outward`] spiral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// The leftmost index.
    pub first: i64,
    /// The second index minus the first; 0 if there is only one.
    pub step: i64,
    /// What each step adds to the one before: 0 along a ring, 8 across rings.
    pub growth: i64,
    /// The number of indices, at least 1.
    pub len: i64,
}

/// Returns the first run in the columns `cols` of `row`.
pub(super) fn find_first_run(spiral: Outward, row: i64, cols: &Range<i64>) -> Run {
    let col = cols.start;
    let first = spiral.index_of((row, col));
    // The middle run goes from column `-middle` to `middle`. A cell on a diagonal belongs to the
    // side of its ring that lies along x.
    let row_lies_along_x = spiral.orientation.first.delta().0 == 0;
    let middle = if row_lies_along_x { row.abs() } else { row.abs() - 1 };
    let (end, growth) = if col < -middle {
        (-middle, 8)
    } else if col <= middle {
        (middle + 1, 0)
    } else {
        (MAX_RING + 1, 8)
    };
    let len = end.min(cols.end) - col;
    let step = if len > 1 { spiral.index_of((row, col + 1)) - first } else { 0 };
    Run { first, step, growth, len }
}
