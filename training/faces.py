"""Random typefaces: dot patterns, screen fonts printed as dots, and outline fonts."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from alphabet import UNKNOWN

HERE = Path(__file__).parent

# A glyph is drawn in the middle of a box of this size, at about twice the model's scale.
BOX_HEIGHT, BOX_WIDTH = 56, 64
BASE, CAP, CELL = 40, 28, 24
ROWS, COLUMNS = np.indices((BOX_HEIGHT, BOX_WIDTH), np.float32)
# Print whose letters differ in width is read this much wider, so that its narrowest still fill a frame.
PROPORTIONAL_STRETCH = 1.25

ACCENTS = {
    "\u0301": [[(4, 0.9), (6, 0)]],
    "\u0300": [[(2, 0), (4, 0.9)]],
    "\u0302": [[(2, 0.9), (4, 0), (6, 0.9)]],
    "\u0308": [[(2, 0)], [(6, 0)]],
    "\u0303": [[(1, 0.6), (3, 0), (5, 0.6), (7, 0)]],
    "\u0327": [[(4, 6), (5, 7), (3, 8)]],
}
OTHER_FORMS = {"'": "’", "|": "¦", "^": "↑", "*": "∗", '"': "”", "-": "−"}
SYMBOLS = "■▲●★■▲●★○□△▽☆✡♥♠◆►◄▼█▒░┼╬←→↓©½πΩ♪☺"


def read_strokes():
    forms = {}
    for row in (HERE / "strokes.txt").read_text().splitlines()[3:]:
        forms[row[0]] = [
            [[(int(x), int(y)) for x, y in stroke.split()] for stroke in form.split(",")] for form in row[2:].split("/")
        ]
    return forms


STROKES = read_strokes()


def read_fonts(folder):
    """The files of fonts.txt by their use, each use as a list of families."""
    files = {path.name: str(path) for path in sorted(Path(folder).rglob("*")) if path.is_file()}
    fonts = {}
    for row in (HERE / "fonts.txt").read_text().splitlines():
        if not row.startswith("#"):
            use, _package, _licence, names = (field.strip() for field in row.split("|"))
            fonts.setdefault(use, []).append([files[name.strip()] for name in names.split(",")])
    return fonts


def draw_dots(dots, radius, aspect, square=False):
    box = np.zeros((BOX_HEIGHT * 2, BOX_WIDTH * 2), np.uint8)
    across, down = radius * 2 / aspect, radius * 2
    for x, y in dots:
        if square:
            cv2.rectangle(box, (round(x * 2 - across), round(y * 2 - down)), (round(x * 2 + across), round(y * 2 + down)), 255, -1)
        else:
            cv2.ellipse(box, (round(x * 8), round(y * 8)), (round(across * 4), round(down * 4)), 0, 0, 360, 255, -1, cv2.LINE_8, 2)
    return cv2.resize(box, (BOX_WIDTH, BOX_HEIGHT), interpolation=cv2.INTER_AREA)


class Face:
    """Draws each glyph when it is first wanted. `aspect` is how much wider than the model's cell the real one is."""

    def __init__(self, rng, fonts):
        self.rng, self.fonts, self.glyphs = rng, fonts, {}
        self.aspect = rng.choice([1, 1, 1, 1.15, 0.85, 0.7, 0.6]) * rng.uniform(0.9, 1.15)
        self.bending = rng.choice([0, 0.4, 0.8])
        self.noise = np.random.default_rng(rng.randrange(1 << 30))
        self.waist = rng.gauss(0, 0.9)

    def bent(self, picture):
        """Moves the parts of a glyph a little, as another designer would have drawn them."""
        across, down = self.noise.standard_normal((2, 5, 5), np.float32) * self.bending
        down[2] += self.waist
        across, down = (cv2.resize(shifts, (BOX_WIDTH, BOX_HEIGHT), interpolation=cv2.INTER_CUBIC) for shifts in (across, down * 0.8))
        return cv2.remap(picture, COLUMNS + across, ROWS + down, cv2.INTER_LINEAR)

    def glyph(self, character):
        """The picture of a character, and its advance."""
        if character == UNKNOWN:
            picture, advance = outline(self.fonts["symbols"][0][0], self.rng.choice(SYMBOLS))
            size = self.rng.uniform(1, 1.35)
            return place(picture, size * CELL / advance, size, 0, self.rng.uniform(0, 8) * (size - 1)), CELL * size
        if character not in self.glyphs:
            picture, advance = self.draw(character)
            self.glyphs[character] = self.bent(picture), advance
        return self.glyphs[character]


