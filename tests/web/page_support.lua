-- What the specs of the page and of its storage share: altered copies of the site, and a learner.
local Browser = require("tests.web.support.browser")
local json = require("dkjson")
local shell = require("tests.support.shell")

local KEY = Browser.KEY
local BUILT = shell.top .. "/build/web"

local support = { CHAPTER = "en/04_precision.html" }

support.RIGHT = "return c.tp + c.fp == 0 ? 0 : (double)c.tp / (c.tp + c.fp);"
support.RECALL = "return c.tp + c.fn == 0 ? 0 : (double)c.tp / (c.tp + c.fn);"

---@return table exercises.json
function support.course()
  return json.decode(shell.read(BUILT .. "/exercises.json"))
end

---@param name string
---@param course? table
---@return table
function support.exercise(name, course)
  for _, exercise in ipairs((course or support.course()).exercises) do
    if exercise.name == name then
      return exercise
    end
  end
  error("no exercise " .. name)
end

--- As the editor shows it, without the terminal's command.
---@param name string
---@return string
function support.stub(name)
  return (support.exercise(name).stub:gsub(" %*\n %* +%./workbook check [%w_]+\n", ""))
end

--- The stub of precision, with this in place of its TODO.
---@param body string
---@return string
function support.precision(body)
  return (support.stub("precision"):gsub("TODO%(%);", function()
    return body
  end))
end

--- The built site with some of its top files changed. It has no service worker to undo that.
---@param files table<string, string|false> false leaves a file out
---@return string folder
function support.site(files)
  local folder = shell.temporary_folder()
  shell.must("ln -s %s/* %s", BUILT, folder)
  files["offline.js"] = ""
  for name, text in pairs(files) do
    os.remove(folder .. "/" .. name)
    if text then
      shell.write(folder .. "/" .. name, text)
    end
  end
  return folder
end

---@param name string
---@return string
function support.built(name)
  return shell.read(BUILT .. "/" .. name)
end

--- Opens a page, and scrolls to its first editor.
---@param browser Browser
---@param url? string none to reload
function support.open_editor(browser, url)
  if url then
    browser:open(url)
  else
    browser:reload()
  end
  browser:wait_for("$('.editor') !== null")
  browser:wait_for("($('.editor').scrollIntoView(), $('.editor .cm-content') !== null)")
end

---@param browser Browser
---@return string
function support.editor_text(browser)
  return browser:value("$$('.cm-line').map((line) => line.textContent).join('\\n')")
end

--- Types over the TODO, after which the cursor starts.
---@param browser Browser
---@param body string
function support.type_answer(browser, body)
  browser:value("$('.cm-content').focus()")
  browser:press(KEY.backspace:rep(#"TODO();") .. body)
end

--- Selects all, and pastes.
---@param browser Browser
---@param text string
function support.paste(browser, text)
  browser:value("$('.cm-content').focus()")
  browser:paste_over(text)
end

---@param browser Browser
---@param selector string
---@return string
function support.text_of(browser, selector)
  browser:wait_for(("$(%s) !== null"):format(json.encode(selector)))
  return browser:value("$(args[0]).textContent", selector)
end

--- Chooses files in "My work", and waits until they have been read.
---@param browser Browser
---@param ... string paths
function support.load(browser, ...)
  if not browser:value("Boolean($('.my-work')?.open)") then
    browser:click(".open-work")
  end
  browser:value("$('.summary').replaceChildren()")
  browser:upload(".my-work input", ...)
  browser:wait_for("/^(Answers|No answer)/.test($('.summary').textContent)")
end

return support
