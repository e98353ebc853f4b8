//! An `impl` is kept if a macro generates it, or generates part of the path to its type.

use crate::test_workspace::{
    TestWorkspace, assert_bundle_matches_crate, assert_go_output_matches,
    assert_snippet_matches_crate,
};

/// Without an impl of its own, `W(-5).abs()` still compiles, and calls that of `i64`.
const W: &str = "pub struct W(pub i64);
    impl std::ops::Deref for W { type Target = i64; fn deref(&self) -> &i64 { &self.0 } }";

pub const IMPL: &str = "impl W { pub fn abs(&self) -> i64 { 1 } }";

const IMPL_MACRO: &str =
    "macro_rules! add_impl { ($t:ty) => { impl $t { pub fn abs(&self) -> i64 { 1 } } } }
    add_impl!(W);";

/// Returns the definition and an invocation of a macro that expands to `items`.
fn format_macro_invocation(items: &str) -> String {
    format!("macro_rules! make {{ () => {{ {items} }} }} make!();")
}

/// Asserts that `type_module::w::W` has the `abs` that the module `impl_module` defines, in a
/// bundle and in a snippet, and that the snippet of an unrelated module has neither.
#[track_caller]
fn assert_abs_impl_is_kept_for(type_module: &str, impl_module: &str) {
    let library = format!(
        "pub mod type_module {{ {type_module} }} mod impl_module {{ {impl_module} }}
        pub mod dsu {{ pub struct Dsu(pub u8); }} pub use dsu::Dsu;"
    );
    let value = "type_module::w::W(-5).abs()";
    assert_bundle_matches_crate(&library, &format!("fn main() {{ show(spiral_core::{value}) }}"));
    assert_snippet_matches_crate(&library, "type_module", value, "1");
    TestWorkspace::new(&library, "")
        .bundle("dsu")
        .assert_exit_code(0)
        .assert_not_contains("mod impl_module")
        .assert_not_contains("mod type_module");
}

/// The same, where `type_module` has only a plain `w::W`.
#[track_caller]
pub fn assert_abs_impl_is_kept(impl_module: &str) {
    assert_abs_impl_is_kept_for(&format!("pub mod w {{ {W} }}"), impl_module);
}

#[test]
fn keeps_impl_for_a_type_in_a_generated_module() {
    for import in [
        "use crate::type_module::w::W;",
        "use crate::type_module::w::*;",
        "use crate::type_module::w; use w::W;",
        "use crate::type_module::w::W as V; type W = V;",
        "mod intermediate { pub use crate::type_module::w::W; } use intermediate::*;",
    ] {
        for block in [IMPL_MACRO, IMPL] {
            assert_abs_impl_is_kept_for(
                &format_macro_invocation(&format!("pub mod w {{ {W} }}")),
                &format!("{import} {block}"),
            );
        }
    }
}

#[test]
fn keeps_impl_for_a_generated_type_imported_by_a_generated_glob() {
    let module = format!("pub mod w {{ {W} }}");
    let nested =
        format_macro_invocation(&format!("mod outer {{ {module} }}")) + "pub use outer::w;";
    for (type_module, import) in [
        (
            format_macro_invocation(&module),
            format_macro_invocation("use crate::type_module::w::*;"),
        ),
        (nested, format_macro_invocation("use crate::type_module::w::*;")),
        (
            format_macro_invocation(&format!("{module} pub use w::*;")),
            "use crate::type_module::W;".into(),
        ),
    ] {
        for block in [IMPL_MACRO, IMPL] {
            assert_abs_impl_is_kept_for(&type_module, &format!("{import} {block}"));
        }
    }
}

/// The program names the type directly, so nothing else references the invocation.
#[test]
fn keeps_impl_for_a_type_that_a_macro_reexports() {
    for (items, import) in [
        ("type W = crate::type_module::w::W;", ""),
        ("type W = crate::type_module::w::W; struct Other; impl Other {}", ""),
        ("use crate::type_module::w::W;", ""),
        ("use crate::type_module::w::*;", ""),
        ("use crate::type_module::w::*; struct Z; impl Z {}", ""),
        ("use crate::type_module::w;", "use w::W;"),
        ("use crate::type_module::w as q;", "use q::*;"),
        ("use crate::type_module::w::W as U;", "use U as V; type W = V;"),
        (
            "mod intermediate { pub use crate::type_module::w::W as V; }",
            "use intermediate::V as W;",
        ),
        ("mod intermediate { pub use crate::type_module::w::*; }", "use intermediate::*;"),
    ] {
        for block in [IMPL_MACRO, IMPL] {
            let impl_module = format!("{} {import} {block}", format_macro_invocation(items));
            assert_abs_impl_is_kept(&impl_module);
        }
    }
}

