//! Messages for the user. They go to stderr, since stdout is the bundle.

use std::fmt;
use std::io::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Note,
    Warning,
    Error,
}

#[derive(Debug)]
pub struct Diagnostic {
    pub level: Level,
    pub message: String,
}

impl Diagnostic {
    pub fn new(level: Level, message: impl fmt::Display) -> Self {
        Self { level, message: message.to_string() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = match self.level {
            Level::Note => "note",
            Level::Warning => "warning",
            Level::Error => "error",
        };
        write!(f, "{label}: {}", self.message.trim_end())
    }
}

/// Prints `diagnostic` on stderr. Unlike `eprintln!`, it does not panic if that fails.
pub fn print_diagnostic(diagnostic: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{diagnostic}");
}
