/* Bytes to text, for rosters and scripts alike. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

enum encoding { UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252, NOT_TEXT };

/* What a reader is told of bytes that were taken for Windows-1252, after the name of their file. */
#define READ_AS_WINDOWS_1252 \
    "is not UTF-8, and was read as Windows-1252. If a letter is wrong, save it as UTF-8."

/* What the first two bytes of a file show: UTF-16 of either kind, or else UTF-8. */
enum encoding encoding_of(const char *bytes, size_t size);

/* Turns bytes into UTF-8 with no byte-order mark, and returns what they were: the encoding given,
 * or Windows-1252 if they are not the UTF-8 that it says. NOT_TEXT leaves them as they are. */
enum encoding bytes_to_text(struct buffer *bytes, enum encoding encoding);

#endif
