test: 1
cases:
  - name: lists each broken link
    clock: 2027-01-11T06:00:00Z
    answers:
      broken: [ { page: docs/index.md, target: on-call.md } ]
    expect:
      outcome: unchanged
      files: {}
      event:
        type: broken-links.completed
      output: |
        docs/index.md links to on-call.md, which does not exist
