//! `calls fastio|std CALL COUNT`: one call of `fastio`, or its equivalent in std, COUNT times.
//! Both print the same: a checksum of what they read, or the values that they write.

use spiral_core::fastio;
use std::hint::black_box;
use std::io::{self, BufRead, BufWriter, Write};

/// A series from here has seven digits, so it is off the fast path that 1913 times.
const FIRST: i64 = 1_000_000;

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let (call, count) = (args[2].as_str(), args[3].parse().unwrap());
    let total = if args[1] == "fastio" { run_fastio(call, count)? } else { run_std(call, count)? };
    writeln!(io::stdout(), "{total}")
}

fn run_fastio(call: &str, count: usize) -> io::Result<usize> {
    let mut input = fastio::Scanner::new(io::stdin());
    let mut out = fastio::Writer::new(io::stdout());
    match call {
        "int" => (0..count).map(|_| Ok(input.int()? as usize)).sum(),
        "int_in" => (0..count).map(|_| Ok(input.int_in("N", 0..=i64::MAX)? as usize)).sum(),
        "parse::<usize>" => (0..count).map(|_| input.parse::<usize>()).sum(),
        "parse::<f64>" => (0..count).map(|_| Ok(input.parse::<f64>()? as usize)).sum(),
        "vec" => Ok(black_box(input.vec::<usize>(count)?).iter().sum()),
        "bytes" => (0..count).map(|_| Ok(black_box(input.bytes()?).len())).sum(),
        "line" => (0..count).map(|_| Ok(black_box(input.line()?).len())).sum(),
        "words" => out.words(generate_values(count)).map(|()| 0),
        "out.line" => out.line(generate_values(count)).map(|()| 0),
        "series" => out.series(FIRST, 1, 0, count as i64).and(writeln!(out)).map(|()| 0),
        "padded" => {
            generate_values(count).try_for_each(|value| out.padded(value, 12))?;
            writeln!(out).map(|()| 0)
        }
        _ => unreachable!("unknown call {call}"),
    }
}

fn run_std(call: &str, count: usize) -> io::Result<usize> {
    let text = || io::read_to_string(io::stdin());
    let number = |token: &str| token.parse::<usize>().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    Ok(match call {
        "int" | "int_in" | "parse::<usize>" => text()?.split_ascii_whitespace().map(number).sum(),
        "parse::<f64>" => text()?
            .split_ascii_whitespace()
            .map(|token| token.parse::<f64>().unwrap() as usize)
            .sum(),
        "vec" => {
            black_box(Vec::from_iter(text()?.split_ascii_whitespace().map(number))).iter().sum()
        }
        "bytes" => text()?
            .split_ascii_whitespace()
            .map(|row| black_box(row.as_bytes().to_vec()).len())
            .sum(),
        "line" => io::stdin().lock().lines().map(|line| black_box(line.unwrap()).len()).sum(),
        "series" => (FIRST..).take(count).try_for_each(|n| write!(out, "{n} ")).map(|()| 0)?,
        "words" | "out.line" => {
            generate_values(count).try_for_each(|value| write!(out, "{value} ")).map(|()| 0)?
        }
        "padded" => {
            generate_values(count).try_for_each(|value| write!(out, "{value:12} ")).map(|()| 0)?
        }
        _ => unreachable!("unknown call {call}"),
    })
}

/// Numbers of up to ten digits, with their lengths mixed.
fn generate_values(count: usize) -> impl Iterator<Item = i64> {
    let scramble = |n: u64| n.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (0..count as u64).map(move |n| (scramble(n) >> 32 >> (scramble(scramble(n) >> 7) >> 59)) as i64)
}
