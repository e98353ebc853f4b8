//! Any source that compiles with the library is bundled, and any other is rejected with its file
//! and line.

use crate::common::*;
use crate::{bundle_source, make_bundler_command};
use std::fs;

/// An expression that is 5, given `Inward`, `Dir` and `Turn`.
const FIVE: &str = "Inward::new(5, 3, Dir::Right, Turn::Clockwise).turns()";

/// Asserts that each source, with `FIVE` filled in, bundles to a pruned program that prints 5.
#[track_caller]
fn assert_sources_print_five(name: &str, sources: &[&str]) {
    for source in sources {
        let source = format!("#![allow(unused)]\n{}", source.replace("FIVE", FIVE));
        let output = bundle_source(&source);
        output.assert_exit_code(0).assert_not_contains("fn index_of").assert_not_contains("note:");
        let program = compile_strictly(name, &output.stdout, "2021");
        assert_eq!(
            run_with_stdin(&program, "").assert_exit_code(0).stdout.trim_start_matches("// "),
            "5\n",
            "{source}"
        );
    }
}

#[test]
fn comments_strings_and_tests_do_not_affect_bundling() {
    assert_sources_print_five(
        "misleading",
        &[
            r#"use spiral_core::*; fn main() { println!("// {}", FIVE); }"#,
            r#"use spiral_core::*; /* include_str!("x") */ fn main() { println!("{}", FIVE); } // end"#,
            r#"use spiral_core::*; fn main() { println!("{}", FIVE); }
               #[cfg(test)] mod tests { const A: &str = include_str!("x"); }"#,
            "use spiral_core::*;\r\n// 달팽이\r\nfn main() { println!(\"{}\", FIVE); }\r\n",
        ],
    );
}

