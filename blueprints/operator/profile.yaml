# What an operator would run the example tenants under.
profile: 1
id: standard
version: 1

models:
  default: { api: llm-connect, url: { env: LLM_CONNECT_URL } }
  agents: { api: anthropic, url: "https://api.anthropic.com", key: { env: AGENT_MODEL_KEY } } # the gateway has no tool calls
events:
  default: { api: state-hub, url: { env: STATE_HUB_URL } }
credentials:
  bao:
    api: vault
    url: { env: BAO_ADDR }
    approle: { role_id: { file: /run/secrets/role-id }, secret_id: { file: /run/secrets/secret-id } }
alerts: { route: default }

tenants:
  binky:
    repo: /srv/binky
    branch: main
    allow: # no publish, so nothing of this tenant can be pushed
      write: ["briefs/**", "mailmeta/**", "notes/**", AutopilotWorkQueue.md, DecisionQueue.md]
      models: { default: [small-model], agents: [large-model] }
      agents: [claude, opencode, pi]
      events: { default: ["binky_*", executor_run] }
      credentials: { bao: ["tenants/binky/**"] }
      mail: [imap.example.org]
      budget: { day: { tokens: 500000 } }
  freedom-intelligence:
    repo: /srv/freedom-intelligence
    branch: main
    remotes:
      origin: { url: "https://git.example.org/lab/research.git", token: { env: RESEARCH_GIT_TOKEN } }
    allow:
      write: ["briefs/**"]
      models: { default: [large-model, small-model] }
      events: { default: ["fi_*"] }
      publish: { origin: [main] }
      budget: { run: { tokens: 50000 } }
  platform:
    repo: /srv/platform
    branch: main
    remotes:
      origin:
        url: https://github.com/example/platform.git
        token: { env: PLATFORM_GIT_TOKEN }
        forge: { api: github, url: "https://api.github.com", repo: example/platform }
    allow:
      write: [CHANGELOG.md, "docs/**"]
      models: { default: [small-model] }
      publish: { origin: ["blueplan/**"] }
      fetch: [endoflife.date]
      exec: [node]
