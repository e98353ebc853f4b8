//! The iterators against a vector of the reference's cells.

use crate::reference::{self, assert_out_of_range, assert_same, list_orientations};
use spiral_core::{Dir, Inward, Outward, Rect, Turn};
use std::collections::HashSet;
use std::fmt::Debug;
use std::iter::FusedIterator;

/// Makes the same random calls on `actual` and on `expected`, until both are exhausted.
pub fn assert_behaves_like<T: Clone + Debug + PartialEq>(
    mut actual: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + FusedIterator + Clone,
    expected: Vec<T>,
    rng: &mut fastrand::Rng,
) {
    let mut expected = expected.into_iter();
    for _ in 0..expected.len() + 4 {
        let n = if rng.u8(..40) == 0 { usize::MAX } else { rng.usize(..6) };
        match rng.u8(..6) {
            0 => assert_eq!(actual.nth(n), expected.nth(n)),
            1 => assert_eq!(actual.nth_back(n), expected.nth_back(n)),
            2 => assert_eq!(actual.next_back(), expected.next_back()),
            _ => assert_eq!(actual.next(), expected.next()),
        }
        assert_eq!(actual.size_hint(), expected.size_hint());
        assert_eq!(actual.clone().count(), expected.len());
        assert_eq!(actual.clone().last(), expected.clone().last());
    }
}

#[test]
fn inward_cells_take_calls_from_both_ends_in_any_order() {
    let mut rng = fastrand::Rng::with_seed(9);
    for (first, turn) in list_orientations() {
        for (rows, cols) in (0..81).map(|i| (i / 9, i % 9)) {
            let cells: Vec<_> =
                reference::walk_inward(rows, cols, first, turn).iter().map(|v| v.0).collect();
            let spiral = Inward::new(rows, cols, first, turn);
            for n in 0..=cells.len() {
                assert_same(spiral.cells().skip(n), cells[n..].iter().copied());
                assert_behaves_like(spiral.cells(), cells.clone(), &mut rng);
            }
        }
    }
}

#[test]
fn reversed_inward_cells_match_the_reference() {
    for (first, turn) in list_orientations() {
        for (rows, cols) in (0..17 * 17).map(|i| (i / 17, i % 17)) {
            let visits = reference::walk_inward(rows, cols, first, turn);
            let cells = Inward::new(rows, cols, first, turn).cells();
            assert_same(cells.rev(), visits.iter().rev().map(|visit| visit.0));
        }
    }
}

#[test]
fn outward_cells_walk_on_from_any_jump() {
    for (first, turn) in list_orientations() {
        let cells: Vec<_> =
            reference::walk_outward(300, first, turn).iter().map(|visit| visit.0).collect();
        let spiral = Outward::new(first, turn);
        for n in 1..100 {
            assert_same(spiral.cells().skip(n).take(200), cells[n..n + 200].iter().copied());
            let strides = cells.iter().copied().step_by(n);
            assert_same(spiral.cells().step_by(n).take(strides.len()), strides);
        }
    }
}

/// These would time out unless each jump is O(1).
#[test]
fn jumps_across_the_largest_spirals() {
    const SIDE: usize = 3_000_000_000;
    let (first, turn, half) = (Dir::Right, Turn::Clockwise, 1_500_000_000);
    let mut cells = Inward::new(2 * half, 2 * half, first, turn).cells();
    assert_eq!((cells.len(), cells.clone().count()), (SIDE * SIDE, SIDE * SIDE));
    assert_eq!(cells.clone().last(), Some((half, half - 1)));
    assert_eq!(cells.clone().nth_back(SIDE * SIDE - 2), Some((0, 1)));
    assert_eq!(cells.nth(SIDE * SIDE - 5), Some((half - 1, half - 2)));
    assert_same(cells, [(half - 1, half - 1), (half - 1, half), (half, half), (half, half - 1)]);

    let walk = Rect::new(SIDE, SIDE).inward(first, turn);
    let end = Some((SIDE / 2, SIDE / 2 - 1));
    assert_eq!((walk.clone().nth(SIDE * SIDE - 1), walk.clone().last()), (end, end));
    assert_eq!(walk.clone().nth_back(SIDE * SIDE - 1), Some((0, 0)));
    assert_eq!(walk.count(), SIDE * SIDE);

    // After a square of side 2k, the walk is at the bottom left of ring k and turns up.
    let corner = Outward::new(first, turn).cells().skip(SIDE * SIDE).take(2);
    assert_same(corner, [(half, -half), (half - 1, -half)]);
    assert_out_of_range(|| Outward::new(first, turn).cells().nth(usize::MAX));
}

#[test]
fn spirals_can_be_keys() {
    let all = || list_orientations().chain(list_orientations());
    assert_eq!(HashSet::<_>::from_iter(all().map(|(d, t)| Outward::new(d, t))).len(), 8);
    assert_eq!(HashSet::<_>::from_iter(all().map(|(d, t)| Inward::new(2, 3, d, t))).len(), 8);
}
