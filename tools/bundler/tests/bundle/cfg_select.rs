//! Items in a `cfg_select!` behave as they do under `#[cfg]`, in a bundle and in a snippet.

use crate::common::*;
use crate::test_workspace::{
    TestWorkspace, assert_bundle_matches_crate, assert_go_output_matches,
    assert_snippet_matches_crate,
};

#[test]
fn keeps_impl_in_module_file_of_an_arm() {
    let library = r#"pub mod io; === io.rs
        pub struct Output;
        cfg_select! { windows => { mod windows; } unix => { mod unix; } }
        === io/unix.rs
        impl Drop for super::Output { fn drop(&mut self) { print!("flushed") } }"#;
    assert_bundle_matches_crate(library, "fn main() { let _output = spiral_core::io::Output; }");
    assert_snippet_matches_crate(library, "io", "drop(io::Output)", "flushed()");
}

#[test]
fn keeps_exported_macro_of_each_arm() {
    for name in ["debug", "dbg"] {
        let library = format!(
            "pub mod macros {{ cfg_select! {{
                ONLINE_JUDGE => {{ #[macro_export] macro_rules! {name} {{ ($x:expr) => {{ 1 }} }} }}
                _ => {{ #[macro_export] macro_rules! {name} {{ ($x:expr) => {{ 2 }} }} }}
            }} }}"
        );
        let main = format!("fn main() {{ show({name}!(7)) }}");
        assert_bundle_matches_crate(&library, &format!("use spiral_core::{name}; {main}"));
        assert_bundle_matches_crate(
            &library,
            &format!("#[macro_use] extern crate spiral_core; {main}"),
        );
        let workspace = TestWorkspace::new(&library, "");
        let snippet = workspace.bundle("macros").assert_exit_code(0).stdout.clone();
        let main = format!(r#"fn main() {{ print!("{{}}", macros::{name}!(7)) }}"#);
        assert_eq!(workspace.run_standalone(&(snippet + &main)), "2");
    }
}

#[test]
fn resolves_alias_in_an_arm() {
    let library = "pub mod io {
        mod fast { pub fn get_value() -> u8 { 1 } } mod slow { pub fn get_value() -> u8 { 2 } }
        cfg_select! { unix => { use self::fast as backend; } _ => { use self::slow as backend; } }
        pub fn go() -> u8 { backend::get_value() }
    } pub use io::go;";
    assert_go_output_matches(library);
    assert_snippet_matches_crate(library, "io", "io::go()", "1");
}

#[test]
fn module_in_an_arm_is_a_snippet() {
    let graph = |value: u8| format!("pub mod graph {{ pub const N: u8 = {value}; }}");
    for arms in [
        format!("_ => {{ {} }}", graph(5)),
        format!("windows => {{ {} }} _ => {{ {} }}", graph(1), graph(5)),
    ] {
        assert_snippet_matches_crate(
            &format!("cfg_select! {{ {arms} }}"),
            "graph",
            "graph::N",
            "5",
        );
    }
}

#[test]
fn first_matching_arm_is_selected_in_every_form() {
    for items in [
        "cfg_select! { unix => { ONE } all() => { TWO } _ => { TWO } }",
        "std::cfg_select! { windows => { TWO }, unix => { ONE }, }",
        "::core::cfg_select!(unix => {} _ => { TWO }); ONE",
        "cfg_select! { any(windows, // Comment.\n target_os = \"a,b\") => { TWO } _ => { ONE } }",
        "cfg_select! { unix => { cfg_select! { windows => { TWO } _ => { ONE } } } _ => { TWO } }",
        "cfg_select! { windows => { cfg_select! { unix => { TWO } _ => { TWO } } } _ => { ONE } }",
        "#[cfg(windows)] cfg_select! { _ => { TWO } } ONE",
        "#[cfg_attr(unix, cfg(windows))] cfg_select! { _ => { TWO } } ONE",
        "cfg_select! { unix => {\n/// Summary.\n///\n/// Details.\n#[must_use]\nONE\n} }",
    ] {
        let items = items.replace("ONE", "fn get() -> u8 { 1 }");
        let items = items.replace("TWO", "fn get() -> u8 { 2 }");
        for library in [
            format!("{items} pub fn go() -> u8 {{ get() }}"),
            format!("struct A; impl A {{ {items} }} pub fn go() -> u8 {{ A::get() }}"),
            format!("trait T {{ {items} }} impl T for u8 {{}} pub fn go() -> u8 {{ u8::get() }}"),
        ] {
            assert!(!assert_go_output_matches(&library).contains("cfg_select"), "{library}");
        }
    }
}

