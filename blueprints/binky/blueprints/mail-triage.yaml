blueprint: 1
id: mail-triage
owner: founder@binky.example
description: The second half of mail-intake, alone, on the newest report.

paths:
  read: ["mailmeta/reports/*.csv"]
  write: [mailmeta/mail-log.md]
model: { name: small-model, max_tokens: 4000 }

steps:
  - id: triage
    use: { module: modules/mail-triage, version: 1, with: { reports: 1 } }

commit: { message: "Mail triage for {{ run.date }}: {{ triage.logged }} logged" }
completion: { event: binky_mail_triage, data: "{{ triage }}" }
