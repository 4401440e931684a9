"""Made-up cells of newspapers and apps, as a camera or a screenshot gives them."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from glyphs import CHARACTERS, Digit, Font, Pixels, written

PATCH = 40
"""A patch is a cell of 32 pixels with 4 more all round."""
SIDE, CELL, EDGE = 80, 64, 8
"""It is drawn at twice that size."""
MIDDLE = SIDE // 2
BLANK, OTHER = 0, 10
"""The classes beside the digits. OTHER is a letter, or a digit that is not upright."""

Point = tuple[float, float]
SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
CORNERS = [(-1, -1), (1, -1), (1, 1), (-1, 1)]


@dataclass
class Sample:
    pixels: Pixels
    kind: int
    is_handwritten: bool
    has_clue: bool


class Cell:
    """One cell being drawn. A tone is a share of the way from the paper to the ink."""

    def __init__(self, chance: Random, printed: Font, script: Font) -> None:
        self.chance, self.printed, self.script = chance, printed, script
        self.between = chance.uniform
        self.is_screen = self.odds(0.42)
        self.tones = np.zeros((SIDE, SIDE), np.float32)

    def odds(self, share: float) -> bool:
        return self.chance.random() < share

    def sample(self) -> Sample:
        self.shade()
        self.rule()
        has_clue = self.odds(0.13)
        if has_clue:
            self.chance.choice([self.cage, self.cage, self.line, self.line, self.sign])()
        kind, is_handwritten = self.fill(has_clue)
        return Sample(self.capture(), kind, is_handwritten, has_clue)

    def paint(self, mask: Pixels, tone: float) -> None:
        self.tones += (tone - self.tones) * mask

    def stroke(self, points: list[Point], width: float, tone: float) -> None:
        mask = np.zeros((SIDE, SIDE), np.uint8)
        path = (np.array(points) * 16).astype(np.int32)
        cv2.polylines(mask, [path], False, (255,), max(1, round(width)), cv2.LINE_AA, 4)
        self.paint(mask / np.float32(255), tone)

    def disc(self, at: Point, radius: float, tone: float, width: int = -1) -> None:
        mask = np.zeros((SIDE, SIDE), np.uint8)
        cv2.circle(mask, (round(at[0]), round(at[1])), round(radius), (255,), width, cv2.LINE_AA)
        self.paint(mask / np.float32(255), tone)

    def stamp(self, glyph: Pixels, at: Point, height: float, tone: float, tilt: float = 0) -> None:
        scale = height * CELL / max(glyph.shape[0], 0.8 * glyph.shape[1])
        size = (glyph.shape[1] * scale * self.between(0.85, 1.15), glyph.shape[0] * scale)
        small = cv2.resize(glyph, [max(1, round(it)) for it in size], interpolation=cv2.INTER_AREA)
        centre = (small.shape[1] / 2, small.shape[0] / 2)
        move = cv2.getRotationMatrix2D(centre, tilt, 1)
        move[:, 2] += np.subtract(at, centre)
        self.paint(cv2.warpAffine(small, move, (SIDE, SIDE)), tone)

    def near(self, spread: float, x: float = 0, y: float = 0) -> Point:
        """A point about this far from a place that is given in cells from the middle."""
        across, down = (MIDDLE + CELL * self.chance.gauss(it, spread) for it in (x, y))
        return across, down

    def shade(self) -> None:
        """Highlights, tinted boxes, and print that shows through from the other side."""
        parts = [slice(0, EDGE), slice(EDGE, EDGE + CELL), slice(EDGE + CELL, SIDE)]
        if self.odds(0.5 if self.is_screen else 0.2):
            tone = self.between(-0.4, 0.4) if self.odds(0.8) else self.between(-1, 1)
            for rows in parts:
                for columns in parts:
                    self.tones[rows, columns] = tone * self.odds(0.4)
            self.tones[parts[1], parts[1]] = 0
        if self.is_screen and self.odds(0.08):
            tone = self.between(-0.4, 0.4) if self.odds(0.6) else self.between(0.4, 1)
            self.tones[:] = tone
            self.disc(self.near(0.005), self.between(25, 31), 0)
        if not self.is_screen and self.odds(0.3):
            before = self.tones.copy()
            for _ in range(self.chance.randint(1, 5)):
                glyph = self.printed[self.chance.choice(CHARACTERS)][:, ::-1]
                self.stamp(glyph, self.near(0.3), self.between(0.2, 0.9), self.between(0.02, 0.14))
            self.tones = before + cv2.blur(self.tones - before, (4, 4))

    def rule(self) -> None:
        thin, thick = self.between(0.8, 3), self.between(2.5, 9)
        faint, strong = self.between(0.1, 1.1), self.between(0.6, 1.3)
        if self.is_screen and self.odds(0.2):
            faint, strong = self.between(-0.4, 0.2), self.between(-0.6, 0.6)
            thin = self.between(1, 6)
        reach = self.between(16, 26) if self.is_screen and self.odds(0.08) else SIDE
        for x, y in SIDES:
            across, down = self.near(0.012, x / 2, y / 2)
            is_thick = self.odds(0.33)
            half = SIDE if is_thick else reach
            ends = [(across + y * half * way, down + x * half * way) for way in (-1, 1)]
            self.stroke(ends, thick if is_thick else thin, strong if is_thick else faint)
        if self.is_screen and self.odds(0.06):
            inset = self.between(29, 32)
            frame = [(MIDDLE + x * inset, MIDDLE + y * inset) for x, y in CORNERS + CORNERS[:1]]
            self.stroke(frame, self.between(2, 6), self.between(0.3, 1))

    def cage(self) -> None:
        inset, dash, tone = self.between(23, 28.5), self.between(2.5, 7), self.between(0.45, 1.1)
        walls = self.chance.sample(SIDES, self.chance.choice([1, 2, 2, 3, 3, 3]))
        mask, width = np.zeros((SIDE, SIDE), np.uint8), self.chance.choice([1, 1, 2])
        for x, y in walls:
            first = -inset if (-abs(y), -abs(x)) in walls else -MIDDLE
            last = inset if (abs(y), abs(x)) in walls else MIDDLE
            for distance in (inset, CELL - inset)[: 1 + self.odds(0.7)]:
                for start in np.arange(first, last, 1.9 * dash):
                    a, b = (
                        (
                            round(MIDDLE + x * distance + abs(y) * it),
                            round(MIDDLE + y * distance + abs(x) * it),
                        )
                        for it in (start, min(start + dash - 1, last))
                    )
                    cv2.line(mask, a, b, (255,), width, cv2.LINE_AA)
        self.paint(mask / np.float32(255), tone)
        if self.odds(0.4):
            self.tones[12:26, 12:30] = 0
            for place in range(self.chance.randint(1, 2)):
                self.stamp(self.any_digit(), (18 + 9 * place, 20), self.between(0.15, 0.22), 1)

    def line(self) -> None:
        """A thermometer, an arrow, a coloured line or a diagonal."""
        is_broad = self.odds(0.55)
        width = self.between(6, 22) if is_broad else self.between(1.5, 4)
        tone = self.between(0.15, 0.55) if is_broad else self.between(0.3, 0.9)
        ways = self.chance.sample(SIDES + CORNERS, self.chance.choice([1, 2, 2]))
        if self.odds(0.2):
            ways = self.chance.choice([CORNERS[::2], CORNERS[1::2]])
        for x, y in ways:
            self.stroke([(MIDDLE, MIDDLE), (MIDDLE + x * CELL, MIDDLE + y * CELL)], width, tone)
        if len(ways) == 1 and self.odds(0.7):
            radius = self.between(21, 28)
            self.disc((MIDDLE, MIDDLE), radius, tone if is_broad else 0)
            self.disc((MIDDLE, MIDDLE), radius, tone, 2)

    def sign(self) -> None:
        """A dot, a letter or a circle on the cell's border."""
        for x, y in self.chance.sample(SIDES + CORNERS[:1], self.chance.choice([1, 1, 2])):
            at = self.near(0.005, x / 2, y / 2)
            radius = self.between(13, 18) if x and y else self.between(6, 10)
            self.disc(at, radius, 0)
            if x and y or self.odds(0.7):
                self.disc(at, radius, 1, 2 if x and y else self.chance.choice([-1, 1, 2]))
            else:
                self.stamp(self.printed[self.chance.choice("XV")], at, self.between(0.22, 0.32), 1)

    def any_digit(self) -> Pixels:
        return self.printed[str(self.chance.randint(1, 9))]

    def fill(self, has_clue: bool) -> tuple[int, bool]:
        """Draws what is in the cell, and gives its class and whether a hand wrote it."""
        if self.odds(0.6 if has_clue else 0.3):
            if self.odds(0.45):
                self.jot()
                self.tones = np.rot90(self.tones, self.chance.choice([0, 0, 0, 1, 2, 3])).copy()
            return BLANK, False
        digit = Digit(self.chance.randint(1, 9))
        is_handwritten, is_letter = self.odds(0.24), self.odds(0.015)
        if is_handwritten:
            glyph = self.script[str(digit)] if self.odds(0.2) else written(digit, self.chance)
            if self.odds(0.15):
                self.jot()
            at, height, tilt = self.near(0.055), self.between(0.42, 0.88), self.chance.gauss(0, 6)
        else:
            glyph = self.printed[self.chance.choice(CHARACTERS[9:]) if is_letter else str(digit)]
            at, height, tilt = self.near(0.025), self.chance.triangular(0.33, 0.84, 0.52), 0
        if not self.is_screen and not is_handwritten and self.odds(0.4):
            # Ink spreads on newsprint, or fails to take.
            glyph = cv2.blur(np.pad(glyph, 2), (3, 3))
            glyph = np.clip((glyph - self.between(0.1, 0.6)) * 3 + 0.3, 0, 1) * (glyph > 0)
        turns = self.chance.randint(1, 3) if self.odds(0.17) else 0
        # Upside down, these look like digits still.
        turns = 1 if turns == 2 and digit in (1, 6, 8, 9) else turns
        self.stamp(glyph, at, height, self.between(0.4 if is_handwritten else 0.6, 1.05), tilt)
        self.tones = np.rot90(self.tones, turns).copy()
        return OTHER if turns or is_letter and not is_handwritten else digit, is_handwritten

    def jot(self) -> None:
        """Pencil marks, or specks."""
        tone, height = self.between(0.35, 1), self.between(0.13, 0.26)
        digits = sorted(self.chance.sample(range(1, 10), self.chance.choice([1, 1, 2, 2, 3, 4, 6, 9])))
        layout, pitch = (
            self.chance.choice(["pad", "pad", "centre", "top", "specks"]),
            self.between(0.26, 0.33),
        )
        is_by_hand = not self.is_screen and self.odds(0.6)
        for place, digit in enumerate(digits if layout == "pad" else digits[:4]):
            glyph = written(Digit(digit), self.chance) if is_by_hand else self.printed[str(digit)]
            if layout == "specks":
                self.disc(self.near(0.25), self.between(0.5, 2.5), tone)
                continue
            x, y = {
                "pad": (((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch),
                "centre": ((place - (min(len(digits), 4) - 1) / 2) * height * 0.8, 0),
                "top": (place * height * 0.85 - 0.32, -0.3),
            }[layout]
            at = self.near(0.03 if is_by_hand else 0.004, x, y)
            if self.is_screen and self.odds(0.06):
                self.disc(at, 10, self.between(0.1, 0.4))
            self.stamp(glyph, at, height, tone)

    def capture(self) -> Pixels:
        """What the camera, and a grid that is found not quite exactly, make of it."""
        is_flat = self.is_screen and self.odds(0.7)
        paper = self.between(150, 255) if self.is_screen else self.between(70, 240)
        contrast = paper * self.between(0.4 if self.is_screen else 0.28, 0.98)
        grey: Pixels = paper - contrast * self.tones
        if self.is_screen and self.odds(0.4):
            grey = 255 - grey
        move: Pixels = cv2.getRotationMatrix2D(
            (MIDDLE, MIDDLE), self.chance.gauss(0, 0.5 if is_flat else 2), 1
        )
        move[:, :2] *= [[self.between(0.94, 1.06)], [self.between(0.94, 1.06)]]
        move[:, 2] = np.subtract(self.near(0.03), move[:, :2] @ [MIDDLE, MIDDLE])
        grey = cv2.warpAffine(grey, move, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
        side = round(self.chance.triangular(20, 80, 45))
        if not is_flat:
            blur = [self.chance.triangular(0.3, 3.6, 0.6) for _ in range(2)]
            grey = cv2.GaussianBlur(grey, (0, 0), blur[0], sigmaY=(blur[0] + blur[1]) / 2)
            light = np.random.default_rng(self.chance.getrandbits(32)).normal(
                1, self.between(0, 0.05), (3, 3)
            )
            grey = grey * cv2.resize(light.astype(np.float32), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
        grey = cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)
        if not is_flat:
            noise = np.random.default_rng(self.chance.getrandbits(32)).standard_normal(grey.shape, np.float32)
            grey += noise * contrast * self.between(0, 0.06)
            grey += (grey - cv2.blur(grey, (3, 3))) * self.between(0, 1.5) * self.odds(0.4)
        shot: Pixels = np.clip(grey, 0, 255).astype(np.uint8)
        if self.odds(0.6):
            packed = cv2.imencode(".jpg", shot, [cv2.IMWRITE_JPEG_QUALITY, self.chance.randint(35, 95)])[1]
            shot = np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
        return cv2.resize(
            shot, (PATCH, PATCH), interpolation=cv2.INTER_AREA if side > PATCH else cv2.INTER_LINEAR
        )
