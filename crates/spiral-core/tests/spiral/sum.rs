//! Window sums against plain addition.

use crate::reference::{self, assert_out_of_range, list_orientations};
use spiral_core::{Dir, Outward, Turn};
use std::ops::Range;

const MAX_RING: i64 = 1_500_000_000;

/// Cell by cell. `index_of` is compared with the reference in its own tests.
fn sum_cells(spiral: Outward, rows: Range<i64>, cols: Range<i64>) -> i128 {
    let cells = rows.flat_map(|row| cols.clone().map(move |col| (row, col)));
    cells.map(|cell| i128::from(spiral.index_of(cell))).sum()
}

#[test]
fn every_small_window() {
    let spans = || (-5..=6).flat_map(|start| (start - 1..=6).map(move |end| start..end));
    for (first, turn) in list_orientations() {
        let visits = reference::walk_outward(11 * 11, first, turn);
        for (rows, cols) in spans().flat_map(|rows| spans().map(move |cols| (rows.clone(), cols))) {
            let inside =
                |&((row, col), ..): &reference::Visit| rows.contains(&row) && cols.contains(&col);
            let sum = (0..).zip(&visits).filter(|(_, visit)| inside(visit)).map(|(i, _)| i).sum();
            assert_eq!(Outward::new(first, turn).sum(rows, cols), sum);
        }
    }
}

#[test]
fn small_windows_on_far_diagonals_axes_and_edges() {
    let mut rng = fastrand::Rng::with_seed(11);
    for (first, turn) in list_orientations() {
        let spiral = Outward::new(first, turn);
        for round in 0..1000 {
            let distant = if round % 2 == 0 { MAX_RING } else { rng.i64(0..MAX_RING) };
            let [rows, cols] = [(); 2].map(|()| {
                let near = [-distant, 0, distant, rng.i64(-distant..=distant)][rng.usize(..4)];
                (near - rng.i64(0..6)).max(-MAX_RING)..(near + rng.i64(1..6)).min(MAX_RING + 1)
            });
            assert_eq!(spiral.sum(rows.clone(), cols.clone()), sum_cells(spiral, rows, cols));
        }
    }
}

#[test]
fn huge_window_grows_by_the_cells_added_to_it() {
    let mut rng = fastrand::Rng::with_seed(12);
    for (first, turn) in list_orientations().cycle().take(2000) {
        let spiral = Outward::new(first, turn);
        let [top, left] = [(); 2].map(|()| rng.i64(-MAX_RING..=MAX_RING));
        let [row, col] = [top, left].map(|start| rng.i64(start..=MAX_RING));
        let sum = |bottom, right| spiral.sum(top..bottom, left..right);
        let corner = sum(row + 1, col + 1) - sum(row, col + 1) - sum(row + 1, col) + sum(row, col);
        assert_eq!(corner, sum_cells(spiral, row..row + 1, col..col + 1));
    }
}

#[test]
fn centred_square_holds_the_first_indices() {
    for (first, turn) in list_orientations() {
        for k in [0, 1, 1000, 999_999_999, MAX_RING] {
            let n = i128::from(2 * k + 1).pow(2);
            assert_eq!(Outward::new(first, turn).sum(-k..k + 1, -k..k + 1), n * (n - 1) / 2);
        }
    }
}

#[test]
fn past_the_limits_only_an_empty_window_has_a_sum() {
    let spiral = Outward::new(Dir::Right, Turn::Clockwise);
    for distant in [0..MAX_RING + 2, -MAX_RING - 1..0, i64::MIN..i64::MAX] {
        assert_out_of_range(|| spiral.sum(distant.clone(), 0..1));
        assert_out_of_range(|| spiral.sum(0..1, distant.clone()));
        assert_eq!(spiral.sum(distant, i64::MIN..i64::MIN), 0);
    }
}
