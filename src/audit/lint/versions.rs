//! Stated versions of dependencies and runtimes that disagree with the repository's.

use std::collections::{HashMap, HashSet};

use super::actual_version::{self, Actual};
use super::automation::Automation;
use super::document::Shape;
use super::page::Page;
use super::stated_version::{self, StatedVersion};
use super::subjects::{Subject, Subjects};
use super::vocabulary::WORDS;
use super::wording::Wording;
use super::{Code, StaleLine};
use crate::repo::path;

/// What a name stands for, and what the repository says of its version.
struct Known {
    label: String,
    is_runtime: bool,
    /// The spellings that packs give; none for a dependency that is named by its package.
    spellings: Vec<String>,
    actuals: Vec<Actual>,
}

/// A stated version whose subject is known.
struct Claim<'c> {
    stated: StatedVersion<'c>,
    name: String,
    start: usize,
    passage: usize,
    known: &'c Known,
    is_true: bool,
}

pub fn check(page: &Page<'_>, subjects: &Subjects<'_>, automation: &Automation<'_>) -> Vec<StaleLine> {
    let mut stated = Vec::new();
    for (index, passage) in page.document.passages.iter().enumerate() {
        let numbered =
            (0..passage.words.len()).filter(|at| passage.words[*at].text.contains(|c: char| c.is_ascii_digit()));
        stated.extend(
            numbered.filter_map(|at| stated_version::at(page.text, &passage.words, at)).map(|found| (index, found)),
        );
    }
    let mut known: HashMap<String, Option<Known>> = HashMap::new();
    for (name, _) in stated.iter().flat_map(|(_, stated)| &stated.names) {
        known.entry(name.clone()).or_insert_with(|| look_up(page, subjects, name));
    }
    let claims: Vec<Claim<'_>> =
        stated.into_iter().filter_map(|(passage, stated)| claim(page, &known, passage, stated)).collect();

    // A writer who also gives the right version means something else by the other: "Laravel 10 structure".
    let true_claims = || claims.iter().filter(|claim| claim.is_true && !claim.stated.is_minimum);
    let right_in_passage: HashSet<(&str, usize)> =
        true_claims().map(|claim| (claim.known.label.as_str(), claim.passage)).collect();
    let right_on_page: HashSet<&str> = true_claims().map(|claim| claim.known.label.as_str()).collect();
    let is_deliberate = |claim: &Claim<'_>| {
        let label = claim.known.label.as_str();
        // "Python 3.10 unions" and "Java 8 streams" name a feature by the release that brought it.
        let names_a_feature = claim.stated.next_word.as_ref().is_some_and(|next| !WORDS.after_version.contains(next));
        right_in_passage.contains(&(label, claim.passage))
            || claim.stated.next_word.as_ref().is_some_and(|next| WORDS.kinds.contains(next))
            || (names_a_feature && (claim.known.is_runtime || right_on_page.contains(label)))
    };
    claims
        .iter()
        .filter(|claim| !claim.is_true && !is_deliberate(claim))
        .filter_map(|claim| Some((claim, report(page, claim)?)))
        .filter(|(claim, _)| !is_run_by_automation(claim, automation))
        .map(|(_, stale)| stale)
        .collect()
}

fn look_up(page: &Page<'_>, subjects: &Subjects<'_>, name: &str) -> Option<Known> {
    let mut named: Vec<&Subject> = subjects.named(name);
    let spellings = named.iter().flat_map(|subject| subject.mention.names.iter().cloned()).collect();
    let plain_package = named.is_empty().then(|| subjects.plain_package(name)).flatten();
    named.extend(&plain_package);
    let first = named.first()?;
    let mut actuals = actual_version::of(subjects, &named, &subjects.projects_of(&page.file.scope));
    if actuals.is_empty() {
        actuals = actual_version::of(subjects, &named, &subjects.projects_of(path::ROOT));
    }
    if WORDS.unversioned_names.contains(&name.to_lowercase()) {
        actuals.clear();
    }
    Some(Known { label: first.label().to_owned(), is_runtime: first.mention.runtime.is_some(), spellings, actuals })
}

