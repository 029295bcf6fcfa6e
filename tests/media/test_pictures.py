import io
import struct

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageOps

from casewright.core.errors import InputError
from casewright.media import decode_image, read_clean_image, read_image, read_pixels
from casewright.media.tags import image_tags, read_tags
from devices import (
    PATCHES,
    PICTURE,
    TO_ADOBE,
    TO_BT2020,
    TO_P3,
    bits,
    error,
    heic,
    hlg,
    linear,
    p3_profile,
    png,
    pq,
    srgb,
)

IN_P3 = srgb(linear() @ TO_P3.T)
SRGB_PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
GREY = PICTURE[..., 1]


def saved(path, values=PICTURE, mode=None, **options):
    image = Image.fromarray(values)
    quality = {} if path.suffix == ".tif" else {"quality": 95}
    (image.convert(mode, palette=Image.Palette.ADAPTIVE) if mode else image).save(path, **quality, **options)
    return path


def exif(**tags):
    found = Image.Exif()
    found.update({int(tag[1:]): value for tag, value in tags.items()})
    return found


def hdr_heic(path, curve, code):
    values = bits(curve(linear() @ TO_BT2020.T), 16)
    return heic(path, values, color_primaries=9, transfer_characteristics=code, matrix_coefficients=9)


def p3_avif(path):
    data = saved(path, bits(IN_P3)).read_bytes()
    at = data.index(b"nclx") + 4
    path.write_bytes(data[:at] + struct.pack(">HH", 12, 13) + data[at + 4 :])


ADOBE = bits((linear() @ TO_ADOBE.T) ** (256 / 563))
P3_CHROMATICITY = struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
CONVERTED = {
    "plain.heic": heic,
    "profile.heic": lambda path: heic(path, bits(IN_P3), icc_profile=p3_profile()),
    "codes.heic": lambda path: heic(path, bits(IN_P3, 16), color_primaries=12, transfer_characteristics=13),
    "hlg.heic": lambda path: hdr_heic(path, hlg, 18),
    "pq.heic": lambda path: hdr_heic(path, pq, 16),
    "codes.avif": p3_avif,
    **{f"plain.{end}": saved for end in ("avif", "tif", "bmp", "gif")},
    **{
        f"profile.{end}": lambda path: saved(path, bits(IN_P3), icc_profile=p3_profile())
        for end in ("jpg", "png", "webp", "tif", "avif")
    },
    "broken_profile.jpg": lambda path: saved(path, icc_profile=b"junk" * 50),
    "adobe_by_exif.jpg": lambda path: saved(path, ADOBE, exif=exif(t34665={0xA001: 0xFFFF, 0xA005: {1: "R03"}})),
    "cmyk.jpg": lambda path: saved(path, mode="CMYK"),
    "deep.png": lambda path: png(path, bits(PICTURE / 255, 16)),
    "deep.tif": lambda path: cv2.imwrite(str(path), bits(PICTURE / 255, 16)[..., ::-1]),
    "float.tif": lambda path: cv2.imwrite(
        str(path), np.float32(PICTURE[..., ::-1] / 255), [cv2.IMWRITE_TIFF_COMPRESSION, 1]
    ),
    "linear.png": lambda path: png(path, bits(linear(), 16), gAMA=struct.pack(">I", 100_000)),
    "primaries.png": lambda path: png(path, bits(IN_P3), gAMA=struct.pack(">I", 45_455), cHRM=P3_CHROMATICITY),
    "pq.png": lambda path: png(path, bits(pq(linear() @ TO_BT2020.T), 16), cICP=bytes([9, 16, 0, 1])),
    "moving.png": lambda path: saved(path, save_all=True, append_images=[Image.fromarray(~PICTURE)]),
}


@pytest.mark.parametrize("name", CONVERTED)
def test_a_picture_is_stored_as_a_plain_png_of_its_colours(tmp_path, name):
    CONVERTED[name](path := tmp_path / name)
    blob = read_image(path)
    stored = Image.open(io.BytesIO(blob.data))
    assert (stored.format, stored.mode, stored.info, stored.n_frames) == ("PNG", "RGB", {}, 1)
    assert error(np.asarray(stored)) <= 4
    assert read_clean_image(path) == blob


def test_wide_colours_that_are_not_declared_come_out_wrong(tmp_path):
    for values in (bits(IN_P3), ADOBE, bits(hlg(linear() @ TO_BT2020.T))):
        assert error(read_pixels(saved(tmp_path / "a.png", values))) > 12


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((f"a.{end}", options) for end in ("png", "jpg", "webp") for options in ({}, {"icc_profile": SRGB_PROFILE})),
        *(("a.png", {"mode": mode}) for mode in ("P", "L", "RGBA")),
    ],
)
def test_a_plain_picture_keeps_its_bytes_and_its_values(tmp_path, name, options):
    path = saved(tmp_path / name, **options)
    assert read_image(path).data == path.read_bytes()
    assert np.array_equal(read_pixels(path), Image.open(path).convert("RGB"))


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("a.png", bits(GREY / 255, 16)),
        ("a.tif", bits(GREY / 255, 16)),
        ("a.tif", np.float32(GREY / 255)),
        ("a.tif", np.float32(GREY)),
        ("a.tif", np.int32(GREY) * 257),
    ],
)
def test_deep_grey_is_scaled_and_not_clipped(tmp_path, name, values):
    assert error(read_pixels(saved(tmp_path / name, values)), PATCHES[..., 1:2]) <= 1


