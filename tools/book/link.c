/* Works out what a link in a chapter leads to. */
#include "link.h"

#include "files.h"
#include "glossary.h"

#include <string.h>

static struct link broken(const char *fault)
{
    return (struct link){.kind = LINK_BROKEN, .fault = fault};
}

static struct link to_page(const struct page *page, const char *anchor)
{
    struct link link = {.kind = LINK_PAGE, .path = page->path, .page = page};
    for (guint i = 0; anchor && i < page->sections->len; i++) {
        const struct section *section = page->sections->pdata[i];
        if (g_str_equal(section->anchor, anchor)) {
            link.anchor = section->anchor;
        }
    }
    return anchor && !link.anchor ? broken("no heading has that anchor") : link;
}

struct link link_to_file(const struct book *book, const char *path)
{
    if (!path) {
        return broken("it leads out of the workbook");
    }
    if (g_str_has_prefix(path, "solutions/")) {
        return broken("the book may not lead to solutions/");
    }
    g_autofree char *shown = book_shown_file(book, path);
    bool is_stub = !g_str_equal(shown, path);
    if (!file_exists(shown) && is_stub) {
        return broken("the answer key has no stub for it; run `make`");
    }
    if (!file_exists(shown)) {
        return broken(folder_exists(path) ? "link to a file, not a folder"
                                          : "there is no such file");
    }
    if (!is_stub && g_pattern_match_simple("exercises/\?\?_*", path)) {
        return broken("this is no stub, and may hold someone's answer");
    }
    g_autofree char *text = file_read(shown);
    if (!g_utf8_validate(text, -1, NULL)) {
        return broken("the book can show only UTF-8 text");
    }
    return (struct link){
        .kind = g_str_equal(path, GLOSSARY_FILE) ? LINK_GLOSSARY : LINK_FILE,
        .path = g_intern_string(path)};
}

struct link link_resolve(const struct book *book, const struct page *page,
                         cmark_node *node)
{
    const char *url = cmark_node_get_url(node);
    const char *scheme = g_uri_peek_scheme(url);
    if (scheme) {
        static const char *const allowed[] = {"http", "https", "mailto", NULL};
        return g_strv_contains(allowed, scheme)
                   ? (struct link){.kind = LINK_WEB}
                   : broken("an address starts with https:, http: or mailto:");
    }
    g_autofree char *target = g_uri_unescape_string(url, NULL);
    if (!target || !*target || *target == '/') {
        return broken("write a path from this chapter's folder");
    }
    char *anchor = strchr(target, '#');
    if (anchor) {
        *anchor++ = '\0';
    }
    if (!*target) {
        return to_page(page, anchor);
    }
    g_autofree char *joined = g_build_filename(page->path, "..", target, NULL);
    g_autofree char *path = path_in_project(joined);
    const struct page *other = path ? book_page_at(book, path) : NULL;
    if (other) {
        return to_page(other, anchor);
    }
    struct link link = link_to_file(book, path);
    if (anchor && link.kind != LINK_BROKEN) {
        return broken("only a link to a chapter can have an anchor");
    }
    return link;
}
