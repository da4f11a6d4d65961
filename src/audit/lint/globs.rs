//! A rule's globs that match no file, so that the rule is never loaded for them.

use super::page::Page;
use super::{Code, StaleLine, trace, words};
use crate::base::syntax::front_matter;
use crate::pack::instruction_files;
use crate::repo::{glob, path};

pub fn check(page: &Page<'_>) -> Vec<StaleLine> {
    let Ok((header, _)) = front_matter::split(page.text) else { return Vec::new() };
    let (live, dead): (Vec<&str>, Vec<&str>) =
        listed_globs(header).into_iter().partition(|pattern| matches_a_file(page, pattern));
    let mut found = Vec::new();
    for pattern in dead {
        let fixed = fixed_part(pattern);
        let place = path::resolve(&page.file.scope, fixed).unwrap_or_default();
        let is_gone = !fixed.is_empty() && !page.places.has(&place);
        let successor = is_gone.then(|| trace::successor(page.places, &place)).flatten();
        // Beside `src/**`, a `lib/**` or a `*.jsx` is there just in case. `src/legacy/**` names one folder of this project.
        let is_particular = is_gone && fixed.contains('/') && page.places.is_folder(path::parent(&place));
        // A template's rule waits for a kind of file or folder, wherever it turns up, as in `*.vue` and `**/jobs/**`.
        // So does a skill that may be written for any project, as in `app/jobs/**`.
        let is_waiting = page.may_be_general || (page.is_long && fixed.is_empty());
        let is_spare = is_waiting || (!live.is_empty() && (page.is_long || !is_particular));
        // A tool makes its hidden folder when it first needs it.
        let is_hidden = pattern.trim_start_matches("./").trim_start_matches("**/").starts_with('.');
        if (successor.is_none() && (is_spare || is_hidden)) || (is_gone && page.places.is_out_of_sight(&place)) {
            continue;
        }
        let rest = &pattern[words::span_in(pattern, fixed).end..];
        let suggestion = successor.map(|new| format!("{}{rest}", new.trim_end_matches('/')));
        let message = format!("`{pattern}` matches no file");
        let span = words::span_in(page.text, pattern);
        found.push(page.stale(span, Code::UnmatchedGlob, message, suggestion));
    }
    found
}

/// Read by line, since Cursor's `globs: *.ts, *.tsx` is not YAML.
fn listed_globs(header: &str) -> Vec<&str> {
    let mut globs = Vec::new();
    let mut is_under_key = false;
    for line in header.lines().skip(1).filter(|line| !line.trim_start().starts_with('#')) {
        let value = if line.starts_with([' ', '\t', '-', ']']) {
            line.trim_start().trim_start_matches("- ")
        } else {
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            is_under_key = instruction_files::glob_keys().iter().any(|known| known == key);
            value
        };
        if is_under_key {
            globs.extend(split_list(value.split(" #").next().unwrap_or_default()));
        }
    }
    let is_glob =
        |pattern: &&str| pattern.contains(['*', '/', '.']) && !pattern.contains(' ') && !pattern.starts_with('!');
    // Extended globs, such as `+(a|b)`, are beyond our matcher.
    globs.into_iter().filter(is_glob).filter(|pattern| !pattern.contains('|') && glob::check(pattern).is_ok()).collect()
}

/// Splits at the commas outside braces.
fn split_list(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let is_separator = move |c: char| {
        match c {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0
    };
    let list = list.trim().trim_start_matches('[').trim_end_matches(']');
    list.split(is_separator).map(|item| item.trim().trim_matches(['"', '\'']))
}

/// Tools differ on whether a glob is anchored, so a match at any depth counts.
fn matches_a_file(page: &Page<'_>, pattern: &str) -> bool {
    let pattern = pattern.trim_start_matches("./").trim_matches('/');
    let folder = page.places.tree.folder(&page.file.scope);
    let fixed = fixed_part(pattern);
    let mut bases = page.bases.iter().copied().chain(page.places.bases_of(fixed));
    // `app/[id]/**` is as likely to mean a folder of that name as one letter of two.
    let literal_brackets = pattern.replace('[', "[[]");
    let matches_from = |base: &str| {
        let folder = page.places.tree.folder(base);
        folder.glob(pattern).chain(folder.glob(&literal_brackets)).next().is_some() || page.places.has_in(base, pattern)
    };
    bases.any(matches_from) || folder.glob(&format!("**/{pattern}")).next().is_some()
}

/// The names before the first that has a wildcard.
fn fixed_part(pattern: &str) -> &str {
    let length = pattern.split_inclusive('/').take_while(|part| glob::is_literal(part)).map(str::len).sum();
    pattern[..length].trim_matches('/')
}
