/* Stands in for the libraries of picture formats, and loads them at the first call. Most runs make
 * none, and merely to have them linked takes 650 kB of resident memory.
 *
 * The compiler holds each row to the library's header, and the linker reports one that is missing.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gif_lib.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/mux.h>

/* The names that the linker would have recorded, and then NULL. The build makes this. */
extern const char *const picture_library_names[];

/* A caller has no way to fail, so this aborts, which restores the terminal as any crash does. */
static _Noreturn void give_up(const char *reason)
{
    fprintf(stderr, "cinders: %s; install the libraries that it was built with\n", reason);
    abort();
}

/* ISO C has no cast from dlsym's pointer to a function's. */
static void find(const char *name, void *function)
{
    void *address = NULL;

    for (const char *const *file = picture_library_names; *file && !address; file++) {
        void *library = dlopen(*file, RTLD_LAZY);

        if (!library)
            give_up(dlerror());
        address = dlsym(library, name);
    }
    if (!address)
        give_up(dlerror());
    memcpy(function, (void *)&address, sizeof address);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */
#define PARAMETERS_1(A) A a
#define PARAMETERS_2(B, ...) B b, PARAMETERS_1(__VA_ARGS__)
#define PARAMETERS_3(C, ...) C c, PARAMETERS_2(__VA_ARGS__)
#define PARAMETERS_4(D, ...) D d, PARAMETERS_3(__VA_ARGS__)
#define PARAMETERS_5(E, ...) E e, PARAMETERS_4(__VA_ARGS__)
#define PARAMETERS_6(F, ...) F f, PARAMETERS_5(__VA_ARGS__)
#define PARAMETERS_7(G, ...) G g, PARAMETERS_6(__VA_ARGS__)
#define ARGUMENTS_1 a
#define ARGUMENTS_2 b, a
#define ARGUMENTS_3 c, b, a
#define ARGUMENTS_4 d, c, b, a
#define ARGUMENTS_5 e, d, c, b, a
#define ARGUMENTS_6 f, e, d, c, b, a
#define ARGUMENTS_7 g, f, e, d, c, b, a

#define STAND_IN(type, verb, name, count, ...) \
    type name(PARAMETERS_##count(__VA_ARGS__)) \
    {                                          \
        static __typeof__(name) *real;         \
                                               \
        if (!real)                             \
            find(#name, (void *)&real);        \
        verb real(ARGUMENTS_##count);          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each takes the number of its parameters, and then their types. */
#define FUNCTION(type, name, ...) STAND_IN(type, return, name, __VA_ARGS__)
#define PROCEDURE(name, ...) STAND_IN(void, , name, __VA_ARGS__)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
/* clang-format off */
FUNCTION(int, DGifCloseFile, 2, GifFileType *, int *)
FUNCTION(int, DGifExtensionToGCB, 3, size_t, const GifByteType *, GraphicsControlBlock *)
FUNCTION(int, DGifGetCodeNext, 2, GifFileType *, GifByteType **)
FUNCTION(int, DGifGetExtension, 3, GifFileType *, int *, GifByteType **)
FUNCTION(int, DGifGetExtensionNext, 2, GifFileType *, GifByteType **)
FUNCTION(int, DGifGetImageDesc, 1, GifFileType *)
FUNCTION(int, DGifGetLine, 3, GifFileType *, GifPixelType *, int)
FUNCTION(int, DGifGetRecordType, 2, GifFileType *, GifRecordType *)
FUNCTION(GifFileType *, DGifOpen, 3, void *, InputFunc, int *)
FUNCTION(int, EGifCloseFile, 2, GifFileType *, int *)
FUNCTION(size_t, EGifGCBToExtension, 2, const GraphicsControlBlock *, GifByteType *)
FUNCTION(GifFileType *, EGifOpen, 3, void *, OutputFunc, int *)
FUNCTION(int, EGifPutExtension, 4, GifFileType *, int, int, const void *)
FUNCTION(int, EGifPutExtensionBlock, 3, GifFileType *, int, const void *)
FUNCTION(int, EGifPutExtensionLeader, 2, GifFileType *, int)
FUNCTION(int, EGifPutExtensionTrailer, 1, GifFileType *)
FUNCTION(int, EGifPutImageDesc, 7, GifFileType *, int, int, int, int, bool, const ColorMapObject *)
FUNCTION(int, EGifPutLine, 3, GifFileType *, GifPixelType *, int)
FUNCTION(int, EGifPutScreenDesc, 6, GifFileType *, int, int, int, int, const ColorMapObject *)
PROCEDURE(EGifSetGifVersion, 2, GifFileType *, bool)
FUNCTION(int, GifBitSize, 1, int)
FUNCTION(const char *, GifErrorString, 1, int)

FUNCTION(VP8StatusCode, WebPDecode, 3, const uint8_t *, size_t, WebPDecoderConfig *)
PROCEDURE(WebPDemuxDelete, 1, WebPDemuxer *)
FUNCTION(int, WebPDemuxGetFrame, 3, const WebPDemuxer *, int, WebPIterator *)
FUNCTION(WebPDemuxer *, WebPDemuxInternal, 4, const WebPData *, int, WebPDemuxState *, int)
PROCEDURE(WebPDemuxReleaseIterator, 1, WebPIterator *)
PROCEDURE(WebPFree, 1, void *)
FUNCTION(VP8StatusCode, WebPGetFeaturesInternal, 4, const uint8_t *, size_t,
         WebPBitstreamFeatures *, int)
FUNCTION(int, WebPInitDecoderConfigInternal, 2, WebPDecoderConfig *, int)
FUNCTION(WebPMuxError, WebPMuxAssemble, 2, WebPMux *, WebPData *)
PROCEDURE(WebPMuxDelete, 1, WebPMux *)
FUNCTION(WebPMuxError, WebPMuxPushFrame, 3, WebPMux *, const WebPMuxFrameInfo *, int)
FUNCTION(WebPMuxError, WebPMuxSetAnimationParams, 2, WebPMux *, const WebPMuxAnimParams *)
FUNCTION(WebPMux *, WebPNewInternal, 1, int)

FUNCTION(ExifEntry *, exif_content_get_entry, 2, ExifContent *, ExifTag)
FUNCTION(ExifByteOrder, exif_data_get_byte_order, 1, ExifData *)
FUNCTION(ExifData *, exif_data_new_from_data, 2, const unsigned char *, unsigned int)
PROCEDURE(exif_data_unref, 1, ExifData *)
FUNCTION(ExifShort, exif_get_short, 2, const unsigned char *, ExifByteOrder)

PROCEDURE(jpeg_CreateDecompress, 3, j_decompress_ptr, int, size_t)
PROCEDURE(jpeg_destroy_decompress, 1, j_decompress_ptr)
FUNCTION(int, jpeg_read_header, 2, j_decompress_ptr, boolean)
FUNCTION(JDIMENSION, jpeg_read_scanlines, 3, j_decompress_ptr, JSAMPARRAY, JDIMENSION)
FUNCTION(boolean, jpeg_resync_to_restart, 2, j_decompress_ptr, int)
PROCEDURE(jpeg_set_marker_processor, 3, j_decompress_ptr, int, jpeg_marker_parser_method)
FUNCTION(boolean, jpeg_start_decompress, 1, j_decompress_ptr)
FUNCTION(struct jpeg_error_mgr *, jpeg_std_error, 1, struct jpeg_error_mgr *)

FUNCTION(png_infop, png_create_info_struct, 1, png_const_structrp)
FUNCTION(png_structp, png_create_read_struct, 4, png_const_charp, png_voidp, png_error_ptr,
         png_error_ptr)
PROCEDURE(png_destroy_read_struct, 3, png_structpp, png_infopp, png_infopp)
FUNCTION(png_voidp, png_get_error_ptr, 1, png_const_structrp)
FUNCTION(png_byte, png_get_interlace_type, 2, png_const_structrp, png_const_inforp)
FUNCTION(png_voidp, png_get_progressive_ptr, 1, png_const_structrp)
FUNCTION(int, png_image_write_to_memory, 7, png_imagep, void *, png_alloc_size_t *, int,
         const void *, png_int_32, const void *)
PROCEDURE(png_process_data, 4, png_structrp, png_inforp, png_bytep, size_t)
PROCEDURE(png_read_update_info, 2, png_structrp, png_inforp)
PROCEDURE(png_save_uint_32, 2, png_bytep, png_uint_32)
PROCEDURE(png_set_add_alpha, 3, png_structrp, png_uint_32, int)
PROCEDURE(png_set_bgr, 1, png_structrp)
PROCEDURE(png_set_crc_action, 3, png_structrp, int, int)
PROCEDURE(png_set_expand, 1, png_structrp)
PROCEDURE(png_set_gray_to_rgb, 1, png_structrp)
FUNCTION(int, png_set_option, 3, png_structrp, int, int)
PROCEDURE(png_set_progressive_read_fn, 5, png_structrp, png_voidp, png_progressive_info_ptr,
          png_progressive_row_ptr, png_progressive_end_ptr)
PROCEDURE(png_set_strip_16, 1, png_structrp)
PROCEDURE(png_set_user_limits, 3, png_structrp, png_uint_32, png_uint_32)
/* clang-format on */
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
