//! `typed_fastio WORKLOAD COUNT`: reads or writes COUNT numbers with the typed calls, then prints a
//! checksum. `typed_std` does the same in plain std.

use spiral_core::fastio;

fn main() -> std::process::ExitCode {
    let args: Vec<String> = std::env::args().collect();
    let count: usize = args[2].parse().unwrap();
    fastio::run(|input, out| {
        let mut checksum: u64 = 0;
        match args[1].as_str() {
            "edges" => {
                let edges: Vec<(usize, usize, u64)> = input.read_vec(count / 3)?;
                checksum =
                    edges.iter().map(|&(from, to, weight)| (from ^ to) as u64 + weight).sum();
            }
            "u32" => checksum = input.read_vec::<u32>(count)?.iter().fold(0, |a, b| a ^ b).into(),
            "i64" => checksum = input.read_vec::<i64>(count)?.iter().fold(0, |a, b| a ^ b) as u64,
            "rows" => {
                for _ in 0..count / 3 {
                    let row: Vec<u32> = std::hint::black_box(input.read_vec(3)?);
                    checksum += u64::from(row[0] ^ row[1] ^ row[2]);
                }
            }
            "scalars" => {
                for _ in 0..count {
                    checksum += input.read::<u64>()?;
                }
            }
            "write_usize" => {
                for index in 0..count {
                    out.write_line(scramble(index) % 1_000_001)?;
                }
            }
            "write_i64" => {
                for index in 0..count {
                    out.write_line((scramble(index) % 2_000_000_001) as i64 - 1_000_000_000)?;
                }
            }
            "write_str" => {
                for index in 0..count {
                    out.write_line(["YES", "NO"][scramble(index) % 2])?;
                }
            }
            workload => unreachable!("unknown workload {workload}"),
        }
        out.write_line(checksum)
    })
}

fn scramble(index: usize) -> usize {
    let mixed = (index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
}
