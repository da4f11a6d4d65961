//! Finds a name followed by a version in prose: "React 18", "**Node.js**: >=20", "`vite@5.1`".

use std::ops::Range;

use super::subjects::LONGEST_NAME;
use super::vocabulary::{Plain, WORDS};
use super::words::{self, Word};

pub struct StatedVersion<'t> {
    /// What may be its subject's name, longest first, each with its offset.
    pub names: Vec<(String, usize)>,
    /// The numbers as written, without an operator, a `v` or an `.x`.
    pub number: &'t str,
    pub span: Range<usize>,
    /// It is written as "18+", ">=18" or "18 or later".
    pub is_minimum: bool,
    /// It has a dot, a `v` or an `@`, and so is surely no count of things.
    pub is_surely_version: bool,
    /// The word straight after it, with no punctuation between.
    pub next_word: Option<String>,
}

/// The version that `words[index]` states, unless it is one of a range or of several.
pub fn at<'t>(text: &'t str, words: &[Word<'t>], index: usize) -> Option<StatedVersion<'t>> {
    let word = &words[index];
    let (own_name, written) = match word.text.rsplit_once('@').or_else(|| word.text.split_once("==")) {
        Some((name, version)) => (Some(name), version),
        None => (None, word.text),
    };
    let unsigned = written.trim_start_matches(['>', '=', '≥', '^', '~', ' ']);
    let number = unsigned.trim_start_matches(['v', 'V']).trim_end_matches('+').trim_end_matches(".x");
    if !number.split('.').all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (mut before, after) = words::sentence_around(words, index);
    let next = after.first().filter(|next| !text[word.end()..next.start].contains([',', ')', '(', '|', ':', '\n']));
    let next_word = next.map(|next| next.text.to_lowercase());
    let following = Plain::of(after.iter().take(3).map(|word| word.text));
    // In "React 19 + Vite", the sign joins two names.
    let has_plus = written.ends_with('+') || text[word.end()..].trim_start_matches(['*', '`']).starts_with('+');
    let mut is_minimum = written.starts_with(['>', '≥', '^']) || has_plus || WORDS.minimum_after.start(&following);
    let starts_with_number =
        |word: &Word<'_>| word.text.trim_start_matches(['v', '<', '=']).starts_with(|c: char| c.is_ascii_digit());
    let joined = after
        .iter()
        .find(|word| !matches!(word.text, "or" | "and" | "to" | "through" | "-" | "–" | "/" | "→" | "->" | "&"));
    if joined.is_some_and(starts_with_number) || next_word.as_ref().is_some_and(|next| WORDS.units.contains(next)) {
        return None;
    }
    let names = match own_name {
        Some(name) => vec![(name.to_owned(), word.start)],
        None => {
            let mut names = Vec::new();
            while let Some((link, rest)) =
                before.split_last().filter(|(link, _)| WORDS.version_links.contains(&link.text.to_lowercase()))
            {
                is_minimum |= link.text.starts_with(['>', '≥']);
                // "Shop SDK" may be another package than "Shop".
                names.extend(names_ending(text, before, word).into_iter().filter(|(name, _)| name.contains(' ')));
                before = rest;
            }
            names.extend(names_ending(text, before, word));
            names
        }
    };
    let is_surely_version = own_name.is_some() || unsigned.contains(['.', 'v', 'V']);
    Some(StatedVersion { names, number, span: word.span(), is_minimum, is_surely_version, next_word })
}

/// The runs of words at the end of `before` that could be one name.
fn names_ending(text: &str, before: &[Word<'_>], version: &Word<'_>) -> Vec<(String, usize)> {
    let mut names: Vec<(String, usize)> = Vec::new();
    let mut next_start = version.start;
    for word in before.iter().rev().take(LONGEST_NAME) {
        let gap = &text[word.end()..next_start];
        let is_apart =
            if names.is_empty() { gap.contains([',', ';']) } else { gap.contains([',', ':', '|', '(', ')']) };
        if is_apart {
            break;
        }
        let name = names.last().map_or(word.text.to_owned(), |(rest, _)| format!("{} {rest}", word.text));
        names.push((name, word.start));
        next_start = word.start;
    }
    names.reverse();
    names
}
