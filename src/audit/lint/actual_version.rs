//! What the locks, the manifests and the pins say of a subject's version, and whether a stated one agrees.

use super::subjects::{Subject, Subjects};
use crate::base::version::{Band, Precision, Version};
use crate::ecosystem::{Dependency, ProjectManifest};
use crate::repo::path;
use crate::stack::propose::AnalysedProject;

/// A number further than this above the real major version is a year, a port or a count.
const FURTHEST_AHEAD: u64 = 4;
/// And one this far below is another scheme, as Rust 1.80 is beside Rust 2021.
const FURTHEST_BEHIND: u64 = 100;

/// One thing that the repository says of a subject's version.
#[derive(Default)]
pub struct Actual {
    pub package: String,
    pub version: String,
    /// The file that says so.
    pub source: String,
    /// Later versions are allowed too.
    pub is_lower_bound: bool,
    /// The version that the manifest names, which people copy.
    declared: Option<String>,
    /// It is an example's or a fixture's, so it can make a statement true but not false.
    is_auxiliary: bool,
}

/// All that `projects` say of the subjects. Nothing, if one uses a version that we can't tell and none is exact.
pub fn of(subjects: &Subjects<'_>, named: &[&Subject], projects: &[&AnalysedProject<'_>]) -> Vec<Actual> {
    let mut actuals = Vec::new();
    let mut has_unknown = false;
    for subject in named {
        let own_name = subject.mention.runtime.as_ref().or(subject.mention.manager.as_ref());
        let own_name = own_name.map_or(subject.label(), String::as_str);
        let pins_in = |folder: &str| {
            let pins = subject.pins_in(subjects.analysis.tree, folder).into_iter();
            pins.map(|(version, source)| Actual { package: own_name.to_owned(), version, source, ..Actual::default() })
        };
        let above = projects.first().into_iter().flat_map(|analysed| path::ancestors(analysed.root()).skip(1));
        actuals.extend(above.flat_map(pins_in));
        for analysed in projects {
            let mut own: Vec<Actual> = pins_in(analysed.root()).collect();
            if let Some(manifest) = analysed.project.manifest(subject.ecosystem) {
                own.extend(subject.mention.runtime.as_deref().and_then(|runtime| of_runtime(manifest, runtime)));
                for dependency in subject.packages_in(manifest) {
                    let actual = of_dependency(manifest, dependency);
                    has_unknown |= actual.is_none();
                    own.extend(actual);
                }
            }
            actuals.extend(own.into_iter().map(|actual| Actual { is_auxiliary: !analysed.counts(), ..actual }));
        }
    }
    if has_unknown && actuals.iter().all(|actual| actual.is_lower_bound) {
        actuals.clear();
    }
    actuals
}

fn of_runtime(manifest: &ProjectManifest, runtime: &str) -> Option<Actual> {
    Some(Actual {
        package: runtime.to_owned(),
        version: Version::lowest_of(manifest.runtimes.get(runtime)?)?.to_string(),
        source: manifest.files.first()?.clone(),
        is_lower_bound: true,
        ..Actual::default()
    })
}

fn of_dependency(manifest: &ProjectManifest, dependency: &Dependency) -> Option<Actual> {
    let manifest_file = manifest.files.first()?;
    let lock = manifest.toolchains.iter().find_map(|used| used.lockfile.as_ref());
    let constraint = dependency.constraint.as_deref().unwrap_or_default();
    let lowest = Version::lowest_of(constraint).map(|lowest| lowest.to_string());
    let (version, source, is_lower_bound) =
        match (&dependency.locked, Band::of_constraint(constraint, Precision::Caret)) {
            (Some(locked), _) => (locked.clone(), lock.unwrap_or(manifest_file), false),
            (None, Some(band)) => (band.to_string().replace('^', ""), manifest_file, false),
            (None, None) => (lowest.clone()?, manifest_file, true),
        };
    let is_in_same_major = |lowest: &String| numbers(lowest).first() == numbers(&version).first();
    let declared = lowest.filter(is_in_same_major).filter(|_| !constraint.starts_with('>'));
    Some(Actual {
        package: dependency.name.clone(),
        version,
        source: source.clone(),
        is_lower_bound,
        declared,
        is_auxiliary: false,
    })
}

/// Whether `stated` is true of any of them; none if it is no version of theirs at all.
/// As many numbers are compared as both have, so that "18" is true of 18.3.1.
pub fn agree(actuals: &[Actual], stated: &str, is_minimum: bool) -> Option<bool> {
    let is_pinned = !best(actuals, stated)?.is_lower_bound;
    let stated_numbers = numbers(stated);
    let compared_with = |version: &str| {
        let actual = numbers(version);
        let shared = stated_numbers.len().min(actual.len());
        stated_numbers[..shared].cmp(&actual[..shared])
    };
    let agrees = |actual: &Actual| {
        let order = compared_with(&actual.version);
        // The package `xunit.v3` is "xUnit v3" at any version.
        let is_in_its_name = actual.package.split(['.', '/']).any(|part| part.strip_prefix('v') == Some(stated));
        order.is_eq()
            || is_in_its_name
            || (order.is_lt() && is_minimum)
            || (order.is_gt() && actual.is_lower_bound && !is_pinned)
            || actual.declared.as_deref().is_some_and(|declared| compared_with(declared).is_eq())
    };
    Some(actuals.iter().filter(|actual| is_comparable(stated, &actual.version)).any(agrees))
}

/// The one to hold against `stated`: an exact version before a bound.
pub fn best<'a>(actuals: &'a [Actual], stated: &str) -> Option<&'a Actual> {
    let candidates = actuals.iter().filter(|actual| !actual.is_auxiliary && is_comparable(stated, &actual.version));
    candidates.min_by_key(|actual| actual.is_lower_bound)
}

impl Actual {
    pub fn is_before(&self, stated: &str) -> bool {
        numbers(&self.version) < numbers(stated)
    }
}

fn numbers(version: &str) -> Vec<u64> {
    version.split(['.', '-', '+']).map_while(|part| part.parse().ok()).collect()
}

fn is_comparable(stated: &str, actual: &str) -> bool {
    match (numbers(stated).as_slice(), numbers(actual).first()) {
        // Java 1.8 is Java 8.
        ([1, minor], Some(major)) if minor == major && *major > 1 => false,
        ([stated, ..], Some(actual)) => {
            *stated <= actual.saturating_add(FURTHEST_AHEAD) && *actual <= stated.saturating_add(FURTHEST_BEHIND)
        }
        _ => false,
    }
}
