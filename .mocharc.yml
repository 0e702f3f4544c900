node-option:
  - import=tsx
  # Otherwise mocha requires some suites and imports others, and each way gets its own copy of every module.
  - no-experimental-require-module
extension: [test.ts]
recursive: true
reporter: dot
timeout: 60000
file: [test/support/hooks.ts]
