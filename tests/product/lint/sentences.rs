//! The longer a sentence or a page, the more it takes to be sure of what it says.

use super::{check, findings, long, passes, shop};

const ASIDE: &str = "which is the part of the shop that takes the most care of all, because its owners change it often \
                     and its readers seldom come back to it";

#[test]
fn a_long_sentence_needs_a_trace_or_a_pointer() {
    let project = shop();
    passes(
        &project,
        &[
            &format!("The queue, {ASIDE}, is `src/jobs.ts`."),
            &format!("The queue, {ASIDE}, deserves `pnpm run ship`."),
            &format!("Each fixture, {ASIDE}, gets `npm install`."),
        ],
    );
    check(&project, &format!("For the queue, {ASIDE}, see `src/jobs.ts`."), &["missing-path: src/jobs.ts"]);
    check(&project, &format!("The start, {ASIDE}, is `src/main.js`."), &["missing-path: src/main.js => src/main.ts"]);
    check(&project, &format!("- `src/jobs.ts`: the queue, {ASIDE}."), &["missing-path: src/jobs.ts"]);
}

#[test]
fn in_another_language_only_lists_captions_and_commands_are_checked() {
    let project = shop();
    let page = |text: &str| format!("{}{text}", "Bu proje küçük bir dükkan uygulamasıdır.\n\n".repeat(12));
    check(&project, &page("Eski dosya `src/main.js` geçen hafta depodan tamamen silindi."), &[]);
    let moved = ["missing-path: src/main.js => src/main.ts"];
    for text in ["Giriş: `src/main.js`", "- `src/main.js`: uygulamanın başladığı dosya burada duruyor"] {
        check(&project, &page(text), &moved);
    }
    check(&project, &page("```sh\nnode src/main.js\n```"), &moved);
}

#[test]
fn a_long_page_lists_the_usual_folders_by_habit() {
    let project = shop();
    check(&project, "Types: `src/types/`.", &["missing-path: src/types/"]);
    check(&project, &long("Types: `src/types/`."), &[]);
    project.write("src/ui/forms/types/field.ts", "");
    check(&project, &long("Types: `src/types/`."), &[]);
    check(&project, &long("Types: `src/ui/types/`."), &["missing-path: src/ui/types/ => src/ui/forms/types/"]);
}

#[test]
fn a_long_rule_may_wait_for_its_folders() {
    let project = shop();
    let rule = |globs: &str| format!("---\nglobs: {globs}\n---\n{}", long("Billing: `src/billing/`."));
    project.write(".cursor/rules/a.mdc", rule("**/jobs/**"));
    project.write(".cursor/rules/b.mdc", rule("src/**/*.ts, src/legacy/**"));
    project.write(".cursor/rules/c.mdc", rule("src/old/**"));
    assert_eq!(findings(&project), ["unmatched-glob: src/old/**"]);
}

#[test]
fn a_long_skill_may_wish_for_documents_and_settings() {
    let project = shop();
    let text =
        "Start at `src/main.ts`. Follow `docs/design.md`. Jobs: `src/jobs.ts`.\n\n```sh\ncat .claude/mcp.json\n```";
    project.write(".claude/skills/ship/SKILL.md", long(text));
    assert_eq!(findings(&project), ["missing-path: src/jobs.ts"]);
}

#[test]
fn a_release_that_is_not_installed_yet_must_be_said_to_be_in_use() {
    let project = shop();
    passes(&project, &["`react@20` is currently blocked by a chain of plugins that lag behind it."]);
    check(
        &project,
        "The storefront and its admin pages are built with React 20.",
        &["wrong-version: React 20 => React 19"],
    );
}

#[test]
fn what_a_command_or_a_generator_makes_passes() {
    let project = shop();
    project.write("src/_generated/api.js", "");
    project.write("redis/notes.md", "");
    passes(
        &project,
        &[
            "```sh\ncurl -O https://example.org/install.sh\nsudo ./install.sh\n```",
            "Call `src/_generated/api.ts`.",
            "Read `redis/notes.md`, and import from `redis/client`.",
            "From the `tools` checkout, run:\n\n```sh\npython scripts/validate.py\n```",
        ],
    );
}

#[test]
fn an_examples_scripts_may_be_run_with_any_manager() {
    let project = shop();
    project.write("examples/hello/package.json", r#"{"scripts": {"dev": "vite"}}"#);
    project.write("examples/hello/AGENTS.md", "Run `npm run dev`.");
    assert_eq!(findings(&project), [""; 0]);
}
