//! The code of the manual, as a reader would use it.

use crate::common::*;
use crate::test_workspace::TestWorkspace;
use crate::{bundle_source, get_bundle};

#[test]
fn every_recipe_passes_as_a_bundle_and_with_a_snippet() {
    let blocks = read_rust_blocks("docs/recipes.md");
    let (imports, recipes) = blocks.split_first().unwrap();
    assert!(!recipes.is_empty(), "the page has no recipes");
    for recipe in recipes {
        assert!(recipe.contains("assert_eq!"), "expected an example to check in:\n{recipe}");
        let is_plain = !recipe.contains(" as ") && !recipe.contains("unwrap");
        assert!(is_plain, "expected no cast and no unwrap in:\n{recipe}");
    }

    let source = format!("{imports}fn main() {{ {{ {} }} }}\n", recipes.join("}\n{"));
    let pasted_text = source.replace("spiral_core", "spiral") + &get_bundle("spiral");
    let bundle_output =
        bundle_source(&source).assert_exit_code(0).assert_not_contains("mod fastio").stdout.clone();
    run_with_stdin(&compile_strictly("recipes", &pasted_text, "2021"), "").assert_exit_code(0);
    for edition in list_editions() {
        run_with_stdin(&compile_strictly("recipes", &bundle_output, edition), "")
            .assert_exit_code(0);
    }
}

#[test]
fn every_fastio_example_prints_its_documented_output() {
    let (page, blocks) =
        (read_workspace_file("docs/fastio.md"), read_rust_blocks("docs/fastio.md"));
    let (template, examples) = blocks.split_first().unwrap();
    let captions: Vec<&str> = page.lines().filter(|line| line.starts_with("Input `")).collect();
    assert_eq!(examples.len(), captions.len().max(1), "expected a caption for each example");
    for (example, caption) in examples.iter().zip(captions) {
        let texts: Vec<String> = caption.split('`').map(|text| text.replace("\\n", "\n")).collect();
        let output = bundle_source(template.replace("// Your solution.", example));
        let program = compile_strictly(
            "example",
            &output.assert_exit_code(0).assert_not_contains("mod spiral ").stdout,
            "2015",
        );
        assert_eq!(run_with_stdin(&program, &texts[1]).assert_exit_code(0).stdout, texts[3]);
    }
}

#[test]
fn leetcode_file_bundles_as_documented() {
    let stub = "struct Solution;\n";
    let user_source = "impl Solution { pub fn turns() -> i64 { spiral_core::inward_turns(5, 3) } }";
    let submission =
        bundle_source(format!("{stub}{user_source}")).assert_exit_code(0).stdout.replace(stub, "");
    let site = format!(r#"{submission}{stub}fn main() {{ print!("{{}}", Solution::turns()) }}"#);
    assert_eq!(
        run_with_stdin(&compile_strictly("leetcode", &site, "2021"), "").assert_exit_code(0).stdout,
        "5"
    );
}

#[test]
fn readme_assertions_hold() {
    let source = format!("fn main() {{\n{}}}", read_rust_blocks("README.md")[0]);
    run_with_stdin(
        &compile_strictly("readme", &bundle_source(&source).assert_exit_code(0).stdout, "2021"),
        "",
    )
    .assert_exit_code(0);
}

#[test]
fn template_bundles_in_place_of_its_snippets_as_documented() {
    let page = read_workspace_file("docs/submitting.md");
    let import = page.split('`').find(|code| code.contains("self as spiral")).unwrap();
    let template = "use std::io::Write;
        fn main() -> std::process::ExitCode {
            fastio::run(|input, out| {
                writeln!(out, \"{}\", spiral::inward_turns(input.int()?, input.int()?))
            })
        }\n";
    let pasted_text = format!("{template}{}{}", get_bundle("spiral"), get_bundle("fastio"));
    let bundle_output =
        bundle_source(format!("{import}\n{template}")).assert_exit_code(0).stdout.clone();
    for source in [pasted_text, bundle_output] {
        let program = compile_strictly("outgrown", &source, "2021");
        assert_eq!(run_with_stdin(&program, "5 3").assert_exit_code(0).stdout, "5\n");
    }
}

#[test]
fn two_modules_form_one_snippet_as_documented() {
    let blocks = read_rust_blocks("docs/submitting.md");
    let workspace = TestWorkspace::new(&blocks[0], "");
    let snippet = workspace
        .bundle("comb modulus")
        .assert_exit_code(0)
        .assert_contains("pub mod pasted_comb {")
        .stdout
        .clone();
    let template = format!("{snippet}fn main() {{\n{}}}", blocks[1]);
    for edition in list_editions() {
        run_with_stdin(&compile_strictly("two_modules", &template, edition), "")
            .assert_exit_code(0);
    }
}
