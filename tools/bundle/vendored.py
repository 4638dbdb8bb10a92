"""The libraries inside wheels, and where the text of each one's licence is to be had."""

from typing import NamedTuple


class Part(NamedTuple):
    title: str
    licence: str
    debian: str  # the package whose copyright file has the text


_LAME = Part("LAME", "LGPL-2.0-or-later", "libmp3lame0")
_OPUS = Part("Opus", "BSD-3-Clause", "libopus0")
_OGG_VORBIS = Part("Ogg", "BSD-3-Clause", "libogg0"), Part("Vorbis", "BSD-3-Clause", "libvorbis0a")
_FFMPEG = (Part("FFmpeg", "LGPL-3.0-or-later, and GPL-3.0-or-later with x264", "ffmpeg"),)
_WEBP = (Part("WebP", "BSD-3-Clause", "libwebp-dev"),)
_NETTLE = (Part("Nettle", "LGPL-3.0-or-later or GPL-2.0-or-later", "libnettle8"),)

# By path in the bundle. Each has the libraries that are linked into it, too.
WITHOUT_NOTICE: dict[str, tuple[Part, ...]] = {
    "_soundfile_data/libsndfile*": (
        Part("libsndfile", "LGPL-2.1-or-later", "libsndfile1"),
        Part("FLAC", "BSD-3-Clause", "libflac-dev"),
        Part("mpg123", "LGPL-2.1-only", "libmpg123-dev"),
        *(_LAME, _OPUS, *_OGG_VORBIS),
    ),
    "av.libs/libavcodec-*": (*_FFMPEG, _LAME),
    "av.libs/libav[dfu]*": _FFMPEG,
    "av.libs/libsw*": _FFMPEG,
    "av.libs/libasound-*": (Part("ALSA", "LGPL-2.1-or-later", "libasound2-data"),),
    "av.libs/libdav1d-*": (Part("dav1d", "BSD-2-Clause", "libdav1d-dev"),),
    "av.libs/libdrm-*": (Part("libdrm", "MIT", "libdrm2"),),
    "av.libs/libgmp-*": (Part("GMP", "LGPL-3.0-or-later or GPL-2.0-or-later", "libgmp10"),),
    "av.libs/libgnutls-*": (Part("GnuTLS", "LGPL-2.1-or-later", "gnutls-bin"),),
    "av.libs/libhogweed-*": _NETTLE,
    "av.libs/libnettle-*": _NETTLE,
    "av.libs/libopus-*": (_OPUS,),
    "av.libs/libsharpyuv-*": _WEBP,
    "av.libs/libunistring-*": (Part("libunistring", "LGPL-3.0-or-later", "libunistring-dev"),),
    "av.libs/libvpl-*": (Part("Intel VPL", "MIT", "libvpl2"),),
    "av.libs/libvpx-*": (Part("libvpx", "BSD-3-Clause", "libvpx-dev"),),
    "av.libs/libwebp*": _WEBP,
    "av.libs/libx264-*": (Part("x264", "GPL-2.0-or-later", "libx264-dev"),),
    "av.libs/libXau-*": (Part("libXau", "MIT", "libxau6"),),
    "av.libs/libxcb-*": (Part("XCB", "MIT", "libxcb1"),),
    "panda3d/libpanda.so*": (
        Part("FreeType", "FTL", "libfreetype6"),
        Part("HarfBuzz", "MIT", "libharfbuzz0b"),
        Part("libjpeg", "IJG", "libturbojpeg0-dev"),
        Part("libpng", "libpng-2.0", "libpng-dev"),
        Part("LibTIFF", "libtiff", "libtiff-dev"),
        Part("libsquish", "MIT", "libsquish0"),
        Part("opusfile", "BSD-3-Clause", "libopusfile0"),
        Part("stb", "MIT", "libstb-dev"),
        Part("TinyXML", "Zlib", "libtinyxml-dev"),
        *(_OPUS, *_OGG_VORBIS),
    ),
    "panda3d/libpandaexpress.so*": (
        Part("OpenSSL", "OpenSSL", "android-libboringssl"),  # a fork that keeps the licence of OpenSSL 1
        Part("zlib", "Zlib", "zlib1g"),
    ),
}

# Their wheel's own notice covers these, and must be seen to: it has to hold the word given here.
IN_WHEELS_NOTICE = {
    "llvmlite/binding/libllvmlite.so": "LLVM",
    "panda3d/libp3dtool*": "Carnegie Mellon",
    "panda3d/libp3headlessgl.so": "Carnegie Mellon",
    "panda3d/libp3interrogatedb.so*": "Carnegie Mellon",
    "panda3d/libpandagl.so": "Carnegie Mellon",
    "*py.libs/libgfortran-*": "libgfortran",
    "*py.libs/libquadmath-*": "libquadmath",
    "*py.libs/libscipy_openblas*": "OpenBLAS",
    **{
        f"pillow.libs/lib{library}*": word
        for library, word in {
            "brotli": "BROTLI",
            "freetype": "FREETYPE",
            "harfbuzz": "HARFBUZZ",
            "jpeg": "LIBJPEG",
            "lzma": "LIBLZMA",
            "openjp2": "OPENJPEG",
            "png": "LIBPNG",
            "sharpyuv": "LIBWEBP",
            "tiff": "LIBTIFF",
            "webp": "LIBWEBP",
            "Xau": "XAU",
            "xcb": "XCB",
            "zstd": "ZSTD",
        }.items()
    },
}
