blueprint: 1
id: mail-intake
owner: founder@binky.example
description: Scans the company mailbox and triages what is new. One commit holds report, cursor and log.
schedule: { cron: "37 9 * * 1", timezone: Europe/Berlin, misfire: skip }
definitions: [binky-weekly-mail-intake]

paths:
  read: [integrations/mailbox-binky-company.yml]
  write: ["mailmeta/reports/*.csv", mailmeta/cursor.txt, mailmeta/mail-log.md]
hosts:
  mail: [imap.example.org] # the settings file may name only this one
credentials:
  imap: { route: bao, path: tenants/binky/company-email/imap }
model: { name: small-model, max_tokens: 4000 }

steps:
  - id: scan
    use: { module: modules/mail-scan, version: 1, credentials: { imap: imap } }
  # Older reports too, in case mail-scan ran alone and nothing triaged them.
  - id: triage
    use: { module: modules/mail-triage, version: 1, with: { reports: 60 } }

commit: { message: "Mail intake for {{ run.date }}: {{ triage.logged }} logged" }
completion:
  event: binky_mail_intake
  data: { scan: "{{ scan }}", triage: "{{ triage }}" }
rollback: Revert the run. That takes the cursor back too, so the next run sees the same mail.
