/* native.csv: the CSV reader, for rosters and overrides. */
#include "text/csv_reader.h"

#include <lauxlib.h>

static bool push_row(const struct csv_row *row, void *context)
{
    lua_State *L = context;
    lua_createtable(L, (int)row->count, 1);
    for (size_t i = 0; i < row->count; i++) {
        lua_pushlstring(L, row->cells[i].bytes, row->cells[i].size);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_pushinteger(L, (lua_Integer)row->line);
    lua_setfield(L, -2, "line");
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    return true;
}

/* The rows and the separator; or nil and the line of a bad row. */
static int read_rows(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    lua_newtable(L);
    struct csv_result result = csv_read(bytes, size, push_row, L);
    if (result.status != CSV_READ_DONE) {
        luaL_pushfail(L);
        lua_pushinteger(L, (lua_Integer)result.line);
        return 2;
    }
    lua_pushlstring(L, &result.separator, 1);
    return 2;
}

int luaopen_native_csv(lua_State *L)
{
    lua_pushcfunction(L, read_rows);
    return 1;
}
