-- Names a tool's message by the first rule that fits it. A rule is an id, then its patterns.

---@param rules string[][]
---@param message string
---@return string? id, string? name
return function(rules, message)
  for _, rule in ipairs(rules) do
    for index = 2, #rule do
      local found = message:match(rule[index])
      if found then
        return rule[1], found
      end
    end
  end
end
