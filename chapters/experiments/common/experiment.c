/* The reader's language, and giving up with a message. */
#include "experiment.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool language_is_thai(void)
{
    const char *language = getenv("WORKBOOK_LANG");
    return language != NULL && strcmp(language, "th") == 0;
}

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(2);
}

void *allocated(void *memory)
{
    if (memory == NULL) {
        fail(SAY("Out of memory.", "หน่วยความจำไม่พอ"));
    }
    return memory;
}
