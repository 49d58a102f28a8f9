-- The workbook as gcc builds it.
describe("with gcc, the workbook", function()
  require("tests.feedback.under_compiler")(false)
end)
