//! The always-loaded text: the stack, the commands, the critical rules and an index of the others.
//!
//! It has a hard size limit. What doesn't fit is never lost: it stays in the rules folder.

use std::collections::BTreeSet;

use super::rulebook::{CompiledRule, Rulebook};
use super::{rules, summary};
use crate::detect::{Analysis, Role};
use crate::layout;
use crate::pack::CommandKind;
use crate::stack::Stack;
use crate::text::{self, code, prose};
use crate::tree::path;

const ONE_APPLICATION: usize = 4000;
const ANY_REPOSITORY: usize = 8000;

pub struct Block {
    pub text: String,
    /// The rules whose whole text is in it.
    pub inlined: BTreeSet<String>,
}

/// As many of `lines` as fit in `room`, and then a line that says where the rest are.
fn fitted(lines: &[String], room: usize, rest: impl Fn(usize) -> String) -> String {
    if lines.iter().map(String::len).sum::<usize>() <= room {
        return lines.concat();
    }
    let mut left = room.saturating_sub(rest(lines.len()).len());
    let kept: Vec<&str> = lines
        .iter()
        .map(String::as_str)
        .take_while(|line| left.checked_sub(line.len()).map(|rest| left = rest).is_some())
        .collect();
    kept.concat() + &rest(lines.len() - kept.len())
}

fn folder(root: &str) -> String {
    if root == path::ROOT { "the root".to_owned() } else { code(&format!("{root}/")) }
}

fn stack_lines(analysis: &Analysis<'_>, stack: &Stack) -> Vec<String> {
    let counted = analysis.counted();
    let is_shown = |found: &&&crate::detect::Found<'_>| {
        found.role == Role::Application
            || found.is_shell && found.root() == path::ROOT
            || (!found.is_shell && found.project.workspaces().next().is_none())
    };
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for found in counted.iter().filter(is_shown) {
        match (summary::line(found), &mut groups) {
            (line, _) if line.is_empty() => {}
            (line, groups) => match groups.iter_mut().take(64).find(|(known, _)| *known == line) {
                Some((_, roots)) => roots.push(folder(found.root())),
                None => groups.push((line, vec![folder(found.root())])),
            },
        }
    }
    let alone = matches!(counted.as_slice(), [only] if only.root() == path::ROOT);
    let line = |(line, roots): &(String, Vec<String>)| {
        if alone { format!("- {}\n", prose(line)) } else { format!("- In {}: {}\n", text::list(roots, 4), prose(line)) }
    };
    let mut lines: Vec<String> = groups.iter().map(line).collect();
    let managers: BTreeSet<&str> = stack.toolchains.iter().map(|used| used.package_manager.as_str()).collect();
    if counted.is_empty() {
        lines.push("- Content only: there is no code project.\n".to_owned());
    } else if !managers.is_empty() {
        lines.insert(
            lines.len().min(1),
            format!("- Package manager{}: {}\n", if managers.len() > 1 { "s" } else { "" }, text::list(managers, 20)),
        );
    }
    lines
}

/// The commands: a line a kind where all run in one folder, and otherwise a line a folder.
pub fn command_lines(stack: &Stack) -> Vec<String> {
    let mut folders: Vec<(&str, Vec<&crate::stack::Command>)> = Vec::new();
    for command in &stack.commands {
        match folders.iter_mut().rev().take(64).find(|(known, _)| *known == command.working_directory) {
            Some((_, commands)) => commands.push(command),
            None => folders.push((&command.working_directory, vec![command])),
        }
    }
    let by_kind = |commands: &[&crate::stack::Command]| -> Vec<(CommandKind, String)> {
        let of = |kind| {
            commands
                .iter()
                .filter(|command| command.kind == kind)
                .map(|command| code(&command.command))
                .collect::<Vec<_>>()
                .join(" and ")
        };
        // Where there is a `dev`, an agent has no use for `start`.
        let serves = !of(CommandKind::Dev).is_empty();
        CommandKind::ALL
            .into_iter()
            .map(|kind| (kind, of(kind)))
            .filter(|(kind, line)| !(line.is_empty() || serves && *kind == CommandKind::Start))
            .collect()
    };
    match folders.as_slice() {
        [(path::ROOT, commands)] => {
            by_kind(commands).iter().map(|(kind, line)| format!("- {kind}: {line}\n")).collect()
        }
        _ => folders
            .iter()
            .map(|(root, commands)| {
                format!(
                    "- In {}: {}\n",
                    folder(root),
                    text::list(by_kind(commands).iter().map(|(kind, line)| format!("{kind} {line}")), 9)
                )
            })
            .collect(),
    }
}

