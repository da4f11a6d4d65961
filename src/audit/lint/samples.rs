//! Samples of Markdown that have code blocks of their own.
//!
//! The outer fence has to be longer than the inner ones, and writers often forget that. A parser then ends the sample
//! at its first inner block, and takes the rest of it for the page's own words.

use std::borrow::Cow;
use std::ops::Range;

use super::vocabulary::WORDS;
use super::words;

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
    let mut lines = text.lines().map(str::trim);
    while let Some(line) = lines.next() {
        if let Some(fence) = sturdy_fence(line).filter(|_| depth == 0) {
            lines.find(|line| line.starts_with(fence));
            continue;
        }
        let Some(language) = line.strip_prefix(FENCE).filter(|rest| !rest.contains('`')) else { continue };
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

/// The fence that the line starts with, if it is one that no usual fence can close.
fn sturdy_fence(line: &str) -> Option<&str> {
    let run_of = |mark| &line[..line.len() - line.trim_start_matches(mark).len()];
    let (backticks, tildes) = (run_of('`'), run_of('~'));
    if backticks.len() > FENCE.len() { Some(backticks) } else { (tildes.len() >= FENCE.len()).then_some(tildes) }
}
