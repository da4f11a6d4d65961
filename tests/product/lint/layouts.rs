//! People draw trees and quote Markdown loosely, and still mean what is there.

use super::{check, findings, long, passes, shop};

#[test]
fn a_sample_of_markdown_ends_at_its_own_fence() {
    let project = shop();
    let sample = "```markdown\n# Kit\n\n```sh\nkit start\n```\n\n[Guide](docs/guide.md)\n```";
    check(&project, &format!("{sample}\n\n[Manual](docs/manual.md)"), &["broken-link: docs/manual.md"]);
    check(&project, &sample.replace('\n', "\r\n"), &[]);
    let never_closed = "```\nkit\n\n```sh\nkit start\n```\n\n[Guide](docs/guide.md)";
    check(&project, never_closed, &["broken-link: docs/guide.md"]);
    for fence in ["````", "~~~"] {
        let quoted = format!("{fence}\nOpen a block with\n```\n{fence}\n\n```sh\nkit start\n```");
        check(
            &project,
            &format!("{quoted}\n\n[Guide](docs/guide.md)\n\n```\nkit\n```"),
            &["broken-link: docs/guide.md"],
        );
        check(&project, &format!("{quoted}\n\n{sample}"), &[]);
    }
}

#[test]
fn a_path_may_leave_out_the_folders_of_its_package() {
    let project = shop();
    project.write("app/src/main/kotlin/org/shop/Routes.kt", "");
    project.write("app/build.gradle.kts", "");
    passes(&project, &["Routes: `app/Routes.kt`.", "Routes: `app/src/main/kotlin/Routes.kt`."]);
    check(
        &project,
        "Routes: `app/src/main/kotlin/org/Routes.kt`.",
        &["missing-path: app/src/main/kotlin/org/Routes.kt => app/src/main/kotlin/org/shop/Routes.kt"],
    );
}

#[test]
fn a_description_may_run_on_to_the_next_line() {
    let project = shop();
    let tree = |indent: usize| {
        format!("```\nsrc/\n  main.ts    The start\n  api/       Calls, apart from\n{:indent$}mail.ts\n```", "")
    };
    check(&project, &tree(13), &[]);
    check(&project, &tree(4), &["missing-path: mail.ts"]);
}

#[test]
fn a_root_may_be_the_repository_and_its_folder() {
    let project = shop();
    project.write("Shop/Sources/App.swift", "");
    check(&project, "```\nShop/\n├── Sources/\n├── src/\n├── docs/\n└── admin/\n```", &["missing-path: admin/"]);
}

#[test]
fn a_folder_of_ignored_files_passes() {
    let project = shop();
    let tree = "```\nsrc/\n├── main.ts\n├── api/\n└── secrets/\n    └── keys.local.ts\n```";
    check(&project, tree, &[]);
    check(&project, &tree.replace(".local", ""), &["missing-path: secrets/"]);
}

#[test]
fn one_of_many_folders_holds_examples() {
    let project = shop();
    let tree = "```\nsrc/\n├── main.ts\n└── ui/\n    ├── forms/\n    │   ├── input.tsx\n    │   └── select.tsx\n    └── ...\n```";
    check(&project, tree, &[]);
    check(&project, &tree.replace("...", "team-dialog.tsx"), &["missing-path: select.tsx"]);
}

#[test]
fn an_item_may_give_its_own_folder() {
    let project = shop();
    project.write("src/jobs.ts", "");
    let list = "- `main.ts`: the start\n- `jobs.ts`: jobs\n- `mail.ts`";
    check(&project, &format!("{list} (`src/api/`): mail"), &[]);
    check(&project, &format!("{list}: mail"), &["missing-path: mail.ts"]);
}

