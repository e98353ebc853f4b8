//! `Outward` against the reference, and at its limits.

use crate::reference::{self, assert_follows, assert_out_of_range, assert_same, list_orientations};
use spiral_core::{Dir, Outward, Turn};

const MAX_RING: i64 = 1_500_000_000;
const CELLS: i64 = (2 * MAX_RING + 1) * (2 * MAX_RING + 1);

fn expand_runs(spiral: Outward, row: i64, cols: std::ops::Range<i64>) -> Vec<i64> {
    let count = spiral.runs(row, cols.clone()).count();
    assert!(count <= 3, "expected at most 3 runs in {cols:?} of row {row}, got {count}");
    let runs = spiral.runs(row, cols).inspect(|run| assert!(run.len > 0, "{run:?} is empty"));
    runs.flat_map(|run| {
        (0..run.len).map(move |i| run.first + i * run.step + i * (i - 1) / 2 * run.growth)
    })
    .collect()
}

#[test]
fn every_query_matches_the_reference() {
    for (first, turn) in list_orientations() {
        let spiral = Outward::new(first, turn);
        let visits = reference::walk_outward(41 * 41, first, turn);
        for (index, &(cell, dir, turns)) in (0..).zip(&visits) {
            assert_eq!(spiral.index_of(cell), index);
            assert_eq!(spiral.cell_at(index), cell);
            assert_eq!((spiral.heading_at(index), spiral.turns_at(index)), (dir, turns));
            assert_eq!(dir.delta(), reference::step_cell((0, 0), dir));
        }
        assert_same(spiral.cells().take(visits.len()), visits.iter().map(|visit| visit.0));
    }
}

#[test]
fn runs_match_the_reference_on_every_part_of_every_row() {
    for (first, turn) in list_orientations() {
        let visits = reference::walk_outward(17 * 17, first, turn);
        let index = |cell| visits.iter().position(|visit| visit.0 == cell).unwrap() as i64;
        for row in -8..=8 {
            for (start, end) in (-8..=9).flat_map(|start| (-8..=9).map(move |end| (start, end))) {
                let expected: Vec<_> = (start..end).map(|col| index((row, col))).collect();
                assert_eq!(expand_runs(Outward::new(first, turn), row, start..end), expected);
            }
        }
    }
}

#[test]
fn huge_indices_round_trip_and_follow_their_neighbours() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (first, turn) in list_orientations() {
        let spiral = Outward::new(first, turn);
        let visit = |i| (spiral.cell_at(i), spiral.heading_at(i), spiral.turns_at(i));
        for round in 0..2000 {
            // Corners lie at s² and s² + s, where a float square root goes wrong.
            let s = if round == 0 { 2 * MAX_RING } else { rng.i64(2..=2 * MAX_RING) };
            for near in [s * s, s * s + s, rng.i64(2..CELLS - 2), CELLS - 3] {
                for index in near - 2..near + 2 {
                    assert_eq!(spiral.index_of(spiral.cell_at(index)), index);
                    assert_follows(visit(index), visit(index + 1), turn);
                }
            }
            // Legs of 1, 1, 2, 2, ..., s, s steps add up to s² + s.
            assert_eq!(spiral.turns_at(s * s + s), 2 * s - 1);
        }
    }
}

#[test]
fn runs_cross_far_diagonals_and_reach_the_limit() {
    for (first, turn) in list_orientations() {
        let spiral = Outward::new(first, turn);
        for row in [-MAX_RING, 5 - MAX_RING, 0, MAX_RING - 5, MAX_RING] {
            for cols in [-MAX_RING..12 - MAX_RING, MAX_RING - 12..MAX_RING + 1] {
                let cells =
                    expand_runs(spiral, row, cols.clone()).into_iter().map(|i| spiral.cell_at(i));
                assert_same(cells, cols.map(|col| (row, col)));
            }
        }
    }
}

#[test]
fn panics_past_the_limits() {
    let spiral = Outward::new(Dir::Right, Turn::Clockwise);
    for distant in [MAX_RING + 1, -MAX_RING - 1, i64::MAX - 1, i64::MIN] {
        assert_out_of_range(|| spiral.index_of((distant, 0)));
        assert_out_of_range(|| spiral.index_of((0, distant)));
        assert_out_of_range(|| spiral.runs(distant, 0..1).count());
        assert_out_of_range(|| spiral.runs(0, distant.min(0)..distant.max(0) + 1).count());
    }
    for index in [-1, CELLS, i64::MAX, i64::MIN] {
        assert_out_of_range(|| spiral.cell_at(index));
        assert_out_of_range(|| spiral.heading_at(index));
        assert_out_of_range(|| spiral.turns_at(index));
    }
}

#[test]
#[should_panic = "cell (0, 1500000001) is out of range: expected coordinates in \
    -1500000000..=1500000000"]
fn panic_message_has_the_cell_and_the_valid_range() {
    let _ = Outward::new(Dir::Right, Turn::Clockwise).index_of((0, MAX_RING + 1));
}
