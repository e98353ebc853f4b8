//! Unsupported library code is rejected with its original file and line.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use bundler::{Bundle, Error, Rustc};

const USER_SOURCE: &str = "fn main() { spiral_core::a::go(); }\n";

/// Bundles a library whose `a.rs` has `code` on line 6, after lines that a bundle strips.
fn bundle_module(code: &str, other_files: &str) -> CommandOutput {
    let module = format!("//! A.\n//!\n//! Details.\n\npub fn cut() {{}}\n{code}\n");
    TestWorkspace::new(&format!("pub mod a;\n=== a.rs\n{module}{other_files}"), USER_SOURCE)
        .bundle("mine.rs")
}

#[test]
fn message_has_the_library_location_and_an_alternative() {
    for (code, other_files, advice) in [
        ("pub fn go() -> bool { fastrand::bool() }", "", "add a NAME.std.rs"),
        (r#"pub fn go() { include_str!("a.rs"); }"#, "", "write the included text inline"),
        (r#"include!("b.rs");"#, "=== b.rs\npub fn go() {}", "write the included text inline"),
        (r#"pub fn go() { env!("NO_SUCH_VARIABLE"); }"#, "", "Changing the library"),
        // The tests run under Cargo, as the bundler does on Windows, so this one is set.
        (r#"pub fn go() { env!("CARGO_PKG_NAME"); }"#, "", "has no Cargo"),
        (r#"pub fn go() { option_env!(concat!("CARGO_", "NONE")); }"#, "", "has no Cargo"),
        (r#"pub fn go() { #[path = "b.rs"] mod b; }"#, "=== b.rs\n", "Changing the library"),
        (
            "macro_rules! m { () => { mod b; pub fn go() {} } } m!();",
            "=== a/b.rs\n",
            "write the module inline",
        ),
        (r#"#[cfg_attr(unix, path = "c")] mod b { mod d; }"#, "", "not on an inline module"),
        ("pub fn go() { let = 5; }", "", "expected"),
        ("pub fn go() { ) }", "", "unclosed delimiter"),
    ] {
        let output = bundle_module(code, other_files);
        output
            .assert_exit_code(1)
            .assert_contains("error: crates/spiral-core/src/a.rs:6")
            .assert_contains(advice)
            .assert_not_contains("mine.rs");
        assert_eq!(output.stdout, "");
    }
    bundle_module("mod b;", "")
        .assert_exit_code(1)
        .assert_contains("cannot read crates/spiral-core/src/a/b.rs");
    bundle_module(r#"#[path = "../src/a.rs"] mod b;"#, "")
        .assert_exit_code(1)
        .assert_contains("circular module declaration");
}

#[test]
fn ambiguous_macro_invocation_is_rejected_unless_qualified() {
    let user_source = "macro_rules! one { () => { 2 } } fn main() { spiral_core::a::go(); }";
    for module in [
        "pub fn go() -> u8 { use crate::one; CALL }",
        "use crate::one; macro_rules! two { () => { CALL } } pub fn go() -> u8 { two!() }",
    ] {
        let bundle = |call: &str| {
            let macros = "mod macros { #[macro_export] macro_rules! one { () => { 1 } } }";
            let library = format!("{macros}\npub mod a {{ {} }}", module.replace("CALL", call));
            TestWorkspace::new(&library, user_source).bundle("mine.rs")
        };
        bundle("one!()")
            .assert_exit_code(1)
            .assert_contains("error: crates/spiral-core/src/lib.rs:2 ")
            .assert_contains("ambiguous");
        bundle("crate::one!()").assert_exit_code(0);
    }
}

#[test]
fn unreferenced_macro_that_loads_a_file_is_rejected() {
    for code in [
        "macro_rules! declare { () => { mod b; } } declare!();",
        "macro_rules! declare { ($($name:ident)*) => { $(mod $name;)* } } declare!(b);",
        "macro_rules! emit { ($item:item) => { $item } } emit!(#[cfg(ONLINE_JUDGE)] mod b;);",
        r#"macro_rules! load { () => { include!("b.rs"); } } load!();"#,
        r#"include!("b.rs");"#,
    ] {
        let library = format!(
            "pub mod a {{ pub struct A; pub fn go() -> A {{ A }} }}\n{code}
            === b.rs\nimpl Drop for crate::a::A {{ fn drop(&mut self) {{}} }}"
        );
        for name in ["mine.rs", "a"] {
            let output = TestWorkspace::new(&library, USER_SOURCE).bundle(name);
            output
                .assert_exit_code(1)
                .assert_contains("error: crates/spiral-core/src/lib.rs:2: a judge takes one file");
        }
    }
}

#[test]
fn dead_code_is_not_rejected() {
    let code = r#"pub fn go() -> bool { cfg!(feature = "local") }
        pub fn other() { fastrand::bool(); include_str!("a.rs"); }"#;
    bundle_module(code, "").assert_exit_code(0);
}

#[test]
fn snippet_is_compiled_too() {
    let workspace = TestWorkspace::new("mod spiral {\nuse fastrand::Rng;\n}", "");
    workspace
        .bundle("spiral")
        .assert_exit_code(1)
        .assert_contains("error: crates/spiral-core/src/lib.rs:2 does not compile");
}

#[test]
fn user_error_quotes_the_library_at_its_original_lines() {
    let output = bundle_module("pub fn go(_: u8) {}", "");
    output
        .assert_exit_code(1)
        .assert_contains("error: mine.rs does not compile")
        .assert_contains("--> mine.rs:1:13\n");
    output
        .assert_contains("--> crates/spiral-core/src/a.rs:6:8\n")
        .assert_contains("6 | pub fn go(_: u8) {}\n");

    // Here rustc quotes both files under one name.
    let output =
        TestWorkspace::new("\n\npub enum Dir { Up }", "fn main() { spiral_core::Dir::Down; }")
            .bundle("mine.rs");
    output
        .assert_exit_code(1)
        .assert_contains("::: crates/spiral-core/src/lib.rs:3\n")
        .assert_contains("3 | pub enum Dir { Up }\n");
}

#[test]
fn pattern_with_a_missing_constant_is_rejected() {
    for body in [
        "matches!(3, LIMIT)",
        "match Some(3) { Some(LIMIT) => LIMIT > 0, _ => false }",
        "let LIMIT = 3 else { return false }; true",
    ] {
        let library = format!(
            "#![allow(warnings)]\nconst LIMIT: i64 = 7;\npub mod a {{ use super::LIMIT;
            pub fn go() -> bool {{ {body} }} }}"
        );
        let workspace = TestWorkspace::new(&library, USER_SOURCE);
        let mut bundle =
            Bundle::from_file(&workspace.path(""), &workspace.path("mine.rs")).unwrap();
        bundle.text = bundle.text.replace("use super::LIMIT;", ""); // Simulates a pruning bug.
        let rustc = Rustc::for_type_check(get_workspace_root());
        let error = rustc.compile(&bundle, "mine.rs".as_ref(), &workspace.path("")).err();
        let error = error.map(|error| error.to_string()).unwrap_or_default();
        let expected =
            "crates/spiral-core/src/lib.rs:4: in a bundle, the pattern LIMIT is a variable";
        assert!(error.starts_with(expected), "{body}\nexpected: {expected}\ngot: {error}");
    }
    let stub = "=== a.std.rs\npub fn go() -> bool { matches!(3, LIMIT) }";
    bundle_module("", stub)
        .assert_exit_code(1)
        .assert_contains("a.std.rs:1: in a bundle, the pattern LIMIT");
}

#[test]
fn variable_can_have_an_uppercase_name() {
    let code = "pub fn go() -> u8 { let (N, LIMIT) = (1, 2); match f(N, LIMIT) { M => M } }
        fn f(LIMIT: u8, K: u8) -> u8 { LIMIT } mod other { const LIMIT: u8 = 1; }";
    assert_eq!(bundle_module(code, "").assert_exit_code(0).stderr, "");
}

#[test]
fn function_module_and_field_can_have_an_uppercase_name() {
    let code = "pub fn go() -> u8 { F() + M::get() + S { N: 1 }.N } struct S { N: u8 }
        fn F() -> u8 { 1 } mod M { pub fn get() -> u8 { 1 } } const N: u8 = 1;";
    assert_eq!(bundle_module(code, "").assert_exit_code(0).stderr, "");
}

#[test]
fn pattern_guard_does_not_depend_on_the_wording_of_rustc() {
    let library = "pub mod a { pub fn go() -> bool { matches!(3, LIMIT) } }";
    let workspace = TestWorkspace::new(library, USER_SOURCE);
    let mut command = workspace.make_bundler_command("mine.rs");
    let reword =
        r#"rustc "$@" 2>&1 | sed 's/variable[ :]/binding /g; s/snake case/lowercase/g' >&2"#;
    install_stub(&mut command, &workspace.path(""), "rustc", reword);
    run_command(&mut command)
        .assert_exit_code(1)
        .assert_contains("the pattern LIMIT is a variable");
}

#[test]
fn error_distinguishes_invalid_code_from_unsupported_code_and_io() {
    let bundle = |library: &str, file: &str| {
        let workspace = TestWorkspace::new(library, "use spiral_core::*;");
        Bundle::from_file(&workspace.path(""), &workspace.path(file)).err()
    };
    assert!(matches!(bundle("fn", "mine.rs"), Some(Error::Compile(_))));
    assert!(matches!(bundle(r#"include!("a.rs");"#, "mine.rs"), Some(Error::Unsupported(_))));
    assert!(matches!(bundle("", "missing.rs"), Some(Error::Io(_))));
}
