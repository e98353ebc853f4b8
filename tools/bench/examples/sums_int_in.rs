//! Many A + B with `int_in` and `line`.

use spiral_core::fastio;

const MAX: i64 = 1_000_000_000_000_000_000;

fn main() -> std::process::ExitCode {
    fastio::run(|input, out| {
        for _ in 0..input.int_in("T", 1..=1_000_000)? {
            out.line([input.int_in("A", 0..=MAX)? + input.int_in("B", 0..=MAX)?])?;
        }
        Ok(())
    })
}
