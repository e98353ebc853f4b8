//! The local judge behind `scripts/check.sh`. It is a tool of this workspace, not a public API.
//!
//! [`check`] drives one run: it loads [`cases`], has [`build`] compile each program, has [`grade`]
//! [`run`] it on each case, and passes the results to `report`. The expected outputs of generated
//! cases come from the reference solutions in [`problems`], never from `spiral-core`.
#![cfg(unix)]

pub mod build;
pub mod cases;
pub mod check;
pub mod cli;
pub mod error;
pub mod grade;
pub mod language;
pub mod problems;
mod report;
pub mod run;
mod solution;
mod stress;
mod text;
