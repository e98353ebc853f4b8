//! The judge's side of a run.

use super::limits::Limits;
use super::protocol::{ExecutionResult, Request, Response, receive_message, send_message};
use super::supervisor::SUPERVISOR_FLAG;
use bundler::Environment;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// One run of a program.
pub struct Job<'a> {
    pub argv: &'a [String],
    pub environment: &'a Environment,
    pub working_directory: &'a Path,
    /// The program's stdin.
    pub input: &'a [u8],
    /// The directory for the supervisor's temporary files.
    pub scratch_directory: &'a Path,
    pub limits: Limits,
    /// The program is stopped once it has written this many bytes to stdout.
    pub output_limit: u64,
}

/// Runs `job` under a new supervisor, from which the program inherits its environment and its
/// working directory.
pub fn run_job(job: &Job) -> io::Result<ExecutionResult> {
    let (socket, child_socket) = UnixStream::pair()?;
    // The command is dropped after this statement, which closes our copy of `child_socket`.
    let mut supervisor = Command::new(std::env::current_exe()?)
        .arg(SUPERVISOR_FLAG)
        .env_clear()
        .envs(job.environment)
        .current_dir(job.working_directory)
        .stdin(OwnedFd::from(child_socket))
        .process_group(0) // Ctrl-C and Ctrl-Z do not reach it, so it can stop the program.
        .spawn()?;

    let request = Request {
        argv: job.argv.into(),
        input: job.input.into(),
        scratch_directory: job.scratch_directory.display().to_string(),
        limits: job.limits,
        output_limit: job.output_limit,
    };
    let response = send_message(&socket, &request).and_then(|()| receive_message(&socket));
    drop(socket);
    supervisor.wait()?;
    match response {
        Ok(Response::Completed(result)) => Ok(result),
        Ok(Response::Failed(reason)) => Err(io::Error::other(reason)),
        Err(_) => Err(io::Error::other(format!("the supervisor of {} was killed", job.argv[0]))),
    }
}
