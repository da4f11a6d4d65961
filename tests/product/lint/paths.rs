use super::{check, findings, passes, shop};

#[test]
fn a_missing_path_is_found_with_where_it_went() {
    let project = shop();
    check(
        &project,
        "Requests go through `src/api/clients.ts`.",
        &["missing-path: src/api/clients.ts => src/api/client.ts"],
    );
    check(&project, "Forms are in src/forms/.", &["missing-path: src/forms/ => src/ui/forms/"]);
    check(&project, "Look at TeamDialog.tsx first.", &["missing-path: TeamDialog.tsx => src/ui/team-dialog.tsx"]);
    check(&project, "Jobs match `src/jobs/**/*.ts`.", &["missing-path: src/jobs/"]);
    check(&project, "Read `docs/setup.md`, then `docs/guides`.", &["missing-path: docs/guides"]);
    check(
        &project,
        "## Adding a page\n\n1. `src/page.ts`\n2. Register it in `src/routes.ts`",
        &["missing-path: src/routes.ts"],
    );
    check(&project, "The entry is `src/start.ts:12`.", &["missing-path: src/start.ts"]);
    check(&project, "```sh\n./scripts/reset.sh --all\n```", &["missing-path: ./scripts/reset.sh"]);
}

#[test]
fn what_only_looks_like_a_missing_path_passes() {
    passes(
        &shop(),
        &[
            "Inputs are in `forms/input.tsx`, and the client is `src/api/client`.",
            "Use Node.js and/or Next.js for CI/CD, with `next/image`, `@scope/pkg` and `origin/main`.",
            "Call `/api/users/` or https://example.org/src/gone.ts.",
            "Features live in `src/ui/<name>/index.ts` or `src/ui/MyComponent.tsx`.",
            "Types come from `src/schema/types.ts`, `src/keys.local.ts` and `dist/main.js`.",
            "Name it well, e.g. `src/api/orders.ts`.",
            "Create `src/api/orders.ts` first.",
            "Do not use `src/helpers.ts`.",
            "`src/store.ts` was removed. ~~`src/cache.ts`~~",
            "```ts\nimport a from 'src/api/gone.ts'\n```",
            "<!-- `src/gone.ts` -->",
        ],
    );
}

#[test]
fn a_path_that_is_right_only_from_another_folder_needs_a_witness() {
    let project = shop();
    project.write("crates/core/src/config.rs", "");
    check(&project, "Settings are parsed by `src/config.rs`.", &[]);
    let with_witness = "The entry is `src/main.ts`. Settings are parsed by `src/config.rs`.";
    check(&project, with_witness, &["missing-path: src/config.rs => crates/core/src/config.rs"]);
    check(&project, "The entry is `src/main.ts`.\n\n## Core\n\nSettings are parsed by `src/config.rs`.", &[]);
}

#[test]
fn entries_of_trees_and_lists_are_read_with_their_parents() {
    let project = shop();
    let tree = "```\nshop/\n├── src/\n│   ├── api/\n│   │   └── client.ts  # HTTP\n│   ├── forms/\n│   │   └── input.tsx\n│   └── main.ts\n└── docs/\n```\n";
    check(&project, tree, &["missing-path: forms/ => src/ui/forms/"]);
    check(&project, &tree.replace('\n', "\r\n"), &["missing-path: forms/ => src/ui/forms/"]);
    check(
        &project,
        "- `src/`\n  - `api/` requests\n  - `main.ts` entry\n  - `worker.ts` jobs\n",
        &["missing-path: worker.ts"],
    );
    check(&project, "```\nfeature/\n├── api/\n├── hooks/\n├── stores/\n└── index.ts\n```", &[]);
}

#[test]
fn links_and_imports_must_lead_somewhere() {
    let project = shop();
    project.write("docs/two words.md", "");
    check(&project, "Read [this](docs/set-up.md#top).", &["broken-link: docs/set-up.md#top => docs/setup.md"]);
    check(&project, "Read [this][a].\n\n[a]: ./GUIDE.md", &["broken-link: ./GUIDE.md"]);
    check(&project, "@docs/style.md\n@docs/setup.md", &["broken-import: @docs/style.md"]);
    passes(
        &project,
        &[
            "[a](docs/two%20words.md) [b](#top) [c](/pricing) [d](../../issues) [e](mailto:a@example.org) [f](mdc:src/main.ts)",
            "Ask @someone about @types/node, @popper/core.js and `@docs/gone.md`.",
            "Example: [schema](prisma/schema.prisma)",
        ],
    );
}

#[test]
fn a_glob_of_a_rule_must_match_a_file() {
    let project = shop();
    project.write(".cursor/rules/a.mdc", "---\nglobs: *.ts, *.vue, server/**, src/forms/**/*.{ts,tsx}\n---\n");
    project.write(".claude/rules/b.md", "---\npaths:\n  - \"**/*.py\"\n---\n");
    project.write(".github/instructions/c.instructions.md", "---\napplyTo: \"src/api/**,src/schema/**\"\n---\n");
    let expected = ["unmatched-glob: **/*.py", "unmatched-glob: src/forms/**/*.{ts,tsx} => src/ui/forms/**/*.{ts,tsx}"];
    assert_eq!(findings(&project), expected);
}

