//! `fastio` against std's parsing and formatting.

mod decoding;
mod fast_paths;
mod interactive;
mod lines;
mod readers;
mod scanner;
mod short_input;
mod typed_read;
mod typed_write;
mod writer;
