//! A new process of this executable, which starts and monitors one run of a program.
//!
//! It is small, since on Linux a child's peak memory starts from its parent's. It enforces the
//! limits itself, so suspending the judge does not affect a verdict. Its stdin is a socket to the
//! judge. When that closes, for example on Ctrl-C, it stops the program.

use super::limits::{Limits, Usage};
use super::process_tree::ProcessTree;
use super::protocol::{ExecutionResult, Request, Response, receive_message, send_message};
use bundler::with_path_context;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal::SIGKILL, killpg};
use nix::unistd::{Pid, getgid};
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

pub(super) const SUPERVISOR_FLAG: &str = "--supervise";
const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);
/// How long a pipe may stay open after the process tree is killed.
const PIPE_CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
/// The bytes that are kept from each end of stderr. A stack trace of 1,024 frames fits.
const STDERR_END_LEN: usize = 1 << 18;

#[derive(PartialEq)]
enum StopReason {
    Exited,
    LimitExceeded,
    /// The judge closed its socket.
    Disconnected,
}

/// Runs the supervisor and exits, if this process was started as one. Call it first in `main`.
pub fn run_supervisor_if_requested() {
    if env::args_os().nth(1).is_some_and(|argument| argument == SUPERVISOR_FLAG) {
        std::process::exit(serve_request().is_err().into());
    }
}

fn serve_request() -> io::Result<()> {
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let response = match supervise_program(receive_message(&socket)?, socket.try_clone()?) {
        Ok(result) => Response::Completed(result),
        Err(error) => Response::Failed(error.to_string()),
    };
    send_message(&socket, &response)
}

/// Runs the program of `request` until it exits, it exceeds a limit, or `socket` closes.
fn supervise_program(request: Request, mut socket: UnixStream) -> io::Result<ExecutionResult> {
    let (limits, output_limit) = (request.limits, request.output_limit);
    let mut tree = ProcessTree::new()?;
    let (mut child, start) = spawn_program(request)?;
    let process_group = Pid::from_raw(child.id() as i32);
    SigSet::all().thread_block()?; // If a signal killed this process, no limit would be enforced.

    let (on_exit, stop_receiver) = mpsc::channel();
    let (on_output_limit, on_disconnect) = (on_exit.clone(), on_exit.clone());
    let (stdout_sender, stdout_receiver) = mpsc::channel();
    let (stderr_sender, stderr_receiver) = mpsc::channel();
    let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let result = stdout.take(output_limit).read_to_end(&mut bytes);
        if bytes.len() as u64 == output_limit {
            let _ = on_output_limit.send(StopReason::LimitExceeded);
        }
        stdout_sender.send(result.map(|_| bytes))
    });
    thread::spawn(move || stderr_sender.send(read_head_and_tail(stderr)));
    thread::spawn(move || {
        let _ = socket.read(&mut [0]);
        on_disconnect.send(StopReason::Disconnected)
    });
    let waiter = thread::spawn(move || {
        let exit = (child.wait(), start.elapsed());
        let _ = on_exit.send(StopReason::Exited);
        exit
    });

    let stop_reason = monitor_tree(&mut tree, &stop_receiver, start, limits);
    let _ = killpg(process_group, SIGKILL);
    if stop_reason != StopReason::Exited {
        tree.kill_all(); // The program may have left its process group.
    }
    let (status, wall_time) = waiter.join().expect("waiting does not panic");
    let usage = Usage { wall_time, ..tree.reap_all()? };
    let (stdout, stderr) = (receive_output(stdout_receiver)?, receive_output(stderr_receiver)?);
    Ok(ExecutionResult { wait_status: status?.into_raw(), usage, stdout, stderr })
}

/// Starts the program of `request`, and returns it with its start time.
///
/// Its stdout is a pipe, so that neither a full disk nor reopening `/dev/stdout` can lose output.
fn spawn_program(request: Request) -> io::Result<(Child, Instant)> {
    let Request { argv, input, scratch_directory, limits, .. } = request;
    // Unlike a pipe, a file cannot block the supervisor if the program does not read it.
    let mut stdin = tempfile::tempfile_in(scratch_directory)?;
    stdin.write_all(&input)?;
    stdin.rewind()?;
    drop(input);

    // This also lowers a higher limit: with an unlimited stack, glibc gives a thread only 2 MB.
    let (_, hard_limit) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, limits.compute_stack_limit()?.min(hard_limit), hard_limit)?;

    let start = Instant::now();
    let child = Command::new(&argv[0])
        .args(&argv[1..])
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0)
        .gid(getgid().as_raw()) // Makes std fork: a vfork child would inherit our peak memory.
        .spawn()
        .map_err(|error| with_path_context("start", &argv[0], error))?;
    Ok((child, start))
}

/// Samples `tree` until `stop_receiver` has a reason, or the tree exceeds `limits`.
fn monitor_tree(
    tree: &mut ProcessTree,
    stop_receiver: &Receiver<StopReason>,
    start: Instant,
    limits: Limits,
) -> StopReason {
    let mut last_sample = start;
    loop {
        if let Ok(reason) = stop_receiver.recv_timeout(SAMPLE_INTERVAL) {
            return reason;
        }
        // A longer interval means that this process was descheduled, and probably the program too.
        let interval = last_sample.elapsed().min(2 * SAMPLE_INTERVAL);
        last_sample = Instant::now();
        let usage = Usage { wall_time: start.elapsed(), ..tree.sample_usage(interval) };
        if usage.exceeds_time_limit(limits) || usage.max_rss > limits.memory_limit {
            return StopReason::LimitExceeded;
        }
    }
}

/// Returns what a thread read from a pipe. Except on Linux, a daemon can escape the process tree
/// and keep the pipe open.
fn receive_output<T>(receiver: Receiver<io::Result<T>>) -> io::Result<T> {
    receiver
        .recv_timeout(PIPE_CLOSE_TIMEOUT)
        .map_err(|_| io::Error::other("the program started a process that cannot be stopped"))?
}

/// Reads all of `stream`, and returns its start and its end. Stderr has no output limit.
fn read_head_and_tail(mut stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    while stream.by_ref().take(1 << 20).read_to_end(&mut bytes)? > 0 {
        if bytes.len() > 2 * STDERR_END_LEN {
            bytes.splice(STDERR_END_LEN..bytes.len() - STDERR_END_LEN, "…".bytes());
        }
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}
