//! The judge's errors. A verdict is a result, not an error.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// An argument is invalid.
    Usage(String),
    /// A program does not compile. The report counts this as a failure.
    Compile(CompileError),
    /// The environment is at fault, such as a compiler that cannot start or an unreadable file.
    Io(io::Error),
}

#[derive(Debug)]
pub struct CompileError {
    /// One line that names the program.
    pub summary: String,
    /// The compiler's output, which may be empty.
    pub diagnostics: String,
}

impl Error {
    pub fn from_compiler(summary: impl Into<String>, diagnostics: impl Into<String>) -> Self {
        Self::Compile(CompileError { summary: summary.into(), diagnostics: diagnostics.into() })
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<bundler::Error> for Error {
    fn from(error: bundler::Error) -> Self {
        match error {
            bundler::Error::Compile(message) | bundler::Error::Unsupported(message) => {
                let (summary, diagnostics) = message.split_once('\n').unwrap_or((&message, ""));
                Self::from_compiler(summary, diagnostics)
            }
            bundler::Error::Io(error) => Self::Io(error),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage(message) => f.write_str(message),
            Self::Compile(error) => write!(f, "{}\n{}", error.summary, error.diagnostics),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
