test: 1
cases:
  - name: commits what the agent changed, with its summary
    clock: 2027-01-07T10:00:00Z
    inputs: { title: Prepare the pilot question, persona: review-prep }
    answers:
      session:
        report: { summary: Wrote up the pilot's open point., needs_founder: true }
        files:
          notes/2027-01-07-review-prep.md: |
            The pilot's contract still lacks a signature.
    expect:
      prompts:
        session: [You prepare the Friday review, "# Prepare the pilot question"]
      files:
        notes/2027-01-07-review-prep.md: |
          The pilot's contract still lacks a signature.
      message: |
        Prepare the pilot question

        Wrote up the pilot's open point.
      event:
        type: executor_run
        result:
          persona: review-prep
          summary: Wrote up the pilot's open point.
          needs_founder: true
          paths: [notes/2027-01-07-review-prep.md]

  - name: a session that changes nothing still reports
    clock: 2027-01-07T10:00:00Z
    inputs: { title: Look over the queue }
    answers:
      session: { report: { summary: The queue is in order., needs_founder: false } }
    expect: { outcome: unchanged, event: { type: executor_run } }

  - name: the risk register is not the agent's to change
    clock: 2027-01-07T10:00:00Z
    inputs: { title: Close old risks }
    answers:
      session:
        report: { summary: Removed the register., needs_founder: false }
        files: { RiskRegister.md: null }
    expect: { outcome: failed, error: { code: path-refused, message: RiskRegister.md } }
