//! The spirals' calls, timed in this process.

use crate::harness::{measure_interleaved, print_table_header};
use spiral_core::{Dir, Inward, Outward, Pos, Rect, Turn};
use std::hint::black_box;
use std::time::Instant;

const COUNT: usize = 1_000_000;

type Task<'a> = (&'a str, &'a dyn Fn());

pub fn run_benchmarks() {
    measure_queries(3_000_000_000);
    measure_walks(1001);
}

fn measure_queries(side: i64) {
    let (first, turn) = black_box((Dir::Right, Turn::Clockwise));
    let (outward, inward) = (Outward::new(first, turn), Inward::new(side, side, first, turn));
    let mut rng = fastrand::Rng::with_seed(0);
    let indices: Vec<i64> = (0..COUNT).map(|_| rng.i64(0..side * side)).collect();
    let on_plane: Vec<Pos> = indices.iter().map(|&index| outward.cell_at(index)).collect();
    let in_table: Vec<Pos> = indices.iter().flat_map(|&index| inward.cell_at(index)).collect();
    let span = |a: i64, b: i64| a.min(b)..a.max(b) + 1;
    let pairs = on_plane.iter().zip(on_plane.iter().rev());
    let windows: Vec<_> = pairs.map(|(a, b)| (span(a.0, b.0), span(a.1, b.1))).collect();

    let times = measure_nanoseconds(&[
        ("`Outward::index_of`", &|| run_queries(&on_plane, |cell| outward.index_of(cell))),
        ("`Outward::cell_at`", &|| run_queries(&indices, |index| outward.cell_at(index))),
        ("`Outward::cells().nth`", &|| run_queries(&indices, |n| outward.cells().nth(n as usize))),
        ("`Outward::sum`", &|| run_queries(&windows, |(rows, cols)| outward.sum(rows, cols))),
        ("`Inward::index_of`", &|| run_queries(&in_table, |cell| inward.index_of(cell))),
        ("`Inward::cell_at`", &|| run_queries(&indices, |index| inward.cell_at(index))),
        ("`Inward::cells().nth`", &|| run_queries(&indices, |n| inward.cells().nth(n as usize))),
    ]);
    print_table_header(&["Query", "Time"]);
    for (name, time) in times {
        println!("| {name} | {time:.0} ns |");
    }
}

fn measure_walks(side: i64) {
    let (side, first, turn) = black_box((side, Dir::Right, Turn::Clockwise));
    let (rect, middle) = (Rect::new(side as usize, side as usize), side as usize / 2);
    let inward = measure_nanoseconds(&[
        ("plain loop, inward", &|| run_plain_loop(|leg| side - 1 - (leg - 1) / 2)),
        ("`Inward::cells`", &|| consume_cells(Inward::new(side, side, first, turn).cells())),
        ("`Rect::inward`", &|| consume_cells(rect.inward(first, turn))),
        ("`Rect::inward`, reversed", &|| consume_cells(rect.inward(first, turn).rev())),
    ]);
    let outward = measure_nanoseconds(&[
        ("plain loop, outward", &|| run_plain_loop(|leg| leg / 2 + 1)),
        ("`Outward::cells`", &|| consume_cells(Outward::new(first, turn).cells())),
        ("`Rect::outward`", &|| consume_cells(rect.outward((middle, middle), first, turn))),
    ]);
    print_table_header(&["Walk", "Time"]);
    for group in [inward, outward] {
        for (name, time) in &group[1..] {
            println!("| {name} | {:.1}x |", time / group[0].1);
        }
    }
}

fn run_queries<T: Clone, U>(arguments: &[T], query: impl Fn(T) -> U) {
    for argument in arguments {
        black_box(query(argument.clone()));
    }
}

fn consume_cells(cells: impl Iterator) {
    for cell in cells.take(COUNT) {
        black_box(cell);
    }
}

/// The loop that a contestant would write: a direction and a counter.
fn run_plain_loop(count_steps: impl Fn(i64) -> i64) {
    let (mut row, mut col, mut down, mut right) = black_box((0_i64, 0_i64, 0, 1));
    let (mut leg, mut remaining_steps) = (0, count_steps(0));
    for _ in 0..COUNT {
        black_box((row, col));
        if remaining_steps == 0 {
            (down, right, leg) = (right, -down, leg + 1);
            remaining_steps = count_steps(leg);
        }
        (row, col, remaining_steps) = (row + down, col + right, remaining_steps - 1);
    }
}

/// Returns the nanoseconds that each task takes for one of its `COUNT` items.
fn measure_nanoseconds(tasks: &[Task]) -> Vec<(String, f64)> {
    let medians = measure_interleaved(tasks.len(), 41, |index| {
        let start = Instant::now();
        tasks[index].1();
        start.elapsed()
    });
    let named = tasks.iter().zip(medians);
    named.map(|((name, _), seconds)| (name.to_string(), seconds * 1e9 / COUNT as f64)).collect()
}
