"""The recogniser. For every four pixels of a strip it names the character there, and says where in that character's cell it is."""

import torch
from torch import nn

from alphabet import ALPHABET

CHANNELS = 160
GEOMETRY = 4


def layer(inputs, outputs, kernel, stride=1, padding=0, dilation=1):
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.shapes = nn.Sequential(
            layer(1, 24, 6, 2, 2),
            layer(24, 32, 3, 1, 1),
            layer(32, 64, 3, 2, 1),
            layer(64, 80, 3, (2, 1), 1),
            layer(80, CHANNELS, (3, 1)),
        )
        self.context = nn.ModuleList(layer(CHANNELS, CHANNELS, (1, 3), 1, (0, gap), (1, gap)) for gap in (1, 3, 2, 6))
        self.head = nn.Conv2d(CHANNELS, len(ALPHABET) + GEOMETRY, 1)

    def forward(self, strips):
        features = self.shapes(strips)
        for block in self.context:
            features = features + block(features)
        return self.head(features).squeeze(2)
