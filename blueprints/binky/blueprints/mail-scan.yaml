blueprint: 1
id: mail-scan
owner: founder@binky.example
description: The first half of mail-intake, alone.

paths:
  read: [integrations/mailbox-binky-company.yml]
  write: ["mailmeta/reports/*.csv", mailmeta/cursor.txt]
hosts:
  mail: [imap.example.org] # the settings file may name only this one
credentials:
  imap: { route: bao, path: tenants/binky/company-email/imap }

steps:
  - id: scan
    use: { module: modules/mail-scan, version: 1, credentials: { imap: imap } }

commit: { message: "Mail scan for {{ run.date }}: {{ scan.messages }} new" }
completion: { event: binky_mail_scan, data: "{{ scan }}" }
