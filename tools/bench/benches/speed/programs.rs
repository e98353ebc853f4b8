//! Builds whole programs, and times them from spawn to exit.

use crate::harness::{find_median, measure_interleaved};
use bundler::workspace::bins;
use judge::build::{Builder, EnvironmentPolicy};
use judge::error::Error;
use judge::language::RUST;
use judge::run::{ExecutionResult, Job, Limits, MB, run_job};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A program and its arguments.
pub type CommandLine = Vec<String>;

pub struct Programs {
    builder: Builder<'static>,
    /// For input and output.
    tmpfs: TempDir,
}

impl Programs {
    pub fn new() -> io::Result<Self> {
        let tmpfs = tempfile::tempdir_in("/dev/shm").or_else(|_| {
            println!("There is no /dev/shm, so input and output are in the temporary directory.");
            tempfile::tempdir()
        })?;
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..").as_ref();
        Ok(Self { builder: Builder::new(root, env!("CARGO_TARGET_TMPDIR").as_ref())?, tmpfs })
    }

    /// Builds the submission of `bin`, under plain `rustc -O`.
    pub fn build_submission(&self, bin: &str) -> Result<CommandLine, Error> {
        Ok(self.builder.compile(&bins::get_source_path(self.builder.root, bin), &RUST)?.argv)
    }

    /// Bundles and builds the example `name` in the same way.
    pub fn build_example(&self, name: &str) -> Result<CommandLine, Error> {
        let file = self.builder.root.join(format!("tools/bench/examples/{name}.rs"));
        Ok(self.builder.compile(&file, &RUST)?.argv)
    }

    /// Returns the median time of each of `commands`, as a ratio to the first one's.
    pub fn measure_ratios(
        &self,
        commands: &[&CommandLine],
        input: &str,
        round_count: usize,
    ) -> Vec<f64> {
        let file = self.tmpfs.path().join("in");
        fs::write(&file, input).expect("the directory is writable");
        let times = measure_interleaved(commands.len(), round_count, |index| {
            self.measure_run(commands[index], &file).expect("the program runs")
        });
        times.iter().map(|time| time / times[0]).collect()
    }

    fn measure_run(&self, command_line: &CommandLine, input: &Path) -> io::Result<Duration> {
        let mut command = Command::new(&command_line[0]);
        // Cargo's library path would add the same start-up time to each, and so bias the ratios.
        command.args(&command_line[1..]).env_clear().stdin(File::open(input)?);
        command.stdout(tempfile::tempfile_in(&self.tmpfs)?);
        let start = Instant::now();
        assert!(command.status()?.success());
        Ok(start.elapsed())
    }
}

/// Asserts that `commands` print the same tokens for `input`, and returns the first one's output.
pub fn verify_same_output(commands: &[&CommandLine], input: &str) -> io::Result<Vec<u8>> {
    let output = run_supervised(commands[0], input)?.stdout;
    for command_line in &commands[1..] {
        let other = run_supervised(command_line, input)?.stdout;
        let same = other.split(u8::is_ascii_whitespace).eq(output.split(u8::is_ascii_whitespace));
        assert!(same, "{command_line:?} differs from {:?}", commands[0]);
    }
    Ok(output)
}

pub fn measure_peak_memory(command_line: &CommandLine, input: &str) -> io::Result<String> {
    let mut peaks = Vec::new();
    for _ in 0..5 {
        peaks.push(run_supervised(command_line, input)?.usage.max_rss);
    }
    Ok(format!("{:.0} MiB", find_median(&mut peaks) as f64 / MB as f64))
}

fn run_supervised(command_line: &CommandLine, input: &str) -> io::Result<ExecutionResult> {
    run_job(&Job {
        argv: command_line,
        environment: &EnvironmentPolicy::Sanitized.make_environment(),
        working_directory: ".".as_ref(),
        input: input.as_bytes(),
        scratch_directory: env!("CARGO_TARGET_TMPDIR").as_ref(),
        limits: Limits { cpu_time_limit: Duration::from_secs(60), memory_limit: 1024 * MB },
        output_limit: 1024 * MB,
    })
}
