use super::{check, findings, shop};
use crate::support::{ALL_PROVIDERS, PROFILE, Project, column, pack};

const STALE: &str = "The entry is `src/start.ts`.\n";

fn flagged_files(project: &Project, arguments: &str) -> Vec<String> {
    let report = project.run(&format!("lint --json {arguments}")).json();
    column(&report["findings"], "path").into_iter().map(str::to_owned).collect()
}

#[test]
fn every_tools_files_are_read_once_and_nothing_is_written() {
    let project = shop();
    let read = [
        ".claude/skills/ship/SKILL.md",
        ".cursorrules",
        ".opencode/commands/ship.md",
        "AGENTS.md",
        "docs/imported.md",
        "docs/instructions/rules/ours.md",
        "docs/modules/cart/summary.md",
        "web/GEMINI.md",
    ];
    for file in read.iter().chain(&["README.md", "tests/fixtures/app/AGENTS.md"]) {
        project.write(file, STALE);
    }
    project.write(".agents/skills/bought/SKILL.md", format!("---\nlicense: MIT\n---\n{STALE}"));
    project.append("AGENTS.md", "\n@docs/imported.md\n");
    project.link("CLAUDE.md", "AGENTS.md");
    let before = project.files();
    assert_eq!(flagged_files(&project, ""), read);
    assert_eq!(flagged_files(&project, "README.md web"), ["README.md", "web/GEMINI.md"]);
    assert_eq!(project.files(), before);
    project.run("lint gone.md").exits(2).says("`gone.md` is not a file or folder of this project");
}

#[test]
fn our_own_text_is_skipped_and_the_teams_lines_in_it_are_not() {
    let project = Project::laravel(11);
    project.ok(&format!("onboard --providers {ALL_PROVIDERS}"));
    project.replace("composer.json", "^11.0", "^12.0");
    assert_eq!(findings(&project), [""; 0]);

    let rule = project.files().into_keys().find(|file| file.starts_with("docs/instructions/rules/laravel/")).unwrap();
    project.append(&rule, "\n[Ours](gone.md)\n");
    project.append("AGENTS.md", "\nBuilt with Laravel 11.\n");
    assert_eq!(findings(&project), ["wrong-version: Laravel 11 => Laravel 12", "broken-link: gone.md"]);
}

#[test]
fn a_file_that_cannot_be_read_is_a_warning_and_the_rest_are_checked() {
    let project = shop();
    project.write("AGENTS.md", format!("\u{feff}{STALE}"));
    project.write("CLAUDE.md", "a".repeat(2 << 20));
    project.link("GEMINI.md", "nowhere.md");
    let run = project.run("lint").exits(1).says("AGENTS.md:1:15");
    run.says("`CLAUDE.md`: is over the size limit of 1 MiB").says("`nowhere.md`: no such file");
}

#[test]
fn comments_and_the_profile_silence_findings() {
    let project = shop();
    check(
        &project,
        "<!-- paqad-ignore -->\n`docs/setup.md`, `src/api/client.ts` and `src/a.ts`\n\n`src/main.ts` and `src/b.ts` <!-- paqad-ignore -->\n\n`src/c.ts`",
        &["missing-path: src/c.ts"],
    );
    for ignore in ["missing-path", "\"*.md\"", "./AGENTS.md"] {
        project.write(PROFILE, format!("schema_version: 1\nlint:\n  ignore: [{ignore}]\n"));
        project.ok("lint");
    }
    project.write(PROFILE, "schema_version: 1\nlint:\n  ignore:\n    - missing-paths\n");
    project
        .run("lint")
        .exits(1)
        .says("line 4: `missing-paths` is neither a code nor a folder; did you mean `missing-path`?");
    for (setting, fault) in
        [("ignore:\n    - 3", "line 4"), ("ignore:\n    - \"a/{b\"", "not a valid glob"), ("ignored: []", "line 3")]
    {
        project.write(PROFILE, format!("schema_version: 1\nlint:\n  {setting}\n"));
        project.run("lint").exits(2).says(fault);
    }
}

#[test]
fn a_packs_lines_are_known_by_the_files_record_or_from_an_earlier_release() {
    let project = Project::laravel(12).onboarded();
    // As the first release shipped it, in a copy with no record.
    let earlier = "- Laravel 11 runs on Carbon 2 or 3, so check `nesbot/carbon` in `composer.lock`: on 3, \
                   `diffInDays()` and the other `diffIn*()` methods return signed floats.";
    let copy = format!("---\npaths: [\"gone/**\"]\n---\n\n{earlier}\n[Ours](gone.md)\n");
    project.write("docs/instructions/rules/laravel/v11.md", copy.replace('\n', "\r\n"));
    assert_eq!(findings(&project), ["broken-link: gone.md"]);
    project.write("docs/instructions/rules/laravel/v11.md", earlier.replace("signed floats", "floats"));
    assert_eq!(findings(&project), ["wrong-version: Laravel 11 => Laravel 12"]);

    let project = Project::new(&[("acme.json", "{}")]);
    project.write(".paqad/packs/acme/pack.yaml", pack("acme", "acme.json", ""));
    project.write(".paqad/packs/acme/rules/acme.md", "- Read [the guide](guide.md).\n");
    let project = project.onboarded();
    project.write(".paqad/packs/acme/rules/acme.md", "- Ask first.\n");
    project.append("docs/instructions/rules/acme/acme.md", "- Read [ours](ours.md).\n");
    assert_eq!(findings(&project), ["broken-link: ours.md"]);
}

#[test]
fn a_downloaded_rule_and_a_tools_own_manual_are_skipped() {
    let project = shop();
    project.write(".cursor/rules/ui.mdc", format!("---\ndownloadedFrom: https://example.org/llms.txt\n---\n{STALE}"));
    project.write(".cursor/rules/ours.mdc", format!("---\nauthor: us\n---\n{STALE}"));
    project.write("openspec/AGENTS.md", STALE);
    assert_eq!(flagged_files(&project, ""), [".cursor/rules/ours.mdc"]);
}

#[test]
fn the_dashboards_page_mentions_stale_lines() {
    let project = shop().onboarded();
    project.append("AGENTS.md", &format!("\n{STALE}"));
    project.ok("dashboard --html page.html");
    let page = project.read("page.html");
    let (_, card) = page.split_once("<h3>Instructions</h3>").unwrap();
    assert!(card.split("</section>").next().unwrap().contains("paqad-ai lint"), "{card}");
}

#[test]
fn an_entry_file_in_lower_case_is_read_only_at_the_root() {
    let project = shop();
    for file in ["agents.md", ".claude/claude.md", "docs/agents.md"] {
        project.write(file, STALE);
    }
    assert_eq!(flagged_files(&project, ""), [".claude/claude.md", "agents.md"]);
}

#[test]
fn a_root_file_that_git_ignores_is_still_read() {
    let project = shop();
    project.write(".gitignore", "CLAUDE.md\n");
    project.write("CLAUDE.md", "Start: `src/main.js`.");
    project.write(".clinerules/style.md", "Think of the reader.");
    assert_eq!(findings(&project), ["missing-path: src/main.js => src/main.ts"]);
}
