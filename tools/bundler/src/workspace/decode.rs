//! Decodes text files.

use crate::{Diagnostic, Level, print_diagnostic, with_path_context};
use std::io;
use std::path::Path;

/// Reads `file`, and decodes it as [`decode_text`] does.
pub fn read_text(file: &Path) -> io::Result<String> {
    let bytes = std::fs::read(file).map_err(|error| with_path_context("read", file, error))?;
    Ok(decode_text(&bytes, file))
}

/// Decodes `bytes` in the encoding of their byte order mark, or else as UTF-8. Invalid bytes become
/// U+FFFD, with a note on stderr that names `file`.
pub fn decode_text(bytes: &[u8], file: &Path) -> String {
    let (text, encoding, has_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    if has_invalid_bytes {
        let (file, encoding) = (file.display(), encoding.name());
        let message = format!("{file} has bytes that are not {encoding}; they were replaced");
        print_diagnostic(Diagnostic::new(Level::Note, message));
    }
    text.into_owned()
}
