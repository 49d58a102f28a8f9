-- Where the workbook keeps its own files.
local home = WORKBOOK_HOME

return {
  home = home,
  build = home .. "/build",
  chapters = home .. "/chapters",
  exercises = home .. "/exercises",
  solutions = home .. "/solutions",
  installed = home .. "/installed", -- exists only in an installed copy
  runner = home .. "/build/runner",
  support = home .. "/build/support.so",
}
