-- The cases, hints and known mistakes of cheapest_device.
local counts = require("cases.counts")
local draw = require("cases.draw")
local lists = require("base.lists")

--- Every device sees the same patients, half of them ill.
---@param fp integer
---@param fn integer
---@param half? integer
---@return table
local function device(fp, fn, half)
  return counts.of((half or 3) - fn, fp, fn, (half or 3) - fp)
end

---@param devices table[]
---@param fp_cost number
---@param fn_cost number
---@param expect? integer
---@return table
local function choice(devices, fp_cost, fn_cost, expect)
  return { devices = devices, n = #devices, fp_cost = fp_cost, fn_cost = fn_cost, expect = expect }
end

--- Costs are in quarters, so that totals and their ties are exact.
---@param n integer
---@param half integer
---@param scale integer
---@return table
local function sample(n, half, scale)
  local devices = lists.build(n, function()
    return device(math.random(half // 10, half), math.random(half // 10, half), half)
  end)
  local most = draw.one_of({ 3, 8, 40 })
  return choice(devices, scale * math.random(most) / 4, scale * math.random(most) / 4)
end

---@type Spec
return {
  examples = function()
    local four = lists.slice(counts.ARTICLE, 1, 4)
    return { choice(four, 1, 10, 1), choice(four, 10, 1, 0) }
  end,
  cases = {
    small = function()
      local all, kinds = {}, { device(0, 2), device(1, 1), device(3, 0) }
      for n = 1, 3 do
        for _, devices in ipairs(draw.all_lists(kinds, n)) do
          lists.extend(
            all,
            { choice(devices, 1, 2), choice(devices, 2, 1), choice(devices, 0, 0.5) }
          )
        end
      end
      return all
    end,
    random = function()
      return sample(math.random(3, 7), 20, 1)
    end,
    random_count = 80,
    -- Costs beyond any "very large number" that a search might start from.
    large = function()
      return sample(120, 4000000000, 1000)
    end,
  },
  is_edge = function(case)
    local costs = lists.map(case.devices, function(c)
      return c.fp * case.fp_cost + c.fn * case.fn_cost
    end)
    table.sort(costs)
    return costs[1] == costs[2]
  end,
}
