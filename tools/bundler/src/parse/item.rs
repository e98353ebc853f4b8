//! The item tree. Pruning keeps or removes each item as a whole.

use super::lines::Fragment;
use super::references::References;

/// An index into the list of items.
pub type ItemId = usize;

/// The root module. It is its own parent.
pub const ROOT: ItemId = 0;

#[derive(Default)]
pub enum ItemKind {
    Module,
    /// A `use` declaration, or an inner segment of one. Its children are segments and imports.
    Use,
    /// A leaf of a `use`, with its full path. A glob's name is [`GLOB`](super::GLOB).
    Import(Vec<String>),
    /// The header of an inherent `impl`. Its children are the associated items.
    InherentImpl(Box<ImplHeader>),
    /// A method or a constant in an inherent `impl`.
    AssocItem,
    /// A macro invocation in an inherent `impl`, which may expand to any associated items.
    AssocMacroInvocation,
    /// A whole `impl` of the trait at this path.
    TraitImpl(Vec<String>, Box<ImplHeader>),
    /// `assoc_names` is `None` if a macro generates some of the associated items.
    Trait {
        assoc_names: Option<Vec<String>>,
    },
    /// A struct, a union or an enum.
    Type {
        variants: Vec<String>,
    },
    /// A type alias, with the path of the aliased type, as in [`ImplHeader::self_type_path`].
    Alias(Option<Vec<String>>),
    /// A function, a constant or a static.
    Value,
    /// A `macro_rules!`.
    Macro {
        is_exported: bool,
    },
    /// A macro invocation or an `extern` item, which may define any name that it contains.
    #[default]
    Opaque,
    /// The user's file, which is outside the library's crate.
    EntryPoint,
}

/// The trait and self type of an `impl`, without its type parameters and their bounds.
pub struct ImplHeader {
    /// The path without generic arguments, or `None` for a type such as a tuple or a parameter.
    pub self_type_path: Option<Vec<String>>,
    /// The references of the trait and the self type, including their generic arguments.
    pub references: References,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Visibility {
    #[default]
    Private,
    /// Any `pub(...)`. It is treated as visible in the whole library.
    Restricted,
    Public,
}

#[derive(Default)]
pub struct Item {
    pub kind: ItemKind,
    pub name: String,
    pub visibility: Visibility,
    pub parent: ItemId,
    pub children: Vec<ItemId>,
    /// The innermost module that contains the item.
    pub module: ItemId,
    /// The text before the children, including the comments above the item.
    pub opening: Fragment,
    /// The text after the children.
    pub closing: Fragment,
    /// The text of a segment or leaf of a `use`, which has no lines of its own. For a module, its
    /// name with any `r#`.
    pub source_text: String,
    /// The references of `opening`.
    pub references: References,
}

/// Returns `id`, and then each module that contains it, innermost first.
pub fn ancestors(items: &[Item], id: ItemId) -> impl Iterator<Item = ItemId> {
    std::iter::successors(Some(id), |&inner| (inner != ROOT).then(|| items[inner].module))
}

/// Returns `id`, and then every item that it contains, in source order.
pub fn descendants(items: &[Item], id: ItemId) -> Vec<ItemId> {
    let nested = items[id].children.iter().flat_map(|&child| descendants(items, child));
    std::iter::once(id).chain(nested).collect()
}

/// Whether `id` is `module` or is inside it.
pub fn is_within(items: &[Item], id: ItemId, module: ItemId) -> bool {
    ancestors(items, id).any(|ancestor| ancestor == module)
}
