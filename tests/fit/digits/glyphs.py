"""The shapes of digits: from fonts, and as a pen would draw them."""

import subprocess
from pathlib import Path
from random import Random
from typing import Any, NewType

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[Any]
Digit = NewType("Digit", int)
Font = dict[str, Pixels]
"""Each character's ink from 0 to 1, cut to its bounds."""

CHARACTERS = "123456789ACEFHKMNRVWX"
NOT_TEXT = ("D050000L", "StandardSymbols", "math", "Z003", "chorus", "_K", "_I.", "Hairline", "Thin")

# Strokes through points on a pad of 10 by 10, written "xy". A repeated point makes a corner.
STROKES = {
    1: ["50 59", "23 60 60 69", "32 50 50 59|29 89", "15 70 70 69"],
    2: ["12 40 71 73 46 19 19 99", "12 40 71 74 48 18 27 58 99", "11 50 72 19 19 58 98"],
    3: ["11 50 72 44 44 76 78 49 18", "10 80 80 44 44 86 68 39 18", "21 60 72 34 34 85 78 29"],
    4: ["20 15 15 95|71 69", "60 16 16 96|60 69", "40 16 16 86|64 69", "10 14 45 74|70 79"],
    5: ["80 20 20 24 24 54 86 68 39 18", "30 24 24 64 87 59 18|30 90", "80 31 23 65 77 49 18"],
    6: ["70 32 16 39 68 76 55 27", "60 23 17 49 87 65 36 38", "50 24 28 59 87 75 46"],
    7: ["10 80 80 49", "10 80 80 39|25 85", "12 10 10 80 80 55 49", "11 50 80 80 59|35 84"],
    8: ["71 40 22 55 77 49 17 45 71", "50 22 44 72 50|44 17 49 87 44", "60 21 33 67 49 27 54 81"],
    9: ["71 40 12 34 73 71 71 69", "71 40 12 34 73 71 71 76 59 18", "81 50 22 44 81 81 49"],
}


def load_fonts(kind: str) -> list[list[Font]]:
    """The fonts of each package of this kind in `fonts.txt`."""
    lines = (Path(__file__).parent / "fonts.txt").read_text().splitlines()
    packages = [line.split()[1] for line in lines if line.startswith(kind)]
    return [[_render(path) for path in _files(package, kind)] for package in packages]


def _files(package: str, kind: str) -> list[str]:
    paths = subprocess.check_output(["dpkg", "-L", package], text=True).splitlines()
    fonts = [path for path in paths if path.endswith((".ttf", ".otf"))]
    fonts = [path for path in fonts if not any(word in path for word in NOT_TEXT)]
    upright = [path for path in fonts if "ital" not in Path(path).name.lower() and "obl" not in path.lower()]
    # Puzzles are seldom set in italics.
    return sorted(fonts if kind == "hand" else upright + sorted(set(fonts) - set(upright))[::4])


def _render(path: str) -> Font:
    font, glyphs = ImageFont.truetype(path, 64), {}
    for character in CHARACTERS:
        page = Image.new("L", (160, 160))
        ImageDraw.Draw(page).text((40, 30), character, 255, font)
        glyphs[character] = np.asarray(page.crop(page.getbbox()), np.float32) / 255
    return glyphs


def written(digit: Digit, chance: Random) -> Pixels:
    """A digit as a pen might write it, never the same twice."""
    page = np.zeros((110, 110), np.uint8)
    width, slant = chance.uniform(3, 6), chance.gauss(0.1, 0.18)
    wobble, pen = chance.uniform(0.3, 0.75), chance.choice([2, 3, 3, 4, 4, 5, 6, 8])
    for stroke in chance.choice(STROKES[digit]).split("|"):
        moved = {
            point: (int(point[0]) + chance.gauss(0, wobble), int(point[1]) + chance.gauss(0, wobble))
            for point in stroke.split()
        }
        path = _smooth(np.array([moved[point] for point in stroke.split()])) - 4.5
        places = np.stack([path[:, 0] * width - path[:, 1] * 6 * slant, path[:, 1] * 6], 1) + 55
        cv2.polylines(page, [(places * 16).astype(np.int32)], False, (255,), pen, cv2.LINE_AA, 4)
    left, top, across, down = cv2.boundingRect(page)
    return page[top : top + down, left : left + across].astype(np.float32) / 255


def _smooth(points: Pixels) -> Pixels:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[first : first + len(points) - 1, None] for first in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return np.asarray(b + ((c - a) * t + bend) / 2).reshape(-1, 2)
