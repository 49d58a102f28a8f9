-- A course as a static site. The book's builder sees a tree that holds only what may be published.
local catalogue = require("core.catalogue")
local child = require("linux.child")
local contents = require("teacher.bundles.contents")
local edition_files = require("workspace.edition_files")
local editions = require("core.work.editions")
local failure = require("base.failure")
local fs = require("linux.fs")
local lists = require("base.lists")
local messages = require("core.messages")
local paths = require("base.paths")
local site_chapters = require("teacher.bundles.site_chapters")
local site_keys = require("teacher.bundles.site_keys")

local site = {}

-- What every site has of build/web. The rest of that folder holds the references.
local COMMON =
  { "checker.js", "chunks", "licences.txt", "page.css", "page.js", "runtime", "worker.js" }

---@param argv string[]
---@param folder string
local function run(argv, folder)
  local succeeded, output = child.capture(argv, folder)
  if not succeeded then
    failure.raise("grade.site_failed", { cause = output })
  end
end

---@param root string
---@param files table<string, string>
local function write_all(root, files)
  for path, bytes in pairs(files) do
    fs.replace(root .. "/" .. path, bytes)
  end
end

--- All that the book's builder reads.
---@param course Course
---@param exercises Exercise[]
---@param headers table<string, string>
---@return table<string, string> by path
local function book_sources(course, exercises, headers)
  local is_lessons = lists.set(editions.LESSONS)
  local parts = lists.filter(editions.parts("learner"), function(part)
    return not is_lessons[part]
  end)
  local files = lists.merge(
    edition_files.read(lists.extend(parts, { "tools/book/web", "tools/book/words.ini" })),
    course.private_folder and edition_files.read({ "chapters/figures" }, course.private_folder)
      or {},
    site_chapters.files(course, exercises),
    { ["exercises/metrics.h"] = headers["metrics.h"] }
  )
  for _, language in ipairs(messages.LANGUAGES) do
    files["chapters/" .. language .. "/README.md"] = contents.template("site." .. language .. ".md")
  end
  for _, exercise in ipairs(exercises) do
    local stub = course.catalogue.read(exercise, "stub")
    files["exercises/" .. catalogue.file(exercise)] = stub
    files["build/key/" .. exercise.name .. ".stub"] = stub
  end
  return files
end

---@param course Course
---@return table<string, string> files by path
---@return integer exercises
function site.files(course)
  if not fs.kind(paths.home .. "/tools/web") then
    failure.raise("grade.site_needs_source")
  end
  run({ "make", "-s", "-j2", "web-parts" }, paths.home)

  local tree <close> = fs.temporary_folder()
  local exercises = contents.with_prerequisites(course)
  local headers = contents.headers_for(course, exercises)
  write_all(tree.path, book_sources(course, exercises, headers))
  run({ paths.build .. "/tools/book-builder", "course", "build" }, tree.path)

  local root = tree.path .. "/build/web"
  -- The prefix keeps a course apart from the whole book, whatever the teacher calls it.
  local id = course.site_id and "course-" .. course.site_id
  local options = { id = id, hints = course.hints, headers = headers, limits = course.limits }
  write_all(root, site_keys.files(course.catalogue, exercises, options))
  write_all(root, edition_files.read(COMMON, paths.build .. "/web"))
  run({ "node", paths.home .. "/tools/web/release.js", root }, tree.path)
  -- Or GitHub Pages would run the site through Jekyll.
  return lists.merge(edition_files.read(fs.list(root), root), { [".nojekyll"] = "" }), #exercises
end

return site
