//! Snippets of a user's modules. Each template is run with the crate and with the snippet.

use crate::test_workspace::{TestWorkspace, assert_snippet_matches_crate, format_main};

const MODULUS: &str = "pub mod modulus {
        use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
        static MOD: AtomicU64 = AtomicU64::new(998_244_353);
        pub fn set_mod(m: u64) { MOD.store(m, Relaxed) }
        pub fn get_mod() -> u64 { MOD.load(Relaxed) }
    }
    pub mod comb { pub fn fact(n: u64) -> u64 { (1..=n).product::<u64>() % crate::modulus::get_mod() } }";

const MINT: &str = "pub mod mint {
        #[derive(Debug)] pub struct M(pub u64);
        impl M { pub fn pow(self) -> M { M(self.0 * self.0) } }
    }
    pub mod comb { use crate::mint::M; pub fn fact() -> M { M(6) } }";

#[test]
fn module_state_has_one_copy() {
    for names in ["comb", "comb modulus", "modulus comb comb"] {
        let output =
            assert_snippet_matches_crate(MODULUS, names, "modulus::set_mod(7); comb::fact(5)", "1");
        assert_eq!(output.stdout.matches("static MOD").count(), 1, "in:\n{}", output.stdout);
    }
}

#[test]
fn note_lists_transitive_modules() {
    let workspace = TestWorkspace::new(MODULUS, "");
    workspace
        .bundle("comb")
        .assert_contains("note: this snippet also includes modulus. ")
        .assert_contains("all their names in one call\n");
    for names in ["modulus", "comb modulus"] {
        assert_eq!(workspace.bundle(names).assert_exit_code(0).stderr, "");
    }
}

#[test]
fn note_lists_only_complete_modules() {
    for (own, visibility, path, whole) in [
        ("pub const K: u8 = 1;", "pub", "fenwick::N", "ds::fenwick"),
        ("pub const K: u8 = 1;", "pub(crate)", "fenwick::N", "ds::fenwick"),
        ("", "pub", "fenwick::N", "ds::fenwick"),
        ("pub const K: u8 = fenwick::N;", "pub", "K", "ds, ds::fenwick"),
    ] {
        let library = format!(
            "pub mod a {{ pub const M: u8 = crate::ds::{path}; }}
            pub mod ds {{ {own} {visibility} mod fenwick {{ pub const N: u8 = 5; }} pub mod unneeded {{}} }}"
        );
        assert_snippet_matches_crate(&library, "a", "a::M", "5")
            .assert_contains(&format!("also includes {whole}. "));
    }
}

#[test]
fn large_snippet_gets_a_note_with_its_size() {
    let bundle_with_padding = |padding_len: usize| {
        TestWorkspace::new(&format!("pub mod a {{\n//{}\n}}", "x".repeat(padding_len)), "")
            .bundle("a")
    };
    let remaining_size = 50_000 - bundle_with_padding(0).assert_exit_code(0).stdout.len();
    assert_eq!(bundle_with_padding(remaining_size).assert_exit_code(0).stderr, "");
    bundle_with_padding(remaining_size + 1)
        .assert_exit_code(0)
        .assert_contains("has 50001 bytes, which exceeds SPOJ's source limit of 50000 bytes. ")
        .assert_contains("Bundle your file instead, to include only what it uses\n");
}

#[test]
fn snippets_conflict_only_if_they_share_a_module_or_root_items() {
    let library = format!(
        "{MODULUS} pub mod other {{ pub use crate::modulus::get_mod; }}
        static COUNT: u8 = 1; mod a {{ use crate::COUNT; }} mod b {{ use super::COUNT; }}
        mod five {{ pub const N: u64 = 5; }} use five::N; mod c {{ pub const M: u64 = crate::N; }}"
    );
    let workspace = TestWorkspace::new(&library, "");
    workspace.assert_snippets_conflict(["comb", "modulus"], "modulus");
    workspace.assert_snippets_conflict(["comb", "other"], "modulus");
    workspace.assert_snippets_conflict(["a", "b"], "spiral_core");
    let snippets =
        ["comb", "c"].map(|name| workspace.bundle(name).assert_exit_code(0).stdout.clone());
    let independent = snippets.concat() + &format_main("comb::fact(c::M)");
    assert_eq!(workspace.run_standalone(&independent), "120");
}

#[test]
fn returned_type_is_complete_and_shared() {
    for names in ["comb", "mint comb"] {
        assert_snippet_matches_crate(
            MINT,
            names,
            "let m: mint::M = comb::fact(); m.pow()",
            "M(36)",
        );
    }
}

