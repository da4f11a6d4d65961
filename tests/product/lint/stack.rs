use super::{check, passes, shop};
use crate::support::{Project, pack};

#[test]
fn a_wrong_version_is_found_however_it_is_written() {
    let project = shop();
    check(&project, "Built with React 18 and TypeScript 5.", &["wrong-version: React 18 => React 19"]);
    check(&project, "| Tool | Version |\n|-|-|\n| **Node.js** | v20.9 |", &["wrong-version: v20.9 => v22.11"]);
    check(&project, "Dates use `date-fns@2.30`.", &["wrong-version: date-fns@2.30 => date-fns@4.1"]);
    check(&project, "- pnpm 9.x", &["wrong-version: pnpm 9.x => pnpm 10.x"]);
    check(&project, "- Node 24+", &["wrong-version: Node 24+ => Node 22+"]);
}

#[test]
fn minimums_history_and_other_numbers_pass() {
    passes(
        &shop(),
        &[
            "Node 18+, React >= 17, Vitest 2 or later. Requires Node 20.",
            "We migrated from React 17. React 18 or 19 will do. TypeScript 5.8.",
            "Redis 7.2 holds sessions. Users react 3 times. Vitest 5 seconds.",
            "Built with React 19, using React 17 conventions.",
        ],
    );
}

#[test]
fn a_manager_that_was_left_is_found() {
    let project = shop();
    check(
        &project,
        "```sh\nnpm ci\nyarn dev\n```",
        &["wrong-manager: npm ci => pnpm install", "wrong-manager: yarn dev => pnpm run dev"],
    );
    check(&project, "Package manager: Yarn", &["wrong-manager: Yarn => pnpm"]);
    passes(
        &project,
        &[
            "`npm install -g vercel`, `npm install shop`, `npx vitest`",
            "Never `npm install`.",
            "Set up a package manager (npm, pip, etc.)",
            "`npm ci` or `pnpm install`",
            "```sh\nnpm run dev\npnpm dev\n```",
        ],
    );
}

#[test]
fn a_tool_that_was_left_is_found() {
    let project = shop();
    check(&project, "## Stack\n\n- React Navigation\n- Vitest", &["unused-tool: React Navigation => Expo Router"]);
    check(&project, "Tests run with Jest.", &["unused-tool: Jest => Vitest"]);
    passes(
        &project,
        &["Do not use Jest.", "Use Vitest with Jest matchers.", "Use ESLint-style comments.", "Format with Prettier."],
    );
    passes(&project, &["This works with any runner, including Jest."]);
    project.write("e2e/requirements.txt", "pytest-jest==1.0\n");
    passes(&project, &["Tests run with Jest."]);
    project.write("eslint.config.js", "");
    passes(&project, &["Lint with ESLint."]);
}

#[test]
fn a_custom_pack_supplies_names() {
    let project = shop();
    project.write(
        ".paqad/packs/acme/pack.yaml",
        pack("acme", "acme.json", "mentions:\n  - {names: Acme Dates, packages: date-fns}\n"),
    );
    check(&project, "We format with Acme Dates 3.", &["wrong-version: Acme Dates 3 => Acme Dates 4"]);
}

#[test]
fn a_version_that_is_not_said_of_the_project_passes() {
    let project = shop();
    passes(&project, &["The sandbox has pnpm 9.1 pre-installed.", "Storybook 10 requires Vitest 4."]);
    check(&project, "The suite requires Vitest 4.", &["wrong-version: Vitest 4 => Vitest 3"]);
}

