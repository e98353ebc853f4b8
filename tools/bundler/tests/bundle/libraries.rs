//! Ordinary Rust in the library. Each library is run as a crate and as a bundle.

use crate::test_workspace::{assert_bundle_matches_crate, assert_go_output_matches};

/// Checks a `module` that defines `go()`, and whose sibling has a constant and an enum.
#[track_caller]
fn assert_module(module: &str) -> String {
    assert_go_output_matches(&format!(
        "pub use self::spiral::go;
        mod spiral {{
            pub use self::{{dir::{{Dir, unneeded}}, new::go}};
            mod dir {{
                pub(super) const LIMIT: i64 = 7;
                #[derive(Debug)] pub enum Dir {{ Left, Up }}
                pub fn unneeded() {{}}
            }}
            mod new {{ {module} }}
        }}"
    ))
}

#[test]
fn keeps_pattern_constant_for_every_kind_of_import() {
    for import in [
        "use super::dir::*;",
        "use super::{dir::{Dir as Unneeded, LIMIT}};",
        "use crate::spiral::dir::LIMIT;",
        "use super::dir as other; use other::LIMIT;",
        "use super::dir::{self}; use self::dir::*;",
        "mod a { pub(super) use super::b::*; } use a::*;
         mod b { pub(super) use super::{a::*, super::dir::*}; }",
        "use // Why.\n super::dir::LIMIT;",
        "#[cfg(unix)] use super::dir::LIMIT; #[cfg(not(unix))] const LIMIT: i64 = 3;",
    ] {
        assert_module(&format!("{import} pub fn go() -> bool {{ matches!(3, LIMIT) }}"));
    }
}

#[test]
fn keeps_variant_for_every_kind_of_path() {
    for (import, value) in [
        ("use super::dir::Dir::*;", "Left"),
        ("use super::Dir;", "Dir::Up"),
        ("use super::*;", "Dir::Up"),
        ("use super::dir::Dir::{self, Left};", "(Left, Dir::Up)"),
        ("use super::dir::Dir::{self as Heading, Up as Unneeded};", "Heading::Left"),
        ("", "super::dir::Dir::Up"),
        ("", "super::super::spiral::Dir::Up"),
        ("", "crate::spiral::Dir::Up"),
        ("", "use super::dir::{Dir::*, LIMIT as RENAMED}; (Up, matches!(3, RENAMED))"),
    ] {
        assert_module(&format!("{import} pub fn go() -> impl std::fmt::Debug {{ {value} }}"));
    }
}

#[test]
fn resolves_renames_and_globs_at_the_root() {
    assert_go_output_matches("mod a { pub fn five() -> i64 { 5 } } pub use self::a::five as go;");
    assert_go_output_matches(
        "mod a { pub fn r#go() -> i64 { 5 } pub fn unneeded() {} } pub use a::*;",
    );
    assert_go_output_matches(
        "mod unneeded { use std::fmt::*; pub fn f() {} } pub use unneeded::*; pub fn go() {}",
    );
}

#[test]
fn keeps_reexports_of_std() {
    let library = "pub mod prelude { pub use ::std::collections::*; pub use std::fmt::Write as _; }
        pub use self::prelude::*; pub use self::prelude::BTreeSet as Set;";
    for user_source in [
        r#"use spiral_core::*; fn main() { show(String::new().write_str("")) }"#,
        "fn main() { show(spiral_core::VecDeque::from([2])) }",
    ] {
        assert_bundle_matches_crate(library, user_source);
    }
    let library = "mod a { pub use std::collections::*; } pub use a::BTreeSet as Set;";
    assert_bundle_matches_crate(library, "fn main() { show(spiral_core::Set::from([1])) }");
    assert_go_output_matches(
        r#"extern crate core as base; use base::fmt; use fmt::Write;
        pub fn go() -> String { let mut text = String::new(); write!(text, "5").unwrap(); text }"#,
    );
}

