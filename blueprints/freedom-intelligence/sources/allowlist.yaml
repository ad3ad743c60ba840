# The only sources that a candidate may cite.
sources:
  - { name: Model hub, url: "https://models.example.org/", look_for: new open-weight releases and licence changes }
  - { name: Preprint server, url: "https://preprints.example.org/", look_for: cheaper training and inference }
  - { name: Runtime releases, url: "https://runtime.example.org/releases", look_for: support for new architectures }
