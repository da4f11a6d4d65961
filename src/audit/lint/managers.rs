//! Package managers that the text says to use, and that the repository has left.

use std::cell::LazyCell;
use std::ops::Range;

use super::automation::Automation;
use super::commands;
use super::page::Page;
use super::runners::{ManagerUse, RUNNERS};
use super::shell::Invocation;
use super::vocabulary::WORDS;
use super::{Code, StaleLine};
use crate::ecosystem::{Ecosystem, Manager, Toolchain};
use crate::repo::path;
use crate::stack::propose::Analysis;

/// Alternatives stand close together, so only this many lines and words of a passage are searched for one.
const MOST_READ: usize = 200;

pub fn check(
    page: &Page<'_>,
    analysis: &Analysis<'_>,
    automation: &Automation<'_>,
    invocations: &[Invocation<'_>],
) -> Vec<StaleLine> {
    let mut found = Vec::new();
    if is_for_an_example(page, analysis) {
        return found;
    }
    for (program, usage) in &RUNNERS.managers {
        let Some(manager) = Manager::named(&usage.manager) else { continue };
        let successors = successors(page, analysis, manager);
        let Some(usual) = nearest(&successors, &page.file.scope) else { continue };
        // Whatever the lock says, a team whose CI installs with a manager has not left it.
        // Nor has one whose README says to, unless CI installs with the other.
        let installs_with = |program| automation.calls(program).iter().any(|words| installs_this_project(words));
        let is_told = || automation.tells_people(program).iter().any(|words| installs_this_project(words));
        let is_kept =
            LazyCell::new(|| installs_with(program) || (is_told() && !installs_with(usual.manager().program)));
        // Any manager runs a script well enough, so one that the team's scripts or its README run them with is its habit.
        let is_habit = LazyCell::new(|| {
            let mut commands = automation.calls(program).into_iter().chain(automation.tells_people(program));
            commands.any(|words| words.get(1) == Some(&"run"))
        });
        let calls = invocations.iter().filter(|invocation| invocation.words[0] == program);
        let calls = calls.filter(|invocation| needs_manager(invocation, usage, || *is_habit));
        let in_commands = calls.map(|invocation| {
            let folder = invocation.entered.and_then(|folder| path::resolve(&page.file.scope, folder));
            in_command(page, invocation, folder.and_then(|folder| nearest(&successors, &folder)).unwrap_or(usual))
        });
        let mut mentions: Vec<Mention<'_>> = in_commands.chain(in_prose(page, manager, usual)).collect();
        // A page that once lets its reader choose who runs a script needn't say so each time.
        if mentions.iter().any(|mention| mention.offers_a_choice(page)) {
            mentions.retain(|mention| !mention.runs_a_script);
        }
        let wrong = mentions.into_iter().filter(|mention| mention.is_meant(page) && !*is_kept);
        found.extend(wrong.map(|mention| mention.report(page, manager)));
    }
    found
}

/// People copy an example out of the repository, and run it with whichever manager they have.
fn is_for_an_example(page: &Page<'_>, analysis: &Analysis<'_>) -> bool {
    analysis.projects.iter().any(|analysed| analysed.root() == page.file.scope.as_str() && !analysed.counts())
}

/// A place where the text says to use a manager that the repository may have left.
struct Mention<'m> {
    passage: usize,
    span: Range<usize>,
    /// The script or the manager's own command that it runs; none in prose.
    task: Option<&'m str>,
    runs_a_script: bool,
    successor: &'m Toolchain,
    suggestion: Option<String>,
}

impl Mention<'_> {
    fn is_meant(&self, page: &Page<'_>) -> bool {
        let wording = page.wording(self.passage, &self.span);
        // Any manager runs a script, so in a long skill, or in the run of a long page's sentence, that is only a way of speaking.
        let is_in_a_sentence =
            page.document.passages[self.passage].has_in_a_sentence(self.span.start) && !wording.is_caption();
        let is_in_passing = self.runs_a_script && (page.may_be_general || (page.is_long && is_in_a_sentence));
        !wording.is_doubtful()
            && !is_in_passing
            && !WORDS.condition.occur_in(&wording.before)
            && !wording.is_one_of_a_choice()
            && !wording.is_discursive()
            && !offers_both(page, self.passage, self.task, self.successor.manager())
    }

    fn offers_a_choice(&self, page: &Page<'_>) -> bool {
        self.runs_a_script
            && page.wording(self.passage, &self.span).is_one_of_a_choice()
            && offers_both(page, self.passage, self.task, self.successor.manager())
    }

    fn report(self, page: &Page<'_>, manager: &Manager) -> StaleLine {
        let evidence = self.successor.lockfile.as_ref().map(|lock| format!(" (`{lock}`)")).unwrap_or_default();
        let message = format!("this project uses {}{evidence}, not {}", self.successor.manager().name, manager.name);
        page.stale(self.span, Code::WrongManager, message, self.suggestion)
    }
}

fn script_of<'t>(invocation: &Invocation<'t>) -> Option<&'t str> {
    Some(RUNNERS.programs.get(invocation.words[0])?.call(&invocation.words[1..])?.task)
}