#[test]
fn library_name_resolves_as_in_cargo() {
    let main = r#"fn main() { println!("{}", sol::five()); }"#;
    let sources = [
        "mod sol { use spiral_core::{Dir, Inward, Turn}; pub fn five() -> i64 { FIVE } }",
        "/* 달 */ mod sol { use ::spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "mod sol { use spiral_core as lib; use lib::*; pub fn five() -> i64 { FIVE } }",
        "extern crate spiral_core; mod sol { use spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "#[macro_use] extern crate spiral_core as lib;
         mod sol { use lib::*; pub fn five() -> i64 { FIVE } }",
        "mod sol { extern crate spiral_core; use spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "use spiral_core; mod sol { use super::spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "use spiral_core::{self, Dir, Inward, Turn};
         mod sol { use super::*; pub fn five() -> i64 { FIVE } }",
        "use ::spiral_core::{fastio::{self}, Dir, Inward, Turn, self};
         mod sol { use super::*; pub fn five() -> i64 { FIVE } }",
        "mod all { pub use spiral_core; }
         mod sol { use crate::all::spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "mod sol { use crate::{spiral_core::{Dir, Inward, Turn}}; pub fn five() -> i64 { FIVE } }",
        "mod sol { use::spiral_core::*; pub fn five() -> i64 { FIVE } }",
        "macro_rules! import { () => { use spiral_core::*; } }
         mod sol { import!(); pub fn five() -> i64 { FIVE } }",
        "use ::{spiral_core::Dir, std::cmp::max, spiral_core::{Inward, Turn}};
         mod sol { use super::*; pub fn five() -> i64 { FIVE } }",
        "mod sol { use::{std::cmp::max, spiral_core::*}; pub fn five() -> i64 { FIVE } }",
        "macro_rules! problem { ($name:ident { $($all:item)* }) => { mod $name { $($all)* } } }
         problem!(sol { pub fn five() -> i64 { spiral_core::inward_turns(5, 3) } });",
    ]
    .map(|source| format!("{source}\n{main}"));
    assert_sources_print_five("resolving", &sources.each_ref().map(String::as_str));
}

#[test]
fn shebang_is_preserved() {
    let source = "#!/usr/bin/env -S sh -c 'rustc \"$0\"'\nfn main() { spiral_core::Dir::Up; }\n";
    bundle_source(source)
        .assert_exit_code(0)
        .assert_contains(source)
        .assert_contains("pub enum Dir")
        .assert_not_contains("note:");
}

#[test]
fn glob_imports_the_same_names_as_in_cargo() {
    let source = r#"mod mine { pub type Pos = u8; }
        use mine::*; use spiral_core::fastio::*;
        fn main() { let five: Pos = 5; run(|_, out| out.line([five.into()])); }"#;
    assert_sources_print_five("globs", &[source]);
}

#[test]
fn keeps_unused_imports_and_uncalled_code() {
    assert_sources_print_five(
        "importing",
        &[
            r#"use spiral_core::{Dir, Inward, Outward as O, Pos, Rect, Turn, fastio};
               fn main() { println!("{}", FIVE); }"#,
            r#"use spiral_core::fastio::{Scanner, run}; fn main() { println!("5"); }"#,
            r#"use spiral_core::{*, fastio::*}; fn main() { println!("5"); }"#,
            r#"use spiral_core::*; fn main() { println!("5"); }
               fn never(spiral: Inward) -> usize { spiral.cells().rev().len() }"#,
        ],
    );
}

#[test]
fn file_without_the_library_is_unchanged() {
    let plain =
        "// No spiral_core here.\nfn main() { unsafe { std::hint::assert_unchecked(true) } }";
    for source in [plain, &crate::get_bundle("1959")] {
        assert_eq!(bundle_source(source).assert_exit_code(0).stdout, source);
    }
    assert_eq!(bundle_source(format!("\u{FEFF}{plain}")).assert_exit_code(0).stdout, plain);
}

#[test]
fn source_can_have_any_supported_encoding() {
    let source = "// 달팽이\r\nfn main() { spiral_core::inward_turns(5, 3); }\r\n";
    assert_eq!(
        bundle_source(encode_utf16(source)).assert_exit_code(0).stdout,
        bundle_source(source).stdout
    );
    let output = bundle_source([b"// ", CP949, b"\n", source.as_bytes()].concat());
    output
        .assert_exit_code(0)
        .assert_contains("mine.rs has bytes that are not UTF-8; they were replaced\n");
}

/// Bundles `source` with a stub of rustc.
fn bundle_with(rustc: &str, source: &str) -> CommandOutput {
    let (directory, path) = create_temp_file("mine.rs", format!("use spiral_core::Dir;\n{source}"));
    let mut command = make_bundler_command();
    install_stub(&mut command, directory.path(), "rustc", rustc);
    run_command(command.arg(path))
}

#[test]
fn notes_need_at_most_two_runs_of_rustc() {
    for (source, runs, note) in [
        ("fn main() {}", 1, ""),
        ("fn main() { fn _wait(_: impl Future) {} }", 2, "behave differently on 2024\n"),
        ("fn main() { let _: &Send = &1; }", 2, "behave differently on 2018\n"),
        ("fn main() { let async = Dir::Up; }", 2, "behave differently on 2015\n"),
        ("fn up() -> Dir { Dir::Up }", 2, "has no main function\n"),
        (
            r#"fn main() { env!("PATH"); }"#,
            1,
            "reads $PATH at compile time; a judge's value may differ\n",
        ),
    ] {
        let (_directory, log) = create_temp_file("log", "");
        let output = bundle_with(&format!(r#"echo >>'{log}'; exec rustc "$@""#), source);
        assert!(output.assert_exit_code(0).stderr.ends_with(note), "{source}\n{}", output.stderr);
        assert_eq!(output.stderr.is_empty(), note.is_empty());
        assert_eq!(fs::read(log).unwrap().len(), runs, "{source}");
    }
}

#[test]
fn unsupported_edition_does_not_hide_an_error() {
    let old = r#"[ "$2" != 2024 ] || { echo 'error: the crate requires edition 2024' >&2; exit 1; }
        exec rustc "$@""#;
    let output = bundle_with(old, "fn main() { let _: u8 = Dir::Up; }");
    output
        .assert_exit_code(1)
        .assert_contains("mismatched types")
        .assert_contains("mine.rs:2:")
        .assert_not_contains("2024");
}

#[test]
fn let_chain_selects_edition_2024() {
    let source = "fn main() { if let Some(x) = Some(Dir::Up) && x.delta().0 > 0 {} }";
    bundle_with(r#"exec rustc "$@""#, source).assert_exit_code(0).assert_contains("edition 2024");
}

#[test]
fn linux_only_module_is_a_warning_on_other_platforms() {
    // No Linux has `os::wasi`, so the stub gets the errors that Windows has for `os::unix`.
    let rustc = r#"for source; do :; done
        text=$(sed 's/unix/wasi/' "$source") && echo "$text" >"$source" && exec rustc "$@""#;
    for path in ["os::unix::io::FromRawFd", "os::unix", "os::{unix::io}", "{os::unix::*}"] {
        let output = bundle_with(rustc, &format!("use std::{path};\nfn main() {{}}"));
        output.assert_exit_code(0).assert_contains("warning: only Linux can check ");
        output.assert_contains("mine.rs:2:").assert_contains("pub enum Dir");
    }
    bundle_source("use std::unix;\nfn main() {}").assert_exit_code(1);
    bundle_source("use std::os::windows::io;\nfn main() {}").assert_exit_code(1);
}

#[test]
fn compile_error_has_the_users_file_and_line() {
    for third_line in [
        "mod helper;",
        "use fastrand::Rng;",
        r#"const A: &str = include_str!("mine.rs");"#,
        r#"const A: &str = env!("NO_SUCH_VARIABLE");"#,
        "const A: u8 = 256;",
        "fn turns(dir: Dir) { dir.turns() }",
        "}",
    ] {
        let output =
            bundle_source(format!("use spiral_core::Dir;\nfn main() {{}}\n{third_line}\n"));
        assert_eq!(output.assert_exit_code(1).assert_contains("mine.rs:3:").stdout, "");
    }
    let output = bundle_source("mod util;\nfn main() {}");
    output
        .assert_exit_code(1)
        .assert_contains("a judge takes one file")
        .assert_not_contains("util.rs");
    let manifest = get_workspace_root().join("Cargo.toml");
    let output = bundle_source(format!("fn main() {{ include_str!({manifest:?}); }}"));
    output.assert_exit_code(1).assert_contains("Cargo.toml, which a judge will not have");
}
