/* native.files: what Lua's io library lacks. */
#include "host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <lauxlib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static const char *kind_of(mode_t mode)
{
    if (S_ISREG(mode)) {
        return "file";
    }
    if (S_ISDIR(mode)) {
        return "folder";
    }
    return S_ISLNK(mode) ? "link" : "other";
}

static lua_Integer nanoseconds(struct timespec time)
{
    return (lua_Integer)((lua_Unsigned)time.tv_sec * 1000000000U +
                         time.tv_nsec);
}

static int describe(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    int flags = lua_toboolean(L, 2) ? AT_SYMLINK_NOFOLLOW : 0;
    struct stat status;
    if (fstatat(AT_FDCWD, path, &status, flags) != 0) {
        return luaL_fileresult(L, 0, path);
    }
    lua_pushstring(L, kind_of(status.st_mode));
    lua_pushinteger(L, status.st_size);
    lua_pushinteger(L, nanoseconds(status.st_mtim));
    lua_pushinteger(L, nanoseconds(status.st_ctim));
    return 4;
}

static int list(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return luaL_fileresult(L, 0, path);
    }
    lua_newtable(L);
    int count = 0;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 &&
            strcmp(entry->d_name, "..") != 0) {
            lua_pushstring(L, entry->d_name);
            lua_rawseti(L, -2, ++count);
        }
    }
    closedir(folder);
    return 1;
}

static int make_folder(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    return luaL_fileresult(L, mkdir(path, 0777) == 0, path);
}

static int make_temporary_folder(lua_State *L)
{
    const char *prefix = luaL_checkstring(L, 1);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%sXXXXXX", prefix);
    if (mkdtemp(path) == NULL) {
        return luaL_fileresult(L, 0, prefix);
    }
    lua_pushstring(L, path);
    return 1;
}

static int resolve(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    char resolved[PATH_MAX];
    if (realpath(path, resolved) == NULL) {
        return luaL_fileresult(L, 0, path);
    }
    lua_pushstring(L, resolved);
    return 1;
}

static int is_writable(lua_State *L)
{
    lua_pushboolean(L, access(luaL_checkstring(L, 1), W_OK) == 0);
    return 1;
}

static int set_mode(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    mode_t mode = strtoul(luaL_checkstring(L, 2), NULL, 8);
    return luaL_fileresult(L, chmod(path, mode) == 0, path);
}

static int give_to(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    uid_t user = luaL_checkinteger(L, 2);
    return luaL_fileresult(L, chown(path, user, user) == 0, path);
}

/* Takes so many bytes in a folder and gives them back, which unlike a count of
 * free blocks also meets quotas. Returns the bytes that are free. */
static int reserve(lua_State *L)
{
    const char *folder = luaL_checkstring(L, 1);
    const char *path = lua_pushfstring(L, "%s/room", folder);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    int error =
        file < 0 ? errno : posix_fallocate(file, 0, luaL_checkinteger(L, 2));
    close(file);
    unlink(path);
    struct statvfs disk;
    if (error != 0 || statvfs(folder, &disk) != 0) {
        errno = error != 0 ? error : errno;
        return luaL_fileresult(L, 0, folder);
    }
    lua_pushnumber(L, (double)disk.f_bavail * (double)disk.f_frsize);
    return 1;
}

/* The lock lasts until the file is closed, or its process ends. */
static int lock(lua_State *L)
{
    luaL_Stream *file = luaL_checkudata(L, 1, LUA_FILEHANDLE);
    int locked = flock(fileno(file->f), LOCK_EX | LOCK_NB) == 0;
    return luaL_fileresult(L, locked, NULL);
}

int luaopen_native_files(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"stat", describe},
        {"list", list},
        {"make_folder", make_folder},
        {"make_temporary_folder", make_temporary_folder},
        {"resolve", resolve},
        {"is_writable", is_writable},
        {"set_mode", set_mode},
        {"give_to", give_to},
        {"reserve", reserve},
        {"lock", lock},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
