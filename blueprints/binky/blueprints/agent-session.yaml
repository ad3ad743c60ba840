blueprint: 1
id: agent-session
owner: founder@binky.example
description: A task for a coding agent, started by hand or from the queue.
definitions: [binky-agent-session]

inputs:
  title: { type: string, description: "The task in a line. Intake fills this in." }
  description: { type: string, default: "" }
  persona: { enum: [coach, review-prep, mail-triage], default: coach }

paths:
  read: ["*.md", "briefs/*.md", "mailmeta/reports/*.csv", mailmeta/mail-log.md]
  write: [AutopilotWorkQueue.md, DecisionQueue.md, "notes/*.md"]

model: { route: agents, name: large-model }
budget: { tokens: 400000, time: 20m }

steps:
  - id: session
    agent:
      persona: { file: templates/persona.njk }
      prompt: |
        Today is {{ run.date }}.

        # {{ inputs.title }}

        {{ inputs.description }}
      tools: edit
      reasoning: medium
      budget: { requests: 40 }
      requires: [scoped_commands, structured_output, checkpoint]
      schema:
        required: [summary, needs_founder]
        properties:
          summary: { type: string, maxLength: 400 }
          needs_founder: { type: boolean, description: "A decision is now waiting for the founder." }

commit:
  message: |
    {{ inputs.title }}

    {{ session.report.summary }}
completion:
  event: executor_run
  data:
    persona: "{{ inputs.persona }}"
    summary: "{{ session.report.summary }}"
    needs_founder: "{{ session.report.needs_founder }}"
    paths: "{{ session.paths }}"
rollback: Pause the blueprint and revert its last run.
