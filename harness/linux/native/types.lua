---@meta
-- What the C modules in native/ offer, for the type checker.

---@type string
WORKBOOK_HOME = ""

---@class native.files
---@field stat fun(path: string, keep_links?: boolean): string?, integer, integer, integer kind, size, modified, changed
---@field list fun(path: string): string[]?, string?
---@field make_folder fun(path: string): boolean?, string?
---@field make_temporary_folder fun(prefix: string): string?, string?
---@field resolve fun(path: string): string?, string?
---@field is_writable fun(path: string): boolean
---@field set_mode fun(path: string, octal: string): boolean?, string?
---@field give_to fun(path: string, user: integer): boolean?, string?
---@field reserve fun(folder: string, bytes: integer): number?, string? the bytes that are free
---@field lock fun(file: file*): boolean?

---@class native.process
---@field fork fun(work: fun()): integer?, string?
---@field wait fun(child: integer, milliseconds: integer): integer?, integer, number code, signal, CPU seconds
---@field kill fun(child: integer, signal: "TERM"|"KILL")
---@field pipe fun(): integer, integer
---@field memory_file fun(): integer?, string?
---@field open fun(path: string): integer?, string?
---@field close fun(descriptor: integer)
---@field take fun(memory_file: integer, most: integer): string?, string?
---@field read fun(descriptor: integer): string?
---@field write fun(descriptor: integer, bytes: string): boolean?, string?
---@field first_ready fun(descriptors: integer[], milliseconds: integer): integer?
---@field cores fun(): integer
---@field id fun(): integer
---@field is_root fun(): boolean
---@field now fun(): number
---@field midnight fun(year: number?, month: number?, day: number?): integer

---@class Launch
---@field argv string[]
---@field environment? string[]
---@field folder? string
---@field descriptors? integer[] what the child gets as 0, 1, 2, …
---@field fixed_addresses? boolean
---@field detached? boolean outlives the harness
---@field cpu_seconds? integer
---@field address_space? integer
---@field file_size? integer
---@field stack_size? integer
---@field user? integer
---@field ruleset? integer
---@field filter? string

---@class native.spawn
---@field start fun(launch: Launch): integer?, string?
---@field ruleset fun(readable: string[], writable: string[]): integer?, string?

---@class native.terminal
---@field columns fun(descriptor: integer): integer?, integer? its rows too
---@field single_keys fun(on: boolean)

---@class native.text
---@field width fun(text: string): integer
---@field line_breaks fun(text: string): integer[]
---@field decode fun(bytes: string, encoding?: string): string?, string?
---@field normalize fun(bytes: string): string

---@class Archive
---@field next fun(self: Archive): string?, string, integer name, kind, size; or nil and a cause
---@field read fun(self: Archive, most: integer): string?, string?
---@field add fun(self: Archive, name: string, bytes: string, executable?: boolean): true?, string?
---@field finish fun(self: Archive): true?, string?

---@class native.archive
---@field open_file fun(path: string): Archive?, string?
---@field open_bytes fun(bytes: string): Archive?, string?
---@field create_zip fun(path: string): Archive?, string?
