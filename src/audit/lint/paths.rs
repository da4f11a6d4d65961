//! Paths in prose, in code spans and in commands that lead nowhere.
//!
//! A word is reported only on evidence that it is a path of this repository: its first folder exists, or
//! something with its name does. A path that is right from any other folder passes, unless the file's
//! other paths show that it moved there.

use std::collections::{HashMap, HashSet};

use super::absence::{Absence, Standing};
use super::page::Page;
use super::topic::Topic;
use super::vocabulary::WORDS;
use super::wording::Wording;
use super::written_path::WrittenPath;
use super::{StaleLine, trace};
use crate::repo::path;

/// A path with where it is written.
pub struct PathClaim<'t> {
    pub written: WrittenPath<'t>,
    pub passage: usize,
    pub setting: Setting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Prose,
    Code,
    /// A script or a project that a command runs.
    Program,
    /// The folder that a `cd` enters.
    Entered,
    /// Something that a command reads.
    Argument,
}

/// The paths in the page's headings, paragraphs, items and rows.
pub fn in_prose<'p>(page: &Page<'p>) -> Vec<PathClaim<'p>> {
    let mut claims = Vec::new();
    for (index, passage) in page.document.passages.iter().enumerate() {
        for word in passage.words.iter().filter(|word| word.text.contains(['/', '.'])) {
            let Some(written) = WrittenPath::parse(page.text, word.text) else { continue };
            if !word.is_cut(page.text) && (written.is_marked_as_path() || (word.is_code && written.has_folder())) {
                let setting = if word.is_code { Setting::Code } else { Setting::Prose };
                claims.push(PathClaim { written, passage: index, setting });
            }
        }
    }
    claims
}

/// What a page's other paths say about one that leads nowhere.
#[derive(Default)]
struct Context<'c> {
    /// The sound paths, by their first folder.
    witnesses: HashMap<&'c str, Vec<&'c str>>,
    /// The others, by their path.
    mentions: HashMap<&'c str, Vec<&'c PathClaim<'c>>>,
    /// The folders that its commands enter.
    entered: HashSet<&'c str>,
    topic: Topic,
}

pub fn check(page: &Page<'_>, claims: &[PathClaim<'_>], topic: Topic) -> Vec<StaleLine> {
    let is_sound = |claim: &&PathClaim<'_>| page.bases.iter().any(|base| page.places.has_in(base, claim.written.path));
    let (sound, unsound): (Vec<_>, Vec<_>) = claims.iter().partition(is_sound);
    let entered = sound.iter().filter(|claim| claim.setting == Setting::Entered).map(|claim| claim.written.path);
    let mut context = Context { topic, entered: entered.collect(), ..Context::default() };
    for claim in sound.iter().filter(|claim| claim.written.has_folder()) {
        context.witnesses.entry(claim.written.first_name()).or_default().push(claim.written.path);
    }
    for claim in &unsound {
        context.mentions.entry(claim.written.path).or_default().push(claim);
    }
    unsound.into_iter().filter_map(|claim| judge(page, claim, &context)).collect()
}

