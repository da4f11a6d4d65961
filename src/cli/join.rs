use anyhow::Result;

use super::output::{self, BOLD, Output, paint};
use super::summary::{self, row};
use crate::workflow::{Environment, refresh};

pub fn run(environment: &Environment, out: &mut Output) -> Result<()> {
    let done = refresh::join(environment)?;
    output::warn(&done.update.warnings);
    out.line(paint(BOLD, "Joined: this clone has its per-machine files"));
    let ignored = summary::grouped(&summary::visible(&done.update.plan.changes))
        .into_iter()
        .map(|group| row("git-ignored", group));
    let drift = done.update.drift.iter().map(|change| row("drift", change));
    out.table(summary::applications(&done.applications).into_iter().chain(ignored).chain(drift));
    summary::backups(out, &done.backups);
    out.next(match done.update.drift.is_empty() {
        true => "`paqad-ai doctor` checks the rest of the set-up.",
        false => "the committed stack is out of date; run `paqad-ai refresh --stack`.",
    });
    Ok(())
}
