/* native.archive: reads archives into memory and writes zips, by libarchive.
 * It never makes a file or a link from an entry's name. */
#include <archive.h>
#include <archive_entry.h>
#include <lauxlib.h>
#include <locale.h>
#include <stdbool.h>

enum {
    BLOCK_BYTES = 64 * 1024,
    /* One fixed date, so that equal contents make equal zips. */
    WRITTEN_AT = 1507982400
};

static const char handle_type[] = "archive";

static struct archive *archive_at(lua_State *L)
{
    return *(struct archive **)luaL_checkudata(L, 1, handle_type);
}

static struct archive *push_handle(lua_State *L, struct archive *archive)
{
    *(struct archive **)lua_newuserdatauv(L, sizeof(void *), 1) = archive;
    luaL_setmetatable(L, handle_type);
    return archive;
}

static int fail(lua_State *L, struct archive *archive)
{
    const char *cause = archive_error_string(archive);
    luaL_pushfail(L);
    lua_pushstring(L, cause != NULL ? cause : "damaged");
    return 2;
}

/* A zip is read by its directory: as a stream, one that was cut short would
 * seem to hold fewer students. */
static struct archive *push_reader(lua_State *L)
{
    struct archive *reader = push_handle(L, archive_read_new());
    archive_read_support_format_zip_seekable(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    return reader;
}

static int open_file(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    struct archive *reader = push_reader(L);
    int status = archive_read_open_filename(reader, path, BLOCK_BYTES);
    return status == ARCHIVE_OK ? 1 : fail(L, reader);
}

static int open_bytes(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    struct archive *reader = push_reader(L);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1); /* keeps the bytes alive */
    int status = archive_read_open_memory(reader, bytes, size);
    return status == ARCHIVE_OK ? 1 : fail(L, reader);
}

static const char *kind_of(struct archive_entry *entry)
{
    mode_t type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry) != NULL) {
        return "link";
    }
    if (type == AE_IFDIR) {
        return "folder";
    }
    return type == AE_IFREG ? "file" : "other";
}

/* The name, kind and size; nothing at the end; or nil and a cause. */
static int next_entry(lua_State *L)
{
    struct archive *reader = archive_at(L);
    struct archive_entry *entry = NULL;
    int status = archive_read_next_header(reader, &entry);
    if (status == ARCHIVE_EOF) {
        return 0;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        return fail(L, reader);
    }
    const char *name = archive_entry_pathname(entry);
    lua_pushstring(L, name != NULL ? name : "?");
    lua_pushstring(L, kind_of(entry));
    lua_pushinteger(L, archive_entry_size(entry));
    return 3;
}

/* At most so many bytes of the current entry, whatever size it claims. */
static int read_entry(lua_State *L)
{
    struct archive *reader = archive_at(L);
    size_t left = luaL_checkinteger(L, 2);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    while (left > 0) {
        static char block[BLOCK_BYTES];
        la_ssize_t got = archive_read_data(
            reader, block, left < sizeof block ? left : sizeof block);
        if (got < 0) {
            return fail(L, reader);
        }
        luaL_addlstring(&buffer, block, got);
        left = got == 0 ? 0 : left - got;
    }
    luaL_pushresult(&buffer);
    return 1;
}

/* Of the kind that its ending names, or else a zip. */
static int create(lua_State *L)
{
    const char *path = luaL_checkstring(L, 1);
    struct archive *writer = push_handle(L, archive_write_new());
    archive_write_set_format_filter_by_ext_def(writer, path, ".zip");
    archive_write_set_options(writer, "gzip:!timestamp");
    archive_write_set_options(writer, "zip:hdrcharset=UTF-8");
    int status = archive_write_open_filename(writer, path);
    return status == ARCHIVE_OK ? 1 : fail(L, writer);
}

/* add(name, bytes, executable) */
static int add_entry(lua_State *L)
{
    struct archive *writer = archive_at(L);
    const char *name = luaL_checkstring(L, 2);
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 3, &size);

    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry,
                           AE_IFREG | (lua_toboolean(L, 4) ? 0755 : 0644));
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, WRITTEN_AT, 0);
    bool written = archive_write_header(writer, entry) >= ARCHIVE_WARN &&
                   archive_write_data(writer, bytes, size) >= 0;
    archive_entry_free(entry);
    lua_pushboolean(L, 1);
    return written ? 1 : fail(L, writer);
}

static int finish_zip(lua_State *L)
{
    struct archive *writer = archive_at(L);
    lua_pushboolean(L, 1);
    return archive_write_close(writer) == ARCHIVE_OK ? 1 : fail(L, writer);
}

static int release(lua_State *L)
{
    struct archive **handle = luaL_checkudata(L, 1, handle_type);
    archive_free(*handle);
    *handle = NULL;
    return 0;
}

int luaopen_native_archive(lua_State *L)
{
    /* libarchive gives names in the locale's encoding, and C has no Thai. */
    setlocale(LC_CTYPE, "C.UTF-8");

    static const luaL_Reg methods[] = {
        {"next", next_entry},   {"read", read_entry}, {"add", add_entry},
        {"finish", finish_zip}, {"__close", release}, {NULL, NULL},
    };
    luaL_newmetatable(L, handle_type);
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");

    static const luaL_Reg functions[] = {
        {"open_file", open_file},
        {"open_bytes", open_bytes},
        {"create_zip", create},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
