//! `lint`: what is no longer true in the team's own instructions.
//!
//! [`document`] reads a file as passages. Each kind of claim has a module that finds such claims and holds them
//! against the repository. A false alarm is worse than a miss, so each reports only on evidence that the text
//! means this repository, and [`wording`] vetoes examples, prohibitions, plans and history.

mod absence;
mod actual_version;
mod automation;
mod commands;
mod document;
pub mod files;
mod globs;
mod kit;
mod links;
mod listed_paths;
mod listings;
mod managers;
mod other_stacks;
mod pack_lines;
mod page;
mod paths;
mod places;
mod runners;
mod samples;
mod shell;
mod stated_version;
mod subjects;
mod tools;
mod topic;
mod trace;
mod versions;
mod vocabulary;
mod wording;
mod words;
mod written_path;

use std::collections::HashSet;

use super::finding::Finding;
use super::silence;
use crate::base::problem::Problem;
use crate::pack::instruction_files::{InstructionFile, Kind};
use crate::repo::disk::Disk;
use crate::stack::propose::Analysis;
use automation::Automation;
use commands::{Commands, TaskCache};
use pack_lines::PackLines;
use page::Page;
use places::Places;
use shell::Invocation;
use subjects::Subjects;
use tools::Tools;
use topic::Topic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Code {
    MissingPath,
    BrokenLink,
    BrokenImport,
    UnmatchedGlob,
    MissingScript,
    MissingRun,
    WrongVersion,
    WrongManager,
    UnusedTool,
}

impl Code {
    pub const ALL: [Self; 9] = [
        Self::MissingPath,
        Self::BrokenLink,
        Self::BrokenImport,
        Self::UnmatchedGlob,
        Self::MissingScript,
        Self::MissingRun,
        Self::WrongVersion,
        Self::WrongManager,
        Self::UnusedTool,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::MissingPath => "missing-path",
            Self::BrokenLink => "broken-link",
            Self::BrokenImport => "broken-import",
            Self::UnmatchedGlob => "unmatched-glob",
            Self::MissingScript => "missing-script",
            Self::MissingRun => "missing-run",
            Self::WrongVersion => "wrong-version",
            Self::WrongManager => "wrong-manager",
            Self::UnusedTool => "unused-tool",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct StaleLine {
    pub finding: Finding,
    /// For a wrong version or a tool that is gone: its package, or its runtime's name.
    pub package: Option<String>,
    /// Nothing shows that what it names was ever here.
    is_weak: bool,
}

/// What one file's check gives.
#[derive(Default)]
pub struct Checked {
    pub stale: Vec<StaleLine>,
    /// The Markdown files that it imports with `@`.
    pub imports: Vec<String>,
}

/// Checks any number of files against one repository, from any thread.
pub struct Linter<'a> {
    places: Places<'a>,
    subjects: &'a Subjects<'a>,
    automation: &'a Automation<'a>,
    tools: Tools<'a>,
    tasks: TaskCache,
    is_a_kit: bool,
}

/// Gives `work` a linter for the analysed repository.
pub fn with_linter<T>(analysis: &Analysis<'_>, disk: &Disk, work: impl FnOnce(&Linter<'_>) -> T) -> T {
    let places = Places::new(analysis, disk);
    let subjects = Subjects::new(analysis);
    let automation = Automation::new(analysis);
    let tools = Tools::new(&subjects, &automation);
    let is_a_kit = kit::is_one(analysis);
    work(&Linter { places, subjects: &subjects, automation: &automation, tools, tasks: TaskCache::default(), is_a_kit })
}

impl Linter<'_> {
    /// Fails only if our block's markers or a pack rule's front matter are damaged,
    /// so that we can't tell the team's text from ours.
    pub fn check(&self, file: &InstructionFile, text: &str) -> Result<Checked, Problem> {
        let text = files::without_our_block(&file.path, text)?;
        if files::is_vendored(self.places.tree, file, &text) {
            return Ok(Checked::default());
        }
        let text = samples::as_whole_blocks(&text);
        let page = Page::new(file, &text, &self.places);
        let mut stale = self.check_page(&page);

        // Two checks may see one fault, and the first knows it best.
        let mut places = HashSet::new();
        stale.retain(|StaleLine { finding, .. }| {
            places.insert((finding.line, finding.column)) && !silence::is_marked(&page.source, finding)
        });
        // A line may name one thing twice.
        let mut faults = HashSet::new();
        stale.retain(|stale| faults.insert((stale.finding.line, stale.finding.message.clone())));
        if !stale.is_empty() {
            let pack_lines = PackLines::of(self.subjects.analysis.packs, &file.path, &text)?;
            stale.retain(|stale| !pack_lines.cover(&stale.finding));
        }
        stale.sort();
        Ok(Checked { stale, imports: links::imported_documents(&page) })
    }

    fn check_page(&self, page: &Page<'_>) -> Vec<StaleLine> {
        let listings = listings::find(page);
        let invocations = shell::invocations(page);
        let mut claims = paths::in_prose(page);
        claims.extend(listings.iter().flat_map(|listing| listing.whole_paths()));
        claims.extend(shell::paths(page, &invocations));
        let topic = topic::of(page, claims.iter().map(|claim| &claim.written), self.is_a_kit);
        let mut stale = links::check(page, topic);
        if topic == Topic::NotNow {
            return stale;
        }
        stale.extend(globs::check(page));
        // The files that every task loads speak for this repository, however little of them is true.
        let is_always_loaded = page.file.kind == Kind::Entry && page.file.scope.is_root();
        if topic == Topic::Elsewhere && !is_always_loaded {
            return stale;
        }
        let mut statements = Vec::new();
        if topic != Topic::General {
            statements.extend(listings.iter().flat_map(|listing| listing.check(page)));
            statements.extend(self.check_commands(page, &invocations));
        }
        statements.extend(paths::check(page, &claims, topic));
        statements.extend(self.tools.check(page));
        let manual = files::tool_manual_lines(page.text);
        stale.extend(statements.into_iter().filter(|stale| !manual.contains(&stale.finding.line)));
        stale.extend(versions::check(page, self.subjects, self.automation));
        // A long page may be ahead of the code, or about any project, unless it is stale in another way or is a map.
        if page.is_long && !stale.is_empty() && stale.iter().all(|stale| stale.is_weak) && !page.is_a_map() {
            stale.clear();
        }
        stale
    }

    fn check_commands(&self, page: &Page<'_>, invocations: &[Invocation<'_>]) -> Vec<StaleLine> {
        let analysis = self.subjects.analysis;
        let mut stale = Commands { page, analysis, cache: &self.tasks }.check(invocations);
        stale.extend(managers::check(page, analysis, self.automation, invocations));
        stale.retain(|stale| !other_stacks::surround(page, analysis, stale.finding.line, &stale.finding.claim));
        stale
    }
}
