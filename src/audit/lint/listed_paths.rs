//! Entries of a listing that lead nowhere. Each is judged among its siblings: where most of them exist, one that
//! doesn't is stale, and where few do, the listing is an illustration.

use std::collections::BTreeMap;

use super::StaleLine;
use super::absence::{Absence, Standing};
use super::listings::{Entry, Listing};
use super::page::Page;
use super::vocabulary::WORDS;
use super::written_path::WrittenPath;
use crate::pack::instruction_files::Kind;
use crate::repo::path;

/// With no parent to place them, it takes this many entries in one folder to show which folder is meant.
const FEWEST_TO_PLACE: usize = 2;
/// A diagram that starts from a folder that we had to guess, with fewer real entries than this, just shows a convention.
const FEWEST_IN_A_MAP: usize = 5;
/// It takes this many missing entries to show, by their share, that a listing is a plan or an illustration.
const MANY_MISSING: usize = 5;
/// A listing that describes this repository has at least this many real entries for each that is missing.
const PRESENT_FOR_EACH_MISSING: usize = 2;
/// This many that left no trace are a layout that the code has yet to fill. In a short page or a list they must be
/// folders, since git keeps no empty one.
const ENTRIES_OF_A_PLAN: usize = 3;

struct Placement {
    /// Where each entry is. A folder that could be one of several is settled by its children.
    found: Vec<Vec<String>>,
    /// The entries that aren't among their siblings, each with where it would be.
    missing: Vec<(usize, String)>,
    /// All stands under the first entry, and that is a folder here.
    has_real_root: bool,
}

impl Listing<'_> {
    pub fn check(&self, page: &Page<'_>) -> Vec<StaleLine> {
        let Placement { found, missing, has_real_root } = self.locate(page);
        let present = found.iter().filter(|places| !places.is_empty()).count();
        if self.is_illustration(page, present, missing.len(), &found) || (present < FEWEST_TO_PLACE && !has_real_root) {
            return Vec::new();
        }
        let stale = missing.iter().filter_map(|(index, place)| self.report(page, *index, place));
        self.without_planned(page, stale.collect())
    }

    fn without_planned(&self, page: &Page<'_>, mut stale: Vec<StaleLine>) -> Vec<StaleLine> {
        let is_untraced = |stale: &StaleLine| stale.finding.suggestion.is_none();
        let is_unmade = |stale: &StaleLine| stale.finding.claim.ends_with('/') && is_untraced(stale);
        if stale.iter().filter(|stale| is_unmade(stale)).count() >= ENTRIES_OF_A_PLAN {
            stale.retain(|stale| !is_unmade(stale));
        }
        if self.is_diagram && page.is_long && stale.len() >= ENTRIES_OF_A_PLAN && stale.iter().all(is_untraced) {
            stale.clear();
        }
        stale
    }

    fn locate(&self, page: &Page<'_>) -> Placement {
        let mut siblings = BTreeMap::<Option<usize>, Vec<(usize, &WrittenPath<'_>)>>::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(written) = &entry.written {
                siblings.entry(entry.parent).or_default().push((index, written));
            }
        }
        let has_one_root = self.has_one_root(page);
        let mut found: Vec<Vec<String>> = vec![Vec::new(); self.entries.len()];
        let mut missing: Vec<(usize, String)> = Vec::new();
        for (parent, group) in &siblings {
            let folders = match parent {
                None => likeliest_folders(page, group, None),
                Some(0) if has_one_root && self.is_root_out_of_sight(page) => Vec::new(),
                // A diagram's root is often the repository's own name.
                Some(0) if has_one_root => {
                    let named = found[0].iter().map(String::as_str).chain(page.bases.iter().copied()).collect();
                    let folders = likeliest_folders(page, group, Some(named));
                    if folders.is_empty() { found[0].clone() } else { folders }
                }
                Some(parent) => {
                    likeliest_folders(page, group, Some(found[*parent].iter().map(String::as_str).collect()))
                }
            };
            for (index, written) in group {
                let places = folders.iter().filter_map(|folder| path::resolve(folder, written.path));
                found[*index] = places.filter(|place| page.places.has(place)).collect();
            }
            let (present, absent): (Vec<_>, Vec<_>) = group.iter().partition(|(index, _)| !found[*index].is_empty());
            let is_placed = match parent {
                Some(_) => self.is_diagram || present.len() >= absent.len(),
                None => present.len() >= FEWEST_TO_PLACE && present.len() > absent.len(),
            };
            let Some(folder) = folders.first().filter(|_| is_placed) else { continue };
            // A diagram's root may stand for the repository and for its folder of that name at once.
            let mut parents_places = parent.iter().flat_map(|parent| &found[*parent]);
            let root_as_folder = parents_places.find(|place| path::parent(place) == folder);
            for (index, written) in absent {
                let is_in_parent = root_as_folder.is_some_and(|place| page.places.has_in(place, written.path));
                if !is_in_parent && self.is_misplaced(page, &self.entries[index], written, folder) {
                    missing.extend(path::resolve(folder, written.path).map(|place| (index, place)));
                }
            }
        }
        let has_real_root = has_one_root && !found[0].is_empty();
        Placement { found, missing, has_real_root }
    }

    /// Whether all stands under the first entry, or most does and that is no folder here, so that the rest is a remark.
    fn has_one_root(&self, page: &Page<'_>) -> bool {
        let under_first = self.entries.iter().skip(1).take_while(|entry| entry.parent.is_some()).count() + 1;
        let is_a_name =
            || self.entries[0].written.as_ref().is_some_and(|root| page.places.bases_of(root.path).is_empty());
        self.is_diagram && (under_first == self.entries.len() || (under_first * 2 > self.entries.len() && is_a_name()))
    }

    /// Whether too few of its entries are real for the others to be faults.
    fn is_illustration(&self, page: &Page<'_>, present: usize, missing: usize, found: &[Vec<String>]) -> bool {
        if !self.starts_at_a_base(page, found) {
            return present < missing * PRESENT_FOR_EACH_MISSING || (self.is_diagram && present < FEWEST_IN_A_MAP);
        }
        let needed_for_each = if page.file.kind == Kind::Entry { 1 } else { PRESENT_FOR_EACH_MISSING };
        present < missing * needed_for_each && missing >= MANY_MISSING
    }

    /// Whether the first entry that was `found` is right where the page's paths start.
    fn starts_at_a_base(&self, page: &Page<'_>, found: &[Vec<String>]) -> bool {
        let first = self.entries.iter().zip(found).find(|(_, places)| !places.is_empty());
        let written = first.and_then(|(entry, _)| entry.written.as_ref());
        written.is_some_and(|written| page.bases.iter().any(|base| page.places.has_in(base, written.path)))
    }

    /// Whether the first entry is a submodule or the like, whose files we can't list.
    fn is_root_out_of_sight(&self, page: &Page<'_>) -> bool {
        let place = self.entries[0].written.as_ref().and_then(|root| path::resolve(&page.file.scope, root.path));
        place.is_some_and(|place| page.places.is_out_of_sight(&place))
    }

    /// Whether an entry that isn't in `folder` is wrong. A list is looser than a diagram about where things are.
    fn is_misplaced(&self, page: &Page<'_>, entry: &Entry<'_>, written: &WrittenPath<'_>, folder: &str) -> bool {
        let bases = page.places.bases_of(written.path);
        match (entry.parent.is_some(), self.is_diagram) {
            _ if !written.is_marked_as_path() => false,
            (true, true) => true,
            (true, false) => {
                !bases.iter().any(|base| path::within(folder, base).is_some() || page.bases.contains(base))
            }
            (false, _) => bases.is_empty() && !gives_its_own_folder(page, entry),
        }
    }

    /// Beside a placeholder, an entry is an example. Deep in a diagram, so is all that it holds.
    fn is_among_stand_ins(&self, entry: &Entry<'_>) -> bool {
        let grandparent = entry.parent.and_then(|parent| self.entries[parent].parent);
        let is_deep = grandparent.is_some_and(|folder| self.entries[folder].parent.is_some());
        self.folders_with_stand_ins.contains(&entry.parent)
            || (is_deep && self.folders_with_stand_ins.contains(&grandparent))
    }

    fn report(&self, page: &Page<'_>, index: usize, place: &str) -> Option<StaleLine> {
        let entry = &self.entries[index];
        let written = entry.written.as_ref()?;
        let wording = page.wording(entry.passage, &written.span);
        // Git keeps no folder that holds only what it ignores.
        let first_child = self.entries.get(index + 1).filter(|next| next.parent == Some(index));
        let inner = first_child.and_then(|child| path::resolve(place, child.written.as_ref()?.path));
        let mut places = std::iter::once(place).chain(inner.as_deref());
        if wording.doubts_a_path() || places.any(|place| page.places.is_out_of_sight(place)) {
            return None;
        }
        let shows_a_convention = self.is_diagram && WORDS.illustration.occur_in(&wording.headings);
        let is_among_facts = !shows_a_convention && !self.is_among_stand_ins(entry);
        Absence { written, place, wording: &wording, standing: Standing::Listed, is_among_facts }.report(page)
    }
}

