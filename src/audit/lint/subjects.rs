//! The packages, runtimes and tools that text can name, and what the repository has of each.

use std::collections::HashMap;

use super::vocabulary::WORDS;
use crate::ecosystem::{Dependency, Ecosystem, ProjectManifest};
use crate::pack::manifest::{KeyPackage, Strings};
use crate::pack::mention::Mention;
use crate::repo::{Tree, glob, path};
use crate::stack::propose::{AnalysedProject, Analysis};

/// The most words in a name.
pub const LONGEST_NAME: usize = 3;

pub struct Subject {
    pub ecosystem: Ecosystem,
    pub mention: Mention,
}

pub struct Subjects<'a> {
    pub analysis: &'a Analysis<'a>,
    /// Those that packs name, for the ecosystems that the repository has.
    pub all: Vec<Subject>,
    /// Places in `all`, by each spelling in lower case.
    by_name: HashMap<String, Vec<usize>>,
}

impl<'a> Subjects<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        let mut all = Vec::new();
        for manifest in analysis.packs.iter().map(|pack| pack.manifest()) {
            let is_present = |ecosystem: &Ecosystem| {
                analysis.projects.iter().any(|analysed| analysed.project.manifest(*ecosystem).is_some())
            };
            let Some(ecosystem) = manifest.known_ecosystem().filter(is_present) else { continue };
            let mentions = manifest.mentions.iter().cloned().chain(manifest.bands.iter().filter_map(mention_of_band));
            all.extend(mentions.map(|mention| Subject { ecosystem, mention }));
        }
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, subject) in all.iter().enumerate() {
            for name in subject.mention.names.iter() {
                by_name.entry(name.to_lowercase()).or_default().push(index);
            }
        }
        Self { analysis, all, by_name }
    }

    pub fn named(&self, name: &str) -> Vec<&Subject> {
        self.by_name.get(&name.to_lowercase()).into_iter().flatten().map(|index| &self.all[*index]).collect()
    }

    /// The direct dependency that has this name, as a subject. "Monaco Editor" is `monaco-editor`.
    pub fn plain_package(&self, name: &str) -> Option<Subject> {
        let hyphenated = name.replace(' ', "-");
        let mut manifests = self.analysis.all_manifests();
        manifests.find_map(|manifest| {
            let is_it = |dependency: &&Dependency| dependency.name.eq_ignore_ascii_case(&hyphenated);
            let package = &manifest.dependencies.iter().find(is_it)?.name;
            let mention = Mention {
                names: Strings::One(package.clone()),
                packages: Strings::One(package.clone()),
                ..Mention::default()
            };
            Some(Subject { ecosystem: manifest.ecosystem, mention })
        })
    }

    /// The projects that a file with this scope speaks for: those below it, and the one that it lies in.
    pub fn projects_of(&self, scope: &str) -> Vec<&'a AnalysedProject<'a>> {
        let projects = || self.analysis.projects.iter();
        let around = projects()
            .filter(|analysed| path::within(analysed.root(), scope).is_some())
            .max_by_key(|analysed| path::depth(analysed.root()));
        let below =
            projects().filter(|analysed| analysed.root() != scope && path::within(scope, analysed.root()).is_some());
        around.into_iter().chain(below).collect()
    }
}

impl Subject {
    pub fn label(&self) -> &str {
        self.mention.names.first().map_or("", String::as_str)
    }

    /// Its packages among a manifest's direct dependencies.
    pub fn packages_in<'u>(&self, manifest: &'u ProjectManifest) -> impl Iterator<Item = &'u Dependency> {
        let is_its = |dependency: &&Dependency| {
            self.mention.packages.iter().any(|pattern| glob::wildcard(pattern, &dependency.name))
        };
        manifest.dependencies.iter().filter(is_its)
    }

    /// The versions that files such as `.nvmrc` and `mise.toml` in `folder` pin it to, each with its file.
    pub fn pins_in(&self, tree: &Tree, folder: &str) -> Vec<(String, String)> {
        let read = |name: &str| {
            let file = path::child(folder, name);
            // A file that can't be read pins nothing.
            Some((tree.has(&file).then(|| tree.text(&file))?.ok()?, file))
        };
        let mut pins = Vec::new();
        for (name, marker) in &self.mention.pins {
            let Some((text, file)) = read(name) else { continue };
            let values = text
                .lines()
                .filter(|line| !line.starts_with('#'))
                .filter_map(|line| Some(line.split_once(marker.as_str())?.1));
            pins.extend(values.filter_map(leading_version).map(|version| (version, file.clone())));
        }
        if self.mention.runtime.is_none() && self.mention.manager.is_none() {
            return pins;
        }
        for (text, file) in WORDS.version_managers.iter().filter_map(|name| read(name)) {
            let settings = text.lines().filter_map(|line| line.split_once([' ', '=', '\t']));
            let own =
                settings.filter(|(tool, _)| self.mention.names.iter().any(|name| name.eq_ignore_ascii_case(tool)));
            pins.extend(own.filter_map(|(_, value)| leading_version(value)).map(|version| (version, file.clone())));
        }
        pins
    }
}

/// The first number of a setting's value, as in `= "22.1"`, `v22.1` and `ruby-3.3.0`.
fn leading_version(value: &str) -> Option<String> {
    let (before, version) = value.split_at(value.find(|c: char| c.is_ascii_digit())?);
    let length = version.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(version.len());
    (!before.contains(['>', '<', '^', '~', '#'])).then(|| version[..length].trim_end_matches('.').to_owned())
}

fn mention_of_band(key: &KeyPackage) -> Option<Mention> {
    let packages = match &key.runtime {
        Some(_) => Vec::new(),
        None if key.from.is_empty() => vec![key.package.clone()],
        None => key.from.clone(),
    };
    Some(Mention {
        names: Strings::One(key.label.clone()?),
        packages: Strings::Many(packages),
        runtime: key.runtime.clone(),
        ..Mention::default()
    })
}
