# yaml-language-server: $schema=../.schemas/test.schema.json
test: 1
cases:
  - name: counts the week's commits by people
    clock: 2027-01-11T08:00:00Z
    history:
      - { date: 2027-01-08T15:00:00Z, author: Author A, subject: Fix the parser }
      - { date: 2027-01-07T09:00:00Z, author: Author B, subject: Add a | b }
      - { date: 2027-01-05T11:00:00Z, author: Author B, subject: Write the parser }
      - { date: 2027-01-04T08:00:05Z, author: Blueplan, subject: Activity digest for 2027-01-04, run: earlier }
      - { date: 2026-12-20T10:00:00Z, author: Author A, subject: Start }
    expect:
      outcome: completed
      files:
        reports/activity/2027-01-11.md: |
          # Activity in the 7 days to 2027-01-11

          3 commits by 2 authors.

          | Author | Commits |
          | --- | --: |
          | Author B | 2 |
          | Author A | 1 |

          ## Commits

          | Date | Commit | Author | Subject |
          | --- | --- | --- | --- |
          | 2027-01-08 | `a6fdb378` | Author A | Fix the parser |
          | 2027-01-07 | `2787b147` | Author B | Add a \| b |
          | 2027-01-05 | `ff4d8cd5` | Author B | Write the parser |
      message: Activity digest for 2027-01-11
      event:
        type: activity-digest.completed
  - name: says so when nobody committed
    clock: 2027-01-11T08:00:00Z
    history:
      - { date: 2026-12-20T10:00:00Z, author: Author A, subject: Start }
    expect:
      outcome: completed
      files:
        reports/activity/2027-01-11.md: |
          # Activity in the 7 days to 2027-01-11

          Nobody committed in that time.

          ## The last commits before it

          | Date | Commit | Author | Subject |
          | --- | --- | --- | --- |
          | 2026-12-20 | `dd54ae4b` | Author A | Start |
      message: Activity digest for 2027-01-11
      event:
        type: activity-digest.completed