#[test]
fn module_header_can_have_any_layout() {
    for head in [
        "pub mod a{",
        "pub mod a\n{",
        "pub mod\na /* { */ {",
        "// As in `pub mod a {`.\npub mod a {",
        "/// As in `pub mod a {`.\npub mod a {",
        "#[cfg_attr(any(), unknown { })]\npub mod a {",
        "pub mod a { #![allow(\noverflowing_literals)] const WRAPPED: u8 = 256;",
    ] {
        let library = format!("/// Five.\n{head}\npub const N: u8 = 5;\n}}");
        assert_snippet_matches_crate(&library, "a", "a::N", "5");
    }
}

#[test]
fn raw_identifier_stays_raw() {
    let body =
        "macro_rules! five { () => { pub(crate) const N: u8 = 5; } } five!(); pub const M: u8 = N;";
    for name in ["gen", "loop"] {
        let (head, value) = (format!("pub mod r#{name}"), format!("r#{name}::M"));
        for module in [format!("{head} {{ {body} }}"), format!("{head};\n=== {name}.rs\n{body}")] {
            let workspace = TestWorkspace::new(&format!("/// Five.\n{module}"), "");
            let snippet =
                workspace.bundle(name).assert_exit_code(0).assert_contains(&head).stdout.clone();
            assert_eq!(workspace.run_standalone(&(snippet + &format_main(&value))), "5");
        }
        let library = format!("{head} {{ pub use crate::a::M; }} mod a {{ pub const M: u8 = 5; }}");
        assert_snippet_matches_crate(&library, name, &value, "5").assert_contains(&head);
    }
}

#[test]
fn prelude_includes_all_its_reexports() {
    let library = "pub use self::shapes::Rect; pub mod ds { pub use self::stack::*; pub mod stack { pub const N: u8 = 3; } }
        mod shapes { #[derive(Debug)] pub struct Rect; impl Rect { pub fn new() -> Self { Rect } } }";
    for (import, value, expected_output) in [
        ("crate::Rect", "prelude::Rect::new()", "Rect"),
        ("crate::*", "(prelude::Rect::new(), prelude::ds::stack::N)", "(Rect, 3)"),
        ("crate::ds", "(prelude::ds::N, prelude::ds::stack::N)", "(3, 3)"),
        ("crate::ds::*", "(prelude::N, prelude::stack::N)", "(3, 3)"),
    ] {
        let library = format!("{library} pub mod prelude {{ pub use {import}; }}");
        assert_snippet_matches_crate(&library, "prelude", value, expected_output);
    }
}

#[test]
fn prelude_is_complete_with_a_submodule_or_as_a_dependency() {
    for own in ["", "pub mod more { pub const K: u8 = 1; }"] {
        let library = format!(
            "pub use self::{{a::A, b::B}}; mod a {{ pub const A: u8 = 2; }} mod b {{ pub const B: u8 = 3; }}
            pub mod prelude {{ pub use crate::*; {own} }}"
        );
        assert_snippet_matches_crate(&library, "prelude", "prelude::A + prelude::B", "5");
    }
    let library = "mod a { pub const A: u8 = 2; } mod b { pub const B: u8 = 3; }
        pub mod prelude { pub use crate::{a::A, b::B}; }
        pub mod user { pub const N: u8 = crate::prelude::A; }";
    assert_snippet_matches_crate(library, "user", "user::N + prelude::B", "5");
}

#[test]
fn nested_module_excludes_its_siblings() {
    let library = "pub mod ds {
        pub use self::{fenwick::*, unneeded::*};
        pub mod fenwick { pub const N: u8 = 1; mod inner { pub fn idle() {} } }
        pub mod sparse { pub const M: u8 = super::fenwick::N + 1; }
        pub mod unneeded { pub const K: u8 = 3; }
    }";
    assert_snippet_matches_crate(library, "ds::fenwick", "ds::fenwick::N", "1")
        .assert_contains("fn idle")
        .assert_not_contains("sparse");
    assert_snippet_matches_crate(library, "ds::sparse", "ds::sparse::M", "2")
        .assert_contains("also includes ds::fenwick. ");

    let workspace = TestWorkspace::new(library, "");
    workspace
        .bundle("ds")
        .assert_exit_code(0)
        .assert_contains("mod sparse")
        .assert_contains("mod unneeded");
    workspace
        .bundle("ds::fenwick::inner")
        .assert_exit_code(2)
        .assert_contains(" ds ds::fenwick ds::sparse ds::unneeded\n");
}

