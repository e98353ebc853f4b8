//! Walks the library's modules from `lib.rs`, and inlines each module's file.

use super::classify::{classify_assoc_item, classify_impl, classify_item};
use super::classify::{classify_visibility, get_name};
use super::imports::read_use;
use super::item::{Item, ItemId, ItemKind, ROOT, ancestors};
use super::module_files::{ModuleDirectories, ModuleFileCandidate, list_candidates};
use super::source::SourceFile;
use super::tree::ItemTree;
use crate::Error;
use proc_macro2::Span;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::{AttrStyle, Attribute, ItemImpl, ItemMod};

/// The library's name, as a crate and as a module.
pub const LIBRARY_NAME: &str = "spiral_core";
const SOURCE_DIRECTORY: &str = "crates/spiral-core/src";

/// Returns the items of the library in the workspace at `root`. Each item follows its parent.
pub fn read_library(root: &Path) -> Result<Vec<Item>, Error> {
    let root_module = Item { kind: ItemKind::Module, name: LIBRARY_NAME.into(), ..Item::default() };
    let tree = ItemTree { items: vec![root_module] };
    let mut loader = ModuleLoader { root, tree, file_stack: Vec::new() };
    let directory = Path::new(SOURCE_DIRECTORY);
    loader.read_file(ROOT, &directory.join("lib.rs"), directory)?;
    Ok(loader.tree.items)
}

struct ModuleLoader<'a> {
    root: &'a Path,
    tree: ItemTree,
    /// The canonical path of each file that is being read, to detect a cycle.
    file_stack: Vec<PathBuf>,
}

