//! A page may say how things are to be, or how they are in any project.

use super::{check, findings, long, passes, shop};
use crate::support::Project;

const BILLING: &str = "Billing: `src/billing/`.";

#[test]
fn on_a_long_page_a_mere_absence_needs_support() {
    let project = shop();
    check(&project, &long(BILLING), &[]);
    check(
        &project,
        &long(&format!("{BILLING} Start: `src/main.js`.")),
        &["missing-path: src/billing/", "missing-path: src/main.js => src/main.ts"],
    );
    let mut map = String::new();
    for number in 0..16 {
        project.write(&format!("src/steps/step{number}.ts"), "");
        map.push_str(&format!("- `step{number}.ts`\n"));
    }
    check(&project, &long(&format!("{BILLING}\n\n{map}")), &["missing-path: src/billing/"]);
}

#[test]
fn missing_code_and_what_a_command_needs_stand_alone() {
    let project = shop();
    check(&project, &long("Jobs: `src/jobs.ts`."), &["missing-path: src/jobs.ts"]);
    check(&project, &long("Colours: `src/tokens.css`."), &["missing-path: src/tokens.css"]);
    check(&project, &long("Players: `src/ui/media/`."), &["missing-path: src/ui/media/"]);
    check(&project, &long("```sh\n./release.sh\n```"), &["missing-path: ./release.sh"]);
    check(&project, &long("```sh\ncd admin\n```"), &["missing-path: admin"]);
}

#[test]
fn a_long_page_names_what_any_project_has() {
    let project = shop();
    project.write("scripts/report.py", "");
    let moved = "Start: `src/main.js`.";
    let general = "Run `python manage.py migrate`. Strings live in `strings.txt`. Jobs: `src/jobs/*.ts`.";
    check(&project, &long(&format!("{moved} {general}")), &["missing-path: src/main.js => src/main.ts"]);
    check(&project, "Run `python manage.py migrate`.", &["missing-path: manage.py"]);
}

#[test]
fn a_lead_in_may_prescribe_its_list() {
    let project = shop();
    let list = "\n\n- `src/main.ts`: start\n- `src/jobs.ts`: jobs";
    check(&project, &format!("The layout:{list}"), &["missing-path: src/jobs.ts"]);
    check(&project, &format!("Always follow this layout:{list}"), &[]);
    check(
        &project,
        &format!("{}Tercih edilen düzen:{list}", "Bu proje küçük bir dükkan uygulamasıdır.\n\n".repeat(12)),
        &[],
    );
}

#[test]
fn samples_outputs_and_a_frameworks_reference_pass() {
    passes(
        &shop(),
        &[
            "- Run a specific test:\n  ```sh\n  vitest src/any.test.ts\n  ```",
            "Read `graph-out/REPORT.md` first.",
            "## Framework reference\n\nThe root: `src/root.ts`.",
        ],
    );
}

