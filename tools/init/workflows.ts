const ABOUT = `# Checks that the plans match their blueprints, runs their tests, and shows how authority changes.
# Set the CI variable BLUEPLAN_PACKAGE to what npm should install: a tarball's URL, or a git URL with a tag.
`;

const ACTIONS = `${ABOUT}name: Blueprints
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install --global "\${BLUEPLAN_PACKAGE:?set this CI variable}"
        env:
          BLUEPLAN_PACKAGE: \${{ vars.BLUEPLAN_PACKAGE }}
      - run: blueplan compile --check --format github
      - run: blueplan test
      - if: github.event_name == 'pull_request'
        run: blueplan diff "origin/$GITHUB_BASE_REF" --format markdown >> "$GITHUB_STEP_SUMMARY"
`;

const GITLAB = `${ABOUT}# Include this file from .gitlab-ci.yml.
blueprints:
  image: node:22
  script:
    - npm install --global "\${BLUEPLAN_PACKAGE:?set this CI variable}"
    - blueplan compile --check
    - blueplan test
    - if [ -n "$CI_MERGE_REQUEST_DIFF_BASE_SHA" ]; then blueplan diff "$CI_MERGE_REQUEST_DIFF_BASE_SHA"; fi
`;

export const WORKFLOWS = {
  github: { path: ".github/workflows/blueprints.yml", text: ACTIONS },
  gitea: { path: ".gitea/workflows/blueprints.yml", text: ACTIONS },
  gitlab: { path: ".gitlab/blueprints.yml", text: GITLAB },
};
