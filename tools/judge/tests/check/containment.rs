//! Programs that misbehave are stopped.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use crate::{CONTESTANT, check, make_judge_command};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub fn read_pids(file: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap())).collect()
}

fn have_all_exited(file: &Path) -> bool {
    read_pids(file).iter().all(|&pid| kill(pid, None).is_err())
}

#[track_caller]
pub fn wait_until(description: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(
            start.elapsed() < TIMEOUT,
            "timed out after {TIMEOUT:?} waiting until {description}"
        );
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn endless_output_is_truncated() {
    let output = TestWorkspace::new().check(&["1959", "--time-limit=60", "--", "yes"]);
    output.assert_exit_code(1).assert_contains("\nWA on ").assert_contains("bytes of output");
    output.assert_size_at_most(45, 5000);
    check("boj1959 --time-limit 0.3", &["sh", "-c", "yes >&2"])
        .assert_exit_code(1)
        .assert_contains("\nTLE on ");
}

#[test]
fn output_limit_stops_a_program_that_ignores_sigpipe() {
    // If it were not stopped, it would create a file after its sleep.
    let (workspace, code) = (TestWorkspace::new(), "trap '' PIPE; yes; sleep 20; : >outlived");
    workspace
        .check(&["1959", "--time-limit=60", "--", "sh", "-c", code])
        .assert_exit_code(1)
        .assert_contains("\nWA on ");
    assert!(!workspace.path("outlived").exists(), "expected it to be stopped at the output limit");
}

#[test]
fn signal_to_the_supervisor_does_not_disable_the_limits() {
    let code = "sleep 1; kill -TERM $PPID; yes | head -c 9000000";
    let output = TestWorkspace::new().check(&["1959", "--", "sh", "-c", code]);
    output.assert_exit_code(1).assert_contains("\nWA on ").assert_contains("bytes of output");
}

#[test]
fn child_over_the_memory_limit_is_stopped_before_the_time_limit() {
    let script = "(x=$(seq 3000000); sleep 600; echo $x) & wait";
    let limits = ["--memory-limit=16", "--time-limit=500"];
    let output = run_command(
        TestWorkspace::new()
            .make_judge_command()
            .arg("1959")
            .args(limits)
            .args(["--", "sh", "-c", script]),
    );
    output
        .assert_exit_code(1)
        .assert_contains("\nMLE on ")
        .assert_contains("used more than the --memory-limit of 16 MB");
}

#[test]
fn children_do_not_outlive_a_run() {
    // With job control on, bash puts each child in a process group of its own.
    let escape = if cfg!(target_os = "linux") { "set -m;" } else { "" };
    for (suffix, options, code) in
        [(r#""$0" boj1959 none"#, "1959", 0), ("wait", "1959 --time-limit 0.2", 1)]
    {
        let file = tempfile::NamedTempFile::new().unwrap();
        let code_text =
            format!(r#"sleep 600 & echo $! >>"$1"; {escape} sleep 600 & echo $! >>"$1"; {suffix}"#);
        let path = file.path().to_str().unwrap();
        check(options, &["bash", "-c", &code_text, &CONTESTANT, path]).assert_exit_code(code);
        let children = read_pids(file.path());
        assert!(children.len() >= 2, "expected two children a run, got {children:?}");
        assert!(have_all_exited(file.path()), "one of {children:?} still runs");
    }
}

#[test]
fn sigint_kills_the_program() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let code = r#"trap '' INT TERM; sleep 600 & echo $$ $! >"$0"; wait"#;
    let mut command = make_judge_command();
    command.args(["boj1959", "--time-limit=500", "--", "sh", "-c", code]).arg(file.path());
    let mut judge = spawn_with_default_sigint(&mut command);
    wait_until("the program starts", || read_pids(file.path()).len() == 2);
    send_sigint(&mut judge);
    wait_until("the program is stopped", || have_all_exited(file.path()));
}

#[test]
fn program_in_another_process_group_is_killed() {
    if crate::sources::is_installed("python3") {
        let code = "import os, time; os.setpgid(0, os.getppid()); time.sleep(6000)";
        check("boj1959 --time-limit 0.2", &["python3", "-c", code])
            .assert_exit_code(1)
            .assert_contains("\nTLE on ");
    }
}

#[test]
fn next_run_removes_the_scratch_directory_of_an_interrupted_build() {
    let workspace = TestWorkspace::new();
    workspace.write("mine.rs", "fn main() {}");
    write_script(&workspace.path("rustc"), r#"[ "$1" = -vV ] || { : >started; exec sleep 600; }"#);
    let mut command = workspace.make_judge_command();
    command.args(["1959", "mine.rs"]).env("JUDGE_RUSTC", "./rustc");
    let mut judge = spawn_with_default_sigint(&mut command);
    wait_until("the compiler starts", || workspace.path("started").exists());
    let count_scratch_directories = || {
        workspace.check_correct_program().assert_exit_code(0);
        fs::read_dir(workspace.path("target/spiral-runs")).unwrap().count()
    };
    assert_eq!(count_scratch_directories(), 1, "the directory of a running judge must remain");
    send_sigint(&mut judge);
    assert_eq!(count_scratch_directories(), 0);
}

/// Spawns `judge` in its own process group, with SIGINT enabled even if this process ignores it.
fn spawn_with_default_sigint(judge: &mut Command) -> Child {
    // A child inherits an ignored signal, but not a handler. This one acts as the default does.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(Signal::SIGINT as i32, always).unwrap();
    judge.stdout(Stdio::null()).process_group(0).spawn().unwrap()
}

fn send_sigint(judge: &mut Child) {
    killpg(Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(wait_with_timeout(judge).signal(), Some(Signal::SIGINT as i32));
}
