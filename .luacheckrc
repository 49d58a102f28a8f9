std = "lua54"
read_globals = { "WORKBOOK_HOME" }
max_line_length = 100
-- A sentence or a listing stays in one string, where it can be searched for.
max_string_line_length = false
exclude_files = { "build/", "harness/linux/native/types.lua" }
files["harness/**/messages/"] = { max_line_length = false }
files["harness/script.lua"] = { globals = { "arg" } }
files["solutions/"] = { max_line_length = false }
files["docs/example/"] = { max_line_length = false }
files["tests/"] = { std = "+busted", max_line_length = false }
