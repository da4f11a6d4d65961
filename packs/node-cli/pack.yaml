name: node-cli
display_name: Node.js CLI
ecosystem: node
version: 1.0.0
description: A package that installs a command through the bin field.
maintainer: paqad-ai
tier: archetype
category: cli
conformance: standard
detection:
  priority: 30
  excludes: [node-service, node-library]
  manifests:
    - file: package.json
      fields:
        - {name: bin, presence: required}
    - any_packages: [commander, yargs, cac, citty, meow, clipanion, "@oclif/core"]
      scopes: [runtime]
      supporting: true
commands:
  - kind: build
    run: "{exec} tsup"
    confidence: 0.5
    when:
      - packages: [tsup]
        patterns: ["tsup.config.*"]
  - kind: build
    run: "{exec} tsdown"
    confidence: 0.5
    when:
      - packages: [tsdown]
        patterns: ["tsdown.config.*"]
entrypoints:
  - kind: cli_entry
    patterns: ["bin/*.{js,cjs,mjs,ts}", "{cli,bin}.{js,cjs,mjs,ts}", "src/{cli,bin}.{js,mjs,ts,tsx}", "src/cli/index.{js,ts}"]
module_health:
  source_roots: [src, lib]
examples:
  - name: One command
    files:
      package.json: '{"name": "greet", "bin": "cli.js"}'
    matches: true
  - name: Named commands beside a library entry and a start script
    files:
      package.json: '{"name": "serve-dir", "main": "lib/index.js", "bin": {"serve-dir": "bin/serve-dir.js"}, "scripts": {"start": "node bin/serve-dir.js"}, "dependencies": {"commander": "^12.0.0"}}'
    matches: true
  - name: A bin folder and an argument parser, but no bin field
    files:
      package.json: '{"name": "toolkit", "main": "index.js", "dependencies": {"yargs": "^17.7.0"}}'
      bin/release.js: ""
    matches: false
