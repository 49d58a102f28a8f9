/* The experiments' text_width. The page knows Unicode, as ICU does on Linux. */
#include <stddef.h>

__attribute__((import_module("page"), import_name("width"))) size_t
page_width(const char *utf8, size_t size);

size_t __checked_text_width(const char *utf8, size_t size)
{
    return page_width(utf8, size);
}
