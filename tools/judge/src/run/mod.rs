//! Runs a command once, under limits. It knows no language.
//!
//! [`run_job`] starts a supervisor process and sends it a request. The supervisor starts the
//! program, monitors its process tree, and sends back an [`ExecutionResult`].

mod job;
mod limits;
mod process_tree;
mod protocol;
mod supervisor;

pub use job::{Job, run_job};
pub use limits::{Limits, MB, Usage};
pub use protocol::ExecutionResult;
pub use supervisor::run_supervisor_if_requested;
