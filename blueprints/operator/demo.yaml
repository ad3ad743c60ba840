# The runs that `npm start` makes, each in a scratch copy of its tenant's folder.
history_from: 2027-01-04T12:00:00Z
runs:
  - { tenant: binky, blueprint: daily-rhythm, at: "2027-01-05T08:23" }
  - { tenant: freedom-intelligence, blueprint: research-brief, at: "2027-01-05T07:30" }
  - { tenant: binky, blueprint: weekly-review, at: "2027-01-08T16:43" }
  - { tenant: binky, blueprint: mail-intake, at: "2027-01-11T09:37" }
