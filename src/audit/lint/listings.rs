//! Reads tree diagrams, and lists and tables of files, as entries with their parents.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Passage, Shape};
use super::page::Page;
use super::paths::{PathClaim, Setting};
use super::vocabulary::WORDS;
use super::words;
use super::written_path::{self, WrittenPath};
use crate::repo::path;

const BRANCHES: [&str; 7] = ["├", "└", "┣", "┗", "|--", "`--", "+--"];
/// A line that starts further in than this, under a description, carries that description on.
const WIDEST_INDENT: usize = 8;

#[derive(Default)]
pub struct Listing<'t> {
    /// A parent comes before its children.
    pub entries: Vec<Entry<'t>>,
    pub is_diagram: bool,
    /// The parents of placeholders. Beside `<feature>.ts` or `...`, the other entries are examples too.
    pub folders_with_stand_ins: BTreeSet<Option<usize>>,
}

pub struct Entry<'t> {
    /// None for a placeholder or a caption.
    pub written: Option<WrittenPath<'t>>,
    pub passage: usize,
    pub parent: Option<usize>,
}

pub fn find<'p>(page: &Page<'p>) -> Vec<Listing<'p>> {
    let mut listings = Vec::new();
    // For each item that is an entry, its listing and its place there; for each other passage, the listing below it.
    let mut entry_of = BTreeMap::<usize, (usize, usize)>::new();
    let mut listing_below = BTreeMap::<Option<usize>, usize>::new();
    for (index, passage) in page.document.passages.iter().enumerate() {
        if let Shape::Code(language) = &passage.shape {
            listings.extend(diagram(page, index, language));
            continue;
        }
        let Some(written) = leading_path(page, passage) else { continue };
        let (listing, parent) = match passage.parent.and_then(|parent| entry_of.get(&parent)) {
            Some(&(listing, parent)) => (listing, Some(parent)),
            None => {
                let listing = *listing_below.entry(passage.parent).or_insert(listings.len());
                if listing == listings.len() {
                    listings.push(Listing::default());
                }
                (listing, None)
            }
        };
        let entries = &mut listings[listing].entries;
        if written.is_folder {
            entry_of.insert(index, (listing, entries.len()));
        }
        entries.push(Entry { written: Some(written), passage: index, parent });
    }
    listings
}

fn leading_path<'p>(page: &Page<'p>, passage: &Passage<'p>) -> Option<WrittenPath<'p>> {
    let first = passage.words.first().filter(|_| matches!(passage.shape, Shape::Item | Shape::Row))?;
    let written = WrittenPath::parse(page.text, first.text)?;
    let is_product = !first.is_code && !written.has_folder() && path::extension(written.path) == "js";
    (written.is_marked_as_path() && !written.is_partial && !is_product && !first.is_cut(page.text)).then_some(written)
}

/// A code block that draws a tree, or that has a path at the start of most lines.
fn diagram<'p>(page: &Page<'p>, index: usize, language: &str) -> Option<Listing<'p>> {
    let lines = || page.document.passages[index].lines.iter().map(|line| &page.text[line.clone()]);
    let is_drawn = lines().any(|line| BRANCHES.iter().any(|branch| line.contains(branch)));
    if !(WORDS.text_languages.contains(language) || is_drawn && WORDS.shell_languages.contains(language)) {
        return None;
    }
    let mut entries: Vec<Entry<'p>> = Vec::new();
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut folders_with_stand_ins = BTreeSet::new();
    let mut description_column = None;
    for line in lines() {
        let content = without_drawing(line);
        let Some(name) = content.split_whitespace().next().filter(|name| !name.starts_with('#')) else { continue };
        let column = line[..words::offset_in(line, content)].chars().count();
        if description_column.is_some_and(|described| column >= described) {
            continue;
        }
        let description = Some(content[name.len()..].trim_start()).filter(|rest| !rest.is_empty());
        description_column = description
            .map(|rest| line[..words::offset_in(line, rest)].chars().count())
            .filter(|described| *described > column + WIDEST_INDENT);
        open.retain(|(outer, _)| *outer < column);
        let written = WrittenPath::parse(page.text, name.trim_start_matches('/').trim_end_matches([',', ':']));
        let written = written.filter(|written| !written.is_partial);
        let parent = open.last().map(|(_, parent)| *parent);
        if written.is_none() && written_path::is_placeholder(name) {
            folders_with_stand_ins.insert(parent);
        }
        entries.push(Entry { written, passage: index, parent });
        open.push((column, entries.len() - 1));
    }
    let paths = entries.iter().filter(|entry| entry.written.as_ref().is_some_and(WrittenPath::is_marked_as_path));
    (paths.count() * 2 > entries.len()).then_some(Listing { entries, is_diagram: true, folders_with_stand_ins })
}

/// A diagram's line from its entry on. A sign that is joined to the name, as in `+page.svelte`, is part of it.
fn without_drawing(line: &str) -> &str {
    let is_drawing = |c: char| c.is_whitespace() || "|`+-\\".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let drawing = &line[..line.len() - line.trim_start_matches(is_drawing).len()];
    let before_sign = drawing.strip_suffix(['+', '-']).filter(|rest| rest.is_empty() || rest.ends_with(' '));
    &line[before_sign.unwrap_or(drawing).len()..]
}

impl<'t> Listing<'t> {
    /// A diagram's outermost entries that have several parts, which are paths like any other.
    pub fn whole_paths(&self) -> impl Iterator<Item = PathClaim<'t>> {
        self.entries.iter().filter(|entry| self.is_diagram && entry.parent.is_none()).filter_map(|entry| {
            let written =
                entry.written.clone().filter(|written| written.has_folder() && written.is_marked_as_path())?;
            Some(PathClaim { written, passage: entry.passage, setting: Setting::Code })
        })
    }
}
