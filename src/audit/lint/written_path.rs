//! Whether a word is shaped like a path, and how much of it names something real.

use std::ops::Range;

use super::vocabulary::WORDS;
use super::words;
use crate::repo::path;

/// No file system takes a longer path, give or take.
const LONGEST: usize = 300;
const PATTERN_MARKS: [char; 10] = ['*', '?', '{', '}', '<', '>', '$', '%', '…', '|'];
const NEVER_IN_PATHS: [char; 12] = ['=', ',', ';', ':', '"', '\'', '`', '\\', '!', '&', '~', '#'];

#[derive(Debug, Clone)]
pub struct WrittenPath<'t> {
    /// Without `./`, a closing slash, a line number, or anything from a placeholder on.
    pub path: &'t str,
    /// The text at fault, should it be missing.
    pub span: Range<usize>,
    /// It is written with a closing slash, or it is the folder of a pattern.
    pub is_folder: bool,
    /// A glob or a placeholder was cut from its end.
    pub is_partial: bool,
}

impl<'t> WrittenPath<'t> {
    /// `word` is a slice of `text`. Any name passes, so ask [`Self::is_marked_as_path`] too.
    pub fn parse(text: &'t str, word: &'t str) -> Option<Self> {
        let word = without_position(word);
        if word.len() > LONGEST || word.starts_with(['/', '@', '-', '+']) || word.contains(char::is_whitespace) {
            return None;
        }
        let relative = word.strip_prefix("./").unwrap_or(word);
        let mut real_length = 0;
        for part in relative.split_inclusive('/') {
            if is_placeholder(part.trim_end_matches('/')) {
                break;
            }
            real_length += part.len();
        }
        let real = &relative[..real_length];
        let is_name = real.contains(char::is_alphabetic) && !real.contains(NEVER_IN_PATHS) && !real.contains("//");
        if !is_name || has_call(real) || is_host(real) {
            return None;
        }
        Some(Self {
            path: real.trim_end_matches('/'),
            span: words::offset_in(text, word)..words::span_in(text, real).end,
            is_folder: real.ends_with('/'),
            is_partial: real.len() < relative.len(),
        })
    }

    pub fn has_folder(&self) -> bool {
        self.path.contains('/')
    }

    pub fn first_name(&self) -> &'t str {
        self.path.split('/').next().unwrap_or_default()
    }

    pub fn has_extension(&self) -> bool {
        // `.test.ts` names a kind of file.
        let is_only_a_suffix = path::name(self.path).starts_with('.') && !self.has_folder();
        !self.is_folder && !is_only_a_suffix && WORDS.is_extension(path::extension(self.path))
    }

    pub fn is_source_file(&self) -> bool {
        self.has_extension() && WORDS.source_extensions.contains(path::extension(self.path))
    }

    /// A closing slash or a known extension sets a path apart from `and/or`, a branch or a package.
    pub fn is_marked_as_path(&self) -> bool {
        self.is_folder || self.has_extension()
    }
}

/// `a.ts` of `a.ts:12`, `a.py::test_b` and `a.md#usage`.
fn without_position(word: &str) -> &str {
    match word.split_once([':', '#']) {
        Some((file, _)) if WORDS.is_extension(path::extension(file)) => file,
        _ => word,
    }
}

/// `name(…)` is code, and `(group)` a folder's name.
fn has_call(written: &str) -> bool {
    written.split('/').any(|part| part.contains(['(', ')']) && !(part.starts_with('(') && part.ends_with(')')))
}

/// `example.org/docs`, and also `Node.js/Deno`.
fn is_host(written: &str) -> bool {
    let Some((first, _)) = written.split_once('/') else { return false };
    let ending = path::extension(first);
    !first.starts_with('.') && ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// A glob, a template's slot, or a made-up name such as `MyComponent.tsx`.
pub fn is_placeholder(name: &str) -> bool {
    if name.contains(PATTERN_MARKS) || name.contains(['[', ']']) || name.contains("...") {
        return true;
    }
    let stem = name.trim_start_matches('.').split('.').next().unwrap_or_default();
    // A Markdown formatter turns `*.json` into `_.json`.
    stem == "_" || crate::base::text::slug(stem).split('-').any(|word| WORDS.is_made_up(word))
}
