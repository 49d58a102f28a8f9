-- The folder of the marks, and the hidden folder in it that makes a rerun quick.
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")
local lists = require("base.lists")

local out_folder = {}

out_folder.OUTPUTS = lists.words([[
  results.json grades.csv report.html feedback.zip gradebook.csv mycourseville.csv changes.csv
  sources shard
]])

---@class OutFolder
---@field path string
---@field folder string kept between runs
---@field work string emptied for each run

--- Locks the folder until the returned value is closed.
---@param out string
---@return OutFolder
function out_folder.open(out)
  for _, name in ipairs(fs.kind(out .. "/.state") and {} or out_folder.OUTPUTS) do
    if fs.kind(out .. "/" .. name) then
      failure.raise("grade.foreign_folder", { path = out, name = name })
    end
  end
  if not fs.kind(out) then
    fs.make_folders(out)
    failure.check(files.set_mode(out, "700"))
  end
  fs.make_folders(out .. "/.state")
  out = failure.check(files.resolve(out))
  local folder = out .. "/.state"
  failure.check(files.set_mode(folder, "700"))
  local lock = failure.check(io.open(folder .. "/lock", "w"))
  if not files.lock(lock) then
    failure.raise("grade.busy", { path = out })
  end
  local work = folder .. "/work"
  fs.remove_tree(work)
  fs.make_folders(work)
  return setmetatable({ path = out, folder = folder, work = work }, {
    __close = function()
      fs.remove_tree(work)
      lock:close()
    end,
  })
end

--- Without a course file, the seed that the first run drew stays with the marks.
---@param opened OutFolder
---@param drawn string
---@return string
function out_folder.kept_seed(opened, drawn)
  local path = opened.folder .. "/seed"
  if #(fs.read(path) or "") ~= #drawn then
    fs.replace(path, drawn)
  end
  return fs.must_read(path)
end

return out_folder
