//! Reference implementations that go cell by cell and share no code with the library.

use spiral_core::{Dir, Pos, Turn};
use std::collections::HashSet;

/// A cell, with the heading and the turns made on arriving there.
pub type Visit = (Pos, Dir, i64);

pub fn list_orientations() -> impl Iterator<Item = (Dir, Turn)> + Clone {
    [Dir::Right, Dir::Down, Dir::Left, Dir::Up]
        .into_iter()
        .flat_map(|first| [(first, Turn::Clockwise), (first, Turn::CounterClockwise)])
}

pub fn step_cell((row, col): Pos, dir: Dir) -> Pos {
    match dir {
        Dir::Right => (row, col + 1),
        Dir::Down => (row + 1, col),
        Dir::Left => (row, col - 1),
        Dir::Up => (row - 1, col),
    }
}

pub fn turn_heading(dir: Dir, turn: Turn) -> Dir {
    let (clockwise, counter) = match dir {
        Dir::Right => (Dir::Down, Dir::Up),
        Dir::Down => (Dir::Left, Dir::Right),
        Dir::Left => (Dir::Up, Dir::Down),
        Dir::Up => (Dir::Right, Dir::Left),
    };
    if turn == Turn::Clockwise { clockwise } else { counter }
}

/// Turns whenever the cell to that side is unvisited.
pub fn walk_outward(cells: usize, first: Dir, turn: Turn) -> Vec<Visit> {
    let (mut cell, mut dir, mut turns) = ((0, 0), first, 0);
    let mut seen = HashSet::new();
    let mut visits = Vec::new();
    while visits.len() < cells {
        visits.push((cell, dir, turns));
        seen.insert(cell);
        if visits.len() > 1 && !seen.contains(&step_cell(cell, turn_heading(dir, turn))) {
            (dir, turns) = (turn_heading(dir, turn), turns + 1);
        }
        cell = step_cell(cell, dir);
    }
    visits
}

/// Turns whenever the cell ahead is outside or visited.
pub fn walk_inward(rows: i64, cols: i64, first: Dir, turn: Turn) -> Vec<Visit> {
    let mut free: HashSet<Pos> = (0..rows * cols).map(|i| (i / cols, i % cols)).collect();
    let legs = [first, turn_heading(first, turn)];
    let row = if legs.contains(&Dir::Up) { rows - 1 } else { 0 };
    let col = if legs.contains(&Dir::Left) { cols - 1 } else { 0 };
    let (mut cell, mut dir, mut turns) = ((row, col), first, 0);
    let mut visits = Vec::new();
    while free.remove(&cell) {
        visits.push((cell, dir, turns));
        if !free.contains(&step_cell(cell, dir)) {
            (dir, turns) = (turn_heading(dir, turn), turns + 1);
        }
        cell = step_cell(cell, dir);
    }
    assert!(free.is_empty(), "the walk missed {free:?}");
    visits
}

/// Asserts that `next` is one step after `visit`, straight on or after one turn.
pub fn assert_follows(visit: Visit, next: Visit, turn: Turn) {
    let (cell, dir, turns) = visit;
    let turned_dir = turn_heading(dir, turn);
    let candidates =
        [(step_cell(cell, dir), dir, turns), (step_cell(cell, turned_dir), turned_dir, turns + 1)];
    assert!(candidates.contains(&next), "{visit:?} then {next:?}");
}

/// Asserts that two sequences are equal, and shows the first index where they are not.
#[track_caller]
pub fn assert_same<T: PartialEq + std::fmt::Debug>(
    actual: impl IntoIterator<Item = T>,
    expected: impl IntoIterator<Item = T>,
) {
    let mut actual = actual.into_iter();
    for (index, expected) in expected.into_iter().map(Some).chain([None]).enumerate() {
        assert_eq!(actual.next(), expected, "at index {index}");
    }
}

/// Asserts that `query` panics with the library's own message, not by overflow.
#[track_caller]
pub fn assert_out_of_range<T>(query: impl FnOnce() -> T + std::panic::UnwindSafe) {
    let panic = std::panic::catch_unwind(query).err().expect("a panic");
    let literal = panic.downcast_ref::<&str>().copied();
    let text = panic.downcast_ref::<String>().map(String::as_str).or(literal).unwrap_or_default();
    assert!(
        text.contains("is out of range: expected "),
        "expected a panic with \"is out of range\", got {text:?}"
    );
}
