//! What a page's paths, taken together, say that it is about. A short page gives too little evidence for doubt.

use std::collections::HashSet;

use super::page::Page;
use super::vocabulary::WORDS;
use super::written_path::WrittenPath;
use crate::base::text;
use crate::pack::instruction_files::Kind;
use crate::repo::path;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Here,
    /// Most of its paths are nowhere here, and they are very many, or several of their folders are missing too.
    /// A few files that are gone from folders that remain show only that the page is old.
    Elsewhere,
    /// A plan, a dated record, or a part of a kit: it tells of files that were there, or are to be one day.
    NotNow,
    /// A skill or a command that runs long without naming one of this repository's files.
    General,
}

pub fn of<'w>(page: &Page<'_>, paths: impl Iterator<Item = &'w WrittenPath<'w>>, is_in_a_kit: bool) -> Topic {
    const SEVERAL: usize = 4;
    const VERY_MANY: usize = 25;
    // A skill's own files come with it, wherever it is copied.
    let own_folder = Some(path::parent(&page.file.path)).filter(|folder| *folder != page.file.scope.as_str());
    let is_its_own =
        |written: &WrittenPath<'_>| own_folder.is_some_and(|folder| page.places.has_in(folder, written.path));
    let telling = paths.filter(|written| written.has_folder() && written.is_marked_as_path() && !is_its_own(written));
    let is_nowhere = |place: &str| page.places.bases_of(place).is_empty();
    let (nowhere, here): (Vec<&str>, Vec<&str>) =
        telling.map(|written| written.path).partition(|place| is_nowhere(place));
    let absent_folders: HashSet<&str> =
        nowhere.iter().map(|place| path::parent(place)).filter(|folder| is_nowhere(folder)).collect();
    // Every repository with these tools has the same hidden folders.
    let names_nothing_here = here.iter().all(|place| place.starts_with('.'));
    let is_mostly_elsewhere = nowhere.len() > here.len();
    let is_to_be_copied = is_in_a_kit && page.file.kind != Kind::Entry && (names_nothing_here || is_mostly_elsewhere);
    if is_to_be_copied || is_of_another_time(page) {
        Topic::NotNow
    } else if is_mostly_elsewhere && (absent_folders.len() >= SEVERAL || nowhere.len() >= VERY_MANY) {
        Topic::Elsewhere
    } else if page.may_be_general && names_nothing_here {
        Topic::General
    } else {
        Topic::Here
    }
}

/// A plan or a dated record, by its name. A rule about plans is none.
fn is_of_another_time(page: &Page<'_>) -> bool {
    let name = text::slug(path::name(&page.file.path));
    let words: Vec<&str> = name.split('-').collect();
    let has_digits = |word: &str, count: usize| word.len() == count && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_dated = words.windows(3).any(|run| has_digits(run[0], 4) && has_digits(run[1], 2) && has_digits(run[2], 2));
    let is_a_plan = words.iter().any(|word| WORDS.plan_files.contains(*word));
    page.is_long && page.file.kind != Kind::Rule && (is_a_plan || is_dated)
}
