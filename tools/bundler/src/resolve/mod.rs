//! Name resolution. It over-approximates: a name may resolve to more items than in rustc, but
//! never to fewer.

mod macro_references;
mod macro_scope;
mod qualify;
mod referenced_types;
mod scopes;
mod used_bindings;

pub use macro_references::propagate_macro_references;
pub use qualify::qualify_macro_names;
pub use referenced_types::find_referenced_types;
pub use scopes::Scopes;
pub use used_bindings::find_used_bindings;
