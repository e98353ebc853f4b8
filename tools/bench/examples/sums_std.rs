//! Many A + B in plain std.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut numbers = text.split_ascii_whitespace().map(|token| token.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        writeln!(out, "{}", next() + next())?;
    }
    out.flush()
}