#[test]
fn a_version_in_a_packages_name_is_true() {
    let reference = r#"<PackageReference Include="xunit.v3" Version="4.0.0" />"#;
    let manifest = format!(r#"<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>{reference}</ItemGroup></Project>"#);
    let project = Project::new(&[("Shop.csproj", &manifest)]);
    passes(&project, &["Tests use xUnit v3."]);
    check(&project, "Tests use xUnit v2.", &["wrong-version: xUnit v2 => xUnit v4"]);
}

#[test]
fn a_manager_that_ci_installs_with_is_in_use() {
    let project = shop();
    let workflow = |command: &str| format!("jobs:\n  test:\n    steps:\n      - run: {command}\n");
    project.write(".github/workflows/ci.yml", workflow("npm install -g pnpm && npm publish"));
    check(&project, "Run `npm run build`.", &["wrong-manager: npm run build => pnpm run build"]);
    project.write(".github/workflows/ci.yml", workflow("npm run build"));
    check(&project, "Run `npm ci` and `npm run build`.", &["wrong-manager: npm ci => pnpm install"]);
    project.write(".github/workflows/ci.yml", workflow("npm install && npm test"));
    passes(&project, &["Run `npm run build`."]);
}

#[test]
fn the_manager_suggested_is_that_of_the_folder_entered() {
    let project = Project::new(&[
        ("api/package.json", r#"{"packageManager": "pnpm@10.4.1", "dependencies": {"express": "5.1.0"}}"#),
        ("web/package.json", r#"{"packageManager": "yarn@4.9.1", "dependencies": {"react": "19.1.0"}}"#),
    ]);
    check(&project, "Run `cd api && npm ci`.", &["wrong-manager: npm ci => pnpm install"]);
    check(&project, "Run `cd web && npm ci`.", &["wrong-manager: npm ci => yarn install"]);
}

#[test]
fn a_version_that_ci_or_an_image_runs_is_true() {
    let project = shop();
    for matrix in ["node-version: [18.x, 22.x]", "node:\n    - '18'\n    - '22'"] {
        project.write(".github/workflows/ci.yml", format!("matrix:\n  {matrix}\n  shard:\n    - 16\n"));
        check(&project, "- Node 18\n\n## Tools\n\n- Node 16", &["wrong-version: Node 16 => Node 22"]);
    }
    project.write("Dockerfile", "FROM node:16.20-alpine\n");
    passes(&project, &["- Node 16"]);
}

#[test]
fn a_manager_that_the_readme_installs_with_is_in_use_unless_ci_has_another() {
    let project = shop();
    project.write("README.md", "Run `npm install` first.");
    passes(&project, &["`npm install`"]);
    project.write(".github/workflows/ci.yml", "steps:\n  - run: pnpm install\n");
    check(&project, "`npm install`", &["wrong-manager: npm install => pnpm install"]);
}

#[test]
fn a_tools_name_before_a_noun_is_no_item_of_the_stack() {
    let project = shop();
    passes(&project, &["## Architecture\n\n- Comedy: Jest timing helpers"]);
    check(&project, "## Stack\n\n- Tests: Jest", &["unused-tool: Jest => Vitest"]);
}

#[test]
fn a_plus_between_names_and_a_word_of_another_item_make_no_minimum() {
    let project = shop();
    check(&project, "Built with React 18 + Vite.", &["wrong-version: React 18 => React 19"]);
    check(&project, "- React 18, min SDK 23", &["wrong-version: React 18 => React 19"]);
    passes(&project, &["- **React 18**+", "- React 18 (minimum)", "- Requires React 18"]);
}

#[test]
fn a_package_may_be_named_in_words_or_as_a_requirement() {
    let project = shop();
    check(&project, "- Date Fns 3.6.0", &["wrong-version: Date Fns 3.6.0 => Date Fns 4.1.0"]);
    project.write("requirements.txt", "httpx==0.28.1\n");
    check(&project, "- Calls: httpx==0.27.0", &["wrong-version: httpx==0.27.0 => httpx==0.28.1"]);
}

#[test]
fn a_page_may_leave_the_choice_of_a_runner_to_its_reader() {
    let project = shop();
    let rest = "```sh\nnpm ci\nnpm run build\n```";
    let install = "wrong-manager: npm ci => pnpm install";
    check(&project, &format!("Use `npm run dev` (or `pnpm dev`).\n\n{rest}"), &[install]);
    check(&project, rest, &[install, "wrong-manager: npm run build => pnpm run build"]);
    passes(&project, &["Choose what suits the repository: `npm test` for Node."]);
}

#[test]
fn the_word_before_a_version_may_belong_to_the_name() {
    let project = shop();
    project.write("package.json", r#"{"dependencies": {"ledger": "0.40.0", "ledger-sdk": "3.0.1"}}"#);
    passes(&project, &["- Ledger SDK: 3.0"]);
    check(&project, "- Ledger SDK 2.0", &["wrong-version: Ledger SDK 2.0 => Ledger SDK 3.0"]);
}
