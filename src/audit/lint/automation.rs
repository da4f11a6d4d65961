//! What the repository's scripts, hooks, CI files and guides run. It shows tools in use that no manifest or lock has.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::vocabulary::WORDS;
use super::words;
use crate::stack::propose::Analysis;

pub struct Automation<'a> {
    analysis: &'a Analysis<'a>,
    /// Read when first needed.
    code: OnceLock<String>,
    guides: OnceLock<String>,
    numbers: OnceLock<HashMap<String, Vec<String>>>,
}

impl<'a> Automation<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        Self { analysis, code: OnceLock::new(), guides: OnceLock::new(), numbers: OnceLock::new() }
    }

    /// Whether `name` stands anywhere in it as a whole word.
    pub fn names(&self, name: &str) -> bool {
        words::has_whole(self.code(), name)
    }

    /// Whether a setting that is named after `subject` has this version, as in a CI matrix or a base image.
    pub fn runs_version(&self, subject: &str, number: &str) -> bool {
        let is_it =
            |value: &String| value.strip_prefix(number).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let numbers = self.numbers.get_or_init(|| numbers_by_key_word(self.code()));
        numbers.get(&subject.to_ascii_lowercase()).is_some_and(|values| values.iter().any(is_it))
    }

    /// Each command that runs `program`, as its words from the program on.
    pub fn calls(&self, program: &str) -> Vec<Vec<&str>> {
        calls_in(self.code(), program)
    }

    /// As [`Self::calls`], in the guides for people, such as the README.
    pub fn tells_people(&self, program: &str) -> Vec<Vec<&str>> {
        calls_in(self.guides.get_or_init(|| self.texts_of(&WORDS.guides).join("\n")), program)
    }

    /// A file that can't be read only gives no evidence.
    fn texts_of(&self, patterns: &[String]) -> Vec<String> {
        let tree = self.analysis.tree;
        patterns.iter().flat_map(|pattern| tree.root().glob(pattern)).filter_map(|file| tree.text(file).ok()).collect()
    }

    fn code(&self) -> &str {
        self.code.get_or_init(|| {
            let manifests = self.analysis.all_manifests();
            let scripts = manifests.flat_map(|manifest| manifest.scripts.values().cloned());
            let texts: Vec<String> = self.texts_of(&WORDS.tool_settings).into_iter().chain(scripts).collect();
            let lines: Vec<&str> = texts.iter().flat_map(|text| text.lines()).filter(|line| !is_prose(line)).collect();
            lines.join("\n")
        })
    }
}

fn calls_in<'t>(text: &'t str, program: &str) -> Vec<Vec<&'t str>> {
    text.split(['\n', ';', '&', '|', '`', '#'])
        .map(|command| command.split_whitespace().skip_while(|word| *word != program).collect::<Vec<_>>())
        .filter(|words| !words.is_empty())
        .collect()
}

/// Comments and the titles of CI steps go as stale as any instruction.
fn is_prose(line: &str) -> bool {
    line.trim_start_matches([' ', '-']).starts_with("name:") || line.trim_start().starts_with('#')
}

/// The numbers after each `key:`, and in a list below it, under each word of that key in lower case.
fn numbers_by_key_word(code: &str) -> HashMap<String, Vec<String>> {
    /// A setting's name is short. What stands before a colon in a long command is no name.
    const MOST_KEY_WORDS: usize = 8;
    let mut numbers = HashMap::<String, Vec<String>>::new();
    let mut key_of_list = "";
    for line in code.lines() {
        let (key, values) = match line.split_once(':') {
            Some((key, values)) => {
                key_of_list = if values.trim().is_empty() { key } else { "" };
                (key, values)
            }
            None if line.trim_start().starts_with('-') => (key_of_list, line),
            None => continue,
        };
        let parts = values.split(|c: char| !c.is_ascii_digit() && c != '.');
        for number in parts.filter(|part| part.starts_with(|c: char| c.is_ascii_digit())) {
            for word in key.rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(MOST_KEY_WORDS)
            {
                numbers.entry(word.to_ascii_lowercase()).or_default().push(number.to_owned());
            }
        }
    }
    numbers
}
