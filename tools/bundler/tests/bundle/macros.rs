//! Macros in the library, each run as a crate and as a bundle.

use crate::test_workspace::{TestWorkspace, assert_bundle_matches_crate, assert_go_output_matches};

#[test]
fn macro_references_resolve_at_the_call_site() {
    let rules =
        "macro_rules! is_limit { ($on:expr, $call:ident) => { matches!($on.$call(), LIMIT) } }
        macro_rules! unneeded { () => {} }";
    let caller = "const LIMIT: i64 = 7; struct A; impl A { fn three(self) -> i64 { 3 } }
        pub fn go() -> bool { is_limit!(A, three) }";
    for macros in [
        format!("#[macro_use] mod macros {{ {rules} }}"),
        format!("mod macros {{ {rules} pub(crate) use is_limit; }} use macros::is_limit;"),
        format!(
            "mod macros {{ {} pub(crate) use old as is_limit; }} use macros::*;",
            rules.replace("is_limit", "old")
        ),
    ] {
        assert_go_output_matches(&format!("{macros} {caller}"));
    }
}

#[test]
fn supports_local_renamed_and_generated_macros() {
    assert_go_output_matches(
        "struct A; impl A { fn five(self) -> i64 { 5 } }
        pub fn go() -> i64 { macro_rules! call { ($name:ident) => { A.$name() } } call!(five) }",
    );
    let rules = "{ () => { matches!(3, LIMIT) } }";
    for (macros, body) in [
        (format!("macro_rules! is_limit {rules}"), "use is_limit as renamed; renamed!()"),
        (
            format!(
                "macro_rules! maker {{ ($name:ident) => {{ macro_rules! $name {rules} }} }}
                #[macro_use] mod made {{ maker!(is_limit); }}"
            ),
            "is_limit!()",
        ),
    ] {
        let caller = format!("const LIMIT: i64 = 7; pub fn go() -> bool {{ {body} }}");
        assert_go_output_matches(&format!("#[macro_use] mod macros {{ {macros} }} {caller}"));
    }
}

#[test]
fn keeps_generated_associated_items() {
    let method = "macro_rules! method { () => { fn six(&self) -> i64 { 6 } } }";
    for owner in [
        "impl A { method!(); }",
        "trait B { method!(); } impl B for A {}",
        "mod b { macro_rules! b { () => { pub trait B { method!(); } } } b!(); } use b::B; impl<T> B for T {}",
    ] {
        assert_go_output_matches(&format!(
            "{method} struct A; {owner} pub fn go() -> i64 {{ A.six() }}"
        ));
    }
}

#[test]
fn keeps_generated_items() {
    assert_go_output_matches(
        "thread_local! { static LIMIT: i64 = 5; } pub fn go() -> i64 { LIMIT.with(|n| *n) }",
    );
    assert_go_output_matches(
        "macro_rules! constant {
            ($(#[doc = $doc:expr])* $name:ident) => { const $name: &str = concat!($($doc),*); }
        }
        constant! {
            /// One.
            ///
            /// Two.
            TEXT
        }
        pub fn go() -> &'static str { TEXT }",
    );
    assert_go_output_matches(
        "const LIMIT: i64 = 7; pub use inner::go;
        mod inner {
            macro_rules! prelude { () => { use super::*; } } prelude!();
            pub fn go() -> bool { matches!(3, LIMIT) }
        }",
    );
    assert_bundle_matches_crate(
        "mod ext {
            pub trait Half { fn half(self) -> Self; }
            macro_rules! halve { ($($t:ty),*) => { $(impl Half for $t { fn half(self) -> $t { self / 2 } })* } }
            halve!(u8, i64);
        }
        mod unneeded {
            pub trait Other {}
            macro_rules! other { ($($t:ty),*) => { $(impl Other for $t {})* }; }
            other!(u8, i64);
        }
        pub use self::{ext::*, unneeded::*};",
        "use spiral_core::*; fn main() { show(9_u8.half()) }",
    );
}

