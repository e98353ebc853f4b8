//! A temporary workspace with a small library, and a file `mine.rs` that uses it.

use crate::common::*;
use crate::make_bundler_command;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub struct TestWorkspace(TempDir);

impl TestWorkspace {
    /// `library` is the text of lib.rs. A line `=== PATH` starts another file beside that.
    pub fn new(library: &str, user_source: &str) -> Self {
        let workspace = Self(TempDir::with_prefix("a workspace").unwrap());
        for file in format!("lib.rs\n{library}").split("=== ") {
            let (name, text) = file.split_once('\n').unwrap();
            workspace.write(&format!("crates/spiral-core/src/{name}"), text);
        }
        workspace.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '3'");
        workspace.write_manifest("spiral-core", "edition = '2021'");
        workspace.write("mine.rs", user_source);
        workspace
    }

    /// Copies the built-in source files, with `library` as the text of lib.rs.
    pub fn with_builtin_files(library: &str) -> Self {
        let workspace = Self::new("", "");
        let directories = [
            get_workspace_root().join("crates/spiral-core/src"),
            workspace.path("crates/spiral-core"),
        ];
        run_command(Command::new("cp").arg("-R").args(directories)).assert_exit_code(0);
        workspace.write("crates/spiral-core/src/lib.rs", library);
        workspace
    }

    /// Has the two built-in modules and `added`. It omits any modules that a user has added to the
    /// real library, since a built-in snippet could include them.
    pub fn with_builtin_modules(added: &str) -> Self {
        Self::with_builtin_files(&format!(
            "mod spiral; pub use spiral::*; pub mod fastio;\n{added}"
        ))
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// Writes the manifest of `package`, with `rest` after its name.
    pub fn write_manifest(&self, package: &str, rest: &str) {
        let manifest = format!("[package]\nname = '{package}'\n{rest}");
        self.write(&format!("crates/{package}/Cargo.toml"), &manifest);
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Returns the bundler command for this workspace, with the space-separated `names`.
    pub fn make_bundler_command(&self, names: &str) -> Command {
        let mut command = make_bundler_command();
        command.args(["--root", "."]).args(names.split(' ')).current_dir(&self.0);
        command
    }

    pub fn bundle(&self, names: &str) -> CommandOutput {
        run_command(&mut self.make_bundler_command(names))
    }

    /// Asserts that `mine.rs` bundles with no diagnostics and no item that contains `unneeded`.
    /// Returns the bundle.
    #[track_caller]
    pub fn assert_bundle_is_pruned(&self) -> String {
        let output = self.bundle("mine.rs");
        output.assert_exit_code(0).assert_not_contains("unneeded").assert_not_contains("Unneeded");
        assert_eq!(output.stderr, "");
        output.stdout
    }

    /// Returns what `mine.rs` prints when it is linked to the library as a crate.
    pub fn run_with_crate(&self) -> String {
        let library = ["--edition=2021", "--crate-type=lib", "--crate-name=spiral_core"];
        let mut rustc = Command::new("rustc");
        run_command(rustc.args(library).arg("crates/spiral-core/src/lib.rs").current_dir(&self.0))
            .assert_exit_code(0);
        self.compile_and_run("mine.rs", &["--extern=spiral_core=libspiral_core.rlib"])
    }

    pub fn run_standalone(&self, source: &str) -> String {
        self.write("alone.rs", source);
        self.compile_and_run("alone.rs", &[])
    }

    /// Asserts that `value` is `expected_output` with the `snippet` at top level, and inside a
    /// module.
    #[track_caller]
    pub fn assert_snippet_output(&self, snippet: &str, value: &str, expected_output: &str) {
        for pasted_text in [snippet.into(), format!("mod lib {{ {snippet} }} use lib::*;")] {
            let template = pasted_text + &format_main(value);
            assert_eq!(
                self.run_standalone(&template),
                expected_output,
                "in this template:\n{template}"
            );
        }
    }

    /// Asserts that the snippets of the two `names` both define the module `shared`.
    #[track_caller]
    pub fn assert_snippets_conflict(&self, names: [&str; 2], shared: &str) {
        let snippets = names.map(|name| self.bundle(name).assert_exit_code(0).stdout.clone());
        self.write("both.rs", &(snippets.concat() + "fn main() {}"));
        self.bundle("both.rs")
            .assert_exit_code(1)
            .assert_contains(&format!("`{shared}` is defined multiple times"));
    }

    fn compile_and_run(&self, file: &str, flags: &[&str]) -> String {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "-o", "program", file]).args(flags);
        run_command(rustc.current_dir(&self.0)).assert_exit_code(0);
        run_with_stdin(&self.path("program"), "").assert_exit_code(0).stdout.clone()
    }
}

/// Asserts that `user_source` prints the same with the crate and as a bundle, and returns the
/// bundle. It has `show(...)` to print a value. Items that contain `unneeded` must be pruned.
#[track_caller]
pub fn assert_bundle_matches_crate(library: &str, user_source: &str) -> String {
    let show = r#"fn show(value: impl std::fmt::Debug) { println!("{value:?}") }"#;
    let workspace = TestWorkspace::new(library, &format!("{user_source}\n{show}"));
    let (expected, bundle) = (workspace.run_with_crate(), workspace.assert_bundle_is_pruned());
    assert_ne!(expected, "", "the test prints nothing");
    assert_eq!(workspace.run_standalone(&bundle), expected, "in this bundle:\n{bundle}");
    bundle
}

/// Calls `assert_bundle_matches_crate` with a program that prints the result of `go()`.
#[track_caller]
pub fn assert_go_output_matches(library: &str) -> String {
    assert_bundle_matches_crate(library, "fn main() { show(spiral_core::go()) }")
}

pub fn format_main(value: &str) -> String {
    format!(r#"fn main() {{ print!("{{:?}}", {{ {value} }}) }}"#)
}

/// Asserts that `value` is `expected_output` with the crate, and with the modules `names` pasted at
/// top level and inside a module. Items that contain `unneeded` must be excluded.
#[track_caller]
pub fn assert_snippet_matches_crate(
    library: &str,
    names: &str,
    value: &str,
    expected_output: &str,
) -> CommandOutput {
    let workspace =
        TestWorkspace::new(library, &format!("use spiral_core::*; {}", format_main(value)));
    assert_eq!(workspace.run_with_crate(), expected_output, "with the crate");
    let output = workspace.bundle(names);
    workspace.assert_snippet_output(
        &output.assert_exit_code(0).assert_not_contains("unneeded").stdout,
        value,
        expected_output,
    );
    output
}
