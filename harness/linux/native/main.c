/* The entry point of ./workbook and of build/lua, which runs tools and tests.
 * The Makefile says which of the two this is. */
#include "host.h"

int main(int argc, char **argv)
{
    return host_run(HOME_FOLDER, ENTRY_MODULE, argc, argv);
}
