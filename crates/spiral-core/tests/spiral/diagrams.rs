//! The diagrams of docs/recipes.md.

use spiral_core::{Dir, Inward, Outward, Turn};

#[test]
fn documented_diagrams_match_the_library() {
    let page = include_str!("../../../../docs/recipes.md");
    let draw = |index_of: &dyn Fn(i64, i64) -> i64| {
        let line = |r| format!("`{} {} {}`", index_of(r, 0), index_of(r, 1), index_of(r, 2));
        [0, 1, 2].map(line).join("<br>")
    };
    for first in [Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
        let mut row = format!("| `{first:?}` |");
        for turn in [Turn::Clockwise, Turn::CounterClockwise] {
            let spiral = Inward::new(3, 3, first, turn);
            row += &format!(" {} |", draw(&|r, c| spiral.index_of((r, c)).unwrap()));
        }
        for turn in [Turn::Clockwise, Turn::CounterClockwise] {
            let spiral = Outward::new(first, turn);
            row += &format!(" {} |", draw(&|r, c| spiral.index_of((r - 1, c - 1))));
        }
        assert!(page.contains(&row), "no row {row}");
    }
}
