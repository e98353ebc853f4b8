//! Any `impl` in a macro's arguments may start a block, so it is kept with its type.

use crate::macro_impls::{IMPL, assert_abs_impl_is_kept};
use crate::test_workspace::{assert_bundle_matches_crate, assert_snippet_matches_crate};

#[test]
fn keeps_impl_passed_to_macro_after_any_punctuation() {
    for punctuation in [",", "=>", "=", ":"] {
        let impl_module = format!(
            "use crate::type_module::w::W;
            macro_rules! named {{ ($name:ident {punctuation} $block:item) => {{ $block }} }}
            named!(abs {punctuation} {IMPL});"
        );
        assert_abs_impl_is_kept(&impl_module);
    }
}

#[test]
fn keeps_impl_whose_body_is_a_metavariable() {
    let impl_module = "use crate::type_module::w::W;
        macro_rules! named { ($name:ident => $block:item) => { $block } }
        macro_rules! with { ($body:tt) => { named!(abs => impl W $body); } }
        with!({ pub fn abs(&self) -> i64 { 1 } });";
    assert_abs_impl_is_kept(impl_module);
}

#[test]
fn keeps_impl_passed_in_a_nested_group() {
    for call in [
        format!("named!([abs => {IMPL}]);"),
        "macro_rules! with { ($body:tt) => { named!([abs => impl W $body]); } }
        with!({ pub fn abs(&self) -> i64 { 1 } });"
            .into(),
    ] {
        let impl_module = format!(
            "use crate::type_module::w::W;
            macro_rules! named {{ ([$name:ident => $block:item]) => {{ $block }} }} {call}"
        );
        assert_abs_impl_is_kept(&impl_module);
    }
}

#[test]
fn keeps_impl_whose_body_the_macro_adds() {
    for call in
        ["add_impl!(abs, impl W);", "add_impl! { abs => impl W }", "add_impl![abs: impl self::W];"]
    {
        let impl_module = format!(
            "use crate::type_module::w::W;
            macro_rules! add_impl {{
                ($name:ident $punctuation:tt $($head:tt)*) => {{
                    $($head)* {{ pub fn $name(&self) -> i64 {{ 1 }} }}
                }}
            }}
            {call}"
        );
        assert_abs_impl_is_kept(&impl_module);
    }
}

#[test]
fn keeps_impl_in_a_nested_group_whose_body_the_macro_adds() {
    for call in ["add_impl!((abs, impl W), (one, impl W));", "relay!(add_impl (abs, impl W));"] {
        let impl_module = format!(
            "use crate::type_module::w::W;
            macro_rules! add_impl {{
                ($(($name:ident, $($head:tt)*)),*) => {{
                    $($($head)* {{ pub fn $name(&self) -> i64 {{ 1 }} }})*
                }};
                ($name:ident, $($head:tt)*) => {{ $($head)* {{ pub fn $name(&self) -> i64 {{ 1 }} }} }}
            }}
            macro_rules! relay {{ ($m:ident $a:tt) => {{ $m!$a; }} }}
            {call}"
        );
        assert_abs_impl_is_kept(&impl_module);
    }
}

#[test]
fn keeps_drop_in_a_nested_group_whose_body_the_macro_adds() {
    let library = r#"pub mod type_module { pub struct W; }
        mod impl_module {
            use crate::type_module::W;
            macro_rules! add_impl {
                ([$text:literal => $($head:tt)*]) => { $($head)* { fn drop(&mut self) { print!($text) } } }
            }
            add_impl!(["flushed" => impl Drop for W]);
        }"#;
    assert_bundle_matches_crate(library, "fn main() { let _w = spiral_core::type_module::W; }");
    assert_snippet_matches_crate(library, "type_module", "drop(type_module::W)", "flushed()");
}

#[test]
fn impl_trait_in_a_signature_is_a_type() {
    let library = "#[derive(Debug)] pub struct W;
        mod impl_module { use crate::W; pub fn unneeded(_: &W, _: impl Copy, _: &impl Copy) {} }";
    assert_bundle_matches_crate(library, "fn main() { show(spiral_core::W) }");
}
