//! Scripts and tasks that don't exist where the text says to run them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::page::Page;
use super::runners::{Bare, Call, Grammar, RUNNERS, Target};
use super::shell::Invocation;
use super::vocabulary::WORDS;
use super::{Code, StaleLine};
use super::{words, written_path};
use crate::base::text;
use crate::pack::instruction_files::Kind;
use crate::repo::path;
use crate::stack::propose::Analysis;
use crate::task::{self, TaskList};

/// Two task names this alike are one name, mistyped or slightly changed.
const NEAR: f64 = 0.7;

/// The task lists of the folders that are asked about, each read once.
#[derive(Default)]
pub struct TaskCache(Mutex<HashMap<String, Arc<FolderLists>>>);

type FolderLists = OnceLock<Vec<Arc<TaskList>>>;

pub struct Commands<'c> {
    pub page: &'c Page<'c>,
    pub analysis: &'c Analysis<'c>,
    pub cache: &'c TaskCache,
}

struct Request<'r> {
    invocation: &'r Invocation<'r>,
    grammar: &'static Grammar,
    call: Call<'r>,
}

impl Commands<'_> {
    pub fn check(&self, invocations: &[Invocation<'_>]) -> Vec<StaleLine> {
        let mut sections: HashMap<usize, Vec<Request<'_>>> = HashMap::new();
        // A `cd` that fails is reported as a path, and says all there is to say of the commands after it.
        for invocation in invocations.iter().filter(|invocation| !invocation.is_in_missing_folder(self.page)) {
            let Some(grammar) = RUNNERS.programs.get(invocation.words[0]) else { continue };
            if let Some(call) = grammar.call(&invocation.words[1..]).filter(|call| is_task_name(call.task)) {
                sections.entry(self.page.section(invocation.passage)).or_default().push(Request {
                    invocation,
                    grammar,
                    call,
                });
            }
        }
        let judged =
            sections.values().flat_map(|section| section.iter().filter_map(|request| self.judge(request, section)));
        judged.collect()
    }

    fn judge(&self, request: &Request<'_>, section: &[Request<'_>]) -> Option<StaleLine> {
        let Request { invocation, grammar, call } = request;
        let span = invocation.span_to(self.page, call.task);
        let is_doubtful = || self.page.wording(invocation.passage, &span).is_doubtful();
        let folder = self.stated_folder(request);
        let home =
            self.lists_from(folder.as_deref().unwrap_or(&self.page.file.scope), grammar, call.target == Target::Here);
        if grammar.bare == Bare::Refused && !call.is_explicit {
            let is_script = home.iter().chain(&self.all_lists(grammar)).any(|list| list.find(call.task).is_some());
            let command = format!("{} {} {}", invocation.words[0], grammar.run.first()?, call.task);
            let message =
                format!("`{}` is a script, which `{}` starts only with `run`", call.task, invocation.words[0]);
            return (is_script && !is_doubtful())
                .then(|| self.page.stale(span, Code::MissingRun, message, Some(command)));
        }
        if home.iter().any(|list| takes(list, request)) || self.may_be_no_task(request, &home) || is_doubtful() {
            return None;
        }
        let all = self.all_lists(grammar);
        let elsewhere: Vec<&TaskList> = all.iter().map(Arc::as_ref).filter(|list| takes(list, request)).collect();
        // A guide may have its reader add the script first.
        if self.page.has_json_key(call.task) || (elsewhere.len() == 1 && self.may_be_shared(request)) {
            return None;
        }
        let is_placed =
            folder.is_some() && !home.is_empty() && (call.target != Target::Here || self.follows_its_cd(request));
        if !elsewhere.is_empty() && !is_placed && !self.is_meant_at_home(request, section, &home, &elsewhere) {
            return None;
        }
        let is_in_scope = |list: &Arc<TaskList>| path::within(&self.page.file.scope, &list.source).is_some();
        let has_task_file = !home.is_empty() || all.iter().any(is_in_scope);
        let wording = self.page.wording(invocation.passage, &span);
        let is_to_be_added = WORDS.creation.occur_in(&wording.before) && WORDS.task_nouns.start(&wording.after);
        if is_to_be_added || wording.is_one_of_a_choice() || !(has_task_file || self.needs_a_task_file(request)) {
            return None;
        }
        let message = match home.first().filter(|_| call.target == Target::Here || folder.is_some()) {
            Some(list) => format!("`{}` has no {} `{}`", list.source, noun(list), call.task),
            None => format!("no `{}` here declares `{}`", grammar.files.first()?, call.task),
        };
        let up_to_task = &self.page.text[span.start..span.end - call.task.len()];
        let in_its_place = |name: &str| match grammar.run.first() {
            Some(run) if !grammar.starts(&invocation.words[1..], call.task, name) => {
                format!("{up_to_task}{run} {name}")
            }
            _ => format!("{up_to_task}{name}"),
        };
        let holders = elsewhere.iter().filter(|list| list.find(call.task).is_some());
        // A workspace member is named on purpose, so of the other folders only the root can stand in for it.
        let mut folders = holders.map(|list| path::parent(&list.source));
        let suggestion = match folders.find(|folder| call.target == Target::Here || *folder == path::ROOT) {
            Some(path::ROOT) => Some("run it in the repository's root".to_owned()),
            Some(folder) => Some(format!("run it in `{folder}`")),
            None => nearest(call.task, if home.is_empty() { &all } else { &home })
                .map(in_its_place)
                .or_else(|| self.with_another_runner(call.task)),
        };
        // With no task file at home, an unusual task may be for a tree that a script fetches or makes.
        let is_ours = !home.is_empty() || call.target != Target::Here || is_usual(call.task) || call.is_explicit;
        let is_sure = suggestion.is_some() || (is_ours && !wording.is_discursive());
        is_sure.then(|| self.page.stale(span, Code::MissingScript, message, suggestion))
    }

    fn lists_in(&self, folder: &str) -> Vec<Arc<TaskList>> {
        let slot =
            self.cache.0.lock().unwrap_or_else(PoisonError::into_inner).entry(folder.to_owned()).or_default().clone();
        slot.get_or_init(|| task::in_folder(self.analysis.tree, folder).into_iter().map(Arc::new).collect()).clone()
    }

    /// The runner's lists in `folder`, and if `looks_up`, in those above it.
    fn lists_from(&self, folder: &str, grammar: &Grammar, looks_up: bool) -> Vec<Arc<TaskList>> {
        let folders = path::ancestors(folder).take(if looks_up { usize::MAX } else { 1 });
        let lists = folders.flat_map(|folder| self.lists_in(folder));
        lists.filter(|list| grammar.lists.iter().any(|name| name == list.runner.name)).collect()
    }

    fn all_lists(&self, grammar: &Grammar) -> Vec<Arc<TaskList>> {
        let folders = grammar.files.iter().flat_map(|file| self.page.places.bases_of(file));
        folders.flat_map(|folder| self.lists_from(folder, grammar, false)).collect()
    }

    /// The folder that a flag or a `cd` names, if it is one that we can find.
    fn stated_folder(&self, request: &Request<'_>) -> Option<String> {
        let find = |written: &str| {
            let mut folders = self.page.bases.iter().filter_map(|base| path::resolve(base, written));
            folders.find(|folder| self.page.places.is_folder(folder))
        };
        match request.call.target {
            Target::Here => find(request.invocation.entered?),
            Target::Everywhere => None,
            Target::Named(name) => {
                let mut projects = self.analysis.projects.iter();
                let member = projects.find(|analysed| {
                    analysed.project.manifests.iter().any(|manifest| manifest.name.as_deref() == Some(name))
                });
                let has_tasks = |folder: &String| !self.lists_from(folder, request.grammar, false).is_empty();
                match (member.map(|analysed| analysed.root().to_owned()), find(name).filter(has_tasks)) {
                    // One project has the name and another is in the folder, and either may be meant.
                    (Some(named), Some(folder)) if named != folder => None,
                    (named, folder) => named.or(folder),
                }
            }
        }
    }

    /// A block often lists unrelated commands, so a `cd` surely holds only for its own line.
    fn follows_its_cd(&self, request: &Request<'_>) -> bool {
        let start = |word| words::offset_in(self.page.text, word);
        request
            .invocation
            .entered
            .is_some_and(|folder| !self.page.text[start(folder)..start(request.call.task)].contains('\n'))
    }

    fn may_be_shared(&self, request: &Request<'_>) -> bool {
        let is_there = |file: &String| !self.page.places.bases_of(file).is_empty();
        request.call.task.contains(':') && request.grammar.shares_with.as_ref().is_some_and(is_there)
    }

    /// Whether the word may be an installed program, a file to build, or English.
    fn may_be_no_task(&self, request: &Request<'_>, home: &[Arc<TaskList>]) -> bool {
        let Request { invocation, grammar, call } = request;
        let is_usual = is_usual(call.task);
        if !invocation.is_surely_shell && !call.is_explicit && !is_usual && invocation.words.len() > 2 {
            return true;
        }
        if grammar.bare == Bare::Task {
            return self
                .page
                .bases
                .iter()
                .any(|base| call.task.contains('.') && self.page.places.has_in(base, call.task));
        }
        let could_be_program =
            if call.is_explicit { grammar.runs_programs } else { grammar.bare == Bare::TaskOrProgram };
        if !could_be_program || call.task.contains(':') {
            return false;
        }
        let manifests = self.analysis.all_manifests();
        let mut packages =
            manifests.flat_map(|manifest| &manifest.dependencies).map(|dependency| path::name(&dependency.name));
        call.task.contains('.')
            || packages.any(|package| package.starts_with(call.task) && (!is_usual || package == call.task))
            || !(is_usual || is_respelled(call.task, home))
    }

    /// Whether a task that only other folders have was meant for the page's own: its neighbours in the
    /// section run there and not in those, and nothing nearby speaks of another folder.
    fn is_meant_at_home(
        &self,
        request: &Request<'_>,
        section: &[Request<'_>],
        home: &[Arc<TaskList>],
        elsewhere: &[&TaskList],
    ) -> bool {
        /// A few neighbours settle it.
        const MOST_NEIGHBOURS: usize = 40;
        let passage = request.invocation.passage;
        let span = request.invocation.span_to(self.page, request.call.task);
        let neighbours = || {
            section
                .iter()
                .take(MOST_NEIGHBOURS)
                .filter(|other| other.invocation.words[0] == request.invocation.words[0])
        };
        let runs_only_at_home = |other: &Request<'_>| {
            home.iter().any(|list| list.find(other.call.task).is_some())
                && elsewhere.iter().all(|list| !takes(list, other))
        };
        let is_named = |list: &&TaskList| self.page.names_folder(passage, &span, path::parent(&list.source));
        let wording = self.page.wording(passage, &span);
        // A list that says where one of its commands runs may not say so of each.
        let speaks_of_its_folder = |other: &Request<'_>| {
            let span = other.invocation.span_to(self.page, other.call.task);
            elsewhere.iter().any(|list| takes(list, other))
                && !home.iter().any(|list| takes(list, other))
                && self.page.wording(other.invocation.passage, &span).sentence_has(&WORDS.other_folder)
        };
        request.call.target == Target::Here
            && neighbours().all(|other| other.invocation.entered.is_none())
            && neighbours().any(runs_only_at_home)
            && elsewhere.iter().all(|list| list.is_complete)
            && !elsewhere.iter().any(is_named)
            && !neighbours().chain([request]).any(speaks_of_its_folder)
            && !WORDS.other_folder.occur_in(&wording.introduction)
    }

    /// For a runner with no task file anywhere, which may be an example, run on a generated file, or await the first code.
    fn needs_a_task_file(&self, request: &Request<'_>) -> bool {
        let is_generated =
            request.grammar.generated_from.iter().any(|file| !self.page.places.bases_of(file).is_empty());
        let is_ignored = request.grammar.files.first().is_some_and(|file| self.page.places.is_out_of_sight(file));
        let mut projects = self.analysis.projects.iter().filter(|analysed| !analysed.project.manifests.is_empty());
        let is_started = projects.any(|analysed| path::within(&self.page.file.scope, analysed.root()).is_some());
        is_started
            && self.page.file.kind != Kind::Procedure
            && !is_generated
            && !is_ignored
            && is_usual(request.call.task)
    }

    fn with_another_runner(&self, name: &str) -> Option<String> {
        self.lists_in(&self.page.file.scope).iter().find_map(|list| list.find(name).map(|task| task.command.clone()))
    }
}

