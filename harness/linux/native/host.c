/* Starts Lua, tells it where the workbook is, and turns signals into errors. */
#include "host.h"

#include <lauxlib.h>
#include <libgen.h>
#include <limits.h>
#include <lualib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_HARNESS_FAULT = 2
};

static lua_State *interpreter;

static void raise_interrupt(lua_State *L, lua_Debug *where)
{
    lua_sethook(L, NULL, 0, 0);
    lua_pushliteral(L, "interrupted");
    lua_error(L);
}

/* An error unwinds Lua's stack, so that to-be-closed variables stop children,
 * remove scratch folders and restore the terminal. Lua allows lua_sethook in a
 * signal handler. */
static void on_interrupt(int number)
{
    static volatile sig_atomic_t unwinding;
    if (!unwinding) {
        unwinding = 1;
        lua_sethook(interpreter, raise_interrupt, LUA_MASKCOUNT | LUA_MASKRET,
                    1);
    }
}

static void on_failed_write(int number)
{
    /* The write itself reports the error. */
}

static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    /* Whoever started us may have ignored it, and then no child is waited for. */
    signal(SIGCHLD, SIG_DFL);
    action.sa_handler = on_failed_write;
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

static void preload_modules(lua_State *L)
{
    static const luaL_Reg modules[] = {
        {"native.files", luaopen_native_files},
        {"native.hash", luaopen_native_hash},
        {"native.process", luaopen_native_process},
        {"native.spawn", luaopen_native_spawn},
        {"native.terminal", luaopen_native_terminal},
        {NULL, NULL},
    };
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    luaL_setfuncs(L, modules, 0);
    lua_pop(L, 1);
}

static int find_home(lua_State *L, const char *relative)
{
    char executable[PATH_MAX];
    char home[PATH_MAX];
    if (realpath("/proc/self/exe", executable) == NULL) {
        return 0;
    }
    lua_pushfstring(L, "%s/%s", dirname(executable), relative);
    if (realpath(lua_tostring(L, -1), home) == NULL) {
        return 0;
    }
    lua_pushstring(L, home);
    lua_setglobal(L, "WORKBOOK_HOME");

    lua_getglobal(L, "package");
    lua_pushfstring(L, "%s/build/modules/?.luac", home);
    lua_setfield(L, -2, "path");
    lua_pushfstring(L, "%s/build/modules/?.so", home);
    lua_setfield(L, -2, "cpath");
    return 1;
}

int host_run(const char *home, const char *entry, int argc, char **argv)
{
    lua_State *L = interpreter = luaL_newstate();
    luaL_openlibs(L);
    preload_modules(L);
    if (!find_home(L, home)) {
        perror("workbook: /proc/self/exe");
        return EXIT_HARNESS_FAULT;
    }

    lua_createtable(L, argc, 1);
    for (int i = 0; i < argc; i++) {
        lua_pushstring(L, argv[i]);
        lua_rawseti(L, -2, i);
    }
    lua_setglobal(L, "arg");

    catch_signals();
    lua_getglobal(L, "require");
    lua_pushstring(L, entry);
    if (lua_pcall(L, 1, 1, 0) != LUA_OK) {
        fprintf(stderr, "workbook: %s\n", luaL_tolstring(L, -1, NULL));
        return EXIT_HARNESS_FAULT;
    }
    return (int)lua_tointeger(L, -1);
}
