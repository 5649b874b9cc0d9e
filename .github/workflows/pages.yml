name: Publish to GitHub Pages

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions: {}

jobs:
  # A fork that has not turned Pages on gets a notice, and no failure.
  check:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      source: ${{ steps.pages.outputs.source }}
    steps:
      - id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if ! source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>&1); then
            [[ $source == *"HTTP 404"* ]] || { echo "$source"; exit 1; }
            source=none
          fi
          echo "source=$source" >> "$GITHUB_OUTPUT"
          if [[ $source != workflow ]]; then
            echo "::notice::Nothing was published. In Settings, under Pages, set the source to GitHub Actions."
          fi

  publish:
    needs: check
    if: needs.check.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 build.py
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
