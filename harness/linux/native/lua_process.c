/* native.process: forks, waits, signals, and raw descriptors. */
#include "child.h"
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <lauxlib.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int integer_at(lua_State *L, int index)
{
    return (int)luaL_checkinteger(L, index);
}

static int push_result(lua_State *L, lua_Integer result, const char *call)
{
    if (result < 0) {
        return luaL_fileresult(L, 0, call);
    }
    lua_pushinteger(L, result);
    return 1;
}

/* The child calls the function and ends here. Were it to return into Lua, an
 * interrupt could unwind its copy of the parent's stack, and close what the
 * parent still uses. */
static int fork_worker(lua_State *L)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        /* SIGTERM, so that an orphan still removes its scratch folder. */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        _exit(lua_pcall(L, 0, 0, 0));
    }
    return push_result(L, child, "fork");
}

static int wait_for(lua_State *L)
{
    struct ending ending;
    if (!child_wait(integer_at(L, 1), integer_at(L, 2), &ending)) {
        return 0;
    }
    lua_pushinteger(L, ending.code);
    lua_pushinteger(L, ending.signal);
    lua_pushnumber(L, ending.cpu_seconds);
    return 3;
}

static int send_signal(lua_State *L)
{
    static const char *const names[] = {"TERM", "KILL", NULL};
    static const int numbers[] = {SIGTERM, SIGKILL};
    int number = numbers[luaL_checkoption(L, 2, NULL, names)];
    return push_result(L, kill(integer_at(L, 1), number), "kill");
}

static int make_pipe(lua_State *L)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return luaL_fileresult(L, 0, "pipe");
    }
    lua_pushinteger(L, ends[0]);
    lua_pushinteger(L, ends[1]);
    return 2;
}

static int make_memory_file(lua_State *L)
{
    return push_result(L, memfd_create("workbook", MFD_CLOEXEC), "memfd");
}

static int open_to_read(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    return push_result(L, open(path, O_RDONLY | O_CLOEXEC), path);
}

static int close_descriptor(lua_State *L)
{
    return push_result(L, close(integer_at(L, 1)), "close");
}

/* Returns the start of a memory file, and leaves the file empty. */
static int take(lua_State *L)
{
    int file = integer_at(L, 1);
    lua_Integer most = luaL_checkinteger(L, 2);
    struct stat status;
    if (fstat(file, &status) != 0) {
        return luaL_fileresult(L, 0, "fstat");
    }
    size_t size = status.st_size < most ? status.st_size : most;
    luaL_Buffer buffer;
    ssize_t got = pread(file, luaL_buffinitsize(L, &buffer, size), size, 0);
    if (got < 0 || ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0) {
        return luaL_fileresult(L, 0, "memfd");
    }
    luaL_pushresultsize(&buffer, got);
    return 1;
}

static int read_some(lua_State *L)
{
    static char bytes[64 * 1024];
    ssize_t got = read(integer_at(L, 1), bytes, sizeof bytes);
    if (got <= 0) {
        return 0;
    }
    lua_pushlstring(L, bytes, got);
    return 1;
}

static int write_all(lua_State *L)
{
    size_t left = 0;
    const char *bytes = luaL_checklstring(L, 2, &left);
    while (left > 0) {
        ssize_t written = write(integer_at(L, 1), bytes, left);
        if (written < 0) {
            return luaL_fileresult(L, 0, "write");
        }
        bytes += written;
        left -= written;
    }
    return luaL_fileresult(L, 1, NULL);
}

/* Returns the position in the list of a descriptor that can be read. */
static int first_ready(lua_State *L)
{
    int timeout = integer_at(L, 2);
    int count = (int)luaL_len(L, 1);
    struct pollfd *watched = lua_newuserdatauv(L, count * sizeof *watched, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, i + 1);
        watched[i] = (struct pollfd){.fd = integer_at(L, -1), .events = POLLIN};
        lua_pop(L, 1);
    }
    poll(watched, count, timeout);
    for (int i = 0; i < count; i++) {
        if (watched[i].revents != 0) {
            return push_result(L, i + 1, "poll");
        }
    }
    return 0;
}

static int count_cores(lua_State *L)
{
    cpu_set_t cores;
    bool known = sched_getaffinity(0, sizeof cores, &cores) == 0;
    lua_pushinteger(L, known ? CPU_COUNT(&cores) : 1);
    return 1;
}

static int own_id(lua_State *L)
{
    return push_result(L, getpid(), "getpid");
}

static int is_root(lua_State *L)
{
    lua_pushboolean(L, geteuid() == 0);
    return 1;
}

static int now(lua_State *L)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    lua_pushnumber(L, (double)time.tv_sec + (double)time.tv_nsec / 1e9);
    return 1;
}

/* The Unix time at which a day starts in UTC. */
static int midnight(lua_State *L)
{
    struct tm day = {.tm_year = integer_at(L, 1) - 1900,
                     .tm_mon = integer_at(L, 2) - 1,
                     .tm_mday = integer_at(L, 3)};
    return push_result(L, timegm(&day), "timegm");
}

int luaopen_native_process(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"fork", fork_worker},
        {"wait", wait_for},
        {"kill", send_signal},
        {"pipe", make_pipe},
        {"memory_file", make_memory_file},
        {"open", open_to_read},
        {"close", close_descriptor},
        {"take", take},
        {"read", read_some},
        {"write", write_all},
        {"first_ready", first_ready},
        {"cores", count_cores},
        {"id", own_id},
        {"is_root", is_root},
        {"now", now},
        {"midnight", midnight},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