#[test]
fn generated_glob_does_not_depend_on_every_visible_impl() {
    let mint = format_macro_invocation("use std::ops::*; pub struct Mint; impl Mint {}");
    let library = format!(
        "pub mod mint {{ {mint} }} pub use mint::*;
        pub mod unneeded {{ use crate::*; pub struct W; {IMPL_MACRO} impl W {{ pub fn new() {{}} }} }}"
    );
    assert_snippet_matches_crate(&library, "mint", "std::mem::size_of::<mint::Mint>()", "0");
}

#[test]
fn keeps_drop_for_a_type_in_a_module_that_a_macro_imports() {
    let imports = format_macro_invocation("use crate::graph;");
    assert_go_output_matches(&format!(
        r#"pub mod graph {{ pub struct Graph; }} pub fn go() {{ let _graph = graph::Graph; }}
        mod impl_module {{
            {imports} use graph::Graph;
            impl Drop for Graph {{ fn drop(&mut self) {{ println!("gone") }} }}
        }}"#
    ));
}

/// Asserts that `value` is dropped by an `impl` that knows its type from `graph` only as
/// `names::G`.
#[track_caller]
fn assert_dropped_as_g(graph: &str, names: &str, value: &str) {
    let import = format_macro_invocation("use crate::names::G;");
    assert_go_output_matches(&format!(
        r#"pub mod graph {{ {graph} }} pub mod names {{ {names} }}
        pub fn go() {{ let _graph = graph::{value}; }}
        mod impl_module {{ {import} impl Drop for G {{ fn drop(&mut self) {{ println!("gone") }} }} }}"#
    ));
}

#[test]
fn keeps_drop_for_a_type_renamed_twice() {
    let names = "pub use crate::graph::Graph as H; pub use self::H as G;";
    assert_dropped_as_g("pub struct Graph;", names, "Graph");
}

#[test]
fn keeps_drop_for_an_alias_that_a_macro_imports() {
    assert_dropped_as_g("pub struct Graph;", "pub type G = crate::graph::Graph;", "Graph");
}

#[test]
fn keeps_drop_for_an_enum_renamed_as_self() {
    let names = "pub use crate::graph::Graph::{self as G};";
    assert_dropped_as_g("pub enum Graph { Empty }", names, "Graph::Empty");
}

#[test]
fn keeps_drop_for_a_generated_enum_or_union() {
    for (graph, value) in
        [("pub enum G { Empty }", "G::Empty"), ("pub union G { pub size: u8 }", "G { size: 0 }")]
    {
        assert_dropped_as_g(&format_macro_invocation(graph), "pub use crate::graph::G;", value);
    }
}

#[test]
fn keeps_impl_of_a_generated_trait_that_a_macro_imports() {
    let (graph, import) = (
        format_macro_invocation("pub trait G { fn size(&self) -> u8; }"),
        format_macro_invocation("use crate::names::G;"),
    );
    assert_go_output_matches(&format!(
        "pub mod graph {{ {graph} }} pub mod names {{ pub use crate::graph::G; }}
        pub fn go() -> u8 {{ graph::G::size(&7_u8) }}
        mod impl_module {{ {import} const _: () = {{ impl G for u8 {{ fn size(&self) -> u8 {{ 1 }} }} }}; }}"
    ));
}

#[test]
fn function_in_a_module_that_a_macro_imports_needs_its_full_path() {
    let library = |path: &str| {
        let import = format_macro_invocation("use crate::graph;");
        format!(
            "pub mod graph {{ pub fn bfs() -> u8 {{ 7 }} }} pub use impl_module::go;
            mod impl_module {{ {import} pub fn go() -> u8 {{ {path}() }} }}"
        )
    };
    let output = TestWorkspace::new(&library("graph::bfs"), "fn main() { spiral_core::go(); }")
        .bundle("mine.rs");
    output.assert_exit_code(1).assert_contains("error: crates/spiral-core/src/lib.rs:2 ");
    assert_go_output_matches(&library("crate::graph::bfs"));
}

#[test]
fn keeps_impl_for_a_type_in_a_module_that_a_macro_imports_as_self() {
    for import in [
        "use $crate::type_module::w::{self};",
        "use $crate::type_module::w::{self, Edge};",
        "use $crate::type_module::w::{Edge, self,};",
        "use $crate::{type_module::{w::{{Edge}, self}}};",
        "use $crate::type_module::w::{Edge, {self}};",
    ] {
        for block in [IMPL_MACRO.replace("(W)", "(w::W)"), IMPL.replace('W', "w::W")] {
            let impl_module = format!("{} {block}", format_macro_invocation(import));
            assert_abs_impl_is_kept_for(
                &format!("pub mod w {{ {W} pub struct Edge; }}"),
                &impl_module,
            );
        }
    }
}

#[test]
fn generated_import_list_defines_its_entries() {
    let impl_module =
        format!("{} {IMPL_MACRO}", format_macro_invocation("use $crate::type_module::w::{W};"));
    assert_abs_impl_is_kept(&impl_module);
}

