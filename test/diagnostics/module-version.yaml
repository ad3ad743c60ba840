valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: greeting
        use: { module: modules/greet, version: 1 }
    output: "{{ greeting.text }}"
  blueprints/modules/greet/module.yaml: |
    module: 1
    id: greet
    version: 1.2.0
    steps: []
    outputs: { text: Hello }
broken:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - id: greeting
        use: { module: modules/greet, version: 2 }
    output: "{{ greeting.text }}"
