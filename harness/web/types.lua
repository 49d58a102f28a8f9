---@meta
-- What host.js gives to Lua. Lists of words have a NUL between them.

---@alias ToolOutcome "ok"|"failed"|"limit"

---@class web.host
---@field read fun(path: string): string? a file of a pack that has been fetched
---@field width fun(text: string): string
---@field tool fun(argv: string, product: string, ...: string): ToolOutcome, string, string?
---@field load fun(module: string): string? makes it the one to execute, or says why not
---@field execute fun(argv: string, environment: string, input: string): string, ...
---@field write fun(path: string, bytes: string) only while the site is built
