//! A kit: a repository that makes rules and skills for other projects to copy.

use super::vocabulary::WORDS;
use crate::pack::instruction_files::{self, Kind};
use crate::pack::manifest::RESERVED_PREFIX;
use crate::repo::path;
use crate::stack::propose::Analysis;

/// A kit has at least this many rules and skills, and this many for each source file.
const FEWEST_PAGES: usize = 20;
const PAGES_FOR_EACH_SOURCE: usize = 2;

/// It has no manifest at its root, and its tools' hidden folders far outweigh the code outside them.
pub fn is_one(analysis: &Analysis<'_>) -> bool {
    let mut projects = analysis.projects.iter().map(|analysed| &analysed.project);
    if projects.any(|project| project.root == path::ROOT && !project.manifests.is_empty()) {
        return false;
    }
    let (hidden, in_sight): (Vec<_>, Vec<_>) =
        analysis.tree.root().files().iter().partition(|file| file.starts_with('.'));
    let of_the_team = hidden.into_iter().filter(|file| !path::name(file).starts_with(RESERVED_PREFIX));
    let pages = of_the_team.filter_map(|file| instruction_files::classify(file));
    let pages = pages.filter(|page| page.kind != Kind::Entry).count();
    let sources = in_sight.iter().filter(|file| WORDS.source_extensions.contains(path::extension(file))).count();
    pages >= FEWEST_PAGES && pages >= sources * PAGES_FOR_EACH_SOURCE
}
