name: lintwell
description: Fail a pull request only for what it makes worse, and show the health score.

inputs:
  fail-on-new:
    description: Whether a new finding fails the job.
    default: "true"
  fail-on:
    description: Which new findings fail the job, as defect, low, medium or high. By default the setting says.
    default: ""
  fail-under:
    description: Fail if the score is lower than this, or the run incomplete.
    default: ""
  base:
    description: The branch or commit to compare with. By default it comes from the event.
    default: ""
  python-version:
    description: The Python that lintwell runs on.
    default: "3.14"
  extras:
    description: The optional packs to install, such as `languages` or `ui,logseq`.
    default: ""
  working-directory:
    description: Where the repository is checked out.
    default: .

outputs:
  score:
    description: From 0 to 100, or empty if there is no Python to measure.
    value: ${{ steps.check.outputs.score }}
  light:
    description: green, yellow or red.
    value: ${{ steps.check.outputs.light }}
  new-findings:
    description: How many findings are new.
    value: ${{ steps.check.outputs.new-findings }}
  sarif:
    description: The path of a SARIF file for code scanning.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # -I keeps the checked project off sys.path, so that none of its code can run.
    - name: Install lintwell
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRAS: ${{ inputs.extras }}
      run: |
        "${PYTHON:-python3}" -I -m venv --clear "$RUNNER_TEMP/lintwell"
        cd "$RUNNER_TEMP/lintwell/bin" 2>/dev/null || cd "$RUNNER_TEMP/lintwell/Scripts"
        ./python -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH${EXTRAS:+[$EXTRAS]}"

    - name: Keep lintwell's cache between runs
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/lintwell-cache
        key: lintwell-${{ runner.os }}-${{ github.job }}-${{ github.sha }}
        restore-keys: lintwell-${{ runner.os }}-${{ github.job }}-

    - name: Check what is new
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        FAIL_ON_NEW: ${{ inputs.fail-on-new }}
        FAIL_ON: ${{ inputs.fail-on }}
        FAIL_UNDER: ${{ inputs.fail-under }}
      run: |
        programs=$(ls -d "$RUNNER_TEMP/lintwell/bin" 2>/dev/null || echo "$RUNNER_TEMP/lintwell/Scripts")
        LINTWELL_CACHE_DIR="$RUNNER_TEMP/lintwell-cache" "$programs/lintwell" action \
          --fail-on-new="$FAIL_ON_NEW" --base="$BASE" \
          ${FAIL_ON:+"--fail-on=$FAIL_ON"} ${FAIL_UNDER:+"--fail-under=$FAIL_UNDER"}
