//! The types and traits that an `impl` depends on. Each library is run as a crate and as a bundle.

use crate::test_workspace::{assert_bundle_matches_crate, assert_go_output_matches};

const SIZE: &str = "pub trait Size { fn size(&self) -> usize { 9 } }";

#[test]
fn impl_does_not_depend_on_its_bounds() {
    assert_bundle_matches_crate(
        "pub trait Weight {} impl Weight for u8 {}
        #[derive(Debug)] pub struct Used<T>(T); pub struct Unneeded<T>(T);
        impl<T: Weight> Used<T> { pub fn new(x: T) -> Self { Self(x) } }
        impl<T: Weight> Unneeded<T> { pub fn new(x: T) -> Self { Self(x) } }
        impl<T> Drop for Unneeded<T> { fn drop(&mut self) {} }
        impl<T> From<Unneeded<T>> for Vec<T> where T: Weight { fn from(_: Unneeded<T>) -> Self { vec![] } }",
        "fn main() { show(spiral_core::Used::new(1_u8)) }",
    );
}

#[test]
fn impl_needs_its_trait_and_its_self_type_but_not_trait_arguments() {
    for imports in ["", "use std::{collections::*, ops::*};"] {
        assert_go_output_matches(&format!(
            "{imports} {SIZE} struct Used; struct Unneeded; type Other = Unneeded;
            impl Size for Used {{}} impl Size for Unneeded {{}} impl Size for &mut Other {{}}
            impl From<Used> for Unneeded {{ fn from(_: Used) -> Self {{ Self }} }}
            trait UnneededExtra {{ fn extra(&self) {{}} }} impl UnneededExtra for Used {{}}
            macro_rules! Unneeded {{ () => {{}} }}
            pub fn go() -> usize {{ Used.size() }}"
        ));
    }
}

#[test]
fn type_parameter_shadows_a_struct() {
    for blanket in
        ["impl<Node> Size for Node {}", "type Same<Node> = Node; impl Size for Same<[u8; 1]> {}"]
    {
        assert_go_output_matches(&format!(
            "{SIZE} mod impl_module {{ use super::*; struct Node; {blanket} }} pub fn go() -> usize {{ [1_u8].size() }}"
        ));
    }
    assert_go_output_matches(
        r#"macro_rules! make { () => { mod made { pub struct Noisy<T>(pub T); } } } make!();
        use made::Noisy; pub fn go() { let _noisy = Noisy(1); }
        mod impl_module {
            use crate::made::Noisy; struct Node;
            impl<Node> Drop for Noisy<Node> { fn drop(&mut self) { println!("gone") } }
        }"#,
    );
}

#[test]
fn alias_resolves_to_its_type() {
    for (aliases, value) in [
        ("type Inner = Used<3>; type It = self::Inner;", "Used::<3>"),
        ("use Used as Renamed; type It = Renamed<3>;", "Used::<3>"),
        ("type It = (u8, u8);", "(1_u8, 2_u8)"),
        ("type It = Vec<u8>;", "vec![1_u8]"),
        ("type It = <u8 as std::ops::Not>::Output;", "1_u8"),
        ("macro_rules! alias { ($name:ident) => { type $name = u8; } } alias!(It);", "1_u8"),
        ("#[cfg(any())] struct It; #[cfg(all())] type It = u8;", "1_u8"),
        ("#[cfg(any())] type It = Used<1>; #[cfg(all())] type It = u8;", "1_u8"),
    ] {
        assert_go_output_matches(&format!(
            "{SIZE} struct Used<const N: u8>; mod impl_module {{ use super::*; {aliases} impl Size for It {{}} }}
            pub fn go() -> usize {{ {value}.size() }}"
        ));
    }
}

#[test]
fn impl_for_a_std_type_depends_on_the_local_trait() {
    for (head, value) in [
        ("impl Size for String", "String::new()"),
        ("use std::cmp::Ordering; impl Size for Ordering", "1.cmp(&2)"),
        ("impl Size for std::cmp::Ordering", "1.cmp(&2)"),
        (
            "use std::collections::*; impl Size for BTreeSet<u8>",
            "std::collections::BTreeSet::new()",
        ),
        // Only the impl determines the element type.
        ("impl Size for Vec<Ordering>", "Vec::new()"),
    ] {
        assert_go_output_matches(&format!(
            "{SIZE} mod local {{ pub struct Ordering; }}
            mod impl_module {{ use super::{{Size, local::*}}; {head} {{}} }} pub fn go() -> usize {{ {value}.size() }}"
        ));
    }
}

#[test]
fn impl_may_make_an_unreferenced_type_live() {
    assert_go_output_matches(
        r#"struct Used; #[derive(Default)] struct Hidden;
        trait Make<T> { fn make(&self) -> T; } impl Make<Hidden> for Used { fn make(&self) -> Hidden { Hidden } }
        trait Name { fn name(&self) -> u8; } impl Name for Hidden { fn name(&self) -> u8 { 5 } }
        impl Drop for Hidden { fn drop(&mut self) { println!("gone") } }
        pub fn go() -> u8 { Used.make().name() }"#,
    );
}

#[test]
fn keeps_drop_for_every_form_of_self_type() {
    for head in [
        "impl<T: Light> Drop for Noisy<T>",
        "impl<T> std::ops::Drop for crate::Noisy<T> where T: Light",
        "type Alias<T> = Noisy<T>; impl<Other: Light> Drop for Alias<Other>",
        "impl<T: Light> Drop for (Noisy<T>)",
        "use std::ops::*; impl<T: Light> Drop for Noisy<T>",
    ] {
        assert_go_output_matches(&format!(
            r#"trait Light {{}} impl Light for u8 {{}} struct Noisy<T: Light>(T); struct Other;
            mod impl_module {{ use super::*; {head} {{ fn drop(&mut self) {{ println!("gone") }} }} }}
            pub fn go() {{ let _noisy = Noisy(1); }}"#
        ));
    }
}

#[test]
fn impl_for_a_trait_object_depends_on_that_trait() {
    assert_go_output_matches(&format!(
        r#"{SIZE} trait Shape {{}} impl Shape for u8 {{}} impl Size for dyn Shape {{}}
        impl dyn Shape {{ fn one(&self) -> usize {{ 1 }} }}
        pub fn go() -> usize {{ let shape: &dyn Shape = &1; shape.size() + shape.one() }}"#
    ));
}

#[test]
fn impl_of_a_conditionally_local_trait_depends_on_its_type() {
    assert_go_output_matches(
        r#"struct Noisy; pub fn go() { let _noisy = Noisy; }
        mod impl_module {
            #[cfg(any())] trait Bye { fn drop(&mut self); }
            #[cfg(all())] use std::ops::Drop as Bye;
            impl Bye for crate::Noisy { fn drop(&mut self) { println!("gone") } }
        }"#,
    );
}
