# Runs QA's journeys in Cypress: on a local server for each push, and by hand on staging. See docs/testing.md.
name: Cypress

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      target:
        description: Where to run
        type: choice
        options: [local, staging]

permissions:
  contents: read

# A run that is cancelled cannot delete its accounts, so runs wait for each other.
concurrency: cypress-${{ inputs.target || 'local' }}

jobs:
  journeys:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The staging environment holds BASE_URL, SUPABASE_URL and QA_EMAIL as variables, and the key as a secret.
    environment: ${{ inputs.target == 'staging' && 'staging' || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Run twice on a local server
        if: inputs.target != 'staging'
        run: |
          npm run -s build
          node dist/api/main.js > "$RUNNER_TEMP/server.log" 2>&1 &
          curl --fail --silent --retry 60 --retry-delay 2 --retry-all-errors http://127.0.0.1:4200/api/health ||
            { cat "$RUNNER_TEMP/server.log"; exit 1; }
          npm run -s cypress
          npm run -s cypress

      - name: Run on staging
        if: inputs.target == 'staging'
        env:
          BASE_URL: ${{ vars.BASE_URL }}
          SUPABASE_URL: ${{ vars.SUPABASE_URL }}
          SUPABASE_SECRET_KEY: ${{ secrets.SUPABASE_SECRET_KEY }}
          QA_EMAIL: ${{ vars.QA_EMAIL }}
        run: npm run -s cypress

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: cypress-screenshots
          path: test-results/cypress
          if-no-files-found: ignore
