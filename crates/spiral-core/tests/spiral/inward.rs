//! `Inward` against the reference, and at its limits.

use crate::reference::{self, assert_follows, assert_out_of_range, list_orientations};
use spiral_core::{Dir, Inward, Turn};

const SIDE: i64 = 3_000_000_000;

fn list_small_tables() -> impl Iterator<Item = (i64, i64, Inward, Vec<reference::Visit>)> {
    list_orientations().flat_map(|(first, turn)| {
        (0..17 * 17).map(move |i| {
            let (rows, cols) = (i / 17, i % 17);
            let visits = reference::walk_inward(rows, cols, first, turn);
            (rows, cols, Inward::new(rows, cols, first, turn), visits)
        })
    })
}

#[test]
fn every_query_matches_the_reference() {
    for (_, _, spiral, visits) in list_small_tables() {
        for (index, &(cell, dir, turns)) in (0..).zip(&visits) {
            assert_eq!(spiral.index_of(cell), Some(index), "{spiral:?}");
            assert_eq!(spiral.cell_at(index), Some(cell), "{spiral:?}");
            assert_eq!(spiral.heading_at(index), Some(dir), "{spiral:?}");
            assert_eq!(spiral.turns_at(index), Some(turns), "{spiral:?}");
        }
        let mut cells = spiral.cells();
        assert!(cells.by_ref().eq(visits.iter().map(|visit| visit.0)), "{spiral:?}");
        assert_eq!(cells.next(), None);
        assert_eq!((spiral.len(), spiral.is_empty()), (visits.len() as i64, visits.is_empty()));
        assert_eq!(spiral.last(), visits.last().map(|visit| visit.0));
        assert_eq!(spiral.turns(), visits.last().map_or(0, |visit| visit.2));
    }
}

#[test]
fn ring_holds_the_cells_that_far_from_the_border() {
    for (rows, cols, spiral, visits) in list_small_tables() {
        let depth = |(row, col): (i64, i64)| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        for k in (0..10).chain([i64::MAX]) {
            let ring = (0..).zip(&visits).filter(|(_, visit)| depth(visit.0) == k);
            assert!(spiral.ring(k).eq(ring.map(|(index, _)| index)), "{spiral:?} {k}");
        }
    }
}

#[test]
fn queries_outside_the_table_return_none() {
    for (rows, cols, spiral, _) in list_small_tables() {
        for distant in [-1, i64::MIN, i64::MAX] {
            for cell in [(distant, 0), (0, distant), (distant, distant), (rows, 0), (0, cols)] {
                assert_eq!(spiral.index_of(cell), None);
            }
            for index in [distant, rows * cols] {
                assert_eq!(spiral.cell_at(index), None);
                assert_eq!((spiral.heading_at(index), spiral.turns_at(index)), (None, None));
            }
        }
    }
}

#[test]
fn walk_that_cannot_start_turns_at_once() {
    assert_eq!(Inward::new(5, 1, Dir::Right, Turn::Clockwise).turns(), 1);
}

fn generate_side(rng: &mut fastrand::Rng) -> i64 {
    let sides = [SIDE - rng.i64(0..4), rng.i64(1..=SIDE), rng.i64(1..=SIDE >> 16), rng.i64(1..6)];
    sides[rng.usize(..4)]
}

#[test]
fn huge_tables_round_trip_and_follow_their_neighbours() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (first, turn) in list_orientations() {
        for _ in 0..2000 {
            let (rows, cols) = (generate_side(&mut rng), generate_side(&mut rng));
            let spiral = Inward::new(rows, cols, first, turn);
            let visit = |i| Some((spiral.cell_at(i)?, spiral.heading_at(i)?, spiral.turns_at(i)?));
            let k = rng.i64(0..(rows.min(cols) + 1) / 2);
            let corners =
                [(k, k), (k, cols - 1 - k), (rows - 1 - k, k), (rows - 1 - k, cols - 1 - k)];
            let corners = corners.map(|cell| spiral.index_of(cell).unwrap());
            let start = spiral.ring(k).start;
            assert!(corners.contains(&start), "ring {k} starts at {start}, not in {corners:?}");
            for near in corners.into_iter().chain([0, rows * cols, rng.i64(0..rows * cols)]) {
                for index in (near - 2).max(0)..(near + 2).min(rows * cols) {
                    assert_eq!(spiral.index_of(spiral.cell_at(index).unwrap()), Some(index));
                    if index > 0 {
                        assert_follows(visit(index - 1).unwrap(), visit(index).unwrap(), turn);
                    }
                }
            }
        }
    }
}

#[test]
fn huge_tables_match_the_published_formula_of_1959() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..10_000 {
        let (m, n) = (generate_side(&mut rng), generate_side(&mut rng));
        let s = m.min(n);
        let turns = if m <= n { 2 * (m - 1) } else { 2 * n - 1 };
        let last = if s % 2 == 0 { (s / 2, s / 2 - 1) } else { (s / 2 + m - s, s / 2 + n - s) };
        let spiral = Inward::new(m, n, Dir::Right, Turn::Clockwise);
        assert_eq!((spiral.turns(), spiral.last()), (turns, Some(last)), "{m} {n}");
        assert_eq!(
            (spiral.turns_at(m * n - 1), spiral.cell_at(m * n - 1)),
            (Some(turns), Some(last))
        );
    }
}

#[test]
fn panics_past_the_limits() {
    for side in [-1, SIDE + 1, i64::MAX, i64::MIN] {
        assert_out_of_range(|| Inward::new(side, 1, Dir::Up, Turn::Clockwise));
        assert_out_of_range(|| Inward::new(1, side, Dir::Up, Turn::Clockwise));
    }
    assert_out_of_range(|| Inward::new(3, 3, Dir::Up, Turn::Clockwise).ring(-1));
}
