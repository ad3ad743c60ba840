test: 1
files:
  CHANGELOG.md: "# Changelog


    ## Releases


    ### 1.0.0, 2026-11-02


    - The first release.\n"
cases:
  - name: puts the new release on top
    clock: 2027-01-12T10:00:00Z
    inputs: { version: 1.1.0, since: v1.0.0 }
    history:
      - { date: 2027-01-08, subject: Fix the login time-out }
      - { date: 2026-12-03, subject: Add CSV export }
      - &release { date: 2026-11-02, subject: Release 1.0.0, tags: [ v1.0.0 ] }
    answers:
      notes: { changes: [ { kind: Fixed, text: Logins no longer time out. }, { kind: Added, text: Export to CSV. } ] }
    expect:
      outcome: completed
      files:
        CHANGELOG.md: |
          # Changelog

          ## Releases

          ### 1.1.0, 2027-01-12

          - Added: Export to CSV.
          - Fixed: Logins no longer time out.

          ### 1.0.0, 2026-11-02

          - The first release.
      message: |-
        Release notes for 1.1.0

        Drafted by a model from the 2 commits since v1.0.0.
      event:
        type: release-notes.completed
  - name: asks no model when there is nothing to release
    clock: 2027-01-12T10:00:00Z
    inputs: { version: 1.1.0, since: v1.0.0 }
    history: [ *release ]
    expect:
      outcome: failed
      error:
        code: assertion-failed
        message: "step assert#2: nothing was committed since v1.0.0"
