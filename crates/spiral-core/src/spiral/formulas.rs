//! Closed formulas, each for a spiral in one orientation. Cells are `(row, col)`, counted from 0.

/// The maximum side of a table whose area fits an `i64`.
pub(super) const MAX_SIDE: i64 = 3_000_000_000;

/// The maximum ring whose indices safely fit an `i64`.
pub(super) const MAX_RING: i64 = 1_500_000_000;

/// The number of turns in a clockwise walk into a table from its top left. Its straight legs
/// remove a row, then a column, and so on until the shorter side is 0.
///
/// # Panics
/// Unless both sides are in 1..=3,000,000,000.
///
/// # Example
/// ```
/// assert_eq!(spiral_core::inward_turns(5, 3), 5);
/// ```
#[must_use]
pub fn inward_turns(rows: i64, cols: i64) -> i64 {
    assert_valid_sides(rows, cols);
    if rows <= cols { 2 * (rows - 1) } else { 2 * cols - 1 }
}

/// The cell where a clockwise walk into a table from its top left ends. Remove whole rings until
/// one line is left to walk along, or two lines to walk out and back. The star marks the last cell:
///
/// ```text
/// > > > *      > > > v
///              * < < <
/// ```
///
/// # Panics
/// Unless both sides are in 1..=3,000,000,000.
///
/// # Example
/// ```
/// assert_eq!(spiral_core::inward_last(5, 3), (3, 1));
/// ```
#[must_use]
pub fn inward_last(rows: i64, cols: i64) -> (i64, i64) {
    assert_valid_sides(rows, cols);
    let side = rows.min(cols);
    let rings = (side - 1) / 2;
    if side % 2 == 1 { (rows - 1 - rings, cols - 1 - rings) } else { (rings + 1, rings) }
}

/// Panics unless `rows` and `cols` are in `1..=MAX_SIDE`.
fn assert_valid_sides(rows: i64, cols: i64) {
    for side in [rows, cols] {
        let valid = 1..=MAX_SIDE;
        assert!(valid.contains(&side), "side {} is out of range: expected {:?}", side, valid);
    }
}

/// The number of steps from (0, 0) to a cell, first right and then counter-clockwise. The cell is
/// on the k-th square ring, and is counted from that ring's top left corner, which has index 4k^2.
///
/// ```text
/// 4 3 2
/// 5 0 1
/// 6 7 8
/// ```
///
/// # Panics
/// If the row or column is beyond ±1,500,000,000.
///
/// # Example
/// ```
/// assert_eq!(spiral_core::outward_index(-1, 2), 11);
/// ```
#[inline]
#[must_use]
pub fn outward_index(row: i64, col: i64) -> i64 {
    let k = row.saturating_abs().max(col.saturating_abs());
    assert!(k <= MAX_RING, "ring {} is out of range: expected 0..={}", k, MAX_RING);
    let (corner, steps) = (4 * k * k, (k + row) + (k + col));
    if col > row { corner - steps } else { corner + steps }
}
