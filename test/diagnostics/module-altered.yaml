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
  blueprints/modules.lock: |
    lock: 1
    modules:
      greet:
        version: 1.2.0
        source: ../shared-modules/greet
        files:
          module.yaml: sha256:6345847a2c7a0daa25479aa7b8c1a06fc3b89621dadfd692f256f7fe328c455a
broken:
  blueprints/modules/greet/module.yaml: |
    module: 1
    id: greet
    version: 1.2.0
    steps: []
    outputs: { text: Goodbye }
