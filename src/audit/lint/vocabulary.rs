//! The word lists of `packs/_core/lint-words.yaml`, where each is explained.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::ecosystem::Ecosystem;
use crate::pack::files::core_data;

pub static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| core_data("lint-words.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub english: HashSet<String>,
    pub example: Phrases,
    pub denial: Phrases,
    pub creation: Phrases,
    pub editing: Phrases,
    pub condition: Phrases,
    pub past_or_future: Phrases,
    pub elsewhere: Phrases,
    pub uncertain: Phrases,
    pub may_be_absent: Phrases,
    pub doubtful_introduction: Phrases,
    pub plan: Phrases,
    pub prescription: Phrases,
    pub hedge: Phrases,
    pub schedule: Phrases,
    pub illustration: Phrases,
    pub choice: Phrases,
    pub dependency: Phrases,
    pub for_each: Phrases,
    pub doubtful_heading: Phrases,
    pub pointer: Phrases,
    pub importing: Phrases,
    pub task_nouns: Phrases,
    pub other_base: Phrases,
    pub other_folder: Phrases,
    pub one_of_many: Phrases,
    pub in_use: Phrases,
    pub stack_heading: Phrases,
    pub this_project: Phrases,
    pub comparison: Phrases,
    pub manager_before: Phrases,
    pub manager_after: Phrases,
    pub other_version: Phrases,
    pub minimum: Phrases,
    pub minimum_before: Phrases,
    pub minimum_after: Phrases,
    pub demands: HashSet<String>,
    pub version_links: HashSet<String>,
    pub after_version: HashSet<String>,
    pub kinds: HashSet<String>,
    pub units: HashSet<String>,
    pub unversioned_names: HashSet<String>,
    pub version_managers: Vec<String>,
    pub tool_settings: Vec<String>,
    pub guides: Vec<String>,
    pub source_extensions: HashSet<String>,
    pub other_extensions: HashSet<String>,
    pub header_extensions: HashSet<String>,
    pub source_roots: HashSet<String>,
    pub package_roots: HashSet<String>,
    pub subpath_ecosystems: Vec<Ecosystem>,
    output_names: HashSet<String>,
    output_endings: Vec<String>,
    pub plan_files: HashSet<String>,
    pub notes: HashSet<String>,
    stand_in_folders: HashSet<String>,
    pub customary_folders: HashSet<String>,
    pub test_folders: HashSet<String>,
    pub customary_scripts: HashSet<String>,
    pub folder_files: HashSet<String>,
    placeholders: HashSet<String>,
    placeholder_nouns: Vec<String>,
    date_fields: Vec<String>,
    pub sample_marks: Vec<String>,
    pub markdown_languages: HashSet<String>,
    pub text_languages: HashSet<String>,
    pub shell_languages: HashSet<String>,
    pub vendoring_keys: Vec<String>,
    pub download_keys: Vec<String>,
    pub tool_manuals: Vec<String>,
    pub tool_manual_tags: Vec<String>,
}

impl Vocabulary {
    /// Whether a word of a name shows the name to be made up.
    pub fn is_made_up(&self, word: &str) -> bool {
        let without_noun = self.placeholder_nouns.iter().filter_map(|noun| word.strip_suffix(noun));
        without_noun.chain([word]).any(|word| self.placeholders.contains(word)) || self.is_date_format(word)
    }

    fn is_date_format(&self, word: &str) -> bool {
        let mut pairs = word.as_bytes().chunks(2);
        pairs.len() > 1 && pairs.all(|pair| self.date_fields.iter().any(|field| field.as_bytes() == pair))
    }

    /// Whether a folder's name is only that of a kind of thing, as `feature` and `test_provider` are.
    pub fn is_stand_in(&self, name: &str) -> bool {
        self.stand_in_folders.contains(name.trim_start_matches("test_"))
    }

    /// Whether a build, an install or a run makes what has this name.
    pub fn is_output(&self, name: &str) -> bool {
        self.output_names.contains(name) || self.output_endings.iter().any(|ending| name.ends_with(ending))
    }

    pub fn is_extension(&self, extension: &str) -> bool {
        self.source_extensions.contains(extension) || self.other_extensions.contains(extension)
    }
}

/// Text in lower case, with a space on each side of every word, so that a phrase is found whole.
#[derive(Debug, Default)]
pub struct Plain(String);

impl Plain {
    pub fn of<'w>(words: impl IntoIterator<Item = &'w str>) -> Self {
        let mut plain = String::from(" ");
        for word in words {
            plain.push_str(&word.to_lowercase().replace('’', "'"));
            plain.push(' ');
        }
        Self(plain)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    pub fn length(&self) -> usize {
        self.0.trim().len()
    }
}

#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Phrases(Vec<String>);

impl From<Vec<String>> for Phrases {
    fn from(phrases: Vec<String>) -> Self {
        // Chinese and Japanese put no space between words.
        let pad = |phrase: String| if phrase.is_ascii() { format!(" {phrase} ") } else { phrase };
        Self(phrases.into_iter().map(pad).collect())
    }
}

impl Phrases {
    pub fn occur_in(&self, text: &Plain) -> bool {
        self.0.iter().any(|phrase| text.0.contains(phrase))
    }

    pub fn start(&self, text: &Plain) -> bool {
        self.0.iter().any(|phrase| text.0.starts_with(phrase))
    }

    pub fn end(&self, text: &Plain) -> bool {
        self.0.iter().any(|phrase| text.0.ends_with(phrase))
    }
}
