//! The entry point. `scripts/check.sh --help` describes the command line.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    run_judge().unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::from(2)
    })
}

#[cfg(unix)]
fn run_judge() -> Result<ExitCode, Box<dyn Error>> {
    judge::run::run_supervisor_if_requested();
    let failure_count = judge::check::run_check(&judge::cli::Args::parse())?;
    Ok(if failure_count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[cfg(not(unix))]
fn run_judge() -> Result<ExitCode, Box<dyn Error>> {
    Err("the local judge needs Linux or macOS; on Windows, run it under WSL".into())
}