#[test]
fn keeps_exported_macro() {
    let library = "#[macro_use] mod macros {
            #[cfg(debug_assertions)] #[macro_export]
            macro_rules! sum { () => { $crate::sum::ZERO }; ($n:tt $($more:tt)*) => { $n + $crate::sum!($($more)*) } }
            #[cfg(not(debug_assertions))] #[macro_export] macro_rules! sum (($($all:tt)*) => { 9 });
            #[macro_export] macro_rules! unneeded { () => {} }
        }
        pub mod sum { pub const ZERO: i64 = 0; pub fn three() -> i64 { sum!(1 2) } }";
    for user_source in [
        "fn main() { show((spiral_core::sum!(4 5), spiral_core::sum::three())) }",
        "use spiral_core::sum; fn main() { show(sum!(4 5)) }",
        "mod a { use spiral_core::*; pub const N: i64 = sum!(4); } fn main() { show(a::N) }",
        "#[macro_use] extern crate spiral_core; fn main() { show(sum!(4 5)) }",
    ] {
        assert_bundle_matches_crate(library, user_source);
    }
}

#[test]
fn variable_field_or_method_does_not_reference_a_macro() {
    let library = "mod macros {
            #[macro_export] macro_rules! input { () => { $crate::unneeded() } }
            #[macro_export] macro_rules! max { () => { $crate::unneeded() } }
            #[macro_export] macro_rules! first { ($a:expr, $b:expr) => { if !$b { $a } else { 0 } } }
            #[macro_export] macro_rules! value { () => { $crate::unneeded() } }
            macro_rules! go { () => { $crate::unneeded() } }
        }
        pub fn unneeded() {}
        mod value { pub struct Cell { pub value: u8 } }
        pub mod a {
            use crate::{value::Cell, *};
            pub fn go() -> u8 { let input = Cell { value: 1 }; first!(input.value.max(2), false) }
        }";
    assert_bundle_matches_crate(
        library,
        "use spiral_core::*; use std::cmp::max;
        fn main() { let input = a::go(); println!(\"{}\", first!(max(input, 1), input != 3)) }",
    );
}

/// Without the library's macro, each of these would still compile, and call std's.
#[test]
fn keeps_macro_passed_to_a_macro_that_invokes_it() {
    let line = "macro_rules! line { () => { 555 } }";
    for (rules, call) in [
        ("($m:ident) => { $m!() }", "apply!(line)"),
        ("($($m:tt)*) => { $($m)*!() }", "apply!(line)"),
        ("($m:ident, $bang:tt) => { $m $bang () }", "apply!(line, !)"),
        ("($m:ident $all:tt) => { $m! $all }", "apply!(line ())"),
        ("($m:ident) => {{ use $m as other; other!() }}", "apply!(line)"),
        ("($m:ident) => { apply!($m, now) }; ($m:ident, now) => { $m!() }", "apply!(line)"),
        ("($m:ident) => { inner!($m) }", "apply!(line)"),
        ("() => { inner!(line) }", "apply!()"),
    ] {
        let inner = "macro_rules! inner { ($m:ident) => { $m!() } }";
        let apply = format!("{inner} macro_rules! apply {{ {rules} }}");
        assert_go_output_matches(&format!("{line} {apply} pub fn go() -> u32 {{ {call} }}"));
    }
    assert_bundle_matches_crate(
        "#[macro_export] macro_rules! five { () => { 5 } }",
        "use spiral_core::*; macro_rules! apply { ($m:ident) => { $m!() } }
        fn main() { show(apply!(five)) }",
    );
}

#[test]
fn glob_in_a_generated_module_is_local_to_that_module() {
    let library =
        "mod a { pub fn go() {} } pub use a::go; pub fn unneeded() {} const LIMIT: i64 = 7;
        macro_rules! make { ($name:ident) => {
            pub mod $name { use super::*; pub fn is_limit() -> bool { matches!(3, LIMIT) } }
        } }
        make!(made);";
    assert!(
        !assert_go_output_matches(library).contains("make!"),
        "expected the unused module to be pruned"
    );
    assert_bundle_matches_crate(library, "fn main() { show(spiral_core::made::is_limit()) }");
    assert_bundle_matches_crate(
        "mod a { pub const N: u8 = 1; }
        macro_rules! export { ($($path:tt)*) => { pub use $($path)*; } } export!(self::a::{*});",
        "fn main() { show(spiral_core::N) }",
    );
    assert_bundle_matches_crate(
        "mod a { pub const N: u8 = 1; }
        macro_rules! make { () => { pub mod made { pub use super::a::*; } } } make!();",
        "fn main() { show(spiral_core::made::N) }",
    );
}

#[test]
fn invocation_is_live_only_if_a_generated_name_is_referenced() {
    let library = "mod a { pub fn go() -> usize { let value = Vec::<u8>::new(); value.len() } }
        pub use a::go;
        macro_rules! number { ($name:ident) => {
            #[derive(Debug)] pub struct $name { value: usize }
            impl $name { pub fn new() -> Self { Self { value: MIN } } }
            pub static mut COUNT: u8 = 1; const MIN: usize = 2; pub use std::cmp::{max as larger};
            helper!(fn three() {});
        } }
        macro_rules! helper { (fn $name:ident() {}) => { pub const fn $name() -> u8 { 3 } } }
        number!(Mint);
        macro_rules! item { ($kind:tt) => { pub $kind FIVE: u8 = 5; } } item!(static);
        macro_rules! unwrap { (mod all { $($all:item)* }) => { $($all)* } }
        unwrap! { mod all { pub fn gen() -> u8 { 4 } } }";
    let user_source =
        "fn main() { let value: usize = spiral_core::go(); show((value, String::new())) }";
    assert!(
        !assert_bundle_matches_crate(library, user_source).contains("Mint"),
        "expected the unused type to be pruned"
    );
    for value in ["Mint::new()", "unsafe { COUNT }", "larger(1, 2)", "three()", "gen()", "FIVE"] {
        assert_bundle_matches_crate(
            library,
            &format!("use spiral_core::*; fn main() {{ show({value}) }}"),
        );
    }
}

#[test]
fn macro_use_in_every_form_matches_cargo() {
    let library = "pub use a::go;
        mod a { pub fn go() -> u32 { crate::line!() + column!().min(1) } }
        mod macros {
            #[macro_export] macro_rules! line { () => { 555 } }
            #[macro_export] macro_rules! column { () => { 0 } }
        }";
    let main = "fn main() { show((line!(), column!().min(1), spiral_core::go())) }";
    for user_source in [
        format!("#[macro_use(line)] extern crate spiral_core; {main}"),
        format!("#[macro_use(line, column)] extern crate spiral_core as lib; {main}"),
        format!(
            "//! Mine.\n#![allow(unused)]\n/// It.\n#[macro_use] #[allow(unused)] extern crate spiral_core; {main}"
        ),
        format!("{main} #[macro_use] pub extern crate spiral_core;"),
        format!("#[macro_escape] extern crate spiral_core; {main}"),
        format!("#[cfg(windows)] #[macro_use] extern crate spiral_core; {main}"),
        format!("#[cfg_attr(windows, macro_use)] extern crate spiral_core; {main}"),
        format!("#[cfg_attr(unix, macro_use(column))] extern crate spiral_core; {main}"),
        format!(
            "macro_rules! line {{ () => {{ 7 }} }} #[macro_use] extern crate spiral_core; {main}"
        ),
    ] {
        assert_bundle_matches_crate(library, &user_source);
    }
}

#[test]
fn user_and_library_macros_do_not_conflict() {
    let rules = "macro_rules! chmin { () => { 1 } }";
    let user_source =
        "macro_rules! chmin { () => { 2 } } fn main() { show((chmin!(), spiral_core::go())) }";
    for (macros, import) in [
        (format!("mod macros {{ #[macro_export] {rules} }}"), "use crate::chmin;"),
        (format!("mod macros {{ #[macro_export] {rules} }}"), "use super::*;"),
        (format!("#[macro_use] mod macros {{ #[macro_export] {rules} }}"), "use crate::chmin;"),
        (format!("#[macro_use] mod macros {{ #[macro_export] {rules} }}"), ""),
        (format!("#[macro_export] {rules}"), "use crate::*;"),
        (format!("mod macros {{ {rules} pub(crate) use chmin; }}"), "use crate::macros::chmin;"),
        (format!("#[macro_export] {rules}"), "use crate::*; macro_rules! chmin { () => { 3 } }"),
    ] {
        let library = format!(
            "{macros} mod a {{ {import} pub fn go() -> u8 {{ chmin!() }} }} pub use a::go;"
        );
        assert_bundle_matches_crate(&library, user_source);
        if macros.contains("export") {
            let user_source = "#[macro_use] extern crate spiral_core; fn main() { show((chmin!(), spiral_core::go())) }";
            assert_bundle_matches_crate(&library, user_source);
        }
    }
    assert_go_output_matches(&format!(
        "mod macros {{ #[macro_export] {rules} }}
        pub fn go() -> (u8, u8) {{ (chmin!(), local()) }}
        fn local() -> u8 {{ macro_rules! chmin {{ () => {{ 4 }} }} chmin!() }}"
    ));
}

#[test]
fn disabled_macro_or_import_does_not_shadow_std() {
    let (local, rules) = (r#"#[cfg(feature = "local")]"#, "macro_rules! line { () => { 0 } }");
    for (macro_cfg, import) in
        [("", format!("{local} use crate::line;")), (local, "use crate::*;".into())]
    {
        assert_go_output_matches(&format!(
            "mod macros {{ {macro_cfg} #[macro_export] {rules} }}
            mod a {{ {import} pub fn go() -> u32 {{ line!().min(1) }} }} pub use a::go;"
        ));
    }
}

#[test]
fn private_macro_is_visible_only_in_its_module() {
    let module = |name: &str, value: &str| {
        format!(
            "pub mod {name} {{
                pub trait Int {{ fn get() -> u8; }}
                macro_rules! impl_int {{ ($t:ty) => {{ impl Int for $t {{ fn get() -> u8 {{ {value} }} }} }} }}
                mod inner {{ use super::Int; impl_int!(u8); }}
            }}"
        )
    };
    let library = module("a", "5") + &module("b", "fastrand::u8(..)");
    let workspace = TestWorkspace::new(
        &library,
        r#"fn main() { print!("{}", <u8 as spiral_core::a::Int>::get()) }"#,
    );
    assert_eq!(
        workspace.run_standalone(&workspace.bundle("mine.rs").assert_exit_code(0).stdout),
        "5"
    );
    workspace.bundle("a").assert_exit_code(0).assert_not_contains("mod b");
}

