/* native.spawn: starts a program, confined between fork and exec. */
#include "confine.h"
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <lauxlib.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_DESCRIPTORS = 8,
    CHILD_STACK_BYTES = 64 * 1024
};

struct launch {
    char **argv;
    char **environment;
    const char *folder;
    int descriptors[MAX_DESCRIPTORS];
    int descriptor_count;
    bool fixed_addresses;
    bool detached;
    struct confinement confinement;
    const char *failed_step; /* written by the child, which shares our memory */
    int error;
};

/* Through spare numbers first, since one's target may be another's source. */
static bool place_descriptors(struct launch *launch)
{
    int *from = launch->descriptors;
    for (int i = 0; i < launch->descriptor_count; i++) {
        from[i] = fcntl(from[i], F_DUPFD_CLOEXEC, MAX_DESCRIPTORS);
    }
    int *ruleset = &launch->confinement.ruleset;
    if (*ruleset != 0) {
        *ruleset = fcntl(*ruleset, F_DUPFD_CLOEXEC, MAX_DESCRIPTORS);
    }
    for (int i = 0; i < launch->descriptor_count; i++) {
        if (dup2(from[i], i) < 0) {
            return false;
        }
    }
    return true;
}

static const char *become_program(struct launch *launch)
{
    if (!place_descriptors(launch)) {
        return "dup2";
    }
    if (launch->folder != NULL && chdir(launch->folder) != 0) {
        return launch->folder;
    }
    if (launch->fixed_addresses) {
        personality(ADDR_NO_RANDOMIZE);
    }
    if (launch->detached) {
        setsid();
    } else {
        const char *failed = confine(&launch->confinement);
        if (failed != NULL) {
            return failed;
        }
    }
    execvpe(launch->argv[0], launch->argv, launch->environment);
    return launch->argv[0];
}

static int child_main(void *data)
{
    struct launch *launch = data;
    launch->failed_step = become_program(launch);
    launch->error = errno;
    return 127;
}

/* The fields stay on Lua's stack, which keeps their strings alive. */
static char **string_list(lua_State *L, const char *field)
{
    if (lua_getfield(L, 1, field) == LUA_TNIL) {
        return environ;
    }
    int list = lua_gettop(L);
    size_t count = lua_rawlen(L, list);
    char **strings = lua_newuserdatauv(L, (count + 1) * sizeof *strings, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        luaL_checktype(L, -1, LUA_TSTRING);
        strings[i] = (char *)lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    strings[count] = NULL;
    return strings;
}

static lua_Integer integer_field(lua_State *L, const char *field)
{
    lua_getfield(L, 1, field);
    return luaL_optinteger(L, -1, 0);
}

static void read_launch(lua_State *L, struct launch *launch)
{
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    launch->argv = string_list(L, "argv");
    launch->environment = string_list(L, "environment");
    lua_getfield(L, 1, "folder");
    launch->folder = lua_tostring(L, -1);
    lua_getfield(L, 1, "fixed_addresses");
    launch->fixed_addresses = lua_toboolean(L, -1);
    lua_getfield(L, 1, "detached");
    launch->detached = lua_toboolean(L, -1);

    if (lua_getfield(L, 1, "descriptors") == LUA_TTABLE) {
        int count = launch->descriptor_count = (int)lua_rawlen(L, -1);
        luaL_argcheck(L, count <= MAX_DESCRIPTORS, 1, "too many descriptors");
        for (int i = 0; i < count; i++) {
            lua_rawgeti(L, -1, i + 1);
            launch->descriptors[i] = (int)luaL_checkinteger(L, -1);
            lua_pop(L, 1);
        }
    }

    struct confinement *confinement = &launch->confinement;
    confinement->cpu_seconds = integer_field(L, "cpu_seconds");
    confinement->address_space = integer_field(L, "address_space");
    confinement->file_size = integer_field(L, "file_size");
    confinement->stack_size = integer_field(L, "stack_size");
    confinement->user = integer_field(L, "user");
    confinement->ruleset = (int)integer_field(L, "ruleset");
    lua_getfield(L, 1, "filter");
    confinement->filter = lua_tolstring(L, -1, &confinement->filter_size);
}

static int start(lua_State *L)
{
    /* Sharing memory until exec makes the cost independent of our size. */
    static _Alignas(16) char stack[CHILD_STACK_BYTES];
    struct launch launch = {0};
    read_launch(L, &launch);

    pid_t child = clone(child_main, stack + sizeof stack,
                        CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
    if (child < 0) {
        return luaL_fileresult(L, 0, "clone");
    }
    if (launch.failed_step != NULL) {
        waitpid(child, NULL, 0);
        errno = launch.error;
        return luaL_fileresult(L, 0, launch.failed_step);
    }
    lua_pushinteger(L, child);
    return 1;
}

static void allow_paths(lua_State *L, int ruleset, int list, bool writable)
{
    for (int i = 1; lua_rawgeti(L, list, i) == LUA_TSTRING; i++) {
        if (!ruleset_allow(ruleset, lua_tostring(L, -1), writable)) {
            luaL_error(L, "Landlock: %s: %s", lua_tostring(L, -1),
                       strerror(errno));
        }
        lua_pop(L, 1);
    }
}

static int make_ruleset(lua_State *L)
{
    int ruleset = ruleset_create();
    if (ruleset < 0) {
        return luaL_fileresult(L, 0, "Landlock");
    }
    allow_paths(L, ruleset, 1, false);
    allow_paths(L, ruleset, 2, true);
    lua_pushinteger(L, ruleset);
    return 1;
}

int luaopen_native_spawn(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"start", start},
        {"ruleset", make_ruleset},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
