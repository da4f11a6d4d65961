//! Samples of Markdown that have code blocks of their own.
//!
//! The outer fence has to be longer than the inner ones, and writers often forget that. A parser then ends the sample
//! at its first inner block, and takes the rest of it for the page's own words.

use std::borrow::Cow;
use std::ops::Range;

use super::vocabulary::WORDS;
use super::words;
use crate::base::syntax::markdown::Fences;

const FENCE: &str = "```";

/// The text with the fences inside such samples blanked, so that each is one block and every offset stays.
pub fn as_whole_blocks(text: &str) -> Cow<'_, str> {
    let mut mended = Cow::Borrowed(text);
    for fence in inner_fences(text) {
        mended.to_mut().replace_range(fence, "   ");
    }
    mended
}

/// Only a fence with a language surely opens a block. A sample that never closes is left as it is.
fn inner_fences(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut inner) = (Vec::new(), Vec::new());
    let (mut depth, mut is_sample) = (0, false);
    // Longer fences and those of tildes, which no usual fence can close.
    let mut sturdy = Fences::default();
    for line in text.lines().map(str::trim) {
        let language = line.strip_prefix(FENCE).filter(|rest| !rest.contains('`'));
        if sturdy.is_open() || (depth == 0 && language.is_none()) {
            sturdy.step(line);
            continue;
        }
        let Some(language) = language else { continue };
        let start = words::offset_in(text, line);
        match depth {
            0 => (depth, is_sample) = (1, WORDS.markdown_languages.contains(language)),
            1 if language.is_empty() => {
                depth = 0;
                found.append(&mut inner);
            }
            _ if is_sample => {
                depth += if language.is_empty() { -1 } else { 1 };
                inner.push(start..start + FENCE.len());
            }
            _ => {}
        }
    }
    found
}
