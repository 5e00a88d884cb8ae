"""The file that src/scan/reading/network.ts runs. For each eight channels of each layer, it has their biases, and then
their weights by row, column and input channel. Each layer's normalisation is folded into its convolution."""

import numpy as np
import torch
from torch.nn.utils import fuse_conv_bn_eval

# The length of a channel's weights, which decides how far a step of training turns them. Training settles near this.
LENGTH = 2.5


def packed(convolution):
    rows = torch.cat([convolution.bias[:, None], convolution.weight.permute(0, 2, 3, 1).flatten(1)], 1).detach().numpy()
    rows = np.pad(rows, ((0, -len(rows) % 8), (0, 0)))
    return rows.reshape(-1, 8, rows.shape[1]).transpose(0, 2, 1).ravel()


def save_weights(network, path):
    layers = [fuse_conv_bn_eval(layer[0], layer[1]) for layer in [*network.eval().shapes, *network.context]] + [network.head]
    # Rounding to 16 bits costs no accuracy, and lets the file be sent in little more than half its size.
    np.concatenate([packed(layer) for layer in layers]).astype(np.float16).astype("<f4").tofile(path)


@torch.no_grad()
def load_weights(network, path, strips):
    """The normalisations are measured afresh on some strips, and set so that they change nothing."""
    rest = torch.from_numpy(np.fromfile(path, "<f4"))

    def unpack(convolution):
        nonlocal rest
        channels, inputs, down, across = convolution.weight.shape
        size = 1 + inputs * down * across
        length = (channels + -channels % 8) * size
        rows, rest = rest[:length].reshape(-1, size, 8).transpose(1, 2).reshape(-1, size)[:channels], rest[length:]
        convolution.weight.copy_(rows[:, 1:].reshape(channels, down, across, inputs).permute(0, 3, 1, 2))
        return rows[:, 0]

    features = strips
    for layer in [*network.shapes, *network.context]:
        convolution, normalisation, _ = layer
        bias = unpack(convolution)
        sums = convolution(features) + bias[:, None, None]
        normalisation.weight.copy_(sums.std((0, 2, 3)))
        normalisation.bias.copy_(sums.mean((0, 2, 3)))
        convolution.weight.mul_(LENGTH / convolution.weight.flatten(1).norm(dim=1)[:, None, None, None])
        features = layer(features) + (features if layer in network.context else 0)
    network.head.bias.copy_(unpack(network.head))
