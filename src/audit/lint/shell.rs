//! The command lines of a page: its shell blocks, and its code spans that have several words.

use std::collections::HashSet;
use std::ops::Range;

use super::document::Shape;
use super::page::Page;
use super::paths::{PathClaim, Setting};
use super::runners::RUNNERS;
use super::vocabulary::WORDS;
use super::words;
use super::written_path::WrittenPath;
use crate::repo::path;

/// A longer line is data.
pub const LONGEST_LINE: usize = 1000;

/// One simple command.
pub struct Invocation<'t> {
    /// The program and its arguments, without variable settings, wrappers such as `uv run`, or redirections.
    pub words: Vec<&'t str>,
    pub passage: usize,
    /// The argument of the last `cd` before it in its block or span.
    pub entered: Option<&'t str>,
    /// It is in a code span or a block with a shell's name, and so is surely no prose.
    pub is_surely_shell: bool,
}

impl Invocation<'_> {
    /// From the program to the end of `last`, one of its words.
    pub fn span_to(&self, page: &Page<'_>, last: &str) -> Range<usize> {
        words::offset_in(page.text, self.words[0])..words::span_in(page.text, last).end
    }

    /// Whether it follows a `cd` to a folder that the repository should have, and doesn't.
    pub fn is_in_missing_folder(&self, page: &Page<'_>) -> bool {
        let folder = self.entered.filter(|folder| is_repository_folder(page, self.passage, folder));
        let written = folder.and_then(|folder| WrittenPath::parse(page.text, folder));
        written.is_some_and(|written| !written.is_partial && page.places.bases_of(written.path).is_empty())
    }
}

pub fn invocations<'p>(page: &Page<'p>) -> Vec<Invocation<'p>> {
    let mut found = Vec::new();
    for (index, passage) in page.document.passages.iter().enumerate() {
        let mut reader = Reader { found: &mut found, passage: index, entered: None, is_surely_shell: true };
        match &passage.shape {
            Shape::Code(language) if language.is_empty() || WORDS.shell_languages.contains(language) => {
                reader.is_surely_shell = !language.is_empty();
                reader.read_block(passage.lines.iter().map(|line| &page.text[line.clone()]));
            }
            _ => {
                let spans = passage.words.iter().filter(|word| word.is_code && word.text.contains(' '));
                spans.for_each(|span| reader.read_line(span.text));
            }
        }
    }
    found
}

struct Reader<'f, 't> {
    found: &'f mut Vec<Invocation<'t>>,
    passage: usize,
    entered: Option<&'t str>,
    is_surely_shell: bool,
}

impl<'t> Reader<'_, 't> {
    fn read_block(&mut self, lines: impl Iterator<Item = &'t str>) {
        let mut continues = false;
        for line in lines {
            // What follows a here-document's start is its text.
            if line.contains("<<") {
                return;
            }
            if !continues {
                self.read_line(line);
            }
            continues = line.ends_with('\\');
        }
    }

    fn read_line(&mut self, line: &'t str) {
        if line.len() > LONGEST_LINE {
            return;
        }
        let line = line.trim_start().trim_start_matches("$ ");
        let mut words = Vec::new();
        let mut is_past_arguments = false;
        for word in line.split_whitespace().take_while(|word| !word.starts_with('#') && *word != "//") {
            if matches!(word, "&&" | "||" | "|" | ";" | "&") {
                self.add(std::mem::take(&mut words));
                is_past_arguments = false;
                continue;
            }
            // Quoted text may hold anything, separators too.
            if word.contains(['"', '\'']) && word.matches(['"', '\'']).count() % 2 == 1 {
                break;
            }
            is_past_arguments |= word.trim_start_matches(['1', '2']).starts_with('>');
            if !is_past_arguments {
                words.push(word.trim_matches(['(', ')', ';', '"', '\'']));
            }
            if word.ends_with(';') {
                self.add(std::mem::take(&mut words));
                is_past_arguments = false;
            }
        }
        self.add(words);
    }

    fn add(&mut self, mut words: Vec<&'t str>) {
        words.drain(..RUNNERS.preamble_length(&words));
        if words.is_empty() {
            return;
        }
        let folder = words.get(1).copied().filter(|_| words[0] == "cd");
        self.found.push(Invocation {
            words,
            passage: self.passage,
            entered: self.entered,
            is_surely_shell: self.is_surely_shell,
        });
        self.entered = folder.or(self.entered);
    }
}

