use super::{check, findings, passes, shop};
use crate::support::Project;

#[test]
fn a_missing_script_is_found_with_the_nearest() {
    let project = shop();
    check(&project, "Run `pnpm test:e2e`.", &["missing-script: pnpm test:e2e => pnpm test-e2e"]);
    check(&project, "```bash\n$ CI=1 pnpm build && pnpm run ship # go\n```", &["missing-script: pnpm run ship"]);
    passes(
        &project,
        &[
            "Run `pnpm vitest run`, `pnpm tsc`, `pnpm install` or `pnpm run <script>`.",
            "Never run `pnpm run ship`.",
            "Run `pnpm run ship` (if present).",
            "Start it with `pnpm run serve` in the `api` repo.",
            "Make sure to make tests pass.\n\n```\nmake sure it works\n```",
        ],
    );
}

#[test]
fn npm_needs_run() {
    let manifest = r#"{"scripts": {"lint:fix": "eslint --fix", "test": "jest", "version": "x"}}"#;
    let project = Project::new(&[("package.json", manifest)]);
    check(&project, "`npm lint:fix`, `npm test`, `npm version`", &["missing-run: npm lint:fix => npm run lint:fix"]);
}

#[test]
fn a_script_must_be_where_the_text_runs_it() {
    let project = shop();
    project.write("web/package.json", r#"{"name": "@shop/site", "scripts": {"test:unit": "vitest"}}"#);
    passes(
        &project,
        &[
            "`cd web && pnpm test:unit`",
            "`pnpm --filter @shop/site test:unit`",
            "`pnpm -r test:unit`",
            "`pnpm test:unit`",
        ],
    );
    check(
        &project,
        "`pnpm --filter @shop/site lint:fix`",
        &["missing-script: pnpm --filter @shop/site lint:fix => run it in the repository's root"],
    );
    check(&project, "- `pnpm dev`\n- `pnpm test:unit`", &["missing-script: pnpm test:unit => run it in `web`"]);
    project.write("e2e/site/package.json", r#"{"name": "web"}"#);
    passes(&project, &["`pnpm -C web test:unit`"]);
}

#[test]
fn a_folder_that_is_gone_is_reported_once_for_the_scripts_run_in_it() {
    let project = shop();
    check(&project, "```sh\ncd admin\npnpm run serve\npnpm run e2e\n```", &["missing-path: admin"]);
    check(&project, "`cd src/admin && pnpm run serve`", &["missing-path: src/admin"]);
    let in_the_clone = "```sh\ngit clone https://example.org/store.git\ncd store\npnpm run serve\n```";
    check(&project, in_the_clone, &["missing-script: pnpm run serve"]);
    passes(&project, &["`cd shop && pnpm dev`", "`cd ../api`", "`cd $APP`", "`mkdir -p src/traces`, `cd src/traces`"]);
}

#[test]
fn other_runners_are_checked_when_all_their_tasks_are_known() {
    let project =
        Project::new(&[("Makefile", "unit-tests:\n\ttrue\nrun-%:\n\ttrue\n"), ("justfile", "typecheck:\n  true\n")]);
    check(
        &project,
        "`make unit-test`, `make run-api`, `make V=1 unit-tests`, `just type-check`",
        &["missing-script: make unit-test => make unit-tests", "missing-script: just type-check => just typecheck"],
    );
    project.append("Makefile", "include $(SHARED)/common.mk\n");
    check(&project, "`make unit-test`", &[]);
}

#[test]
fn a_suggested_script_gets_run_if_it_needs_it() {
    let project = Project::new(&[("package.json", r#"{"scripts": {"test:e2e": "playwright test"}}"#)]);
    check(&project, "`npm test`", &["missing-script: npm test => npm run test:e2e"]);
    check(&project, "`npm run test`", &["missing-script: npm run test => npm run test:e2e"]);
}

#[test]
fn commands_for_several_stacks_are_general_advice() {
    let project = shop();
    let advice = "- JavaScript: `pnpm run check`\n- Rust: `cargo test`\n- Others: `make test`";
    passes(&project, &[advice]);
    project.write("core/Cargo.toml", "[package]\nname = \"core\"\n");
    check(&project, advice, &["missing-script: pnpm run check", "missing-script: make test"]);
}

#[test]
fn the_project_that_a_command_builds_must_exist() {
    let project = Project::new(&[("tests/Shop.Unit/Shop.Unit.csproj", r#"<Project Sdk="Microsoft.NET.Sdk" />"#)]);
    check(&project, "`dotnet test --project tests/Load.Tests`", &["missing-path: tests/Load.Tests"]);
    check(&project, "`dotnet run --project=tests/Load/Load.csproj`", &["missing-path: tests/Load/Load.csproj"]);
    passes(&project, &["`dotnet test --project tests/Shop.Unit`", "`dotnet new xunit -o tests/Load`"]);
}

#[test]
fn yarn_runs_a_script_with_a_colon_from_any_workspace() {
    let project = Project::new(&[
        ("package.json", r#"{"workspaces": ["web"], "scripts": {"dev": "vite"}}"#),
        ("web/package.json", r#"{"scripts": {"test:unit": "vitest", "bench": "vitest bench"}}"#),
    ]);
    let text = "- `yarn dev`\n- `yarn test:unit`\n- `yarn bench`";
    let bench = "missing-script: yarn bench => run it in `web`";
    check(&project, text, &["missing-script: yarn test:unit => run it in `web`", bench]);
    project.write(".yarnrc.yml", "");
    check(&project, text, &[bench]);
}

#[test]
fn a_named_member_is_not_swapped_for_another() {
    let project = shop();
    project.write("web/package.json", r#"{"name": "web", "scripts": {"start": "vite"}}"#);
    project.write("site/package.json", r#"{"name": "site", "scripts": {"preview": "vite"}}"#);
    check(&project, "`pnpm --filter web preview`", &["missing-script: pnpm --filter web preview"]);
}

#[test]
fn a_project_beside_the_page_says_nothing_of_it() {
    let project = Project::new(&[
        ("docs/package.json", r#"{"packageManager": "pnpm@10.4.1", "dependencies": {"vitest": "3.2.0"}}"#),
        ("charts/AGENTS.md", "Run `npm install` and `npm run lint`. Test with Jest."),
    ]);
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn a_script_that_the_page_gives_passes() {
    passes(&shop(), &["```json\n{\"scripts\": {\"db:seed\": \"tsx seed.ts\"}}\n```", "`pnpm db:seed`"]);
}

#[test]
fn a_list_may_mix_the_roots_scripts_with_a_members() {
    let project = shop();
    project.write("apps/tax/package.json", r#"{"name": "tax", "scripts": {"debug:all": "a", "generate:e2e": "b"}}"#);
    let list = "- `pnpm lint:fix` - Lint\n- `pnpm debug:all` - Debug (app-level)\n- `pnpm generate:e2e` - Types";
    check(&project, list, &[]);
    check(
        &project,
        &list.replace(" (app-level)", ""),
        &[
            "missing-script: pnpm debug:all => run it in `apps/tax`",
            "missing-script: pnpm generate:e2e => run it in `apps/tax`",
        ],
    );
}

#[test]
fn an_unusual_task_needs_a_task_file_at_home() {
    let project = shop();
    project.write("tools/kit/Makefile", "all:\n\ttrue\n");
    check(&project, "Then `make size-report`.", &[]);
    project.write("Makefile", "all:\n\ttrue\n");
    check(&project, "Then `make size-report`.", &["missing-script: make size-report"]);
}

#[test]
fn a_script_that_is_to_be_added_passes() {
    let project = shop();
    check(&project, "Add a `pnpm run check:all` script.", &[]);
    check(&project, "Run the `pnpm run check:all` script.", &["missing-script: pnpm run check:all"]);
}
