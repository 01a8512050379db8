#include "import/tiled/layer_data.h"

#include <limits.h>
#include <nettle/base64.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "import/tiled/document.h"
#include "underheel/base/buffer.h"

enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };

static bool check_count(size_t found, size_t count, Problem *problem) {
    return found == count ||
           problem_set(problem, 0, 0, "its data holds %s than the %zu tiles of its size",
                       found < count ? "fewer" : "more", count);
}

static bool is_tile_number(int64_t number) {
    return number >= INT32_MIN && number <= UINT32_MAX;
}

static bool read_array(const json_t *array, uint32_t *numbers, size_t count, Problem *problem) {
    if (!check_count(json_array_size(array), count, problem)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(array, i);
        const double number = json_number_value(value);
        if (!json_is_number(value) || number < INT32_MIN || number > UINT32_MAX ||
            number != (double)(int64_t)number) {
            return problem_set(problem, 0, 0, "item %zu of its data is not a tile's number", i + 1);
        }
        numbers[i] = (uint32_t)(int64_t)number;
    }
    return true;
}

static bool read_csv(Text text, uint32_t *numbers, size_t count, Problem *problem) {
    size_t found = 0;
    for (; text.length > 0 && found < count; found++) {
        Text part;
        int64_t number = 0;
        text_take_part(&text, ',', &part);
        part = text_trim(part);
        if (!text_to_integer(part, &number) || !is_tile_number(number)) {
            return problem_set(problem, 0, 0, "'%.*s' in its data is not a tile's number",
                               EXCERPT_PRINTF(part));
        }
        numbers[found] = (uint32_t)number;
    }
    return check_count(found + text_trim(text).length, count, problem);
}

// Each unpacker returns the bytes that the data holds, or more than `size` if they do not fit, or
// -1 if it is damaged.

static int64_t unpack_plain(Text packed, void *bytes, size_t size) {
    memcpy(bytes, packed.start, packed.length < size ? packed.length : size);
    return (int64_t)packed.length;
}

static int64_t unpack_zlib(Text packed, void *bytes, size_t size) {
    z_stream stream = {.next_in = (const Bytef *)packed.start,
                       .avail_in = (uInt)packed.length,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return -1;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return (int64_t)stream.total_out;
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? INT64_MAX : -1;
}

static int64_t unpack_zstd(Text packed, void *bytes, size_t size) {
    const size_t result = ZSTD_decompress(bytes, size, packed.start, packed.length);
    if (!ZSTD_isError(result)) {
        return (int64_t)result;
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? INT64_MAX : -1;
}

static const struct {
    const char *name;
    int64_t (*unpack)(Text packed, void *bytes, size_t size);
} compressions[] = {
    {"", unpack_plain},
    {"zlib", unpack_zlib},
    {"gzip", unpack_zlib},
    {"zstd", unpack_zstd},
};

static void from_little_endian(uint32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const unsigned char *bytes = (const unsigned char *)&numbers[i];
        uint32_t number = 0;
        for (size_t place = 0; place < sizeof number; place++) {
            number |= (uint32_t)bytes[place] << (place * CHAR_BIT);
        }
        numbers[i] = number;
    }
}

static bool decode_base64(Text text, Buffer *bytes) {
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    size_t length = BASE64_DECODE_LENGTH(text.length);
    uint8_t *decoded = (uint8_t *)buffer_reserve(bytes, length);
    const bool is_decoded =
        base64_decode_update(&decoder, &length, decoded, text.length, text.start);
    buffer_commit(bytes, is_decoded ? length : 0);
    return is_decoded;
}

static bool read_base64(Text text, Text compression, uint32_t *numbers, size_t count,
                        Problem *problem) {
    const int row = ROW_NAMED(compressions, compression);
    if (row < 0) {
        return problem_set(problem, 0, 0, "unknown compression '%.*s'; use zlib, gzip or zstd",
                           EXCERPT_PRINTF(compression));
    }
    Buffer packed = {0};
    const bool is_decoded = decode_base64(text, &packed);
    const size_t size = count * sizeof *numbers;
    const int64_t found = compressions[row].unpack(buffer_text(&packed), numbers, size);
    buffer_free(&packed);
    if (!is_decoded) {
        return problem_set(problem, 0, 0, "its data is not base64");
    }
    if (found < 0) {
        return problem_set(problem, 0, 0, "its %s data is damaged", compressions[row].name);
    }
    if ((uint64_t)found != size) {
        return check_count((uint64_t)found < size ? 0 : SIZE_MAX, count, problem);
    }
    from_little_endian(numbers, count);
    return true;
}

bool layer_data_read(const json_t *layer, const json_t *chunk, uint32_t *numbers, size_t count,
                     Problem *problem) {
    const json_t *data = json_object_get(chunk, "data");
    const Text encoding = tiled_text(layer, "encoding");
    if (json_is_array(data)) {
        return read_array(data, numbers, count, problem);
    }
    const Text text = text_of(json_is_string(data) ? json_string_value(data) : "");
    if (text_is(encoding, "base64")) {
        return read_base64(text, tiled_text(layer, "compression"), numbers, count, problem);
    }
    return encoding.length == 0 || text_is(encoding, "csv")
               ? read_csv(text, numbers, count, problem)
               : problem_set(problem, 0, 0, "unknown encoding '%.*s'; use csv or base64",
                             EXCERPT_PRINTF(encoding));
}
