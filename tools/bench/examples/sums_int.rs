//! Many A + B with `int` and `line`.

use spiral_core::fastio;

fn main() -> std::process::ExitCode {
    fastio::run(|input, out| {
        for _ in 0..input.int()? {
            out.line([input.int()? + input.int()?])?;
        }
        Ok(())
    })
}
