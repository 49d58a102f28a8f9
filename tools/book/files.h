/* Reads, writes and lists files. A failure of the system is fatal. */
#ifndef BOOK_FILES_H
#define BOOK_FILES_H

#include <glib.h>
#include <stdbool.h>

bool file_exists(const char *path);
bool folder_exists(const char *path);
char *file_read(const char *path);
char *file_read_bytes(const char *path, size_t *size);

/* Both make the folders that lead to the file. */
void file_write(const char *path, const char *text);
void file_copy(const char *from, const char *to);

void file_remove(const char *path);

/* The names that match a pattern such as "*.md", sorted, without hidden ones.
 * A folder that does not exist has none. */
GPtrArray *folder_list(const char *path, const char *pattern);

/* path from the top folder, without "." or "..", or NULL if it lies outside. */
char *path_in_project(const char *path);

/* The file's name without its folder and extension. */
char *path_stem(const char *path);

#endif