fn claim<'c>(
    page: &Page<'_>,
    known: &'c HashMap<String, Option<Known>>,
    passage: usize,
    stated: StatedVersion<'c>,
) -> Option<Claim<'c>> {
    let (name, start, known) =
        stated.names.iter().find_map(|(name, start)| Some((name.clone(), *start, known[name].as_ref()?)))?;
    // "go 2 levels up" and "express 3 ideas" are English.
    let is_listed = matches!(page.document.passages[passage].shape, Shape::Item | Shape::Row);
    let is_a_name = match known.spellings.as_slice() {
        [] => is_listed && name.starts_with(char::is_uppercase),
        spellings => spellings.contains(&name),
    };
    if !is_a_name && !stated.is_surely_version {
        return None;
    }
    let is_true = actual_version::agree(&known.actuals, stated.number, stated.is_minimum)?;
    Some(Claim { stated, name, start, passage, known, is_true })
}

fn report(page: &Page<'_>, claim: &Claim<'_>) -> Option<StaleLine> {
    let Claim { stated, known, .. } = claim;
    let wording = page.wording(claim.passage, &stated.span);
    let may_be_a_minimum = wording.sentence_has(&WORDS.minimum) || WORDS.minimum_before.occur_in(&wording.before);
    let is_met_minimum = may_be_a_minimum && actual_version::agree(&known.actuals, stated.number, true)?;
    let is_about_here = !page.may_be_general
        || wording.sentence_has(&WORDS.this_project)
        || WORDS.stack_heading.occur_in(&wording.headings);
    let is_doubtful = wording.is_doubtful()
        || wording.sentence_has(&WORDS.other_version)
        || WORDS.condition.occur_in(&wording.before)
        || WORDS.hedge.occur_in(&wording.headings)
        || is_another_releases_demand(&wording);
    if is_met_minimum || is_doubtful || !is_about_here {
        return None;
    }
    let truth = actual_version::best(&known.actuals, stated.number)?;
    // A release that is yet to be installed is mostly named as a plan, or as one to stay away from.
    if truth.is_before(stated.number) && !is_said_to_be_in_use(&wording) {
        return None;
    }
    let bound = if truth.is_lower_bound { " or later" } else { "" };
    let message = format!("`{}` has {} {}{bound}, not {}", truth.source, known.label, truth.version, stated.number);

    let as_precise: Vec<&str> = truth.version.split('.').take(stated.number.split('.').count()).collect();
    let corrected = page.text[stated.span.clone()].replacen(stated.number, &as_precise.join("."), 1);
    // With markup between the name and the number, the number alone is what to replace.
    let is_plain = page.text.get(claim.start..stated.span.start) == Some(&format!("{} ", claim.name));
    let (span, suggestion) = match is_plain {
        true => (claim.start..stated.span.end, format!("{} {corrected}", claim.name)),
        false => (stated.span.clone(), corrected),
    };
    let stale = page.stale(span, Code::WrongVersion, message, Some(suggestion));
    Some(StaleLine { package: Some(truth.package.clone()), ..stale })
}

fn is_said_to_be_in_use(wording: &Wording) -> bool {
    wording.is_caption()
        || WORDS.in_use.occur_in(&wording.before)
        || wording.sentence_has(&WORDS.this_project)
        || WORDS.stack_heading.occur_in(&wording.headings)
}

/// A team that tests or ships with a version may well name it, whatever the lock has.
fn is_run_by_automation(claim: &Claim<'_>, automation: &Automation<'_>) -> bool {
    let mut names = claim.known.spellings.iter().chain([&claim.name]);
    names.any(|name| automation.runs_version(name, claim.stated.number))
}

/// Whether the claim follows words such as "Next.js 15 requires" in its sentence.
fn is_another_releases_demand(wording: &Wording) -> bool {
    let is_release = |word: &str| word.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit());
    let mut pairs = wording.before.words().zip(wording.before.words().skip(1));
    pairs.any(|(release, verb)| is_release(release) && WORDS.demands.contains(verb))
}
