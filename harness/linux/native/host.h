/* The Lua interpreter that the harness runs in, and its built-in modules. */
#ifndef HOST_H
#define HOST_H

#include <lua.h>

/* Runs the Lua module `entry` with the command line in `arg`, and returns the
 * exit status. `home` is the workbook's folder, seen from the executable's. */
int host_run(const char *home, const char *entry, int argc, char **argv);

int luaopen_native_files(lua_State *L);
int luaopen_native_hash(lua_State *L);
int luaopen_native_process(lua_State *L);
int luaopen_native_spawn(lua_State *L);
int luaopen_native_terminal(lua_State *L);

#endif