#[test]
fn arm_may_be_a_macro_invocation_without_braces() {
    let library = "macro_rules! define { ($n:expr) => { pub fn go() -> u8 { $n } } }
        cfg_select! { windows => define! { 2 }, _ => define! { 1 } }";
    assert!(!assert_go_output_matches(library).contains("cfg_select"));
}

#[test]
fn desugared_bundle_compiles_on_every_edition() {
    let library = r#"cfg_select! { unix => { pub const N: i32 = -5; } _ => {} }
        extern "C" { cfg_select! { unix => { pub fn abs(n: i32) -> i32; } } }"#;
    let source = r#"fn main() { print!("{}", unsafe { spiral_core::abs(spiral_core::N) }) }"#;
    let bundle =
        TestWorkspace::new(library, source).bundle("mine.rs").assert_exit_code(0).stdout.clone();
    for edition in list_editions().into_iter().filter(|&edition| edition != "2024") {
        assert_eq!(
            run_with_stdin(&compile_strictly("cfg_select", &bundle, edition), "").stdout,
            "5"
        );
    }
}

#[test]
fn error_in_an_arm_keeps_its_line() {
    let library = "cfg_select! {\nany(\nwindows,\n) => {\n}\n_ => {\npub fn go() { typo }\n}\n}";
    let workspace = TestWorkspace::new(library, "fn main() { spiral_core::go() }");
    workspace
        .bundle("mine.rs")
        .assert_exit_code(1)
        .assert_contains("error: crates/spiral-core/src/lib.rs:7 ");
}

#[test]
fn expression_and_user_source_are_unchanged() {
    let expression = "cfg_select! { windows => { 1 } _ => { 2 } }";
    assert!(
        assert_go_output_matches(&format!("pub fn go() -> u8 {{ {expression} }}"))
            .contains(expression)
    );
    let source = "cfg_select! { _ => { fn main() { show(spiral_core::N) } } }";
    assert!(assert_bundle_matches_crate("pub const N: u8 = 1;", source).starts_with(source));
}

#[test]
fn enabled_feature_in_a_later_arm_is_rejected() {
    for body in [
        r#"cfg_select! { windows => {} feature = "fast" => { pub fn go() {} } _ => { pub fn go() {} } }"#,
        r#"cfg_select! { windows => {} feature = "fast" => {} _ => { pub fn go() {} } }"#,
        r#"pub fn go() -> u8 { cfg_select! { windows => { 1 } feature = "fast" => { 2 } _ => { 3 } } }"#,
        r#"pub fn go() -> u8 { cfg_select! { windows => 1, feature = "fast" => 2, _ => 3 } }"#,
    ] {
        let workspace =
            TestWorkspace::new(&format!("pub mod a {{\n{body} }}"), "use spiral_core::a::go;");
        for (default, exit_code) in [("'fast'", 1), ("", 0)] {
            let features = format!("[features]\nfast = []\ndefault = [{default}]");
            workspace.write_manifest("spiral-core", &format!("edition = '2021'\n{features}"));
            for name in ["mine.rs", "a"] {
                let stderr = workspace.bundle(name).assert_exit_code(exit_code).stderr.clone();
                assert_eq!(stderr.contains("lib.rs:2: Cargo enables"), exit_code == 1, "{body}");
            }
        }
    }
}
