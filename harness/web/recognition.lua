-- Tells which exercise each of a learner's files answers, when they are loaded back.
local lists = require("base.lists")
local ranking = require("core.work.ranking")
local source = require("core.source")
local work_files = require("core.work.work_files")

local recognition = {}

--- An editor holds one C file, so it gets the likeliest, where `grade` would try several.
---@param loaded Catalogue
---@param texts table<string, string> by path
---@return table<string, string> by exercise
function recognition.answers(loaded, texts)
  local entries = lists.map(lists.sorted_keys(texts), function(path)
    return { path = path }
  end)
  local files = work_files.of(entries, function(file)
    return source.plain_text(texts[file.path])
  end)
  local own = lists.filter(files, function(file)
    return file.ending == "c" and not file.part
  end)
  local answers = {}
  for name in pairs(loaded.by_name) do
    local best = ranking.contenders(ranking.rivals(own, name, loaded))[1]
    -- A stub that is left in another exercise's file is no reason to replace a draft.
    if best and (best.claim > ranking.STUB or best.file.stem == name) then
      answers[name] = best.file.text
    end
  end
  return answers
end

return recognition
