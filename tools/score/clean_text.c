/* Trims, normalises and escapes text, by ICU's character properties. */
#include "clean_text.h"
#include "common/experiment.h"

#include <stdio.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    NFC_GROWTH = 3 /* the most that normal form C can lengthen a text */
};

/* Moves *i past one character. */
static UChar32 next_character(const char *utf8, size_t *i, size_t size)
{
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(utf8, *i, size, c);
    return c;
}

static size_t put_character(char *out, UChar32 c)
{
    size_t size = 0;
    U8_APPEND_UNSAFE(out, size, c);
    return size;
}

/* Zero-width spaces are common in Thai text that was copied from the web. */
static bool is_padding(UChar32 c)
{
    return u_isUWhiteSpace(c) || u_charType(c) == U_FORMAT_CHAR;
}

/* Returns the size of what is left, and moves *utf8 to its start. */
static size_t trim(const char **utf8, size_t size)
{
    size_t start = 0;
    size_t end = 0;
    for (size_t i = 0; i < size;) {
        if (!is_padding(next_character(*utf8, &i, size))) {
            end = i;
        } else if (end == 0) {
            start = i;
        }
    }
    *utf8 += start;
    return end == 0 ? 0 : end - start;
}

bool is_blank(const char *utf8, size_t size)
{
    for (size_t i = 0; i < size;) {
        if (!is_padding(next_character(utf8, &i, size))) {
            return false;
        }
    }
    return true;
}

/* Persian and emoji need their joiners; nothing else invisible gets through. */
static bool is_invisible(UChar32 c)
{
    uint32_t kinds = U_GC_CC_MASK | U_GC_CF_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    return (U_GET_GC_MASK(c) & kinds) != 0 &&
           !u_hasBinaryProperty(c, UCHAR_JOIN_CONTROL);
}

static void write_escaped(char *out, const UChar *text, int32_t length)
{
    for (int32_t i = 0; i < length;) {
        UChar32 c = 0;
        U16_NEXT(text, i, length, c);
        if (is_invisible(c)) {
            out += sprintf(out, "\\u{%X}", (unsigned)c);
            continue;
        }
        if (c == '\\' || c == '|') {
            *out++ = '\\';
        }
        out += put_character(out, c);
    }
    *out = '\0';
}

bool clean_text(struct clean_text *out, const char *utf8, size_t size)
{
    size = trim(&utf8, size);
    bool whole = size <= MAX_TEXT_BYTES;
    int32_t length = whole ? (int32_t)size : MAX_TEXT_BYTES / 10;

    UChar text[MAX_TEXT_BYTES + 1];
    UChar normal[NFC_GROWTH * MAX_TEXT_BYTES + 1];
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8WithSub(text, LENGTH(text), &length, utf8, length,
                         REPLACEMENT_CHARACTER, NULL, &status);
    length = unorm2_normalize(unorm2_getNFCInstance(&status), text, length,
                              normal, LENGTH(normal), &status);
    if (U_FAILURE(status)) {
        fail("ICU: %s", u_errorName(status));
    }
    write_escaped(out->bytes, normal, length);
    if (!whole) {
        memcpy(strchr(out->bytes, '\0'), "…", sizeof "…");
    }
    return whole;
}

struct clean_text cleaned(const char *utf8)
{
    struct clean_text text;
    clean_text(&text, utf8, strlen(utf8));
    return text;
}

struct clean_text letters_of(const struct clean_text *text)
{
    struct clean_text letters = {""};
    size_t used = 0;
    size_t size = strlen(text->bytes);
    for (size_t i = 0; i < size && used + U8_MAX_LENGTH < sizeof letters;) {
        UChar32 c = next_character(text->bytes, &i, size);
        if (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) {
            used += put_character(&letters.bytes[used],
                                  u_foldCase(c, U_FOLD_CASE_DEFAULT));
        }
    }
    return letters;
}