/// Whether the command is right only where its program is the project's manager.
fn needs_manager(invocation: &Invocation<'_>, usage: &ManagerUse, is_habit: impl Fn() -> bool) -> bool {
    let Some(command) = invocation.words.get(1) else { return false };
    let manages = usage.commands.as_ref().is_none_or(|commands| commands.contains(*command));
    let runs_a_script = usage.runs_scripts && script_of(invocation).is_some_and(commands::is_task_name);
    (manages || (runs_a_script && !is_habit())) && is_for_this_project(&invocation.words)
}

/// For a command that has at least one argument.
fn in_command<'m>(page: &Page<'_>, invocation: &Invocation<'m>, successor: &'m Toolchain) -> Mention<'m> {
    let command = invocation.words[1];
    let script = script_of(invocation);
    let (task, suggestion) = match script {
        Some(script) => (script, successor.manager().script_command(script)),
        None => (command, successor.manager().install_command(None).filter(|_| is_install(command))),
    };
    Mention {
        passage: invocation.passage,
        span: invocation.span_to(page, task),
        task: Some(task),
        runs_a_script: script.is_some(),
        successor,
        suggestion,
    }
}

/// Each place where prose names `manager` as the one to use.
fn in_prose<'m>(page: &Page<'_>, manager: &Manager, successor: &'m Toolchain) -> Vec<Mention<'m>> {
    let mut mentions = Vec::new();
    for (index, passage) in page.document.passages.iter().enumerate() {
        for word in passage.words.iter().filter(|word| word.text.eq_ignore_ascii_case(manager.name)) {
            let wording = page.wording(index, &word.span());
            let is_named = WORDS.manager_before.end(&wording.before) || WORDS.manager_after.start(&wording.after);
            if is_named && !WORDS.comparison.occur_in(&wording.after) {
                let suggestion = Some(successor.manager().name.to_owned());
                mentions.push(Mention {
                    passage: index,
                    span: word.span(),
                    task: None,
                    runs_a_script: false,
                    successor,
                    suggestion,
                });
            }
        }
    }
    mentions
}

/// What each project uses in the place of `manager`, with its folder. Nothing, if any still uses `manager`.
fn successors<'a>(page: &Page<'_>, analysis: &'a Analysis<'_>, manager: &Manager) -> Vec<(&'a str, &'a Toolchain)> {
    let is_its_ecosystem = |ecosystem: Ecosystem| ecosystem.managers().contains(&manager);
    let mut successors: Vec<(&str, &Toolchain)> = Vec::new();
    for analysed in analysis.projects.iter() {
        let manifests = analysed.project.manifests.iter().filter(|manifest| is_its_ecosystem(manifest.ecosystem));
        for used in manifests.flat_map(|manifest| &manifest.toolchains).filter(|used| !used.assumed) {
            successors.push((analysed.root(), used));
        }
    }
    let is_used = successors.iter().any(|(_, used)| used.manager() == manager);
    if is_used || manager.locks.iter().any(|lock| !page.places.bases_of(lock).is_empty()) {
        successors.clear();
    }
    // A project beside the page's folder says nothing of it.
    let scope = &page.file.scope;
    successors.retain(|(root, _)| path::within(root, scope).or(path::within(scope, root)).is_some());
    successors
}

/// That of the project that `folder` is in, or else the first.
fn nearest<'a>(successors: &[(&str, &'a Toolchain)], folder: &str) -> Option<&'a Toolchain> {
    let around = path::ancestors(folder).find_map(|step| successors.iter().find(|(root, _)| *root == step));
    around.or(successors.first()).map(|(_, used)| *used)
}

fn is_install(command: &str) -> bool {
    matches!(command, "install" | "ci" | "i")
}

fn installs_this_project(words: &[&str]) -> bool {
    words.get(1).is_some_and(|command| is_install(command)) && is_for_this_project(words)
}

/// `npm install -g tool` and `npm install our-package` are for a machine or for a user's project.
fn is_for_this_project(words: &[&str]) -> bool {
    let operands = &words[2..];
    let is_global = words.iter().any(|word| matches!(*word, "-g" | "--global" | "global"));
    let installs_a_package =
        matches!(words[1], "install" | "i" | "add") && operands.iter().any(|word| !word.starts_with(['-', '<']));
    !is_global && !installs_a_package
}

/// Whether the passage names the right manager as well, as a list of alternatives does.
/// A line that runs something other than `task` with it is a next step, and no alternative.
fn offers_both(page: &Page<'_>, index: usize, task: Option<&str>, right: &Manager) -> bool {
    let passage = &page.document.passages[index];
    let lines = passage.lines.iter().map(|line| &page.text[line.clone()]);
    let texts = lines.chain(passage.words.iter().map(|word| word.text));

    let is_next_step = |text: &str| {
        let arguments = text.trim_start().strip_prefix(right.program).and_then(|rest| rest.strip_prefix(' '));
        let is_same = |word: &str, task: &str| word == task || (is_install(word) && is_install(task));
        arguments.zip(task).is_some_and(|(arguments, task)| !arguments.split(' ').any(|word| is_same(word, task)))
    };
    texts
        .take(MOST_READ)
        .filter(|text| !is_next_step(text))
        .flat_map(|text| text.split([' ', '/']))
        .any(|word| word.eq_ignore_ascii_case(right.program))
}
