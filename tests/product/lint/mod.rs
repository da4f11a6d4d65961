//! `lint`. Each test gives what must be found beside lookalikes that must not be.

mod certainty;
mod commands;
mod conventions;
mod files;
mod formats;
mod layouts;
mod paths;
mod sentences;
mod stack;

use crate::support::Project;

const MANIFEST: &str = r#"{
  "name": "shop",
  "packageManager": "pnpm@10.4.1",
  "scripts": {"dev": "vite", "build": "vite build", "test-e2e": "playwright test", "lint:fix": "oxlint --fix"},
  "dependencies": {"react": "19.1.0", "redis": "4.7.0", "expo-router": "5.0.0", "date-fns": "4.1.0"},
  "devDependencies": {"oxlint": "1.0.0", "typescript": "^5.4.0", "vitest": "3.2.0"}
}"#;

fn shop() -> Project {
    let project = Project::new(&[
        ("package.json", MANIFEST),
        (".nvmrc", "22.11.0\n"),
        (".gitignore", "/src/schema/\n*.local.ts\n"),
    ]);
    for file in [
        "src/main.ts",
        "src/api/client.ts",
        "src/ui/team-dialog.tsx",
        "src/ui/forms/input.tsx",
        "docs/setup.md",
        "scripts/seed.sh",
    ] {
        project.write(file, "");
    }
    project
}

fn long(text: &str) -> String {
    format!("{}{text}", "Think of the reader.\n\n".repeat(25))
}

/// Each finding of a whole run as `code: claim`, with ` => suggestion` if it has one.
fn findings(project: &Project) -> Vec<String> {
    let run = project.run("lint --json");
    let report = run.json();
    let describe = |finding: &serde_json::Value| {
        let suggestion = finding["suggestion"].as_str().map(|text| format!(" => {text}")).unwrap_or_default();
        assert_eq!(finding["severity"], "error");
        format!("{}: {}{suggestion}", finding["code"].as_str().unwrap(), finding["claim"].as_str().unwrap())
    };
    let found: Vec<String> = report["findings"].as_array().unwrap().iter().map(describe).collect();
    run.exits(i32::from(!found.is_empty()));
    found
}

#[track_caller]
fn check(project: &Project, text: &str, expected: &[&str]) {
    project.write("AGENTS.md", text);
    assert_eq!(findings(project), expected, "in:\n{text}");
}

/// Each of `texts` is a paragraph or a block that is no false statement.
#[track_caller]
fn passes(project: &Project, texts: &[&str]) {
    check(project, &texts.join("\n\n## Next\n\n"), &[]);
}
