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
    let files = analysis.tree.root().files();
    let hidden = files.iter().filter(|file| file.starts_with('.') && !path::name(file).starts_with(RESERVED_PREFIX));
    let pages = hidden.filter_map(|file| instruction_files::classify(file));
    let pages = pages.filter(|page| page.kind != Kind::Entry).count();
    let in_sight = files.iter().filter(|file| !file.starts_with('.'));
    let sources = in_sight.filter(|file| WORDS.source_extensions.contains(path::extension(file)));
    pages >= FEWEST_PAGES && pages >= sources.count() * PAGES_FOR_EACH_SOURCE
}
