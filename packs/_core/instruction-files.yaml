# Where AI tools read hand-written instructions. Each pattern is a glob from the folder that the file speaks for:
# the repository's root, or any folder below it.
#
#   entries     always loaded
#   rules       loaded always or by path, as their front matter says
#   procedures  skills, commands and agents, loaded on request
tools:
  every-tool:
    entries: [AGENTS.md]
    procedures: [".agents/skills/**/SKILL.md"]
  aider:
    entries: [CONVENTIONS.md]
  aiassistant:
    rules: [".aiassistant/rules/*.md"]
  antigravity:
    rules: [".agents/rules/**/*.md", ".agent/rules/**/*.md"]
    procedures: [".agent/skills/**/SKILL.md", ".agents/workflows/*.md", ".agent/workflows/*.md"]
  claude-code:
    entries: [CLAUDE.md, .claude/CLAUDE.md]
    rules: [".claude/rules/**/*.md"]
    procedures: [".claude/skills/**/SKILL.md", ".claude/commands/**/*.md", ".claude/agents/**/*.md"]
  cline:
    entries: [.clinerules]
    rules: [".clinerules/*.md"]
  codex-cli:
    entries: [AGENTS.override.md]
    procedures: [".codex/skills/**/SKILL.md"]
  continue:
    rules: [".continue/rules/**/*.md"]
    procedures: [".continue/skills/**/SKILL.md"]
  cursor:
    entries: [.cursorrules]
    rules: [".cursor/rules/**/*.mdc", ".cursor/rules/**/*.md"]
    procedures: [".cursor/skills/**/SKILL.md", ".cursor/commands/*.md"]
  gemini-cli:
    entries: [GEMINI.md, .gemini/GEMINI.md]
    procedures: [".gemini/skills/**/SKILL.md"]
  github-copilot:
    entries: [.github/copilot-instructions.md]
    rules: [".github/instructions/**/*.instructions.md"]
    procedures: [".github/skills/**/SKILL.md", ".github/prompts/*.prompt.md", ".github/agents/*.md"]
  junie:
    entries: [.junie/AGENTS.md, .junie/guidelines.md]
    rules: [".junie/rules/*.md"]
    procedures: [".junie/skills/**/SKILL.md"]
  opencode:
    procedures:
      - ".opencode/{skill,skills}/**/SKILL.md"
      - ".opencode/{command,commands,agent,agents}/**/*.md"
  paqad-ai:
    rules: ["docs/instructions/**/*.md", "docs/modules/**/*.md"]
  windsurf:
    entries: [.windsurfrules]
    rules: [".devin/rules/**/*.md", ".windsurf/rules/**/*.md"]
    procedures: [".devin/skills/**/SKILL.md", ".windsurf/skills/**/SKILL.md", ".windsurf/workflows/*.md"]

# The front-matter keys under which a rule lists the globs that it applies to.
glob_keys: [paths, globs, applyTo, patterns]

# An instruction file below one of these describes some other project, or an earlier one.
foreign_folders: [template, templates, fixture, fixtures, __fixtures__, testdata, test-data, __snapshots__, snapshots,
  vendor, vendored, third_party, third-party, stubs, boilerplate, scaffold, skeleton, reference, references, upstream,
  mirror, mirrors, archive, archived, obsolete]
