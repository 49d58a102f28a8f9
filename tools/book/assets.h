/* Copies in what the pages load: our own styles and scripts, and Debian's. */
#ifndef BOOK_ASSETS_H
#define BOOK_ASSETS_H

/* Stops, naming the packages to install, if any is missing. */
void assets_copy(const char *folder);

#endif
