//! The repository's files and folders by name: whether a path exists, and from where.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::sync::OnceLock;

use super::vocabulary::WORDS;
use crate::ecosystem::Ecosystem;
use crate::repo::disk::Disk;
use crate::repo::ignored::Ignored;
use crate::repo::{Tree, path};
use crate::stack::propose::Analysis;

pub struct Places<'a> {
    pub tree: &'a Tree,
    analysis: &'a Analysis<'a>,
    disk: &'a Disk,
    ignored: Ignored<'a>,
    /// Every file and folder, sorted by [`stem_key`].
    by_stem: Vec<(u64, &'a str)>,
    /// Those of all files, gathered when first needed.
    extensions: OnceLock<HashSet<String>>,
}

impl<'a> Places<'a> {
    pub fn new(analysis: &'a Analysis<'a>, disk: &'a Disk) -> Self {
        let tree = analysis.tree;
        let mut by_stem = Vec::new();
        let mut previous = "";
        for file in tree.root().files() {
            let is_new = |folder: &&str| *folder != path::ROOT && path::within(folder, previous).is_none();
            let new_folders = path::ancestors(path::parent(file)).take_while(is_new);
            by_stem.extend(new_folders.chain([file.as_str()]).map(|place| (stem_key(place), place)));
            previous = file;
        }
        by_stem.sort_unstable_by_key(|(key, _)| *key);
        Self { tree, analysis, disk, ignored: Ignored::on_disk(disk), by_stem, extensions: OnceLock::new() }
    }

    pub fn is_folder(&self, place: &str) -> bool {
        !self.tree.folder(place).files().is_empty()
    }

    /// Whether `place` is a file, a folder, or a module: a file's path without its extension.
    pub fn has(&self, place: &str) -> bool {
        self.tree.has(place) || self.is_folder(place) || self.bases_of(place).contains(&path::ROOT)
    }

    pub fn has_in(&self, base: &str, relative: &str) -> bool {
        path::resolve(base, relative).is_some_and(|place| self.has(&place))
    }

    /// Whether `place` is source code of an ecosystem of which the repository has none, and so is another project's.
    pub fn is_foreign_code(&self, place: &str) -> bool {
        let gather = || self.tree.root().files().iter().map(|file| path::extension(file).to_owned()).collect();
        let has_code_of =
            |ecosystem: &Ecosystem| self.extensions.get_or_init(gather).iter().any(|known| ecosystem.is_source(known));
        let mut owners = Ecosystem::ALL.iter().filter(|owner| owner.is_source(path::extension(place))).peekable();
        owners.peek().is_some() && !owners.any(has_code_of)
    }

    /// Whether the folders above `place` say too little to take it for this repository's: more than one
    /// is missing, or the missing one stands for any of its kind, as in `tests/feature/a.spec.ts`.
    pub fn is_in_unknown_folders(&self, place: &str) -> bool {
        let above = path::ancestors(path::parent(place));
        let missing: Vec<&str> = above.take_while(|step| *step != path::ROOT && !self.is_folder(step)).collect();
        missing.len() > 1 || missing.iter().any(|folder| WORDS.is_stand_in(path::name(folder)))
    }

    /// Whether `place` is a real path without the folders of its package, as `app/Main.kt` is for
    /// `app/src/main/kotlin/org/shop/Main.kt`.
    pub fn is_shortened(&self, place: &str) -> bool {
        let short: Vec<&str> = place.split('/').collect();
        self.namesakes(place).any(|other| {
            let full: Vec<&str> = other.split('/').collect();
            let start = path::shared_depth(place, other);
            let left_out = full.len().saturating_sub(short.len());
            let reaches_a_package = || {
                full[start.saturating_sub(1)..start + left_out].iter().any(|name| WORDS.package_roots.contains(*name))
            };
            left_out > 1 && start < short.len() && full.ends_with(&short[start..]) && reaches_a_package()
        })
    }

