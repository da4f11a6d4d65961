//! `tests/cases/`: small repositories with their right answers. A new file there is a new test.

use std::collections::BTreeMap;

use paqad::{Detection, Packs, Tree};
use serde_json::{Value, json};

use crate::support::source;

pub struct Case {
    pub name: String,
    pub files: BTreeMap<String, String>,
    expect: Value,
}

pub fn all() -> Vec<Case> {
    let case = |entry: std::fs::DirEntry| {
        let case: Value = serde_json::from_slice(&std::fs::read(entry.path()).unwrap()).unwrap();
        Case {
            name: entry.file_name().into_string().unwrap(),
            files: serde_json::from_value(case["files"].clone()).unwrap(),
            expect: case["expect"].clone(),
        }
    };
    let mut cases: Vec<Case> = std::fs::read_dir(source("tests/cases")).unwrap().flatten().map(case).collect();
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    cases
}

fn detect(case: &Case, save: impl Fn(&str) -> Vec<u8>) -> Detection {
    paqad::detect(&Tree::from_files(case.files.iter().map(|(file, content)| (file, save(content)))), &Packs::built_in())
}

#[test]
fn every_case_gets_its_answer() {
    for case in all() {
        let (found, expect, name) = (detect(&case, |text| text.into()), &case.expect, &case.name);
        let listed = |key: &str| expect[key].as_array().cloned().unwrap_or_default();
        let has_framework = |id: &Value| found.frameworks.iter().any(|framework| *id == framework.framework_id);
        assert!(
            expect["primary"].is_null() || listed("primary").contains(&json!(found.primary_framework_id)),
            "{name}: {found:#?}"
        );
        assert!(
            listed("frameworks").iter().all(has_framework) && !listed("absent").iter().any(has_framework),
            "{name}: {found:#?}"
        );
        let mut managers = listed("package_managers");
        managers.sort_by_key(ToString::to_string);
        assert!(
            expect["package_managers"].is_null() || json!(managers) == json!(found.package_managers),
            "{name}: {:?}",
            found.package_managers
        );
        for pin in listed("pins") {
            let named =
                found.packages.iter().filter(|package| pin["root"] == package.root && pin["package"] == package.name);
            assert!(
                named.map(|package| json!(package.locked_version)).any(|version| version == pin["version"]),
                "{name}: {pin} in {:#?}",
                found.packages
            );
        }
        assert!(
            found.packages.iter().all(|package| !listed("no_packages").contains(&json!(package.name))),
            "{name}: {:#?}",
            found.packages
        );
        assert!(
            listed("warns")
                .iter()
                .all(|file| found.warnings.iter().any(|warning| warning.contains(file.as_str().unwrap()))),
            "{name}"
        );
    }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for case in all() {
        let clean = detect(&case, |text| text.into());
        assert_eq!(detect(&case, |text| format!("\u{feff}{text}").into()), clean, "{} with a BOM", case.name);
        assert_eq!(detect(&case, |text| text.replace('\n', "\r\n").into()), clean, "{} with CRLF", case.name);
        assert_eq!(detect(&case, |text| utf16(text, u16::to_le_bytes)), clean, "{} in UTF-16LE", case.name);
        assert_eq!(detect(&case, |text| utf16(text, u16::to_be_bytes)), clean, "{} in UTF-16BE", case.name);
    }
}
