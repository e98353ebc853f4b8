//! Walks on a grid against the reference implementations.

use crate::cells::assert_behaves_like;
use crate::reference::{self, Visit, assert_out_of_range, assert_same, list_orientations};
use spiral_core::{Dir, Rect, Turn};
use std::ops::Range;

/// Rows and columns of parts of a grid, empty and thin ones too.
fn list_windows() -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let sizes = (0..49).map(|i| (i / 7, i % 7));
    sizes.flat_map(|(rows, cols)| [(0..rows, 0..cols), (2..2 + rows, 1..1 + cols)])
}

/// The `visits`, moved by `offset`, that lie in the window.
fn clip_to_window(
    visits: &[Visit],
    offset: (usize, usize),
    (rows, cols): (&Range<usize>, &Range<usize>),
) -> Vec<((usize, usize), Dir)> {
    let moved = visits.iter().filter_map(|&((row, col), dir, _)| {
        Some((
            (offset.0.checked_add_signed(row as _)?, offset.1.checked_add_signed(col as _)?),
            dir,
        ))
    });
    moved.filter(|((row, col), _)| rows.contains(row) && cols.contains(col)).collect()
}

fn list_cells(visits: &[((usize, usize), Dir)]) -> Vec<(usize, usize)> {
    visits.iter().map(|visit| visit.0).collect()
}

#[test]
fn inward_walks_and_their_rings() {
    let mut rng = fastrand::Rng::with_seed(10);
    for (first, turn) in list_orientations() {
        for (rows, cols) in list_windows() {
            let rect = Rect::window(rows.clone(), cols.clone());
            let visits = reference::walk_inward(rows.len() as _, cols.len() as _, first, turn);
            let visits = clip_to_window(&visits, (rows.start, cols.start), (&rows, &cols));
            assert_eq!(Vec::from_iter(rect.inward(first, turn).with_headings()), visits);
            assert_behaves_like(rect.inward(first, turn), list_cells(&visits), &mut rng);

            let depth = |&((r, c), _): &((usize, usize), Dir)| {
                (r - rows.start).min(c - cols.start).min(rows.end - 1 - r).min(cols.end - 1 - c)
            };
            assert_eq!(rect.rings(), visits.last().map_or(0, |visit| depth(visit) + 1));
            for k in (0..5).chain([usize::MAX]) {
                let ring: Vec<_> = visits.iter().copied().filter(|v| depth(v) == k).collect();
                assert_eq!(Vec::from_iter(rect.ring(k, first, turn).with_headings()), ring);
                assert_behaves_like(rect.ring(k, first, turn), list_cells(&ring), &mut rng);
            }
        }
    }
}

#[test]
fn outward_walks_from_inside_and_outside() {
    for (first, turn) in list_orientations() {
        let visits = reference::walk_outward(17 * 17, first, turn);
        for (rows, cols) in list_windows() {
            for centre in (0..81).map(|i| (i / 9, i % 9)) {
                let mut walk =
                    Rect::window(rows.clone(), cols.clone()).outward(centre, first, turn);
                let expected = clip_to_window(&visits, centre, (&rows, &cols));
                assert_eq!(Vec::from_iter(walk.clone().with_headings()), expected);
                for left in (0..=expected.len()).rev() {
                    assert_eq!(walk.size_hint(), (left, Some(left)));
                    walk.next();
                }
            }
        }
    }
}

/// Unclipped, this spiral would take 10^11 steps.
#[test]
fn steps_outside_a_thin_grid_are_skipped() {
    let walk = Rect::new(1, 200_000).outward((0, 0), Dir::Up, Turn::Clockwise);
    assert_same(walk, (0..200_000).map(|col| (0, col)));
}

#[test]
fn turning_and_stepping() {
    let rect = Rect::window(0..3, 1..3);
    for (dir, _) in list_orientations() {
        assert_eq!(dir.turned_right(), reference::turn_heading(dir, Turn::Clockwise));
        assert_eq!(dir.turned_left(), reference::turn_heading(dir, Turn::CounterClockwise));
        for cell in (0..25).map(|i| (i / 5, i % 5)) {
            let next = clip_to_window(
                &[(reference::step_cell((0, 0), dir), dir, 0)],
                cell,
                (&(0..3), &(1..3)),
            );
            assert_eq!(rect.step(cell, dir), list_cells(&next).pop());
        }
        assert_eq!(rect.step((usize::MAX, usize::MAX), dir), None);
    }
}

#[test]
fn size_of_any_kind_of_grid() {
    assert_eq!(Rect::of(&vec![vec![0; 3]; 2]), Rect::new(2, 3));
    assert_eq!(Rect::of(&[b"#.", b".#", b".."]), Rect::new(3, 2));
    assert_eq!(Rect::of(&Vec::<Vec<u8>>::new()), Rect::new(0, 0));
}

#[test]
fn backward_range_is_empty() {
    let distant = usize::MAX / 2;
    let rect = Rect::window(distant..1, distant..9);
    assert_eq!(rect.inward(Dir::Left, Turn::Clockwise).next(), None);
    assert_eq!(rect.outward((0, 0), Dir::Left, Turn::Clockwise).next(), None);
}

#[test]
#[should_panic = "the rows differ in length: row 1 has 1 columns, expected 2"]
fn ragged_grid_is_rejected() {
    let _ = Rect::of(&[vec![1, 2], vec![3]]);
}

#[test]
fn panics_past_the_limits() {
    for distant in [3_000_000_001, usize::MAX] {
        assert_out_of_range(|| Rect::new(distant, 1));
        assert_out_of_range(|| Rect::window(0..1, distant - 1..distant));
        assert_out_of_range(|| Rect::new(1, 1).outward((0, distant), Dir::Up, Turn::Clockwise));
    }
}
