//! `uv.lock`, `poetry.lock` and `pdm.lock`, which share a shape, and `Pipfile.lock`.

use serde::Deserialize;
use serde_json::Value;

use super::requirements::canonical;
use crate::ecosystem::Locked;
use crate::syntax::{self, Loose, Parsed};

pub fn parse_toml(source: &str) -> Parsed<Locked> {
    #[derive(Deserialize)]
    struct Lock {
        #[serde(default)]
        package: Vec<Entry>,
    }
    #[derive(Deserialize)]
    struct Entry {
        name: String,
        version: Option<String>,
    }
    let mut locked = Locked::default();
    for entry in syntax::toml::<Lock>(source)?.package {
        if let Some(version) = entry.version {
            locked.add(&canonical(&entry.name), &version);
        }
    }
    Ok(locked)
}

pub fn parse_pipenv(source: &str) -> Parsed<Locked> {
    let (lock, mut locked): (Value, _) = (syntax::json(source)?, Locked::default());
    for (name, entry) in lock.entries().filter(|(key, _)| *key != "_meta").flat_map(|(_, category)| category.entries())
    {
        if let Some(version) = entry["version"].as_str().and_then(|version| version.strip_prefix("==")) {
            locked.add(&canonical(name), version);
        }
    }
    Ok(locked)
}
