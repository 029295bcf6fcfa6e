"""Small files of the kinds that phones and cameras save. Each shows `PATCHES`, or plays `CHIRP`."""

import struct
import zlib
from fractions import Fraction

import av
import numpy as np
import pillow_heif
from PIL import ImageCms

PATCHES = np.array([[(190, 60, 50), (60, 170, 80), (70, 80, 190)], [(128, 128, 128), (40, 40, 40), (200, 160, 130)]])
PICTURE = PATCHES.repeat(32, 0).repeat(32, 1).astype(np.uint8)
RATE = 16_000
CHIRP = 0.3 * np.sin(2 * np.pi * (200 + 500 * (_time := np.arange(RATE) / RATE)) * _time)
# From linear sRGB
TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]])
TO_P3 = np.array([[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]])
TO_ADOBE = np.array([[0.7152, 0.2848, 0], [0, 1, 0], [0, 0.0412, 0.9588]])
_LUMA = {1: (0.2126, 0.0722), 6: (0.299, 0.114), 9: (0.2627, 0.0593)}


def error(pixels, wanted=PATCHES):
    """The largest difference from `wanted` at the middle of a patch."""
    rows, columns = pixels.shape[:2]
    return np.abs(pixels[rows // 4 :: rows // 2, columns // 6 :: columns // 3].astype(int) - wanted).max()


def linear(pixels=PICTURE):
    return np.where(pixels <= 10, pixels / 255 / 12.92, ((pixels / 255 + 0.055) / 1.055) ** 2.4)


def srgb(light):
    return np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def pq(light):
    power = (light * 203 / 10_000) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


def hlg(light):
    scene = (light * 203 / 1000) ** (1 / 1.2)
    upper = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), upper)


def bits(signal, depth=8):
    return np.round(signal * (2**depth - 1)).astype(np.uint8 if depth == 8 else np.uint16)


def p3_profile():
    """The sRGB profile of Little CMS, with the primaries of Display P3."""
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = (0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        [at] = struct.unpack_from(">I", data, data.index(tag) + 4)
        struct.pack_into(">3i", data, at + 8, *(round(each * 65536) for each in xyz))
    return bytes(data)


def png(path, values, **chunks):
    """Grey, grey with alpha, RGB or RGBA values of 8 or 16 bits."""
    rows, columns, channels = values.shape
    head = struct.pack(">IIBBxxx", columns, rows, 8 * values.itemsize, (0, 4, 2, 6)[channels - 1])
    lines = b"".join(b"\0" + row.astype(values.dtype.newbyteorder(">")).tobytes() for row in values)
    parts = {"IHDR": head, **chunks, "IDAT": zlib.compress(lines), "IEND": b""}
    bodies = (name.encode() + body for name, body in parts.items())
    framed = (struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) for body in bodies)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    return path


def heic(path, values=PICTURE, **options):
    mode = "RGBA"[: values.shape[2]] + (";16" if values.itemsize == 2 else "")
    picture = pillow_heif.from_bytes(mode, values.shape[1::-1], values.tobytes())
    picture.save(path, quality=95, enc_params={"preset": "ultrafast"}, **options)
    return path


def ycbcr(signal, matrix=6, depth=8, full=False):
    """A frame whose matrix and range are worked out here, and not by FFmpeg."""
    red, blue = _LUMA[matrix]
    luma = signal @ (red, 1 - red - blue, blue)
    chroma = (signal[..., 2] - luma) / (2 - 2 * blue), (signal[..., 0] - luma) / (2 - 2 * red)
    step, top = 2 ** (depth - 8), 2**depth - 1
    planes = [luma * top if full else (16 + 219 * luma) * step]
    planes += [128 * step + each * (top if full else 224 * step) for each in chroma]
    frame = av.VideoFrame(*signal.shape[1::-1], "yuv444p" if depth == 8 else "yuv444p10le")
    for plane, values in zip(frame.planes, planes, strict=True):
        rows = np.frombuffer(plane, np.uint8 if depth == 8 else "<u2").reshape(plane.height, -1)
        rows[:, : plane.width] = values.round()
    return frame


def clip(path, frames, codec="h264", times=None, turn=None, options=None, **tags):
    """Ten frames a second, unless `times` gives each one's place in tenths. `tags` are the encoder's attributes."""
    with av.open(path, "w") as file:
        file.metadata["location"] = "+48.8577+002.2950/"
        usual = {"crf": "4", "preset": "ultrafast"} if codec == "h264" else {}
        stream = file.add_stream(codec, rate=10, options=usual | (options or {}))
        stream.width, stream.height, stream.pix_fmt = frames[0].width, frames[0].height, frames[0].format.name
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
        if turn:
            stream.set_display_rotation(*turn)
        for at, frame in zip(times or range(len(frames)), frames, strict=True):
            frame.pts, frame.time_base = at, Fraction(1, 10)
            file.mux(stream.encode(frame))
        file.mux(stream.encode())
    return path


def hdr_clip(path, pictures, curve=hlg, **tags):
    frames = [ycbcr(curve((each / 255) ** 2.4 @ TO_BT2020.T), 9, 10) for each in pictures]
    return clip(path, frames, colorspace=9, color_primaries=9, color_trc=18 if curve is hlg else 16, **tags)


def add_sound(file, samples=CHIRP, codec="aac", layout="mono"):
    """Adds a track to a container. The function that it returns gives the packets, once all tracks are added."""
    stream = file.add_stream(codec, rate=RATE, layout=layout)
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1).astype(np.float32), format="flt", layout=layout)
    frame.sample_rate, frame.pts = RATE, 0
    return lambda: [*stream.encode(frame), *stream.encode()]


def recording(path, samples=CHIRP, codec="aac", layout="mono", **options):
    with av.open(path, "w", options=options) as file:
        file.metadata["title"] = "the cup falls"
        file.mux(add_sound(file, samples, codec, layout)())
    return path