#[test]
fn generated_import_list_does_not_define_its_prefix() {
    let import = format_macro_invocation("pub use $crate::unneeded::w::{Edge};");
    let library = format!(
        "pub mod unneeded {{ pub mod w {{ pub struct Edge; }} }}
        pub mod impl_module {{ {import} pub mod inner {{ pub const N: u8 = 7; }} }}"
    );
    assert_bundle_matches_crate(
        &library,
        "fn main() { let w = spiral_core::impl_module::inner::N; show(w) }",
    );
}

#[test]
fn keeps_impl_for_a_type_whose_alias_is_a_macro_argument() {
    for rules in ["use $($old)::+ as $new;", "type $new = $($old)::+;"] {
        let impl_module = format!(
            "macro_rules! name {{ ($new:ident, $($old:ident)::+) => {{ {rules} }} }}
            name!(V, crate::type_module::w::W); {}",
            IMPL_MACRO.replace("(W)", "(V)")
        );
        assert_abs_impl_is_kept(&impl_module);
    }
}

#[test]
fn keeps_impl_for_a_type_in_a_local_module_named_core() {
    let impl_module = format!(
        "mod core {{ {} }} use core::w::W; {IMPL_MACRO}",
        format_macro_invocation("pub use crate::type_module::w;")
    );
    assert_abs_impl_is_kept(&impl_module);
}

#[test]
fn types_imported_by_one_macro_are_independent() {
    for more in ["", "use std::io::Write as _; type Pair = (u8, u8);"] {
        let prelude = format_macro_invocation(&format!(
            "use crate::dsu::Dsu; use std::collections::HashMap; {more}"
        ));
        let library = format!(
            "pub mod dsu {{ pub struct Dsu(pub u8); }}
            pub mod unneeded {{
                {prelude} pub trait Digits {{}}
                macro_rules! digits {{ ($t:ty) => {{ impl Digits for $t {{}} }} }}
                digits!(HashMap<u8, u8>);
            }}"
        );
        assert_snippet_matches_crate(&library, "dsu", "dsu::Dsu(7).0", "7");
    }
}

#[test]
fn types_used_by_one_macro_invocation_are_independent() {
    let library = "pub mod table { pub struct Table(pub u8); }
        pub mod unneeded_mint {
            use crate::table::Table; pub struct Mint;
            thread_local! { static MEMO: (Mint, Table) = (Mint, Table(0)); }
            macro_rules! op { ($t:ty) => { impl $t { pub fn one() {} } } } op!(Mint);
        }";
    assert_snippet_matches_crate(library, "table", "table::Table(7).0", "7");
}

#[test]
fn invocation_with_its_own_import_ignores_other_types_of_that_name() {
    let block = format_macro_invocation("use crate::unneeded_types::W; impl W { pub fn one() {} }");
    let library = format!(
        "pub mod other {{ pub struct W(pub u8); }}
        pub mod unneeded_types {{ pub struct W; }} mod unneeded {{ {block} }}"
    );
    assert_snippet_matches_crate(&library, "other", "other::W(7).0", "7");
}

#[test]
fn import_in_a_generated_function_is_not_an_unresolved_path() {
    let call = format_macro_invocation(
        "pub struct W; pub fn larger() -> u8 { use std::cmp::max; max(1, 2) }",
    );
    let library = format!(
        "pub mod other {{ pub struct W(pub u8); }} pub mod unneeded {{ {call} {IMPL_MACRO} }}"
    );
    assert_snippet_matches_crate(&library, "other", "other::W(7).0", "7");
}

#[test]
fn import_from_std_or_a_package_is_not_an_unresolved_path() {
    for import in ["use std::ops::*; use std::fmt::Error as Other;", "use itoa::Buffer as Other;"] {
        let library = format!(
            "pub mod other {{ pub struct W; }}
            pub mod unneeded {{
                {import} pub struct W; const _: () = {{ impl W {{ fn take(_: Other) {{}} }} }};
            }}"
        );
        TestWorkspace::new(&library, "")
            .bundle("other")
            .assert_exit_code(0)
            .assert_not_contains("unneeded");
    }
}

#[test]
fn thirty_modules_share_a_prelude_that_a_macro_imports() {
    let mut library = "macro_rules! prelude { () => { pub use $crate::prelude::*; } }
        macro_rules! add_impl { ($t:ty, $f:ident, $n:expr) => { impl $t { pub fn $f() -> u8 { $n } } } }"
        .to_string();
    let mut exports = String::new();
    for n in 0..30 {
        exports += &format!("pub use crate::m{n}::*;");
        library += &format!(
            "pub mod m{n} {{
                prelude!(); pub struct T{n}; add_impl!(T{n}, a, {n}); add_impl!(T{n}, b, 1); add_impl!(T{n}, c, 2);
            }}"
        );
    }
    library += &format!("pub mod prelude {{ {exports} }}");
    assert_bundle_matches_crate(
        &library,
        "use spiral_core::m7::*; fn main() { show((T7::a(), T29::c())) }",
    );
}
