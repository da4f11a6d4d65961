//! How each task runner's command line names a task, by `packs/_core/lint-commands.yaml`, where the keys are explained.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::ecosystem::Ecosystem;
use crate::pack::files::core_data;

pub static RUNNERS: LazyLock<Runners> = LazyLock::new(|| core_data("lint-commands.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runners {
    pub programs: BTreeMap<String, Grammar>,
    wrappers: Vec<String>,
    pub interpreters: HashSet<String>,
    pub folder_makers: Vec<String>,
    pub file_makers: HashSet<String>,
    readers: Vec<String>,
    pub project_flags: HashSet<String>,
    pub stack_commands: BTreeMap<Ecosystem, Vec<String>>,
    pub usual_tasks: HashSet<String>,
    pub stand_ins: HashSet<String>,
    pub managers: BTreeMap<String, ManagerUse>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grammar {
    pub lists: Vec<String>,
    pub files: Vec<String>,
    pub generated_from: Vec<String>,
    pub run: Vec<String>,
    pub bare: Bare,
    pub runs_programs: bool,
    pub shares_with: Option<String>,
    direct: Vec<String>,
    own_commands: HashSet<String>,
    target_flags: Vec<String>,
    spreading_flags: Vec<String>,
    plain_flags: Vec<String>,
}

/// What a word straight after the program is, if it is none of the program's own commands.
#[derive(Default, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bare {
    #[default]
    Unknown,
    Task,
    TaskOrProgram,
    Refused,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ManagerUse {
    pub manager: String,
    /// None if any use of the program needs the manager.
    pub commands: Option<HashSet<String>>,
    #[serde(default)]
    pub runs_scripts: bool,
}

/// A command line's request for a task.
pub struct Call<'t> {
    pub task: &'t str,
    /// The line has `run`, or whatever the runner says for it.
    pub is_explicit: bool,
    pub target: Target<'t>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target<'t> {
    Here,
    /// A folder, or a workspace member by its name.
    Named(&'t str),
    Everywhere,
}

fn starts_with(words: &[&str], command: &str) -> bool {
    command.split(' ').enumerate().all(|(at, word)| words.get(at) == Some(&word))
}

impl Runners {
    /// Whether the command makes none of the files that it is given.
    pub fn only_reads(&self, words: &[&str]) -> bool {
        self.readers.iter().any(|reader| starts_with(words, reader))
    }

    /// How many leading words only set variables or start the real program.
    pub fn preamble_length(&self, words: &[&str]) -> usize {
        let mut length = 0;
        loop {
            let rest = &words[length..];
            match (rest.first(), self.wrappers.iter().find(|wrapper| starts_with(rest, wrapper))) {
                (Some(word), _) if word.contains('=') || word.is_empty() => length += 1,
                (_, Some(wrapper)) => length += wrapper.split(' ').count(),
                _ => return length,
            }
        }
    }
}

impl Grammar {
    /// Whether the arguments would start the task `new`, were it in the place of `old`.
    pub fn starts(&self, arguments: &[&str], old: &str, new: &str) -> bool {
        let changed: Vec<&str> = arguments.iter().map(|word| if *word == old { new } else { word }).collect();
        self.call(&changed).is_some_and(|call| call.is_explicit || self.bare != Bare::Refused)
    }

    /// None if the arguments name no task, or have a flag whose meaning we don't know.
    pub fn call<'t>(&self, arguments: &[&'t str]) -> Option<Call<'t>> {
        let has = |list: &[String], word: &str| list.iter().any(|known| known == word);
        let (mut task, mut is_explicit, mut target) = (None, false, Target::Here);
        let mut words = arguments.iter().copied().take_while(|word| *word != "--");
        while let Some(word) = words.next() {
            let (flag, value) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
            if has(&self.target_flags, flag) && (task.is_none() || flag.starts_with('-')) {
                let named = Target::Named(value.or_else(|| words.next())?);
                target = if target == Target::Here { named } else { Target::Everywhere };
            } else if has(&self.spreading_flags, flag) {
                target = Target::Everywhere;
            } else if task.is_some() || has(&self.plain_flags, flag) {
                continue;
            } else if !is_explicit && has(&self.run, word) {
                is_explicit = true;
            } else if word.starts_with('-') {
                return None;
            } else if value.is_none() {
                task = Some(word);
            }
        }
        let task = task?;
        is_explicit |= has(&self.direct, task);
        let is_own_command = self.bare == Bare::Unknown || self.own_commands.contains(task);
        (is_explicit || !is_own_command).then_some(Call { task, is_explicit, target })
    }
}
