/* <string.h>, with every byte checked that a function may touch. */
#include "runtime.h"

#include <string.h>

static void refuse_null(address pointer)
{
    if (pointer == 0) {
        stop("null_pointer", "");
    }
}

static char *text_at(address text)
{
    return accessible_text(text, UINT64_MAX);
}

address __asan_memmove(address to, address from, uint64_t size)
{
    const void *source = accessible(from, size, READING);
    memmove(accessible(to, size, WRITING), source, size);
    return to;
}

/* A struct may be assigned to itself. */
address __asan_memcpy(address to, address from, uint64_t size)
{
    if (to != from && to < from + size && from < to + size) {
        stop("undefined_behaviour", "memcpy-param-overlap");
    }
    return __asan_memmove(to, from, size);
}

address __asan_memset(address start, int byte, uint64_t size)
{
    memset(accessible(start, size, WRITING), byte, size);
    return start;
}

/* On Linux a null pointer is refused even with a size of 0. */
address __checked_memmove(address to, address from, uint64_t size)
{
    refuse_null(to);
    refuse_null(from);
    return __asan_memmove(to, from, size);
}

address __checked_memcpy(address to, address from, uint64_t size)
{
    refuse_null(to);
    refuse_null(from);
    return __asan_memcpy(to, from, size);
}

address __checked_memset(address start, int byte, uint64_t size)
{
    refuse_null(start);
    return __asan_memset(start, byte, size);
}

int __checked_memcmp(address a, address b, uint64_t size)
{
    return memcmp(accessible(a, size, READING), accessible(b, size, READING),
                  size);
}

address __checked_memchr(address start, int byte, uint64_t size)
{
    for (uint64_t i = 0; i < size; i++) {
        if (*(char *)accessible(start + i, 1, READING) == (char)byte) {
            return start + i;
        }
    }
    return 0;
}

uint64_t __checked_strnlen(address text, uint64_t most)
{
    return strnlen(accessible_text(text, most),
                   most < SIZE_MAX ? most : SIZE_MAX);
}

uint64_t __checked_strlen(address text)
{
    return strlen(text_at(text));
}

int __checked_strncmp(address a, address b, uint64_t most)
{
    for (uint64_t i = 0; i < most; i++) {
        int first = *(unsigned char *)accessible(a + i, 1, READING);
        int second = *(unsigned char *)accessible(b + i, 1, READING);
        if (first != second || first == '\0') {
            return first - second;
        }
    }
    return 0;
}

int __checked_strcmp(address a, address b)
{
    return __checked_strncmp(a, b, UINT64_MAX);
}

address __checked_strcpy(address to, address from)
{
    return __asan_memcpy(to, from, __checked_strlen(from) + 1);
}

address __checked_stpcpy(address to, address from)
{
    return __checked_strcpy(to, from) + __checked_strlen(from);
}

address __checked_strncpy(address to, address from, uint64_t size)
{
    uint64_t length = __checked_strnlen(from, size);
    __asan_memset(to + length, 0, size - length);
    return __asan_memcpy(to, from, length);
}

address __checked_strncat(address to, address from, uint64_t most)
{
    uint64_t length = __checked_strnlen(from, most);
    address end = to + __checked_strlen(to);
    __asan_memcpy(end, from, length);
    __asan_memset(end + length, 0, 1);
    return to;
}

address __checked_strcat(address to, address from)
{
    return __checked_strncat(to, from, UINT64_MAX);
}
