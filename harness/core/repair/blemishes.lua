-- Counts what nobody would write on purpose. An edit that adds any only happens to pass: most often
-- it has switched a wrong test off, and not mended it.
local tree = require("core.syntax.tree")

local blemishes = {}

---@param read Tree
---@param node Node
---@return string
local function spelling(read, node)
  local bare = tree.bare(node)
  return (read.text:sub(read.tokens[bare.first].start, read.tokens[bare.last].stop):gsub("%s", ""))
end

---@param node Node
---@return boolean
local function is_never_negative(node)
  local bare = tree.bare(node)
  return bare.type == "size_t" or bare.kind == "call" and bare[1].word == "fabs"
end

--- Two variables side by side get the result of the same call.
---@param read Tree
---@param block Node
---@return boolean
local function repeats_a_call(read, block)
  local last
  for _, statement in ipairs(block) do
    local inner = statement[1] or {}
    local value = inner.kind == "assignment" and inner[2] or inner.value
    local call = value and value.kind == "call" and spelling(read, value)
    if call and call == last then
      return true
    end
    last = call
  end
  return false
end

---@param read Tree
---@param node Node
---@return boolean?
local function is_pointless(read, node)
  if node.kind == "for" and node.condition and node.step then
    local direction = (node.condition.word or ""):sub(1, 1) .. (node.step.word or "")
    local counter = node.start and node.start.kind == "declaration" and node.start[1]
    local is_idle = counter
      and not tree.collect(node.condition, function(use)
        return use.word == counter.word
      end)[1]
    return is_idle or direction == "<--" or direction == ">++"
  elseif node.kind == "block" then
    return repeats_a_call(read, node)
  elseif node.kind == "call" then
    return #node == 2 and node[2].kind == "number" and node.type == "double"
  elseif node.kind ~= "binary" and node.kind ~= "assignment" then
    return false
  end
  local left, right = spelling(read, node[1]), spelling(read, node[2])
  local tests_sign = (node.word == "<" or node.word == ">=") and is_never_negative(node[1])
  local is_idle = tests_sign or node.word == "+" or node.word == "-" or node.word == "*"
  local is_settled = node.word:find("^[=!<>]=?$") and tonumber(left) and tonumber(right)
  local is_neutral = is_idle and tonumber(right) == 0 or node.word == "/" and tonumber(right) == 1
  return left == right and node.word ~= "*" or is_neutral or is_settled ~= nil
end

---@param read Tree
---@return integer
function blemishes.count(read)
  if not read.root then
    return math.maxinteger
  end
  return #read.faults
    + #tree.collect(read.root, function(node)
      return is_pointless(read, node)
    end)
end

return blemishes
