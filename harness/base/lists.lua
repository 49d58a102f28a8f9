-- Small operations on lists and tables.
local lists = {}

---@generic T, U
---@param list T[]
---@param transform fun(item: T, index: integer): U?
---@return U[] results without the nils
function lists.map(list, transform)
  local results = {}
  for index, item in ipairs(list) do
    results[#results + 1] = transform(item, index)
  end
  return results
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T[]
function lists.filter(list, wanted)
  return lists.map(list, function(item)
    return wanted(item) and item or nil
  end)
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T?, integer?
function lists.find(list, wanted)
  for index, item in ipairs(list) do
    if wanted(item) then
      return item, index
    end
  end
end

---@generic T
---@param list T[]
---@param more T[]
---@return T[] list
function lists.extend(list, more)
  return table.move(more, 1, #more, #list + 1, list)
end

---@generic T
---@param list T[]
---@param first integer
---@param last? integer
---@return T[]
function lists.slice(list, first, last)
  return table.move(list, first, math.min(last or #list, #list), 1, {})
end

---@generic T
---@param count integer
---@param make fun(index: integer): T
---@return T[]
function lists.build(count, make)
  local list = {}
  for index = 1, count do
    list[index] = make(index)
  end
  return list
end

--- The numbers from 1 to `count`.
---@param count integer
---@return integer[]
function lists.range(count)
  return lists.build(count, function(index)
    return index
  end)
end

---@param list table[]
---@param field string|integer
---@return any[]
function lists.pluck(list, field)
  return lists.map(list, function(item)
    return item[field]
  end)
end

---@param text string
---@return string[] its words, as spaces and line ends part them
function lists.words(text)
  local words = {}
  for word in text:gmatch("%S+") do
    words[#words + 1] = word
  end
  return words
end

---@generic T
---@param list T[]
---@return table<T, true>
function lists.set(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

--- Items whose fields are equal keep their order.
---@generic T: table
---@param list T[]
---@param field string
---@return T[]
function lists.sorted_by(list, field)
  local order = lists.range(#list)
  table.sort(order, function(a, b)
    return list[a][field] < list[b][field] or list[a][field] == list[b][field] and a < b
  end)
  return lists.map(order, function(index)
    return list[index]
  end)
end

---@generic K
---@param map table<K, any>
---@return K[]
function lists.sorted_keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

--- A new table with the fields of each argument; later ones win.
---@param ... table
---@return table
function lists.merge(...)
  local merged = {}
  for _, fields in ipairs({ ... }) do
    for key, value in pairs(fields) do
      merged[key] = value
    end
  end
  return merged
end

return lists
