//! A type in a snippet behaves as in the crate, wherever its methods and impls are defined.

use crate::test_workspace::{TestWorkspace, assert_snippet_matches_crate};

const SHOW: &str =
    "pub trait Show { fn show(&self) -> u8; } impl Show for u64 { fn show(&self) -> u8 { 1 } }";

/// Without an impl of its own, `M(9).show()` still compiles, and calls that of `u64`.
const M: &str = "pub struct M(pub u64);
    impl std::ops::Deref for M { type Target = u64; fn deref(&self) -> &u64 { &self.0 } }";

const SHOW_FOR_M: &str = "impl crate::show::Show for crate::m::M { fn show(&self) -> u8 { 2 } }";

#[test]
fn inherent_method_shadows_a_trait_method_for_any_requested_modules() {
    let library = "pub mod point {
            #[derive(Debug, PartialEq, Eq, PartialOrd, Ord)] pub struct P(pub i32, pub i32);
        }
        mod bbox {
            use crate::point::P;
            impl P { pub fn max(self, to: P) -> P { P(self.0.max(to.0), self.1.max(to.1)) } }
        }
        pub mod other {} pub mod unneeded {}";
    for names in ["point", "point other", "other point"] {
        assert_snippet_matches_crate(
            library,
            names,
            "point::P(1, 5).max(point::P(2, 3))",
            "P(2, 5)",
        )
        .assert_contains("also includes bbox. ");
    }
}

#[test]
fn inherent_method_shadows_a_deref_target_method() {
    let library = "pub mod fps {
            use std::ops::{Deref, DerefMut};
            #[derive(Debug)] pub struct Fps(pub Vec<u8>);
            impl Deref for Fps { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
            impl DerefMut for Fps { fn deref_mut(&mut self) -> &mut Vec<u8> { &mut self.0 } }
        }
        mod fps_ops {
            impl crate::fps::Fps { pub fn truncate(&mut self, len: usize) { self.resize(len, 0) } }
        }";
    let value = "let mut f = fps::Fps(vec![7]); f.truncate(2); f";
    assert_snippet_matches_crate(library, "fps", value, "Fps([7, 0])");
}

#[test]
fn keeps_shadowing_method_in_any_module() {
    let len = "impl crate::bits::BitSet { pub fn len(&self) -> usize { 128 } }";
    for (inside, outside) in [
        (len.to_string(), String::new()),
        (format!("pub mod more {{ {len} }}"), String::new()),
        (String::new(), format!("mod more {{ {len} }}")),
        (String::new(), len.to_string()),
    ] {
        let library = format!(
            "pub mod bits {{
                pub struct BitSet(pub [u64; 2]); {inside}
                impl std::ops::Deref for BitSet {{ type Target = [u64]; fn deref(&self) -> &[u64] {{ &self.0 }} }}
            }}
            pub mod knapsack {{ use crate::bits::BitSet; pub fn sums() -> BitSet {{ BitSet([0; 2]) }} }}
            {outside}"
        );
        assert_snippet_matches_crate(&library, "knapsack", "knapsack::sums().len()", "128");
        assert_snippet_matches_crate(&library, "bits", "bits::BitSet([0; 2]).len()", "128");
    }
}

#[test]
fn non_public_method_does_not_include_its_module() {
    let more = "mod unneeded { impl crate::m::M { fn a() {} pub(crate) fn b() {} } }";
    assert_snippet_matches_crate(&format!("pub mod m {{ {M} }} {more}"), "m", "*m::M(9)", "9");
}

#[test]
fn impl_in_a_third_module_is_included_with_its_type() {
    for glue in [format!("mod glue {{ {SHOW_FOR_M} }}"), SHOW_FOR_M.into()] {
        let library = format!("pub mod show {{ {SHOW} }} pub mod m {{ {M} }} {glue}");
        for names in ["m", "show m"] {
            assert_snippet_matches_crate(&library, names, "use show::Show; m::M(9).show()", "2");
        }
        assert_snippet_matches_crate(&library, "show", "use show::Show; 9.show()", "1")
            .assert_not_contains("struct M");
        TestWorkspace::new(&library, "").assert_snippets_conflict(["show", "m"], "show");
    }
}

#[test]
fn extension_trait_is_excluded_unless_requested_or_referenced() {
    for impls in [SHOW_FOR_M.into(), format!("mod impls {{ {SHOW_FOR_M} }}")] {
        let library = format!(
            "pub mod show {{ {SHOW} {impls} }} pub mod m {{ {M} }}
            pub mod user {{ pub use crate::show::Show; }}"
        );
        assert_snippet_matches_crate(&library, "m", "*m::M(9)", "9").assert_not_contains("Show");
        for names in ["show", "user"] {
            assert_snippet_matches_crate(&library, names, "use show::Show; m::M(9).show()", "2");
        }
    }
}

#[test]
fn extension_trait_in_the_root_includes_its_impls() {
    let library = format!(
        "{SHOW} impl Show for m::M {{ fn show(&self) -> u8 {{ 2 }} }}
        pub mod m {{ {M} }} pub mod user {{ pub use crate::Show; }}"
    );
    assert_snippet_matches_crate(&library, "m", "*m::M(9)", "9").assert_not_contains("Show");
    assert_snippet_matches_crate(&library, "user", "use user::Show; m::M(9).show()", "2");
    TestWorkspace::new(&library, "").assert_snippets_conflict(["user", "m"], "m");
}

#[test]
fn method_that_needs_a_package_is_rejected_unless_in_an_extension_trait() {
    let library = |head: &str, visibility: &str| {
        let method = format!("{visibility} fn coin() -> bool {{ fastrand::bool() }}");
        format!("pub mod m {{ {M} }} mod dice;\n=== dice.rs\n{head} crate::m::M {{\n{method} }}")
    };
    TestWorkspace::new(&library("impl", "pub"), "")
        .bundle("m")
        .assert_exit_code(1)
        .assert_contains("src/dice.rs:2");

    let workspace =
        TestWorkspace::new(&library("pub trait Coin { fn coin() -> bool; } impl Coin for", ""), "");
    workspace.assert_snippet_output(
        &workspace.bundle("m").assert_exit_code(0).stdout,
        "*m::M(9)",
        "9",
    );
}

#[test]
fn error_explains_transitive_modules_only_if_there_are_any() {
    for rejected_code in
        ["fastrand::bool()", r#"include_str!("dice.rs")"#, "matches!(3, LIMIT)", "1_u8 + true"]
    {
        let library = format!(
            "pub mod m {{ {M} }} pub mod dice;\n=== dice.rs
            impl crate::m::M {{ pub fn coin() {{}} }} pub fn roll() {{ {rejected_code}; }}"
        );
        let workspace = TestWorkspace::new(&library, "use spiral_core::dice::roll;");
        let output = workspace.bundle("m");
        output
            .assert_exit_code(1)
            .assert_contains("src/dice.rs:1")
            .assert_contains("define a public method")
            .assert_contains("extension trait");
        output.assert_contains(r#"See "What a snippet contains" in docs/submitting.md"#);
        workspace
            .bundle("m dice")
            .assert_exit_code(1)
            .assert_contains("src/dice.rs:1")
            .assert_not_contains("extension trait");
        workspace
            .bundle("mine.rs")
            .assert_exit_code(1)
            .assert_contains("src/dice.rs:1")
            .assert_not_contains("snippet");
    }
}
