name: node-library
display_name: Node.js library
ecosystem: node
version: 1.0.0
description: A publishable package that other code imports.
maintainer: paqad-ai
tier: archetype
category: library
conformance: standard
detection:
  priority: 20
  manifests:
    # With no entry field, Node loads index.js.
    - file: package.json
      patterns: [index.js]
      fields: [{name: files}]
      field_absent: [private, main, exports]
    # Private only because what is published is assembled in a build folder.
    - file: package.json
      fields: [{name: private, value: true}, {name: exports}, {name: files}, {name: repository}]
    - file: package.json
      fields:
        - {name: exports, presence: required}
        - {name: private, presence: absent}
    - file: package.json
      fields:
        - {name: main, presence: required}
        - {name: private, presence: absent}
    - file: package.json
      fields:
        - {name: module, presence: required}
        - {name: private, presence: absent}
    - file: package.json
      fields:
        - {name: exports, presence: required}
        - {name: private, presence: required, value: false}
    - file: package.json
      fields:
        - {name: main, presence: required}
        - {name: private, presence: required, value: false}
    - file: package.json
      fields:
        - {name: module, presence: required}
        - {name: private, presence: required, value: false}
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
  - kind: build
    run: "{exec} rollup -c"
    confidence: 0.45
    when:
      - packages: [rollup]
        patterns: ["rollup.config.{js,cjs,mjs}"]
entrypoints:
  - kind: library_entry
    patterns: ["index.{js,cjs,mjs,ts}", "{src,source,lib}/index.{js,mjs,ts,tsx}"]
module_health:
  source_roots: [src, source, lib]
examples:
  - name: An exports map
    files:
      package.json: '{"name": "tiny-queue", "type": "module", "exports": {".": "./dist/index.js"}}'
    matches: true
  - name: A main field, with a start script and Express for its tests
    files:
      package.json: '{"name": "http-client", "main": "index.js", "scripts": {"start": "node sandbox.js"}, "devDependencies": {"express": "^4.19.0"}}'
    matches: true
  - name: A module field, and private set to false
    files:
      package.json: '{"name": "colours", "private": false, "module": "dist/index.mjs"}'
    matches: true
  - name: A private package
    files:
      package.json: '{"name": "internal", "private": true, "main": "index.js"}'
    matches: false
  - name: No entry point
    files:
      package.json: '{"name": "tooling", "devDependencies": {"prettier": "^3.3.0"}}'
    matches: false
