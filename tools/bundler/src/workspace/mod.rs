//! Reads the workspace: its bins, Cargo's metadata, and source files in any supported encoding.

pub mod bins;
pub(crate) mod cargo;
pub mod decode;
