valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    credentials:
      api: { route: bao, path: tenants/acme/api }
    steps:
      - id: page
        fetch: { url: "https://example.org/", credential: api }
    output: "{{ page }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    credentials:
      api: { route: bao, path: tenants/acme/api }
    steps:
      - id: page
        fetch: { url: "https://example.org/", credential: apo }
    output: "{{ page }}"
