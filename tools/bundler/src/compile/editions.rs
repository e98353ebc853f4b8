//! Chooses the order in which editions are tried. The library gets the same edition as the source.

use super::json::{CompilerDiagnostic, CompilerOutput};
use crate::Edition;

/// The error codes for syntax that only an older edition allows, each with that edition.
const EDITION_HINTS: [(&str, Edition); 2] = [("E0782", Edition::E2018), ("E0783", Edition::E2018)];

pub struct EditionSearch {
    /// Whether the first edition comes from a bin's manifest.
    has_manifest_edition: bool,
    untried: Vec<Edition>,
    failures: Vec<CompilerOutput>,
}

impl EditionSearch {
    /// Starts with `manifest_edition`, or else with [`Edition::DEFAULT`].
    pub fn new(manifest_edition: Option<Edition>) -> Self {
        let mut untried = Edition::ALL.to_vec();
        untried.sort_by_key(|&edition| Some(edition) != manifest_edition);
        Self { has_manifest_edition: manifest_edition.is_some(), untried, failures: Vec::new() }
    }

    /// The edition to try next, or `None` if all have failed.
    pub fn current(&self) -> Option<Edition> {
        self.untried.first().copied()
    }

    /// Records that the current edition failed with `output`, and moves to the likeliest other one.
    pub fn record_failure(&mut self, output: CompilerOutput) {
        self.untried.remove(0);
        // The default edition precedes any hint. Of several hints, the newest edition is used.
        let hint = output.errors().filter_map(suggest_edition).max();
        self.untried.sort_by_key(|&edition| (edition != Edition::DEFAULT, Some(edition) != hint));
        self.failures.push(output);
    }

    /// Returns the failure to report: that of the manifest's edition, or else the one with the
    /// fewest errors, whose edition the file was probably written for.
    ///
    /// A compiler that does not support an edition reports one error with no location. Such a
    /// failure is selected last.
    pub fn select_failure(self) -> CompilerOutput {
        let rank = |(index, output): &(usize, CompilerOutput)| {
            let is_manifest_edition = self.has_manifest_edition && *index == 0;
            (
                output.find_first_error_span().is_none(),
                !is_manifest_edition,
                output.errors().count(),
            )
        };
        self.failures.into_iter().enumerate().min_by_key(rank).unwrap_or_default().1
    }
}

fn suggest_edition(error: &CompilerDiagnostic) -> Option<Edition> {
    if error.code.is_none() {
        // A keyword that is used as an identifier is a syntax error, which has no code.
        return error.message.contains("keyword").then_some(Edition::E2015);
    }
    EDITION_HINTS.iter().find(|(code, _)| error.has_code(code)).map(|&(_, edition)| edition)
}