    /// The ecosystem of the repository's own package that has this name.
    pub fn own_package(&self, name: &str) -> Option<Ecosystem> {
        self.analysis
            .all_manifests()
            .find(|manifest| manifest.name.as_deref() == Some(name))
            .map(|manifest| manifest.ecosystem)
    }

    /// Whether the folder that holds the repository has this name.
    pub fn is_root_name(&self, name: &str) -> bool {
        self.disk.root().ends_with(name)
    }

    pub fn is_dependency(&self, name: &str) -> bool {
        self.analysis
            .all_manifests()
            .flat_map(|manifest| &manifest.dependencies)
            .any(|dependency| dependency.name == name)
    }

    /// The files and folders whose names are `place`'s, but for case, separators and extensions.
    pub fn namesakes(&self, place: &str) -> impl Iterator<Item = &'a str> {
        let key = stem_key(place);
        let first = self.by_stem.partition_point(|(other, _)| *other < key);
        self.by_stem[first..].iter().take_while(move |(other, _)| *other == key).map(|(_, place)| *place)
    }

    /// Every folder from which `relative` leads somewhere, in order.
    pub fn bases_of(&self, relative: &str) -> Vec<&'a str> {
        let (folder, name) = (path::parent(relative), path::name(relative));
        let base = |place: &'a str| match path::parent(place) {
            parent if folder == path::ROOT => Some(parent),
            parent if parent == folder => Some(path::ROOT),
            parent => parent.strip_suffix(folder)?.strip_suffix('/'),
        };
        let named = self.namesakes(name).filter(|place| answers_to(path::name(place), name));
        let mut bases: Vec<&str> = named.filter_map(base).collect();
        bases.sort_unstable();
        bases.dedup();
        bases
    }

    /// Whether the listing can't say that `place` is missing: git ignores it, a build makes it,
    /// or it lies behind a link or in a submodule.
    pub fn is_out_of_sight(&self, place: &str) -> bool {
        let steps: Vec<&str> = path::ancestors(place).take_while(|step| !self.is_folder(step)).collect();
        let Some(first_unlisted) = steps.last() else { return false };
        steps.iter().any(|step| WORDS.is_output(path::name(step)))
            || place.split(['/', '.']).any(|name| name.trim_matches('_') == "generated")
            || self.tree.has(first_unlisted)
            || self.disk.exists(first_unlisted)
            || self.is_submodule(first_unlisted)
            || self.ignored.hides(place)
            || self.ignored.hides(&path::child(place, "any"))
    }

    fn is_submodule(&self, folder: &str) -> bool {
        const LIST: &str = ".gitmodules";
        let is_its_path =
            |line: &str| line.split_once('=').is_some_and(|(_, at)| path::within(folder, at.trim()).is_some());
        self.tree.has(LIST) && self.tree.text(LIST).is_ok_and(|list| list.lines().any(is_its_path))
    }
}

/// Whether the file or folder `actual` is what someone means by `written`:
/// itself, `auth.ts` for the module `auth`, or a sample such as `config.example.yml` that is copied to it.
fn answers_to(actual: &str, written: &str) -> bool {
    let is_sample =
        |mark: &String| actual.split_once(mark).is_some_and(|(head, tail)| [head, tail].concat() == written);
    match actual.strip_prefix(written) {
        Some("") => true,
        Some(rest) if rest.starts_with('.') => true,
        _ => WORDS.sample_marks.iter().any(is_sample),
    }
}

/// A name up to its first extension.
pub fn stem(place: &str) -> &str {
    let name = path::name(place).trim_start_matches('.');
    name.split('.').next().unwrap_or(name)
}

/// The same for `TeamDialog.tsx`, `team-dialog.ts` and `team_dialog/`.
fn stem_key(place: &str) -> u64 {
    let mut letters = stem(place).as_bytes().to_ascii_lowercase();
    letters.retain(|byte| !matches!(byte, b'-' | b'_'));
    let mut hasher = DefaultHasher::new();
    hasher.write(&letters);
    hasher.finish()
}
