# Publishes the browser edition on GitHub Pages. Set Settings > Pages > Source to "GitHub Actions",
# then start it from the Actions tab. Once the variable PUBLISH_PAGES is "true", each push does.
name: Pages

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_PAGES == 'true'
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install the packages
        env:
          DEBIAN_FRONTEND: noninteractive
        run: apt-get -qq update && apt-get -qq install --no-install-recommends ca-certificates git npm gcc libc6-dev
      - uses: actions/checkout@v4
      - name: Build the site
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          tools/requirements | cat - tools/book/packages.txt tools/web/packages.txt | xargs apt-get -qq install --no-install-recommends
          make -j"$(nproc)" web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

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
        uses: actions/deploy-pages@v4
