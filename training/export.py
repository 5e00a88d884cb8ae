"""Writes a checkpoint as the weights that src/scan/reading/network.ts runs: python export.py CHECKPOINT WEIGHTS."""

import sys

import numpy as np
import torch
from torch.nn.utils import fuse_conv_bn_eval

from network import Network


def packed(convolution):
    """For each eight channels: their biases, then their weights by row, column and input channel."""
    rows = torch.cat([convolution.bias[:, None], convolution.weight.permute(0, 2, 3, 1).flatten(1)], 1).detach().numpy()
    rows = np.pad(rows, ((0, -len(rows) % 8), (0, 0)))
    return rows.reshape(-1, 8, rows.shape[1]).transpose(0, 2, 1).ravel()


checkpoint, target = sys.argv[1:]
network = Network().eval()
network.load_state_dict(torch.load(checkpoint)["network"])
layers = [fuse_conv_bn_eval(layer[0], layer[1]) for layer in [*network.shapes, *network.context]] + [network.head]
# Rounding to 16 bits costs no accuracy, and lets the file be sent in little more than half its size.
np.concatenate([packed(layer) for layer in layers]).astype(np.float16).astype("<f4").tofile(target)
