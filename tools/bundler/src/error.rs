//! The ways in which bundling fails.

use std::path::Path;
use std::{fmt, io};

#[derive(Debug)]
pub enum Error {
    /// The source or a manifest does not compile. The text includes any compiler diagnostics.
    Compile(String),
    /// The source is valid Rust, but uses a construct that a bundle cannot support.
    Unsupported(String),
    /// The environment is at fault: a missing compiler, an unreadable file or a full disk.
    Io(io::Error),
}

/// Returns the I/O error `cannot VERB PATH: CAUSE`.
pub fn with_path_context(
    verb: &str,
    path: impl AsRef<Path>,
    cause: impl fmt::Display,
) -> io::Error {
    io::Error::other(format!("cannot {verb} {}: {cause}", path.as_ref().display()).trim_end())
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Compile(message) | Self::Unsupported(message) => f.write_str(message.trim_end()),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
