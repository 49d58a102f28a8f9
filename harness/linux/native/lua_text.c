/* native.text: line breaks, width and encodings, all by ICU. */
#include "text/text_width.h"

#include <lauxlib.h>
#include <unicode/ubrk.h>
#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utext.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

static void check_status(lua_State *L, UErrorCode status)
{
    if (U_FAILURE(status)) {
        luaL_error(L, "ICU: %s", u_errorName(status));
    }
}

/* Lua's stack owns the buffer, so an error cannot leak it. */
static UChar *push_buffer(lua_State *L, size_t units)
{
    return lua_newuserdatauv(L, (units + 1) * sizeof(UChar), 0);
}

/* Bytes that are not UTF-8 become U+FFFD. */
static UChar *utf16_at(lua_State *L, int index)
{
    size_t size = 0;
    const char *bytes = luaL_optlstring(L, index, "", &size);
    UChar *text = push_buffer(L, size);
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8WithSub(text, (int32_t)size + 1, NULL, bytes, (int32_t)size,
                         REPLACEMENT_CHARACTER, NULL, &status);
    check_status(L, status);
    return text;
}

static int push_utf8(lua_State *L, const UChar *text, int32_t length)
{
    luaL_Buffer buffer;
    int32_t room = 3 * length + 1;
    int32_t size = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8WithSub(luaL_buffinitsize(L, &buffer, room), room, &size, text,
                       length, REPLACEMENT_CHARACTER, NULL, &status);
    check_status(L, status);
    luaL_pushresultsize(&buffer, size);
    return 1;
}

static int width(lua_State *L)
{
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_pushinteger(L, (lua_Integer)text_width(text, size));
    return 1;
}

/* The byte offsets after which a line may end. */
static int line_breaks(lua_State *L)
{
    static UBreakIterator *breaker;
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    UErrorCode status = U_ZERO_ERROR;
    if (breaker == NULL) {
        breaker = ubrk_open(UBRK_LINE, "", NULL, 0, &status);
    }
    UText text = UTEXT_INITIALIZER;
    utext_openUTF8(&text, bytes, (int64_t)size, &status);
    ubrk_setUText(breaker, &text, &status);
    check_status(L, status);

    lua_newtable(L);
    int count = 0;
    for (int32_t offset; (offset = ubrk_next(breaker)) != UBRK_DONE;) {
        lua_pushinteger(L, offset);
        lua_rawseti(L, -2, ++count);
    }
    utext_close(&text);
    return 1;
}

/* decode(bytes, encoding): by the BOM if there is one. Returns UTF-8 without a
 * BOM, or nil and ICU's name for the fault. */
static int decode(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    const char *encoding = luaL_optstring(L, 2, "UTF-8");
    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    const char *marked =
        ucnv_detectUnicodeSignature(bytes, (int32_t)size, &mark, &status);

    UChar *text = push_buffer(L, 2 * size);
    UConverter *converter = ucnv_open(marked ? marked : encoding, &status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL,
                        &status);
    int32_t length = ucnv_toUChars(converter, text, 2 * (int32_t)size + 1,
                                   bytes + mark, (int32_t)size - mark, &status);
    ucnv_close(converter);
    if (U_FAILURE(status)) {
        luaL_pushfail(L);
        lua_pushstring(L, u_errorName(status));
        return 2;
    }
    return push_utf8(L, text, length);
}

/* Valid UTF-8 in normal form C. */
static int normalize(lua_State *L)
{
    const UChar *text = utf16_at(L, 1);
    int32_t room = 3 * u_strlen(text) + 1;
    UChar *normal = push_buffer(L, room);
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = unorm2_normalize(unorm2_getNFCInstance(&status), text, -1,
                                      normal, room, &status);
    check_status(L, status);
    return push_utf8(L, normal, length);
}

int luaopen_native_text(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"width", width},   {"line_breaks", line_breaks},
        {"decode", decode}, {"normalize", normalize},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
