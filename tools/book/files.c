/* Reads, writes and lists files. A failure of the system is fatal. */
#include "files.h"

#include "problems.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

bool folder_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

char *file_read_bytes(const char *path, size_t *size)
{
    char *bytes = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &bytes, size, &error)) {
        fatal("%s", error->message);
    }
    return bytes;
}

static void write_bytes(const char *path, const char *bytes, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        fatal("cannot make the folder %s: %s", folder, g_strerror(errno));
    }
    /* Renamed into place, so that a failure never leaves half a chapter.
     * g_file_set_contents would also wait for the disk, file by file. */
    g_autofree char *draft = g_strdup_printf("%s.%d~", path, (int)getpid());
    FILE *file = fopen(draft, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0 ||
        rename(draft, path) != 0) {
        int cause = errno;
        remove(draft);
        fatal("cannot write %s: %s", path, g_strerror(cause));
    }
}

char *file_read(const char *path)
{
    return file_read_bytes(path, NULL);
}

void file_write(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

void file_copy(const char *from, const char *to)
{
    size_t size = 0;
    g_autofree char *bytes = file_read_bytes(from, &size);
    write_bytes(to, bytes, size);
}

void file_remove(const char *path)
{
    if (remove(path) != 0) {
        fatal("cannot remove %s: %s", path, g_strerror(errno));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *folder_list(const char *path, const char *pattern)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *name = NULL;
    while (folder && (name = g_dir_read_name(folder))) {
        if (name[0] != '.' && g_pattern_match_simple(pattern, name)) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *path_in_project(const char *path)
{
    g_autofree char *top = g_get_current_dir();
    g_autofree char *whole = g_canonicalize_filename(path, top);
    size_t length = strlen(top);
    if (!g_str_has_prefix(whole, top) || whole[length] != '/') {
        return NULL;
    }
    return g_strdup(whole + length + 1);
}

char *path_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot) {
        *dot = '\0';
    }
    return name;
}