def test_a_grey_profile_is_applied(tmp_path):
    profile = bytearray(SRGB_PROFILE.replace(b"RGB XYZ ", b"GRAYXYZ ").replace(b"rTRC", b"kTRC"))
    [at] = struct.unpack_from(">I", profile, profile.index(b"kTRC") + 4)
    profile[at : at + 14] = b"curv" + struct.pack(">IIH", 0, 1, 256)  # a gamma of 1
    path = saved(tmp_path / "a.png", bits(linear(GREY)), icc_profile=bytes(profile))
    assert error(read_pixels(path), PATCHES[..., 1:2]) <= 2


ALPHA = np.array([[0, 128, 255]] * 2, np.uint8)
SEE_THROUGH = np.dstack([PICTURE, ALPHA.repeat(32, 0).repeat(32, 1)])
TRANSPARENT = {
    **{f"a.{end}": lambda path: saved(path, SEE_THROUGH) for end in ("png", "webp", "tif", "avif")},
    "a.heic": lambda path: heic(path, SEE_THROUGH),
    "palette.png": lambda path: Image.fromarray(SEE_THROUGH).quantize().save(path),
    "deep.png": lambda path: png(path, bits(SEE_THROUGH / 255, 16)),
    "grey.png": lambda path: png(path, SEE_THROUGH[..., 1::2]),
    "grey_deep.png": lambda path: png(path, bits(SEE_THROUGH[..., 1::2] / 255, 16)),
}


@pytest.mark.parametrize("name", TRANSPARENT)
def test_transparency_is_shown_over_white(tmp_path, name):
    TRANSPARENT[name](path := tmp_path / name)
    colours = PATCHES[..., 1:2] if "grey" in name else PATCHES
    shown = np.asarray(Image.open(io.BytesIO(read_image(path).data)))
    assert error(shown, 255 + (colours - 255) * (ALPHA[..., None] / 255)) <= 3


@pytest.mark.parametrize(("channels", "depth"), [(slice(3), 8), (slice(3), 16), (slice(1, 2), 8), (slice(1, 2), 16)])
def test_a_colour_that_is_declared_transparent_is_shown_white(tmp_path, channels, depth):
    values, wanted = bits(PICTURE[..., channels] / 255, depth), PATCHES[..., channels].copy()
    wanted[0, 0] = 255
    assert error(read_pixels(png(tmp_path / "a.png", values, tRNS=values[0, 0].astype(">u2").tobytes())), wanted) == 0


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_upright_once(tmp_path, orientation):
    upright = np.asarray(ImageOps.exif_transpose(Image.open(saved(tmp_path / "a.png", exif=exif(t274=orientation)))))
    for end in ("png", "jpg", "tif", "avif"):
        stored = read_image(saved(tmp_path / f"b.{end}", exif=exif(t274=orientation)))
        assert np.abs(np.asarray(Image.open(io.BytesIO(stored.data)), int) - upright).mean() < 3


def test_a_phones_tiled_and_turned_heic_comes_whole_and_upright(tmp_path, monkeypatch):
    monkeypatch.setattr(pillow_heif.options, "GRID_TILE_SIZE", 64)
    path = heic(tmp_path / "a.heic", np.rot90(PICTURE), exif=exif(t274=6).tobytes())
    assert b"grid" in path.read_bytes() and b"irot" in path.read_bytes()
    assert read_pixels(path).shape == PICTURE.shape and error(read_pixels(path)) <= 3


@pytest.mark.parametrize("end", ["jpg", "png", "heic", "avif"])
def test_a_place_is_reported_and_never_stored(tmp_path, end):
    path = (heic if end == "heic" else saved)(
        tmp_path / f"a.{end}", exif=exif(t34853={2: (48.0, 51.0, 27.0)}).tobytes()
    )
    assert read_tags(path, "image") == {"EXIF GPSLatitude": "(48.0, 51.0, 27.0)"}
    assert image_tags(read_image(path).data) == {}


def test_an_iptc_caption_is_reported_and_never_stored(tmp_path):
    field = b"\x1c\x02\x78\x00\x0dthe cup falls"
    block = b"Photoshop 3.0\x008BIM\x04\x04\0\0" + struct.pack(">I", len(field)) + field
    path = saved(tmp_path / "a.jpg", extra=b"\xff\xed" + struct.pack(">H", len(block) + 2) + block)
    assert read_tags(path, "image") == {"IPTC 120": "the cup falls"}
    assert b"cup" not in read_image(path).data


@pytest.mark.parametrize("name", ["plain.heic", "plain.avif", "plain.tif", "float.tif", "plain.bmp", "plain.gif"])
def test_the_limit_on_pixels_holds_for_every_format(tmp_path, monkeypatch, name):
    CONVERTED[name](path := tmp_path / name)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 6000)
    with pytest.raises(InputError, match=f"{name}: over the limit of 6,000 pixels"):
        read_image(path)


def test_a_raw_file_is_refused_and_not_taken_for_its_preview(tmp_path):
    path = saved(tmp_path / "a.tif", tiffinfo={50706: b"\1\4\0\0"}).rename(tmp_path / "a.dng")
    with pytest.raises(InputError, match=r"raw file.*Export it"):
        read_image(path)


def test_a_stored_picture_is_decoded_by_the_same_rules(tmp_path):
    assert error(decode_image(saved(tmp_path / "a.jpg", bits(IN_P3), icc_profile=p3_profile()).read_bytes())) <= 3
