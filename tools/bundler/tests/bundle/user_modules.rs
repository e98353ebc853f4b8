//! A library to which a user has added typical contest modules.

use crate::common::*;
use crate::get_bundle;
use crate::test_workspace::TestWorkspace;

const MODULES: [&str; 4] = ["macros", "dsu", "segtree", "modint"];

const USER_SOURCE: &str = r#"use spiral_core::{chmax, dsu::Dsu, input, segtree::*, Mint};
    fn main() {
        input!(a: usize, b: usize);
        let mut dsu = Dsu::new(9);
        dsu.unite(a, b);
        let mut best = 4;
        chmax!(best, SegTree::new(&[9, 2, 7, 3, 8].map(Max)).fold(1..4).0);
        print!("{} {best} {}", dsu.find(a) == dsu.find(b), Mint::new(-1) * Mint::new(2));
    }"#;

fn read_fixture(module: &str) -> String {
    read_workspace_file(&format!("tools/bundler/tests/fixtures/user_modules/{module}.rs"))
}

/// Returns a workspace with `MODULES` and a stub of the scanner.
fn make_workspace(user_source: &str) -> TestWorkspace {
    let modules =
        MODULES.map(|name| format!("pub mod {name} {{\n{}}}\n", read_fixture(name))).concat();
    let scanner = "pub mod fastio { pub struct Scanner; impl Scanner {
        pub fn new<R>(_: R) -> Self { Self }
        pub fn parse<T: std::str::FromStr>(&mut self) -> Option<T> { \"3\".parse().ok() }
    } }";
    TestWorkspace::new(&format!("{modules}pub use modint::*;\n{scanner}"), user_source)
}

#[test]
fn program_includes_only_what_it_uses() {
    let (workspace, expected_output) = (make_workspace(USER_SOURCE), "true 7 998244351");
    let bundle = workspace.assert_bundle_is_pruned();
    assert_eq!(
        [workspace.run_with_crate(), workspace.run_standalone(&bundle)],
        [expected_output; 2]
    );

    let empty_program = make_workspace("use spiral_core::*; fn main() {}");
    empty_program
        .bundle("mine.rs")
        .assert_exit_code(0)
        .assert_not_contains("struct ")
        .assert_not_contains("macro_rules");
}

#[test]
fn user_modules_do_not_change_the_builtin_bundles() {
    // The suffix avoids a conflict with modules that a user has added to the real library.
    let added =
        MODULES.map(|name| format!("#[macro_use] mod {name}_added {{\n{}}}\n", read_fixture(name)));
    let globs = MODULES.map(|name| format!("pub use self::{name}_added::*;\n"));
    let library =
        read_workspace_file("crates/spiral-core/src/lib.rs") + &added.concat() + &globs.concat();
    let workspace = TestWorkspace::with_builtin_files(&library);
    for name in BINS.into_iter().chain(["spiral", "fastio"]) {
        let main = get_workspace_root().join(format!("crates/{name}/src/main.rs"));
        let output = workspace.bundle(if main.exists() { main.to_str().unwrap() } else { name });
        let (expected, actual) = (get_bundle(name), &output.assert_exit_code(0).stdout);
        let added_lines = Vec::from_iter(actual.lines().filter(|&line| !expected.contains(line)));
        assert!(
            *actual == expected,
            "expected {name} to be unchanged, but it added {added_lines:#?}"
        );
    }
}

#[test]
fn user_module_shares_builtin_types_with_the_template() {
    let added = "pub mod added {
        use crate::fastio::Scanner;
        pub use crate::Rect;
        pub fn read_edge(input: &mut Scanner<&[u8]>) -> Vec<usize> { input.vec(2).unwrap() }
    }";
    let workspace = TestWorkspace::with_builtin_modules(added);
    let main = r#"fn main() {
        let edge = added::read_edge(&mut fastio::Scanner::new(&b"5 3"[..]));
        let rect: spiral::Rect = added::Rect::new(edge[0], edge[1]);
        print!("{}", rect.rings())
    }"#;
    let snippet = workspace
        .bundle("added fastio")
        .assert_exit_code(0)
        .assert_contains("also includes spiral. ")
        .stdout
        .clone();
    assert_eq!(workspace.run_standalone(&(snippet + main)), "2");
}

#[test]
fn user_method_of_a_builtin_type_is_included() {
    let workspace = TestWorkspace::with_builtin_modules(
        "mod scan_ext {
            impl<R: std::io::Read> crate::fastio::Scanner<R> {
                pub fn usize1(&mut self) -> usize { self.int().unwrap() as usize - 1 }
            }
        }",
    );
    let snippet = workspace
        .bundle("fastio")
        .assert_exit_code(0)
        .assert_contains("also includes scan_ext")
        .stdout
        .clone();
    workspace.assert_snippet_output(&snippet, r#"fastio::Scanner::new(&b"5"[..]).usize1()"#, "4");
}

#[test]
fn extension_trait_for_a_builtin_type_is_excluded() {
    let added = "pub mod ext { pub trait RectExt {} impl RectExt for crate::Rect {} }";
    TestWorkspace::with_builtin_modules(added)
        .bundle("spiral")
        .assert_exit_code(0)
        .assert_not_contains("RectExt");
}

#[test]
fn any_module_can_be_a_snippet() {
    let workspace = make_workspace("");
    for (module, body, expected_output) in [
        ("dsu", "let mut dsu = dsu::Dsu::new(3); dsu.unite(0, 1); dsu.groups_unneeded()", "2"),
        ("segtree", "segtree::SegTree::new(&[1, 5].map(segtree::Max)).fold(0..2).0", "5"),
        ("modint", "modint::Mint::new(-1) + modint::Mint::new(3)", "2"),
        ("macros", "macros::input!(a: u8); let mut b = 1; macros::chmax!(b, a); b", "3"),
    ] {
        let snippet = workspace
            .bundle(module)
            .assert_exit_code(0)
            .assert_contains(&format!("pub mod {module} {{"))
            .stdout
            .clone();
        // Modules keep the library's order, and the segment tree includes the macros.
        let first = if module == "segtree" { "macros" } else { module };
        assert_eq!(snippet.lines().next(), Some(&*format!("pub mod {first} {{")));
        let main = format!("fn main() {{ print!(\"{{}}\", {{ {body} }}) }}");
        assert_eq!(workspace.run_standalone(&(snippet + &main)), expected_output);
    }
    workspace.bundle("dsu").assert_not_contains("mod segtree").assert_not_contains("mod macros");
    workspace
        .bundle("none")
        .assert_exit_code(2)
        .assert_contains("dsu fastio macros modint segtree\n");
}

#[test]
fn modules_of_one_name_under_different_cfgs_are_all_included() {
    let library = "#[cfg(windows)] mod os { pub const N: u8 = 1; }
        #[cfg(unix)] mod os { pub const N: u8 = 2; }";
    let workspace = TestWorkspace::new(library, "");
    let program = workspace.bundle("os").assert_exit_code(0).stdout.clone()
        + r#"fn main() { print!("{}", os::N) }"#;
    assert_eq!(workspace.run_standalone(&program), "2");
}

#[test]
fn bin_takes_precedence_over_a_module_of_its_name() {
    let (workspace, main) = (make_workspace(""), "fn main() {}\n");
    workspace.write_manifest("dsu", "edition = '2021'");
    workspace.write("crates/dsu/src/main.rs", main);
    assert_eq!(workspace.bundle("dsu").assert_exit_code(0).stdout, main);
}
