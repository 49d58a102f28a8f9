/* printf and its kin. Their arguments are laid out for 64 bits, so each
 * conversion is handed to the C library by itself. */
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_FLAGS = 8
};

struct printing {
    FILE *out;
    const char *format;
    uintptr_t arguments;
};

struct text {
    char *bytes;
    size_t size;
};

/* Each argument is aligned to its size. */
static const void *take(struct printing *printing, size_t size)
{
    uintptr_t start = (printing->arguments + size - 1) / size * size;
    printing->arguments = start + size;
    return (const void *)start;
}

#define TAKE(type) (*(const type *)take(printing, sizeof(type)))

static int take_number(struct printing *printing)
{
    if (*printing->format == '*') {
        printing->format++;
        return TAKE(int);
    }
    int number = atoi(printing->format);
    printing->format += strspn(printing->format, "0123456789");
    return number;
}

static void convert(struct printing *printing)
{
    char plan[MAX_FLAGS + sizeof "%*.*hhd"] = "%";
    size_t flags = strspn(printing->format, "-+ #0'");
    strncat(plan, printing->format, flags < MAX_FLAGS ? flags : MAX_FLAGS);
    printing->format += flags;
    int width = take_number(printing);
    int precision = -1;
    if (*printing->format == '.') {
        printing->format++;
        precision = take_number(printing);
    }
    strlcat(plan, "*.*", sizeof plan);
    const char *length = printing->format;
    printing->format += strspn(length, "hlLqjzt");
    bool is_long = strspn(length, "lLqjzt") > 0;
    const char letter[] = {*printing->format, '\0'};
    printing->format += strlen(letter);

#define PRINT(modifier, value)                                                 \
    (strlcat(plan, modifier, sizeof plan), strlcat(plan, letter, sizeof plan), \
     fprintf(printing->out, plan, width, precision, value))

    if (strpbrk(letter, "diouxX") != NULL && is_long) {
        PRINT("ll", TAKE(int64_t));
    } else if (strpbrk(letter, "diouxXc") != NULL) {
        strncat(plan, length, strspn(length, "h") > 1 ? 2 : *length == 'h');
        PRINT("", TAKE(int));
    } else if (strpbrk(letter, "aAeEfFgG") != NULL) {
        PRINT("", *length == 'L' ? (double)TAKE(long double) : TAKE(double));
    } else if (*letter == 's') {
        /* An int that is given by mistake fills only the lower half. */
        address text = (uint32_t)TAKE(address);
        PRINT("", text == 0 ? "(null)" : accessible_text(text, precision));
    } else if (*letter == 'p') {
        fprintf(printing->out, "%#*llx", width, TAKE(address));
    } else if (*letter == 'n') {
        int64_t count = ftell(printing->out);
        size_t size = is_long ? sizeof count : sizeof(int);
        memcpy(accessible(TAKE(address), size, WRITING), &count, size);
    } else {
        fprintf(printing->out, "%%%s", *letter == '%' ? "" : letter);
    }
}

static struct text formatted(address format, uintptr_t arguments)
{
    struct text text = {0};
    struct printing printing = {open_memstream(&text.bytes, &text.size),
                                accessible_text(format, UINT64_MAX), arguments};
    while (*printing.format != '\0') {
        size_t plain = strcspn(printing.format, "%");
        fwrite(printing.format, 1, plain, printing.out);
        printing.format += plain;
        if (*printing.format == '%') {
            printing.format++;
            convert(&printing);
        }
    }
    fclose(printing.out);
    return text;
}

static int release(struct text text)
{
    free(text.bytes);
    return (int)text.size;
}

int __checked_fprintf(FILE *stream, address format, uintptr_t arguments)
{
    struct text text = formatted(format, arguments);
    fwrite(text.bytes, 1, text.size, stream);
    return release(text);
}

int __checked_printf(address format, uintptr_t arguments)
{
    return __checked_fprintf(stdout, format, arguments);
}

int __checked_dprintf(int descriptor, address format, uintptr_t arguments)
{
    struct text text = formatted(format, arguments);
    write(descriptor, text.bytes, text.size);
    return release(text);
}

int __checked_snprintf(address out, uint64_t room, address format,
                       uintptr_t arguments)
{
    struct text text = formatted(format, arguments);
    if (room > 0) {
        size_t size = text.size < room ? text.size : room - 1;
        char *target = accessible(out, size + 1, WRITING);
        memcpy(target, text.bytes, size);
        target[size] = '\0';
    }
    return release(text);
}

int __checked_sprintf(address out, address format, uintptr_t arguments)
{
    return __checked_snprintf(out, UINT64_MAX, format, arguments);
}

int __checked_asprintf(address out, address format, uintptr_t arguments)
{
    struct text text = formatted(format, arguments);
    *(address *)accessible(out, sizeof out, WRITING) = (uintptr_t)text.bytes;
    return (int)text.size;
}

/* In WebAssembly a va_list and `...` are the same pointer. */
#define ALSO_WITH_LIST(name)                                                   \
    __typeof__(__checked_##name) __checked_v##name                             \
        __attribute__((alias("__checked_" #name)))
ALSO_WITH_LIST(fprintf);
ALSO_WITH_LIST(printf);
ALSO_WITH_LIST(dprintf);
ALSO_WITH_LIST(snprintf);
ALSO_WITH_LIST(sprintf);
ALSO_WITH_LIST(asprintf);

int __checked_puts(address text)
{
    return puts(accessible_text(text, UINT64_MAX));
}

int __checked_fputs(address text, FILE *stream)
{
    return fputs(accessible_text(text, UINT64_MAX), stream);
}
