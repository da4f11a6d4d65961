# `paqad-ai packs schema` prints a JSON Schema of this file for your editor.
name: =NAME
display_name: =TITLE
ecosystem: node
version: 0.1.0
description: Applications built on TITLE.
maintainer: your-team
tier: framework
conformance: minimum

# The pack matches when any rule holds. Built-in frameworks have priorities from 40 to 100.
detection:
  priority: 95
  manifests:
    - packages:
        - =NAME
  heuristics:
    - file: NAME.config.json

# Key packages. A rule file can ask for a version with `bands: {NAME: ">=2"}`.
bands:
  - package: =NAME
    label: =TITLE

# Defaults for projects that declare no script of that kind:
# commands:
#   - kind: test
#     run: "{exec} NAME test"

module_health:
  source_roots: [src]

# `paqad-ai packs validate` runs detection on these.
examples:
  - name: a project with the configuration file
    files:
      NAME.config.json: "{}"
    matches: true
  - name: an unrelated project
    files:
      README.md: Nothing to see.
    matches: false
