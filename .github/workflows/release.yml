# Builds the archives with their own Java runtime, and drafts a release with them, the ready deck and the Yomitan dictionary.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  archive:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress -DskipTests -pl cli -am package
      - name: Count the samples with the archive's own runtime
        run: |
          mkdir unpacked release
          cp cli/target/hindo-*-{linux,macos,windows}-* release 2>/dev/null || true
          if [ "$RUNNER_OS" = Windows ]; then
            unzip -q release/*.zip -d unpacked && unpacked/hindo-*/bin/hindo.bat count samples --out counted
          else
            tar -xzf release/*.tar.gz -C unpacked && unpacked/hindo-*/bin/hindo count samples --out counted
          fi
      - name: Add the archive without a runtime, the deck and the dictionary
        if: matrix.os == 'ubuntu-24.04'
        run: |
          cp cli/target/hindo-*[0-9].zip release
          unpacked/hindo-*/bin/hindo export anki open-news --no-examples --out release/open-news.apkg
          unpacked/hindo-*/bin/hindo export yomitan open-news --out release/open-news-yomitan.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release/
  draft:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
