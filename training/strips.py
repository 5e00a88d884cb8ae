"""Simulated print: a row is set, inked, scanned and cut out as the page reader would cut it."""

import math
import random

import cv2
import numpy as np

from alphabet import CAP_HEIGHT, HEIGHT, INDEX, MIDDLE, PITCH, STRIDE
from faces import BASE, BOX_HEIGHT, BOX_WIDTH, CAP, CELL, random_face
from text import Writer

WIDTH = 280
PAPER_HEIGHT = 72
PAPER_MIDDLE = 34
FACES = 120


def brightest(pixels, share):
    """The level that this share of the pixels exceeds."""
    rank = int(pixels.size * (1 - share))
    return float(np.partition(pixels.ravel(), rank)[rank])


class Press:
    def __init__(self, seed, fonts):
        self.rng, self.fonts = random.Random(seed), fonts
        self.writer = Writer(self.rng)
        self.faces = [random_face(self.rng, fonts) for _ in range(FACES)]
        white = np.random.default_rng(seed).standard_normal((512, 2048), np.float32)
        blurred = [white] + [cv2.GaussianBlur(white, (0, 0), size) for size in (1, 2, 14)]
        self.noises = [noise / noise.std() for noise in blurred]

    def noise(self, coarseness, shape):
        y, x = self.rng.randrange(512 - shape[0]), self.rng.randrange(2048 - shape[1])
        return self.noises[coarseness][y : y + shape[0], x : x + shape[1]]

    def with_bare_patch(self, glyph):
        rng = self.rng
        x, y = BOX_WIDTH // 2 + rng.randint(-10, 10), BASE - rng.randint(0, CAP)
        across, down = rng.randint(2, 9), rng.randint(2, 8)
        worn = glyph.copy()
        patch = worn[y - down : y + down, x - across : x + across]
        patch[:] = patch * rng.uniform(0, 0.55)
        return worn

    def set_row(self, face, width):
        """Clean ink, and the character, middle and advance of each cell."""
        rng = self.rng
        room = width // CELL
        paper = np.zeros((PAPER_HEIGHT, width + 3 * BOX_WIDTH), np.uint8)
        text = self.writer.row() or " "
        x = rng.uniform(0, 2 * CELL)
        if len(text) > room and rng.random() < 0.7:
            text, x = text[rng.randrange(len(text) - room + 4) :], rng.uniform(-CELL, CELL)
        while len(text) < room - 6 and rng.random() < 0.75:
            text += " " * rng.choice([2, 2, 3, 4, 7]) + self.writer.row()
        shake, pressure = rng.choice([0, 0, 0.4, 0.8]), rng.choice([0, 0, 0.1, 0.3])
        wear = rng.choice([0, 0, 0, 0.05, 0.2])
        cells = []
        for character in text:
            if x > width:
                break
            glyph, advance = face.glyph(character)
            left = round(x + advance / 2 + BOX_WIDTH / 2 + rng.gauss(0, shake))
            top = PAPER_MIDDLE - BASE + CAP // 2 + round(rng.gauss(0, shake))
            if character != " " and left >= 0:
                if rng.random() < wear:
                    glyph = self.with_bare_patch(glyph)
                box = paper[top : top + BOX_HEIGHT, left : left + BOX_WIDTH]
                np.maximum(box, cv2.convertScaleAbs(glyph, alpha=1 - pressure * rng.random()) if pressure else glyph, out=box)
            cells.append((character, x + advance / 2, advance))
            x += advance
        return paper[:, BOX_WIDTH : BOX_WIDTH + width].copy(), cells, x

    def add_surroundings(self, paper, end):
        rng = self.rng
        row, width = paper.copy(), paper.shape[1]
        gap = round(CAP * rng.uniform(1.25, 2.1))
        if rng.random() < 0.8:
            np.maximum(paper[:-gap], np.roll(row[gap:], CELL * rng.randrange(20), 1), out=paper[:-gap])
        if rng.random() < 0.8:
            np.maximum(paper[gap:], np.roll(row[:-gap], CELL * rng.randrange(20), 1), out=paper[gap:])
        if end < width and rng.random() < 0.3:
            # A bracket or a leader line, as books draw beside a listing.
            x, y, thickness = round(end + rng.uniform(0, 30)), rng.randrange(8, 64), rng.randint(2, 8)
            if rng.random() < 0.6:
                cv2.line(paper, (x, rng.choice([0, 0, min(y, 14)])), (x, PAPER_HEIGHT), 255, thickness)
            if rng.random() < 0.6:
                cv2.line(paper, (x, y), (x + rng.randint(90, 600), y + rng.randint(-3, 3)), 255, thickness)
        if rng.random() < 0.03:
            y = PAPER_MIDDLE + rng.choice([-1, 1]) * rng.randint(18, 26)
            cv2.line(paper, (0, y), (width, y + rng.randint(-2, 2)), 255, rng.randint(1, 3))
        for _ in range(rng.choice([0, 0, 0, 0, 0, 2, 8, 25, 60])):
            cv2.circle(paper, (rng.randrange(width), rng.randrange(PAPER_HEIGHT)), rng.choice([0, 1, 1, 1, 1, 2, 2]), rng.randint(120, 255), -1)

    def ink(self, paper, aspect):
        """Ink that spreads or wears thin, from a ribbon that fades."""
        rng = self.rng
        ink = cv2.GaussianBlur(paper.astype(np.float32), (0, 0), rng.uniform(0.6, 1.5) / aspect**0.5, sigmaY=rng.uniform(0.6, 1.5))
        ink *= 1 / max(brightest(ink[20:48:3, ::3], 0.03), 110)
        if rng.random() < 0.08:
            weak = rng.randint(18, 46)
            ink[weak : weak + 4] *= rng.uniform(0.3, 0.8)
        ink *= 1 + self.noise(rng.choice([1, 2]), ink.shape) * rng.choice([0.03, 0.08, 0.14, 0.22]) + self.noise(3, ink.shape) * rng.choice([0, 0.05, 0.12])
        if rng.random() < 0.7:
            ink = (ink - rng.triangular(0.18, 0.78, 0.45)) * rng.uniform(2, 6) + 0.5
        return np.clip(ink, 0, 1, out=ink)

    def scan(self, ink, aspect):
        rng = self.rng
        cap = rng.choice([rng.uniform(6.3, 10), rng.uniform(9, 14), rng.uniform(12, 20), rng.uniform(18, 28)])
        scale = cap / CAP
        size = (round(ink.shape[1] * max(scale * aspect, 0.2)), round(PAPER_HEIGHT * scale))
        if rng.random() < 0.15:
            ink = np.maximum(ink, cv2.blur(np.roll(ink[:, ::-1], rng.randrange(PAPER_HEIGHT), 0), (5, 5)) * rng.uniform(0.1, 0.35))
        blur = min(rng.uniform(0.3, 0.8), 0.15 + cap / 16) / scale
        seen = cv2.resize(cv2.GaussianBlur(ink, (0, 0), blur), size, interpolation=cv2.INTER_LINEAR)
        seen *= 1 / max(brightest(seen[::2, ::2], 0.015), 0.25)
        seen += self.noise(rng.choice([0, 0, 1]), seen.shape) * rng.choice([0.01, 0.02, 0.04, 0.07])
        if cap > 10 and rng.random() < 0.35:
            return (seen > rng.uniform(0.3, 0.62)).astype(np.float32)
        if rng.random() < 0.5:
            contrast = rng.uniform(70, 200)
            grey = np.clip(230 - seen * contrast, 0, 255).astype(np.uint8)
            grey = cv2.imdecode(cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 90)])[1], cv2.IMREAD_GRAYSCALE)
            seen = (230 - grey.astype(np.float32)) / contrast
        return np.clip(seen - rng.triangular(-0.03, 0.16, 0.02), 0, 1.3)

    def strip(self):
        """The pixels, and for each frame: its character, its phase in the cell, the height of the row and the size of capitals."""
        rng = self.rng
        if rng.random() < 0.015:
            self.faces[rng.randrange(FACES)] = random_face(rng, self.fonts)
        face = rng.choice(self.faces)
        slack = 2.5 if rng.random() < 0.12 else 1
        across = PITCH / CELL * math.exp(rng.uniform(-0.12, 0.12) * slack)
        tall = rng.uniform(-0.11, 0.11) * slack
        width = round(WIDTH / across)
        paper, cells, end = self.set_row(face, width)
        self.add_surroundings(paper, end)
        seen = self.scan(self.ink(paper, face.aspect), face.aspect)
        height = round(PAPER_HEIGHT * CAP_HEIGHT / CAP * math.exp(tall))
        seen = cv2.resize(seen, (WIDTH, height), interpolation=cv2.INTER_AREA if seen.shape[0] > height else cv2.INTER_LINEAR)
        drop, slope = rng.uniform(-1.3, 1.3) * slack, rng.gauss(0, 0.004)
        lift = MIDDLE + drop - height * PAPER_MIDDLE / PAPER_HEIGHT - slope * WIDTH / 2
        shear = rng.gauss(0, 0.025)
        pixels = cv2.warpAffine(seen, np.float32([[1, shear, -shear * height / 2], [slope, 1, lift]]), (WIDTH, HEIGHT))
        pixels = np.minimum(pixels ** rng.triangular(0.7, 1.4, 1) * rng.uniform(0.8, 1.25), 1.2)

        xs = (np.arange(WIDTH // STRIDE) + 0.5) * STRIDE
        classes = np.array([INDEX[cell[0]] for cell in cells])
        middles, advances = (np.array([cell[n] for cell in cells]) * WIDTH / width for n in (1, 2))
        at = np.minimum(np.searchsorted(middles + advances / 2, xs), len(cells) - 1)
        phase = (xs - middles[at]) / advances[at]
        labels = np.where(np.abs(phase) <= 0.5, classes[at], 0)
        inked = labels > 0
        # A frame at the edge of a cell could as well belong to the next, and a character cut by the strip's end cannot be read.
        weights = np.where(np.abs(phase) <= 0.5, np.clip((0.5 - np.abs(phase)) * 5, 0, 1), np.clip((np.abs(phase) - 0.5) * 5, 0, 0.5))
        weights[inked & ((middles[at] < 4) | (middles[at] > WIDTH - 4))] = 0
        angle = 2 * np.pi * phase
        geometry = np.stack([np.cos(angle), np.sin(angle), (drop + slope * (xs - WIDTH / 2)) / 4, np.full_like(xs, tall * 2)])
        near_ink = inked | np.roll(inked, 1) | np.roll(inked, -1)
        return pixels, labels, weights.astype(np.float32), geometry.astype(np.float32), near_ink.astype(np.float32)

    def batch(self, size):
        return [np.stack(column) for column in zip(*(self.strip() for _ in range(size)))]
