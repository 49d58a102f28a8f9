-- The one place where a user's text file becomes UTF-8: by its BOM, else as UTF-8 or the encoding
-- that was given. Nothing is guessed.
local failure = require("base.failure")
local files = require("native.files") --[[@as native.files]]
local fs = require("linux.fs")

local decode = {}

local MEBIBYTE = 1024 * 1024

---@param path string
---@param mebibytes integer the most that is accepted
---@return string bytes
function decode.bytes(path, mebibytes)
  local kind, size = files.stat(path)
  if kind == "file" and size > mebibytes * MEBIBYTE then
    failure.raise("error.file_too_large", { path = path, most = mebibytes })
  end
  local bytes = failure.check(fs.read(path, kind == "file" and size or mebibytes * MEBIBYTE))
  if bytes:find("^PK\3\4") or bytes:find("^\xD0\xCF\x11\xE0") then
    failure.raise("error.spreadsheet", { path = path })
  end
  return bytes
end

---@param path string for the error
---@param bytes string
---@param encoding? string
---@return string
function decode.text(path, bytes, encoding)
  local decoded, fault = require("native.text").decode(bytes, encoding)
  if not decoded or decoded:find("\0", 1, true) then
    local unknown = fault == "U_FILE_ACCESS_ERROR"
    failure.raise(
      unknown and "error.unknown_encoding" or "error.encoding",
      { path = path, encoding = encoding or "UTF-8" }
    )
  end
  return decoded --[[@as string]]
end

--- Only UTF-16 needs decoding: the compiler takes comments in any other encoding as they are.
---@param bytes string
---@return string
function decode.code(bytes)
  if bytes:find("^\xFF\xFE") or bytes:find("^\xFE\xFF") then
    return require("native.text").decode(bytes) or bytes
  end
  return bytes
end

return decode