class PinFace(Face):
    """A 9-pin printer's face or, when its strokes are unbroken, a plotter's or a near-letter-quality one."""

    def __init__(self, rng, fonts):
        super().__init__(rng, fonts)
        self.grid = rng.choice(["half", "half", "half", "whole", "whole", "unbroken"])
        self.radius = rng.uniform(1.2, 2.8) if self.grid != "unbroken" else rng.uniform(1.1, 2.3)
        self.step = min(rng.uniform(1.75, 2.3), (CELL - 1.6 * self.radius / self.aspect) / 8)
        self.double_strike = rng.choice([(), (), (), ((self.step, 0),), ((0, 1.4),)])
        self.pins = [rng.gauss(0, 0.2) for _ in range(9)]
        self.slant = rng.choice([0] * 12 + [0.18]) + rng.gauss(0, 0.02)
        self.short_descenders = rng.random() < 0.25

    def strokes(self, character):
        if character in STROKES:
            return self.rng.choice(STROKES[character])
        letter, accent = unicodedata.normalize("NFD", character)
        body = self.rng.choice(STROKES[letter])
        if letter == "N":
            body = [[(x, 2 + y * 2 / 3) for x, y in stroke] for stroke in body]
        return (body[1:] if letter == "i" else body) + ACCENTS[accent]

    def dots(self, strokes):
        points = []
        for stroke in strokes:
            points.append(stroke[0])
            for (x0, y0), (x1, y1) in zip(stroke, stroke[1:]):
                count = abs(y1 - y0) or abs(x1 - x0) / 2
                if self.grid == "unbroken":
                    count = 2 * max(abs(y1 - y0), abs(x1 - x0) / 2)
                count = max(1, round(count))
                points += [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(1, count + 1)]
        if self.grid == "unbroken":
            return points
        unit = 2 if self.grid == "whole" and all(x % 2 == 0 for stroke in strokes for x, _ in stroke) else 1
        return sorted({(round(x / unit) * unit, round(y)) for x, y in points})

    def draw(self, character):
        rng = self.rng
        dots = [] if character == " " else self.dots(self.strokes(character))
        pin_gap = (CAP - 2 * self.radius) / 6
        shift = rng.gauss(0, 1.3 if character in ".,:;'()" else 0.4)
        placed = []
        for x, y in dots:
            y = min(y, 7) if self.short_descenders else y
            down = BASE - CAP + self.radius + y * pin_gap + self.pins[int(y)]
            across = BOX_WIDTH / 2 + shift + (x - 4) * self.step + (3 - y) * pin_gap * self.slant + rng.gauss(0, 0.2)
            placed += [(across + dx / 2 * side, down + dy / 2 * side) for dx, dy in self.double_strike or ((0, 0),) for side in ((-1, 1) if dx or dy else (0,))]
        return draw_dots(placed, self.radius, self.aspect), CELL


@cache
def bitmap_font(name):
    if name.endswith(".ttf"):
        return ImageFont.truetype(name, 8 if re.search("CGA|8x8|Amstrad", name) else 16)
    for size in range(6, 25):
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            pass
    raise OSError(f"{name} has no size that can be used")


@cache
def bitmap(name, character):
    picture = Image.new("1", (32, 40))
    ImageDraw.Draw(picture).text((8, 28), character, 1, bitmap_font(name), anchor="ls")
    return np.argwhere(np.array(picture))


class BitmapFace(Face):
    """A screen font, as a printer's graphics or a screen dump show it."""

    def __init__(self, rng, fonts):
        super().__init__(rng, fonts)
        self.name = rng.choice(rng.choice(fonts["bitmap"]))
        capital = bitmap(self.name, "H")
        self.top, self.middle = capital[:, 0].min(), (capital[:, 1].min() + capital[:, 1].max()) / 2
        self.down = CAP / (capital[:, 0].max() - self.top + 1)
        self.across = CELL / (bitmap_font(self.name).getlength("H") + rng.choice([0, 0, 0.5, 1]))
        self.square = rng.random() < 0.3
        self.radius = self.down * (0.5 if self.square else rng.uniform(0.45, 0.7))
        self.accented = PinFace(rng, fonts)

    def draw(self, character):
        if ord(character) > 126:
            return self.accented.draw(character)
        dots = [
            (BOX_WIDTH / 2 + (x - self.middle) * self.across, BASE - CAP + (y - self.top + 0.5) * self.down)
            for y, x in bitmap(self.name, character)
        ]
        return draw_dots(dots, self.radius, self.down / self.across, self.square), CELL


