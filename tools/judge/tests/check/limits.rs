//! How time and memory are measured and limited.

use crate::common::*;
use crate::containment::{read_pids, wait_until};
#[cfg(target_os = "linux")]
use crate::test_workspace::TestWorkspace;
use crate::{CONTESTANT, check, make_judge_command};
use judge::run::{Limits, MB, Usage};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn first_line_states_the_limits() {
    for (options, program, line) in [
        ("", "/no/sh", "Limits: 2 s of CPU time, 128 MB"),
        ("", "/no/python3.12", "Limits for Python: 8 s of CPU time, 288 MB"),
        ("", "/no/pypy3", "Limits for PyPy: 8 s of CPU time, 384 MB"),
        ("--time-limit 2", "/no/java", "Limits for Java: 2 s of CPU time, 272 MB"),
        ("--time-limit 1.14", "/no/sh", "Limits: 1.14 s of CPU time, 128 MB"),
        ("--memory-limit 64", "/no/node", "Limits for Node: 8 s of CPU time, 64 MB"),
    ] {
        assert_eq!(check(&format!("1959 {options}"), &[program]).stdout, format!("{line}\n"));
    }
}

#[test]
fn busy_program_is_stopped_at_the_cpu_time_limit() {
    let busy = "while :; do :; done";
    let sequential_children =
        "while :; do sh -c 'i=0; while [ $i -lt 50000 ]; do i=$((i+1)); done'; done";
    for code in [busy, sequential_children] {
        let output = check("1959 --time-limit 0.3", &["sh", "-c", code]);
        output.assert_exit_code(1).assert_contains("\nTLE on ").assert_contains(" s of CPU time, ");
        if cfg!(target_os = "linux") {
            output.assert_contains(" s of wall time: over the --time-limit of 0.3 s");
        }
    }
}

#[test]
fn timeout_needs_both_cpu_time_and_wall_time_over_the_limit() {
    let limits = Limits { cpu_time_limit: Duration::from_secs(2), memory_limit: 128 * MB };
    for (cpu, wall, is_timeout) in [(3.0, 1.6, false), (1.6, 3.0, false), (3.0, 2.1, true)] {
        let [cpu_time, wall_time] = [cpu, wall].map(Duration::from_secs_f64);
        let usage = Usage { cpu_time, wall_time, ..Usage::default() };
        assert_eq!(usage.exceeds_time_limit(limits), is_timeout, "{cpu} s of CPU time in {wall} s");
    }
}

#[test]
fn idle_time_is_not_cpu_time_but_has_its_own_limit() {
    let script = r#"read m n; [ "$m $n" != "5 3" ] || sleep 0.6; echo $m $n | "$0" boj1959 none"#;
    check("1959 --time-limit 0.5", &["sh", "-c", script, &CONTESTANT]).assert_exit_code(0);
    let output = check("1959 --time-limit 0.1", &["sleep", "600"]);
    output
        .assert_exit_code(1)
        .assert_contains("idle for more than three times the --time-limit of 0.1 s");
    output.assert_contains("0 passed, 1 failed, ").assert_contains(" skipped\n");
}

#[test]
fn suspending_the_judge_changes_no_verdict() {
    // The first run waits for the judge to be stopped, then prints more than a pipe holds.
    let code = r#"[ -s "$1" ] || { echo $$ >"$1"; sleep 0.3; yes '' | head -n 500000 >&2; }
        "$0" boj1959 none"#;
    let (_directory, path) = create_temp_file("pid", "");
    let mut command = make_judge_command();
    command.args(["1959", "--time-limit=0.5", "--", "sh", "-c", code, &CONTESTANT, &path]);
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the program starts", || !read_pids(path.as_ref()).is_empty());
    let pid = Pid::from_raw(judge.id() as i32);
    kill(pid, Signal::SIGSTOP).unwrap();
    std::thread::sleep(Duration::from_secs(2));
    kill(pid, Signal::SIGCONT).unwrap();
    assert_eq!(wait_with_timeout(&mut judge).code(), Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn shared_memory_counts_once() {
    if crate::sources::is_installed("python3") {
        let program = get_workspace_root().join("tools/judge/tests/fixtures/forks.py");
        let (workspace, program) = (TestWorkspace::new(), program.to_str().unwrap());
        let judge = |arguments| {
            workspace.check(&["1959", "--memory-limit=128", "--", "python3", program, arguments])
        };
        judge("shared")
            .assert_exit_code(1)
            .assert_contains("WA boj1959-sample")
            .assert_not_contains("MLE");
        judge("own").assert_exit_code(1).assert_contains("MLE boj1959-sample");
    }
}

/// Returns a workspace with a program that uses `megabytes` of stack, in the thread that `start`
/// selects.
#[cfg(target_os = "linux")]
fn make_recursive_program(megabytes: u32, start: &str) -> TestWorkspace {
    let source = format!(
        r#"#include <cstdio>
        #include <thread>
        int down(int n) {{ volatile char frame[1024]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 0; }}
        void solve() {{ printf("%d\n4 2", 5 + down({megabytes} << 10)); }}
        int main() {{ {start}; }}"#
    );
    let workspace = TestWorkspace::new();
    workspace.write("mine.cpp", source);
    workspace
}

#[test]
#[cfg(target_os = "linux")]
fn stack_limit_is_the_memory_limit_for_any_soft_limit() {
    let code = r#"[ "$(ulimit -s)" = 65536 ] && "$0" boj1959 none"#;
    let (workspace, thread) =
        (TestWorkspace::new(), make_recursive_program(6, "std::thread(solve).join()"));
    for setting in ["ulimit -Ss 1024", "ulimit -Ss 500000", "ulimit -s unlimited"] {
        let args = ["1959", "--memory-limit=64", "--", "bash", "-c", code, &CONTESTANT];
        workspace.check_after_shell_command(setting, &args).assert_exit_code(0);
    }
    if crate::sources::is_installed("g++") {
        thread
            .check_after_shell_command("ulimit -s unlimited", &["1959", "mine.cpp"])
            .assert_exit_code(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn hard_stack_limit_is_reported_after_a_signal() {
    let (workspace, cap) =
        (make_recursive_program(21, "solve()"), "The stack is capped at 8 MB (ulimit -Hs is 8192)");
    if crate::sources::is_installed("g++") {
        workspace.check(&["1959", "mine.cpp"]).assert_exit_code(0);
        workspace
            .check_after_shell_command("ulimit -s 8192", &["1959", "mine.cpp"])
            .assert_exit_code(1)
            .assert_contains("\nRE on ")
            .assert_contains(cap);
    }
    for (setting, code, is_reported) in [
        ("ulimit -s 65520", "kill -SEGV $$", true),
        ("ulimit -s 65520", "exit 1", false),
        ("ulimit -s 131072", "kill -SEGV $$", false),
    ] {
        let output =
            workspace.check_after_shell_command(setting, &["1959", "--", "sh", "-c", code]);
        let report = &output.assert_exit_code(1).assert_contains("\nRE on ").stdout;
        assert_eq!(report.contains("capped"), is_reported, "{setting}; {code}\n{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_start_with_a_memory_limit_above_the_machines_memory() {
    let workspace = make_recursive_program(6, "std::thread(solve).join()");
    workspace.write("mine.js", r#"console.log("5\n4 2")"#);
    for (compiler, name) in [("g++", "mine.cpp"), ("node", "mine.js")] {
        if crate::sources::is_installed(compiler) {
            workspace.check(&["1959", name, "--memory-limit=100000000"]).assert_exit_code(0);
        }
    }
}
