//! `pubspec.yaml` and `pubspec.lock`, with pub workspaces. SDK packages have no version of their own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::reader::Scan;
use super::{Dependency, Locked, Scope, Toolchain};
use crate::problem::Malformed;
use crate::syntax::{Loose, Parsed, yaml};
use crate::tree::glob;

#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    name: Option<String>,
    dependencies: Vec<Dependency>,
    members: Vec<String>,
    sdks: Sdks,
}

#[derive(Default, Serialize, Deserialize)]
struct Sdks {
    dart: Option<String>,
    flutter: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Lock {
    packages: Arc<Locked>,
    flutter: Option<String>,
}

fn mapping(source: &str) -> Parsed<Value> {
    Some(yaml::parse(source)?).filter(Value::is_object).ok_or_else(|| Malformed::at(1, "expected `key: value` lines"))
}

fn parse_manifest(source: &str) -> Parsed<Manifest> {
    let pubspec = mapping(source)?;
    let section = |key: &str, scope| {
        let overrides = &pubspec["dependency_overrides"];
        pubspec[key].entries().map(move |(name, spec)| {
            let spec = overrides.get(name).unwrap_or(spec);
            Dependency::new(name, spec.as_str().or(spec["version"].as_str()), scope).pinned_by(|text| Some(text))
        })
    };
    let environment = &pubspec["environment"];
    Ok(Manifest {
        name: pubspec["name"].string(),
        dependencies: section("dependencies", Scope::Runtime).chain(section("dev_dependencies", Scope::Dev)).collect(),
        members: pubspec["workspace"].strings().map(str::to_owned).collect(),
        sdks: Sdks { dart: environment["sdk"].string(), flutter: environment["flutter"].string() },
    })
}

fn parse_lock(source: &str) -> Parsed<Lock> {
    let (lock, mut packages) = (mapping(source)?, Locked::default());
    for (name, entry) in lock["packages"].entries().filter(|(_, entry)| entry["source"] != "sdk") {
        if let Some(version) = entry["version"].as_str() {
            packages.add(name, version);
        }
    }
    Ok(Lock { packages: packages.into(), flutter: lock["sdks"]["flutter"].string() })
}

pub(super) fn read(scan: &mut Scan<'_, '_>) {
    let manifest = scan.manifest(&["pubspec.yaml"], parse_manifest).unwrap_or_default();
    // Workspaces nest, and the outermost holds the lock.
    let mut home = scan.root;
    for folder in scan.above() {
        let member = crate::tree::path::within(folder, home).unwrap_or(home);
        if scan
            .load_in(folder, "pubspec.yaml", parse_manifest)
            .is_some_and(|outer| glob::selects(&outer.members, member))
        {
            home = folder;
        }
    }
    let lockfile = scan.tree().folder(home).get("pubspec.lock");
    let lock = lockfile.and_then(|file| scan.load(file, parse_lock));
    let unit = &mut scan.unit;
    unit.name = manifest.name.clone();
    unit.dependencies = manifest.dependencies.clone();
    unit.workspace = (home != scan.root).then(|| home.to_owned());
    unit.runtime("dart", manifest.sdks.dart.as_ref());
    unit.runtime("flutter", lock.as_ref().and_then(|lock| lock.flutter.as_ref()).or(manifest.sdks.flutter.as_ref()));
    unit.toolchains.push(Toolchain::new("pub", lockfile).run_as("dart pub"));
    unit.lock_with(lock.map(|lock| lock.packages.clone()));
}
