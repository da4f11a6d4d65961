//! An overview of a project, as data. The terminal and the HTML page show the same value.

pub mod html;

use anyhow::Result;

use crate::detect::{Found, Role};
use crate::doctor::{self, Finding, Status};
use crate::guidance::summary;
use crate::pack::Evidence;
use crate::pack::set::Source;
use crate::plan::Part;
use crate::provider::{self, Entry, Provider};
use crate::tree::disk::Disk;
use crate::workflow::{Environment, Workspace, check, machine};
use crate::{drift, layout, text};

pub struct Dashboard {
    pub title: String,
    /// Applications, the primary first, then components.
    pub projects: Vec<Project>,
    pub auxiliary: usize,
    pub stack_drift: Finding,
    pub changes: Vec<drift::Change>,
    pub rule_drift: Finding,
    pub module_drift: Finding,
    pub packs: Vec<(String, Source)>,
    /// The bytes that each tool loads at every start.
    pub always_loaded: Vec<(&'static Provider, usize)>,
}

pub struct Project {
    pub root: String,
    pub role: Role,
    pub stack: Vec<String>,
    pub tools: Vec<String>,
    pub source_files: usize,
    pub evidence: Vec<(String, Evidence)>,
}

fn project(found: &Found<'_>) -> Project {
    let (stack, tools) = summary::stack_and_tools(found);
    let evidence = found.stack().iter().flat_map(|matched| {
        matched.evidence.iter().map(|evidence| (matched.entry.manifest().display_name.clone(), evidence.clone()))
    });
    Project {
        root: found.root().to_owned(),
        role: found.role,
        stack,
        tools,
        source_files: found.project.size(),
        evidence: evidence.collect(),
    }
}

fn age(then: jiff::Timestamp, now: jiff::Timestamp) -> String {
    let seconds = usize::try_from(now.as_second() - then.as_second()).unwrap_or(0);
    let unit = [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter().find(|(length, _)| seconds >= *length);
    unit.map_or("just now".to_owned(), |(length, name)| format!("{} ago", text::count(seconds / length, name)))
}

/// The recorded report, unless the stack has changed again since.
fn stack_drift(environment: &Environment, unrecorded: Vec<drift::Change>) -> (Finding, Vec<drift::Change>) {
    let report = machine::read::<drift::Report>(&environment.disk, layout::STACK_DRIFT);
    match report {
        Ok(Some(report)) if unrecorded.is_empty() || unrecorded == report.material_changes => {
            let (status, count) = (
                if report.material_changes.is_empty() { Status::Pass } else { Status::Warning },
                report.material_changes.len(),
            );
            (
                (
                    status,
                    format!(
                        "{}, {}, reported {}",
                        text::plain(&report.status),
                        text::count(count, "change"),
                        age(report.generated_at, environment.now)
                    ),
                ),
                report.material_changes,
            )
        }
        _ if !unrecorded.is_empty() => (
            (
                Status::Warning,
                format!(
                    "drift-detected, {} not yet reported; run `paqad-ai refresh --stack`",
                    text::count(unrecorded.len(), "change")
                ),
            ),
            unrecorded,
        ),
        _ => ((Status::Pass, "no-drift, 0 changes, no report on this machine".to_owned()), Vec::new()),
    }
}

fn always_loaded(disk: &Disk, provider: &Provider) -> usize {
    let own: Vec<&str> = match provider.entry {
        Entry::Native(files) => files.to_vec(),
        Entry::Import(files) => files.iter().map(|(file, _)| *file).collect(),
        Entry::ReadList(_) => Vec::new(),
        Entry::Copy(file) => return disk.read(file).ok().flatten().map_or(0, |bytes| bytes.len()),
    };
    let files = own.into_iter().chain(provider.legacy_entries.iter().copied()).chain([layout::AGENTS]);
    let sizes: std::collections::BTreeMap<_, _> =
        files.filter_map(|file| Some((disk.locate(file).ok()?, disk.read(file).ok()??.len()))).collect();
    sizes.values().sum()
}

pub fn gather(environment: &Environment) -> Result<Dashboard> {
    let (disk, workspace) = (&environment.disk, Workspace::open(environment)?);
    workspace.profile.require()?;
    let analysis = workspace.analyse();
    let verdict = check::judge(environment, &workspace, &analysis)?;
    let findings = [
        doctor::stale(&verdict, Part::Rules, false),
        doctor::stale(&verdict, Part::Providers, false),
        doctor::compiled_rules(disk),
    ];
    let rule_drift = findings.iter().find(|(status, _)| *status != Status::Pass).unwrap_or(&findings[2]).clone();
    let (stack_drift, changes) = stack_drift(environment, verdict.material_changes);
    let providers = provider::named(&workspace.profile.providers.clone().unwrap_or_else(|| provider::in_use(disk)))?;
    Ok(Dashboard {
        title: disk.root().file_name().unwrap_or_default().to_string_lossy().into_owned(),
        projects: analysis.counted().into_iter().filter(|found| !found.is_shell).map(project).collect(),
        auxiliary: analysis.projects.iter().filter(|found| !found.counts()).count(),
        stack_drift,
        changes,
        rule_drift: if rule_drift.0 == Status::Pass {
            (Status::Pass, format!("none in {}", rule_drift.1))
        } else {
            rule_drift
        },
        module_drift: doctor::module_map(environment, &analysis),
        packs: analysis.active().iter().map(|entry| (entry.name().to_owned(), entry.source)).collect(),
        always_loaded: providers.into_iter().map(|provider| (provider, always_loaded(disk, provider))).collect(),
    })
}
