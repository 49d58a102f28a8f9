/* The width of a text in a terminal, from ICU's character properties. */
#include "text_width.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

enum {
    SOFT_HYPHEN = 0xAD
};

static size_t character_width(UChar32 c)
{
    if (c < 0 || c == SOFT_HYPHEN) {
        return 1;
    }
    if (U_GET_GC_MASK(c) &
        (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK | U_GC_CC_MASK)) {
        return 0;
    }
    /* These letters join the Hangul syllable that is already on screen. */
    int32_t jamo = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
    if (jamo == U_HST_VOWEL_JAMO || jamo == U_HST_TRAILING_JAMO) {
        return 0;
    }
    int32_t width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

size_t text_width(const char *utf8, size_t size)
{
    size_t width = 0;
    for (size_t i = 0; i < size;) {
        UChar32 c = 0;
        U8_NEXT(utf8, i, size, c);
        width += character_width(c);
    }
    return width;
}
