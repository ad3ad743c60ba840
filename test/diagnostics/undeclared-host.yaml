valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    inputs: { url: string }
    hosts: { fetch: [example.org] }
    steps:
      - id: page
        fetch: { url: "{{ inputs.url }}" }
    output: "{{ page }}"
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    inputs: { url: string }
    steps:
      - id: page
        fetch: { url: "{{ inputs.url }}" }
    output: "{{ page }}"
