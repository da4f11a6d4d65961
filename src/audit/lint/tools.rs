//! Tools and libraries that the text says are in use, and that the repository has left.

use std::ops::Range;
use std::sync::OnceLock;

use super::automation::Automation;
use super::document::{Passage, Shape};
use super::page::Page;
use super::subjects::{Subject, Subjects};
use super::vocabulary::WORDS;
use super::wording::Wording;
use super::words;
use super::{Code, StaleLine};
use crate::ecosystem::ProjectManifest;
use crate::repo::{glob, path};
use crate::stack::propose::AnalysedProject;

/// What is asked of the whole repository about tools, worked out when first needed.
pub struct Tools<'a> {
    subjects: &'a Subjects<'a>,
    /// Each tool with a job, and whether it is in use.
    tools: Vec<(&'a Subject, OnceLock<bool>)>,
    automation: &'a Automation<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(subjects: &'a Subjects<'a>, automation: &'a Automation<'a>) -> Self {
        let with_jobs = subjects.all.iter().filter(|subject| subject.mention.job.is_some());
        let tools = with_jobs.map(|subject| (subject, OnceLock::new())).collect();
        Self { subjects, tools, automation }
    }

    pub fn check(&self, page: &Page<'_>) -> Vec<StaleLine> {
        let mut found = Vec::new();
        for (tool, is_used) in &self.tools {
            let names = || tool.mention.names.iter().filter(|name| page.text.contains(name.as_str()));
            if names().next().is_none()
                || *is_used.get_or_init(|| self.is_declared(tool) || self.has_namesake(tool) || self.is_set_up(tool))
            {
                continue;
            }
            for name in names() {
                for (index, passage) in page.document.passages.iter().enumerate() {
                    found.extend(
                        occurrences(page.text, passage, name).filter_map(|span| self.judge(page, tool, index, span)),
                    );
                }
            }
        }
        found
    }

    fn judge(&self, page: &Page<'_>, tool: &Subject, passage: usize, span: Range<usize>) -> Option<StaleLine> {
        let wording = page.wording(passage, &span);
        let is_listed = is_in_stack_list(page, passage, &wording) && !qualifies_a_noun(page, passage, &span);
        let is_said_to_be_used = WORDS.in_use.end(&wording.before) || WORDS.in_use.start(&wording.after);
        let has_its_ecosystem = |analysed: &&AnalysedProject<'_>| analysed.project.manifest(tool.ecosystem).is_some();
        let is_about_here = (!page.may_be_general || wording.sentence_has(&WORDS.this_project))
            && self.subjects.projects_of(&page.file.scope).iter().any(has_its_ecosystem);
        let is_doubtful = wording.is_doubtful()
            || wording.is_discursive()
            || wording.sentence_has(&WORDS.comparison)
            || WORDS.condition.occur_in(&wording.before);
        if !(is_listed || is_said_to_be_used) || !is_about_here || is_doubtful {
            return None;
        }
        let same_job = |other: &&Subject| other.ecosystem == tool.ecosystem && other.mention.job == tool.mention.job;
        let rival = self.tools.iter().map(|(other, _)| *other).filter(same_job).find(|other| self.is_declared(other));
        let (label, job) = (tool.label(), tool.mention.job.as_deref()?);
        let message = match rival {
            Some(rival) if is_named_in(&page.document.passages[passage], rival) => return None,
            Some(rival) => format!("{label} is not a dependency; the {job} here is {}", rival.label()),
            None if is_listed && wording.is_caption() && self.is_surely_not_installed(tool) => {
                format!("{label} is not a dependency")
            }
            None => return None,
        };
        let stale = page.stale(span, Code::UnusedTool, message, rival.map(|rival| rival.label().to_owned()));
        Some(StaleLine { package: tool.mention.packages.first().cloned(), is_weak: rival.is_none(), ..stale })
    }

    fn manifests(&self, tool: &Subject) -> impl Iterator<Item = &'a ProjectManifest> {
        let ecosystem = tool.ecosystem;
        self.subjects.analysis.projects.iter().filter_map(move |analysed| analysed.project.manifest(ecosystem))
    }

    fn is_declared(&self, tool: &Subject) -> bool {
        let patterns = || tool.mention.packages.iter().chain(tool.mention.companions.iter());
        let mut dependencies = self.manifests(tool).flat_map(|manifest| &manifest.dependencies);
        let has_file = |root: &str| {
            tool.mention.files.iter().any(|file| self.subjects.analysis.tree.folder(root).glob(file).next().is_some())
        };
        // "React Router" may be short for `@tanstack/react-router`.
        let is_its =
            |name: &str| patterns().any(|pattern| glob::wildcard(pattern, name) || pattern == path::name(name));
        dependencies.any(|dependency| is_its(&dependency.name))
            || self.subjects.analysis.projects.iter().any(|analysed| has_file(analysed.root()))
    }

    /// Whether another ecosystem has it, as .NET has `Microsoft.Playwright`.
    fn has_namesake(&self, tool: &Subject) -> bool {
        let manifests = self.subjects.analysis.all_manifests();
        let foreign = manifests
            .filter(|manifest| manifest.ecosystem != tool.ecosystem)
            .flat_map(|manifest| &manifest.dependencies);
        let mut parts = foreign.flat_map(|dependency| dependency.name.split(['.', '/', ':', '-', '_']));
        parts.any(|part| part.eq_ignore_ascii_case(tool.label()))
    }

    /// Whether a script, a hook or CI runs it; or a manifest that might declare it couldn't be read.
    fn is_set_up(&self, tool: &Subject) -> bool {
        tool.mention.packages.iter().any(|package| self.automation.names(package))
            || self.manifests(tool).any(|manifest| !manifest.problems.is_empty())
    }

    /// With no successor in sight, only a lock that lacks it shows that nothing brings it along.
    fn is_surely_not_installed(&self, tool: &Subject) -> bool {
        let mut locks = self.manifests(tool).filter_map(|manifest| manifest.locked.as_ref()).peekable();
        locks.peek().is_some()
            && locks.all(|lock| tool.mention.packages.iter().all(|package| lock.versions(package).is_empty()))
    }
}

