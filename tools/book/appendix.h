/* Writes the bodies of the pages that are no chapter. */
#ifndef BOOK_APPENDIX_H
#define BOOK_APPENDIX_H

#include "render.h"

void appendix_glossary(GString *html, const struct edition *edition);

/* Shows a source file, so that a link to it works on any static host. */
void appendix_file(GString *html, const struct book *book, const char *path);

#endif
