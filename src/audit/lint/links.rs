//! Markdown links and `@` imports that lead nowhere.

use std::cell::LazyCell;

use percent_encoding::percent_decode_str;

use super::document::Link;
use super::page::Page;
use super::topic::Topic;
use super::vocabulary::WORDS;
use super::words::Word;
use super::written_path::{self, WrittenPath};
use super::{Code, StaleLine};
use crate::repo::path;

/// Cursor writes links from the project's root with this scheme.
const CURSOR_SCHEME: &str = "mdc:";
/// With fewer links than this, it says nothing of a page that all are broken.
const MANY_LINKS: usize = 5;

pub fn check(page: &Page<'_>, topic: Topic) -> Vec<StaleLine> {
    let has_only_broken_links = LazyCell::new(|| {
        let local = page.document.links.iter().filter(|link| !link.is_to_the_web());
        local.count() >= MANY_LINKS && !page.document.links.iter().any(|link| is_sound(page, link))
    });
    let links = page.document.links.iter().filter_map(|link| broken_link(page, link, topic, || *has_only_broken_links));
    links
        .chain(imports(page).filter_map(|(passage, word, target)| broken_import(page, passage, word, &target)))
        .collect()
}

/// The Markdown files that the page imports, which tools load with it.
pub fn imported_documents(page: &Page<'_>) -> Vec<String> {
    let documents = imports(page).filter(|(_, _, target)| path::extension(target.path) == "md");
    let places = documents.filter_map(|(_, _, target)| path::resolve(path::parent(&page.file.path), target.path));
    places.filter(|place| page.places.tree.has(place)).collect()
}

/// Whether the link leads to something of this repository, from any of the page's bases.
fn is_sound(page: &Page<'_>, link: &Link) -> bool {
    let address = link.destination.split(['#', '?']).next().unwrap_or_default();
    let target = address.trim_start_matches(CURSOR_SCHEME).trim_start_matches('/');
    !target.is_empty() && page.bases.iter().any(|base| page.places.has_in(base, target))
}

fn broken_link(
    page: &Page<'_>,
    link: &Link,
    topic: Topic,
    has_only_broken_links: impl Fn() -> bool,
) -> Option<StaleLine> {
    let address = link.destination.split(['#', '?']).next()?;
    let decoded = percent_decode_str(address).decode_utf8().ok()?;
    let target = decoded.strip_prefix(CURSOR_SCHEME).unwrap_or(&decoded);
    let is_file = WORDS.is_extension(path::extension(target));
    let is_rooted = target.starts_with('/') || decoded.starts_with(CURSOR_SCHEME);
    // With no extension, `/pricing` is a page of a site, and `url` a placeholder. One with a query is a page too.
    let is_local = !target.contains([':', '~', '@'])
        && !target.starts_with("//")
        && !link.destination.contains('=')
        && (is_file || (target.contains('/') && !is_rooted));
    if !is_local || target.split('/').any(written_path::is_placeholder) {
        return None;
    }
    let target = target.trim_start_matches('/');
    let place = path::resolve(if is_rooted { &page.file.scope } else { path::parent(&page.file.path) }, target)?;
    let is_site_asset = is_rooted && !page.places.bases_of(target).is_empty();
    let is_out_of_repository = target.starts_with("../") && !is_file && !page.places.is_folder(path::parent(&place));
    if is_site_asset || is_out_of_repository || leads_somewhere(page, &place, target) {
        return None;
    }
    let wording = link.passage.map(|passage| page.wording(passage, &link.span));
    if wording.as_ref().is_some_and(|wording| WORDS.example.start(&wording.before)) {
        return None;
    }
    // Unless its first folder is beside the file, the writer meant it from the project's root.
    let first_name = target.split('/').next().unwrap_or_default();
    let is_beside = !target.contains('/') || page.places.has_in(path::parent(&page.file.path), first_name);
    let is_in_scope = page.places.has_in(&page.file.scope, first_name);
    let from_scope = path::resolve(&page.file.scope, target).filter(|_| !is_beside && is_in_scope);
    let place = from_scope.unwrap_or(place);
    let stale = page.missing(link.span.clone(), Code::BrokenLink, &place);
    let is_traced = stale.finding.suggestion.is_some();
    let has_first_folder = is_beside || is_in_scope;
    // `/home/me/shop/notes.md` may be right on its writer's machine.
    let is_absolute = decoded.starts_with('/') && !is_in_scope;
    // A rule that was copied from another project links to code of which nothing is here.
    let leaves_its_skill = topic == Topic::General && target.starts_with("../");
    let is_from_elsewhere = matches!(topic, Topic::Elsewhere | Topic::NotNow)
        || leaves_its_skill
        || page.places.is_foreign_code(&place)
        || page.places.is_in_unknown_folders(&place)
        || (WORDS.source_extensions.contains(path::extension(&place)) && !has_first_folder && has_only_broken_links());
    // A site's generator makes `guide.html`, and serves `guide/setup`.
    let may_be_built = path::extension(target) == "html" || (!is_file && !has_first_folder);
    let is_doubtful = is_from_elsewhere
        || may_be_built
        || wording.is_some_and(|wording| wording.is_doubtful() || wording.allows_absence());
    (!is_absolute && (is_traced || !is_doubtful)).then_some(stale)
}

/// Agents also try a path from the project's root, so one that works from there is left alone.
fn leads_somewhere(page: &Page<'_>, place: &str, target: &str) -> bool {
    page.places.has(place)
        || page.bases.iter().any(|base| page.places.has_in(base, target))
        || page.places.is_out_of_sight(place)
}

/// Each `@path` outside code, with its passage. `@scope/package` and `@someone` are none.
fn imports<'a, 'p>(page: &'a Page<'p>) -> impl Iterator<Item = (usize, &'a Word<'p>, WrittenPath<'p>)> {
    let passages = page.document.passages.iter().enumerate();
    let words = passages.flat_map(|(index, passage)| passage.words.iter().map(move |word| (index, word)));
    words.filter(|(_, word)| !word.is_code).filter_map(|(index, word)| {
        let target = WrittenPath::parse(page.text, word.text.strip_prefix('@')?)?;
        (target.is_marked_as_path() && !target.is_partial).then_some((index, word, target))
    })
}

fn broken_import(page: &Page<'_>, passage: usize, word: &Word<'_>, target: &WrittenPath<'_>) -> Option<StaleLine> {
    let place = path::resolve(path::parent(&page.file.path), target.path)?;
    if leads_somewhere(page, &place, target.path) || !page.places.bases_of(target.path).is_empty() {
        return None;
    }
    let home = page.bases.iter().find(|base| target.has_folder() && page.places.has_in(base, target.first_name()));
    // `@scope/name.js` is a package unless `scope` is a folder here.
    if home.is_none() && !word.text.starts_with("@.") && path::extension(target.path) != "md" {
        return None;
    }
    let place = home.and_then(|base| path::resolve(base, target.path)).unwrap_or(place);
    let stands_alone = page.document.passages[passage].words.iter().all(|word| word.text.starts_with('@'));
    let is_doubtful = !stands_alone && page.wording(passage, &word.span()).doubts_a_path();
    (!is_doubtful && !page.places.is_out_of_sight(&place))
        .then(|| page.missing(word.span(), Code::BrokenImport, &place))
}
