-- A file of C as a typed tree, in the setting of the course's headers.
local Cursor = require("core.syntax.cursor")
local lists = require("base.lists")
local statements = require("core.syntax.statements")
local tokens = require("core.syntax.tokens")
local typing = require("core.syntax.typing")

local tree = {}

tree.FUNCTIONS = { ["function"] = true }

-- As much of the C library as an answer is likely to use. Only the classes of the types matter.
local LIBRARY = [[
typedef size_t ssize_t, ptrdiff_t; typedef int bool; typedef struct file FILE;
double exp(double), log(double), log1p(double), log2(double), log10(double), sqrt(double);
double fabs(double), floor(double), ceil(double), round(double), tanh(double), expm1(double);
double pow(double, double), fmax(double, double), fmin(double, double);
int abs(int), isnan(double), isinf(double), isfinite(double);
void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
void *memcpy(void *, void *, size_t), *memmove(void *, void *, size_t);
void *memset(void *, int, size_t);
int printf(char *, ...), sprintf(char *, char *, ...), snprintf(char *, size_t, char *, ...);
size_t strlen(char *);
void qsort(void *, size_t, size_t, ...), assert(int);
enum { true, false, INT_MAX, INT_MIN, SIZE_MAX };
double INFINITY, NAN, HUGE_VAL, DBL_MAX, DBL_MIN, DBL_EPSILON, M_E;
void *NULL; char *REPORT_FORMAT;
]]

---@class Setting what is known before a file starts
---@field scope? Symbol
---@field typedefs table<string, string>
---@field fields table<string, Node[]>

---@class Tree: Setting
---@field text string
---@field tokens Token[]
---@field stuck_at? integer the token at which it stops being C; then it has no root
---@field root Node
---@field faults Node[]
---@field setting Setting

---@param text string
---@param setting Setting
---@return Tree
function tree.read(text, setting)
  local cut, macros = tokens.of(text)
  local typedefs, fields = lists.merge(setting.typedefs), lists.merge(setting.fields)
  local read =
    { text = text, tokens = cut, setting = setting, typedefs = typedefs, fields = fields }
  local cursor = setmetatable(lists.merge(read, { position = 1, constants = {} }), Cursor)
  local parsed, root = pcall(statements.file, cursor)
  if not parsed then
    -- Nesting that is too deep for Lua is beyond a repair too.
    read.stuck_at = type(root) == "table" and root.stuck_at
      or root:find("stack overflow") and #cut
      or error(root, 0)
    return read
  end
  local scope = setting.scope
  for _, name in ipairs(macros) do
    scope = { name = name, type = "int", is_constant = true, outer = scope }
  end
  for _, constant in ipairs(cursor.constants) do
    scope = { name = constant.word, type = constant.type, is_constant = true, outer = scope }
  end
  read.root, read.faults, read.scope = root, typing.annotate(root, scope, cursor)
  return read
end

---@type table<table, Setting>
local settings = setmetatable({}, { __mode = "k" })

---@param headers table<string, string>
---@return Setting
function tree.setting(headers)
  if not settings[headers] then
    local setting = tree.read(LIBRARY, { typedefs = { size_t = "size_t" }, fields = {} })
    for _, name in ipairs(lists.sorted_keys(headers)) do
      local read = tree.read(headers[name], setting)
      setting = read.root and read or setting
    end
    settings[headers] = setting
  end
  return settings[headers]
end

--- Calls `visit` on a node and on all that is in it, parents first.
---@param node Node
---@param visit fun(node: Node)
function tree.walk(node, visit)
  visit(node)
  for _, child in ipairs(node) do
    tree.walk(child, visit)
  end
end

--- The nodes, of a node and all that is in it, that are wanted.
---@param node Node
---@param wanted fun(node: Node): any
---@return Node[]
function tree.collect(node, wanted)
  local found = {}
  tree.walk(node, function(one)
    found[#found + 1] = wanted(one) and one or nil
  end)
  return found
end

--- What is inside any brackets.
---@param node Node
---@return Node
function tree.bare(node)
  return node.kind == "brackets" and tree.bare(node[1]) or node
end

--- Whether a function is one that `qsort` can call.
---@param node Node?
---@return boolean
function tree.is_comparator(node)
  local parameters = node and node[1].parameters or {}
  return #parameters == 2 and parameters[1].type == "void*"
end

--- The nearest node around this one, or itself, that is of one of these kinds.
---@param node Node?
---@param kinds table<string, true>
---@return Node?
function tree.enclosing(node, kinds)
  while node and not kinds[node.kind] do
    node = node.parent
  end
  return node
end

return tree