/// As in "`Shop.sln` (`src/shop/`)", where the other entries don't tell which folder is meant.
fn gives_its_own_folder(page: &Page<'_>, entry: &Entry<'_>) -> bool {
    let next = page.document.passages[entry.passage].words.get(1);
    next.and_then(|word| WrittenPath::parse(page.text, word.text)).is_some_and(|written| written.is_folder)
}

/// Of the `candidates`, or else of all folders, those that hold the most of `group`. The page's own bases come first.
fn likeliest_folders(
    page: &Page<'_>,
    group: &[(usize, &WrittenPath<'_>)],
    candidates: Option<Vec<&str>>,
) -> Vec<String> {
    let mut votes: BTreeMap<&str, usize> = candidates.iter().flatten().map(|folder| (*folder, 0)).collect();
    for (_, written) in group {
        for base in page.places.bases_of(written.path) {
            if candidates.is_none() || votes.contains_key(base) {
                *votes.entry(base).or_default() += 1;
            }
        }
    }
    // A nested page speaks of its own folder, even if a twin elsewhere has more of its entries.
    let scope = page.file.scope.as_str();
    if candidates.is_some() && scope != path::ROOT && votes.get(scope).is_some_and(|count| *count > 0) {
        return vec![scope.to_owned()];
    }
    let most = votes.values().copied().max().unwrap_or(0);
    // A choice among several folders needs some evidence.
    if most == 0 && votes.len() > 1 {
        return Vec::new();
    }
    let mut folders: Vec<&str> =
        votes.into_iter().filter(|(_, count)| *count == most).map(|(folder, _)| folder).collect();
    folders.sort_by_key(|folder| (path::within(scope, folder).is_none(), path::depth(folder)));
    folders.into_iter().map(str::to_owned).collect()
}