#[test]
fn a_path_of_another_base_or_of_a_site_passes() {
    passes(
        &shop(),
        &[
            "See `references/padding.md` in the design skill.",
            "Use an alias over raw `src/assets/logo.ts` paths.",
            "See [the type](struct.Cart.html) and [the calls](features/calls).",
            "```sh\ncd directory\n```",
            "Read `docs/profile-YYYYMMDD.md`.",
            "- `src/views.ts` split into: toasts and banners",
            "Applications turn it on in `src/pulse.ts`.",
            "It walks up until it finds `src/console.ts`.",
            "Widgets: `src/widgets.generated.ts`.",
            "Open [the tools](tools.php?page=shop).",
            "```sh\ngit clone https://example.org/us/store.git && node store/demo.js\n```",
            "```sh\ncmake -DCMAKE_INSTALL_PREFIX=staged\ncd staged\n```",
        ],
    );
}

#[test]
fn a_rule_may_say_where_features_go_and_a_long_skill_may_run_a_script_with_any_manager() {
    let project = shop();
    project.write(".cursor/rules/layout.mdc", "- `src/features/*`: the logic of each area");
    project.write(".claude/skills/release/SKILL.md", long("Start: `src/main.ts`.\n\n```sh\nnpm run build\n```"));
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn a_long_skill_needs_more_than_a_mere_absence() {
    let project = shop();
    project.write(
        ".claude/skills/bill/SKILL.md",
        long("- `src/billing/`: bills\n- `src/main.js`: the start\n- `src/api/`: calls"),
    );
    assert_eq!(findings(&project), ["missing-path: src/main.js => src/main.ts"]);
}

#[test]
fn a_nested_page_draws_its_own_folder() {
    let project = shop();
    for file in
        ["jvm/web/Fetch.kt", "common/web/Page.kt", "common/web/Link.kt", "common/web/Form.kt", "jvm/web/Page.kt"]
    {
        project.write(file, "");
    }
    project.write("jvm/web/AGENTS.md", "```\nweb/\n├── Fetch.kt\n├── Page.kt\n├── Link.kt\n└── Form.kt\n```");
    assert_eq!(
        findings(&project),
        ["missing-path: Link.kt => common/web/Link.kt", "missing-path: Form.kt => common/web/Form.kt"]
    );
}

#[test]
fn a_page_with_open_tasks_may_be_ahead_of_the_code() {
    let project = shop();
    let page = "Jobs: `src/jobs.ts`.\n\n## Milestones\n\n- [ ] Send mail";
    for marker in ["- ", "* ", "1. ", "-   "] {
        check(&project, &page.replace("- ", marker), &[]);
    }
    check(&project, &page.replace("[ ]", "[x]"), &["missing-path: src/jobs.ts"]);
    check(&project, &page.replace("Milestones", "Before a commit"), &["missing-path: src/jobs.ts"]);
}

#[test]
fn a_long_pages_tree_with_several_unknown_entries_is_a_plan() {
    let project = shop();
    let tree = "```\nsrc/\n├── main.ts\n├── api/\n├── ui/\n├── jobs.ts\n├── mail.ts\n└── pay.ts\n```";
    check(&project, &long(tree), &[]);
    check(&project, &long(&tree.replace("pay.ts", "api/")), &["missing-path: jobs.ts", "missing-path: mail.ts"]);
}

#[test]
fn a_remark_under_a_tree_leaves_it_its_root() {
    let tree = "```\nstore/\n├── src/\n├── docs/\n├── package.json\n└── check.sh\n\nEach has tests.\n```";
    check(&shop(), tree, &["missing-path: check.sh"]);
}

#[test]
fn a_folder_is_not_traced_to_its_twin_among_the_tests() {
    let project = shop();
    project.write("src/engine/css/parse.ts", "");
    project.write("src/tests/css/parse.test.ts", "");
    check(&project, "Styles: `src/css/`.", &["missing-path: src/css/ => src/engine/css/"]);
}

#[test]
fn a_path_may_be_written_as_code_imports_it() {
    let project = shop();
    project.write("packages/ast/package.json", r#"{"name": "shop-ast", "dependencies": {"react": "19.1.0"}}"#);
    project.write("packages/ast/src/visit.ts", "");
    passes(&project, &["Import `start` from `src/main.js`.", "For the walk, see `shop-ast/src/visit.ts`."]);
    check(
        &project,
        "For the walk, see `tree/src/visit.ts`.",
        &["missing-path: tree/src/visit.ts => packages/ast/src/visit.ts"],
    );
}
