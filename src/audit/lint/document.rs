//! Markdown as passages: headings, paragraphs, list items, table rows and code blocks, each with the
//! passage that introduces it. Everything keeps its byte offset in the file.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::words::{self, Word};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    Heading(HeadingLevel),
    Paragraph,
    Item,
    Row,
    /// With its language in lower case, which may be empty.
    Code(String),
}

#[derive(Debug)]
pub struct Passage<'t> {
    pub shape: Shape,
    pub start: usize,
    /// The item that it is nested in, the paragraph or header row that leads into it, or else its heading.
    pub parent: Option<usize>,
    pub words: Vec<Word<'t>>,
    /// A code block's lines, without their endings.
    pub lines: Vec<Range<usize>>,
    /// It starts with a box that isn't ticked.
    pub is_open_task: bool,
}

impl Passage<'_> {
    /// Whether the word at `offset` is part of a sentence. One that leads an item or a row is not: it is the subject,
    /// and what follows only describes it.
    pub fn has_in_a_sentence(&self, offset: usize) -> bool {
        match self.shape {
            Shape::Code(_) => false,
            Shape::Paragraph => true,
            Shape::Heading(_) | Shape::Item | Shape::Row => {
                self.words.first().is_none_or(|first| !first.span().contains(&offset))
            }
        }
    }
}

#[derive(Debug)]
pub struct Link {
    pub destination: String,
    /// The destination where it is written, or else the whole link.
    pub span: Range<usize>,
    /// None for a reference's definition.
    pub passage: Option<usize>,
}

impl Link {
    pub fn is_to_the_web(&self) -> bool {
        self.destination.contains("://")
    }
}

#[derive(Debug, Default)]
pub struct Document<'t> {
    pub passages: Vec<Passage<'t>>,
    pub links: Vec<Link>,
    /// Each link with its label, in order.
    labelled: Vec<Range<usize>>,
}

impl<'t> Document<'t> {
    pub fn parse(text: &'t str) -> Self {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let parser = Parser::new_ext(text, options);
        let mut builder = Builder { text, ..Builder::default() };
        for (_, definition) in parser.reference_definitions().iter() {
            builder.add_link(&definition.dest, definition.span.clone());
        }
        for (event, span) in parser.into_offset_iter() {
            builder.take(event, span);
        }
        builder.document
    }

    pub fn is_in_a_link(&self, offset: usize) -> bool {
        let next = self.labelled.partition_point(|link| link.start <= offset);
        self.labelled[..next].last().is_some_and(|link| link.contains(&offset))
    }

    /// The language of the code block that the passage at `index` leads straight into.
    pub fn language_introduced_by(&self, index: usize) -> Option<&str> {
        match self.passages.get(index + 1)? {
            Passage { shape: Shape::Code(language), parent, .. } if *parent == Some(index) => Some(language),
            _ => None,
        }
    }

    /// The passages that introduce the one at `index`, nearest first.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = &Passage<'t>> {
        /// Deeper nesting says nothing more about a line.
        const MOST: usize = 10;
        let parent_of = |passage: &Passage<'t>| passage.parent.map(|parent| &self.passages[parent]);
        std::iter::successors(parent_of(&self.passages[index]), move |passage| parent_of(passage)).take(MOST)
    }
}

#[derive(Default)]
struct Builder<'t> {
    text: &'t str,
    document: Document<'t>,
    /// The passage that takes text now.
    open: Option<usize>,
    /// Text that the parser gave in pieces, not yet split into words.
    pending: Option<Range<usize>>,
    headings: Vec<(HeadingLevel, usize)>,
    /// For each open list, item and table, the parent of the passages in it.
    containers: Vec<Option<usize>>,
    /// The paragraph that has just ended.
    lead_in: Option<usize>,
    /// How many open elements hold text that states nothing: struck-out text, front matter, or a web link's label.
    muted: usize,
    is_in_web_link: bool,
}

