-- The teacher's own sheet comes back with the marks in it, and every other byte as it was.
local expect = require("tests.support.expect")
local fs = require("linux.fs")
local lists = require("base.lists")
local sheet = require("teacher.roster.sheet")
local shell = require("tests.support.shell")
local teacher = require("tests.grading.teacher")
local workbook = require("tests.support.workbook")

--- The first student earns 10 of 20, and the second 8.
local function class(first, second)
  return workbook.folder({
    [first .. "precision.c"] = teacher.RIGHT,
    [second .. "precision.c"] = teacher.UNGUARDED,
  })
end

local MOODLE =
  class("Ann A_5012_assignsubmission_file/", "บี บี_5013_assignsubmission_file/")
local CANVAS = class("aann_4101_1_", "bbee_4102_2_")
local FOLDERS = class("0065001/", "0065002/")
local CLONES = class("lab1-ann/", "lab1-bee-b/")

-- In each sheet, {before|after} is a cell that changes.
local SHEETS = {
  {
    "Moodle's",
    MOODLE,
    '\u{FEFF}Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments{| (not uploaded)}"\n"Participant 5012","Ann A",a@example.org,Submitted,{|5},10.00,Yes,-,"two\nlines, ""quoted"""\n"Participant 5013","บี บี",b@example.org,Submitted,{|4},10.00,Yes,-,\n"Participant 5014",C,c@example.org,"No submission",,10.00,Yes,-,\n',
  },
  {
    "Moodle's in Thai",
    MOODLE,
    "ตัวระบุ,ชื่อเต็ม,สถานะ,คะแนนที่ได้,คะแนนเต็ม,แก้ไขล่าสุด,ความเห็น\r\nผู้เข้าร่วม5013,บี บี,ส่งแล้ว,{|40},100.00,-,\r\nผู้เข้าร่วม5012,Ann A,ส่งแล้ว,{|50},100.00,-,\r\n",
  },
  {
    "Moodle's with decimal commas",
    MOODLE,
    'ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in5012,Ann A,ok,{|"2,5"},"5,00"\nTeilnehmer/in5013,B,ok,{|2},"5,00"\n',
  },
  {
    "Canvas's",
    CANVAS,
    'Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7301),Current Score\n,,,,,Manual Posting,\n    Points Possible,,,,,5.00,(read only)\n"A, Ann",4101,0001,ann,Sec 1,{|2.5},80\n"B, Bee",4102,0002,bee,Sec 1,EX,70\n',
  },
  {
    "Canvas's with semicolons",
    CANVAS,
    "Student;ID;Section;Lab 1 (7301)\r\n    Points Possible;;;5,00\r\nA, Ann;4101;1;{|2,5}\r\nB, Bee;4102;1;{-|2}\r\n",
  },
  { "a plain one", FOLDERS, "id,name,mark\n0065001,Ann,{|10}\n0065002,=Bee,{|8}" },
  {
    "one with a title and empty rows",
    FOLDERS,
    "\u{FEFF}รายชื่อ 2570;;;\r\n\r\nที่;รหัส;ชื่อ;คะแนน (5)\r\n1;0065001;แอน;{|2.5}\r\n;;;\r\n2;0065002;บี;{|2}\r\n\r\n",
  },
  {
    "one whose zeros Excel dropped",
    FOLDERS,
    "id\tname\tLab / 100\n65001\tAnn\t{|50}\n65002\tBee\t{|40}\n",
  },
  {
    "one in windows-874",
    FOLDERS,
    "\xC3\xCB\xD1\xCA,\xAA\xD7\xE8\xCD,lab\n0065001,\xA7\xD2\xB9,{|10}\n0065002,\xC1\xD2\xB9,{|8}\n",
  },
  {
    "one with no column for marks",
    FOLDERS,
    "id,name{|,score}\n0065001,Ann{|,10}\n0065003,Cat{|,}\n0065002,Bee{|,8}\n",
  },
  {
    "one with a column for remarks",
    FOLDERS,
    "id,Lab 1,Remarks,หมายเหตุ\n0065001,{-|10},,\n0065002,{|8},,\n",
  },
  { "one with a date before its maximum", FOLDERS, "id,Lab 15/1 (4)\n0065001,{|2}\n" },
  {
    "one with first and last names apart, for Teams",
    class("Submitted files/Ann Lee/Lab/", "Submitted files/Bee Lee/Lab/"),
    "First name,Last name,Points\nAnn,Lee,{|10}\nBee,Lee,{|8}\n",
  },
  {
    "one for files of which only some have the course's number",
    class("2110101_6501001_", "6501002_"),
    "id,mark\n6501001,{|10}\n6501002,{|8}\n",
  },
  {
    "one with dashes in its ids",
    class("67-010126-1001-5 งาน ", "670101261002-3_"),
    "id,mark\n67-010126-1001-5,{|10}\n670101261002,{|8}\n",
  },
  {
    "one whose Thai is typed in another way",
    class("เเก้ว ทองค\u{E4D}า - ", "๖๗๐๒๐๑๔_"),
    "id,name,mark\n6702013,แก้ว ทองคำ,{|10}\n6702014,ดาว,{|8}\n",
  },
  { "one with no headings", FOLDERS, "0065001{|,10}\n0065002{|,8}\n" },
  { "one of logins, for clones", CLONES, "login,points\nann,{|10}\nBee-B,{|8}\n" },
  {
    "GitHub Classroom's",
    class("lab-1-ann/", "lab-1-bee-b/"),
    "identifier,github_username,github_id,name{|,score}\n6501,ann,90001,{|,10}\n6502,Bee-B,90002,{|,8}\n6503,b,90003,{|,}\n",
  },
  {
    "one for files that are named by id or by student",
    class("b6531234501_", "สมหญิง_ศรีสุข_"),
    "รหัส,ชื่อ,สกุล,คะแนน\n6531234501,นายสมชาย,ใจดี,{|10}\n6531234502,นางสาวสมหญิง,ศรีสุข,{|8}\n6531234503,นางสาวสมหญิง,ใจดี,\n",
  },
  {
    "Canvas's, with a file added beside the download",
    class("aann_4101_1_", "6531234502_"),
    "Student,ID,SIS User ID,Lab 1 (7301)\nA,4101,6531234501,{|10}\nB,4102,6531234502,{|8}\n",
  },
  {
    "one where a name is the end of another",
    class("Anne-Marie Lee/", "Bee/"),
    "name,mark\nMarie Lee,\nAnne-Marie Lee,{|10}\nBee,{|8}\n",
  },
  {
    "one with ids that differ in their zeros",
    FOLDERS,
    "id,mark\n0065001,{|10}\n65001,\n0065002,{|8}\n",
  },
  { "one that lists an id twice", FOLDERS, "id,mark\n0065001,{|10}\n0065001,{|10}\n" },
  {
    "one with --column as a title",
    CANVAS,
    "Student,ID,Lab 1 (7301),Lab 2 (7302)\nA,4101,3,{|10}\nB,4102,,{|8}\n",
    "lab 2",
  },
  { "one with --column as a number", FOLDERS, "id,a,b\n0065001,{|10},\n0065002,{|8},\n", "2" },
  {
    "one with --column over old marks",
    FOLDERS,
    "id,score\n0065001,1\n0065002,{|8}\n",
    "score",
  },
  {
    "one with thousands in its maximum",
    CANVAS,
    'Student,ID,Lab (7301)\nPoints Possible,,"1,000.00"\nA,4101,{|500}\n',
  },
  {
    "one with its maximum in Thai digits",
    FOLDERS,
    "รหัส,คะแนน (๔๐)\n0065001,{|20}\n",
  },
  {
    "one with a maximum for each student",
    FOLDERS,
    "id,mark,out of\n0065001,{|5},10\n0065002,{|2},5\n",
  },
  {
    "Moodle's with its columns moved",
    MOODLE,
    "Maximum Grade,Identifier,Grade\n10.00,Participant 5012,{|5}\n",
    "Grade",
  },
}

