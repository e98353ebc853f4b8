//! Writes the report to stdout.

use std::io::{self, IsTerminal, Write};

/// Shows `text` until the next line is printed, if stdout is a terminal.
pub fn show_progress(text: &str) {
    let mut stdout = io::stdout();
    if stdout.is_terminal() {
        let _ = write!(stdout, "\r{text:50.50}\r").and_then(|()| stdout.flush());
    }
}

/// Prints `text` and a newline. A closed pipe is not an error, so that `check.sh | head` still
/// exits with the verdict's code.
pub fn print_line(text: &str) -> io::Result<()> {
    show_progress("");
    match writeln!(anstream::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(io::Error::other(format!("cannot write the report: {error}")))
        }
        _ => Ok(()),
    }
}
