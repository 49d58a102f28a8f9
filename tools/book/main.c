/* The book builder's command line. book.mk runs it from the top folder, and
 * `workbook handout --web` from a folder that holds a course's chapters. */
#include "problems.h"
#include "refresh.h"
#include "site.h"

static void build_site(enum book_kind kind, const char *build, const char *name)
{
    static struct book book;
    book = book_load(kind, build);
    g_autofree char *folder = g_build_filename(build, name, NULL);
    site_build(&book, folder);
}

static void refresh(enum book_kind kind, const char *build,
                    enum when_stale action)
{
    static struct book book;
    book = book_load(kind, build);
    refresh_book(&book, build, action);
}

int main(int argc, char **argv)
{
    const char *command = argc == 3 ? argv[1] : "";
    if (g_str_equal(command, "refresh")) {
        refresh(BOOK_TO_READ, argv[2], REWRITE);
    } else if (g_str_equal(command, "fresh-check")) {
        refresh(BOOK_TO_READ, argv[2], REPORT);
    } else if (g_str_equal(command, "book")) {
        build_site(BOOK_TO_READ, argv[2], "book");
    } else if (g_str_equal(command, "web")) {
        build_site(BOOK_LIVE, argv[2], "web");
    } else if (g_str_equal(command, "course")) {
        refresh(BOOK_COURSE, argv[2], REWRITE);
        if (problem_count() == 0) {
            build_site(BOOK_COURSE, argv[2], "web");
        }
    } else {
        fatal("usage: book-builder refresh|fresh-check|book|web|course "
              "BUILD_FOLDER");
    }
    return problem_count() > 0;
}