#[test]
fn a_path_behind_a_link_or_in_a_submodule_passes() {
    let project = shop();
    project.link("src/shared", "../docs");
    project.write(".gitmodules", "[submodule \"sdk\"]\n\tpath = src/sdk\n");
    let tree = "```\nsrc/sdk/\n├── docs/\n├── scripts/\n└── hooks/\n```";
    passes(&project, &["See `src/shared/setup.md` and `src/sdk/index.ts`.", tree]);
}

#[test]
fn a_folder_of_the_same_name_on_another_branch_is_not_suggested() {
    let project = shop();
    project.write("server/pkg/services/mail.go", "");
    check(&project, "Logic is in `src/services/`.", &["missing-path: src/services/"]);
}

#[test]
fn a_path_that_starts_outside_the_repository_passes() {
    let project = shop();
    project.write("shop/README.md", "");
    passes(
        &project,
        &[
            "The entry is defined in `storefront/src/main.ts`.",
            "The entry is `shop/src/main.ts`.",
            "Read `shop/README.md`, then import `shop/client`.",
            "See `expo-router/src/link.tsx`.",
            "The gem keeps its routes in `src/routes.rb`.",
            "Providers are in `src/api/myprovider/index.ts`.",
        ],
    );
}

#[test]
fn a_tree_of_what_the_team_wants_passes() {
    let project = shop();
    let tree = "```\nsrc/\n├── api/\n├── ui/\n├── main.ts\n└── worker.ts\n```";
    check(&project, &format!("# Shop\n\n## Structure\n\n{tree}"), &["missing-path: worker.ts"]);
    for lead in ["## Target Structure", "## 권장 구조", "The desired layout:"] {
        passes(&project, &[&format!("# Shop\n\n{lead}\n\n{tree}")]);
    }
}

#[test]
fn a_sign_in_front_of_a_name_is_neither_drawing_nor_emphasis() {
    let project = shop();
    project.write("src/__init__.py", "");
    passes(&project, &["- main.ts\n- api/\n- ui/\n- __init__.py"]);
    project.write("src/+page.svelte", "");
    passes(&project, &["```\nsrc/\n├── api/\n├── main.ts\n└── +page.svelte\n```"]);
    check(&project, "```\nsrc/\n+--api/\n+--main.ts\n+--worker.ts\n```", &["missing-path: worker.ts"]);
}

#[test]
fn only_a_likely_successor_is_suggested() {
    let project = shop();
    for file in ["docs/03-hosting/index.md", "docs/phase7/index.md", "server/routes/admin/rollback.ts"] {
        project.write(file, "");
    }
    check(&project, "See `docs/12-hosting/`.", &["missing-path: docs/12-hosting/ => docs/03-hosting/"]);
    check(&project, "See `docs/phase6/`.", &["missing-path: docs/phase6/"]);
    check(&project, "See `src/main.test.ts`.", &["missing-path: src/main.test.ts"]);
    check(&project, "See `src/api/rollback.ts`.", &["missing-path: src/api/rollback.ts"]);
}

#[test]
fn a_place_to_look_is_no_claim() {
    let project = shop();
    check(&project, "Routes are in `src/routes.ts`.", &["missing-path: src/routes.ts"]);
    passes(&project, &["Check for routes, in order:\n\n- Those in `src/routes.ts`", "Use `src/routes.ts`, if found."]);
}

#[test]
fn a_path_may_leave_out_a_folder_that_its_writer_knows() {
    let project = shop();
    project.write("engine/src/policies/admin.ts", "");
    project.write("src/src/cart.ts", "");
    let text = "Start in `src/main.ts`.\n\n## Rights\n\nPolicies: `src/policies/`. The cart: `src/cart.ts`.";
    check(&project, text, &["missing-path: src/policies/ => engine/src/policies/"]);
    check(&project, &format!("{text}\n\n## Map\n\nSee `engine/src/policies/admin.ts`."), &[]);
}

#[test]
fn a_file_with_a_common_name_is_not_traced_across_the_repository() {
    let project = shop();
    project.write("tools/deep/api.ts", "");
    project.write("tools/deep/order-total.ts", "");
    check(&project, "API: `src/api.ts`.", &["missing-path: src/api.ts => src/api/"]);
    check(&project, "API: `docs/api.ts`.", &["missing-path: docs/api.ts"]);
    check(&project, "Sums: `src/order-total.ts`.", &["missing-path: src/order-total.ts => tools/deep/order-total.ts"]);
}

#[test]
fn a_name_that_the_page_links_to_the_web_is_no_file_of_ours() {
    let project = shop();
    let page = "For triage, see recipes.md.\n\n- [Their guide](https://example.org/docs/recipes.md)";
    check(&project, page, &[]);
    check(&project, &page.replace("docs/recipes", "docs/start"), &["missing-path: recipes.md"]);
}