describe("a roster", function()
  local course, out = teacher.course(), shell.temporary_folder()
  local function with(text, column)
    local options = { "--roster", teacher.file("roster.csv", text) }
    return {
      course = course,
      out = out,
      options = lists.extend(options, column and { "--column", column } or {}),
    }
  end

  for _, row in ipairs(SHEETS) do
    it("is filled in: " .. row[1], function()
      local graded = teacher.grade(row[2], with(row[3]:gsub("{(.-)|.-}", "%1"), row[4]))
      assert.equal(row[3]:gsub("{.-|(.-)}", "%1"), graded.read("gradebook.csv"))
    end)
  end

  it("in UTF-16 comes back as UTF-8", function()
    local text = "\xFF\xFE" .. ("id\tmark\r\n0065001\t\r\n"):gsub(".", "%0\0")
    assert.equal(
      "\u{FEFF}id\tmark\r\n0065001\t10\r\n",
      teacher.grade(FOLDERS, with(text)).read("gradebook.csv")
    )
  end)

  it("shows who is not on it, and who sent nothing", function()
    local graded = teacher.grade(FOLDERS, with("id,mark\n0065001,\n0065009,\n"))
    expect.has(
      graded.said,
      "not on the roster (1): 0065002",
      "left as it was (1): 0065009",
      "out of 20"
    )
    expect.has(graded.read("report.html"), "not on the roster (1)", "0065009")
  end)

  it("gives a mark to neither of two namesakes, and says so", function()
    local text = "code,name,mark\n71,Ann A,\n72,Ann A,\n73,บี บี,"
    local graded = teacher.grade(MOODLE, with(text))
    assert.equal(text .. "8", graded.read("gradebook.csv"))
    expect.has(graded.said, "not on the roster (1): 5012")
  end)

  for what, row in pairs({
    ["an id with a classmate's name"] = { "6501002_ann_", "6501003_", "||8" },
    ["a folder with a classmate's id"] = { "6501001/from 6501002/", "6501003/", "||8" },
    ["two ids on one file"] = { "6501001_6501002_", "6501003_", "||8" },
    ["one first name with two initials"] = { "ann_j_", "ann_k_", "||" },
  }) do
    it("takes no mark for " .. what, function()
      local text = "id,name,mark\n6501001,Ann,\n6501002,Bee,\n6501003,Cat,\n"
      local graded = teacher.grade(class(row[1], row[2]), with(text))
      local cells = lists.pluck(sheet.read(graded.out .. "/gradebook.csv").rows, 3)
      assert.equal("mark|" .. row[3], table.concat(cells, "|"))
      expect.has(graded.said, "several people’s (1)")
    end)
  end

  it("of an earlier run is not left to be uploaded by mistake", function()
    teacher.grade(FOLDERS, with("id,mark\n0065001,\n"))
    teacher.grade(FOLDERS, { course = course, out = out })
    assert.is_nil(fs.kind(out .. "/gradebook.csv"))
  end)

  for _, row in ipairs({
    {
      "two assignments",
      CANVAS,
      "Student,ID,Lab 1 (7301),Lab 2 (7302)\nA,4101,,\n",
      '--column its heading or its number: 3 "Lab 1 (7301)", 4 "Lab 2 (7302)"',
    },
    { "two empty columns", FOLDERS, "id,lab 1,lab 2\n0065001,,\n", "--column" },
    {
      "only a column that holds other marks",
      FOLDERS,
      "id,Midterm score\n0065001,31\n",
      "--column",
    },
    {
      "a column that is begun beside an empty one",
      FOLDERS,
      "id,Lab 1,Lab 2\n0065001,7,\n0065002,,\n",
      '2 "Lab 1", 3 "Lab 2"',
    },
    {
      "a term in its heading",
      FOLDERS,
      "id,คะแนน 1/2569\n0065001,\n",
      "may end in a date",
    },
    { "a year in its heading", FOLDERS, "id,Lab 1 (2027)\n0065001,\n", "may end in a date" },
    {
      "a scale",
      MOODLE,
      'Identifier,Status,Grade,Scale\nParticipant 5012,Submitted,,"Fail\nPass"\n',
      "grade type",
    },
    { "two empty columns, in windows-874", FOLDERS, "id,\xA1 1,\xA1 2\n0065001,,\n", "--encoding" },
    { "no such column", FOLDERS, "id,mark\n0065001,\n", '2 "mark"', "lab" },
    { "another class", FOLDERS, "id,mark\n1,\n", 'such as "0065001"' },
    {
      "two columns of ids",
      FOLDERS,
      "id,partner,mark\n0065001,0065002,\n0065002,0065001,\n",
      "Columns 1 and 2",
    },
    { "an open quotation", FOLDERS, 'id,mark\n"0065001,\n', "line 2" },
    { "Excel's own format", FOLDERS, "PK\3\4", "Save As" },
    {
      "a maximum that could be one or a thousand",
      CANVAS,
      'Student,ID,Lab (7301)\nPoints Possible,,"1,000"\nA,4101,\n',
      'line 2: The marks cannot be scaled to a maximum of "1,000"',
    },
    {
      "a maximum that is no number",
      CANVAS,
      "Student,ID,Lab (7301)\nPoints Possible,,#REF!\nA,4101,\n",
      "line 2",
    },
    { "nothing", FOLDERS, "", "No column" },
  }) do
    it("is refused if it has " .. row[1], function()
      expect.has(teacher.refusal(row[2], with(row[3], row[5])), row[4])
    end)
  end
end)
