//! Repository paths: relative, `/`-separated, with `.` for the root.

pub const ROOT: &str = ".";

/// `name` inside `folder`, where `name` has no `.` or `..` parts.
pub fn child(folder: &str, name: &str) -> String {
    if folder == ROOT { name.to_owned() } else { [folder, "/", name].concat() }
}

/// `relative` as seen from `folder`; none if it is absolute or climbs out of the repository.
pub fn resolve(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\']) || relative.get(1..2) == Some(":") {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            part => parts.push(part),
        }
    }
    Some(if parts.is_empty() { ROOT.to_owned() } else { parts.join("/") })
}

pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or(ROOT, |(parent, _)| parent)
}

pub fn name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub fn extension(path: &str) -> &str {
    // Every file of a repository is asked, and the end of its name is a few bytes away.
    let last_mark = path.bytes().rposition(|byte| matches!(byte, b'.' | b'/'));
    last_mark.and_then(|place| path[place..].strip_prefix('.')).unwrap_or_default()
}

/// `folder`, then each folder above it.
pub fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |&folder| (folder != ROOT).then(|| parent(folder)))
}

pub fn depth(folder: &str) -> usize {
    ancestors(folder).count() - 1
}

/// How many names two paths have in common at their start.
pub fn shared_depth(one: &str, other: &str) -> usize {
    one.split('/').zip(other.split('/')).take_while(|(a, b)| a == b).count()
}

/// `path` relative to `folder`, if it is that folder or lies in it.
pub fn within<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    match folder {
        ROOT => Some(path),
        _ if folder == path => Some(ROOT),
        _ => path.strip_prefix(folder)?.strip_prefix('/'),
    }
}

/// The way from the folder `from` to `target`.
pub fn relative(from: &str, target: &str) -> String {
    let mut climb = String::new();
    for folder in ancestors(from) {
        if let Some(inner) = within(folder, target) {
            return climb + inner;
        }
        climb += "../";
    }
    target.to_owned()
}

/// An operating system's relative path in our spelling; none if it isn't UTF-8.
pub fn from_os(path: &std::path::Path) -> Option<String> {
    let text = path.to_str()?;
    Some(match text {
        "" => ROOT.to_owned(),
        _ if cfg!(windows) => text.replace('\\', "/"),
        _ => text.to_owned(),
    })
}