@cache
def outline_font(name):
    _, top, _, bottom = ImageFont.truetype(name, 200).getbbox("H")
    return ImageFont.truetype(name, 200 * CAP * 1.5 / (bottom - top), layout_engine=ImageFont.Layout.BASIC)


@cache
def outline(name, character):
    """A glyph at one and a half times the size of a box, and its advance in a box. None if the font lacks it."""
    font = outline_font(name)
    picture = Image.new("L", (BOX_WIDTH * 2, BOX_HEIGHT * 3 // 2))
    ImageDraw.Draw(picture).text((BOX_WIDTH, BASE * 1.5), character, 255, font, anchor="ms")
    picture = np.array(picture)
    if character not in " \uf8f0" and (not picture.any() or np.array_equal(picture, outline(name, "\uf8f0")[0])):
        return None
    return picture, font.getlength(character) / 1.5


def place(picture, wide, tall, across, down, slant=0):
    wide, tall = wide / 1.5, tall / 1.5
    matrix = [
        [wide, -slant / 1.5, BOX_WIDTH / 2 + across - BOX_WIDTH * wide + slant * (BASE - CAP / 2)],
        [0, tall, BASE + down - BASE * 1.5 * tall],
    ]
    return cv2.warpAffine(picture, np.float32(matrix), (BOX_WIDTH, BOX_HEIGHT))


class OutlineFace(Face):
    """A daisy wheel, a typewriter or a typesetter. Glyphs are borrowed and stretched, so that no two faces are the same."""

    def __init__(self, rng, fonts, use):
        super().__init__(rng, fonts)
        self.use, self.name = use, rng.choice(rng.choice(fonts[use]))
        self.borrowing = rng.choice([0, 0.1, 0.4])
        self.width = rng.uniform(0.85, 1.06)
        self.lower_height = rng.uniform(0.94, 1.06)
        self.digit_height = rng.uniform(0.97, 1.06)
        self.slant = rng.choice([0] * 20 + [0.2])
        self.zero = rng.choice(["own"] * 5 + ["slashed", "round"])
        self.emboldening = rng.choice([(1, 1)] * 6 + [(1, 2), (1, 3), (2, 2)])
        self.stretch = PROPORTIONAL_STRETCH * rng.uniform(0.8, 1.12) if use == "proportional" else 1
        self.tracking = rng.uniform(-1, 2)

    def draw(self, character):
        rng = self.rng
        name = rng.choice(rng.choice(self.fonts[self.use])) if rng.random() < self.borrowing else self.name
        form = OTHER_FORMS.get(character, character) if rng.random() < 0.3 else character
        if character == "0" and self.zero != "own":
            form = "O"
        is_slashed = self.zero == "slashed" and (character == "0" or (character == "$" and rng.random() < 0.25))
        if character == "$" and is_slashed:
            form = "S"
        found = outline(name, form) or outline(name, character)
        if found is None:
            name = self.fonts["symbols"][0][0]
            found = outline(name, character)
        picture, advance = found
        scale = CELL / outline(name, "0")[1] * self.stretch
        wide = scale * self.width * rng.gauss(1, 0.035) * (rng.uniform(0.78, 0.98) if character == "0" and form == "O" else 1)
        tall = (self.lower_height if character.islower() else self.digit_height if character.isdigit() else 1) * rng.gauss(1, 0.015)
        down = rng.gauss(0, 2 if character in "*-=+~<>" else 0.35)
        glyph = place(picture, wide, tall, rng.gauss(0, 0.5), down, self.slant)
        if is_slashed:
            reach = rng.uniform(0.6, 1.25)
            x, y, dx, dy = BOX_WIDTH // 2, BASE - CAP // 2, round(9 * reach), round(15 * reach)
            cv2.line(glyph, (x - dx, y + dy), (x + dx, y - dy), 255, 2, cv2.LINE_AA)
        glyph = cv2.dilate(glyph, np.ones(self.emboldening, np.uint8))
        return glyph, max(advance * scale * self.width + self.tracking, 12) if self.use == "proportional" else CELL


def random_face(rng, fonts):
    kind = rng.choices(["pins", "bitmap", "typewriter", "monospace", "proportional"], [31, 11, 17, 26, 15])[0]
    if kind == "pins":
        return PinFace(rng, fonts)
    return BitmapFace(rng, fonts) if kind == "bitmap" else OutlineFace(rng, fonts, kind)
