//! Manifests and lock files that an ignore rule names although their folder isn't ignored.
//!
//! Git applies no ignore rule to a file that it already tracks, and real repositories rely on that.

use std::collections::BTreeSet;

use super::DEEPEST;
use crate::ecosystem::LOCKS;
use crate::tree::{Tree, glob, path};

/// Such files that are present. Only names that some `.gitignore` could match are looked for.
pub fn inputs(tree: &Tree) -> Vec<String> {
    let mut found = BTreeSet::new();
    for rules in
        tree.root().files().iter().filter(|file| file.ends_with(".gitignore") && path::name(file) == ".gitignore")
    {
        // The walk has already reported an ignore file that can't be read.
        let Ok(source) = tree.text(rules) else { continue };
        let patterns: Vec<&str> = source
            .lines()
            .map(|line| path::name(line.trim()))
            .filter(|name| !name.is_empty() && !name.chars().all(|c| c == '*'))
            .collect();
        let is_named = |name: &str| {
            patterns.iter().any(|pattern| {
                !pattern.starts_with(['!', '#'])
                    && name.ends_with(glob::literal_suffix(pattern))
                    && glob::matches(pattern, name)
            })
        };
        let below = tree.folder(path::parent(rules)).files();
        for (manifest, locks) in LOCKS {
            let names: Vec<&str> = locks.iter().copied().chain([manifest]).filter(|name| is_named(name)).collect();
            let beside = |file: &&String| {
                !names.is_empty()
                    && (names.contains(&manifest) || (file.ends_with(manifest) && path::name(file) == manifest))
            };
            let folders: BTreeSet<&str> = below
                .iter()
                .filter(beside)
                .map(|file| path::parent(file))
                .filter(|folder| path::depth(folder) <= DEEPEST)
                .collect();
            let candidates =
                folders.into_iter().flat_map(|folder| names.iter().map(move |name| path::child(folder, name)));
            found.extend(candidates.filter(|file| tree.hides(file)));
        }
    }
    found.into_iter().collect()
}