impl<'t> Builder<'t> {
    fn take(&mut self, event: Event<'t>, span: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(tag, span),
            Event::End(tag) => self.end(tag),
            Event::Text(_) if self.muted == 0 => self.add_text(span),
            Event::Code(_) if self.muted == 0 => {
                self.flush();
                if let Some(open) = self.open {
                    self.document.passages[open].words.push(words::of_code_span(self.text, span));
                }
            }
            Event::TaskListMarker(is_ticked) => {
                if let Some(open) = self.open {
                    self.document.passages[open].is_open_task = !is_ticked;
                }
            }
            // `<name>` in `src/<name>/index.ts` parses as a tag, yet belongs to the word.
            Event::InlineHtml(html) if !html.starts_with("<!--") && self.muted == 0 => self.add_text(span),
            _ => self.flush(),
        }
    }

    fn start(&mut self, tag: Tag<'t>, span: Range<usize>) {
        match tag {
            Tag::Heading { level, .. } => {
                self.headings.retain(|(outer, _)| *outer < level);
                let heading = self.begin(Shape::Heading(level), span.start, self.heading());
                self.headings.push((level, heading));
            }
            Tag::Paragraph if self.open.is_some_and(|open| self.document.passages[open].words.is_empty()) => {}
            Tag::Paragraph => _ = self.begin(Shape::Paragraph, span.start, self.container()),
            Tag::List(_) | Tag::Table(_) => {
                self.close();
                let parent = self.lead_in.take().or(self.container());
                self.containers.push(parent);
            }
            Tag::Item => {
                let item = self.begin(Shape::Item, span.start, self.container());
                self.containers.push(Some(item));
            }
            Tag::TableHead => {
                let header = self.begin(Shape::Row, span.start, self.container());
                self.containers.pop();
                self.containers.push(Some(header));
            }
            Tag::TableRow => _ = self.begin(Shape::Row, span.start, self.container()),
            Tag::CodeBlock(kind) => {
                let language = match &kind {
                    CodeBlockKind::Fenced(info) => info.split([' ', ',', '{']).next().unwrap_or_default(),
                    CodeBlockKind::Indented => "",
                };
                let parent = self.lead_in.or(self.container());
                self.begin(Shape::Code(language.to_lowercase()), span.start, parent);
            }
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
                self.flush();
                self.document.labelled.push(span.clone());
                if link_type == LinkType::Inline {
                    self.add_link(&dest_url, span);
                }
                if !self.is_in_web_link && dest_url.contains("://") {
                    self.is_in_web_link = true;
                    self.muted += 1;
                }
            }
            Tag::Strikethrough | Tag::MetadataBlock(_) => self.muted += 1,
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => {
                let paragraph = self.open;
                self.close();
                self.lead_in = paragraph;
            }
            TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::TableHead | TagEnd::TableRow => self.close(),
            TagEnd::List(_) | TagEnd::Table | TagEnd::Item => {
                self.close();
                self.containers.pop();
                self.lead_in = None;
            }
            TagEnd::Link | TagEnd::Image if self.is_in_web_link => {
                self.is_in_web_link = false;
                self.muted -= 1;
            }
            TagEnd::Strikethrough | TagEnd::MetadataBlock(_) => self.muted -= 1,
            TagEnd::Emphasis | TagEnd::Strong => {}
            _ => self.flush(),
        }
    }

    fn heading(&self) -> Option<usize> {
        self.headings.last().map(|(_, heading)| *heading)
    }

    fn container(&self) -> Option<usize> {
        self.containers.last().copied().flatten().or(self.heading())
    }

    fn begin(&mut self, shape: Shape, start: usize, parent: Option<usize>) -> usize {
        self.close();
        self.lead_in = None;
        let index = self.document.passages.len();
        let passage = Passage { shape, start, parent, words: Vec::new(), lines: Vec::new(), is_open_task: false };
        self.document.passages.push(passage);
        self.open = Some(index);
        index
    }

    fn close(&mut self) {
        self.flush();
        self.open = None;
    }

    /// Pieces with only emphasis marks between them are joined, so that `src/__tests__/a.ts` stays one word.
    fn add_text(&mut self, span: Range<usize>) {
        let is_mark = |byte: u8| matches!(byte, b'*' | b'_' | b'\\');
        let gap = self.pending.as_ref().and_then(|pending| self.text.get(pending.end..span.start));
        match &mut self.pending {
            Some(pending) if gap.is_some_and(|gap| gap.bytes().all(is_mark)) => pending.end = span.end,
            _ => {
                self.flush();
                self.pending = Some(span);
            }
        }
    }

    fn flush(&mut self) {
        let (Some(span), Some(open)) = (self.pending.take(), self.open) else { return };
        let passage = &mut self.document.passages[open];
        if !matches!(passage.shape, Shape::Code(_)) {
            return words::split(self.text, span, &mut passage.words);
        }
        let mut start = span.start;
        for line in self.text[span].split_inclusive('\n') {
            // In a CRLF file the parser gives each line's ending with the next line.
            let is_only_an_ending = line == "\n" && self.text[..start].ends_with('\r');
            if !is_only_an_ending {
                passage.lines.push(start..start + line.trim_end().len());
            }
            start += line.len();
        }
    }

    fn add_link(&mut self, destination: &str, whole: Range<usize>) {
        let written = self.text[whole.clone()].rfind(destination).map(|offset| whole.start + offset);
        let span = written.map_or(whole, |start| start..start + destination.len());
        self.document.links.push(Link { destination: destination.to_owned(), span, passage: self.open });
    }
}
