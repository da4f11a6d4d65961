//! Where a missing path went, judged by the names of today's files.

use super::places::{Places, stem};
use super::vocabulary::WORDS;
use crate::repo::path;

/// Two names this alike are one name, mistyped or slightly changed.
const NEAR: f64 = 0.8;

/// Where the missing `place` went, with a closing slash if that is a folder.
pub fn successor(places: &Places<'_>, place: &str) -> Option<String> {
    let found = renamed(places, place).or_else(|| moved(places, place))?;
    Some(if places.is_folder(found) { format!("{found}/") } else { found.to_owned() })
}

/// What the missing `place` is now called in its own folder, if something there is much like it.
pub fn renamed<'a>(places: &Places<'a>, place: &str) -> Option<&'a str> {
    let (parent, name) = (path::parent(place), path::name(place));
    let is_code = |place: &str| WORDS.source_extensions.contains(path::extension(place));
    // Code and documents grow into folders. Settings don't, and a stylesheet doesn't become a script.
    let keeps_its_role = |other: &&str| match (path::extension(name), places.is_folder(other)) {
        ("", _) => true,
        (extension, true) => is_code(name) || extension == "md",
        (_, false) => is_code(name) == is_code(other) && role(other).eq(role(name)),
    };
    let beside = places.namesakes(name).filter(|other| path::parent(other) == parent).filter(keeps_its_role);
    if let Some(same_stem) = beside.min_by_key(|other| (other.len(), *other)) {
        return Some(same_stem);
    }
    let folder = places.tree.folder(parent);
    let subfolders = folder.subfolders().map(|(name, inner)| {
        let first_file = &inner.files()[0];
        &first_file[..first_file.len() - folder.relative(first_file).len() + name.len()]
    });
    let entries = folder.own_files().map(String::as_str).chain(subfolders);
    let same_kind = entries.filter(|other| path::extension(other) == path::extension(name));
    let scored = same_kind.filter(keeps_its_role).map(|other| (likeness(stem(name), stem(other)), other));
    scored.filter(|(score, _)| *score >= NEAR).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

/// The one file or folder elsewhere that best carries on the name of the missing `place`.
fn moved<'a>(places: &Places<'a>, place: &str) -> Option<&'a str> {
    let same_kind = |other: &&str| path::extension(place) == path::extension(other) && role(place).eq(role(other));
    let closeness = |other: &str| {
        let shared_ending = other.rsplit('/').zip(place.rsplit('/')).take_while(|(a, b)| a == b).count();
        let shared_start = path::shared_depth(other, place);
        // A folder's tests often stand in a twin of it.
        let is_among_tests = |place: &str| path::parent(place).split('/').any(|name| WORDS.test_folders.contains(name));
        (shared_ending, shared_start, is_among_tests(other) == is_among_tests(place))
    };
    // Many share a name such as `services` or `app.ts`, so one must have moved up or down its own branch, or whole.
    // A file may also have moved with its folder, or next door. A name of one word proves less, so not far.
    let is_related = |other: &&str| {
        let (old, new) = (path::parent(place), path::parent(other));
        if WORDS.folder_files.contains(&stem(place).to_lowercase()) {
            return path::name(old) == path::name(new);
        }
        let is_near = path::depth(old) > 1 && path::depth(new) <= path::depth(old) + 1;
        let is_next_door =
            path::within(path::parent(old), new).is_some() && (is_near || has_several_words(stem(place)));
        let is_close_by = is_next_door || path::name(old) == path::name(new);
        (is_close_by && !places.is_folder(other))
            || path::within(old, new).is_some()
            || path::within(new, old).is_some()
            || other.ends_with(place)
    };
    let others = places.namesakes(place).filter(|other| path::within(other, place).is_none());
    let mut ranked: Vec<_> =
        others.filter(same_kind).filter(is_related).map(|other| (closeness(other), other)).collect();
    ranked.sort_unstable();
    let (best, found) = ranked.pop()?;
    if WORDS.customary_folders.contains(path::name(place)) {
        // Unrelated folders are called `hooks` or `tests`, so it must be the only one, and a step away.
        let is_near = path::depth(place).abs_diff(path::depth(found)) <= 1 && !found.starts_with('.');
        return (ranked.is_empty() && is_near).then_some(found);
    }
    ranked.last().is_none_or(|(second, _)| *second < best).then_some(found)
}

/// From 0 to 1. A number in front only sets an order, and any other tells `phase6` from `phase7`.
fn likeness(old: &str, new: &str) -> f64 {
    let is_ordinal = |c: char| c.is_ascii_digit() || matches!(c, '-' | '_');
    let (old, new) = (old.trim_start_matches(is_ordinal), new.trim_start_matches(is_ordinal));
    let has_same_numbers = old.matches(char::is_numeric).eq(new.matches(char::is_numeric));
    // `oauth` is another word than `auth`.
    let starts_alike = old.chars().zip(new.chars()).next().is_some_and(|(a, b)| a.eq_ignore_ascii_case(&b));
    if has_same_numbers && starts_alike { strsim::normalized_damerau_levenshtein(old, new) } else { 0.0 }
}

fn has_several_words(name: &str) -> bool {
    name.chars().skip(1).any(|c| c.is_uppercase() || matches!(c, '-' | '_'))
}

/// What stands between a name's stem and its extension. `cart.test.ts` is not what became of `cart.ts`.
fn role(place: &str) -> impl Iterator<Item = &str> {
    let mut parts = path::name(place).trim_start_matches('.').split('.').skip(1).collect::<Vec<_>>();
    parts.pop();
    parts.into_iter().map(|part| if part == "spec" { "test" } else { part })
}
