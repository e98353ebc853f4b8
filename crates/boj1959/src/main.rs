//! Baekjoon 1959: count the turns of an inward spiral, and find its last cell.
//! Whole rings are removed by formula, so the time is O(1).
//! Problem: <https://acmicpc.net/problem/1959>
//!
//! ```text
//!  1  2  3  4
//! 10 11 12  5    4 turns, ending at row 2, column 3
//!  9  8  7  6
//! ```

use spiral_core::fastio::{self, ShortInput};
use spiral_core::{inward_last, inward_turns};
use std::io::{self, Read, Write};
use std::process::ExitCode;

fn solve(input: impl Read, mut output: impl Write) -> io::Result<()> {
    let mut input = ShortInput::read(input, 2)?;
    let rows = input.int_in("M", 1..=3_000_000_000)?;
    let cols = input.int_in("N", 1..=3_000_000_000)?;
    input.finish()?;

    // The library counts rows and columns from 0, and the problem from 1.
    let (row, col) = inward_last(rows, cols);
    writeln!(output, "{}", inward_turns(rows, cols))?;
    writeln!(output, "{} {}", row + 1, col + 1)
}

fn main() -> ExitCode {
    fastio::exit_code(solve(io::stdin(), io::stdout()))
}
