//! 1022: an aligned window on an outward spiral.

use super::{Input, Problem, generate_log_uniform};

const MAX: i64 = 5000;

pub const PROBLEM: Problem = Problem {
    name: "boj1022",
    separator: " ",
    solve,
    clamp_input: |input| {
        let (r1, c1) = (input[0].clamp(-MAX, MAX), input[1].clamp(-MAX, MAX));
        vec![r1, c1, input[2].clamp(r1, MAX.min(r1 + 49)), input[3].clamp(c1, MAX.min(c1 + 4))]
    },
    measure_size: |input| {
        let cells = (input[2] - input[0] + 1) * (input[3] - input[1] + 1);
        cells * 5 * MAX + input.iter().map(|x| x.abs()).sum::<i64>()
    },
    shrink_directions: &[
        &[1, 0, 0, 0],
        &[0, 1, 0, 0],
        &[0, 0, 1, 0],
        &[0, 0, 0, 1],
        &[1, 1, 1, 1],
        &[1, -1, 1, -1],
        &[1, 0, 1, 0],
        &[0, 1, 0, 1],
    ],
    full_size_input: None,
    small_inputs: || {
        let single = (-2..=2).map(|coordinate| (coordinate, coordinate));
        let spans: Vec<_> =
            single.chain((-2..2).map(|coordinate| (coordinate, coordinate + 1))).collect();
        list_windows(&spans, &spans)
    },
    boundary_inputs: || {
        let spans = |len: i64| {
            [
                (-MAX, -MAX),
                (-MAX, len - MAX),
                (-len / 2, len - len / 2),
                (MAX - len, MAX),
                (MAX, MAX),
            ]
        };
        [list_windows(&spans(49), &spans(4)), list_width_boundaries()].concat()
    },
    generate_random: |rng| {
        // Choose any cell, one on a diagonal, or one on a ring where the numbers gain a digit.
        let digit_boundary_ring = 10_i64.pow(rng.u32(1..=8)).isqrt() / 2;
        let ring = if rng.bool() { generate_log_uniform(rng, MAX) } else { digit_boundary_ring };
        let other = [generate_log_uniform(rng, MAX), ring, rng.i64(0..=ring)][rng.usize(..3)];
        let mut cell = [ring, other].map(|x| if rng.bool() { x } else { -x });
        rng.shuffle(&mut cell);
        let (rows, cols) = (generate_log_uniform(rng, 49), rng.i64(0..=4));
        let (r1, c1) = (cell[0] - rng.i64(0..=rows), cell[1] - rng.i64(0..=cols));
        vec![r1, c1, r1 + rows, c1 + cols]
    },
};

fn list_windows(rows: &[(i64, i64)], cols: &[(i64, i64)]) -> Vec<Input> {
    let combine = |&(r1, r2): &(i64, i64)| cols.iter().map(move |&(c1, c2)| vec![r1, c1, r2, c2]);
    rows.iter().flat_map(combine).collect()
}

/// Returns windows with each power of ten and the number before it: alone, and in each corner of a
/// small window.
fn list_width_boundaries() -> Vec<Input> {
    let numbers = (1..=8).flat_map(|zeros| [10_i64.pow(zeros) - 1, 10_i64.pow(zeros)]);
    let list_adjacent_spans = |coordinate: i64| {
        [
            (coordinate, coordinate),
            ((coordinate - 1).max(-MAX), coordinate),
            (coordinate, coordinate + 1),
        ]
    };
    let cells = numbers.map(find_cell);
    cells
        .flat_map(|(row, col)| list_windows(&list_adjacent_spans(row), &list_adjacent_spans(col)))
        .collect()
}

/// One straight part of the walk.
struct Leg {
    start: (i64, i64),
    end: (i64, i64),
    /// The number at `start`.
    number: i64,
}

/// Returns the legs from the centre, until they cover the official grid.
fn list_legs() -> impl Iterator<Item = Leg> {
    let (mut end, mut down, mut right, mut next) = ((0, 0), 0, 1, 1);
    (0..=4 * MAX).map(move |leg| {
        let (start, number, steps) = (end, next, leg / 2 + 1);
        end = (start.0 + down * steps, start.1 + right * steps);
        (down, right, next) = (-right, down, number + steps);
        Leg { start, end, number }
    })
}

fn find_cell(target: i64) -> (i64, i64) {
    let leg = list_legs().take_while(|leg| leg.number <= target).last();
    let Leg { start, end, number } = leg.expect("the first leg starts at 1");
    let advance = |from: i64, to: i64| from + (to - from).signum() * (target - number);
    (advance(start.0, end.0), advance(start.1, end.1))
}

/// Walks out leg by leg, and numbers the part of each leg that crosses the window.
fn solve(input: &[i64]) -> String {
    let (r1, c1, r2, c2) = (input[0], input[1], input[2], input[3]);
    let mut window = vec![vec![String::new(); (c2 - c1 + 1) as usize]; (r2 - r1 + 1) as usize];
    for Leg { start: (row, col), end: (to_row, to_col), number } in list_legs() {
        for r in row.min(to_row).max(r1)..=row.max(to_row).min(r2) {
            for c in col.min(to_col).max(c1)..=col.max(to_col).min(c2) {
                let value = number + (r - row).abs() + (c - col).abs();
                window[(r - r1) as usize][(c - c1) as usize] = value.to_string();
            }
        }
    }
    let width = window.iter().flatten().map(String::len).fold(0, usize::max);
    let format_row = |row: &Vec<String>| {
        let cells: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        cells.join(" ") + "\n"
    };
    window.iter().map(format_row).collect()
}
