-- The workbook as clang builds it.
describe("with clang, the workbook", function()
  require("tests.feedback.under_compiler")("clang")
end)
