-- Reads, from a name that a person chose for a file or folder, whose it may be.
local file_names = require("core.work.file_names")
local lists = require("base.lists")
local names = require("teacher.intake.names")

local owners = {}

-- Words that name the work, or a version of it, and so nobody. Digits after them do not count.
local WORK_WORDS = lists.set(lists.words([[
  lab hw homework assignment assign ex exercise exercises task week part ch chapter sec section
  class submission submissions submit upload download downloads main test tests helper helpers
  util utils common metrics answer answers solution solutions code src source include project
  work final fixed fix new old latest last first second third draft copy backup try attempt v ver
  version edit edited real done all my and of no id untitled readme notes note log report c cpp
  chapters docs harness tools build debug release late mail email งาน การบ้าน แลป แล็บ ข้อ ส่งงาน ส่ง ใหม่ เก่า
  ล่าสุด แก้ แก้ไข แก้แล้ว สำเนา ครั้งที่ ตอน ตอนที่ หมู่
]]))

local TITLES = { "นางสาว", "น%.ส%.", "นาย", "นาง" }

--- The words of a person's name, however it is punctuated, and without a Thai title.
---@param name string
---@return string[]
function owners.words(name)
  local words, text = {}, " " .. name:lower()
  for _, title in ipairs(TITLES) do
    text = text:gsub("([ _])" .. title, "%1")
  end
  for word in text:gmatch("[%w\x80-\xFF]+") do
    words[#words + 1] = word
  end
  return words
end

---@param word string
---@return boolean
function owners.is_work_word(word)
  return WORK_WORDS[word:lower():gsub("%d+%l?$", "")] ~= nil
end

---@param text string
---@return string text without its dates and times, which would pass for ids
local function undated(text)
  local date = "%f[%d]2[05][2-9]%d[01]%d[0-3]%d"
  return (text:gsub(date .. "[tT_ -]?%d%d%d%d%d?%d?%f[%D]", " "):gsub(date .. "%f[%D]", " "))
end

---@class Owner
---@field ids string[] the numbers of five digits or more
---@field name? string what is left once the work's own names are taken out
---@field initial? string a letter behind the name, which may be a surname's or a version's
---@field is_explicit boolean it is hardly a stray file that merely has an unusual name

---@param stem string a name without its ending
---@param exercises Exercise[]
---@return Owner
function owners.read(stem, exercises)
  stem = names.undashed(names.plain(stem))
  local text, ids, words = undated(stem:lower():gsub(" ?%(%d%d?%)", "")), {}, {}
  local exercise = file_names.exercise_in(text, exercises)
  local is_explicit = exercise ~= nil or text:find(" - ", 1, true) ~= nil
  while exercise do
    text = text:gsub(exercise, " ")
    exercise = file_names.exercise_in(text, exercises)
  end
  for id in text:gmatch("%d%d%d%d%d+") do
    if not lists.set(ids)[id] then
      ids[#ids + 1] = id
    end
  end
  -- Google Classroom puts " - " and the student's name behind the file's own.
  for _, part in ipairs({ text:match("^.* %- (.*)$") or "", text }) do
    if not words[1] then
      words = lists.filter(owners.words((part:gsub("%l?%d%d%d%d%d+", " "))), function(word)
        local is_counter = #word == 1 or word:find("^%d%d$") or word:find("^2[05]%d%d$")
        return not is_counter and not owners.is_work_word(word) and word ~= "score"
      end)
    end
  end
  local name = words[1] and table.concat(words, " ")
  return {
    ids = ids,
    name = name,
    initial = name and text:match(words[#words] .. "[ _.-](%a)%f[^%w\x80-\xFF]"),
    is_explicit = is_explicit or ids[1] ~= nil or #words > 1 or stem:find("[\x80-\xFF]") ~= nil,
  }
end

return owners
