blueprint: 1
id: end-of-life
owner: platform@example.org
description: Keeps a page of when each service's runtime loses support. It commits only when that changes.
schedule: { cron: "0 6 * * 1" }

paths:
  read: [runtimes.csv]
  write: [docs/end-of-life.md]

steps:
  - id: services
    read: { path: runtimes.csv, as: csv, columns: { service: string, product: string, cycle: string } }
  - id: releases
    for_each: { in: services, max: 100 }
    fetch:
      url: "https://endoflife.date/api/v1/products/{{ each.product | urlencode }}/releases/{{ each.cycle | urlencode }}"
      as: json
      schema:
        required: [result]
        properties:
          result: { properties: { eolFrom: date? } }
  - write:
      path: docs/end-of-life.md
      text: |
        # When support ends

        | Service | Runtime | Ends | |
        | --- | --- | --- | --- |
        {% for service in services %}
        {% set ends = releases[loop.index0].result.eolFrom | default(none) %}
        | {{ service.service }} | {{ service.product }} {{ service.cycle }} | {{ ends | default("not announced") }} | {{ "**upgrade**" if ends and days_between(run.date, ends) < 90 }} |
        {% endfor %}

commit: { message: Update when support ends }
