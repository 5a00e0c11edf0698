#include "base/encoding.h"
#include "base/utf8.h"
#include <errno.h>
#include <iconv.h>
#include <string.h>

/* UTF-16 with no byte-order mark gives itself away by the zero byte of its first letter. */
enum encoding encoding_of(const char *bytes, size_t size)
{
    const unsigned char *byte = (const unsigned char *)bytes;
    if (size < 2)
        return UTF_8;
    if ((byte[0] == 0xff && byte[1] == 0xfe) || (byte[0] >= '\t' && !byte[1]))
        return UTF_16LE;
    if ((byte[0] == 0xfe && byte[1] == 0xff) || (!byte[0] && byte[1] >= '\t'))
        return UTF_16BE;
    return UTF_8;
}

static bool convert(struct buffer *bytes, enum encoding encoding)
{
    static const char *const names[] = {
        [UTF_16LE] = "UTF-16LE", [UTF_16BE] = "UTF-16BE", [WINDOWS_1252] = "WINDOWS-1252"};
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter == -1)
        return false;
    struct buffer text = {0};
    char *in = bytes->data, chunk[4096];
    bool good = true;
    for (size_t left = bytes->length; good && left;) {
        char *to = chunk;
        size_t room = sizeof chunk;
        good = iconv(converter, &in, &left, &to, &room) != (size_t)-1 || errno == E2BIG;
        buffer_append(&text, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    bytes->failed |= text.failed;
    if (good && !text.failed) {
        buffer_clear(bytes);
        buffer_append(bytes, buffer_text(&text), text.length);
    }
    buffer_free(&text);
    return good;
}

static void drop_mark(struct buffer *text)
{
    if (strncmp(buffer_text(text), "\xef\xbb\xbf", 3) != 0)
        return;
    text->length -= 3;
    memmove(text->data, text->data + 3, text->length + 1);
}

enum encoding bytes_to_text(struct buffer *bytes, enum encoding encoding)
{
    if (encoding == UTF_8 && !utf8_valid(buffer_text(bytes)))
        encoding = WINDOWS_1252;
    if (encoding != UTF_8 && !bytes->failed && !convert(bytes, encoding))
        return NOT_TEXT;
    drop_mark(bytes);
    return strlen(buffer_text(bytes)) == bytes->length ? encoding : NOT_TEXT;
}
