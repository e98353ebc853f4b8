//! The entry point of a solution.

use super::error::exit_code;
use super::scanner::Scanner;
use super::writer::Writer;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs `solve` on stdin and stdout. In it, print only to the writer, and do not call `exit`.
///
/// Bad input exits with 2 and other errors with 1, after one line on stderr. A closed pipe is not
/// an error. To stop early, `return Ok(())`.
///
/// The writer buffers its output, so `println!` would print out of order, and `process::exit`
/// would discard the buffer.
///
/// # Example
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     spiral_core::fastio::run(|input, out| {
///         let (a, b): (i64, i64) = input.read()?;
///         if b == 0 {
///             return out.write_line("impossible");
///         }
///         out.write_line(a / b)
///     })
/// }
/// ```
pub fn run<F>(solve: F) -> ExitCode
where
    F: FnOnce(&mut Scanner<io::Stdin>, &mut Writer<io::Stdout>) -> io::Result<()>,
{
    let mut input = Scanner::new(io::stdin());
    let mut out = Writer::new(io::stdout());
    exit_code(solve(&mut input, &mut out).and_then(|()| out.flush()))
}
