//! The words around a claim, which tell a statement of fact from an example, a prohibition, a plan or history.

use std::ops::Range;

use pulldown_cmark::HeadingLevel;

use super::document::{Document, Passage, Shape};
use super::vocabulary::{Phrases, Plain, WORDS};
use super::words::{self, Word};

/// How many lines above a line of code its comment may stand.
const COMMENT_REACH: usize = 6;
/// How much of a passage that introduces others is read, in words.
const INTRODUCTION_LENGTH: usize = 40;
/// The lengths, in bytes, of a caption such as "Error types:", and of a sentence that says one plain thing.
const CAPTION_LENGTH: usize = 32;
const STATEMENT_LENGTH: usize = 120;

pub struct Wording {
    /// The claim's sentence up to it. In a code block, the comment above it.
    pub before: Plain,
    /// The rest of the sentence. In a code block, the comment beside it.
    pub after: Plain,
    /// The last sentence of each item, paragraph or header row that leads into its passage.
    pub introduction: Plain,
    /// The headings that it stands under, without the document's title.
    pub headings: Plain,
}

impl Wording {
    /// The wording around the claim at `span`, which lies in the passage at `index`.
    pub fn around(text: &str, document: &Document<'_>, index: usize, span: &Range<usize>) -> Self {
        let passage = &document.passages[index];
        let (before, after) = match passage.shape {
            Shape::Code(_) => comments_around(text, passage, span),
            _ if passage.words.is_empty() => Default::default(),
            _ => {
                let word = passage.words.partition_point(|word| word.end() <= span.start);
                // A link's destination follows its label, and may end the passage.
                let word = word.min(passage.words.len().saturating_sub(1));
                let (before, after) = words::sentence_around(&passage.words, word);
                (Plain::of(prose(before)), Plain::of(prose(after)))
            }
        };
        // A title names the project, which may well be called an example or a template.
        let is_title = |heading: &Passage<'_>| {
            heading.start == document.passages[0].start
                && !WORDS.stack_heading.occur_in(&Plain::of(prose(&heading.words)))
        };
        let (mut introduction, mut headings) = (Vec::new(), Vec::new());
        for ancestor in document.ancestors(index) {
            let words = &ancestor.words[ancestor.words.len().saturating_sub(INTRODUCTION_LENGTH)..];
            match ancestor.shape {
                Shape::Heading(HeadingLevel::H1) if is_title(ancestor) => {}
                Shape::Heading(_) => headings.extend(prose(words)),
                _ => introduction.extend(prose(last_sentence(words))),
            }
        }
        Self { before, after, introduction: Plain::of(introduction), headings: Plain::of(headings) }
    }

    pub fn sentence_has(&self, phrases: &Phrases) -> bool {
        phrases.occur_in(&self.before) || phrases.occur_in(&self.after)
    }

    /// Whether the text may be saying something other than "this is so, here and now".
    pub fn is_doubtful(&self) -> bool {
        WORDS.example.occur_in(&self.before)
            || WORDS.denial.occur_in(&self.before)
            || self.sentence_has(&WORDS.past_or_future)
            || self.sentence_has(&WORDS.elsewhere)
            || self.sentence_has(&WORDS.uncertain)
            || WORDS.doubtful_introduction.occur_in(&self.introduction)
            || WORDS.elsewhere.occur_in(&self.introduction)
            || WORDS.doubtful_heading.occur_in(&self.headings)
    }

    /// As [`Self::is_doubtful`], for a path: it may also be one that is yet to be made.
    pub fn doubts_a_path(&self) -> bool {
        // Among the steps that add a feature, "register it in `routes.ts`" still names a file that is there.
        let is_among_steps = WORDS.creation.occur_in(&self.introduction) || WORDS.creation.occur_in(&self.headings);
        self.is_doubtful()
            || WORDS.creation.occur_in(&self.before)
            || (is_among_steps && !WORDS.editing.occur_in(&self.before))
            || WORDS.plan.occur_in(&self.headings)
            || WORDS.plan.occur_in(&self.introduction)
            || WORDS.for_each.start(&self.introduction)
            || WORDS.condition.occur_in(&self.before)
            || self.allows_absence()
    }

    /// Whether the text says that the file is generated, optional, or the like.
    pub fn allows_absence(&self) -> bool {
        self.sentence_has(&WORDS.may_be_absent) || WORDS.may_be_absent.occur_in(&self.introduction)
    }

    /// Whether the text may say how things should be, or offer a choice, where it seems to say how they are.
    pub fn is_hedged(&self) -> bool {
        self.sentence_has(&WORDS.prescription)
            || WORDS.prescription.occur_in(&self.introduction)
            || self.sentence_has(&WORDS.hedge)
            || WORDS.hedge.occur_in(&self.introduction)
            || WORDS.hedge.occur_in(&self.headings)
            || self.is_one_of_a_choice()
    }

    /// Whether the claim stands with too few words for them to be more than its caption.
    pub fn is_caption(&self) -> bool {
        self.before.length() + self.after.length() <= CAPTION_LENGTH
    }

    /// A long sentence argues or tells a story, in more ways than any list of words can cover.
    pub fn is_discursive(&self) -> bool {
        self.before.length() + self.after.length() > STATEMENT_LENGTH && !WORDS.pointer.end(&self.before)
    }

    pub fn is_one_of_a_choice(&self) -> bool {
        WORDS.choice.end(&self.before) || WORDS.choice.start(&self.after)
    }
}

fn prose<'w>(words: &'w [Word<'_>]) -> impl Iterator<Item = &'w str> {
    words.iter().map(|word| if word.is_code { "`" } else { word.text })
}

fn last_sentence<'w, 't>(words: &'w [Word<'t>]) -> &'w [Word<'t>] {
    let inner = &words[..words.len().saturating_sub(1)];
    &words[inner.iter().rposition(|word| word.ends_sentence).map_or(0, |stop| stop + 1)..]
}

fn comments_around(text: &str, block: &Passage<'_>, span: &Range<usize>) -> (Plain, Plain) {
    /// A comment is short; the rest of a longer line is data.
    const LONGEST_COMMENT: usize = 400;
    let plain = |span: Range<usize>| {
        let mut words = Vec::new();
        if span.len() <= LONGEST_COMMENT {
            words::split(text, span, &mut words);
        }
        Plain::of(words.iter().map(|word| word.text))
    };
    let number = block.lines.partition_point(|line| line.end < span.end);
    let mut above = block.lines[..number].iter().rev().take(COMMENT_REACH).take_while(|line| !line.is_empty());
    let comment = above.find(|line| text[(*line).clone()].trim_start().starts_with(['#', '/']));
    let line_end = block.lines.get(number).map_or(span.end, |line| line.end);
    (comment.cloned().map(plain).unwrap_or_default(), plain(span.end..line_end))
}
