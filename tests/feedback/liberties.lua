-- Right answers in C that some compiler, or some system, would refuse if left to itself.
local workbook = require("tests.support.workbook")

---@param before string what precedes the function
---@param statement string what starts its body
---@return string
local function count_positives(before, statement)
  local body = statement .. "\nsize_t count = 0;\nwhile (n--) count += labels[n];\nreturn count;"
  return before .. "\n" .. workbook.attempt("count_positives", body)
end

return {
  ["headers that lead to the kernel's"] = count_positives(
    "#include <errno.h>\n#include <signal.h>\n#include <sys/ioctl.h>\n#include <sys/types.h>",
    "errno = EDOM;"
  ),
}
