//! Contest input and output.
//!
//! Use a [`ShortInput`] for a few integers, and a [`Scanner`] for anything else. A [`Writer`]
//! buffers the output, and [`run`] connects a scanner and a writer to stdin and stdout. A
//! bundle has the modules in the order of this file, so each type precedes its helpers.
//!
//! ```
//! use spiral_core::fastio::{Scanner, Writer};
//!
//! let mut input = Scanner::new(&b"20 22\n"[..]);
//! let mut text = Vec::new();
//! let (a, b): (u32, u32) = input.read()?;
//! Writer::new(&mut text).write_line(a + b)?;
//! assert_eq!(text, b"42\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod short_input;
mod text;

mod error;
mod readable;
mod run;
mod scanner;
mod writable;
mod writer;

mod decimal;
mod decoder;
mod digits;
mod series;
mod swar;

pub use self::error::{bad_input, exit_code};
pub use self::readable::Readable;
pub use self::run::run;
pub use self::scanner::Scanner;
pub use self::short_input::ShortInput;
pub use self::writable::Writable;
pub use self::writer::Writer;
