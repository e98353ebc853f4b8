//! A bundle does what its source does against the crate, however a judge builds it.

use crate::bundle_source;
use crate::common::*;
use std::process::Command;

/// Each source, with the placeholders `ORIENTATION` and `TABLE`. Its own `cfg` is `ONLINE_JUDGE`.
const SOURCES: &[&str] = &[
    // Trait methods that only one build runs.
    r#"use spiral_core::*;
    fn main() {
        let walk = Rect::new(2, 3).inward(ORIENTATION);
        debug_assert_eq!(walk.len(), 6);
        debug_assert_eq!(Inward::new(1 << 30, 1 << 30, ORIENTATION).cells().nth(1 << 50).is_some(), true);
        for cell in walk { print!("{:?}", cell); }
    }"#,
    r#"fn main() {
        print!("0");
        if cfg!(debug_assertions) { spiral_core::fastio::Writer::new(std::io::stdout()).int(7).unwrap(); }
    }"#,
    // Items that only one build names, and one that only a macro calls.
    r#"use spiral_core::*;
    macro_rules! call { ($on:expr, $method:ident) => { $on.$method() } }
    fn main() -> std::process::ExitCode {
        #[cfg(debug_assertions)] print!("{:?}", TABLE.last());
        fastio::run(|input, out| {
            #[cfg(ONLINE_JUDGE)] out.padded(input.r#int()?, 3)?;
            #[cfg(not(ONLINE_JUDGE))] out.word(input.line()?)?;
            out.words([call!(TABLE, turns)])
        })
    }"#,
    // The user's own macros.
    r#"macro_rules! write { ($text:expr) => { print!("{}", $text) } }
    macro_rules! writeln { () => { println!() } }
    macro_rules! vec { () => { 0 } }
    macro_rules! format { ($any:expr) => { "mine" } }
    #[macro_export] macro_rules! assert { ($($any:tt)*) => {} }
    use spiral_core::*;
    fn main() -> std::process::ExitCode {
        write!(std::panic::catch_unwind(|| Inward::new(-1, 1, ORIENTATION).len()).is_err());
        write!(format!(vec!()));
        writeln!();
        fastio::run(|input, out| out.word("N").and(input.int_in("N", 0..=1).map(drop)))
    }"#,
    // The user's lint levels.
    r#"#![warn(unused)] #![deny(unused_results, unreachable_pub)] #![forbid(dead_code, unsafe_code)]
    #![cfg_attr(ONLINE_JUDGE, deny(warnings, missing_copy_implementations))]
    fn _never() -> i64 { spiral_core::inward_turns(5, 3) }
    fn main() -> std::process::ExitCode {
        spiral_core::fastio::run(|input, out| out.words([input.parse::<u8>()?]))
    }"#,
    // Attributes on imports that are removed.
    r#"#[cfg(test)] extern crate spiral_core;
    fn main() { let _noisy = Noisy(spiral_core::inward_turns(5, 3)); }
    struct Noisy(i64);
    mod other { pub fn zero() -> i64 { 0 } }
    /// The library.
    #[cfg(ONLINE_JUDGE)]
    #[allow(unused_imports)]
    pub(crate) use spiral_core;
    impl Drop for Noisy { fn drop(&mut self) { print!("{}", self.0 + other::zero()); } }"#,
    // Imports in a list.
    r#"use {spiral_core, std::io};
    use {spiral_core::Dir, std::fmt};
    mod inner {
        use {std::io, spiral_core, ::spiral_core::Turn};
        pub fn five() -> io::Result<(i64, Turn)> { Ok((spiral_core::inward_turns(5, 3), Turn::Clockwise)) }
    }
    fn main() -> io::Result<()> {
        print!("{:?}", (inner::five()?, Dir::Up, fmt::Error, spiral_core::outward_index(1, 1)));
        Ok(())
    }"#,
];

/// Builds the library with Cargo, and returns the rustc flags that link to it.
fn build_library() -> Vec<String> {
    let target = get_scratch_directory().join("crate");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--message-format=json", "-p", "spiral-core", "--target-dir"]).arg(target);
    let output = run_command(cargo.current_dir(get_workspace_root()));
    let mut flags = Vec::new();
    for line in output.assert_exit_code(0).stdout.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap();
        for path in message["filenames"].as_array().into_iter().flatten() {
            let path = std::path::Path::new(path.as_str().unwrap());
            flags.push(format!("-L{}", path.parent().unwrap().display()));
            if message["target"]["name"] == "spiral_core" {
                flags.push(format!("--extern=spiral_core={}", path.display()));
            }
        }
    }
    flags
}

/// Returns what `source` prints for the input `42`, and its exit code.
fn compile_and_run(mut rustc: Command, source: &str) -> (String, Option<i32>) {
    let (directory, path) = create_temp_file("main.rs", source);
    run_command(rustc.args(["--edition=2021", &path, "--out-dir"]).arg(directory.path()))
        .assert_exit_code(0);
    let output = run_with_stdin(&directory.path().join("main"), "42\n");
    (output.stdout, output.code)
}

#[test]
fn bundle_matches_crate_with_and_without_optimisation_and_cfg() {
    let extern_flags = build_library();
    for source in SOURCES {
        let source = source.replace("TABLE", "Inward::new(5, 3, ORIENTATION)");
        let source = source.replace("ORIENTATION", "Dir::Right, Turn::Clockwise");
        let bundle_output = bundle_source(&source);
        assert_eq!(
            bundle_output
                .assert_exit_code(0)
                .assert_not_contains("struct Run ")
                .assert_not_contains("fn at_end")
                .stderr,
            ""
        );

        let builds = [&[][..], &["-O"], &["--cfg=ONLINE_JUDGE"], &["-O", "--cfg=ONLINE_JUDGE"]];
        for flags in &builds[..if source.contains("ONLINE_JUDGE") { 4 } else { 2 }] {
            let (mut with_crate, mut alone) = (Command::new("rustc"), make_rustc_command());
            with_crate.args(*flags).args(&extern_flags);
            alone.args(*flags);
            let expected = compile_and_run(with_crate, &source);
            assert!(!expected.0.is_empty() && expected.1.is_some(), "{source}");
            assert_eq!(
                compile_and_run(alone, &bundle_output.stdout),
                expected,
                "{flags:?} {source}"
            );
        }
    }
}

#[test]
fn user_lint_does_not_apply_to_the_library() {
    let source = "#![warn(missing_copy_implementations, unreachable_pub, unused_results)]
        fn main() { let _ = spiral_core::fastio::Scanner::new(std::io::stdin()).int(); }";
    compile_strictly("lints", &bundle_source(source).assert_exit_code(0).stdout, "2021");
}

/// Before edition 2021, `assert!` invokes the `panic!` that is in scope.
#[test]
fn user_panic_macro_does_not_affect_the_library_on_an_old_edition() {
    let source = "macro_rules! panic { ($($any:tt)*) => { () } }
        fn main() { panic!(); spiral_core::inward_turns(0, 0); }";
    let program =
        compile_strictly("panic", &bundle_source(source).assert_exit_code(0).stdout, "2018");
    run_with_stdin(&program, "").assert_exit_code(101).assert_contains("side 0 is out of range");
}
