# Runs the Cypress suites: on a local server for each pull request and push, and by hand on staging.
name: Cypress

on:
  pull_request:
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

# A run that is cancelled cannot delete its accounts, so runs on staging wait for each other.
concurrency: cypress-${{ inputs.target == 'staging' && 'staging' || github.ref }}

jobs:
  suites:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The staging environment holds BASE_URL, SUPABASE_URL and QA_EMAIL as variables, and the key as a secret.
    environment: ${{ inputs.target == 'staging' && 'staging' || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Run on a local server
        if: inputs.target != 'staging'
        run: npm run -s test:cypress

      - name: Run on staging
        if: inputs.target == 'staging'
        env:
          BASE_URL: ${{ vars.BASE_URL }}
          SUPABASE_URL: ${{ vars.SUPABASE_URL }}
          SUPABASE_SECRET_KEY: ${{ secrets.SUPABASE_SECRET_KEY }}
          QA_EMAIL: ${{ vars.QA_EMAIL }}
        run: npm run -s cypress

      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: cypress-screenshots
          path: test-results/cypress-screenshots
          if-no-files-found: ignore
