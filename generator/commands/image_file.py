"""An image file as a picture: upright, lifted off its ground, cropped and shrunk to the grid."""

import struct
import warnings
from functools import reduce
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, UnidentifiedImageError

from generator.maker.picture import Picture, PictureError
from generator.maker.tracing import SAMPLES, trace
from generator.puzzle.board_link import MIN_SIDE

FORMATS = ("PNG", "JPEG", "WEBP")
MAX_MEGABYTES = 30
MAX_MEGAPIXELS = 50
WORKING_SIZE = 1600, 1600
SAME = 28  # the most that a channel strays within a plain ground, as it does in a JPEG
FAINTEST = 64  # any less opaque is shadow or glow, and is cropped
# By EXIF orientation. `exif_transpose` would also rewrite the other tags, and fail on odd ones.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read_picture(file: Path, size: int) -> Picture:
    """`size` is the number of squares on the longer side."""
    image = _off_its_ground(_decode(file))
    box = image.getchannel("A").point(lambda alpha: alpha >= FAINTEST).getbbox()
    if not box:
        raise PictureError("it is blank: there is nothing on its ground")
    image = image.crop(box)
    width, height = (max(1, round(side * size / max(image.size))) for side in image.size)
    image = image.resize((width * SAMPLES, height * SAMPLES), Image.Resampling.BOX)
    left, top = (SAMPLES * (max(0, MIN_SIDE - side) // 2) for side in (width, height))
    width, height = max(width, MIN_SIDE), max(height, MIN_SIDE)
    image = image.crop((-left, -top, width * SAMPLES - left, height * SAMPLES - top))
    return trace(image.tobytes(), width, height)


def _decode(file: Path) -> Image.Image:
    if file.stat().st_size > MAX_MEGABYTES * 10**6:
        raise PictureError(f"it is over {MAX_MEGABYTES} MB")
    too_large = PictureError(f"it is over {MAX_MEGAPIXELS} megapixels")
    with file.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            image: Image.Image = Image.open(stream, formats=FORMATS)
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            image.draft(None, WORKING_SIZE)
            turn = TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                image = image.point(lambda level: level / 257)
            image = image.convert("RGBA")
        except Image.DecompressionBombError:
            raise too_large from None
        except UnidentifiedImageError:
            raise PictureError("it is not a PNG, JPEG or WebP image") from None
        except (OSError, SyntaxError, ValueError, struct.error) as error:
            raise PictureError(f"it is damaged: {error}") from None
    image.thumbnail(WORKING_SIZE, Image.Resampling.BOX)
    return image if turn is None else image.transpose(turn)


def _off_its_ground(image: Image.Image) -> Image.Image:
    """An opaque image has a plain ground if three of its corners are alike."""
    if any(image.getchannel("A").histogram()[:FAINTEST]):
        return image
    right, bottom = image.width - 1, image.height - 1
    rgb = image.convert("RGB")
    corners = [rgb.crop((x, y, x + 1, y + 1)).tobytes() for x in (0, right) for y in (0, bottom)]
    for corner in corners:
        if sum(_alike(corner, other) for other in corners) >= 3:
            strays = ImageChops.difference(rgb, Image.new("RGB", rgb.size, tuple(corner))).split()
            image.putalpha(reduce(ImageChops.lighter, strays).point(lambda s: 255 * (s > SAME)))
            break
    return image


def _alike(one: bytes, other: bytes) -> bool:
    return all(abs(a - b) <= SAME for a, b in zip(one, other, strict=True))
