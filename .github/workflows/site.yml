name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The image pins the compiler, and Debian packages all three browsers.
    container:
      image: rust:1.96.0-bookworm
      options: --shm-size=2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # With micromamba, the scripts can download geckodriver and the linters.
      - uses: mamba-org/setup-micromamba@v3
      # Without the target, .ci/run would install another compiler in place of the image's.
      - run: rustup target add wasm32-unknown-unknown && rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      # Neither Git nor Firefox will work as root in another user's folders.
      - run: chown -R root "$HOME" .
      - name: Test in Chromium, Firefox and WebKit, and lint
        run: .ci/run
      - name: Build the site to publish
        run: ./run package
        env:
          GA_MEASUREMENT_ID: ${{ vars.GA_MEASUREMENT_ID }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
