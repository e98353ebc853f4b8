//! Many A + B with `read` and `write_line`.

use spiral_core::fastio;

fn main() -> std::process::ExitCode {
    fastio::run(|input, out| {
        for _ in 0..input.read::<usize>()? {
            let (a, b): (u64, u64) = input.read()?;
            out.write_line(a + b)?;
        }
        Ok(())
    })
}
