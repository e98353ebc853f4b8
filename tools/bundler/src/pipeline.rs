//! Calls the stages in order, as docs/bundler.md lists them.

use crate::bundle::Crates;
use crate::link::{self, LinkedSource};
use crate::parse::tokens::{self, Token};
use crate::parse::{self, Item, ItemKind, LIBRARY_NAME, Line, ROOT, References, join_lines};
use crate::print::relocate::{Placement, relocate_library};
use crate::prune::{self, Granularity, snippet};
use crate::workspace::{cargo, decode};
use crate::{Bundle, BundleKind, Error, print, resolve, validate};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

impl Bundle {
    /// Bundles the source in `file` with the items that it references in the library of the
    /// workspace at `root`.
    pub fn from_file(root: &Path, file: &Path) -> Result<Self, Error> {
        let source = decode::read_text(file)?;
        let crates = cargo::read_crate_metadata(root, Some(file));
        let tokens = &tokens::lex(&source).unwrap_or_default(); // rustc reports a lexical error.
        if !uses_library(tokens) {
            // The metadata only selects the edition here, so a failure of Cargo is not an error.
            let crates = Crates { bin: crates.ok().and_then(|crates| crates.bin), library: None };
            let user_line_count = source.lines().count();
            return Ok(Self { text: source, crates, user_line_count, ..Self::default() });
        }
        let mut items = parse::read_library(root)?;
        resolve::qualify_macro_names(&mut items, &tokens::list_defined_macros(tokens));
        items.push(make_entry_point(tokens));
        resolve::propagate_macro_references(&mut items);
        let is_live = prune::find_live_items(&items, &[items.len() - 1], Granularity::Item);

        let mut lines = print::print_item(&items, &is_live, ROOT);
        let exports = relocate_library(&mut lines, LIBRARY_NAME, Placement::TopLevel);
        let library = Self::from_library(&items, &lines, crates?);

        let LinkedSource { source, isolation_prelude } =
            link::link_source(&source, tokens, &library.text, &exports);
        validate::validate_library(&lines, library.crates.library.as_ref())?;
        let prefix = format!("{source}\n\n{isolation_prelude}");
        Ok(Self {
            user_line_count: source.lines().count(),
            library_line_offset: prefix.lines().count(),
            text: prefix + &library.text,
            ..library
        })
    }

    /// Returns the snippet of the modules at `paths` and their transitive dependencies, or `None`
    /// if a path is not a module of the library of the workspace at `root`.
    pub fn from_modules(root: &Path, paths: &[String]) -> Result<Option<Self>, Error> {
        let mut items = parse::read_library(root)?;
        let Some(requested) = snippet::find_requested_items(&items, paths) else { return Ok(None) };
        resolve::qualify_macro_names(&mut items, &[]);
        resolve::propagate_macro_references(&mut items);
        let is_live = prune::find_live_items(&items, &requested, Granularity::Module);

        let first_module = paths[0].split("::").next().unwrap_or_default();
        let lines = print::snippet::print_snippet(&items, &is_live, first_module);
        let bundle = Self {
            kind: BundleKind::Snippet,
            transitive_modules: snippet::list_transitive_modules(&items, &requested, &is_live),
            ..Self::from_library(&items, &lines, cargo::read_crate_metadata(root, None)?)
        };
        validate::validate_library(&lines, bundle.crates.library.as_ref())
            .map_err(|error| bundle.add_transitive_module_help(error))?;
        Ok(Some(bundle))
    }

    /// Returns a bundle of only the library's `lines`, which were printed from `items`.
    fn from_library(items: &[Item], lines: &[Line], crates: Crates) -> Self {
        let mut library_names = HashSet::new();
        for item in items {
            library_names.insert(item.name.clone());
            if let ItemKind::Type { variants } = &item.kind {
                library_names.extend(variants.iter().cloned());
            }
        }
        let source_map = lines.iter().map(|line| line.location.clone()).collect();
        Self { text: join_lines(lines), crates, source_map, library_names, ..Self::default() }
    }
}

/// Returns each module path that [`Bundle::from_modules`] accepts in the workspace at `root`.
pub fn list_snippet_names(root: &Path) -> Result<BTreeSet<String>, Error> {
    Ok(snippet::list_modules(&parse::read_library(root)?).map(|(path, _)| path).collect())
}

/// Whether `tokens` reference the library. A file that is already a bundle defines it instead.
fn uses_library(tokens: &[Token]) -> bool {
    let texts = tokens::get_token_texts(tokens);
    texts.contains(&LIBRARY_NAME) && !texts.windows(2).any(|pair| pair == ["mod", LIBRARY_NAME])
}

/// Returns the item that represents the user's file, which has these `tokens`.
fn make_entry_point(tokens: &[Token]) -> Item {
    let mut references = References::from_tokens(tokens);
    references.treat_identifiers_as_calls();
    Item { kind: ItemKind::EntryPoint, references, ..Item::default() }
}
