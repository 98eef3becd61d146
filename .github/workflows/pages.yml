# Tests the web app, and publishes it if the tests pass. docs/web.md has the steps for a fork.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v5
      - name: Test the library
        run: scripts/test --label-regex library
      # A fork may have a shorter schedule of its own.
      - name: Build and test the site
        run: scripts/test-web --grep-invert "has three years"
        env:
          WORDLADDER_SITE_URL: ${{ steps.pages.outputs.base_url }}
      # Pages takes an artifact of this name that holds one tar file.
      - run: tar -C build-web/site -cf artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1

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
