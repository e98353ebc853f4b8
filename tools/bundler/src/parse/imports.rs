//! Splits a `use` declaration into a tree of items, so that each leaf is pruned separately.

use super::classify::{classify_visibility, get_name};
use super::item::{Item, ItemId, ItemKind, Visibility};
use super::references::GLOB;
use super::source::SourceFile;
use super::tree::ItemTree;
use syn::spanned::Spanned;
use syn::{ItemUse, UseTree};

/// Adds the declaration `syntax` to `module`, and consumes its text from `source`.
pub fn read_use(tree: &mut ItemTree, module: ItemId, syntax: &ItemUse, source: &mut SourceFile) {
    let item = Item { kind: ItemKind::Use, ..Item::default() };
    let declaration = tree.add_with_text(module, item, source, syntax.use_token.span());
    let path_start = if syntax.leading_colon.is_some() { " ::" } else { " " };
    tree.items[declaration].opening.append(path_start);
    source.take_through(syntax.semi_token.span());
    add_use_tree(tree, declaration, &syntax.tree, &[], classify_visibility(&syntax.vis));
}

/// Adds the segments and leaves of `syntax`, which follows the path `prefix`, to `parent`.
fn add_use_tree(
    tree: &mut ItemTree,
    parent: ItemId,
    syntax: &UseTree,
    prefix: &[String],
    visibility: Visibility,
) {
    let extend_path = |last: &syn::Ident| [prefix, &[get_name(last)]].concat();
    let (source_text, name, path) = match syntax {
        UseTree::Group(group) => {
            for branch in &group.items {
                add_use_tree(tree, parent, branch, prefix, visibility);
            }
            return;
        }
        UseTree::Path(segment) => {
            let source_text = format!("{}::", segment.ident);
            let id = tree.add(parent, Item { kind: ItemKind::Use, source_text, ..Item::default() });
            return add_use_tree(tree, id, &segment.tree, &extend_path(&segment.ident), visibility);
        }
        UseTree::Glob(_) => ("*".into(), GLOB.into(), prefix.into()),
        UseTree::Name(leaf) if leaf.ident == "self" => {
            ("self".into(), prefix.last().cloned().unwrap_or_default(), prefix.into())
        }
        UseTree::Name(leaf) => {
            (leaf.ident.to_string(), get_name(&leaf.ident), extend_path(&leaf.ident))
        }
        UseTree::Rename(leaf) => {
            let source_text = format!("{} as {}", leaf.ident, leaf.rename);
            (source_text, get_name(&leaf.rename), extend_path(&leaf.ident))
        }
    };
    let kind = ItemKind::Import(path);
    tree.add(parent, Item { kind, name, visibility, source_text, ..Item::default() });
}
