-- Drives the real ./workbook, and makes the folders that it works on.
local catalogue = require("core.catalogue")
local editions = require("core.work.editions")
local json = require("dkjson")
local keys = require("linux.keys")
local lists = require("base.lists")
local reference = require("teacher.key.reference")
local shell = require("tests.support.shell")

local workbook = {}

workbook.catalogue = keys.catalogue()

---@class WorkbookSetting: Setting
---@field home? string a copy of the workbook, whose executable runs instead

---@param arguments string[]
---@param setting? WorkbookSetting
---@return Ran
function workbook.run(arguments, setting)
  setting = setting or {}
  local home = setting.home or shell.top
  return shell.execute(
    lists.extend({ home .. "/workbook" }, arguments),
    lists.merge({ folder = home }, setting)
  )
end

--- What `check --format json` says, in order and also by name.
---@param arguments string[]
---@param setting? WorkbookSetting
---@return table<integer|string, table>
function workbook.check(arguments, setting)
  local ran = workbook.run(lists.extend({ "check", "--format", "json" }, arguments), setting)
  assert(ran.status <= 1, ran.stderr)
  local results = assert(json.decode(ran.stdout), ran.stdout).exercises
  for _, result in ipairs(results) do
    results[result.name] = result
  end
  return results
end

---@param name string
---@return string
function workbook.reference(name)
  return shell.read(shell.top .. "/solutions/" .. catalogue.file(workbook.catalogue.by_name[name]))
end

--- Derived from the reference, since a learner may have edited exercises/.
---@param name string
---@return string
function workbook.stub(name)
  return reference.stub(workbook.reference(name), name)
end

--- The reference with a new body, or with old text replaced by new.
---@param name string
---@param edit Edit
---@return string
function workbook.edited(name, edit)
  return reference.edit(workbook.reference(name), name, edit)
end

--- A file of the header, the prototype and this body. The body starts on line 4.
---@param name string
---@param body string
---@return string
function workbook.attempt(name, body)
  local prototype = workbook.catalogue.by_name[name].prototype
  return ('#include "metrics.h"\n%s\n{\n%s\n}\n'):format(prototype, body)
end

--- Where an exercise's file is below a learner's folder; any other path stays as it is.
---@param name string
---@return string
function workbook.file(name)
  local exercise = workbook.catalogue.by_name[name]
  return exercise and catalogue.file(exercise) or name
end

--- Writes a learner's files, each given by its exercise's name or by its path.
---@param files table<string, string>
---@param folder? string by default, a new one
---@return string folder
function workbook.folder(files, folder)
  folder = folder or shell.temporary_folder()
  for name, text in pairs(files) do
    shell.write(folder .. "/" .. workbook.file(name), text)
  end
  return folder
end

--- A text for each exercise, such as `workbook.every(workbook.stub)`.
---@param text_of fun(name: string): string
---@return table<string, string>
function workbook.every(text_of)
  local files = {}
  for name in pairs(workbook.catalogue.by_name) do
    files[name] = text_of(name)
  end
  return files
end

--- A private copy of the built workbook, with untouched stubs and no cache.
---@param name? string of its folder
---@return string home
function workbook.copy(name)
  local home = shell.temporary_folder(name)
  shell.must(
    "tar -c --format=posix --exclude=build/cache --exclude=build/book --exclude=tests "
      .. "--exclude=build/web --exclude=node_modules "
      .. table.concat(editions.parts("source"), " ")
      .. " workbook build | tar -x -C %s",
    home
  )
  workbook.folder(workbook.every(workbook.stub), home .. "/exercises")
  return home
end

--- A copy in which these Lua statements run before each search for a repair.
---@param statements string
---@return string home
function workbook.copy_with_search(statements)
  local home = workbook.copy()
  local wrapper = "local search = (function() %s end)()\n"
    .. "return { verdict = function(task, verdict) %s; return search.verdict(task, verdict) end }"
  local text = wrapper:format(shell.read(home .. "/harness/core/repair/search.lua"), statements)
  shell.write(home .. "/build/modules/core/repair/search.luac", string.dump(assert(load(text))))
  return home
end

return workbook
