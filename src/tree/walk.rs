//! The one parallel walk of a folder on disk.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, mpsc};

use ignore::{DirEntry, ParallelVisitor, ParallelVisitorBuilder, WalkBuilder, WalkState};

use super::disk::Disk;
use super::path;
use crate::problem::Problem;

#[derive(Default)]
pub struct Listing {
    pub files: Vec<String>,
    /// Links, FIFOs and devices, which need a check before they are read.
    pub irregular: HashSet<String>,
    /// Folders below the root that have their own `.git`.
    pub repositories: Vec<String>,
    pub problems: Vec<Problem>,
}

pub fn is_never_listed(name: &str) -> bool {
    matches!(name, ".git" | ".paqad" | "node_modules")
}

pub fn list(disk: &Disk) -> Listing {
    // Outside a repository, ignore files above the root are somebody else's.
    let in_repository = disk.git_root().is_some();
    let (sender, receiver) = mpsc::channel();
    WalkBuilder::new(disk.root())
        .hidden(false)
        .ignore(false)
        .parents(in_repository)
        .git_global(in_repository)
        .require_git(in_repository)
        .current_dir(disk.root())
        .build_parallel()
        .visit(&mut Collector { root: disk.root().into(), found: Listing::default(), sender });
    receiver.into_iter().fold(Listing::default(), |mut all, part| {
        all.files.extend(part.files);
        all.irregular.extend(part.irregular);
        all.repositories.extend(part.repositories);
        all.problems.extend(part.problems);
        all
    })
}

/// One thread's share of the listing, sent when the thread ends.
struct Collector {
    root: Arc<Path>,
    found: Listing,
    sender: mpsc::Sender<Listing>,
}

impl Collector {
    fn add(&mut self, entry: &DirEntry) -> WalkState {
        if entry.depth() == 0 {
            return WalkState::Continue;
        }
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let Some(file) = self.relative(entry.path()) else {
            if is_folder {
                self.report(entry.path(), "its name is not UTF-8");
            }
            return WalkState::Skip;
        };
        let name = path::name(&file);
        if name == ".git" && entry.depth() > 1 {
            self.found.repositories.push(path::parent(&file).to_owned());
        }
        if is_never_listed(name) {
            return WalkState::Skip;
        }
        if !is_folder {
            if !entry.file_type().is_some_and(|kind| kind.is_file()) {
                self.found.irregular.insert(file.clone());
            }
            self.found.files.push(file);
        }
        WalkState::Continue
    }

    fn relative(&self, whole: &Path) -> Option<String> {
        // The walker only appends to the root, so its bytes can be cut without comparing components.
        let rest = whole.as_os_str().as_encoded_bytes().get(self.root.as_os_str().len()..)?;
        path::from_os(Path::new(str::from_utf8(rest).ok()?.trim_start_matches(std::path::MAIN_SEPARATOR)))
    }

    fn report(&mut self, whole: &Path, reason: impl std::fmt::Display) {
        let shown = whole.strip_prefix(&self.root).unwrap_or(whole).to_string_lossy();
        self.found.problems.push(Problem::new(shown, format!("not searched: {reason}")));
    }

    fn fault(&mut self, error: &ignore::Error) {
        match error {
            ignore::Error::WithDepth { err, .. } => self.fault(err),
            ignore::Error::WithPath { path, err } => self.report(path, err),
            other => self.report(Path::new(path::ROOT), other),
        }
    }
}

impl ParallelVisitor for Collector {
    fn visit(&mut self, entry: Result<DirEntry, ignore::Error>) -> WalkState {
        match entry {
            Ok(entry) => self.add(&entry),
            Err(error) => {
                self.fault(&error);
                WalkState::Continue
            }
        }
    }
}

impl<'s> ParallelVisitorBuilder<'s> for Collector {
    fn build(&mut self) -> Box<dyn ParallelVisitor + 's> {
        Box::new(Self { root: self.root.clone(), found: Listing::default(), sender: self.sender.clone() })
    }
}

impl Drop for Collector {
    fn drop(&mut self) {
        self.sender.send(std::mem::take(&mut self.found)).expect("the receiver outlives the walk");
    }
}