/// Whether the argument of a `cd` is inside the repository, rather than the clone itself or what a command just made.
fn is_repository_folder(page: &Page<'_>, passage: usize, folder: &str) -> bool {
    let first_name = folder.trim_start_matches("./").split('/').next().unwrap_or_default();
    let is_made = || {
        let before = page.text_before(passage, words::offset_in(page.text, folder)).to_lowercase();
        RUNNERS.folder_makers.iter().any(|maker| words::has_whole(&before, maker))
    };
    let is_clone = || page.places.own_package(first_name).is_some() || page.places.is_root_name(first_name);
    !first_name.starts_with("..") && (!page.places.bases_of(first_name).is_empty() || !(is_clone() || is_made()))
}

/// The scripts, folders and files that the commands need.
pub fn paths<'p>(page: &Page<'p>, invocations: &[Invocation<'p>]) -> Vec<PathClaim<'p>> {
    let mut claims = Vec::new();
    for invocation in invocations {
        let mut claim = |word: &'p str, setting| {
            let Some(written) = WrittenPath::parse(page.text, word) else { return };
            let is_right_there = invocation.entered.is_some() && !page.places.bases_of(written.path).is_empty();
            if !is_right_there {
                claims.push(PathClaim { written, passage: invocation.passage, setting });
            }
        };
        let program = invocation.words[0];
        let arguments = &invocation.words[1..];
        if program.starts_with("./")
            || (program.contains('/') && invocation.is_surely_shell && program.ends_with(".sh"))
        {
            claim(program, Setting::Program);
        } else if program == "cd" {
            if let Some(folder) = arguments.first().filter(|name| is_repository_folder(page, invocation.passage, name))
            {
                claim(folder, Setting::Entered);
            }
        } else if RUNNERS.interpreters.contains(program) {
            if let Some(script) = arguments.first().filter(|script| script.contains(['/', '.'])) {
                claim(script, Setting::Program);
            }
        } else if RUNNERS.only_reads(&invocation.words) {
            for pair in invocation.words.windows(2).filter(|pair| pair[1].contains('/')) {
                let (flag, value) = pair[1].split_once('=').unwrap_or((pair[0], pair[1]));
                if RUNNERS.project_flags.contains(flag) {
                    claim(value, Setting::Program);
                } else if !pair[0].starts_with('-') {
                    claim(pair[1], Setting::Argument);
                }
            }
        }
    }
    let made = made_by(invocations);
    claims.retain(|claim| !path::ancestors(claim.written.path).any(|step| made.contains(step)));
    claims
}

/// The files and folders that the commands may make. A download takes the last name of its address,
/// and a flag or a setting, as in `make OUT=site`, may name where the output goes.
fn made_by<'t>(invocations: &[Invocation<'t>]) -> HashSet<&'t str> {
    let is_maker = |words: &[&str]| RUNNERS.file_makers.contains(words[0]) || words.contains(&"clone");
    let making = invocations.iter().filter(|invocation| is_maker(&invocation.words));
    let arguments = making.flat_map(|invocation| &invocation.words[1..]);
    let named = arguments.map(|word| if word.contains(':') { path::name(word).trim_end_matches(".git") } else { word });
    let settings = invocations.iter().flat_map(|invocation| &invocation.words).filter_map(|word| word.split_once('='));
    let set = settings.filter(|(flag, _)| !RUNNERS.project_flags.contains(*flag)).map(|(_, value)| value);
    let places = named.chain(set);
    places
        .map(|place| place.trim_start_matches("./").trim_end_matches('/'))
        .filter(|place| *place != path::ROOT)
        .collect()
}
