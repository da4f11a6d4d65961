//! `scan`: chooses the files, reads their projects' versions, and gathers the findings.

mod rules;
mod since;

use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::{Environment, Workspace};
use crate::audit::finding::Finding;
use crate::audit::scan::{self, Projects, Scanner, Upgrade, UpgradeStep, Workload, conventions};
use crate::audit::silence::IgnoreList;
use crate::base::problem::{Problem, Warning, with_hint};
use crate::base::text;
use crate::ecosystem::reader::Reader;
use crate::pack::api::{self, PackageFacts};
use crate::repo::{RepoPath, Tree, path};
use since::Baseline;

#[derive(Debug, Default)]
pub struct Request {
    /// Files and folders; none means the whole project.
    pub paths: Vec<RepoPath>,
    pub since: Option<String>,
    pub upgrades: Vec<Upgrade>,
}

#[derive(Debug)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub coverage: Coverage,
    pub upgrades: Vec<UpgradeReport>,
    pub warnings: Vec<Warning>,
}

/// What a clean result rests on.
#[derive(Debug, Serialize)]
pub struct Coverage {
    pub files: usize,
    /// The facts that the projects' versions put in force.
    pub facts: usize,
    pub packages: Vec<String>,
    /// Declared packages that have facts, and whose version no file fixes.
    pub unknown_versions: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct UpgradeReport {
    pub package: String,
    pub to: String,
    /// How many facts this step brings into force.
    pub facts: usize,
    pub guides: Vec<String>,
    pub rules_added: Vec<String>,
    pub rules_dropped: Vec<String>,
}

pub fn run(environment: &Environment, workspace: &Workspace, request: &Request) -> Result<Report> {
    let tree = &workspace.tree;
    let ignored = IgnoreList::load(&workspace.profile, "scan")?;
    let baseline = request.since.as_deref().map(|since| Baseline::at(environment.disk.root(), since)).transpose()?;
    let is_chosen = |file: &str| {
        request.paths.is_empty() || request.paths.iter().any(|chosen| path::within(chosen, file).is_some())
    };
    let sources = tree.root().files().par_iter().filter_map(|file| Some((file.as_str(), scan::ecosystem_of(file)?)));
    let sources: Vec<_> = sources
        .filter(|(file, _)| is_chosen(file) && !conventions::is_foreign_path(file) && !ignored.covers_file(file))
        .collect();

    let (packages, projects) =
        rayon::join(|| api::all(&workspace.packs), || Projects::above(&Reader::of(tree), sources.iter().copied()));
    let upgrades: Vec<Upgrade> =
        request.upgrades.iter().map(|upgrade| upgrade.clone().with_full_name(&packages)).collect();
    ensure_one_for_each_package(&upgrades)?;
    let scanner = Scanner::new(&packages, &projects, &upgrades, Workload::Repository)?;

    let mut warnings: Vec<Warning> = workspace.packs.set_aside.iter().map(Warning::new).collect();
    warnings.extend(tree.problems().iter().map(Warning::new));
    warnings
        .extend(projects.problems().into_iter().map(|problem| problem.clone().warning("its versions were not used")));
    warnings.extend(upgrades.iter().filter_map(|upgrade| doubt_about(upgrade, &packages, &projects)));

    let files: Vec<&str> = sources.iter().map(|(file, _)| *file).filter(|file| scanner.covers(file)).collect();
    let results: Vec<_> = files.par_iter().map(|file| scan_file(&scanner, tree, file, baseline.as_ref())).collect();
    let mut findings = Vec::new();
    for result in results {
        match result {
            Ok(found) => findings.extend(found.into_iter().filter(|finding| !ignored.covers_code(&finding.code))),
            Err(problem) => warnings.push(problem.warning("it was not scanned")),
        }
    }

    let owned = |names: &BTreeSet<&str>| names.iter().map(|name| (*name).to_owned()).collect();
    let coverage = Coverage {
        files: files.len(),
        facts: scanner.facts_in_force(),
        packages: owned(&scanner.judged),
        unknown_versions: owned(&scanner.unknown),
    };
    Ok(Report { findings, coverage, upgrades: describe(&upgrades, &scanner.steps, workspace), warnings })
}

fn describe(upgrades: &[Upgrade], steps: &[UpgradeStep], workspace: &Workspace) -> Vec<UpgradeReport> {
    if upgrades.is_empty() {
        return Vec::new();
    }
    let analysis = workspace.analyse();
    let report = |(upgrade, step): (&Upgrade, &UpgradeStep)| {
        let (rules_added, rules_dropped) = rules::changed_by(upgrade, &analysis);
        UpgradeReport {
            package: upgrade.package.clone(),
            to: upgrade.version.written.clone(),
            facts: step.facts.len(),
            guides: step.guides.iter().cloned().collect(),
            rules_added,
            rules_dropped,
        }
    };
    upgrades.iter().zip(steps).map(report).collect()
}

fn scan_file(
    scanner: &Scanner<'_>,
    tree: &Tree,
    file: &str,
    baseline: Option<&Baseline>,
) -> Result<Vec<Finding>, Problem> {
    let bytes = tree.bytes(file)?;
    let text = text::decode(&bytes);
    let found = scanner.file(file, &text);
    // Few files get this far, so the slower questions are asked last.
    if found.as_ref().is_ok_and(Vec::is_empty) || conventions::is_marked_foreign(tree, file) {
        return Ok(Vec::new());
    }
    let mut findings = found?;
    if let Some(baseline) = baseline {
        let changed = baseline.changed_lines(file, &text).map_err(|error| Problem::new(file, format!("{error:#}")))?;
        findings.retain(|finding| changed.contains(&finding.line));
    }
    Ok(findings)
}

fn ensure_one_for_each_package(upgrades: &[Upgrade]) -> Result<()> {
    let mut named = BTreeSet::new();
    match upgrades.iter().find(|upgrade| !named.insert(upgrade.package.to_lowercase())) {
        Some(second) => Err(with_hint(
            format!("`--upgrade` names `{}` twice", second.package),
            "give its last version alone, which covers the steps before it",
        )),
        None => Ok(()),
    }
}

/// A warning for an upgrade that is probably mistyped.
fn doubt_about(upgrade: &Upgrade, packages: &[PackageFacts], projects: &Projects) -> Option<Warning> {
    let mut moved = packages.iter().filter(|package| upgrade.moves(package).is_some());
    let is_used = |package: &PackageFacts| {
        projects
            .iter()
            .any(|project| project.manifest().ecosystem == package.ecosystem && project.presence(package).is_some())
    };
    if moved.any(is_used) || projects.iter().any(|project| project.has(&upgrade.package)) {
        return None;
    }
    let declared = projects.iter().flat_map(|project| &project.manifest().dependencies);
    let hint = text::did_you_mean(&upgrade.package, declared.map(|dependency| dependency.name.as_str()));
    Some(Warning::new(format!("no project here depends on `{}`{hint}", upgrade.package)))
}
