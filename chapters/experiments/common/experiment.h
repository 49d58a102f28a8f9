/* What every experiment needs: the reader's language, and a way to give up. */
#ifndef EXPERIMENT_H
#define EXPERIMENT_H

#include <stdbool.h>
#include <stddef.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A macro, so that the compiler checks both languages of a format string. */
#define SAY(english, thai) (language_is_thai() ? (thai) : (english))

/* Whether WORKBOOK_LANG is "th". */
bool language_is_thai(void);

/* Prints a line to stderr and exits with status 2. */
_Noreturn void fail(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

/* Passes on what an allocation returned, and fails if that is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));

#endif
