/* Decodes JPEG with libjpeg-turbo. */
#include "image/decoder.h"

#include "base/maths.h"
#include "image/exif.h"
#include "image/image.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

/* These need stdio.h first, and jerror.h needs the configuration that jpeglib.h brings. */
#include <jpeglib.h>

#include <jerror.h>

/* A scan of a few bytes can take a pass over the whole picture. Encoders write about ten. */
enum { MAX_SCANS = 500, MAX_SCANNED_MEGAPIXELS = 32 * IMAGE_MAX_MEGAPIXELS };

typedef struct {
    Decoder *decoder;
    struct jpeg_decompress_struct info;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    struct jpeg_progress_mgr progress;
    size_t rows_unread; /* rows of blocks left in the scan, when input was last asked for */
    jmp_buf on_failure; /* where a callback goes once it has set the error */
} Jpeg;

static void on_error(j_common_ptr info)
{
    Jpeg *jpeg = info->client_data;
    char cause[JMSG_LENGTH_MAX];

    info->err->format_message(info, cause);
    if (info->err->msg_code == JERR_OUT_OF_MEMORY)
        error_out_of_memory(jpeg->decoder->error);
    else
        decoder_fail(jpeg->decoder, cause);
    if (info->err->msg_code ==
        JERR_IMAGE_TOO_BIG) /* ours is the limit to name, if that is passed too */
        decoder_accept_size(jpeg->decoder, jpeg->info.image_width, jpeg->info.image_height);
    longjmp(jpeg->on_failure, 1);
}

/* Viewers show what the library only warns of, but these two mean that it is making up pixels. */
static void on_message(j_common_ptr info, int level)
{
    const Jpeg *jpeg = info->client_data;
    const int code = info->err->msg_code;

    (void)level;
    if (jpeg->decoder->file.overrun && (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC))
        on_error(info);
}

static void limit_scans(j_common_ptr info)
{
    Jpeg *jpeg = info->client_data;
    const int scans = jpeg->info.input_scan_number;

    if (scans > MAX_SCANS || scans * decoder_megapixels(jpeg->decoder) > MAX_SCANNED_MEGAPIXELS) {
        decoder_fail(jpeg->decoder, "too many scans");
        longjmp(jpeg->on_failure, 1);
    }
}

/* Past the end it gives the end marker, which may be all that the file lacks. */
static boolean fill_source(j_decompress_ptr info)
{
    static const uint8_t end[] = {0xff, JPEG_EOI};
    Jpeg *jpeg = info->client_data;
    const ByteSpan span = image_file_take(&jpeg->decoder->file, SIZE_MAX);

    jpeg->rows_unread = info->total_iMCU_rows - info->input_iMCU_row;
    info->src->next_input_byte = span.length ? span.bytes : end;
    info->src->bytes_in_buffer = span.length ? span.length : sizeof end;
    return TRUE;
}

static uint8_t take_byte(j_decompress_ptr info)
{
    if (info->src->bytes_in_buffer == 0)
        fill_source(info);
    info->src->bytes_in_buffer--;
    return *info->src->next_input_byte++;
}

static void skip_source(j_decompress_ptr info, long count)
{
    while (count-- > 0)
        take_byte(info);
}

static void do_nothing(j_decompress_ptr info)
{
    (void)info;
}

/* Keeps the first APP1 segment that is EXIF. jpeg_save_markers would keep them all, in a time that
 * grows with the square of their number. */
static boolean read_app1(j_decompress_ptr info)
{
    Buffer *exif = &((Jpeg *)info->client_data)->decoder->exif;
    const long high = take_byte(info);
    long count = (high << 8 | take_byte(info)) - 2; /* the length counts itself */

    if (exif_has_header(exif)) {
        skip_source(info, count);
        return TRUE;
    }
    buffer_clear(exif);
    while (count-- > 0)
        buffer_add(exif, &(char){(char)take_byte(info)}, 1);
    return TRUE;
}

