-- Computes the answer key from the references, into build/key.
local build = require("teacher.key.build")
local fs = require("linux.fs")
local paths = require("base.paths")

local folder = paths.build .. "/key"
local loaded = build.public(paths.home, folder)
fs.save(folder .. "/index", build.index(loaded, loaded.exercises))
