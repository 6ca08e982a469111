# Builds the site, verifies it and deploys it to GitHub Pages.
# Once, in the repository: Settings > Pages > Source: GitHub Actions.
name: Nightly

on:
  schedule:
    # Twice, and off the hour, because scheduled runs come late or not at all.
    - cron: "17 2 * * *"
    - cron: "43 14 * * *"
    # Weekly. NIGHTLY and WEEKLY, below, repeat this time.
    - cron: "29 8 * * 0"
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    env:
      # A night reads only what changed. The weekly run mends and checks every file.
      NIGHTLY: ${{ github.event.schedule != '29 8 * * 0' && 'yes' || '' }}
      WEEKLY: ${{ github.event.schedule == '29 8 * * 0' && 'yes' || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - id: pages
        uses: actions/configure-pages@v6

      # With the last site here, only the new day is made. Without it, every day is made again,
      # and comes out the same.
      - uses: actions/cache@v5
        with:
          path: site
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - run: clearshot build --base-url "$BASE_URL" ${WEEKLY:+--recheck}
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - run: clearshot verify site --days-ahead 0 ${NIGHTLY:+--changed}

      # Hidden files are uploaded for the sake of .well-known/, but the build's record stays out.
      - run: cp -al site public && rm -r public/.clearshot
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true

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

  # GitHub stops a public repository's schedule after 60 days without activity.
  stay-enabled:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/nightly.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