/* For a file without its end marker. A cut between two scans draws no warning. Nor does any cut in
 * arithmetic coding, where one in the last row of blocks cannot be told from the true end. */
static bool has_all_pixels(const Jpeg *jpeg)
{
    const struct jpeg_decompress_struct *info = &jpeg->info;

    for (int component = 0; component < info->num_components; component++) {
        if (!info->comp_info[component].quant_table) /* set by its first scan */
            return false;
        for (int i = 0; info->progressive_mode && i < DCTSIZE2; i++)
            if (info->coef_bits[component][i] != 0)
                return false;
    }
    return !info->arith_code || jpeg->rows_unread <= 1;
}

/* The library's fastest reductions are by 2, 4 and 8. */
static unsigned reduction(const Decoder *decoder)
{
    const size_t side = larger(decoder->width, decoder->height);
    unsigned divisor = DCTSIZE;

    while (divisor > 1 && side / divisor < IMAGE_KEPT_SIDE)
        divisor /= 2;
    return divisor;
}

/* Inks are stored inverted, as Adobe began it: 255 is bare paper. Black has landed in the alpha. */
static void convert_cmyk(Bitmap *bitmap)
{
    const Pixel *end = bitmap->pixels + bitmap->width * bitmap->height;

    for (Pixel *pixel = bitmap->pixels; pixel < end; pixel++) {
        const Rgb inks = pixel->color;
        const unsigned light = pixel->alpha;

        *pixel =
            (Pixel){{(uint8_t)(inks.r * light / UINT8_MAX), (uint8_t)(inks.g * light / UINT8_MAX),
                     (uint8_t)(inks.b * light / UINT8_MAX)},
                    UINT8_MAX};
    }
}

/* It stops at the last row, so whatever follows the pixels does no harm. */
static bool read_pixels(Jpeg *jpeg)
{
    Decoder *decoder = jpeg->decoder;
    struct jpeg_decompress_struct *info = &jpeg->info;
    const bool is_cmyk = info->out_color_space == JCS_CMYK;

    if (!is_cmyk)
        info->out_color_space = JCS_EXT_RGBA;
    info->scale_num = 1;
    info->scale_denom = reduction(decoder);
    jpeg_start_decompress(info);
    if (!decoder_create_bitmap(decoder, info->output_width, info->output_height))
        return false;
    while (info->output_scanline < info->output_height) {
        JSAMPROW row = (JSAMPROW)bitmap_at(&decoder->bitmap, 0, info->output_scanline);

        jpeg_read_scanlines(info, &row, 1);
    }
    if (is_cmyk)
        convert_cmyk(&decoder->bitmap);
    return !decoder->file.overrun || has_all_pixels(jpeg) || decoder_fail_truncated(decoder);
}

/* The state is the caller's, since a jump leaves this function's own variables undefined. */
static bool read_jpeg(Jpeg *jpeg)
{
    struct jpeg_decompress_struct *info = &jpeg->info;

    if (setjmp(jpeg->on_failure))
        return false;
    jpeg_create_decompress(info);
    info->src = &jpeg->source;
    info->progress = &jpeg->progress;
    jpeg_set_marker_processor(info, JPEG_APP0 + 1, read_app1);
    jpeg_read_header(info, TRUE);
    return decoder_accept_size(jpeg->decoder, info->image_width, info->image_height) &&
           read_pixels(jpeg);
}

bool jpeg_decode(Decoder *decoder)
{
    Jpeg jpeg = {
        .decoder = decoder,
        .source = {.init_source = do_nothing,
                   .fill_input_buffer = fill_source,
                   .skip_input_data = skip_source,
                   .resync_to_restart = jpeg_resync_to_restart,
                   .term_source = do_nothing},
        .progress = {.progress_monitor = limit_scans},
    };

    jpeg.info.client_data = &jpeg;
    jpeg.info.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;

    const bool read = read_jpeg(&jpeg);

    jpeg_destroy_decompress(&jpeg.info);
    return read;
}
