//! Whether it is a fault that a written path isn't there.
//!
//! Text also names files that are yet to be made, that a run makes, or that a dependency has. So a missing path
//! is reported only if the repository shows where it went, or if a plain statement says that it is there.

use super::page::Page;
use super::vocabulary::WORDS;
use super::wording::Wording;
use super::written_path::WrittenPath;
use super::{Code, StaleLine};
use crate::base::text;
use crate::pack::instruction_files::Kind;
use crate::repo::path;

/// A path that leads nowhere, in a statement that is no example, prohibition, plan or history.
pub struct Absence<'a> {
    pub written: &'a WrittenPath<'a>,
    /// Where it would be.
    pub place: &'a str,
    pub wording: &'a Wording,
    pub standing: Standing,
    /// Nothing else on the page suggests that it is a plan's, or another repository's.
    pub is_among_facts: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    InSentence,
    /// It leads an item or a row, or is an entry of a diagram.
    Listed,
    /// A command runs it or enters it.
    Needed,
}

impl Absence<'_> {
    pub fn report(&self, page: &Page<'_>) -> Option<StaleLine> {
        // A link's label is only a name for its destination, which is checked.
        let is_a_label = page.document.is_in_a_link(self.written.span.start);
        let is_in_another_form = self.starts_with_repository_name(page)
            || self.starts_with_package_name(page)
            || self.is_package_subpath(page)
            || self.is_as_imported(page)
            || page.places.is_shortened(self.place);
        if is_a_label || is_in_another_form {
            return None;
        }
        let stale = page.missing(self.written.span.clone(), Code::MissingPath, self.place);
        let is_traced = stale.finding.suggestion.is_some();
        let is_weak = !is_traced && !self.is_well_placed(page) && self.standing != Standing::Needed;
        // A long skill is too often another project's, or a sample, for anything to support a weak finding.
        let is_said = !(is_weak && page.may_be_general) && self.is_said_to_be_there(page);
        (is_traced || is_said).then_some(StaleLine { is_weak, ..stale })
    }

    /// Code among code. In a file that every task loads, also any file, or a folder too deep for a sketch of a layout.
    fn is_well_placed(&self, page: &Page<'_>) -> bool {
        let is_particular = self.written.has_extension() || path::depth(self.place) > 2;
        let has_its_folder = self.place.contains('/') && page.places.is_folder(path::parent(self.place));
        has_its_folder && (self.written.is_source_file() || (page.file.kind == Kind::Entry && is_particular))
    }

    fn is_said_to_be_there(&self, page: &Page<'_>) -> bool {
        self.is_among_facts
            && !self.wording.is_hedged()
            && !self.is_made_on_demand(page)
            && !self.may_be_a_convention(page)
            && !page.has_open_tasks()
            && !self.has_an_unread_lead_in(page)
            && !self.is_in_a_dependency(page)
            && !page.places.is_in_unknown_folders(self.place)
            && !page.places.is_foreign_code(self.place)
    }

    /// `shop/src/main.ts` for `src/main.ts`, as seen from the folder that holds the clone.
    fn starts_with_repository_name(&self, page: &Page<'_>) -> bool {
        self.first_name_and_rest().is_some_and(|(first, rest)| {
            page.places.has(rest)
                && (page.places.bases_of(first).is_empty() || page.places.own_package(first).is_some())
        })
    }

    /// `shop-ui/src/main.ts` for `ui/src/main.ts`, by the name of the package in `ui`.
    fn starts_with_package_name(&self, page: &Page<'_>) -> bool {
        self.first_name_and_rest().is_some_and(|(first, rest)| {
            page.places.bases_of(first).is_empty()
                && !page.places.bases_of(rest).is_empty()
                && page.places.own_package(first).is_some()
        })
    }

    /// Unless the first is a usual folder of code, and so names nothing else.
    fn first_name_and_rest(&self) -> Option<(&str, &str)> {
        self.written.path.split_once('/').filter(|(first, _)| !WORDS.source_roots.contains(*first))
    }

    /// TypeScript imports `cart.ts` as `cart.js`.
    fn is_as_imported(&self, page: &Page<'_>) -> bool {
        let source = self.written.path.strip_suffix(".js").map(|module| format!("{module}.ts"));
        source.is_some_and(|source| !page.places.bases_of(&source).is_empty())
            && WORDS.importing.occur_in(&self.wording.before)
    }

    /// `shop/client`, which is how JavaScript imports a part of the package `shop`.
    fn is_package_subpath(&self, page: &Page<'_>) -> bool {
        let has_subpaths = |ecosystem| WORDS.subpath_ecosystems.contains(&ecosystem);
        let first = self.written.first_name();
        !self.written.is_marked_as_path()
            && (page.places.own_package(first).is_some_and(has_subpaths) || page.places.is_dependency(first))
    }

    /// A long page gives the usual folders and scripts, patterns and names for any file of a kind.
    /// A long rule also lays out where code is to go, before there is any, and even a short one says `src/features/*`.
    fn may_be_a_convention(&self, page: &Page<'_>) -> bool {
        let (written, name) = (self.written, path::name(self.place));
        let is_customary = WORDS.customary_folders.contains(name);
        if !page.is_long {
            return page.file.kind == Kind::Rule && written.is_partial && is_customary;
        }
        let is_layout = written.is_folder || self.standing == Standing::Listed;
        let is_prescribed = page.file.kind == Kind::Rule && is_layout && !page.is_a_map();
        let is_any_of_its_name = match self.standing {
            _ if written.has_folder() => false,
            Standing::InSentence => written.has_extension() && path::extension(name) != "md",
            Standing::Listed => false,
            Standing::Needed => WORDS.customary_scripts.contains(name),
        };
        is_prescribed || is_any_of_its_name || written.is_partial || is_customary
    }

    /// In another language, a lead-in may say that what follows is a plan.
    fn has_an_unread_lead_in(&self, page: &Page<'_>) -> bool {
        self.wording.introduction.length() > 0 && !page.is_english()
    }

    fn is_in_a_dependency(&self, page: &Page<'_>) -> bool {
        let first = self.written.first_name();
        let is_as_included = WORDS.header_extensions.contains(path::extension(self.place))
            && self.standing == Standing::InSentence
            && !page.places.is_folder(path::parent(self.place));
        is_as_included
            || self.wording.sentence_has(&WORDS.dependency)
            || WORDS.dependency.occur_in(&self.wording.introduction)
            || (page.places.bases_of(first).is_empty() && page.places.is_dependency(first))
    }

    /// Agents keep notes as they work, and tools make their hidden folders when they first need them.
    fn is_made_on_demand(&self, page: &Page<'_>) -> bool {
        let is_hidden = self.place.starts_with('.');
        if !self.written.has_extension() {
            return is_hidden;
        }
        let is_a_tools_setting = is_hidden && path::depth(self.place) == 2 && page.is_long;
        let speaks_of_notes = |place: &str| text::slug(place).split('-').any(|word| WORDS.notes.contains(word));
        let is_note = match self.place.split_once('/') {
            Some((top, _)) if !is_hidden && !page.may_be_general => {
                speaks_of_notes(top) && path::extension(self.place) == "md"
            }
            _ => speaks_of_notes(self.place) && !self.written.is_source_file(),
        };
        is_a_tools_setting || is_note
    }
}
