/* The book builder's command line. */
#include "problems.h"
#include "refresh.h"

int main(int argc, char **argv)
{
    if (argc != 3) {
        fatal("usage: book-builder refresh|fresh-check BUILD_FOLDER");
    }
    struct book book = book_load();
    refresh_book(&book, argv[2],
                 g_str_equal(argv[1], "refresh") ? REWRITE : REPORT);
    return problem_count() > 0;
}