#[test]
fn transitive_module_excludes_a_sibling_that_needs_a_package() {
    for path in ["misc::bits::one", "misc::one"] {
        for visibility in ["pub", "pub(crate)"] {
            let library = format!(
                "pub mod graph {{ pub fn go() -> u8 {{ crate::{path}() }} }}
                pub mod misc {{
                    pub use self::{{bits::*, parallel::*}};
                    pub mod bits {{ pub fn one() -> u8 {{ 1 }} pub fn two() -> u8 {{ 2 }} }}
                    {visibility} mod parallel {{ use rayon::prelude::*; pub fn sum() {{ rayon::join(); }} }}
                }}"
            );
            let workspace = TestWorkspace::new(&library, "");
            let snippet = workspace
                .bundle("graph")
                .assert_exit_code(0)
                .assert_not_contains("parallel")
                .stdout
                .clone();
            let main = format_main("graph::go() + misc::bits::two()");
            assert_eq!(workspace.run_standalone(&(snippet + &main)), "3");
        }
    }
}

#[test]
fn module_with_a_live_item_is_complete() {
    let library = "pub mod ds { pub fn one() -> u8 { 1 } pub fn two() -> u8 { 2 }
        pub mod a { pub use super::one; } pub mod unneeded {} }";
    assert_snippet_matches_crate(library, "ds::a", "ds::a::one() + ds::two()", "3");
}

#[test]
fn root_names_do_not_conflict_with_the_template() {
    let library = "pub use self::{dir::Dir, gcd::gcd};
        #[derive(Debug)] pub struct Point; impl Point { pub fn x(&self) -> u8 { 4 } }
        mod dir { #[derive(Debug)] pub enum Dir { Up } }
        pub mod gcd { pub fn gcd() -> u8 { 2 } }
        pub mod walk {
            use super::*;
            pub fn go() -> (Dir, u8, Option<Point>) { (Dir::Up, crate::gcd(), Some(Point)) }
        }";
    let workspace = TestWorkspace::new(library, "");
    let output = workspace.bundle("walk");
    output
        .assert_exit_code(0)
        .assert_contains("also includes dir, gcd, items of lib.rs, as spiral_core. ");
    let own = "struct Dir; struct Point; struct Option; fn gcd() {}";
    let main = format_main("(walk::go(), spiral_core::Point.x())");
    assert_eq!(
        workspace.run_standalone(&format!("{own} {} {main}", output.stdout)),
        "((Up, 2, Some(Point)), 4)"
    );
}

#[test]
fn exported_macro_has_a_path_in_its_module() {
    let rules = "#[macro_export] macro_rules! chmax { ($a:expr, $b:expr) => { $a = $a.max($b) } }";
    for (macros, import) in [
        (format!("pub mod macros {{ {rules} }}"), "use crate::chmax;"),
        (format!("#[macro_use] mod macros {{ {rules} }}"), ""),
        (format!("pub mod macros {{ {rules} pub use chmax; }}"), "use crate::macros::*;"),
    ] {
        let user = "pub fn go() -> u8 { let mut a = 1; chmax!(a, 2); a }";
        let workspace =
            TestWorkspace::new(&format!("{macros} pub mod dp {{ {import} {user} }}"), "");
        for (names, start) in [("macros", "2"), ("dp", "dp::go()"), ("dp macros", "dp::go()")] {
            let snippet = workspace.bundle(names).assert_exit_code(0).stdout.clone();
            let main = format_main(&format!("let mut a = 1; macros::chmax!(a, {start}); a"));
            assert_eq!(workspace.run_standalone(&(snippet + &main)), "2", "{names} of {macros}");
        }
    }
}

#[test]
fn conditional_module_keeps_its_cfg() {
    let (local, rules) =
        (r#"cfg(feature = "local")"#, "#[macro_export] macro_rules! dump { () => {} }");
    for debug in [
        format!("#[{local}] pub mod debug {{ pub fn f() {{}} {rules} }}"),
        format!("pub mod debug;\n=== debug.rs\n//! Help.\n#![{local}]\npub fn f() {{}} {rules}"),
    ] {
        let user =
            format!("pub mod a {{ pub fn go() -> u8 {{ #[{local}] crate::debug::f(); 5 }} }}");
        assert_snippet_matches_crate(&format!("{user} {debug}"), "a", "a::go()", "5");
    }
}

#[test]
fn macro_with_crate_path_works_in_a_glob_imported_module() {
    let library = "pub mod cmp { pub const N: u8 = 5; }
        pub mod macros { #[macro_export] macro_rules! five { () => { $crate::cmp::N } } }";
    let workspace = TestWorkspace::new(library, "");
    let snippet = workspace.bundle("macros").assert_exit_code(0).stdout.clone();
    let main = format_main("cmp::max(macros::five!(), 1)");
    let template = format!("mod lib {{ {snippet} }} use lib::*; use std::cmp; {main}");
    assert_eq!(workspace.run_standalone(&template), "5");
}
