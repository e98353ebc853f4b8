//! Baekjoon 1022: print a window on an outward spiral, in aligned columns.
//! The widest number is at a corner of the window, so one pass prints it all.
//! Problem: <https://acmicpc.net/problem/1022>
//!
//! ```text
//! 5  4  3 12
//! 6  1  2 11
//! 7  8  9 10
//! ```

use spiral_core::fastio::{self, ShortInput, Writer};
use spiral_core::outward_index;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The maximum absolute value of a row or column.
const MAX_COORDINATE: i64 = 1_000_000_000;
/// The maximum of `r2 - r1` and of `c2 - c1`.
const MAX_SPAN: i64 = 10_000;

fn solve(input: impl Read, output: impl Write) -> io::Result<()> {
    let mut input = ShortInput::read(input, 4)?;
    let r1 = input.int_in("r1", -MAX_COORDINATE..=MAX_COORDINATE)?;
    let c1 = input.int_in("c1", -MAX_COORDINATE..=MAX_COORDINATE)?;
    let r2 = input.int_in("r2", r1..=MAX_COORDINATE.min(r1 + MAX_SPAN))?;
    let c2 = input.int_in("c2", c1..=MAX_COORDINATE.min(c1 + MAX_SPAN))?;
    input.finish()?;

    // The library counts from 0, and the problem from 1.
    let number = |row: i64, col: i64| outward_index(row, col) + 1;
    let widest = number(r1, c1).max(number(r1, c2)).max(number(r2, c1)).max(number(r2, c2));
    let width = widest.to_string().len();
    let mut out = Writer::new(output);
    for row in r1..=r2 {
        for col in c1..=c2 {
            out.padded(number(row, col), width)?;
        }
        writeln!(out)?;
    }
    out.flush()
}

fn main() -> ExitCode {
    fastio::exit_code(solve(io::stdin(), io::stdout()))
}
