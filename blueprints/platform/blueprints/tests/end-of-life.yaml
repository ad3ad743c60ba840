test: 1
cases:
  - name: marks what ends within 90 days
    clock: 2027-01-11T06:00:00Z
    files:
      runtimes.csv: "Service;Product;Cycle

        api;old;1

        reports;new;2\n"
    answers:
      releases[0]: '{ "result": { "eolFrom": "2027-03-01" } }'
      releases[1]: '{ "result": { "eolFrom": null } }'
    expect:
      outcome: completed
      files:
        docs/end-of-life.md: |
          # When support ends

          | Service | Runtime | Ends | |
          | --- | --- | --- | --- |
          | api | old 1 | 2027-03-01 | **upgrade** |
          | reports | new 2 | not announced |  |
      message: Update when support ends
      event:
        type: end-of-life.completed