/// Where a rule applies, in few words; nothing if that is everywhere.
pub fn scope_note(rule: &CompiledRule, most: usize) -> String {
    let listed = |globs: &[String]| text::list(globs.iter().map(|glob| code(glob)), most);
    match (rule.paths.is_empty(), rule.except.is_empty()) {
        (true, true) => String::new(),
        (true, false) => format!("not in {}", listed(&rule.except)),
        (false, true) => listed(&rule.paths),
        (false, false) => format!("{}, but not {}", listed(&rule.paths), listed(&rule.except)),
    }
}

fn inline_text(rule: &CompiledRule) -> String {
    let scope =
        Some(scope_note(rule, 4)).filter(|note| !note.is_empty()).map(|note| format!(" ({note})")).unwrap_or_default();
    let body = rule
        .body
        .strip_prefix("# ")
        .map_or(rule.body.as_str(), |titled| titled.split_once('\n').map_or("", |(_, rest)| rest.trim_start()));
    format!("\n### {}{scope}\n\n{body}\n", prose(&rule.description))
}

fn index_line(rule: &CompiledRule) -> String {
    let scope = Some(scope_note(rule, 2)).filter(|note| !note.is_empty()).unwrap_or_else(|| "any file".to_owned());
    format!("- {}: {scope}\n", code(&rule.file))
}

/// `limit` is lowered by `overhead`, the bytes that whoever places the block adds to it.
pub fn render(analysis: &Analysis<'_>, stack: &Stack, rulebook: &Rulebook, overhead: usize) -> Block {
    // The limit holds in a CRLF checkout too.
    let limit = if stack.applications.len() > 1 { ANY_REPOSITORY } else { ONE_APPLICATION } * 49 / 50 - overhead;
    let in_overview = |count: usize| format!("- {count} more in `{}`\n", layout::OVERVIEW);
    let mut text = format!("## Stack\n\n{}", fitted(&stack_lines(analysis, stack), limit / 5, in_overview));
    if !stack.commands.is_empty() {
        text += &format!("\n## Commands\n\n{}", fitted(&command_lines(stack), limit / 5, in_overview));
    }

    // The primary pack's rules come first, then the team's own, then the other packs' in their order.
    let active = analysis.active();
    let rank = |rule: &CompiledRule| {
        let folder = rule.file.split_once('/').map_or("", |(folder, _)| folder);
        match active.iter().position(|entry| entry.name() == folder) {
            Some(position) => (!rule.critical, position * 2),
            None if folder == rules::GENERAL => (true, usize::MAX),
            None => (false, 1),
        }
    };
    let mut ordered: Vec<&CompiledRule> = rulebook.rules.iter().collect();
    ordered.sort_by_key(|rule| (rank(rule), rule.file.matches('/').count()));
    let heading = "\n## Rules\n";
    let index_heading =
        format!("\n## More rules\n\nBefore you change a matching file, read its rules in `{}/`:\n\n", layout::RULES);
    let unlisted =
        |count: usize| format!("- {count} more: `paqad-ai rules show PATH` prints all that apply to a path\n");
    let index_size: usize = ordered.iter().filter(|rule| !rule.critical).map(|rule| index_line(rule).len()).sum();
    let reserved = heading.len() + index_heading.len() + unlisted(ordered.len()).len() + index_size.min(limit / 7);
    let mut room = limit.saturating_sub(text.len() + reserved);
    let (mut inlined, mut sections, mut index) = (BTreeSet::new(), String::new(), Vec::new());
    for rule in ordered {
        match Some(inline_text(rule)).filter(|section| {
            (rule.critical || rule.paths.is_empty()) && section.len() + section.lines().count() <= room
        }) {
            Some(section) => {
                room -= section.len() + section.lines().count();
                sections += &section;
                inlined.insert(rule.file.clone());
            }
            None => index.push(index_line(rule)),
        }
    }
    if !sections.is_empty() {
        text += &format!("{heading}{sections}");
    }
    if !index.is_empty() {
        text += &index_heading;
        text += &fitted(&index, limit.saturating_sub(text.len()), unlisted);
    }
    Block { text, inlined }
}
