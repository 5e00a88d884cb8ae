"""Writes a checkpoint as an ONNX model: python export.py CHECKPOINT MODEL."""

import io
import sys

import numpy as np
import onnx
import torch

from alphabet import ALPHABET, HEIGHT
from network import Network


class Frames(Network):
    """Gives each frame's answers side by side, with chances in place of scores."""

    def forward(self, strips):
        answer = super().forward(strips).transpose(1, 2)
        return answer[..., : len(ALPHABET)].softmax(2), answer[..., len(ALPHABET) :]


checkpoint, target = sys.argv[1:]
network = Frames()
network.load_state_dict(torch.load(checkpoint)["network"])
exported = io.BytesIO()
names = ["strip", "chances", "geometry"]
axes = {"strip": {3: "width"}, "chances": {1: "frames"}, "geometry": {1: "frames"}}
torch.onnx.export(network.eval(), torch.zeros(1, 1, HEIGHT, 64), exported, input_names=names[:1], output_names=names[1:], dynamic_axes=axes, dynamo=False)

# The weights are stored in 16 bits, which halves the file. The runtime widens them once, as it loads.
model = onnx.load_from_string(exported.getvalue())
for weights in model.graph.initializer:
    name = weights.name
    weights.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weights).astype(np.float16), name + ".half"))
    model.graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
onnx.checker.check_model(model)
onnx.save(model, target)
