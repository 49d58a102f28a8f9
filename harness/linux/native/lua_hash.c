/* native.hash: SHA-256 of a list of strings, as hexadecimal. */
#include "host.h"

#include <lauxlib.h>
#include <sha2.h>
#include <stdint.h>

static int hash(lua_State *L)
{
    SHA2_CTX context;
    SHA256Init(&context);
    lua_Integer count = luaL_len(L, 1);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, 1, i);
        size_t size = 0;
        const char *part = luaL_checklstring(L, -1, &size);
        /* With its length, so that "ab", "c" differs from "a", "bc". */
        SHA256Update(&context, (const uint8_t *)&size, sizeof size);
        SHA256Update(&context, (const uint8_t *)part, size);
        lua_pop(L, 1);
    }
    char digest[SHA256_DIGEST_STRING_LENGTH];
    lua_pushstring(L, SHA256End(&context, digest));
    return 1;
}

int luaopen_native_hash(lua_State *L)
{
    lua_pushcfunction(L, hash);
    return 1;
}