/// Without the library's macro, each of these would still compile, and call std's.
#[test]
fn macro_use_or_an_import_extends_the_scope_of_a_private_macro() {
    let line = "macro_rules! line { () => { LIMIT } }";
    let export = "macro_rules! export { () => { pub(crate) use line; } } export!();";
    for macros in [
        format!("#[macro_use] mod a {{ #[macro_use] mod b {{ {line} }} }}"),
        format!("#[cfg_attr(all(), macro_use)] mod a {{ {line} }}"),
        format!("mod a {{ #![macro_use] {line} }}"),
        format!("#[macro_escape] mod a {{ {line} }}"),
        format!("mod a {{ #![macro_escape] {line} }}"),
        "mod in_a_file;".into(),
        format!(
            "mod a {{ {line} pub mod b {{ pub(crate) use line as other; }} }} use a::b::other as line;"
        ),
        format!("mod a {{ {line} {export} }} use a::line;"),
    ] {
        assert_go_output_matches(&format!(
            "{macros} const LIMIT: u32 = 555; pub fn go() -> u32 {{ line!() }}
            === in_a_file.rs\n#![macro_use]\n{line}"
        ));
    }
}

#[test]
fn exported_macro_can_be_imported_by_its_unqualified_name() {
    for (name, import) in [
        ("yes", "pub use yes;"),
        ("__yes", "pub use __yes as yes;"),
        ("__yes", "pub use {__yes as yes, std::cmp::max};"),
        ("yes", "mod inner { pub use yes; } pub use inner::*;"),
    ] {
        let library = format!(
            "pub mod a {{ #[macro_export] macro_rules! {name} {{ () => {{ 5 }} }} {import} }}
            pub mod b {{ use crate::a::yes; pub fn go() -> u8 {{ yes!() }} }}"
        );
        assert_bundle_matches_crate(
            &library,
            "use spiral_core::*; fn main() { show((a::yes!(), b::go())) }",
        );
    }
    assert_bundle_matches_crate(
        "mod yes { #[macro_export] macro_rules! yes { () => { 5 } } pub use yes; }
        pub mod prelude { pub use crate::yes::*; }",
        "use spiral_core::prelude::*; fn main() { show(yes!()) }",
    );
}

