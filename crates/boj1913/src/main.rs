//! Baekjoon 1913: print an N x N outward spiral, then the position of K in it.
//! Each row is at most three runs, in which the step from number to number grows
//! evenly. So the table is printed as it is computed, and never stored.
//! Problem: <https://acmicpc.net/problem/1913>
//!
//! ```text
//! 9 2 3
//! 8 1 4
//! 7 6 5
//! ```

use spiral_core::fastio::{self, ShortInput, Writer};
use spiral_core::{Dir, Outward, Run, Turn};
use std::io::{self, Read, Write};
use std::process::ExitCode;

fn solve(input: impl Read, output: impl Write) -> io::Result<()> {
    let mut input = ShortInput::read(input, 2)?;
    let n = input.int_in("N", 1..=9_999)?;
    if n % 2 == 0 {
        return Err(fastio::bad_input("N", "odd", n));
    }
    let k = input.int_in("K", 1..=n * n)?;
    input.finish()?;

    // The library puts index 0 at (0, 0). The problem counts from 1, and from the top left.
    let spiral = Outward::new(Dir::Up, Turn::Clockwise);
    let half = n / 2;
    let mut out = Writer::new(output);
    for row in -half..=half {
        for Run { first, step, growth, len } in spiral.runs(row, -half..half + 1) {
            out.series(first + 1, step, growth, len)?;
        }
        writeln!(out)?;
    }
    let (row, col) = spiral.cell_at(k - 1);
    writeln!(out, "{} {}", row + half + 1, col + half + 1)?;
    out.flush()
}

fn main() -> ExitCode {
    fastio::exit_code(solve(io::stdin(), io::stdout()))
}
