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

static const char *why_absent(const struct book *book, const char *path)
{
    g_autofree char *name = path_stem(path);
    if (g_strcmp0(book_stub(book, name), path) == 0) {
        g_autofree char *advice = g_strdup_printf(
            "the exercise's file is gone. Move it back, or get a new stub "
            "with: ./workbook reset %s",
            name);
        return g_intern_string(advice);
    }
    return folder_exists(path) ? "link to a file, not a folder"
                               : "there is no such file";
}

static struct link to_file(const struct book *book, const char *path,
                           const char *anchor)
{
    if (g_str_has_prefix(path, "solutions/")) {
        return broken("the book may not lead to solutions/");
    }
    if (!file_exists(path)) {
        return broken(why_absent(book, path));
    }
    if (anchor) {
        return broken("only a link to a chapter can have an anchor");
    }
    g_autofree char *text = file_read(path);
    if (!g_utf8_validate(text, -1, NULL) && !g_str_has_suffix(path, ".c")) {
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
    if (!path) {
        return broken("it leads out of the workbook");
    }
    const struct page *other = book_page_at(book, path);
    return other ? to_page(other, anchor) : to_file(book, path, anchor);
}