/// Whether the list may have the task. `just docs build` runs `docs::build`.
fn takes(list: &TaskList, request: &Request<'_>) -> bool {
    let name = request.call.task;
    !list.lacks(name)
        || list.tasks.iter().any(|task| task.name.split_once("::").is_some_and(|(module, _)| module == name))
}

pub fn is_task_name(word: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, ':' | '-' | '_' | '.');
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.ends_with(|c: char| c.is_ascii_alphanumeric())
        && word.chars().all(is_allowed)
        && !RUNNERS.stand_ins.contains(word)
        && !written_path::is_placeholder(word)
}

fn is_usual(task: &str) -> bool {
    RUNNERS.usual_tasks.contains(task.split([':', '-', '_']).next().unwrap_or_default())
}

/// Whether a list has the task with other separators, as `test-e2e` for `test:e2e`.
fn is_respelled(task: &str, lists: &[Arc<TaskList>]) -> bool {
    lists.iter().flat_map(|list| &list.tasks).any(|other| text::slug(&other.name) == text::slug(task))
}

fn noun(list: &TaskList) -> &'static str {
    if path::extension(&list.source) == "json" { "script" } else { "task" }
}

/// The task with the closest name; failing that, the one whose name starts this one's.
fn nearest<'l>(name: &str, lists: &'l [Arc<TaskList>]) -> Option<&'l str> {
    let names = || lists.iter().flat_map(|list| &list.tasks).map(|task| task.name.as_str());
    let slug = text::slug(name);
    let scored = names().map(|other| (strsim::normalized_damerau_levenshtein(&slug, &text::slug(other)), other));
    let closest = scored.filter(|(score, _)| *score >= NEAR).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other);
    let extends = |long: &str, short: &str| long.strip_prefix(short).is_some_and(|rest| rest.starts_with([':', '-']));
    closest
        .or_else(|| names().find(|other| extends(name, other)))
        .or_else(|| names().find(|other| extends(other, name)))
}