impl ModuleLoader<'_> {
    /// Reads `file` as the body of `module`, whose submodules are in the directory `submodules`.
    fn read_file(&mut self, module: ItemId, file: &Path, submodules: &Path) -> Result<(), Error> {
        let (mut source, syntax) = SourceFile::open(self.root, file)?;
        let canonical_path = self.root.join(file).canonicalize()?;
        if self.file_stack.contains(&canonical_path) {
            return Err(Error::Compile(format!("circular module declaration: {}", file.display())));
        }
        self.file_stack.push(canonical_path);
        let item = &mut self.tree.items[module];
        if module == ROOT {
            item.opening.lines.push(source.make_line(format!("pub mod {LIBRARY_NAME} {{")));
        }
        if let Some(last) = syntax.attrs.last() {
            item.references.identifiers.extend(source.peek_references(last.span()).identifiers);
            item.opening.lines.extend(source.take_through(last.span()).lines);
        }
        let path_attribute_base = file.parent().unwrap_or(submodules);
        let directories = ModuleDirectories { submodules, path_attribute_base };
        self.read_items(module, &syntax.items, &mut source, directories)?;

        let item = &mut self.tree.items[module];
        let last_line = source.make_line(format!("}} // mod {}", item.name));
        item.closing = source.take_rest();
        item.closing.lines.push(last_line);
        self.file_stack.pop();
        Ok(())
    }

    /// Adds the items of `body` to `module`, except a module under `#[cfg(test)]`.
    fn read_items(
        &mut self,
        module: ItemId,
        body: &[syn::Item],
        source: &mut SourceFile,
        directories: ModuleDirectories,
    ) -> Result<(), Error> {
        for syntax in body {
            match syntax {
                syn::Item::Mod(child) if child.attrs.iter().any(is_cfg_test) => {
                    source.take_through(child.span());
                }
                syn::Item::Mod(child) => self.read_module(module, child, source, directories)?,
                syn::Item::Use(import) => read_use(&mut self.tree, module, import, source),
                syn::Item::Impl(block) if block.trait_.is_none() => {
                    self.read_inherent_impl(module, block, source);
                }
                _ => {
                    let item = classify_item(syntax, source);
                    self.tree.add_with_text(module, item, source, syntax.span());
                }
            }
        }
        Ok(())
    }

    /// Adds the impl `syntax` to `module`, with each associated item as a child.
    fn read_inherent_impl(&mut self, module: ItemId, syntax: &ItemImpl, source: &mut SourceFile) {
        let header_end = find_header_end(&syntax.brace_token, &syntax.attrs);
        let block =
            self.tree.add_with_text(module, classify_impl(syntax, source), source, header_end);
        for child in &syntax.items {
            self.tree.add_with_text(block, classify_assoc_item(child), source, child.span());
        }
        self.tree.items[block].closing = source.take_through(syntax.brace_token.span.close());
    }

    /// Adds the module `syntax` to `parent`, and reads its items.
    fn read_module(
        &mut self,
        parent: ItemId,
        syntax: &ItemMod,
        source: &mut SourceFile,
        directories: ModuleDirectories,
    ) -> Result<(), Error> {
        let name = get_name(&syntax.ident);
        let path_attributes = source.peek_path_attributes(syntax.ident.span());
        let Some((brace, body)) = &syntax.content else {
            let candidates = list_candidates(self.root, &name, &path_attributes, directories);
            return self.read_module_files(parent, syntax, source, &candidates);
        };
        let header_end = find_header_end(brace, &syntax.attrs);
        let module = self.tree.add_with_text(parent, make_module(syntax), source, header_end);
        let directory = &match path_attributes.first() {
            None => directories.submodules.join(&name),
            Some(first) if first.cfg_predicates.is_empty() => {
                directories.path_attribute_base.join(&first.path)
            }
            Some(_) => {
                let location = &self.tree.items[module].opening.lines[0].location;
                let rule = "a conditional path must be on a `mod NAME;`, not on an inline module";
                return Err(Error::Unsupported(format!("{location}: {rule}")));
            }
        };
        let directories =
            ModuleDirectories { submodules: directory, path_attribute_base: directory };
        self.read_items(module, body, source, directories)?;
        self.tree.items[module].closing = source.take_through(brace.span.close());
        Ok(())
    }

    /// Adds the declaration `syntax` to `parent` as one inline module for each of `candidates`. If
    /// there are several, each gets a `cfg` attribute.
    fn read_module_files(
        &mut self,
        parent: ItemId,
        syntax: &ItemMod,
        source: &mut SourceFile,
        candidates: &[ModuleFileCandidate],
    ) -> Result<(), Error> {
        let references = source.peek_references(syntax.ident.span());
        let mut opening = source.take_through(syntax.ident.span());
        opening.append(" {");
        source.take_through(syntax.semi.span());

        let items = &self.tree.items;
        let is_conditional = candidates.len() > 1
            || references.contains("cfg")
            || ancestors(items, parent).any(|ancestor| items[ancestor].references.contains("cfg"));
        let mut earlier_predicates = Vec::new();
        for ModuleFileCandidate { file, submodule_directory, cfg_predicate } in candidates {
            let mut opening = opening.clone();
            if candidates.len() > 1 {
                let earlier = earlier_predicates.join(", ");
                let attribute = format!("#[cfg(all({cfg_predicate}, not(any({earlier}))))]");
                opening.lines.insert(0, source.make_line(attribute));
                earlier_predicates.push(cfg_predicate.as_str());
            }
            if is_conditional && !self.root.join(file).is_file() {
                continue; // rustc needs the file only if the condition holds.
            }
            let item = Item { opening, references: references.clone(), ..make_module(syntax) };
            let module = self.tree.add(parent, item);
            self.read_file(module, file, submodule_directory)?;
        }
        Ok(())
    }
}

fn make_module(syntax: &ItemMod) -> Item {
    Item {
        kind: ItemKind::Module,
        name: get_name(&syntax.ident),
        visibility: classify_visibility(&syntax.vis),
        source_text: syntax.ident.to_string(),
        ..Item::default()
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.meta.span().source_text().as_deref() == Some("cfg(test)")
}

/// Returns the span of the last inner attribute among `attributes`, or else of the opening `brace`.
fn find_header_end(brace: &syn::token::Brace, attributes: &[Attribute]) -> Span {
    let inner = attributes.iter().rfind(|attribute| matches!(attribute.style, AttrStyle::Inner(_)));
    inner.map_or(brace.span.open(), Spanned::span)
}
