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

/* A scan of a few bytes can cost a pass over the whole picture, so the number of scans is limited.
 * Encoders normally write about ten. */
enum { MAX_SCANS = 500, MAX_SCANNED_MEGAPIXELS = 32 * IMAGE_MAX_MEGAPIXELS };

typedef struct {
    Decoder *decoder;
    struct jpeg_decompress_struct info;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    struct jpeg_progress_mgr progress;
    size_t rows_unread; /* rows of blocks left in the scan at the last request for input */
    jmp_buf on_failure; /* callbacks jump here after setting the error */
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
        JERR_IMAGE_TOO_BIG) /* if our size limit is exceeded too, report that instead */
        decoder_accept_size(jpeg->decoder, jpeg->info.image_width, jpeg->info.image_height);
    longjmp(jpeg->on_failure, 1);
}

/* Warnings are ignored, as in image viewers. The exceptions are two warnings which, at the end of
 * the file, mean that libjpeg is inventing the missing pixels. */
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

/* Past the end of the file it supplies an end marker, so that a file that lacks only that marker is
 * still decoded. */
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

/* Stores the first APP1 segment that holds EXIF data. jpeg_save_markers is not used, because it
 * stores every segment, in time quadratic in their number. */
static boolean read_app1(j_decompress_ptr info)
{
    Buffer *exif = &((Jpeg *)info->client_data)->decoder->exif;
    const long high = take_byte(info);
    long count = (high << 8 | take_byte(info)) - 2; /* the length includes these 2 bytes */

    if (exif_has_header(exif)) {
        skip_source(info, count);
        return TRUE;
    }
    buffer_clear(exif);
    while (count-- > 0)
        buffer_add(exif, &(char){(char)take_byte(info)}, 1);
    return TRUE;
}

/* Whether a file without an end marker nevertheless has all its pixels. libjpeg gives no warning
 * for a file truncated between two scans, or anywhere in arithmetic-coded data. With arithmetic
 * coding, a truncation within the last row of blocks cannot be detected. */
static bool has_all_pixels(const Jpeg *jpeg)
{
    const struct jpeg_decompress_struct *info = &jpeg->info;

    for (int component = 0; component < info->num_components; component++) {
        if (!info->comp_info[component].quant_table) /* set by the component's first scan */
            return false;
        for (int i = 0; info->progressive_mode && i < DCTSIZE2; i++)
            if (info->coef_bits[component][i] != 0)
                return false;
    }
    return !info->arith_code || jpeg->rows_unread <= 1;
}

/* Returns the factor by which to shrink the picture while decoding. libjpeg is fastest at 2, 4 and
 * 8. */
static unsigned reduction(const Decoder *decoder)
{
    const size_t side = larger(decoder->width, decoder->height);
    unsigned divisor = DCTSIZE;

    while (divisor > 1 && side / divisor < IMAGE_KEPT_SIDE)
        divisor /= 2;
    return divisor;
}

/* Converts CMYK to RGB. By Adobe's convention the values are inverted, so 255 means no ink. The K
 * channel has been decoded into the pixel's alpha. */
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

/* Reading stops after the last row, so any damage after the pixel data is ignored. */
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

/* The state lives in the caller, because longjmp leaves this function's local variables
 * undefined. */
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
