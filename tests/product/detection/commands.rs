use paqad::pack::CommandKind;

use super::{Files, detect};
use crate::support::{Project, column};

#[track_caller]
fn check(files: Files<'_>, first_test: Option<&str>) {
    let found = detect(files).validation_commands;
    let test = found.iter().find(|command| command.kind == CommandKind::Test);
    assert_eq!(
        test.map(|command| format!("{}: {}", command.working_directory, command.command)).as_deref(),
        first_test
    );
}

#[test]
fn declared_scripts_come_first_through_the_manager_in_use() {
    check(&[("package.json", r#"{"scripts": {"test": "vitest"}}"#), ("bun.lock", "{}")], Some(".: bun run test"));
    check(
        &[("package.json", r#"{"packageManager": "pnpm@9", "scripts": {"test:unit": "vitest"}}"#)],
        Some(".: pnpm run test:unit"),
    );
    check(&[("package.json", r#"{"scripts": {"test": "echo \"Error: no test specified\" && exit 1"}}"#)], None);
    let composer = r#"{"require": {"laravel/framework": "^11"}, "scripts": {"test": ["phpunit"]}}"#;
    check(
        &[("composer.json", composer), ("package.json", r#"{"scripts": {"test": "jest"}}"#)],
        Some(".: composer test"),
    );
}

#[test]
fn a_default_needs_its_tool_and_its_tests() {
    let pyproject = ("pyproject.toml", "[project]\nname = 'a'\n[dependency-groups]\ndev = ['pytest']");
    check(&[pyproject, ("uv.lock", ""), ("tests/test_a.py", "")], Some(".: uv run python -m pytest"));
    check(&[pyproject], None);
    check(&[("go.mod", "module m")], None);
    check(&[("api/go.mod", "module m"), ("api/a/a_test.go", "")], Some("api: go test ./..."));
}

#[test]
fn a_workspace_is_tested_from_its_root() {
    let test = ("app/src/test/java/ATest.java", "");
    check(
        &[("settings.gradle", "include ':app'"), ("gradlew", ""), ("app/build.gradle", "plugins { id 'java' }"), test],
        Some(".: ./gradlew test"),
    );
    let tests = r#"<Project><ItemGroup><PackageReference Include="xunit" Version="2.9.0"/></ItemGroup></Project>"#;
    let solution = r#"<Solution><Project Path="src/A/A.csproj"/><Project Path="tests/T/T.csproj"/></Solution>"#;
    let files =
        [("My App.slnx", solution), ("Old.sln", ""), ("src/A/A.csproj", "<Project/>"), ("tests/T/T.csproj", tests)];
    check(&files, Some(".: dotnet test 'My App.slnx'"));
}

#[test]
fn entry_points_come_from_the_packs() {
    let found = detect(&[("composer.json", r#"{"require": {"laravel/framework": "^11"}}"#), ("routes/web.php", "")])
        .entrypoints;
    assert_eq!(
        found.iter().map(|entry| (&*entry.kind, &*entry.path, &*entry.framework_id)).collect::<Vec<_>>(),
        [("route_file", "routes/web.php", "laravel")]
    );
}

#[test]
fn a_gradle_member_may_lie_in_a_folder_of_another_name() {
    let settings = "include ':api'\nproject(':api').projectDir = file('server')";
    let files = [("settings.gradle", settings), ("server/build.gradle", ""), ("server/src/test/java/ATest.java", "")];
    let listed = Project::new(&files).ok("checks list --kind test --json").json();
    assert_eq!(column(&listed["checks"], "working_directory"), ["."]);
}

#[test]
fn a_shared_root_leads_only_with_the_primary_ecosystem() {
    let project = Project::new(&[
        ("Cargo.toml", "[workspace]\nmembers = ['cli']"),
        ("cli/Cargo.toml", "[package]\nname = 'cli'"),
        ("cli/src/main.rs", ""),
        ("package.json", r#"{"workspaces": ["web"]}"#),
        ("web/package.json", r#"{"dependencies": {"next": "15"}, "scripts": {"build": "next build"}}"#),
        ("web/app/page.tsx", ""),
    ]);
    let listed = project.ok("checks list --kind build --json").json();
    assert_eq!(column(&listed["checks"], "command"), ["npm run build", "cargo build --workspace"]);
}
