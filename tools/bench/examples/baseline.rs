//! 1913 the usual way: a formula per cell, with `write!` into a `BufWriter`.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let input: Vec<i64> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let (half, mut position) = (input[0] / 2, (0, 0));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for row in -half..=half {
        for col in -half..=half {
            let k = row.abs().max(col.abs());
            let steps = 2 * k - row - col;
            let number = 4 * k * k + 1 + if col > row { -steps } else { steps };
            if number == input[1] {
                position = (row + half + 1, col + half + 1);
            }
            write!(out, "{number}")?;
            out.write_all(if col < half { b" " } else { b"\n" })?;
        }
    }
    writeln!(out, "{} {}", position.0, position.1)?;
    out.flush()
}
