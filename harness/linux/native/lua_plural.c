/* native.plural: which form a count takes in a language, by ICU. It is apart
 * from native.text, so that a check need not load ICU's larger library. */
#include <lauxlib.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

static int plural(lua_State *L)
{
    UChar form[16] = {0};
    char name[sizeof form];
    UErrorCode status = U_ZERO_ERROR;
    UPluralRules *rules = uplrules_open(luaL_checkstring(L, 1), &status);
    uplrules_select(rules, lua_tonumber(L, 2), form, 15, &status);
    uplrules_close(rules);
    lua_pushstring(L, u_austrcpy(name, form));
    return 1;
}

int luaopen_native_plural(lua_State *L)
{
    lua_pushcfunction(L, plural);
    return 1;
}