fn judge(page: &Page<'_>, claim: &PathClaim<'_>, context: &Context<'_>) -> Option<StaleLine> {
    let Context { witnesses, mentions, topic, .. } = context;
    let written = &claim.written;
    if written.path.contains("../") {
        return None;
    }
    let other_bases = page.places.bases_of(written.path);
    if !other_bases.is_empty() && !has_moved(page, claim, &other_bases, context) {
        return None;
    }
    let wording = page.wording(claim.passage, &written.span);
    let is_sample = claim.setting == Setting::Argument
        && (wording.sentence_has(&WORDS.one_of_many) || WORDS.one_of_many.occur_in(&wording.introduction));
    let is_in_a_sentence = page.document.passages[claim.passage].has_in_a_sentence(written.span.start);
    if wording.doubts_a_path() || is_sample || (is_in_a_sentence && is_beyond_us(page, &wording)) {
        return None;
    }
    let anchor = anchor(page, written);
    let has_witness = witnesses.contains_key(written.first_name());
    let place = match anchor {
        Some(base) => {
            Some(path::child(base, written.path)).filter(|place| is_surely_a_path(page, claim, place, has_witness))?
        }
        None if is_unanchored_path(page, claim, &wording) => written.path.to_owned(),
        None => return None,
    };
    let mut possible_bases = page.bases.clone();
    if anchor.is_none() || !has_witness {
        possible_bases.extend(page.places.bases_of(path::parent(written.path)));
    }
    let mut possible_places = possible_bases.iter().map(|base| path::child(base, written.path));
    if possible_places.any(|place| !page.places.has(&place) && page.places.is_out_of_sight(&place)) {
        return None;
    }
    let has_parent = anchor.is_some() && page.places.is_folder(path::parent(&place));
    let speaks_of_here = match topic {
        Topic::Here => true,
        Topic::General => has_parent,
        Topic::Elsewhere | Topic::NotNow => false,
    };
    let is_among_facts = speaks_of_here
        && (!is_in_a_sentence || is_plainly_stated(page, claim, &wording))
        && !page.links_to_the_web_for(written.path)
        && !labels_a_sample(page, claim, &wording)
        && !is_doubted_anywhere(page, &mentions[written.path]);
    let standing = match claim.setting {
        Setting::Program | Setting::Entered => Standing::Needed,
        _ if is_in_a_sentence => Standing::InSentence,
        _ => Standing::Listed,
    };
    Absence { written, place: &place, wording: &wording, standing, is_among_facts }.report(page)
}

/// Whether a sentence may say anything of its path, for all that our lists of words can tell.
fn is_beyond_us(page: &Page<'_>, wording: &Wording) -> bool {
    (page.may_be_general && wording.is_discursive()) || (!wording.is_caption() && !page.is_english())
}

/// Whether a sentence is sure to say that its path is there. A skill also names the documents that it would like.
fn is_plainly_stated(page: &Page<'_>, claim: &PathClaim<'_>, wording: &Wording) -> bool {
    let may_be_a_phrase = claim.setting == Setting::Prose && claim.written.is_partial;
    let may_be_wished_for = page.may_be_general && !claim.written.is_source_file();
    !wording.is_discursive() && !may_be_a_phrase && !may_be_wished_for && !follows_talk_of_elsewhere(page, claim)
}

/// After a web address or a folder outside the repository, a paragraph may go on to say what is in there.
fn follows_talk_of_elsewhere(page: &Page<'_>, claim: &PathClaim<'_>) -> bool {
    let in_passage = page.text_between(page.document.passages[claim.passage].start, claim.written.span.start);
    ["://", "`../", "`~/"].iter().any(|mark| in_passage.contains(mark))
}

/// A long page shows how to write a kind of file, and gives its sample a name.
fn labels_a_sample(page: &Page<'_>, claim: &PathClaim<'_>, wording: &Wording) -> bool {
    let is_source =
        |language: &str| !WORDS.text_languages.contains(language) && !WORDS.shell_languages.contains(language);
    page.is_long
        && wording.is_caption()
        && !WORDS.pointer.end(&wording.before)
        && page.document.language_introduced_by(claim.passage).is_some_and(is_source)
}

/// A page that once says to create a file, or that it may be absent, needn't say so each time.
fn is_doubted_anywhere(page: &Page<'_>, mentions: &[&PathClaim<'_>]) -> bool {
    /// It says so early.
    const MOST_READ: usize = 5;
    mentions.iter().take(MOST_READ).any(|claim| page.wording(claim.passage, &claim.written.span).doubts_a_path())
}

/// The page's base from which the most of the path exists, if even its first folder does.
fn anchor<'p>(page: &Page<'p>, written: &WrittenPath<'_>) -> Option<&'p str> {
    let folders = path::ancestors(path::parent(written.path)).filter(|folder| *folder != path::ROOT);
    let mut tries = folders.flat_map(|folder| page.bases.iter().map(move |base| (*base, folder)));
    tries.find(|(base, folder)| page.places.is_folder(&path::child(base, folder))).map(|(base, _)| base)
}

