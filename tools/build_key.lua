-- Computes the answer key from the references, into build/key.
local build = require("key.build")
local literal = require("base.literal")
local paths = require("base.paths")

local keys = paths.build .. "/key"
local loaded = build.public(paths.home, keys)
literal.write(keys .. "/index", build.index(loaded, loaded.exercises))
