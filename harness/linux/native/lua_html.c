/* native.html: the text of a page as a browser would show it, by libxml2. */
#include <lauxlib.h>
#include <libxml/HTMLparser.h>
#include <stdbool.h>
#include <string.h>

static bool is_named(const xmlNode *node, const char *name)
{
    return strcmp((const char *)node->name, name) == 0;
}

static void end_line(luaL_Buffer *text)
{
    size_t size = luaL_bufflen(text);
    if (size > 0 && luaL_buffaddr(text)[size - 1] != '\n') {
        luaL_addchar(text, '\n');
    }
}

static void add_text(luaL_Buffer *text, const xmlNode *node)
{
    for (; node != NULL; node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            luaL_addstring(text, (const char *)node->content);
        } else if (node->type == XML_ELEMENT_NODE && !is_named(node, "head")) {
            const htmlElemDesc *element = htmlTagLookup(node->name);
            bool is_block = element != NULL && !element->isinline;
            if (is_block) {
                end_line(text);
            }
            add_text(text, node->children);
            if (is_block) {
                end_line(text);
            } else if (is_named(node, "br")) {
                luaL_addchar(text, '\n');
            }
        }
    }
}

static int text_of(lua_State *L)
{
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 1, &size);
    htmlDocPtr page = htmlReadMemory(bytes, (int)size, NULL, "UTF-8",
                                     HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                         HTML_PARSE_NOWARNING);
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    add_text(&text, xmlDocGetRootElement(page));
    xmlFreeDoc(page);
    luaL_pushresult(&text);
    return 1;
}

int luaopen_native_html(lua_State *L)
{
    lua_pushcfunction(L, text_of);
    return 1;
}
