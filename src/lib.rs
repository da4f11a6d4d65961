//! Works out a repository's stack from its manifests and lock files.
//!
//! Detection is a pure function of a [`Tree`] and a set of [`Packs`]. It runs none of the
//! repository's code, and gives the same result on disk as on a file map:
//!
//! ```
//! use paqad::{Packs, Tree};
//!
//! let tree = Tree::from_files([
//!     ("Cargo.toml", "[package]\nname = \"tool\"\nedition = \"2024\"\n[dependencies]\nrand = \"=0.9.1\"\n"),
//!     ("src/main.rs", "fn main() {}"),
//! ]);
//! let detection = paqad::detect(&tree, &Packs::built_in());
//!
//! assert_eq!(detection.primary_framework_id.as_deref(), Some("rust"));
//! assert_eq!(detection.package_managers, ["cargo"]);
//! assert_eq!(detection.packages[0].locked_version.as_deref(), Some("0.9.1"));
//! ```
//!
//! To teach it a stack in Rust, implement [`pack::StackPack`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod checks;
mod cli;
mod dashboard;
mod detect;
mod doctor;
mod drift;
mod ecosystem;
mod git;
mod guidance;
mod layout;
mod ledger;
mod merge;
mod module_map;
pub mod pack;
mod plan;
mod problem;
mod profile;
mod project;
mod provider;
mod stack;
mod store;
mod syntax;
mod text;
mod tree;
mod version;
mod workflow;

use std::borrow::Cow;

pub use detect::Role;
pub use detect::report::{Confidence, Detection, Entrypoint, Framework, Package, Project, VersionBand};
pub use guidance::Suggestions;
pub use pack::Packs;
pub use tree::Tree;

#[doc(hidden)]
pub use cli::main as run_command_line;

/// Detects the stack of `tree`. What can't be read becomes a warning, never an error.
pub fn detect(tree: &Tree, packs: &Packs) -> Detection {
    with_analysis(tree, packs, pack::Conformance::Standard, |analysis| analysis.report())
}

/// What the packs that match `tree` suggest for it.
pub fn suggest(tree: &Tree, packs: &Packs, conformance: pack::Conformance) -> Suggestions {
    with_analysis(tree, packs, conformance, guidance::suggestions)
}

fn with_analysis<T>(
    tree: &Tree,
    packs: &Packs,
    conformance: pack::Conformance,
    read: impl FnOnce(&detect::Analysis<'_>) -> T,
) -> T {
    let (mut tree, hidden) = (Cow::Borrowed(tree), project::hidden::inputs(tree));
    if !hidden.is_empty() {
        tree.to_mut().admit(&hidden);
    }
    let preferences = detect::Preferences { conformance, ..Default::default() };
    read(&detect::analyse(&ecosystem::reader::Reader::new(&tree, None), packs, preferences))
}
