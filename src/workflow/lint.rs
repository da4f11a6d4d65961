//! `lint`: chooses the files, reads them, and gathers what is stale in them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::Environment;
use crate::audit::finding::Finding;
use crate::audit::lint::{self, Checked, Code, Linter, StaleLine, files};
use crate::audit::silence::IgnoreList;
use crate::base::layout::PROFILE;
use crate::base::problem::{Problem, Warning, with_hint};
use crate::base::text;
use crate::pack::instruction_files::{self, InstructionFile};
use crate::repo::disk::Disk;
use crate::repo::{RepoPath, glob, path};
use crate::stack::profile::Profile;
use crate::stack::propose::Analysis;
use crate::sync::ledger::Ledger;

const NOT_CHECKED: &str = "it was not checked";

#[derive(Default)]
pub struct Report {
    /// In order of file and line.
    pub stale: Vec<StaleLine>,
    pub files_checked: usize,
    pub warnings: Vec<Warning>,
}

impl Report {
    pub fn findings(&self) -> Vec<Finding> {
        self.stale.iter().map(|stale| stale.finding.clone()).collect()
    }
}

/// Checks every instruction file. It fails only on a profile or a ledger that can't be used.
pub fn all(environment: &Environment, profile: &Profile, analysis: &Analysis<'_>) -> Result<Report> {
    named(environment, profile, analysis, &[])
}

/// Checks the files in `given`, and the instruction files below its folders; with none given, all.
pub fn named(
    environment: &Environment,
    profile: &Profile,
    analysis: &Analysis<'_>,
    given: &[PathBuf],
) -> Result<Report> {
    let run = Run::new(environment, profile)?;
    let of_team = files::of_team(analysis.tree, run.disk, &run.generated);
    let mut chosen = if given.is_empty() { of_team.clone() } else { Vec::new() };
    for argument in given {
        let place = place_of(run.disk, argument)?;
        if run.disk.root().join(&place).is_dir() {
            chosen.extend(of_team.iter().filter(|file| path::within(&place, &file.path).is_some()).cloned());
        } else {
            chosen.push(files::named(&place));
        }
    }
    let mut report = Report { warnings: run.idle_entries(analysis), ..Report::default() };
    lint::with_linter(analysis, run.disk, |linter| {
        let mut seen = BTreeSet::new();
        while !chosen.is_empty() {
            let imported = run.check_files(linter, chosen, &mut seen, &mut report);
            chosen = if given.is_empty() { imported } else { Vec::new() };
        }
    });
    report.stale.sort();
    Ok(report)
}

/// Whether a file is among those that are checked when none is named.
pub fn is_instructions(file: &str) -> bool {
    instruction_files::classify(file).is_some()
}

/// The findings that a file would have with a text.
pub type Checker<'c> = &'c dyn Fn(&str, &str) -> Result<Vec<Finding>, Problem>;

pub fn with_checker<T>(
    environment: &Environment,
    profile: &Profile,
    analysis: &Analysis<'_>,
    work: impl FnOnce(Checker<'_>) -> Result<T>,
) -> Result<T> {
    let run = Run::new(environment, profile)?;
    lint::with_linter(analysis, run.disk, |linter| {
        work(&|file, text| {
            let file = files::named(file);
            let checked = if run.takes(&file) { run.check_text(linter, &file, text)? } else { Checked::default() };
            Ok(checked.stale.into_iter().map(|stale| stale.finding).collect())
        })
    })
}

/// A path from the command line, which starts from the current folder or else from the project's root.
fn place_of(disk: &Disk, argument: &Path) -> Result<String> {
    disk.name_of_given(argument).ok_or_else(|| {
        with_hint(
            format!("`{}` is not a file or folder of this project", argument.display()),
            "name Markdown files or folders, or nothing to check every instruction file",
        )
    })
}

struct Run<'r> {
    disk: &'r Disk,
    ignored: IgnoreList,
    /// The files that we wrote.
    generated: BTreeSet<String>,
}

impl<'r> Run<'r> {
    fn new(environment: &'r Environment, profile: &Profile) -> Result<Self> {
        let generated = Ledger::load(&environment.disk)?.files.keys().map(ToString::to_string).collect();
        Ok(Self { disk: &environment.disk, ignored: IgnoreList::load(profile, "lint")?, generated })
    }

    fn takes(&self, file: &InstructionFile) -> bool {
        !self.ignored.covers_file(&file.path) && !files::is_ours(file, &self.generated)
    }

    /// Adds those of `chosen` that are not yet `seen` to the report, and gives the files that they import.
    fn check_files(
        &self,
        linter: &Linter<'_>,
        chosen: Vec<InstructionFile>,
        seen: &mut BTreeSet<RepoPath>,
        report: &mut Report,
    ) -> Vec<InstructionFile> {
        let mut real_files = BTreeMap::new();
        for file in chosen.into_iter().filter(|file| self.takes(file)) {
            match files::behind_link(self.disk, file) {
                Ok(file) if self.takes(&file) && seen.insert(file.path.clone()) => {
                    _ = real_files.insert(file.path.clone(), file)
                }
                Ok(_) => {}
                Err(problem) => report.warnings.push(problem.warning(NOT_CHECKED)),
            }
        }
        let results: Vec<_> = real_files.par_iter().map(|(_, file)| (file, self.check_file(linter, file))).collect();
        let mut imported = Vec::new();
        for (file, result) in results {
            match result {
                Ok(Checked { stale, imports }) => {
                    report.files_checked += 1;
                    report.stale.extend(stale);
                    imported.extend(
                        imports
                            .into_iter()
                            .map(|import| InstructionFile { path: RepoPath::new(import), ..file.clone() }),
                    );
                }
                Err(problem) => report.warnings.push(problem.warning(NOT_CHECKED)),
            }
        }
        imported
    }

    fn check_file(&self, linter: &Linter<'_>, file: &InstructionFile) -> Result<Checked, Problem> {
        let text = self.disk.for_small_files().text(&file.path)?;
        let text = text.ok_or_else(|| Problem::new(file.path.as_str(), "no such file"))?;
        self.check_text(linter, file, &text)
    }

    fn check_text(&self, linter: &Linter<'_>, file: &InstructionFile, text: &str) -> Result<Checked, Problem> {
        let mut checked = linter.check(file, text)?;
        checked.stale.retain(|stale| !self.ignored.covers_code(&stale.finding.code));
        Ok(checked)
    }

    /// Entries of `lint.ignore` that look like a code and are none.
    fn idle_entries(&self, analysis: &Analysis<'_>) -> Vec<Warning> {
        let codes = Code::ALL.map(Code::name);
        let mut warnings = Vec::new();
        for entry in &self.ignored.entries {
            let word = entry.pattern.as_str();
            let is_a_word = glob::is_literal(word) && !word.contains(['/', '.']);
            let names_a_place =
                || analysis.tree.root().files().iter().any(|file| file.split('/').any(|name| name == word));
            if is_a_word && !codes.contains(&word) && !names_a_place() {
                let message = format!("`{word}` is neither a code nor a folder{}", text::did_you_mean(word, codes));
                warnings.push(Warning::new(Problem { line: Some(entry.line), ..Problem::new(PROFILE, message) }));
            }
        }
        warnings
    }
}
