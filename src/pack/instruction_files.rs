//! Which of a repository's files AI tools read as instructions, by `packs/_core/instruction-files.yaml`.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::files::core_data;
use crate::repo::{RepoPath, Tree, glob, path};

/// When a tool loads a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Always.
    Entry,
    /// Always or by path, as its front matter says.
    Rule,
    /// On request: a skill, a command or an agent.
    Procedure,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct InstructionFile {
    pub path: RepoPath,
    /// The folder that it speaks for: `web` for `web/.claude/CLAUDE.md`.
    pub scope: RepoPath,
    pub kind: Kind,
}

#[derive(Deserialize)]
struct Table {
    tools: BTreeMap<String, Places>,
    glob_keys: Vec<String>,
    foreign_folders: HashSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Places {
    entries: Vec<String>,
    rules: Vec<String>,
    procedures: Vec<String>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| core_data("instruction-files.yaml"));

fn patterns() -> impl Iterator<Item = (&'static str, Kind)> {
    let of_kind = |patterns: &'static [String], kind| patterns.iter().map(move |pattern| (pattern.as_str(), kind));
    TABLE.tools.values().flat_map(move |places| {
        of_kind(&places.entries, Kind::Entry)
            .chain(of_kind(&places.rules, Kind::Rule))
            .chain(of_kind(&places.procedures, Kind::Procedure))
    })
}

/// The names with which patterns start, which rule most files out cheaply.
static FIRST_NAMES: LazyLock<HashSet<&str>> =
    LazyLock::new(|| patterns().filter_map(|(pattern, _)| pattern.split('/').next()).collect());

/// What `file` is to the tools, if anything.
pub fn classify(file: &str) -> Option<InstructionFile> {
    let name = path::name(file);
    if !(name.ends_with(".md") || name.ends_with(".mdc") || name.starts_with('.')) {
        return None;
    }
    let mut start = 0;
    for part in file.split('/') {
        if FIRST_NAMES.contains(part)
            && let Some((_, kind)) = patterns().find(|(pattern, _)| glob::matches(pattern, &file[start..]))
        {
            let scope = if start == 0 { path::ROOT } else { &file[..start - 1] };
            return Some(InstructionFile { path: RepoPath::new(file), scope: RepoPath::new(scope), kind });
        }
        // .NET names such a folder `Shop.Templates`.
        if part.rsplit('.').next().is_some_and(|last| TABLE.foreign_folders.contains(&last.to_lowercase())) {
            return None;
        }
        start += part.len() + 1;
    }
    None
}

/// Every instruction file, root and nested, in path order.
pub fn all(tree: &Tree) -> Vec<InstructionFile> {
    tree.root().files().iter().filter_map(|file| classify(file)).collect()
}

/// The files that are always loaded, as paths from the folder that they speak for.
pub fn root_entries() -> impl Iterator<Item = &'static str> {
    patterns().filter(|(_, kind)| *kind == Kind::Entry).map(|(pattern, _)| pattern)
}

/// The front-matter keys under which a rule lists its globs.
pub fn glob_keys() -> &'static [String] {
    &TABLE.glob_keys
}
