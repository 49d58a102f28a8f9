/* Cuts a C source into its top-level declarations and definitions. */
#include "declarations.h"

#include <string.h>

static bool at_comment(const char *p)
{
    return p[0] == '/' && (p[1] == '*' || p[1] == '/');
}

/* Steps over a whole comment or literal, or else over one character. */
static const char *step(const char *p)
{
    if (at_comment(p)) {
        if (p[1] == '/') {
            return p + strcspn(p, "\n");
        }
        const char *close = strstr(p + 2, "*/");
        return close ? close + 2 : p + strlen(p);
    }
    if (*p != '"' && *p != '\'') {
        return p + 1;
    }
    char quote = *p++;
    while (*p && *p != quote) {
        p += p[0] == '\\' && p[1] ? 2 : 1;
    }
    return *p ? p + 1 : p;
}

static const char *directive_end(const char *p)
{
    while (*p && (*p != '\n' || p[-1] == '\\')) {
        p++;
    }
    return p;
}

static const char *code_end(const char *p, struct declaration *declaration)
{
    int depth = 0;
    char last = '\0';
    for (; *p; p = step(p)) {
        if (*p == '{' && depth++ == 0) {
            declaration->has_body = true;
            declaration->is_function = last == ')';
        }
        depth -= *p == '}';
        if (depth == 0 &&
            (*p == ';' || (*p == '}' && declaration->is_function))) {
            return p + 1;
        }
        if (!g_ascii_isspace(*p) && !at_comment(p)) {
            last = *p;
        }
    }
    return p;
}

static char *head_of(const char *code)
{
    size_t length = strcspn(code, "{([=;");
    if (g_str_has_prefix(code, "#define ")) {
        length = strlen("#define ");
        length += strcspn(code + length, " (\n");
    }
    return g_strstrip(g_strndup(code, length));
}

static void free_declaration(void *data)
{
    struct declaration *declaration = data;
    g_free(declaration->comment);
    g_free(declaration->code);
    g_free(declaration->head);
    g_free(declaration);
}

GPtrArray *declarations_parse(const char *source)
{
    GPtrArray *declarations = g_ptr_array_new_with_free_func(free_declaration);
    const char *comment = NULL;
    const char *p = source;
    while (*p) {
        if (at_comment(p)) {
            comment = comment ? comment : p;
        } else if (g_str_has_prefix(p, "\n\n")) {
            comment = NULL;
        } else if (!g_ascii_isspace(*p)) {
            struct declaration *found = g_new0(struct declaration, 1);
            const char *end = *p == '#' ? directive_end(p) : code_end(p, found);
            found->comment =
                comment ? g_strndup(comment, p - comment) : g_strdup("");
            found->code = g_strndup(p, end - p);
            found->head = head_of(found->code);
            g_ptr_array_add(declarations, found);
            comment = NULL;
            p = end;
            continue;
        }
        p = step(p);
    }
    return declarations;
}

const struct declaration *declarations_find(GPtrArray *declarations,
                                            const char *name)
{
    g_autofree char *literal = g_regex_escape_string(name, -1);
    g_autofree char *at_end = g_strdup_printf("(?<!\\w)%s$", literal);
    g_autofree char *in_enum =
        g_strdup_printf("(?s)^enum\\s*{.*\\b%s\\b", literal);
    const struct declaration *found = NULL;
    for (guint i = 0; i < declarations->len; i++) {
        const struct declaration *each = declarations->pdata[i];
        if ((!found || (each->has_body && !found->has_body)) &&
            (g_regex_match_simple(at_end, each->head, 0, 0) ||
             g_regex_match_simple(in_enum, each->code, 0, 0))) {
            found = each;
        }
    }
    return found;
}
