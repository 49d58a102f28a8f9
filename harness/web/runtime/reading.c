/* Reads numbers from text, and stores through the learner's pointers. */
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TARGETS = 8
};

static void store_end(address target, const char *end)
{
    if (target != 0) {
        *(address *)accessible(target, sizeof target, WRITING) = (uintptr_t)end;
    }
}

#define READER(type, name, call)                                               \
    type __checked_##name(address start, address end_target, int base)         \
    {                                                                          \
        const char *text = accessible_text(start, UINT64_MAX);                 \
        char *end = NULL;                                                      \
        type value = call;                                                     \
        store_end(end_target, end);                                            \
        return value;                                                          \
    }
READER(double, strtod, strtod(text, &end))
READER(float, strtof, strtof(text, &end))
READER(int64_t, strtol, strtoll(text, &end, base))
READER(int64_t, strtoll, strtoll(text, &end, base))
READER(uint64_t, strtoul, strtoull(text, &end, base))
READER(uint64_t, strtoull, strtoull(text, &end, base))

/* `wide` has room for twice the format. Returns how many values it stores. */
static size_t widen(const char *format, char *wide)
{
    size_t targets = 0;
    while (*format != '\0') {
        if ((*wide++ = *format++) != '%') {
            continue;
        }
        targets += *format != '%' && *format != '*';
        size_t plain = *format == '%' ? 1 : strspn(format, "*0123456789");
        wide = (char *)memcpy(wide, format, plain) + plain;
        format += plain;
        if (strspn(format, "lzt") == 1 && strspn(format + 1, "diouxXn") > 0) {
            wide = stpcpy(wide, "ll");
            format++;
        }
    }
    *wide = '\0';
    return targets;
}

int __checked_sscanf(address text, address format, const address *arguments)
{
    const char *narrow = accessible_text(format, UINT64_MAX);
    char *wide = malloc(2 * strlen(narrow) + 1);
    size_t count = widen(narrow, wide);
    if (count > MAX_TARGETS) {
        stop("undefined_behaviour", "too many values for sscanf in a browser");
    }
    void *to[MAX_TARGETS] = {0};
    for (size_t i = 0; i < count; i++) {
        to[i] = accessible(arguments[i], 1, WRITING);
    }
    int stored = sscanf(accessible_text(text, UINT64_MAX), wide, to[0], to[1],
                        to[2], to[3], to[4], to[5], to[6], to[7]);
    free(wide);
    return stored;
}
