//! Derives an item's kind, name and visibility from its syntax.

use super::item::{ImplHeader, Item, ItemKind, Visibility};
use super::source::SourceFile;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Generics, Ident, ImplItem, ItemImpl, TraitItem, Type};

/// Returns the item for `syntax`, which has no children and is located in `source`.
pub fn classify_item(syntax: &syn::Item, source: &SourceFile) -> Item {
    let (kind, name, visibility) = match syntax {
        syn::Item::Fn(item) => (ItemKind::Value, &item.sig.ident, &item.vis),
        syn::Item::Const(item) => (ItemKind::Value, &item.ident, &item.vis),
        syn::Item::Static(item) => (ItemKind::Value, &item.ident, &item.vis),
        syn::Item::Type(item) => {
            (ItemKind::Alias(get_type_path(&item.ty, &item.generics)), &item.ident, &item.vis)
        }
        syn::Item::Struct(item) => (ItemKind::Type { variants: vec![] }, &item.ident, &item.vis),
        syn::Item::Union(item) => (ItemKind::Type { variants: vec![] }, &item.ident, &item.vis),
        syn::Item::Enum(item) => {
            let variants = item.variants.iter().map(|variant| get_name(&variant.ident)).collect();
            (ItemKind::Type { variants }, &item.ident, &item.vis)
        }
        syn::Item::Trait(item) => {
            let assoc_names = item.items.iter().map(get_trait_item_name).collect();
            (ItemKind::Trait { assoc_names }, &item.ident, &item.vis)
        }
        syn::Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) => {
            let is_exported = attrs.iter().any(|attr| attr.path().is_ident("macro_export"));
            (ItemKind::Macro { is_exported }, name, &syn::Visibility::Inherited)
        }
        syn::Item::Impl(item) => return classify_impl(item, source),
        _ => return Item { kind: ItemKind::Opaque, ..Item::default() },
    };
    make_named_item(kind, name, visibility)
}

/// Returns the item for a whole trait impl, or for the header of an inherent impl.
pub fn classify_impl(syntax: &ItemImpl, source: &SourceFile) -> Item {
    let ItemImpl { trait_, self_ty, generics, .. } = syntax;
    let start = trait_.as_ref().map_or(self_ty.span(), |(path, _)| path.span()).byte_range().start;
    let mut references = source.collect_references(start..self_ty.span().byte_range().end);
    references.identifiers.retain(|name| !is_type_parameter(name, generics));
    let header =
        Box::new(ImplHeader { self_type_path: get_type_path(self_ty, generics), references });
    let kind = match trait_ {
        Some((path, _)) => ItemKind::TraitImpl(get_segment_names(path), header),
        None => ItemKind::InherentImpl(header),
    };
    Item { kind, ..Item::default() }
}

/// Returns the item for `syntax`, which is in an inherent impl.
pub fn classify_assoc_item(syntax: &ImplItem) -> Item {
    match syntax {
        ImplItem::Fn(item) => make_named_item(ItemKind::AssocItem, &item.sig.ident, &item.vis),
        ImplItem::Const(item) => make_named_item(ItemKind::AssocItem, &item.ident, &item.vis),
        _ => Item { kind: ItemKind::AssocMacroInvocation, ..Item::default() },
    }
}

/// Returns `a::Grid` for `&a::Grid<T>`, or `None` if `syntax` is not a path to a named type.
fn get_type_path(syntax: &Type, generics: &Generics) -> Option<Vec<String>> {
    match syntax {
        Type::Reference(reference) => get_type_path(&reference.elem, generics),
        Type::Path(named) if named.qself.is_none() && named.path.leading_colon.is_none() => {
            Some(get_segment_names(&named.path))
                .filter(|path| !is_type_parameter(&path[0], generics))
        }
        _ => None,
    }
}

fn get_segment_names(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| get_name(&segment.ident)).collect()
}

fn is_type_parameter(name: &str, generics: &Generics) -> bool {
    generics.type_params().any(|parameter| get_name(&parameter.ident) == name)
}

fn make_named_item(kind: ItemKind, name: &Ident, visibility: &syn::Visibility) -> Item {
    Item {
        kind,
        name: get_name(name),
        visibility: classify_visibility(visibility),
        ..Item::default()
    }
}

fn get_trait_item_name(syntax: &TraitItem) -> Option<String> {
    match syntax {
        TraitItem::Fn(item) => Some(get_name(&item.sig.ident)),
        TraitItem::Const(item) => Some(get_name(&item.ident)),
        TraitItem::Type(item) => Some(get_name(&item.ident)),
        _ => None,
    }
}

/// Returns `ident` without any `r#`.
pub fn get_name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

pub fn classify_visibility(syntax: &syn::Visibility) -> Visibility {
    match syntax {
        syn::Visibility::Inherited => Visibility::Private,
        syn::Visibility::Restricted(_) => Visibility::Restricted,
        syn::Visibility::Public(_) => Visibility::Public,
    }
}
