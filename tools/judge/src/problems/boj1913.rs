//! 1913: the table of an outward spiral.

use super::{Problem, generate_log_uniform, join_numbers};

pub const PROBLEM: Problem = Problem {
    name: "boj1913",
    separator: "\n",
    solve,
    clamp_input: |input| {
        let n = input[0].clamp(3, 999) | 1;
        vec![n, input[1].clamp(1, n * n)]
    },
    measure_size: |input| input[0] * 1_000_000 + input[1],
    shrink_directions: &[&[2, 0], &[0, 1]],
    full_size_input: Some(&[999, 997_500]),
    small_inputs: || {
        [3, 5].into_iter().flat_map(|n| (1..=n * n).map(move |k| vec![n, k])).collect()
    },
    boundary_inputs: || {
        // The centre, then on the outermost ring: its start, three of its sides, and its end.
        let values = [1, 997 * 997 + 1, 998 * 998, 996_500, 997_500, 999 * 999];
        let largest_tables = values.map(|k| vec![999, k]);
        [vec![997, 997 * 997]].into_iter().chain(largest_tables).collect()
    },
    generate_random: |rng| {
        let n = generate_log_uniform(rng, 999) | 1;
        let near_square = rng.i64(1..=n).pow(2) + rng.i64(-1..=1);
        vec![n, if rng.bool() { near_square } else { rng.i64(1..=n * n) }]
    },
};

/// Fills the table cell by cell from the centre, turning right whenever that cell is empty.
fn solve(input: &[i64]) -> String {
    let (n, k) = (input[0], input[1]);
    let mut table = vec![0; (n * n) as usize];
    let (mut row, mut col, mut down, mut right) = (n / 2, n / 2, -1, 0);
    let mut position = String::new();
    for number in 1..=n * n {
        table[(row * n + col) as usize] = number;
        if number == k {
            position = format!("{} {}\n", row + 1, col + 1);
        }
        if number > 1 && table[((row + right) * n + col - down) as usize] == 0 {
            (down, right) = (right, -down);
        }
        (row, col) = (row + down, col + right);
    }
    table.chunks(n as usize).map(|row| join_numbers(row, " ") + "\n").chain([position]).collect()
}
