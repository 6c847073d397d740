# Publishes the players' edition on GitHub Pages at every push to << workflow.branch >>.
<% if workflow.folder != "." %>
# GitHub runs it only from .github/workflows/ at the very top of the repository: move it there.
<% endif %>
# First set Settings > Pages > Source to "GitHub Actions", and see to the two values below.
name: Publish

env:
  # Where Rollbook is installed from. It is not on PyPI, so do not write just "rollbook". Give a
  # wheel that you commit to this repository, such as vendor/rollbook-0.1.0-py3-none-any.whl, or
  # the address of its Git repository, as git+https://...
  ROLLBOOK_SOURCE: << workflow.source | quoted >>
  # Anyone can read the files of a public repository, secrets included, so this workflow stops
  # if it finds any. Write "yes" if yours are only spoilers.
  SECRETS_ARE_ONLY_SPOILERS: "no"

on:
  push:
    branches: [<< workflow.branch | quoted >>]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: << workflow.folder | quoted >>
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Rollbook
        run: |
          if [ -z "$ROLLBOOK_SOURCE" ]; then
            echo "::error::Fill in ROLLBOOK_SOURCE at the top of .github/workflows/pages.yml"
            exit 1
          fi
          pip install "$ROLLBOOK_SOURCE"
      - name: Look for secrets in a public repository
        if: ${{ !github.event.repository.private && env.SECRETS_ARE_ONLY_SPOILERS != 'yes' }}
        run: |
          if ! rollbook check --no-secrets; then
            echo "::error::Mend the errors above. For secrets, see the top of .github/workflows/pages.yml"
            exit 1
          fi
      - run: rollbook build -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: << (workflow.folder ~ "/site").removeprefix("./") | quoted >>

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
