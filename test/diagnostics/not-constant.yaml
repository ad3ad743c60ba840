valid:
  blueprints/job.yaml: |
    blueprint: 1
    id: job
    owner: ops@example.org
    steps:
      - use: { module: modules/greet, when: not blueprint.scheduled }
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
      - use: { module: modules/greet, when: run.day == '01' }
