/* Takes the place of the file that holds what a call prints, and of an input
 * that no exercise may wait for. The C library's streams end in these. */
#include "runner.h"
#include "runtime.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>
#include <wasi/api.h>

enum {
    KEPT_BYTES = 1024,
    /* A write is slow here, so a loop of short ones must reach the limit sooner
     * than their bytes would. */
    LEAST_BYTES_OF_WRITE = 32
};

static char kept[KEPT_BYTES];
static size_t printed_size, writes, most_printed;
static bool capturing;

/* The learner's code reads these as 64-bit pointers. */
address __checked_stdin, __checked_stdout, __checked_stderr;

__attribute__((constructor)) static void widen_streams(void)
{
    __checked_stdin = (uintptr_t)stdin;
    __checked_stdout = (uintptr_t)stdout;
    __checked_stderr = (uintptr_t)stderr;
}

static ssize_t write_to_page(int descriptor, const struct iovec *parts,
                             int count)
{
    size_t written = 0;
    errno = __wasi_fd_write(descriptor, (const __wasi_ciovec_t *)parts, count,
                            &written);
    return errno == 0 ? (ssize_t)written : -1;
}

void streams_write(int descriptor, const char *text)
{
    write_to_page(descriptor, &(struct iovec){(char *)text, strlen(text)}, 1);
}

void streams_capture(size_t most_bytes)
{
    capturing = true;
    most_printed = most_bytes;
    setvbuf(stdout, NULL, _IONBF, 0);
}

static size_t kept_size(void)
{
    return printed_size < KEPT_BYTES ? printed_size : KEPT_BYTES;
}

void streams_show_unfinished(void)
{
    if (capturing) {
        write_to_page(STDOUT_FILENO, &(struct iovec){kept, kept_size()}, 1);
    } else {
        fflush(stdout);
    }
}

static void keep(struct iovec part)
{
    size_t room = KEPT_BYTES - kept_size();
    memcpy(kept + kept_size(), part.iov_base,
           part.iov_len < room ? part.iov_len : room);
    printed_size += part.iov_len;
}

ssize_t writev(int descriptor, const struct iovec *parts, int count)
{
    if (!capturing || !learner_is_running) {
        return write_to_page(descriptor, parts, count);
    }
    size_t before = printed_size;
    for (int i = 0; i < count; i++) {
        keep(parts[i]);
    }
    if (printed_size > most_printed ||
        ++writes > most_printed / LEAST_BYTES_OF_WRITE) {
        stop("too_much_output", "");
    }
    return (ssize_t)(printed_size - before);
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    return writev(descriptor, &(struct iovec){(void *)bytes, size}, 1);
}

ssize_t readv(int descriptor, const struct iovec *parts, int count)
{
    if (capturing) {
        stop("waits_for_input", "");
    }
    size_t got = 0;
    errno =
        __wasi_fd_read(descriptor, (const __wasi_iovec_t *)parts, count, &got);
    return errno == 0 ? (ssize_t)got : -1;
}

ssize_t read(int descriptor, void *bytes, size_t size)
{
    return readv(descriptor, &(struct iovec){bytes, size}, 1);
}

/* call.c takes what was printed with these two. */
ssize_t pread(int descriptor, void *bytes, size_t size, off_t offset)
{
    size = size < kept_size() ? size : kept_size();
    memcpy(bytes, kept, size);
    return (ssize_t)size;
}

int ftruncate(int descriptor, off_t size)
{
    printed_size = writes = 0;
    return 0;
}
