//! Which version judges a file.

use super::{USES_OLD, acme, depends_on, scan, with_facts};

const OLD_ERROR: [&str; 1] = ["a.js:2 error acme-old"];
const OLD_WARNING: [&str; 1] = ["a.js:2 warning acme-old"];
const NONE: [&str; 0] = [];

#[test]
fn an_api_is_sound_then_deprecated_then_removed() {
    let at = |version| acme(version, &[("a.js", USES_OLD)]);
    assert_eq!(scan(&at("1.9.0"), ""), NONE);
    assert_eq!(scan(&at("2.0.0"), ""), OLD_WARNING);
    at("2.0.0").run("scan").exits(0).says("deprecated since acme 2, and is removed in 3");
    assert_eq!(scan(&at("3.0.0"), ""), OLD_ERROR);
    at("3.1.0").run("scan").exits(1).says("`old` was removed in acme 3; this project has 3.1.0").says("`modern`");
}

#[test]
fn an_api_that_is_too_new_is_an_error_only_if_no_allowed_version_has_it() {
    let at = |version| scan(&acme(version, &[("a.js", "import { fresh } from 'acme';\n")]), "");
    for lacking in ["3.1.9", "^2.0.0"] {
        assert_eq!(at(lacking), ["a.js:1 error acme-fresh"], "{lacking}");
    }
    for having in ["3.2.0", "^3.0.0", "3.1.0-canary.1"] {
        assert_eq!(at(having), NONE, "{having}");
    }
}

#[test]
fn an_unknown_version_says_nothing() {
    for unknown in ["*", "latest", ">=3", "^1 || ^3", "workspace:*", "0.0.0-experimental"] {
        let project = acme(unknown, &[("a.js", USES_OLD)]);
        assert_eq!(scan(&project, ""), NONE, "{unknown}");
        project.run("scan").exits(0).says("Not checked where no lock file fixes the version: acme");
    }
    assert_eq!(scan(&acme("3.0.0-beta.1", &[("a.js", USES_OLD)]), ""), OLD_WARNING);
}

#[test]
fn a_library_is_judged_by_its_lock_and_so_is_a_package_that_only_the_lock_has() {
    let lock = r#"{"lockfileVersion": 3, "packages": {"": {}, "node_modules/acme": {"version": "3.0.0"}}}"#;
    let project = acme("*", &[("a.js", USES_OLD), ("package-lock.json", lock)]);
    project.write("package.json", r#"{"peerDependencies": {"acme": "^1 || ^2 || ^3"}}"#);
    assert_eq!(scan(&project, ""), OLD_ERROR);
    project.write("package.json", depends_on("other", "1.0.0"));
    assert_eq!(scan(&project, ""), OLD_ERROR);
}

#[test]
fn each_file_is_judged_by_its_own_project() {
    let files = ["a.js", "old/a.js", "member/a.js", "apart/a.js", "marked/a.js"].map(|file| (file, USES_OLD));
    let project = acme("3.0.0", &files);
    project.write("package.json", r#"{"workspaces": ["old", "member"], "dependencies": {"acme": "3.0.0"}}"#);
    project.write("old/package.json", depends_on("acme", "1.0.0"));
    project.write("member/package.json", depends_on("other", "1.0.0"));
    project.write("apart/package.json", depends_on("other", "1.0.0"));
    project.write("marked/package.json", r#"{"type": "module"}"#);
    assert_eq!(scan(&project, ""), [OLD_ERROR[0], "marked/a.js:2 error acme-old", "member/a.js:2 error acme-old"]);
}

#[test]
fn a_package_follows_another_and_a_shim_puts_an_api_back() {
    let project = acme("*", &[("a.js", USES_OLD)]);
    project.write("package.json", depends_on("@acme/cli", "3.0.0"));
    assert_eq!(scan(&project, ""), OLD_ERROR);
    project.write("package.json", r#"{"dependencies": {"acme": "3.0.0", "acme-compat": "1.0.0"}}"#);
    assert_eq!(scan(&project, ""), NONE);
}

#[test]
fn an_older_copy_under_an_alias_and_the_package_itself_are_not_judged() {
    let project = acme("*", &[("a.js", "import { fresh } from 'acme';\n")]);
    project.write("package.json", r#"{"dependencies": {"acme": "workspace:*", "acme2": "npm:acme@2.0.0"}}"#);
    assert_eq!(scan(&project, ""), NONE);
    project.write("package.json", r#"{"name": "acme", "devDependencies": {"@acme/cli": "2.0.0"}}"#);
    assert_eq!(scan(&project, ""), NONE);
}

#[test]
fn a_parent_pom_fixes_what_it_brings() {
    let facts = r#"
package: org.acme:security
ecosystem: jvm
brought_by: {"org.springframework.boot:*": {"2.7": "5.7", "3.0": "6.0"}}
changes:
  - {removed: "6", source: x, facts: [{id: acme-old, symbol: org.acme.Old, use: x}]}
"#;
    let project = with_facts(facts, &[("src/main/java/A.java", "import org.acme.Old;\n")]);
    let parent = "<groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId>";
    let pom = |version| format!("<project><parent>{parent}<version>{version}</version></parent></project>");
    project.write("pom.xml", pom("2.7.18"));
    assert_eq!(scan(&project, ""), NONE);
    assert_eq!(scan(&project, "--upgrade spring-boot@3.0"), ["src/main/java/A.java:1 error acme-old"]);
    project.write("pom.xml", pom("3.2.0"));
    assert_eq!(scan(&project, ""), ["src/main/java/A.java:1 error acme-old"]);
}

#[test]
fn an_upgrade_lists_what_would_break_and_what_that_rests_on() {
    let project = acme("1.0.0", &[("a.js", USES_OLD)]);
    assert_eq!(scan(&project, "--upgrade acme@3"), OLD_ERROR);
    assert_eq!(scan(&project, "--upgrade @acme/cli@2.1 a.js"), OLD_WARNING);
    project
        .run("scan --upgrade acme@3.2")
        .exits(1)
        .says("Checked 1 API fact for the step to acme 3.2")
        .says("https://example.org/acme/3");
    project.run("scan --upgrade acme@1.5").exits(0).says("no API facts for the step to acme 1.5");
    project.run("scan --upgrade acmee@3").says("no project here depends on `acmee`").says("did you mean `acme`");
    project.run("scan --upgrade acme@2 --upgrade acme@3").exits(2).says("names `acme` twice");
    project.run("scan --upgrade acme").exits(2).says("django@6.0");
    project.run("scan --upgrade acme@latest").exits(2).says("`latest` is not a version");
}
