-- A part of a class, judged on its own, and the parts put together again.
local failure = require("base.failure")
local fs = require("linux.fs")
local lists = require("base.lists")
local literal = require("base.literal")

local shards = {}

---@param text string as in --shard 2/8
---@return integer shard, integer count
function shards.parse(text)
  local shard, count = text:match("^(%d%d?%d?%d?%d?)/(%d%d?%d?%d?%d?)$")
  shard, count = math.tointeger(shard) or 0, math.tointeger(count) or 0
  if shard < 1 or shard > count then
    failure.raise("error.option_value", { usage = "--shard I/N, 1 ≤ I ≤ N" })
  end
  return shard, count
end

--- The shard appears whole, or not at all.
---@param opened OutFolder
---@param judged Class
---@param identity { shard: integer, count: integer, course: string, download: string }
function shards.write(opened, judged, identity)
  local draft = opened.work .. "/shard"
  fs.make_folders(draft)
  for number in ipairs(judged.senders) do
    fs.write(draft .. "/" .. number, literal.encode(judged.judged(number)))
  end
  fs.save(
    draft .. "/manifest",
    lists.merge(
      identity,
      { layout = judged.layout, unused = judged.unused, senders = judged.senders }
    )
  )
  os.rename(opened.path .. "/shard", opened.work .. "/old")
  failure.check(os.rename(draft, opened.path .. "/shard"))
end

---@param folders string[]
---@param course Course
---@return Class
function shards.join(folders, course)
  local found, first, students = {}, nil, {}
  for _, folder in ipairs(folders) do
    local manifest = fs.load(folder .. "/shard/manifest")
      or failure.raise("grade.not_a_shard", { path = folder })
    first = first or manifest
    if manifest.course ~= course.digest then
      failure.raise("grade.other_course", { path = folder })
    elseif manifest.download ~= first.download or manifest.count ~= first.count then
      failure.raise("grade.other_download", { path = folder, first = folders[1] })
    elseif found[manifest.shard] then
      failure.raise("grade.shard_twice", { path = folder, shard = manifest.shard })
    end
    found[manifest.shard] = true
    for number, student in ipairs(manifest.senders) do
      students[(number - 1) * first.count + manifest.shard] =
        lists.merge(student, { file = folder .. "/shard/" .. number })
    end
  end
  local missing = lists.filter(lists.range(first.count), function(shard)
    return not found[shard]
  end)
  if missing[1] then
    failure.raise(
      "grade.shard_missing",
      { shards = table.concat(missing, ", "), total = first.count }
    )
  end
  return {
    layout = first.layout,
    unused = first.unused,
    senders = students,
    judged = function(number)
      local file = students[number].file
      return fs.load(file) or failure.raise("grade.not_a_shard", { path = file })
    end,
  }
end

return shards
