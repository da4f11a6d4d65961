//! A plain false statement is an error, however short its page. What may be meant so passes.

use super::{check, findings, passes, shop};

const SKILL: &str = ".claude/skills/ship/SKILL.md";

#[test]
fn a_path_that_left_no_trace_is_found_in_a_plain_statement() {
    let project = shop();
    project.write(".github/workflows/ci.yml", "");
    for path in ["src/jobs.ts", "src/jobs/", "src/jobs.json", "docs/jobs.md", ".github/workflows/release.yml"] {
        check(&project, &format!("# Shop\n\n## Conventions\n\nJobs: `{path}`."), &[&format!("missing-path: {path}")]);
    }
    check(&project, "Read `DESIGN.md` first.", &["missing-path: DESIGN.md"]);
    check(&project, "Jobs are configured in `jobs.yaml`.", &["missing-path: jobs.yaml"]);
}

#[test]
fn a_hedged_path_is_found_only_if_it_left_a_trace() {
    let project = shop();
    passes(
        &project,
        &["Jobs go in `src/jobs/`.", "Jobs should start in `src/cron.ts`.", "Start in `src/main.ts` or `src/run.ts`."],
    );
    check(&project, "Forms should be in `src/forms/`.", &["missing-path: src/forms/ => src/ui/forms/"]);
}

#[test]
fn what_is_made_on_demand_passes() {
    let project = shop();
    project.write(".claude/settings.json", "{}");
    passes(&project, &["Read `TASKS.md` first.", "See `.claude/memory.md`.", "Skills are in `.claude/skills/`."]);
    passes(&project, &["Create `docs/lessons.md` when you learn something.", "See `docs/lessons.md`."]);
}

#[test]
fn a_short_page_may_be_false_throughout() {
    let text = "Orders pass through `src/cart.ts`, `src/pay/` and `docs/ship.md`. Run `npm install`, `pnpm run ship` \
                and `yarn dev`.\n\n```\nsrc/\n├── api/\n├── hooks/\n├── stores/\n└── worker.ts\n```";
    let expected = [
        "missing-path: src/cart.ts",
        "missing-path: src/pay/",
        "missing-path: docs/ship.md",
        "wrong-manager: npm install => pnpm install",
        "missing-script: pnpm run ship",
        "wrong-manager: yarn dev => pnpm run dev",
        "missing-path: hooks/",
        "missing-path: stores/",
        "missing-path: worker.ts",
    ];
    for file in ["AGENTS.md", SKILL, ".claude/rules/orders.md", "docs/modules/orders/index.md"] {
        let project = shop();
        project.write(file, text);
        assert_eq!(findings(&project), expected, "in {file}");
    }
}