#[test]
fn keeps_unnamed_trait_in_scope() {
    let traits = "mod ext {
        pub trait Twice: Sized { const TWO: i64 = 2; fn twice(self) -> i64; }
        impl Twice for i64 { fn twice(self) -> i64 { Self::TWO * self } }
        pub trait Unneeded { type Out; fn thrice(self); }
        impl<T> Unneeded for T { type Out = T; fn thrice(self) {} }
    }";
    for import in ["use ext::*;", "use ext::Twice as _;", "use ext::{Twice, Unneeded};"] {
        assert_go_output_matches(&format!("{traits} {import} pub fn go() -> i64 {{ 4.twice() }}"));
    }
    assert_go_output_matches(&format!("{traits} pub fn go() -> i64 {{ use ext::*; i64::TWO }}"));
    let user_source = "use spiral_core::*; fn main() { show(4.twice()) }";
    assert_bundle_matches_crate(&format!("{traits} pub use ext::*;"), user_source);
}

/// Without each of these the call would still compile, and resolve to another method.
#[test]
fn keeps_method_that_shadows_another() {
    assert_go_output_matches(
        "trait Len { fn len(&self) -> usize { 9 } } impl Len for [u8; 1] {}
        pub fn go() -> usize { [1_u8].len() }",
    );
    assert_bundle_matches_crate(
        r#"#[derive(Clone)] pub struct Grid<const N: usize>;
        mod more {
            type Three = super::Grid<3>;
            impl Three { pub fn clone(&self) -> i64 { 1 } pub fn unneeded() {} }
            impl super::Grid<{ 1 + 2 }> { pub fn write_fmt(&self, _: std::fmt::Arguments) -> i64 { 2 } }
        }"#,
        r#"fn main() { let grid = spiral_core::Grid::<3>; show((grid.clone(), write!(grid, ""))) }"#,
    );
}

#[test]
fn keeps_impl_in_any_location() {
    let noisy = r#"impl Drop for crate::Noisy { fn drop(&mut self) { println!("gone") } }"#;
    for location in [
        format!("mod impl_module {{ {noisy} }}"),
        format!("const _: () = {{ {noisy} }};"),
        format!("fn never() {{ {noisy} }}"),
        format!("mod impl_module {{ macro_rules! make {{ () => {{ {noisy} }} }} make!(); }}"),
    ] {
        assert_go_output_matches(&format!(
            "struct Noisy; pub fn go() {{ let _noisy = Noisy; }} {location}"
        ));
    }
    assert_go_output_matches(&format!(
        "macro_rules! make {{ () => {{ mod made {{ pub struct Noisy; }} }} }} make!(); use made::Noisy;
        pub fn go() {{ let _noisy = Noisy; }} mod impl_module {{ {} }}",
        noisy.replace("impl Drop for crate::", "use crate::made::Noisy; impl Drop for ")
    ));
    assert_bundle_matches_crate(
        "pub struct One; pub struct Unneeded;
        impl From<One> for i64 { fn from(_: One) -> i64 { 1 } }
        impl From<Unneeded> for i64 { fn from(_: Unneeded) -> i64 { 2 } }
        mod unneeded { impl super::One { pub fn other(self) {} } }
        trait UnneededTrait {} impl UnneededTrait for One {}
        type UnneededAlias = Unneeded; impl Drop for UnneededAlias { fn drop(&mut self) {} }
        pub fn unneeded_too(_: impl Into<One>) {}
        mod made {
            macro_rules! make { () => { struct Made; } } make!();
            impl Drop for Made { fn drop(&mut self) { /* unneeded */ } }
        }",
        "fn main() { show(i64::from(spiral_core::One)) }",
    );
}

#[test]
fn keeps_type_referenced_only_by_an_impl_or_a_method() {
    assert_bundle_matches_crate(
        "pub trait Walk { type Steps; fn walk(self) -> Self::Steps; }
        impl Walk for u8 { type Steps = First; fn walk(self) -> First { First } }
        pub struct First; impl First { pub fn then(self) -> Second { Second } }
        pub struct Second; impl Second { pub const N: i64 = 5; pub fn end(self) -> i64 { Self::N } }
        pub struct Unneeded; impl Unneeded { pub fn end(self) {} }",
        "use spiral_core::Walk; fn main() { show(1_u8.walk().then().end()) }",
    );
}

