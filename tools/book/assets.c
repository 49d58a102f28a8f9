/* Copies in what the pages load: our own styles and scripts, and Debian's. */
#include "assets.h"

#include "files.h"
#include "html.h"
#include "problems.h"

#define KATEX "javascript/katex"
#define PRISM "nodejs/prismjs/components"

static const struct bundle {
    const char *package;
    const char *from; /* a folder below /usr/share */
    const char *pattern;
    const char *to;
} bundles[] = {
    {"libjs-katex", KATEX, "katex.min.*s", "katex"},
    {"fonts-katex", "fonts/truetype/katex", "*.woff2", "katex/fonts"},
    {"node-prismjs", PRISM, "prism-core.min.js", "prism"},
    {"node-prismjs", PRISM, "prism-clike.min.js", "prism"},
    {"node-prismjs", PRISM, "prism-c.min.js", "prism"},
    {"node-prismjs", PRISM, "prism-python.min.js", "prism"},
    /* Not Noto Looped Thai: Debian 12's hides a tone mark in the vowel below. */
    {"fonts-noto-core", "fonts/truetype/noto", "NotoSerifThai-*.ttf", "fonts"},
    {"fonts-dejavu-core", "fonts/truetype/dejavu", "DejaVuSansMono.ttf",
     "fonts"},
    {"fonts-dejavu-core", "fonts/truetype/dejavu", "DejaVuSansMono-Bold.ttf",
     "fonts"},
    {"fonts-tlwg-typo-ttf", "fonts/truetype/tlwg", "TlwgTypo.ttf", "fonts"},
    {"fonts-sil-charis", "fonts-sil-charis/woff2", "*.woff2", "fonts"},
};

/* Returns whether there was anything to copy. */
static bool copy_matching(const char *from, const char *pattern, const char *to)
{
    g_autoptr(GPtrArray) names = folder_list(from, pattern);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *copy = g_build_filename(to, names->pdata[i], NULL);
        file_copy(source, copy);
    }
    return names->len > 0;
}

static bool copy_bundle(const struct bundle *bundle, const char *folder)
{
    const char *share = g_getenv("BOOK_SHARE");
    share = share ? share : "/usr/share";
    g_autofree char *from = g_build_filename(share, bundle->from, NULL);
    g_autofree char *to = g_build_filename(folder, bundle->to, NULL);
    g_autofree char *licence =
        g_build_filename(share, "doc", bundle->package, "copyright", NULL);
    g_autofree char *licence_copy =
        g_strdup_printf("%s/licences/%s.txt", folder, bundle->package);
    if (!file_exists(licence) || !copy_matching(from, bundle->pattern, to)) {
        return false;
    }
    file_copy(licence, licence_copy);
    return true;
}

void assets_copy(const char *folder)
{
    g_autoptr(GString) missing = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(bundles); i++) {
        if (!copy_bundle(&bundles[i], folder) &&
            !g_str_has_suffix(missing->str, bundles[i].package)) {
            g_string_append_printf(missing, " %s", bundles[i].package);
        }
    }
    if (missing->len > 0) {
        fatal("fonts or scripts are missing. Run:\n  sudo apt install%s",
              missing->str);
    }
    copy_matching(WEB_FOLDER, "*.css", folder);
    copy_matching(WEB_FOLDER, "*.js", folder);
    copy_matching(WEB_FOLDER, "*.svg", folder);
}
