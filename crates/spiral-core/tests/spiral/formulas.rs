//! The bare formulas against the reference implementations, and at their limits.

use crate::reference::{self, assert_out_of_range, assert_same};
use spiral_core::{Dir, Turn, inward_last, inward_turns, outward_index};

#[test]
fn inward_formulas_match_the_reference() {
    for (rows, cols) in (1..17).flat_map(|rows| (1..17).map(move |cols| (rows, cols))) {
        let (cell, _, turns) =
            reference::walk_inward(rows, cols, Dir::Right, Turn::Clockwise).pop().unwrap();
        assert_eq!((inward_last(rows, cols), inward_turns(rows, cols)), (cell, turns));
    }
}

#[test]
fn outward_formula_matches_the_reference() {
    let visits = reference::walk_outward(41 * 41, Dir::Right, Turn::CounterClockwise);
    assert_same(visits.iter().map(|&((row, col), ..)| outward_index(row, col)), 0..41 * 41);
}

#[test]
fn panics_past_the_limits() {
    for side in [0, -1, 3_000_000_001, i64::MAX] {
        assert_out_of_range(|| inward_turns(side, 1));
        assert_out_of_range(|| inward_last(1, side));
    }
    for distant in [1_500_000_001, -1_500_000_001, i64::MIN] {
        assert_out_of_range(|| outward_index(distant, 0));
        assert_out_of_range(|| outward_index(0, distant));
    }
}

#[test]
#[should_panic = "side 0 is out of range: expected 1..=3000000000"]
fn panic_message_has_the_valid_range() {
    let _ = inward_turns(0, 1);
}
