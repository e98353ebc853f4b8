//! Test helpers for both tools.
#![allow(dead_code)] // Neither uses all of it.

use std::io::{Read, Seek, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;
use wait_timeout::ChildExt;

/// The timeout of every wait. It allows for a busy machine, and for a build.
pub const TIMEOUT: Duration = Duration::from_secs(300);

pub const BINS: [&str; 3] = ["boj1959", "boj1913", "boj1022"];

pub fn get_workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn get_target_directory() -> &'static Path {
    get_scratch_directory().parent().unwrap()
}

pub fn get_scratch_directory() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

pub struct CommandOutput {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    #[track_caller]
    pub fn assert_exit_code(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "\n{:.3000}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn assert_contains(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn assert_size_at_most(&self, lines: usize, bytes: usize) -> &Self {
        let actual = (self.stdout.lines().count(), self.stdout.len());
        let expected = format!("expected at most {lines} lines and {bytes} bytes");
        assert!(
            actual.0 <= lines && actual.1 <= bytes,
            "{expected}, got {actual:?}:\n{:.3000}",
            self.stdout
        );
        self
    }

    #[track_caller]
    pub fn assert_not_contains(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(text), "{text:?} in:\n{all}");
        self
    }
}

/// Waits for `child` to exit, and panics after `TIMEOUT`.
#[track_caller]
pub fn wait_with_timeout(child: &mut Child) -> ExitStatus {
    let status = child.wait_timeout(TIMEOUT).unwrap();
    let _ = child.kill();
    status.unwrap_or_else(|| panic!("the process was still running after {TIMEOUT:?}"))
}

#[track_caller]
pub fn run_command(command: &mut Command) -> CommandOutput {
    let stdout = tempfile::tempfile().unwrap();
    let output = run_with_stdout(command, stdout.try_clone().unwrap());
    CommandOutput { stdout: read_from_start(stdout), ..output }
}

/// Runs `command`, with its output redirected to `stdout`.
#[track_caller]
pub fn run_with_stdout(command: &mut Command, stdout: fs::File) -> CommandOutput {
    let stderr = tempfile::tempfile().unwrap();
    let child = command.stdout(stdout).stderr(stderr.try_clone().unwrap()).spawn();
    let status =
        wait_with_timeout(&mut child.unwrap_or_else(|error| panic!("{command:?}: {error}")));
    CommandOutput { code: status.code(), stdout: String::new(), stderr: read_from_start(stderr) }
}

fn read_from_start(mut file: fs::File) -> String {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn create_input_file(input: impl AsRef<[u8]>) -> fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    file
}

pub fn run_with_stdin(program: &Path, input: impl AsRef<[u8]>) -> CommandOutput {
    run_command(Command::new(program).stdin(create_input_file(input)))
}

/// Writes a shell script with this `body`.
pub fn write_script(path: &Path, body: &str) {
    // In another process: exec fails while a fork of this one has the file open for writing.
    let code = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0$$" && chmod +x "$0$$" && mv "$0$$" "$0""#;
    run_command(Command::new("sh").args(["-c", code]).arg(path).arg(body)).assert_exit_code(0);
}

/// Puts a script with this `body` first on the `PATH` of `command`, as `directory/name`. The script
/// runs with the original `PATH`.
pub fn install_stub(command: &mut Command, directory: &Path, name: &str, body: &str) {
    let path = env::var("PATH").unwrap();
    write_script(&directory.join(name), &format!("PATH=${{PATH#*:}}\n{body}"));
    command.env("PATH", format!("{}:{path}", directory.display()));
}

/// Returns a command that runs the script `name` through symlinks in `directory`, with a relative
/// target directory. A stub of Cargo copies `tool` instead of building it; CI runs the real Cargo.
pub fn make_linked_script(name: &str, directory: &Path, tool: &str) -> Command {
    symlink(get_workspace_root().join("scripts"), directory.join("scripts")).unwrap();
    symlink(format!("scripts/{name}"), directory.join("first")).unwrap();
    symlink(directory.join("first"), directory.join("second")).unwrap();
    let cargo = format!(
        r#"[ -z "$BROKEN" ] || exit 101
        [ "$1" = build ] || exec cargo "$@"
        shift 7 && mkdir -p "$3/$1/tools" && cp '{tool}' "$3/$1/tools/""#
    );
    let mut command = Command::new(directory.join("second"));
    install_stub(&mut command, directory, "cargo", &cargo);
    command.current_dir(directory).env("CARGO_TARGET_DIR", "built");
    command
}

pub fn encode_utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// "달팽이" in CP949, which is not UTF-8.
pub const CP949: &[u8] = b"\xB4\xDE\xC6\xD8\xC0\xCC";

/// Writes `text` to the file `name` in a new temporary directory. Returns that and the file's path.
pub fn create_temp_file(name: &str, text: impl AsRef<[u8]>) -> (TempDir, String) {
    let directory = TempDir::with_prefix("a directory").unwrap();
    let path = directory.path().join(name);
    fs::write(&path, text).unwrap();
    (directory, path.to_str().unwrap().into())
}

/// The compiler for submissions.
pub fn make_rustc_command() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// The editions that the compiler for submissions supports.
pub fn list_editions() -> Vec<&'static str> {
    let probe = run_command(make_rustc_command().args(["--edition=2024", "--print=sysroot"]));
    ["2015", "2018", "2021"].into_iter().chain((probe.code == Some(0)).then_some("2024")).collect()
}

/// Compiles `source` with bare `rustc -D warnings`: no optimisation, and overflow checks on.
pub fn compile_strictly(name: &str, source: &str, edition: &str) -> PathBuf {
    let program = get_scratch_directory().join(format!("{name}_{edition}"));
    let file = program.with_extension("rs");
    fs::write(&file, source).unwrap();
    run_command(
        make_rustc_command()
            .args(["-Dwarnings", "--edition", edition, "-o"])
            .args([&program, &file]),
    )
    .assert_exit_code(0);
    program
}

pub fn read_workspace_file(path: &str) -> String {
    fs::read_to_string(get_workspace_root().join(path)).unwrap()
}

/// The workspace's manifest, for a workspace that has no tools.
pub fn read_manifest_without_tools() -> String {
    let manifest = read_workspace_file("Cargo.toml");
    let members = manifest.lines().find(|line| line.starts_with("members")).unwrap();
    manifest.replace(members, r#"members = ["crates/*"]"#)
}

/// The Rust code blocks of a Markdown page.
pub fn read_rust_blocks(page: &str) -> Vec<String> {
    let page = read_workspace_file(page);
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix("rust\n").map(Into::into)).collect()
}
