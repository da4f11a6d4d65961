//! What a repository's own `.gitignore` files hide, for paths that need not exist yet.

use std::cell::RefCell;
use std::collections::HashMap;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::disk::Disk;
use super::path;

type Read<'a> = Box<dyn Fn(&str) -> Option<String> + 'a>;

pub struct Ignored<'a> {
    /// Where the project lies in the repository: empty, or a path and a slash.
    prefix: String,
    read: Read<'a>,
    rules: RefCell<HashMap<String, Option<Gitignore>>>,
}

impl<'a> Ignored<'a> {
    pub fn new(prefix: String, read: impl Fn(&str) -> Option<String> + 'a) -> Self {
        Self { prefix, read: Box::new(read), rules: RefCell::default() }
    }

    pub fn on_disk(project: &Disk) -> Self {
        let top = project.git_root().unwrap_or_else(|| project.clone());
        let inner = project.root().strip_prefix(top.root()).ok().and_then(path::from_os);
        let prefix = inner.filter(|inner| inner != path::ROOT).map(|inner| inner + "/");
        // Like git, take an ignore file that can't be read for an empty one.
        Self::new(prefix.unwrap_or_default(), move |file| top.text(file).ok().flatten())
    }

    pub fn hides(&self, file: &str) -> bool {
        let file = format!("{}{file}", self.prefix);
        let mut steps = path::ancestors(&file).filter(|&step| step != path::ROOT);
        steps.any(|step| self.names(step, step != file))
    }

    /// Whether the nearest rule about `entry` ignores it.
    fn names(&self, entry: &str, is_folder: bool) -> bool {
        let mut rules = self.rules.borrow_mut();
        let verdict = path::ancestors(path::parent(entry)).find_map(|folder| {
            let rules = rules.entry(folder.to_owned()).or_insert_with(|| self.load(folder)).as_ref()?;
            let matched = rules.matched(path::within(folder, entry)?, is_folder);
            (!matched.is_none()).then(|| matched.is_ignore())
        });
        verdict.unwrap_or(false)
    }

    fn load(&self, folder: &str) -> Option<Gitignore> {
        let mut builder = GitignoreBuilder::new(path::ROOT);
        for line in (self.read)(&path::child(folder, ".gitignore"))?.lines() {
            // Git passes over a pattern that it can't parse.
            builder.add_line(None, line).ok();
        }
        builder.build().ok()
    }
}
