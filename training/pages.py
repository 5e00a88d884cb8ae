"""Prints listings as whole magazine pages, in the faces that are held out of training, for measure.ts to read.

python pages.py FONTS FOLDER USE SEED LISTING...   writes a picture to each listing, and beside it the lines that it
shows. USE is one of fonts.txt: tuning, final or proportional.
"""

import random
import re
import sys
import textwrap
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from faces import bitmap, bitmap_font, read_fonts
from text import Writer

# An A4 page is drawn at this resolution, and then scanned at a lower one.
DPI = 450
WIDTH, HEIGHT, MARGIN = round(8.27 * DPI), round(11.69 * DPI), round(0.55 * DPI)


def outline_printer(name, pitch):
    font = ImageFont.truetype(name, 100 * pitch / ImageFont.truetype(name, 100).getlength("0"))
    return lambda draw, x, y, character: draw.text((x, y), character, 0, font, anchor="ls")


def dot_printer(name, pitch):
    gap = pitch / bitmap_font(name).getlength("0")

    def put(draw, x, y, character):
        for down, across in bitmap(name, character):
            draw.circle((x + (across - 7.5) * gap, y + (down - 27.5) * gap), gap * 0.62, 0)

    return put


def rows_of(line, width, wrap):
    if wrap == "words":
        return textwrap.wrap(line, width * 3 // 4, break_on_hyphens=False)
    if wrap == "hanging":
        indent = line.index(" ") + 1
        return [line[:width]] + [" " * indent + line[at : at + width - indent] for at in range(width, len(line), width - indent)]
    return [line[at : at + width] for at in range(0, len(line), width)]


def print_prose(draw, rng, font, left, top, width, rows):
    writer = Writer(rng)
    words = [str(rng.randrange(1, 99) * 10) if rng.random() < 0.04 else rng.choice(writer.words) for _ in range(rows * 20)]
    for row in textwrap.wrap(" ".join(words), int(width / font.size * 1.85))[:rows]:
        top += font.size * 1.2
        draw.text((left, top), row, 0, font, anchor="ls")
    return top + font.size * 2


def print_page(rng, fonts, use, lines):
    page = Image.new("L", (WIDTH, HEIGHT), 255)
    draw = ImageDraw.Draw(page)
    columns, width = rng.choice([(1, 80), (2, 40), (2, 50), (2, 60), (3, 40), (3, 40), (3, 36)])
    has_sums, wrap = rng.random() < 0.2, rng.choice(["edge"] * 4 + ["hanging"])
    cells = width + rng.choice([2, 3, 4, 6]) + 8 * has_sums
    pitch = min((WIDTH - 2 * MARGIN) / (columns * cells), DPI / 11)
    has_dots = rng.random() < 0.3 and f"{use} dots" in fonts
    name = rng.choice(rng.choice(fonts[f"{use} dots" if has_dots else use]))
    if use == "proportional":
        has_sums, wrap = False, "words"
    put = (dot_printer if has_dots else outline_printer)(name, pitch)
    spacing = pitch * rng.uniform(1.75, 2.2)
    prose = rng.choice(rng.choice(fonts["proportional"]))
    draw.text((MARGIN, MARGIN), "Type-in 464", 0, ImageFont.truetype(prose, DPI // 2), anchor="lt")
    draw.text((MARGIN, HEIGHT - MARGIN // 2), "42  Computing, May 1986", 0, ImageFont.truetype(prose, DPI // 9))
    has_rules, printed = rng.random() < 0.3, []
    for column in range(columns):
        left, y = MARGIN + column * cells * pitch, MARGIN + DPI * 0.8
        if column > 0 and has_rules:
            draw.line((left - pitch, y - spacing, left - pitch, HEIGHT - MARGIN), 0, 4)
        if column == 0:
            y = print_prose(draw, rng, ImageFont.truetype(prose, DPI // 8), left, y - spacing, width * pitch, rng.randint(3, 12))
        elif rng.random() < 0.3:
            size = (round(width * pitch), DPI * 2)
            page.paste(Image.effect_mandelbrot(size, (-2, -1, 1, 1), 30).point(lambda level: 200 - level).convert("1"), (round(left), round(y)))
            y += size[1] + spacing * 2
        for line in lines[len(printed) :]:
            rows = rows_of(line, width, wrap)
            if y + len(rows) * spacing > HEIGHT - MARGIN:
                break
            if has_sums:
                rows[0] = f"{rows[0]:{width}}  [{rng.randrange(0x10000):04X}]"
            for row in rows:
                for at, character in enumerate([row] if use == "proportional" else row):
                    put(draw, left + at * pitch, y, character)
                y += spacing
            printed.append(line)
    return np.array(page), printed, f"{Path(name).name[:8].strip()}-{columns}x{width}-{wrap}{'-sums' * has_sums}"


def scan_page(rng, page, dpi):
    noise = np.random.default_rng(rng.randrange(1 << 30))
    corners = np.float32([[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]])
    turn = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), rng.uniform(-2, 2), 1)
    moved = cv2.transform(corners[None], turn)[0] + noise.uniform(-1, 1, (4, 2)) * rng.choice([0, 0, 0, DPI * 0.3])
    page = cv2.warpPerspective(page, cv2.getPerspectiveTransform(corners, np.float32(moved)), (WIDTH, HEIGHT), borderValue=255)
    page = cv2.resize(cv2.GaussianBlur(page, (0, 0), rng.uniform(0.8, 1.6)), None, fx=dpi / DPI, fy=dpi / DPI, interpolation=cv2.INTER_AREA)
    ink = 1 - page.astype(np.float32) / 255
    ink *= cv2.resize(noise.uniform(0.75, 1, (40, 30)).astype(np.float32), ink.shape[::-1])
    paper, black = (rng.uniform(20, 60), 235) if rng.random() < 0.1 else (rng.uniform(200, 250), rng.uniform(10, 70))
    return np.clip(paper + (black - paper) * ink + noise.standard_normal(ink.shape, np.float32) * rng.uniform(2, 8), 0, 255).astype(np.uint8)


def main():
    fonts, folder, use, rng = read_fonts(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], random.Random(int(sys.argv[4]))
    folder.mkdir(exist_ok=True)
    for index, listing in enumerate(sys.argv[5:]):
        lines = [line.rstrip() for line in Path(listing).read_text("latin-1").split("\n") if re.fullmatch(r"\d+ +[!-~][ -~]*\r?", line)]
        page, printed, description = print_page(rng, fonts, use, lines)
        dpi = rng.choice([150, 200, 300])
        path = folder / f"{index:02}-{description}-{dpi}.jpg"
        cv2.imwrite(str(path), scan_page(rng, page, dpi), [cv2.IMWRITE_JPEG_QUALITY, rng.randint(55, 90)])
        path.with_suffix(".txt").write_text("".join(f"{line}\n" for line in printed))


if __name__ == "__main__":
    main()
