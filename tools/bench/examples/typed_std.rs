//! `typed_std WORKLOAD COUNT`: the workloads of `typed_fastio` in plain std.

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let count: usize = args[2].parse().unwrap();
    let text = io::read_to_string(io::stdin())?;
    let tokens = &mut text.split_ascii_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut checksum: u64 = 0;
    match args[1].as_str() {
        "edges" => {
            let edges: Vec<(usize, usize, u64)> =
                (0..count / 3).map(|_| (read(tokens), read(tokens), read(tokens))).collect();
            checksum = edges.iter().map(|&(from, to, weight)| (from ^ to) as u64 + weight).sum();
        }
        "u32" => checksum = read_vec::<u32>(tokens, count).iter().fold(0, |a, b| a ^ b).into(),
        "i64" => checksum = read_vec::<i64>(tokens, count).iter().fold(0, |a, b| a ^ b) as u64,
        "rows" => {
            for _ in 0..count / 3 {
                let row: Vec<u32> = std::hint::black_box(read_vec(tokens, 3));
                checksum += u64::from(row[0] ^ row[1] ^ row[2]);
            }
        }
        "scalars" => checksum = (0..count).map(|_| read::<u64>(tokens)).sum(),
        "write_usize" => {
            for index in 0..count {
                writeln!(out, "{}", scramble(index) % 1_000_001)?;
            }
        }
        "write_i64" => {
            for index in 0..count {
                writeln!(out, "{}", (scramble(index) % 2_000_000_001) as i64 - 1_000_000_000)?;
            }
        }
        "write_str" => {
            for index in 0..count {
                writeln!(out, "{}", ["YES", "NO"][scramble(index) % 2])?;
            }
        }
        workload => unreachable!("unknown workload {workload}"),
    }
    writeln!(out, "{checksum}")?;
    out.flush()
}

#[inline(always)]
fn read<T: FromStr>(tokens: &mut SplitAsciiWhitespace) -> T {
    tokens.next().and_then(|token| token.parse().ok()).unwrap()
}

fn read_vec<T: FromStr>(tokens: &mut SplitAsciiWhitespace, count: usize) -> Vec<T> {
    (0..count).map(|_| read(tokens)).collect()
}

fn scramble(index: usize) -> usize {
    let mixed = (index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
}