#[test]
fn a_long_plan_and_a_long_rule_for_a_kind_of_file_pass() {
    let project = shop();
    project.write(".github/prompts/plan-split.prompt.md", long("Start: `src/main.js`."));
    project.write(".cursor/rules/vue.mdc", format!("---\nglobs: *.vue\n---\n{}", long("- `src/jobs.ts`: jobs")));
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn a_paragraph_may_go_on_about_another_place() {
    let project = shop();
    passes(
        &project,
        &[
            "Read the code in `../kit/`. Its start is `src/kit.ts`.",
            "We build on [Kit](https://example.org/kit). Its store is `src/store.ts`.",
            "Entities are in `src/main.ts` (fallback: `src/schema.ts`).",
        ],
    );
    check(&project, "Read the code in `../kit/`.\n\nOur start is `src/kit.ts`.", &["missing-path: src/kit.ts"]);
}

#[test]
fn a_copy_of_another_projects_page_is_not_read() {
    let project = shop();
    project.write("docs/reference/kit/AGENTS.md", "Run `pnpm check:types`.");
    assert_eq!(findings(&project), [""; 0]);
}

#[test]
fn a_manager_in_passing_or_for_a_case_passes() {
    let project = shop();
    let in_passing = "Run the checks with `npm run build` in the package that you changed.";
    passes(&project, &[&long(in_passing), "- `yarn.lock` → use `yarn install`"]);
    check(&project, in_passing, &["wrong-manager: npm run build => pnpm run build"]);
    check(
        &project,
        &long("- `npm run build`: the build of the whole shop, for production"),
        &["wrong-manager: npm run build => pnpm run build"],
    );
}

#[test]
fn a_remark_on_a_release_passes() {
    passes(
        &shop(),
        &[
            "It's the default in React v20+.",
            "- React 18.2 → `react-182`",
            "Prefer records (JEP 395, React 16) for data.",
            "- React 18 (recommended)",
            "The image ships React 18.",
            "- React 18 brought transitions.",
            "- We use Kit 3, as Kit 4 needs Vite 9 (React 20+).",
            "- TypeScript 7 beta checks the types.",
            "### Completed\n\n- React 18",
        ],
    );
}

#[test]
fn the_version_that_a_manifest_asks_for_is_true() {
    let project = shop();
    project.write("Cargo.toml", "[package]\nname = \"shell\"\n[dependencies]\ntauri = \"2\"\n");
    project.write("Cargo.lock", "version = 4\n[[package]]\nname = \"tauri\"\nversion = \"2.11.1\"\n");
    check(&project, "- Desktop: Tauri 2.0", &[]);
    check(&project, "- Desktop: Tauri 2.4", &["wrong-version: Tauri 2.4 => Tauri 2.11"]);
}

#[test]
fn a_date_format_is_a_placeholder() {
    let project = shop();
    passes(&project, &["See `docs/week-MMDDYY.md`.", "See `docs/YYYY-MM-DD.md`.", "See `docs/run_yyyymmddhhmm.md`."]);
    check(&project, "See `docs/dd-trace.md`.", &["missing-path: docs/dd-trace.md"]);
}

#[test]
fn a_header_may_be_a_librarys() {
    let project = shop();
    project.write("native/utils/text.h", "");
    passes(&project, &["Allocation is declared in `utils/pool.h`."]);
    check(&project, "Allocation is declared in `native/utils/pool.h`.", &["missing-path: native/utils/pool.h"]);
}

#[test]
fn a_page_that_enters_a_folder_may_leave_it_out() {
    let project = shop();
    project.write("web/src/cart/total.ts", "");
    let page = "## Files\n\nStart: `src/main.ts`.\n\nSums: `src/cart/total.ts`.";
    check(&project, page, &["missing-path: src/cart/total.ts => web/src/cart/total.ts"]);
    check(&project, &format!("```sh\ncd web\n```\n\n{page}"), &[]);
}

#[test]
fn a_long_page_may_name_its_sample() {
    let project = shop();
    let sample = "**Spec file** (`src/cart.test.ts`):\n\n```ts\ntest('adds', () => {});\n```";
    check(&project, &long(sample), &[]);
    let missing = ["missing-path: src/cart.test.ts"];
    check(&project, sample, &missing);
    check(&project, &long(&sample.replace("**Spec file**", "See")), &missing);
}

#[test]
fn a_folder_of_notes_fills_as_the_work_goes_on() {
    let project = shop();
    project.write("memory-bank/brief.md", "");
    passes(&project, &["See `memory-bank/decisions.md`."]);
    check(&project, "See `docs/memory.md`.", &["missing-path: docs/memory.md"]);
}

#[test]
fn a_kits_rules_are_for_other_projects() {
    let project = Project::new(&[("scripts/install.sh", "")]);
    let write_rule = |name: &str| {
        project.write(&format!(".claude/rules/{name}.md"), "---\npaths: app/jobs/**\n---\nSee `.claude/rules/r1.md`.")
    };
    for number in 1..20 {
        write_rule(&format!("r{number}"));
    }
    write_rule("paqad-copy");
    assert_eq!(findings(&project).len(), 19);
    write_rule("r20");
    check(&project, "See `scripts/update.sh`.", &["missing-path: scripts/update.sh"]);
    project.write("package.json", r#"{"dependencies": {"react": "19.1.0"}}"#);
    assert_eq!(findings(&project).len(), 21);
}

#[test]
fn a_long_skill_may_wait_for_its_folder() {
    let project = shop();
    let skill = |body: &str| format!("---\npaths: src/jobs/**\n---\n{body}");
    project.write(".claude/skills/jobs/SKILL.md", skill(&long("")));
    assert_eq!(findings(&project), [""; 0]);
    project.write(".claude/skills/jobs/SKILL.md", skill("Retry."));
    assert_eq!(findings(&project), ["unmatched-glob: src/jobs/**"]);
}

#[test]
fn a_plan_and_a_dated_record_tell_of_another_time() {
    let project = shop();
    let page = long("Start: `scripts/start.sh`.\n\n```sh\npnpm run ship\n```");
    project.write("docs/PLAN.md", &page);
    project.write("docs/running.md", &page);
    project.write("docs/audit-2025-08-17.md", &page);
    check(&project, "@docs/PLAN.md\n@docs/audit-2025-08-17.md", &[]);
    check(&project, "@docs/running.md", &["missing-path: scripts/start.sh", "missing-script: pnpm run ship"]);
}

#[test]
fn what_is_added_or_linked_and_a_slug_need_not_exist() {
    passes(
        &shop(),
        &[
            "Merge into one page: `docs/all.md`.",
            "Symlink the wrapper as `src/check.ts`.",
            "The `ml` profile adds `src/ml/`.",
            "Posts: `docs/post-slug/`.",
        ],
    );
}
