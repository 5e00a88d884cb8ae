"""Writes a checkpoint as the weights that Patatrac runs: python export.py CHECKPOINT WEIGHTS."""

import sys

import torch

from network import Network
from weights import save_weights

checkpoint, target = sys.argv[1:]
network = Network()
network.load_state_dict(torch.load(checkpoint)["network"])
save_weights(network, target)
