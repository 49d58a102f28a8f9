/* The book builder's command line. book.mk runs it from the top folder. */
#include "problems.h"
#include "refresh.h"
#include "site.h"

int main(int argc, char **argv)
{
    static const char *const commands[] = {"refresh", "fresh-check", "book",
                                           "web", NULL};
    if (argc != 3 || !g_strv_contains(commands, argv[1])) {
        fatal("usage: book-builder refresh|fresh-check|book|web BUILD_FOLDER");
    }
    const char *command = argv[1];
    const char *build = argv[2];

    static struct book book;
    book = book_load();
    if (g_str_equal(command, "book") || g_str_equal(command, "web")) {
        g_autofree char *folder = g_build_filename(build, command, NULL);
        site_build(&book, folder, g_str_equal(command, "web"));
    } else {
        refresh_book(&book, build,
                     g_str_equal(command, "refresh") ? REWRITE : REPORT);
    }
    return problem_count() > 0;
}
