//! 1959: the turns and last cell of an inward spiral.

use super::{Input, Problem, generate_log_uniform};

const MAX: i64 = 2_100_000_000;

pub const PROBLEM: Problem = Problem {
    name: "boj1959",
    separator: " ",
    solve: |input| simulate_walk(input[0], input[1], (input[0].min(input[1]) - 1) / 2),
    clamp_input: |input| input.iter().map(|&side| side.clamp(2, MAX)).collect(),
    measure_size: |input| input[0] + input[1],
    shrink_directions: &[&[2, 2], &[2, 0], &[0, 2], &[1, 1], &[1, 0], &[0, 1]],
    full_size_input: None,
    small_inputs: || list_tables(&[2, 3, 4, 5, 6, 7, 8]),
    boundary_inputs: || list_tables(&[2, 3, MAX - 3, MAX - 2, MAX - 1, MAX]),
    generate_random: |rng| {
        let (m, n) = (generate_log_uniform(rng, MAX), generate_log_uniform(rng, MAX));
        vec![m, if rng.bool() { n } else { m + rng.i64(-2..=2) }]
    },
};

fn list_tables(sides: &[i64]) -> Vec<Input> {
    sides.iter().flat_map(|&m| sides.iter().map(move |&n| vec![m, n])).collect()
}

/// Returns the output for an `m` x `n` table. It removes `rings` whole rings at four turns each,
/// and simulates the rest leg by leg.
pub fn simulate_walk(m: i64, n: i64, rings: i64) -> String {
    let (mut top, mut bottom, mut left, mut right) = (1 + rings, m - rings, 1 + rings, n - rings);
    let mut turns = 4 * rings;
    loop {
        let (row, col);
        match turns % 4 {
            0 => (row, col, top) = (top, right, top + 1),
            1 => (row, col, right) = (bottom, right, right - 1),
            2 => (row, col, bottom) = (bottom, left, bottom - 1),
            _ => (row, col, left) = (top, left, left + 1),
        }
        if top > bottom || left > right {
            return format!("{turns}\n{row} {col}\n");
        }
        turns += 1;
    }
}
