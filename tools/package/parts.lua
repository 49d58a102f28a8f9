-- Prints the files and folders of an edition, one a line: parts.lua EDITION.
print(table.concat(require("core.work.editions").parts(arg[1]), "\n"))
