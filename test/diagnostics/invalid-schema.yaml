valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    model: { name: small-model }
    steps:
      - id: brief
        generate:
          prompt: Sum up the day.
          schema:
            required: [headline]
            properties: { headline: string, warning: string }
    output: "{{ brief.headline }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    model: { name: small-model }
    steps:
      - id: brief
        generate:
          prompt: Sum up the day.
          schema:
            required: [headlines]
            properties: { headline: string, warning: string }
    output: "{{ brief.headline }}"