#[test]
fn a_rule_whose_folders_are_not_here_is_about_another_repository() {
    let project = shop();
    project.write(
        ".claude/rules/a.md",
        "See `src/cart/a.ts`, `src/pay/b.ts`, `src/tax/c.ts` and `src/ship/d.ts`. Run `pnpm run ship`.",
    );
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn a_rule_with_very_many_missing_files_is_about_another_repository() {
    let project = shop();
    let list =
        |count: usize| (0..count).map(|number| format!("- `docs/part{number}.md`\n")).collect::<Vec<_>>().concat();
    project.write(".claude/rules/a.md", list(10));
    assert_eq!(findings(&project).len(), 10);
    project.write(".claude/rules/a.md", list(30));
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn stand_ins_ideas_and_files_of_another_repository_pass() {
    passes(
        &shop(),
        &[
            "Run `cd WORKTREE` once.",
            "From `src/feature/list.ts`, go up twice.",
            "### Ideas\n\n`pnpm run ship` deploys.",
            "See `docs/style.md` in that repo.",
        ],
    );
}

#[test]
fn a_long_skill_that_names_no_file_here_is_for_any_repository() {
    let project = shop();
    let general = format!("{}Run `npm test`.\n\n", "Think it through.\n\n".repeat(25));
    project.write(SKILL, &general);
    assert_eq!(findings(&project), [""; 0]);
    project.write(SKILL, format!("{general}Check `src/main.ts`."));
    assert_eq!(findings(&project), ["missing-script: npm test => npm run test-e2e"]);
}

#[test]
fn a_tree_that_illustrates_passes() {
    let project = shop();
    let tree = "```\nsrc/\n  main.ts\n  api/\n    client.ts\n    orders.ts\n```";
    check(&project, tree, &["missing-path: orders.ts"]);
    check(&project, "```\nsrc/\n└── worker.ts\n```", &["missing-path: worker.ts"]);
    check(&project, &tree.replace("orders.ts", "orders.ts\n    <resource>.ts"), &[]);
    check(&project, &format!("# Shop\n\n## Naming\n\n{tree}"), &[]);
    check(&project, "```\napi/\n  client.ts\n  orders.ts\n```", &[]);
    check(&project, "```\nsrc/\n  api/\n  hooks/\n  stores/\n  models/\n  views/\n  jobs/\n```", &[]);
}

#[test]
fn a_script_among_choices_and_a_link_that_may_be_meant_pass() {
    passes(
        &shop(),
        &[
            "Run `pnpm dev` or `pnpm run serve`.",
            "### Template\n\n[Design](docs/design.md)",
            "[Design](/home/me/shop/design.md)",
        ],
    );
}

#[test]
fn a_tools_own_manual_is_checked_only_for_versions() {
    let project = shop();
    project.write(".claude/commands/opsx/sync.md", "See `docs/specs.md`.");
    let text = "<laravel-boost-guidelines>\n\nWe use React 18. Jobs are in `src/jobs/`.\n\n</laravel-boost-guidelines>";
    check(&project, text, &["wrong-version: React 18 => React 19"]);
}

#[test]
fn links_to_code_may_be_about_another_project() {
    let project = shop();
    check(&project, "[main](main.go) and [routes](routes/web.go)", &[]);
    check(&project, "[routes](routes/web.ts)", &["broken-link: routes/web.ts"]);
    check(&project, &"[routes](routes/web.ts)\n".repeat(5), &[]);
    check(&project, "[tests](vitest.config.mts)", &["broken-link: vitest.config.mts"]);
    check(&project, "[main](src/main.js)", &["broken-link: src/main.js => src/main.ts"]);
}

#[test]
fn a_glob_beside_one_that_matches_is_found_if_it_names_a_particular_folder() {
    let project = shop();
    project.write(".cursor/rules/a.mdc", "---\nglobs: src/**/*.ts, lib/**, src/legacy/**/*.ts\n---\n");
    project.write(".cursor/rules/b.mdc", "---\nglobs: app/**/*.rb\n---\n");
    project.write(".cursor/rules/c.mdc", "---\nglobs: .github/skills/**\n---\n");
    assert_eq!(findings(&project), ["unmatched-glob: src/legacy/**/*.ts", "unmatched-glob: app/**/*.rb"]);
}

#[test]
fn a_page_below_the_root_may_be_a_copy_from_another_repository() {
    let text = "See `src/cart/a.ts`, `src/pay/b.ts`, `src/tax/c.ts`, `src/ship/d.ts` and [this](docs/plan.md). \
                Run `pnpm run ship`. Dialogs: `src/ui/TeamDialog.tsx`.";
    let project = shop();
    project.write("docs/reference/AGENTS.md", text);
    assert_eq!(findings(&project), [""; 0]);
    check(
        &project,
        text,
        &["missing-script: pnpm run ship", "missing-path: src/ui/TeamDialog.tsx => src/ui/team-dialog.tsx"],
    );
}

#[test]
fn a_path_below_several_missing_folders_needs_a_trace() {
    let project = shop();
    passes(&project, &["Read `docs/vendor-kit/guides/hosts.md`.", "[Hosts](/docs/vendor-kit/guides/hosts.md)"]);
    check(&project, "Read `docs/guides/hosts.md`.", &["missing-path: docs/guides/hosts.md"]);
    check(
        &project,
        "Read `docs/old-kit/guides/setup.md`.",
        &["missing-path: docs/old-kit/guides/setup.md => docs/setup.md"],
    );
}

#[test]
fn a_link_to_what_is_optional_or_generated_passes() {
    passes(&shop(), &["[Hosts](docs/hosts.md) is optional.", "[API](docs/api.md) is generated by the build."]);
}

#[test]
fn a_links_label_is_no_claim_of_its_own() {
    let project = shop();
    check(&project, "[`src/setup.md`](docs/setup.md)", &[]);
    check(&project, "[src/gone.md](docs/gone.md)", &["broken-link: docs/gone.md"]);
}

#[test]
fn several_folders_of_a_tree_that_left_no_trace_are_yet_to_be_filled() {
    let tree = "```\nsrc/\n  main.ts\n  api/\n  ui/\n  forms/\n  hooks/\n  stores/\n```";
    let project = shop();
    let moved = "missing-path: forms/ => src/ui/forms/";
    check(&project, tree, &[moved, "missing-path: hooks/", "missing-path: stores/"]);
    check(&project, &tree.replace("stores/", "stores/\n  jobs/\n  api/client.ts"), &[moved]);
}

#[test]
fn a_name_that_is_only_alike_is_no_trace() {
    let project = shop();
    for file in ["README.md", "src/oauth.ts", "src/cart.test.ts", "src/pay.spec.ts"] {
        project.write(file, "");
    }
    for path in ["src/api/README.md", "src/auth.ts", "src/cart.ts", "src/cart.types.ts"] {
        check(&project, &format!("See `{path}`."), &[&format!("missing-path: {path}")]);
    }
    check(&project, "See `src/pay.test.ts`.", &["missing-path: src/pay.test.ts => src/pay.spec.ts"]);
}

#[test]
fn numbered_stand_ins_labels_and_kinds_of_project_pass() {
    let project = shop();
    project.write("src/v1/public.ts", "");
    project.write("compat/run.py", "");
    passes(
        &project,
        &[
            "Call `src/vN/public.ts`.",
            "Evals are in `src/test_provider/evals.ts`.",
            "Run `compat/run.py`, and file a gap under `compat/missing-op`.",
            "React 18 projects need the adapter.",
            "Pin the resolver while we are on `react@18.2.0`.",
        ],
    );
}

#[test]
fn scripts_may_be_run_as_the_readme_runs_them() {
    let project = shop();
    let text = "Run `npm install`.\n\nThen `npm run dev`.";
    let install = "wrong-manager: npm install => pnpm install";
    project.write("README.md", "pnpm run dev\n");
    check(&project, text, &[install, "wrong-manager: npm run dev => pnpm run dev"]);
    project.write("README.md", "npm run dev\n");
    check(&project, text, &[install]);
}
