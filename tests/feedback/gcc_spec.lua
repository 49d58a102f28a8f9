-- The workbook as gcc builds it. $GCC names another gcc than the Makefile's choice.
describe("with gcc, the workbook", function()
  require("tests.feedback.under_compiler")(os.getenv("GCC") or false)
end)
