# Workflow types that version 3 of the blueprint library replaced. `use` is the new type, and `with`
# holds the keys to add, as YAML. A type with a `note` needs a decision, so `lintwell fix` skips it.
# Each type lowers the score unless it has `scored: false`.
read_file: {use: local_file_ops, with: {operation: read}}
write_file: {use: local_file_ops, with: {operation: write}}
create_directory: {use: local_file_ops, with: {operation: mkdir}}
delete_file: {use: local_file_ops, with: {operation: delete}}
clone_repo: {use: git_ops_local, with: {operation: clone}}
git_pull: {use: git_ops_local, with: {operation: pull}}
git_fetch: {use: git_ops_local, with: {operation: fetch}}
get_sha: {use: git_ops_local, with: {operation: get-sha}}
web_fetch: {use: web_ops, with: {operation: fetch}}
cache_web_content: {use: web_ops, with: {operation: cache}}
run_bash: {use: run_command, with: {interpreter: bash}}
run_python: {use: run_command, with: {interpreter: python}}
set_state: {use: mutate_state, with: {operation: set}}
append_state: {use: mutate_state, with: {operation: append}}
clear_state: {use: mutate_state, with: {operation: clear}}
merge_state: {use: mutate_state, with: {operation: merge}}
log_event: {use: log_entry, with: {level: info}}
log_warning: {use: log_entry, with: {level: warning}}
log_error: {use: log_entry, with: {level: error}}
display_message: {use: display, with: {format: text}}
display_table: {use: display, with: {format: table}}
flag_set: {use: state_check, with: {operator: '"true"'}}
flag_not_set: {use: state_check, with: {operator: '"false"'}}
state_equals: {use: state_check, with: {operator: equals}}
state_not_null: {use: state_check, with: {operator: not_null}}
state_is_null: {use: state_check, with: {operator: '"null"'}}
file_exists: {use: path_check, with: {check: is_file}}
directory_exists: {use: path_check, with: {check: is_directory}}
tool_available: {use: tool_check, with: {capability: available}}
tool_version_gte: {use: tool_check, with: {capability: version_gte}}
tool_authenticated: {use: tool_check, with: {capability: authenticated}, note: version 4 removed that too}
tool_daemon_ready: {use: tool_check, with: {capability: daemon_ready}, note: version 4 removed that too}
source_exists: {use: source_check, with: {aspect: exists}}
source_cloned: {use: source_check, with: {aspect: cloned}}
source_has_updates: {use: source_check, with: {aspect: has_updates}}
log_initialized: {use: log_state, with: {aspect: initialized}, note: version 4 removed that too}
log_finalized: {use: log_state, with: {aspect: finalized}, note: version 4 removed that too}
log_level_enabled: {use: log_state, with: {aspect: level_enabled}, note: version 4 removed that too}
fetch_succeeded: {use: fetch_check, with: {aspect: succeeded}}
fetch_returned_content: {use: fetch_check, with: {aspect: has_content}}
config_exists: {use: path_check, with: {check: is_file, path: data/config.yaml}}
index_exists: {use: path_check, with: {check: is_file, path: data/index.md}}
run_script: {use: run_command, note: name the `interpreter` that fits}
count_equals: {use: evaluate_expression, note: write `len(field) == n`}
count_above: {use: evaluate_expression, note: write `len(field) > n`}
count_below: {use: evaluate_expression, note: write `len(field) < n`}
index_is_placeholder: {use: path_check, with: {check: contains_text}, note: name the text, scored: false}
validation_gate: {use: conditional, note: its validations become the condition, scored: false}
all_of: {use: composite, with: {operator: all}, scored: false}
any_of: {use: composite, with: {operator: any}, scored: false}
none_of: {use: composite, with: {operator: none}, scored: false}
xor_of: {use: composite, with: {operator: xor}, scored: false}
