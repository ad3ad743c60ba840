blueprint: 1
id: release-notes
owner: platform@example.org
description: Drafts a release's notes from its commits. A person approves the diff, and it arrives as a pull request.

inputs:
  version: { type: string, pattern: '^\d+\.\d+\.\d+$' }
  since: { type: string, description: The previous release's tag. }

paths:
  write: [CHANGELOG.md]
model: { name: small-model, max_tokens: 2000 }
approval: { expires: 2d }

steps:
  - id: commits
    git_log: { range: "{{ inputs.since }}..HEAD", limit: 300 }
  - assert: { that: commits, message: "nothing was committed since {{ inputs.since }}" }
  - id: notes
    generate:
      prompt: |
        Write release notes for the users of this project, one line for each change that they would notice.
        Leave out refactoring, tests and chores.

        {% for commit in commits | rejectattr("run") %}
        - {{ commit.subject }}
        {% endfor %}
      schema:
        type: object
        required: [changes]
        properties:
          changes:
            type: array
            minItems: 1
            items:
              required: [kind, text]
              properties: { kind: { enum: [Added, Changed, Fixed] }, text: { type: string, pattern: '^[^\n]+$' } }
  - append:
      path: CHANGELOG.md
      section: Releases
      at: start
      text: |+
        ### {{ inputs.version }}, {{ run.date }}

        {% for change in notes.changes | sort(attribute="kind") %}
        - {{ change.kind }}: {{ change.text }}
        {% endfor %}

commit:
  message: |
    Release notes for {{ inputs.version }}

    Drafted by a model from the {{ commits | length }} commits since {{ inputs.since }}.
publish: { pull_request: { remote: origin, base: main } }
