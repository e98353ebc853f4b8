//! Notes on a bundle that compiles.

use crate::bundle::{CrateMetadata, Crates};
use crate::{Bundle, BundleKind, Diagnostic, Edition, Level};

/// SPOJ's limit in bytes, which is the smallest that we know on a judge.
const SOURCE_SIZE_LIMIT: usize = 50_000;

/// Returns the notes for `bundle`, which compiles on `edition`.
pub fn list_notes(bundle: &Bundle, edition: Edition) -> Vec<Diagnostic> {
    let mut notes = Vec::from_iter(describe_edition(&bundle.crates, edition));
    if let Some(CrateMetadata { name, features, .. }) = &bundle.crates.bin {
        for feature in features.iter().filter(|&feature| feature != "default") {
            notes.push(format!("{name} enables the feature {feature}, and a judge will not"));
        }
    }
    if !bundle.transitive_modules.is_empty() {
        notes.push(format!(
            "this snippet also includes {}. Two snippets with the same module do not compile \
             together, so to combine modules, pass all their names in one call",
            bundle.transitive_modules.join(", ")
        ));
    }
    let size = bundle.text.len();
    if size > SOURCE_SIZE_LIMIT {
        let excess =
            format!("{size} bytes, which exceeds SPOJ's source limit of {SOURCE_SIZE_LIMIT} bytes");
        notes.push(match bundle.kind {
            BundleKind::Program => format!("the bundle has {excess}"),
            BundleKind::Snippet => format!(
                "the snippet has {excess}. Bundle your file instead, to include only what it \
                 uses"
            ),
        });
    }
    notes.into_iter().map(|message| Diagnostic::new(Level::Note, message)).collect()
}

/// Returns the note that says to choose `edition`, and names each of `crates` that Cargo builds on
/// another one. Returns `None` if everything is on the default edition.
fn describe_edition(crates: &Crates, edition: Edition) -> Option<String> {
    let mut clauses = vec![format!("choose edition {edition} on the judge")];
    for CrateMetadata { name, edition: own, .. } in crates.bin.iter().chain(&crates.library) {
        if *own != edition {
            clauses
                .push(format!("{name} is edition {own}, and may behave differently on {edition}"));
        }
    }
    (edition != Edition::DEFAULT || clauses.len() > 1).then(|| clauses.join("; "))
}
