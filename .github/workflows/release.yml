name: Attach the site and the wheel to a release

on:
  push:
    tags: ["**"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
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
      - name: Zip the site
        run: python3 -c 'import shutil; shutil.make_archive("pysolvers-site", "zip", "dist")'
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
        # A release that was written on GitHub is there before its tag arrives.
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" pysolvers-site.zip dist/*.whl --clobber