#[test]
fn keeps_names_in_format_strings() {
    assert_bundle_matches_crate(
        r##"const LIMIT: f64 = 0.5; const WIDTH: usize = 9; const PLACES: usize = 3;
        const ESCAPED: u8 = 1; const RAW: u8 = 2; const DOC: u8 = 4; pub const YOURS: u8 = 3;
        pub fn go() -> String { format!("{LIMIT:0WIDTH$.PLACES$} {\x45SCAPED}") + &format!(r#"{RAW}{doc}"#, doc = DOC) }"##,
        r#"use spiral_core::*; fn main() { println!("{} {YOURS}", go()) }"#,
    );
}

#[test]
fn literal_is_unchanged() {
    let text = "{\n\n\n  }\n/// One.\n///\n/// Two.\n#[must_use]\n  \n//! crate::x\n\n";
    let library = format!("pub fn go() -> [&'static str; 2] {{\n[\"{text}\", r#\"{text}\"#]\n}}");
    assert_go_output_matches(&library);
    assert_go_output_matches(&format!("\u{FEFF}{}", library.replace('\n', "\r\n")));
}

#[test]
fn comments_are_pruned_with_their_items() {
    let bundle = assert_go_output_matches(
        "#![deny(unused, missing_docs)]\n#![doc = include_str!(\"lib.rs\")]
        // Above.
        const A: i64 = 1; // Beside.
        const _B: i64 = 2; // It is unneeded.
        /* A block.
        ///
        /// */
        /// First.
        ///
        /// Details are unneeded.
        #[must_use] pub fn go() -> i64 { A }
        // Below.",
    );
    for comment in ["// Above.", "// Beside.", "/* A block.", "/// First.", "// Below."] {
        assert!(bundle.contains(comment), "no {comment} in:\n{bundle}");
    }
}

#[test]
fn keeps_copyright_notice_of_a_live_module() {
    for notice in [
        "// Copyright 2026 the snails\n//\n// Do as you like.",
        "/* © the snails\n\n   Do as you like. */",
        "// SPDX-License-Identifier: MIT-0",
    ] {
        for dead_item in [
            "use self::other as unneeded;",
            "/* Also\n\nunneeded. */\nfn unneeded() {}",
            "#[cfg(any())]\n\nfn unneeded() {}",
        ] {
            let module = format!(
                "{notice}\n\n{dead_item}\n\n// Unneeded.\n\nfn other() {{}}\npub fn go() {{}}"
            );
            let bundle =
                assert_go_output_matches(&format!("mod a; pub use a::go;\n=== a.rs\n{module}"));
            let expected = format!("mod a {{\n{notice}\n\npub fn go");
            assert!(bundle.contains(&expected), "no {expected:?} in:\n{bundle}");
        }
    }
}

#[test]
fn disabled_module_needs_no_file() {
    let local = r#"#[cfg(feature = "local")]"#;
    for module in [
        format!("{local} pub mod debug; {local} pub use debug::*;"),
        format!("{local} mod a {{ pub mod debug; }}"),
    ] {
        assert_go_output_matches(&format!(
            "{module} pub fn go() -> u8 {{ {local} debug::dump(); 5 }}"
        ));
    }
}

#[test]
fn supports_every_kind_of_item() {
    assert_go_output_matches(
        r#"static mut COUNT: i64 = 4; union Bits { n: u8 } type Byte = u8;
        const fn one() -> Byte { 1 } const TWO: i64 = if true { 1 } else { 0 } + 1;
        unsafe extern "C" { fn abs(n: i32) -> i32; }
        struct Unit; impl Unit { #![allow(unused)] fn unneeded() {} fn three() -> i64 { 3 } }
        pub fn go() -> impl std::fmt::Debug {
            unsafe { (COUNT, Bits { n: one() }.n, TWO, Unit::three(), abs(-5)) }
        }"#,
    );
    assert_bundle_matches_crate(
        "pub fn go() -> u8 { unsafe { *[5].as_ptr() } }",
        "#![forbid(unsafe_code)] fn main() { show(spiral_core::go()) }",
    );
}

#[test]
fn keeps_item_with_side_effects() {
    assert_bundle_matches_crate(
        r#"mod impl_module { #[unsafe(no_mangle)] extern "C" fn spiral_five() -> i32 { 5 } } pub fn go() {}"#,
        r#"extern "C" { fn spiral_five() -> i32; }
        fn main() { show((spiral_core::go(), unsafe { spiral_five() })) }"#,
    );
    assert_go_output_matches(
        "use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
        static IS_CUSTOM: AtomicBool = AtomicBool::new(false);
        pub fn go() -> bool { drop(std::hint::black_box(Box::new(1))); IS_CUSTOM.load(SeqCst) }
        mod impl_module {
            use std::alloc::{GlobalAlloc, Layout, System};
            #[global_allocator] static MARKER: Marker = Marker; struct Marker;
            unsafe impl GlobalAlloc for Marker {
                unsafe fn alloc(&self, size: Layout) -> *mut u8 {
                    super::IS_CUSTOM.store(true, super::SeqCst);
                    System.alloc(size)
                }
                unsafe fn dealloc(&self, at: *mut u8, size: Layout) { System.dealloc(at, size) }
            }
        }",
    );
}

#[test]
fn loads_every_kind_of_module_file() {
    assert_go_output_matches(
        r#"mod a; mod c; mod inline { pub mod e; } #[path = "odd/file.rs"] mod f;
        #[cfg(test)] mod unneeded;
        pub fn go() -> [u8; 4] { [a::b::N, c::d::N, inline::e::N, f::g::N] }
        === a.rs
        //! A module.
        pub mod b;
        === a/b.rs
        pub const N: u8 = 1;
        === c/mod.rs
        pub mod d;
        === c/d.rs
        pub const N: u8 = 2;
        === inline/e.rs
        pub const N: u8 = 3;
        === odd/file.rs
        pub mod g;
        === odd/g.rs
        pub const N: u8 = 4; // No newline follows."#,
    );
}

#[test]
fn conditional_path_selects_the_same_file_as_cargo() {
    let files = "pub fn go() -> u8 { io::N }
        === io.rs\npub const N: u8 = 1;\n=== other.rs\npub const N: u8 = 2;
        === odd/inner.rs\npub const N: u8 = 3;";
    for module in [
        r#"#[cfg_attr(unix, path = "other.rs")] mod io;"#,
        r#"#[cfg_attr(feature = "local", path = "other.rs")] mod io;"#,
        r#"#[cfg_attr(feature = "local", path = "not_in_git.rs")] mod io;"#,
        r#"#[cfg_attr(any(windows, unix), allow(unused), cfg_attr(test, path = "other.rs"))] mod io;"#,
        r#"#[cfg_attr(unix, path = "other.rs")] #[cfg_attr(unix, path = "odd/inner.rs")] mod io;"#,
        r#"#[cfg_attr(windows, path = "other.rs")] #[path = "odd/inner.rs"] mod io;"#,
        r#"#[path = "odd"] mod io { mod inner; pub use self::inner::N; }"#,
    ] {
        assert_go_output_matches(&format!("{module} {files}"));
    }
}

#[test]
fn restricted_items_are_invisible_to_the_user() {
    assert_bundle_matches_crate(
        "pub(crate) const SEVEN: i64 = 7; pub struct Row;
        impl Row { pub(crate) fn size(&self) -> i64 { SEVEN } }
        pub fn go() -> i64 { Row.size() }",
        "use spiral_core::*;
        trait Size { fn size(&self) -> i64 { 1 } } impl Size for Row {}
        fn main() { show((go(), Row.size(), matches!(3, SEVEN))) }",
    );
    assert_go_output_matches("pub fn go() {} pub(crate) fn main() { /* unneeded */ }");
}

#[test]
fn parses_open_range_before_a_keyword() {
    assert_go_output_matches(
        "pub fn go() -> u8 {
            let mut count = 0;
            for 0.. in [1_u8, 2] { count += 1 }
            let range = 1.. else { return 0 };
            count + range.start
        }",
    );
}

#[test]
fn keeps_macro_invocation_with_side_effects() {
    assert_bundle_matches_crate(
        r#"macro_rules! export { () => { #[no_mangle] extern "C" fn spiral_five() -> i32 { 5 } } }
        mod other { export!(); } pub fn go() {}"#,
        r#"extern "C" { fn spiral_five() -> i32; }
        fn main() { show((spiral_core::go(), unsafe { spiral_five() })) }"#,
    );
}
