-- What the judge needs of a machine. linux/backend.lua is one such back end.

---@alias Program any what a back end has built

---@class Build
---@field program? Program
---@field diagnostics Diagnostic[]
---@field limit? boolean the compiler ran out of time or memory
---@field raw string all that it said

---@class Limits
---@field seconds integer of CPU time, for one call
---@field steps integer basic blocks for one call; 0 for no limit
---@field memory integer mebibytes
---@field output integer mebibytes, for one call

---@class Call a function that is ready to be called
---@field name string
---@field signature Signature
---@field programs Program[] the learner's; the function is in the last
---@field references Exercise[] the earlier ones that it may call
---@field limits Limits
---@field uses_float? boolean
---@field is_screening? boolean a call that stops may give an empty record, and the run go on

---@class Stop why a call did not finish
---@field kind string a finding
---@field detail? string
---@field symbol? string what could not be loaded, for want of it

---@class Run
---@field values string a record for each call that finished (wire.lua)
---@field printed string by the call that did not
---@field stop Stop which means nothing if every call finished

---@class Trace
---@field frames { file: string, line: integer? }[] the learner's own, innermost first
---@field raw string the report as the machine gave it

--- "zeroed" fills variables with zeros. "dataflow" only warns of those that are not initialised.
--- "screening" is quick to compile: it gives no warnings, every error, and no lines for a trace.
---@alias Variant "zeroed"|"dataflow"|"screening"

--- A fault of the machine is raised, and never returned.
---@class Backend
---@field restarts? integer that a search can afford, if few
---@field build fun(self, files: SourceFile[], name: string, variant?: Variant): Build
---@field run fun(self, call: Call, cases: string, only?: integer): Run
---@field trace fun(self, call: Call, run: Run, of: "stop"|"leak"): Trace
---@field refilled fun(self, program: Program): Program[] with other bytes for variables' fill

return {
  ---@type Limits
  LIMITS = { seconds = 1, steps = 30000000, memory = 256, output = 16 },
}
