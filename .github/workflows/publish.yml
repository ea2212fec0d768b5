# Uploads a release of each remote that a push affects. Nothing is served until its team promotes it.
name: Publish

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  affected:
    if: vars.FACEAURA_URL != ''
    runs-on: ubuntu-24.04
    outputs:
      remotes: ${{ steps.find.outputs.remotes }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - id: find
        env:
          BASE: ${{ github.event.before }}
        run: |
          # A first push, or a forced one, has no earlier commit to compare with.
          git cat-file -e "$BASE^{commit}" || BASE=$(git rev-list --max-parents=0 HEAD)
          echo "remotes=$(npx nx show projects --affected --base "$BASE" --projects tag:app:remote --json)" >> "$GITHUB_OUTPUT"

  publish:
    needs: affected
    if: needs.affected.outputs.remotes != '[]'
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        tool: ${{ fromJSON(needs.affected.outputs.remotes) }}
    # Each tool has a GitHub environment of its name, which holds its own FACEAURA_TOKEN.
    environment: ${{ matrix.tool }}
    env:
      TOOL: ${{ matrix.tool }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Publish
        env:
          FACEAURA_URL: ${{ vars.FACEAURA_URL }}
          FACEAURA_TOKEN: ${{ secrets.FACEAURA_TOKEN }}
        # A change to a shared lib gives new bytes under the manifest's old version, so each run adds its own number.
        run: |
          version=$(node -p "require('./apps/remotes/$TOOL/manifest.json').version")
          npm run -s tool -- publish "$TOOL" --version "$version-build.$GITHUB_RUN_NUMBER"
