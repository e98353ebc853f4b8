//! Parses the command line, and formats commands for the user to run.

use crate::language::Language;
use crate::report::Verbosity;
use crate::run::{Limits, MB};
use crate::text::{format_seconds, quote_argument, quote_command};
use clap::{Arg, ArgAction, Command, value_parser};
use std::path::PathBuf;
use std::time::Duration;

/// The limits that all three problems state.
const STATED_TIME_LIMIT: Duration = Duration::from_secs(2);
const STATED_MEMORY_LIMIT_MB: u32 = 128;

const ABOUT: &str = "\
Judges the workspace's bins and their one-file submissions, or your own solution,
on the test cases in testdata/. A program for 1913 also gets N = 999.";

const DETAILS: &str = "\
Verdicts:
  AC   accepted
  WA   wrong answer, or too much output
  PE   correct tokens, wrong whitespace
  RE   a nonzero exit code, or a signal
  TLE  over the CPU time limit, or idle for three times as long; the larger test
       cases are skipped
  MLE  over the memory limit

The limits are 2 s and 128 MB. Java, Python, PyPy and Node get extra time and
memory, as on Baekjoon.

Your program may print CRLF, one trailing space or tab per line, and trailing blank
lines, and may omit the last newline. The three built-in bins must match exactly.

Exit status: 0 if every case is accepted, 1 on any other verdict or a compile error,
2 on a usage error or if a compiler or command cannot start.

Examples:
  ./scripts/check.sh
  ./scripts/check.sh 1913 Main.java --stress 100
  ./scripts/check.sh 1022 --stress 200 -- pypy3 mine.py";

/// The arguments. `define_command_line` describes those that the user passes.
pub struct Args {
    pub problem: Option<String>,
    pub source_file: Option<String>,
    pub random_input_count: Option<usize>,
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u32>,
    pub verbosity: Verbosity,
    pub command: Vec<String>,
    /// The workspace root, from check.sh.
    pub root: PathBuf,
    /// Cargo's target directory, from check.sh.
    pub target_directory: PathBuf,
    /// The path by which the user ran check.sh.
    pub script_path: String,
}

// This uses the builder API, since clap's derive macro would add 20% to the first build.
fn define_command_line() -> Command {
    let option =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let script_options =
        ["root", "target", "script"].map(|name| option(name, "PATH").required(true).hide(true));
    Command::new("check.sh")
        .about(ABOUT)
        .override_usage(
            "check.sh [PROBLEM [FILE]] [--stress N] [--seed S] [OPTIONS] [-- COMMAND...]",
        )
        .after_help(DETAILS)
        .args([
            Arg::new("PROBLEM")
                .help("boj1959, boj1913, boj1022 or a bin of your own [default: all]"),
            Arg::new("FILE")
                .help("Your source file, in C, C++, Rust, Java, Python or JavaScript")
                .conflicts_with("COMMAND"),
            option("stress", "N")
                .help("Also test small, boundary and N random inputs; shrink the first failure")
                .value_parser(value_parser!(usize)),
            option("seed", "S")
                .help("Seed for the random inputs [default: random, and printed]")
                .value_parser(value_parser!(u64))
                .requires("stress"),
            option("time-limit", "SECONDS")
                .help("CPU time for one case, with no extra time for the language")
                .value_parser(parse_seconds),
            option("memory-limit", "MB")
                .help("Peak resident memory for one case, with no extra for the language")
                .value_parser(value_parser!(u32).range(1..)),
            Arg::new("verbose")
                .long("verbose")
                .help("Print a line for each case, and all of a compiler's errors")
                .action(ArgAction::SetTrue),
            Arg::new("COMMAND")
                .help("Your program, run in the current directory; needs PROBLEM")
                .action(ArgAction::Append)
                .last(true)
                .requires("PROBLEM"),
        ])
        .args(script_options)
}

impl Args {
    /// Parses this process's arguments. It exits on `--help` and on a usage error.
    pub fn parse() -> Self {
        let mut matches = define_command_line().get_matches();
        let mut take_string = |name: &str| matches.remove_one::<String>(name);
        let [root, target_directory, script_path] =
            ["root", "target", "script"].map(|name| take_string(name).expect("it is required"));
        Self {
            problem: take_string("PROBLEM"),
            source_file: take_string("FILE"),
            random_input_count: matches.remove_one("stress"),
            seed: matches.remove_one("seed"),
            time_limit: matches.remove_one("time-limit"),
            memory_limit_mb: matches.remove_one("memory-limit"),
            verbosity: if matches.get_flag("verbose") {
                Verbosity::Verbose
            } else {
                Verbosity::Brief
            },
            command: matches.remove_many("COMMAND").into_iter().flatten().collect(),
            root: root.into(),
            target_directory: target_directory.into(),
            script_path,
        }
    }

    /// Returns the limits for one case: those in the options, or else those of `language`.
    pub fn compute_limits(&self, language: Option<&Language>) -> Limits {
        let (mut time, mut megabytes) = (STATED_TIME_LIMIT, STATED_MEMORY_LIMIT_MB);
        if let Some(language) = language {
            time = (language.scale_time_limit)(time);
            megabytes = (language.scale_memory_limit)(megabytes);
        }
        Limits {
            cpu_time_limit: self.time_limit.unwrap_or(time),
            memory_limit: u64::from(self.memory_limit_mb.unwrap_or(megabytes)) * MB,
        }
    }

    /// Returns the start of a shell command that judges `problem`.
    pub fn format_command_prefix(&self, problem: &str) -> String {
        format!("{} {problem}", quote_argument(&self.script_path))
    }

    /// Returns the hint for a source file of `problem` that the judge has no compiler for.
    pub fn format_command_hint(&self, problem: &str) -> String {
        let prefix = self.format_command_prefix(problem);
        format!("To judge a program that you build or run yourself, use: {prefix} -- COMMAND")
    }

    /// Returns the shell command that repeats this stress test of `problem` with `seed`.
    pub fn format_reproduce_command(&self, problem: &str, seed: u64) -> String {
        let mut line = self.format_command_prefix(problem);
        line.extend(self.source_file.as_ref().map(|file| format!(" {}", quote_argument(file))));
        line += &format!(" --stress {} --seed {seed}", self.random_input_count.unwrap_or(0));
        line.extend(
            self.time_limit.map(|limit| format!(" --time-limit {}", format_seconds(limit))),
        );
        line.extend(self.memory_limit_mb.map(|limit| format!(" --memory-limit {limit}")));
        if !self.command.is_empty() {
            line += &format!(" -- {}", quote_command(&self.command));
        }
        line
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("expected a number of seconds from 0.001 to 86400"),
    }
}
