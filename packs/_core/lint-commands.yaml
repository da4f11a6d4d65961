# How `lint` reads a command line.
#
# For each program that runs tasks:
#   lists            the task lists that it reads
#   files            the files that hold them
#   generated_from   files from which a build makes such a file
#   run              the words that come before a task's name
#   direct           tasks that need no such word
#   bare             what any other word is: a `task`, a `task-or-program`, or `refused`; left out, we can't tell
#   runs_programs    even after `run`, the word may be an installed program
#   shares_with      beside this file, a task with a colon that just one workspace member has runs from anywhere
#   own_commands     words that are never a task
#   target_flags     flags whose value is the folder or the workspace member to run in
#   spreading_flags  flags that run it in several members
#   plain_flags      flags with no value. With any other flag before the task, the line is left alone
programs:
  npm:
    lists: [npm]
    files: [package.json]
    run: [run, run-script]
    direct: [test]
    bare: refused
    own_commands: [access, adduser, audit, bugs, cache, ci, completion, config, dedupe, deprecate, diff, docs, doctor, edit, exec,
      explain, fund, help, i, init, install, link, list, login, logout, ls, outdated, owner, pack, ping, pkg, prefix, prune,
      publish, query, rebuild, repo, restart, root, sbom, search, start, stop, t, token, uninstall, unlink, up, update,
      upgrade, version, view, create, add, remove, info, stage]
    target_flags: [-w, --workspace, --prefix, -C]
    spreading_flags: [--workspaces, -ws, --ws, --if-present]
    plain_flags: [-s, --silent]
  pnpm:
    lists: [npm]
    files: [package.json]
    run: [run]
    bare: task-or-program
    own_commands: [add, audit, ci, clean, config, create, dedupe, deploy, dlx, docs, env, exec, fetch, i, import, init, install,
      link, list, outdated, pack, patch, prune, publish, rebuild, remove, setup, start, store, up, update, version, why]
    target_flags: [--filter, -F, -C, --dir, --prefix]
    spreading_flags: [-r, --recursive, --parallel, --if-present, -w, --workspace-root]
    plain_flags: [-s, --silent, --stream]
  yarn:
    lists: [npm]
    files: [package.json]
    run: [run]
    bare: task-or-program
    runs_programs: true
    shares_with: .yarnrc.yml
    own_commands: [add, audit, cache, check, config, create, dedupe, dlx, exec, global, info, init, install, link, npm, pack,
      publish, remove, set, up, upgrade, version, why, workspaces]
    target_flags: [workspace, --cwd]
    plain_flags: [-s, --silent]
  bun:
    lists: [npm]
    files: [package.json]
    run: [run]
    bare: task-or-program
    runs_programs: true
    own_commands: [add, audit, build, ci, create, i, init, install, link, outdated, pm, publish, remove, test, update, upgrade, x]
    target_flags: [--filter, -F, --cwd]
    plain_flags: [--bun, --silent]
  composer:
    lists: [composer]
    files: [composer.json]
    run: [run, run-script]
    bare: task-or-program
    own_commands: [audit, check-platform-reqs, clear-cache, config, create-project, dump-autoload, exec, global, install,
      outdated, remove, require, show, update, validate]
    target_flags: [-d, --working-dir]
  deno: {lists: [deno, npm], files: [deno.json, deno.jsonc], run: [task], target_flags: [--cwd, --filter]}
  make:
    lists: [make]
    files: [Makefile, GNUmakefile, makefile]
    generated_from: [CMakeLists.txt, configure, configure.ac, Makefile.am, Makefile.PL]
    bare: task
    target_flags: [-C, --directory]
    plain_flags: [-s, -B, -k]
  just: {lists: [just], files: [justfile, Justfile, .justfile], bare: task}
  task: {lists: [task, taskipy], files: [Taskfile.yml, Taskfile.yaml], bare: task, target_flags: [-d, --dir]}
  mise: {lists: [mise], files: [mise.toml, .mise.toml], run: [run, r], target_flags: [-C, --cd]}
  poe: {lists: [poe], files: [pyproject.toml], bare: task}
  invoke: {lists: [invoke], files: [tasks.py], bare: task}
  rake: {lists: [rake], files: [Rakefile], bare: task}
  melos: {lists: [melos], files: [melos.yaml, pubspec.yaml], run: [run]}
  nox: {lists: [nox], files: [noxfile.py], run: [-s, --session]}
  tox: {lists: [tox], files: [tox.ini], run: [-e]}
  cargo: {lists: [cargo-make], files: [Makefile.toml], run: [make]}

# Words that start another program.
wrappers: [sudo, time, env, npx, bunx, corepack, uv run, poetry run, pipenv run, pdm run, bundle exec, pnpm exec, mise exec --]
# The first argument of one of these is a script that must exist.
interpreters: [bash, sh, zsh, source, python, python3, node, tsx, ts-node, ruby, php, pwsh]
# After one of these words, a `cd` may enter a folder that was just made.
folder_makers: [clone, mkdir, create, init, new, worktree, unzip, tar, npx, cp]
# These make the files and folders that they are given.
file_makers: [mkdir, touch, cp, mv, ln, tee, curl, wget]
# These only read the files that they are given.
readers: [pytest, jest, vitest, mocha, rspec, phpunit, mypy, pyright, ruff, eslint, go, cat, bats, dotnet test, dotnet run,
  dotnet build, dotnet watch, dotnet ef, cargo test, cargo run, cargo build, cargo check, cargo clippy, flutter test, mix test]
# With one of those, the value of such a flag is a project that must exist.
project_flags: [--project, --startup-project, --solution, --manifest-path]
# These need a project of their ecosystem. Where there is none, the commands around them are general advice.
stack_commands:
  node: [npm test, npm run, yarn test, pnpm test]
  python: [pytest, ruff check, mypy]
  go: [go test, go build, go vet]
  rust: [cargo test, cargo build, cargo check, cargo clippy]
  jvm: [mvn, mvnw, gradle test, gradle build, gradlew]
  dotnet: [dotnet test, dotnet build]
  ruby: [rspec, rails test, rubocop]
  php: [phpunit, composer test, artisan test]
  dart: [flutter test, dart test]

# A word that starts with one of these is a task's name, and no installed program's.
usual_tasks: [analyze, bench, build, check, clean, codegen, compile, coverage, db, dev, docs, e2e, fix, fmt, format, generate,
  lint, migrate, preview, release, seed, start, test, tests, type, typecheck, types, validate, verify, watch]
# These stand for any task, or are English.
stand_ins: [script, scripts, task, tasks, target, targets, command, commands, cmd, recipe, sure, it, the, a, an, to, changes, use]

# For each program of a package manager that teams leave: the commands that need the project to use it (all, if left
# out), and whether running a script with it does too.
managers:
  npm: {manager: npm, commands: [install, i, ci], runs_scripts: true}
  yarn: {manager: yarn, commands: [install, add, workspaces], runs_scripts: true}
  pnpm: {manager: pnpm, commands: [install, i, add], runs_scripts: true}
  bun: {manager: bun, commands: [install, i, add]}
  poetry: {manager: poetry}
  pipenv: {manager: pipenv}
  pdm: {manager: pdm}
  mvn: {manager: maven}
  ./mvnw: {manager: maven}
  gradle: {manager: gradle}
  ./gradlew: {manager: gradle}