/// Whether a path that is right only from another folder was meant from the page's own.
fn has_moved(page: &Page<'_>, claim: &PathClaim<'_>, bases: &[&str], context: &Context<'_>) -> bool {
    /// A few witnesses settle it.
    const MOST_WITNESSES: usize = 20;
    let [base] = bases else { return false };
    let written = &claim.written;
    let starting_with = |name: &str| context.witnesses.get(name).into_iter().flatten().take(MOST_WITNESSES);
    if !written.has_folder() || starting_with(written.first_name()).all(|witness| page.places.has_in(base, witness)) {
        return false;
    }
    // A writer who knows the folder may leave it out, and `shop/cart.py` is how code imports `shop/shop/cart.py`.
    let is_named = |step| step != path::ROOT && page.names_folder(claim.passage, &written.span, step);
    let in_full = path::child(base, written.first_name());
    let top = base.split('/').next().unwrap_or_default();
    let is_shorthand = path::ancestors(base).any(is_named)
        || context.entered.contains(base)
        || starting_with(top).any(|witness| path::within(&in_full, witness).is_some())
        || path::name(base) == written.first_name();
    let wording = page.wording(claim.passage, &written.span);
    !is_shorthand && !wording.sentence_has(&WORDS.other_folder) && !wording.is_discursive()
}

/// For a word whose first folder exists. Branches, package subpaths and RPC methods often start like a folder.
fn is_surely_a_path(page: &Page<'_>, claim: &PathClaim<'_>, place: &str, has_witness: bool) -> bool {
    let written = &claim.written;
    let has_parent = page.places.is_folder(path::parent(place));
    if page.may_be_general && !has_parent {
        return false;
    }
    if written.is_marked_as_path() || matches!(claim.setting, Setting::Program | Setting::Entered) {
        return !is_list_of_names(page, written);
    }
    // `src/auth.login` and `auth/MAX_TRIES` name something in a module.
    let is_plain_name = path::name(place)
        .split_once('.')
        .is_none_or(|(module, _)| has_parent && !module.is_empty() && !page.places.has_in(path::parent(place), module));
    let is_deep = written.path.matches('/').count() > 1;
    // `docs/fix-typo` is rather a branch or a label, whatever else the page says of `docs/`.
    let is_witnessed = has_witness && !path::name(place).contains('-');
    let is_constant = path::name(place).contains('_') && !path::name(place).contains(char::is_lowercase);
    is_plain_name
        && !is_constant
        && !is_list_of_names(page, written)
        && (WORDS.source_roots.contains(written.first_name())
            || (has_parent && (is_deep || is_witnessed || trace::renamed(page.places, place).is_some())))
}

/// `src/tests/docs` for three folders side by side.
fn is_list_of_names(page: &Page<'_>, written: &WrittenPath<'_>) -> bool {
    page.bases.iter().any(|base| written.path.split('/').all(|name| page.places.has_in(base, name)))
}

/// For a word whose first folder, if it has one, exists in none of the page's bases.
fn is_unanchored_path(page: &Page<'_>, claim: &PathClaim<'_>, wording: &Wording) -> bool {
    let written = &claim.written;
    if claim.setting == Setting::Entered {
        // `cd WORKTREE` and `cd folder` stand for any folder.
        return !written.is_partial && written.path.contains(char::is_lowercase) && !WORDS.is_stand_in(written.path);
    }
    let has_other_base = WORDS.other_base.start(&wording.after);
    if page.may_be_general || written.is_partial || claim.setting == Setting::Argument || has_other_base {
        return false;
    }
    let is_pointed_at = WORDS.pointer.end(&wording.before);
    let is_document = path::extension(written.path) == "md";
    if !written.has_folder() {
        let is_script = claim.setting == Setting::Program && written.is_source_file();
        // `Next.js` is no file.
        let is_product = claim.setting == Setting::Prose && path::extension(written.path) == "js";
        return is_script || (is_pointed_at && !is_product && written.is_marked_as_path());
    }
    let parent = path::parent(written.path);
    let parent_is_somewhere =
        page.places.bases_of(parent).iter().any(|base| page.places.is_folder(&path::child(base, parent)));
    let rest = &written.path[written.first_name().len() + 1..];
    let rest_is_somewhere = rest.contains('/') && !page.places.bases_of(rest).is_empty();
    let starts_like_source = WORDS.source_roots.contains(written.first_name());
    match claim.setting {
        Setting::Program => written.has_extension(),
        _ if written.is_source_file() => is_pointed_at || parent_is_somewhere || starts_like_source,
        _ if is_document => is_pointed_at,
        _ => written.is_folder && starts_like_source && (parent_is_somewhere || rest_is_somewhere || is_pointed_at),
    }
}
