//! One instruction file under check: what every kind of check reads, and where it reports.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use super::document::{Document, Shape};
use super::places::Places;
use super::vocabulary::WORDS;
use super::wording::Wording;
use super::words::Word;
use super::written_path::WrittenPath;
use super::{Code, StaleLine, trace, words};
use crate::audit::finding::SourceText;
use crate::pack::instruction_files::{InstructionFile, Kind};
use crate::repo::path;

/// How far from a claim, in bytes, the text may name the folder that the claim is about.
const NEARBY: usize = 1500;
/// A page of up to this many lines is taken to be written for this repository, word by word.
const MANY_LINES: usize = 40;
/// A page that names this many real files and folders was written from the repository, and not ahead of it.
const NAMES_IN_A_MAP: usize = 16;
/// It takes this many words to tell a page's language. In English, more than one in `RARELY` is a common one.
const ENOUGH_WORDS: usize = 60;
const RARELY: usize = 20;

pub struct Page<'p> {
    pub file: &'p InstructionFile,
    pub text: &'p str,
    pub document: Document<'p>,
    pub places: &'p Places<'p>,
    /// The folders that its paths may start from, nearest first: its scope, those above, and its own.
    pub bases: Vec<&'p str>,
    pub source: SourceText<'p>,
    /// A long page is often drafted from a template.
    pub is_long: bool,
    /// A long skill or command is often written for any repository, and has samples, so less of it is checked.
    pub may_be_general: bool,
    is_english: OnceCell<bool>,
    is_a_map: OnceCell<bool>,
    has_open_tasks: OnceCell<bool>,
    json_keys: OnceCell<HashSet<String>>,
    web_names: OnceCell<HashSet<String>>,
}

impl<'p> Page<'p> {
    pub fn new(file: &'p InstructionFile, text: &'p str, places: &'p Places<'p>) -> Self {
        let mut bases: Vec<&str> = path::ancestors(&file.scope).collect();
        let own_folder = path::parent(&file.path);
        if !bases.contains(&own_folder) {
            bases.push(own_folder);
        }
        let is_long = text.lines().count() > MANY_LINES;
        Self {
            file,
            text,
            document: Document::parse(text),
            places,
            bases,
            source: SourceText::new(&file.path, text),
            is_long,
            may_be_general: is_long && file.kind == Kind::Procedure,
            is_english: OnceCell::new(),
            is_a_map: OnceCell::new(),
            has_open_tasks: OnceCell::new(),
            json_keys: OnceCell::new(),
            web_names: OnceCell::new(),
        }
    }

    /// Whether its prose is in the language whose examples, plans and history we can tell from facts.
    pub fn is_english(&self) -> bool {
        *self.is_english.get_or_init(|| {
            let prose = self.document.passages.iter().flat_map(|passage| &passage.words).filter(|word| !word.is_code);
            let (common, other): (Vec<&Word<'_>>, Vec<_>) = prose.partition(|word| WORDS.english.contains(word.text));
            other.len() < ENOUGH_WORDS || common.len() * RARELY > other.len()
        })
    }

    /// Whether it names so many of the repository's files and folders that it surely describes what is there.
    pub fn is_a_map(&self) -> bool {
        *self.is_a_map.get_or_init(|| {
            let names = self.text.split(|c: char| !c.is_alphanumeric() && !"/._-".contains(c));
            let paths = names.filter_map(|name| WrittenPath::parse(self.text, name.trim_end_matches('.')));
            let likely = paths.filter(|written| written.has_folder() || written.is_marked_as_path());
            let mut seen = HashSet::new();
            let distinct = likely.filter(|written| seen.insert(written.path));
            distinct.filter(|written| !self.places.bases_of(written.path).is_empty()).nth(NAMES_IN_A_MAP - 1).is_some()
        })
    }

    /// Whether it has a plan with tasks that are still open, and so may describe what they will make.
    pub fn has_open_tasks(&self) -> bool {
        *self.has_open_tasks.get_or_init(|| {
            let passages = self.document.passages.iter().enumerate();
            let mut open = passages.filter(|(_, passage)| passage.is_open_task);
            open.any(|(index, task)| WORDS.schedule.occur_in(&self.wording(index, &(task.start..task.start)).headings))
        })
    }

    /// Whether it shows JSON with this key.
    pub fn has_json_key(&self, name: &str) -> bool {
        let gather =
            || self.text.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1.to_owned())).collect();
        self.json_keys.get_or_init(gather).contains(name)
    }

    /// Whether one of its web links ends in this name.
    pub fn links_to_the_web_for(&self, name: &str) -> bool {
        let links = self.document.links.iter().filter(|link| link.is_to_the_web());
        let names = links.map(|link| path::name(&link.destination).to_owned());
        self.web_names.get_or_init(|| names.collect()).contains(name)
    }

    pub fn wording(&self, passage: usize, span: &Range<usize>) -> Wording {
        Wording::around(self.text, &self.document, passage, span)
    }

    /// The heading that a passage stands under, by its offset; 0 under none.
    pub fn section(&self, passage: usize) -> usize {
        let mut ancestors = self.document.ancestors(passage);
        ancestors.find(|ancestor| matches!(ancestor.shape, Shape::Heading(_))).map_or(0, |heading| heading.start)
    }

    /// The nearby part of the passage's section, up to `offset`.
    pub fn text_before(&self, passage: usize, offset: usize) -> &'p str {
        self.text_between(self.section(passage), offset)
    }

    /// The nearby part of the text from `start` up to `offset`.
    pub fn text_between(&self, start: usize, offset: usize) -> &'p str {
        let earliest = start.max(offset.saturating_sub(NEARBY));
        (earliest..offset).find_map(|start| self.text.get(start..offset)).unwrap_or_default()
    }

    /// Whether the section up to the claim's line, or a heading above it, names `folder`.
    pub fn names_folder(&self, passage: usize, span: &Range<usize>, folder: &str) -> bool {
        let name = path::name(folder).to_lowercase();
        let names_it = |text: &str| words::has_whole(&text.to_lowercase(), &name);
        let before = self.text_before(passage, span.start);
        let after: String = self.text[span.end..].chars().take_while(|c| *c != '\n').take(NEARBY).collect();
        let above = self.document.ancestors(passage).flat_map(|ancestor| ancestor.words.iter().take(NEARBY));
        [before, &after].into_iter().chain(above.map(|word| word.text)).any(names_it)
    }

    pub fn stale(&self, span: Range<usize>, code: Code, message: String, suggestion: Option<String>) -> StaleLine {
        let mut finding = self.source.error(span, code.name(), message);
        finding.suggestion = suggestion;
        StaleLine { finding, package: None, is_weak: false }
    }

    /// The finding for the path written at `span`, which would be at `place`.
    pub fn missing(&self, span: Range<usize>, code: Code, place: &str) -> StaleLine {
        let slash = if self.text[span.clone()].ends_with('/') { "/" } else { "" };
        self.stale(span, code, format!("`{place}{slash}` does not exist"), trace::successor(self.places, place))
    }
}