#[test]
fn import_of_another_item_with_an_exported_macros_name_is_unchanged() {
    let exported = "#[macro_use] mod a { #[macro_export] macro_rules! five { () => { 0 } } }";
    for body in [
        "macro_rules! five { () => { 5 } } use five as it; pub fn go() -> u8 { it!() }",
        "fn five() -> u8 { 5 } use five as it; pub fn go() -> u8 { it() }",
    ] {
        assert_go_output_matches(&format!("{exported} mod b {{ {body} }} pub use b::go;"));
    }
}

#[test]
fn import_ignores_an_exported_macro_outside_its_textual_scope() {
    assert_go_output_matches(
        "#[macro_use] mod a { macro_rules! five { () => { 5 } } }
        mod b { #[macro_export] macro_rules! five { () => { 0 } } }
        mod c { use five as it; pub fn go() -> u8 { it!() } } pub use c::go;",
    );
}

#[test]
fn exported_macro_can_have_rustfmt_skip() {
    let rules = "macro_rules! five { () => { 5 } }";
    for library in [
        format!("#[rustfmt::skip]\n#[macro_export]\n{rules}"),
        format!("mod a {{ #[macro_export] #[rustfmt::skip] {rules} }}"),
        format!("#[rustfmt::skip] pub mod a {{ mod b {{ #[macro_export] {rules} }} }}"),
        format!("#[rustfmt::skip]\nmod a;\n=== a.rs\n#[macro_export] {rules}"),
    ] {
        assert_bundle_matches_crate(&library, "fn main() { show(spiral_core::five!()) }");
    }
}

#[test]
fn local_import_or_path_shadows_the_modules_import() {
    let macros = "mod macros { #[macro_export] macro_rules! log { () => { 1 } } }
        mod b { macro_rules! other { () => { 2 } } pub(crate) use other as log; pub(crate) use other; }";
    for body in [
        "use crate::b::log; log!()",
        "use crate::b::{other as log}; log!()",
        "use crate::b::log as two; two!() + log!()",
        "crate::log!() + crate::b::log!() + log!()",
    ] {
        assert_go_output_matches(&format!(
            "{macros} pub use a::go; mod a {{ use crate::log;
                pub fn go() -> (u8, u8) {{ (log!(), own()) }} fn own() -> u8 {{ {body} }} }}"
        ));
    }
}