fn is_in_stack_list(page: &Page<'_>, passage: usize, wording: &Wording) -> bool {
    matches!(page.document.passages[passage].shape, Shape::Item | Shape::Row)
        && (WORDS.stack_heading.occur_in(&wording.headings) || WORDS.stack_heading.occur_in(&wording.introduction))
}

/// In "the Black formula" and "Pinia state architecture", the item is about something else.
fn qualifies_a_noun(page: &Page<'_>, passage: usize, span: &Range<usize>) -> bool {
    let words = &page.document.passages[passage].words;
    let Some(next) = words.get(words.partition_point(|word| word.start < span.end)) else { return false };
    next.start == span.end + 1
        && next.text.chars().all(|c| c.is_ascii_lowercase())
        && !WORDS.english.contains(next.text)
        && !WORDS.after_version.contains(next.text)
}

/// Where `name` stands in the passage's prose as whole words, alone or in a run such as `ESLint/Prettier`.
fn occurrences<'a>(text: &'a str, passage: &'a Passage<'_>, name: &'a str) -> impl Iterator<Item = Range<usize>> {
    let prose = passage.words.iter().filter(|word| !word.is_code && !word.text.contains("://"));
    let starts = prose.flat_map(|word| word.text.split('/')).map(|part| words::offset_in(text, part));
    starts.filter_map(move |start| {
        let rest = text[start..].strip_prefix(name)?;
        let goes_on = rest
            .trim_start_matches('.')
            .starts_with(|c: char| c.is_alphanumeric() || matches!(c, '-' | '–' | '_' | '\''));
        (!goes_on).then_some(start..start + name.len())
    })
}

fn is_named_in(passage: &Passage<'_>, tool: &Subject) -> bool {
    let is_name = |part: &str| tool.mention.names.iter().any(|name| name.eq_ignore_ascii_case(part));
    passage.words.iter().flat_map(|word| word.text.split(['/', ' '])).any(is_name)
}
