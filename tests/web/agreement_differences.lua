-- The answers whose status, mistake or line is not the terminal's, each with the reason.
local CLANG_FOLLOWS = "clang finds the read of an uninitialised struct, and gcc does not"
local GCC_FOLLOWS = "gcc finds the read of an uninitialised field or element, and clang does not"
local EMPTY_LOOP = "gcc counts no steps in an empty loop, so the terminal stops it by the clock"

return {
  ["attempt right/binarize/nested_lambda.c"] = "a function inside a function is gcc's own, and clang refuses it",
  ["attempt slips/distinct_labels/cmp_double.c"] = "the read is misaligned and too long; Linux tells the first, and the browser the second",
  ["attempt slips/distinct_labels/sizeof_out.c"] = "the browser's qsort checks the whole array before it compares anything",
  ["attempt slips/format_report/counts.c"] = "gcc blames a format's macro in the header, and clang the call",
  ["attempt slips/logistic_fit/ampbias.c"] = "the address is misaligned and wild; Linux tells the first, and the browser the second",
  ["attempt slips/outcome_of/strings.c"] = "gcc refuses a string for an enum, and clang only warns",
  ["attempt wrong/count_outcomes/swapped_and_unset.c"] = CLANG_FOLLOWS,
  ["fault uninitialised 3"] = CLANG_FOLLOWS,
  ["fault uninitialised 6"] = GCC_FOLLOWS,
  ["fault uninitialised 7"] = GCC_FOLLOWS,
  ["habit: two functions that call each other"] = "only a function's calls to itself are kept off the engine's small stack",
  ["habit: an enormous global array"] = "8 GB fit in Linux's address space, and not in WebAssembly's",
  ["habit: a helper that is never closed"] = "clang stops at the next function, and gcc at the end of the file",
  ["habit: an endless loop in a recursive function"] = EMPTY_LOOP,
  ["habit: an empty endless loop"] = EMPTY_LOOP,
  ["habit: an endless loop that allocates"] = "on Linux the limit is met inside the sanitizer, which gives no line",
  ["habit: freeing the input"] = "the input is freed again in the browser before it is read again",
  ["habit: a helper without a return"] = "the rubbish is the fill in the browser, and a register on Linux",
}
