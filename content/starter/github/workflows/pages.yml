# Publishes this project’s site with GitHub Pages. In the repository’s settings, under Pages,
# set the source to “GitHub Actions”.
name: Publish the site

env:
  # FILL THIS IN: where pip is to install Circumrules from. Give the address that you got it from,
  # as in git+https://github.com/OWNER/REPOSITORY, or the path of a wheel that you keep in this repository.
  CIRCUMRULES_SOURCE: ""

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - if: env.CIRCUMRULES_SOURCE == ''
        run: echo "::error::Fill in CIRCUMRULES_SOURCE in .github/workflows/pages.yml." && exit 1
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - run: pip install "$CIRCUMRULES_SOURCE"
      - run: circumrules check
      - id: pages
        uses: actions/configure-pages@v6
      # --generator adds the page that rolls in the browser, and so publishes your rules and stories.
      - run: circumrules build --generator --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site
      - id: deploy
        uses: actions/deploy-pages@v5
