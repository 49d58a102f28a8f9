-- Makes of a learner's file the part that answers one exercise, as it would build on their own
-- machine. Every line stays where it was.
local c_reader = require("core.c_reader")
local lists = require("base.lists")

local excerpt = {}

-- What other systems' and C++'s headers give to an answer. The rest of them only a main uses.
local FOREIGN_HEADERS = {
  ["bits/stdc++.h"] = "math.h",
  ["conio.h"] = "stdlib.h",
  ["direct.h"] = "stdlib.h",
  ["dos.h"] = "stdlib.h",
  ["io.h"] = "stdlib.h",
  ["iomanip"] = "stdbool.h",
  ["iostream"] = "stdbool.h",
  ["pch.h"] = "stdio.h",
  ["process.h"] = "stdlib.h",
  ["stdafx.h"] = "stdio.h",
  ["tchar.h"] = "stdlib.h",
  ["windows.h"] = "stdlib.h",
}
for name in ("assert float limits math stddef stdint stdio stdlib string time"):gmatch("%l+") do
  FOREIGN_HEADERS["c" .. name] = name .. ".h"
end

---@param text string
---@param earlier table<string, true>
---@return string
local function with_known_headers(text, earlier)
  return (
    text:gsub('#[ \t]*include[ \t]*[<"]([^<>"\n]*)[>"]', function(name)
      -- An earlier exercise's file that was not handed in: its reference is called instead.
      if earlier[name:match("%f[%w_]([%w_]+)%.c$")] then
        return ""
      end
      local known = FOREIGN_HEADERS[name:lower()]
      return known and "#include <" .. known .. ">"
    end)
  )
end

--- A type's members in one spelling, so that `size_t a, b;` equals `size_t a; size_t b;`.
---@param body string masked
---@return string
local function members(body)
  local plain = body:gsub("unsigned%s+long[%slong]*%f[%s]", "size_t"):gsub("uint64_t", "size_t")
  return (plain:gsub("%s+", ""):gsub(";size_t", ","):gsub("=0,", ",", 1):gsub(",}", "}"))
end

--- Takes out a copy of a type that the course's header defines in just the same way.
---@param text string
---@param header string
---@return string
local function without_copied_types(text, header)
  for _, keyword in ipairs({ "struct", "enum" }) do
    local definition = "%f[%w_]" .. keyword .. "()%s*([%w_]*)%s*({[^{}]*})()"
    local _, own_tag, own_body = header:match(definition)
    for start, tag, body, after in c_reader.mask(text):gmatch(definition) do
      if (tag == own_tag or tag == "") and members(body) == members(own_body) then
        local lines = text:sub(start --[[@as integer]], after - 1):gsub("[^\n]", "")
        text = text:sub(1, start - 1) .. " " .. own_tag .. lines .. text:sub(after)
        break
      end
    end
  end
  return text
end

--- The functions that the answer can do without: a main, other exercises, and their helpers. An
--- earlier exercise gives way to its reference, so that a slip in it costs marks once.
---@param items Item[] of all the files
---@param name string
---@param is_apart fun(name: string): boolean whether it is a main or an exercise
---@param earlier table<string, true>
---@return table<string, true> spare, boolean replaced whether the answer calls one of them
local function spare_functions(items, name, is_apart, earlier)
  local uses, called, queue = {}, {}, { name }
  for _, item in ipairs(items) do
    local words = lists.sorted_keys(c_reader.words(item.code))
    if item.kind == "function" then
      uses[item.name] = lists.extend(uses[item.name] or {}, words)
      for _, word in ipairs(words) do
        called[word] = called[word] or word ~= item.name
      end
    elseif not item.name then
      lists.extend(queue, words)
    end
  end
  local spare, replaced = {}, false
  for defined in pairs(uses) do
    spare[defined] = true
    if not called[defined] and not is_apart(defined) then
      queue[#queue + 1] = defined
    end
  end
  for _, word in ipairs(queue) do
    if spare[word] and earlier[word] then
      replaced = true
    elseif spare[word] then
      spare[word] = nil
      lists.extend(queue, uses[word])
    end
  end
  return spare, replaced
end

---@param file SourceFile
---@param items Item[]
---@param spare table<string, true>
---@return string
local function without(file, items, spare)
  local text, pieces, position = file.text, {}, 1
  local function take(stop, keep)
    local piece = text:sub(position, stop)
    pieces[#pieces + 1] = keep and piece or c_reader.blank(piece)
    position = math.max(position, stop + 1)
  end
  local outer = { stop = 0 }
  for _, item in ipairs(items) do
    -- A directive may stand inside a function, and stays even where that goes.
    take(math.min(outer.stop, item.start - 1), not spare[outer.name])
    take(item.start - 1, not file.is_prose)
    if item.kind == "directive" then
      take(item.stop, true)
    else
      outer = item
    end
  end
  take(outer.stop, not spare[outer.name])
  take(#text, not file.is_prose)
  return table.concat(pieces)
end

---@class Reading: Source
---@field returns_float? boolean the function was declared so
---@field replaces? boolean the reference of an earlier exercise stands for the learner's own

--- The ways to read a source: without what the answer does not need, and whole if that differs.
---@param loaded Source|Reading
---@param exercise Exercise
---@param course Catalogue
---@return Reading[]
function excerpt.readings(loaded, exercise, course)
  local earlier =
    lists.set(lists.pluck(lists.slice(course.exercises, 1, exercise.position - 1), "name"))
  local whole = { files = {}, returns_float = loaded.returns_float }
  local all, by_file, header = {}, {}, nil
  local as_float = "%f[%w_]float(%s+" .. exercise.name .. "%s*%()"
  for index, file in ipairs(loaded.files) do
    local text = with_known_headers(file.text, earlier)
    -- The answers may have been written into the header itself, which its guard would hide.
    if
      text:find("#ifndef METRICS_H", 1, true)
      and text:find("%)%s*{")
      and text:find("#endif%s*$")
    then
      text = text:gsub("METRICS_H", "OWN_METRICS_H")
    end
    if text:find("struct[%s%w_]*{") or text:find("enum[%s%w_]*{") then
      header = header or c_reader.mask(course.headers["metrics.h"])
      text = without_copied_types(text, header)
    end
    if exercise.prototype:find("^double ") and text:find(as_float) then
      whole.returns_float = whole.returns_float or c_reader.mask(text):find(as_float) ~= nil
      text = text:gsub(as_float, "double%1")
    end
    whole.files[index] = lists.merge(file, { text = text })
    by_file[index] = c_reader.items(text)
    lists.extend(all, by_file[index])
  end
  local is_defined = lists.find(all, function(item)
    return item.kind == "function" and item.name == exercise.name
  end)
  if not is_defined then
    return { whole }
  end

  local spare, replaces = spare_functions(all, exercise.name, function(name)
    return name == "main" or course.by_name[name] ~= nil
  end, earlier)
  local part, differs = lists.merge(whole, { files = {}, replaces = replaces }), false
  for index, file in ipairs(whole.files) do
    part.files[index] = lists.merge(file, { text = without(file, by_file[index], spare) })
    differs = differs or part.files[index].text ~= file.text
  end
  return differs and { part, whole } or { whole }
end

return excerpt
