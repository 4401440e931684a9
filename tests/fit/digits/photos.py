"""Cells cut from the newspaper photos of Baptiste Wicht and Jean Hennebert (CC BY 4.0)."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
from cells import OTHER, PATCH, Sample
from glyphs import Pixels

CUTS = 10
"""How often each digit is cut out, each time a little differently. A blank is cut less often."""
CELL, MARGIN = 32, 16
SIDE = 9 * CELL + 2 * MARGIN


def is_held_out(givens: str) -> bool:
    """Splits by puzzle, since several photos show the same one. The tests use the same rule."""
    return sum(int(digit) for digit in givens if digit != ".") % 2 == 1


def straightened(grey: Pixels, corners: Pixels, chance: Random) -> Pixels:
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * 9 * CELL + MARGIN
    aim = 2 * (square + [[chance.gauss(0, 0.7) for _ in "xy"] for _ in square])
    move = cv2.getPerspectiveTransform(corners, aim.astype(np.float32))
    large = cv2.warpPerspective(grey, move, (2 * SIDE, 2 * SIDE), borderMode=cv2.BORDER_REPLICATE)
    large = cv2.GaussianBlur(large, (0, 0), chance.triangular(0.1, 2.5, 0.1))
    return cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def line_offset(strip: Pixels) -> int:
    """How far the lines on both sides of a cell are from their places, across a strip that holds both."""
    greys = strip.mean(0)
    return int(np.argmin(greys[:17] + greys[CELL : CELL + 17])) - 8


def samples(folder: Path, chance: Random) -> Iterator[Sample]:
    for line in (folder / "labels.tsv").read_text().splitlines()[1:]:
        name, givens, outline = line.split("\t")
        if is_held_out(givens):
            continue
        grey = np.asarray(
            cv2.imread(str(folder / name), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION)
        )
        for _ in range(CUTS):
            grid = straightened(grey, np.array(outline.split(","), np.float32).reshape(4, 2), chance)
            for place, given in enumerate(givens):
                top, left = (MARGIN - 8 + CELL * it for it in divmod(place, 9))
                around = grid[top : top + CELL + 17, left : left + CELL + 17]
                down, across = line_offset(around.T), line_offset(around)
                # The labelled corners are rough, and the pages curl.
                if max(abs(down), abs(across)) > 3 or (given == "." and chance.random() < 0.6):
                    continue
                kind = 0 if given == "." else int(given)
                turns = chance.choice([1, 3] if kind in (1, 6, 8, 9) else [1, 2, 3]) * (chance.random() < 0.2)
                top, left = (4 + it + chance.randint(-1, 1) for it in (down, across))
                pixels = np.rot90(around[top : top + PATCH, left : left + PATCH], turns)
                yield Sample(pixels, OTHER if kind and turns else kind, False, False)
