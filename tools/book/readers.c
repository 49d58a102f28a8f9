/* The harness's readers of C and of markers, through readers.lua. */
#include "readers.h"

#include <lauxlib.h>
#include <lualib.h>

/* The builder is build/tools/book-builder, and may be run in another tree. */
static lua_State *start(void)
{
    g_autofree char *builder = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *top = g_canonicalize_filename("../../..", builder);
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    lua_getglobal(L, "package");
    lua_pushfstring(L, "%s/harness/?.lua;%s/tools/book/?.lua", top, top);
    lua_setfield(L, -2, "path");
    if (luaL_dostring(L, "readers = require('readers')")) {
        g_error("%s", lua_tostring(L, -1));
    }
    return L;
}

GStrv readers_ask(const char *function, const char *first, const char *second)
{
    static lua_State *L;
    L = L ? L : start();
    lua_settop(L, 0);
    lua_getglobal(L, "readers");
    lua_getfield(L, 1, function);
    lua_pushstring(L, first);
    lua_pushstring(L, second);
    lua_call(L, 2, LUA_MULTRET);
    GStrv texts = g_new0(char *, lua_gettop(L));
    for (int i = 2; i <= lua_gettop(L); i++) {
        texts[i - 2] = g_strdup(lua_tostring(L, i));
    }
    return texts;
}
