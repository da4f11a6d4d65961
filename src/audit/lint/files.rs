//! Which files are the team's, and which parts of them: all that we wrote is left out.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use super::pack_lines;
use super::vocabulary::WORDS;
use crate::base::problem::Problem;
use crate::base::syntax::{block, front_matter};
use crate::pack::instruction_files::{self, InstructionFile, Kind};
use crate::pack::manifest::RESERVED_PREFIX;
use crate::repo::disk::Disk;
use crate::repo::{RepoPath, Tree, glob, path};

/// The list that skill installers keep of what they copied in.
const SKILLS_LOCK: &str = "skills-lock.json";

/// The team's instruction files. `generated` are the files that the ledger lists as ours.
pub fn of_team(tree: &Tree, disk: &Disk, generated: &BTreeSet<String>) -> Vec<InstructionFile> {
    let mut files = instruction_files::all(tree);
    files.extend(entries_in_another_case(tree));
    // Tools load a root file whether or not git ignores it.
    let is_unlisted =
        |entry: &&str| !tree.has(entry) && disk.root().join(entry).is_file() && disk.spelled(entry) == *entry;
    files.extend(instruction_files::root_entries().filter(is_unlisted).map(named));
    // An `AGENTS.md` beside a skill is that skill's long form.
    let is_part_of_skill = |file: &InstructionFile| {
        file.kind == Kind::Entry && !file.scope.is_root() && tree.folder(&file.scope).has("SKILL.md")
    };
    files.retain(|file| !is_ours(file, generated) && !is_part_of_skill(file));
    files
}

/// Tools load `agents.md` too where file names ignore case. Below the root, that is mostly a page about agents.
fn entries_in_another_case(tree: &Tree) -> impl Iterator<Item = InstructionFile> {
    let respelled = instruction_files::root_entries().flat_map(|entry| {
        let beside = tree.folder(path::parent(entry)).own_files();
        beside.filter(move |file| *file != entry && file.eq_ignore_ascii_case(entry))
    });
    respelled.map(|file| InstructionFile {
        path: RepoPath::new(file),
        scope: RepoPath::new(path::ROOT),
        kind: Kind::Entry,
    })
}

pub fn is_ours(file: &InstructionFile, generated: &BTreeSet<String>) -> bool {
    let name = path::name(&file.path);
    let is_copy = file.kind == Kind::Rule && (name.starts_with(RESERVED_PREFIX) || name == "paqad.md");
    // The team may have added lines to a rule that a pack started.
    let is_shared = pack_lines::pack_folder(&file.path).is_some();
    is_copy || (generated.contains(file.path.as_str()) && !is_shared)
}

/// Any Markdown file as an instruction file. One that no tool loads speaks for its own folder.
pub fn named(file: &str) -> InstructionFile {
    instruction_files::classify(file).unwrap_or_else(|| InstructionFile {
        path: RepoPath::new(file),
        scope: RepoPath::new(path::parent(file)),
        kind: Kind::Entry,
    })
}

/// The file that a link leads to, so that text with two names is checked once, under the real one.
pub fn behind_link(disk: &Disk, file: InstructionFile) -> Result<InstructionFile, Problem> {
    let real = disk.name_of(&disk.locate(&file.path)?).unwrap_or_else(|| file.path.to_string());
    Ok(instruction_files::classify(&real).unwrap_or(InstructionFile { path: RepoPath::new(real), ..file }))
}

/// The text with our marked block blanked, so that every offset stays.
pub fn without_our_block<'t>(file: &str, text: &'t str) -> Result<Cow<'t, str>, Problem> {
    if !block::has_marker(text) {
        return Ok(text.into());
    }
    let mut rest = text.to_owned();
    for range in block::ranges(text).map_err(|fault| fault.in_file(file))? {
        let blank: String = text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        rest.replace_range(range, &blank);
    }
    Ok(rest.into())
}

/// Whether a file was copied in from its publisher, and so describes no repository in particular.
pub fn is_vendored(tree: &Tree, file: &InstructionFile, text: &str) -> bool {
    let header = front_matter::split(text).map_or("", |(header, _)| header);
    let has_key =
        |keys: &[String]| header.lines().any(|line| keys.iter().any(|key| line.trim_start().starts_with(key)));
    let is_tools_manual = WORDS.tool_manuals.iter().any(|manual| glob::wildcard(manual, &file.path));
    if is_tools_manual || has_key(&WORDS.download_keys) {
        return true;
    }
    file.kind == Kind::Procedure && (has_key(&WORDS.vendoring_keys) || is_in_skills_lock(tree, file))
}

/// The numbers of the lines that a tool wrote into the file. It fills in the versions; the rest is the same everywhere.
pub fn tool_manual_lines(text: &str) -> Range<usize> {
    let line_of = |tag: String| text.find(&tag).map(|offset| text[..offset].matches('\n').count() + 1);
    let mut blocks = WORDS.tool_manual_tags.iter();
    blocks.find_map(|tag| Some(line_of(format!("<{tag}>"))?..line_of(format!("</{tag}>"))?)).unwrap_or_default()
}

fn is_in_skills_lock(tree: &Tree, skill: &InstructionFile) -> bool {
    let lock = path::child(&skill.scope, SKILLS_LOCK);
    let entry = format!("\"{}\"", path::name(path::parent(&skill.path)));
    tree.has(&lock) && tree.text(&lock).is_ok_and(|lock| lock.contains(&entry))
}
