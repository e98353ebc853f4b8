//! The `spiral` and `fastio` snippets, in a template.

use crate::common::*;
use crate::test_workspace::TestWorkspace;

const TEMPLATE_ITEMS: &str = "
    type Pos = u8;
    struct Dir(Pos);
    struct Scanner(Dir);
    fn own() -> Pos { Scanner(Dir(1)).0.0 }
";

fn get_snippet(names: &str) -> String {
    TestWorkspace::with_builtin_modules("").bundle(names).assert_exit_code(0).stdout.clone()
}

#[test]
fn snippets_compile_alone_together_and_nested() {
    let [spiral, fastio] = ["spiral", "fastio"].map(|name| {
        let (snippet, head) = (get_snippet(name), format!("pub mod {name} {{"));
        assert_eq!(snippet.lines().next(), Some(&*head));
        assert_eq!(snippet.matches(&head).count(), 1, "expected {name} itself, got a facade too");
        snippet
    });
    assert!(!spiral.contains("struct Scanner"), "the spiral snippet contains the I/O");
    assert!(!fastio.contains("struct Outward"), "the fastio snippet contains a spiral");
    let turns = "spiral::Inward::new(5, 3, spiral::Dir::Right, spiral::Turn::Clockwise).turns()";
    let number = "fastio::Scanner::new(std::io::stdin()).int().unwrap()";
    let both = format!("{spiral}{fastio}");
    let nested = format!("mod a {{ pub mod b {{ {both} }} }}");
    for (pasted_text, value, expected_output, editions) in [
        (spiral, turns.to_string(), "1 5\n", vec!["2021"]),
        (fastio, number.to_string(), "1 37\n", vec!["2021"]),
        (both, format!("{turns} + {number}"), "1 42\n", vec!["2015"]),
        (get_snippet("spiral fastio"), format!("{turns} + {number}"), "1 42\n", list_editions()),
        (nested, format!("{{ use a::b::*; {turns} + {number} }}"), "1 42\n", list_editions()),
    ] {
        let main = format!("fn main() {{ println!(\"{{}} {{}}\", own(), {value}); }}");
        for edition in editions {
            let program = compile_strictly(
                "template",
                &format!("{TEMPLATE_ITEMS}{pasted_text}{main}"),
                edition,
            );
            assert_eq!(run_with_stdin(&program, "37").assert_exit_code(0).stdout, expected_output);
        }
    }
}

#[test]
fn fastio_snippet_is_at_most_36_kib() {
    let size = get_snippet("fastio").len();
    assert!(size <= 36 * 1024, "the snippet has {size} bytes");
}

#[test]
fn typed_calls_work_in_a_snippet_and_a_bundle_on_every_edition() {
    let main = r#"fn main() -> std::process::ExitCode {
        fastio::run(|input, out| {
            let (n, name): (usize, String) = input.read()?;
            let values: Vec<u128> = input.read_vec(n)?;
            out.write_line((name, &values, ['x'], format_args!("{}", 0.5)))
        })
    }"#;
    let bundle_output = crate::bundle_source(format!("use spiral_core::fastio; {main}"));
    let values = format!("{}{}", "7 ".repeat(99), u128::MAX);
    for source in [get_snippet("fastio") + main, bundle_output.assert_exit_code(0).stdout.clone()] {
        for edition in list_editions() {
            let program = compile_strictly("typed", &source, edition);
            let output = run_with_stdin(&program, format!("100 a\n{values}"));
            assert_eq!(output.assert_exit_code(0).stdout, format!("a {values} x 0.5\n"));
        }
    }
}

#[test]
fn snippets_export_their_public_names() {
    let imports = "#![allow(unused_imports)]
        use spiral::{Dir, Inward, Outward, Pos, Rect, Run, Turn};
        use spiral::{InwardCells, InwardWalk, OutwardCells, OutwardWalk};
        use fastio::{Readable, Scanner, ShortInput, Writable, Writer, bad_input, exit_code, run};
        fn main() {}\n";
    compile_strictly(
        "names",
        &(imports.to_string() + &get_snippet("spiral") + &get_snippet("fastio")),
        "2021",
    );
}

#[test]
fn std_replacement_for_itoa_matches_display() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut values = vec![i64::MIN, i64::MAX];
    values.extend((0..19).flat_map(|digits| [10_i64.pow(digits) - 1, 10_i64.pow(digits)]));
    values.extend((0..20_000).map(|_| rng.i64(..) >> rng.u32(..64)));
    let text = values.iter().map(|value| format!("{value:12}")).collect::<Vec<_>>().join(" ");

    let echo = "fn main() -> std::process::ExitCode {
        fastio::run(|input, out| {
            while !input.at_end()? {
                out.padded(input.int()?, 12)?;
            }
            Ok(())
        })
    }";
    let program = compile_strictly("echo", &(get_snippet("fastio") + echo), "2018");
    let echoed = run_with_stdin(&program, &text).assert_exit_code(0).stdout.clone();
    let wrong =
        text.split(' ').zip(echoed.split(' ')).find(|(expected, actual)| expected != actual);
    assert_eq!((wrong, echoed.len()), (None, text.len()));
}

#[test]
fn snippet_includes_its_dependencies() {
    for (value, is_alone) in [
        ("super::five()", true),
        ("crate::spiral::five()", false),
        ("super::super::five()", false),
        ("use crate::other::FIVE; FIVE", false),
        ("super::Five.into()", false),
    ] {
        let library = format!(
            "mod spiral {{
                pub(crate) fn five() -> i64 {{ 5 }} pub struct Five;
                pub mod inner {{ pub fn go() -> i64 {{ {value} }} }}
            }}
            use self::spiral::five; mod other {{ pub const FIVE: i64 = 5; }} mod unneeded {{}}"
        );
        let outside = "impl From<spiral::Five> for i64 { fn from(_: spiral::Five) -> i64 { 5 } }";
        let workspace =
            TestWorkspace::new(&(library + if value.contains("Five") { outside } else { "" }), "");
        let snippet = workspace
            .bundle("spiral")
            .assert_exit_code(0)
            .assert_not_contains("unneeded")
            .stdout
            .clone();
        assert_eq!(snippet.matches("mod spiral {").count() == 1, is_alone, "{snippet}");
        let main = r#"fn main() { print!("{}", deep::spiral::inner::go()) }"#;
        assert_eq!(workspace.run_standalone(&format!("mod deep {{ {snippet} }} {main}")), "5");
    }
}

#[test]
fn module_file_can_have_a_visibility_path_from_the_root() {
    let library = "pub mod a { pub(in crate::a) mod b; pub fn go() -> u8 { b::N } }
        === a/b.rs\npub const N: u8 = 5;";
    let workspace = TestWorkspace::new(library, "");
    let snippet = workspace.bundle("a").assert_exit_code(0).stdout.clone();
    assert_eq!(
        workspace.run_standalone(&(snippet + r#"fn main() { print!("{}", a::go()) }"#)),
        "5"
    );
}
