"""Trains the recogniser on one thread. It goes on from the checkpoint if there is one, or else from --weights. See README.md."""

import argparse
import os
import time

import cv2
import torch
from torch.nn import functional

from alphabet import ALPHABET
from faces import read_fonts
from network import Network
from weights import load_weights
from strips import Press

BATCH = 24
CHECKPOINT_STEPS = 500
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def orthogonal(gradient):
    """Four Newton-Schulz steps, which even out the sizes of an update's directions, as the Muon optimiser does."""
    matrix = gradient.flatten(1)
    matrix = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix.float().reshape(gradient.shape)


def losses(network, batch):
    pixels, labels, weights, geometry, near_ink = map(torch.from_numpy, batch)
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        answer = network(pixels.unsqueeze(1).contiguous(memory_format=torch.channels_last)).float()
    scores, measured = answer[:, : len(ALPHABET)], answer[:, len(ALPHABET) :]
    naming = (functional.cross_entropy(scores, labels, reduction="none") * weights).sum() / weights.sum()
    placing = ((measured - geometry).square().sum(1) * near_ink).sum() / near_ink.sum()
    middles = (weights == 1) & (labels > 0)
    return naming, placing, (scores.argmax(1) != labels)[middles].float().mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts")
    parser.add_argument("checkpoint")
    parser.add_argument("--weights", help="a file from export.py, to start from")
    parser.add_argument("--until", type=int, required=True, help="the step to stop at")
    parser.add_argument("--rates", type=float, nargs=2, default=[1, 1], help="the learning rate at the start and end of this run, from 0 to 1")
    flags = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    torch.manual_seed(1)

    network = Network().to(memory_format=torch.channels_last)
    matrices = [p for name, p in network.named_parameters() if p.dim() == 4 and name not in ("shapes.0.0.weight", "head.weight")]
    adam = torch.optim.AdamW([p for p in network.parameters() if all(p is not m for m in matrices)], betas=(0.9, 0.98), weight_decay=0.01)
    momenta, first = [torch.zeros_like(p) for p in matrices], 0
    if os.path.exists(flags.checkpoint):
        saved = torch.load(flags.checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        momenta, first = saved["momenta"], saved["step"]

    press = Press(first, read_fonts(flags.fonts))
    if first == 0 and flags.weights:
        load_weights(network, flags.weights, torch.from_numpy(press.batch(BATCH * 8)[0]).unsqueeze(1))
    totals = torch.zeros(3)
    for step in range(first + 1, flags.until + 1):
        start, end = flags.rates
        rate = min(step / 40, 1) * (start + (end - start) * (step - first) / (flags.until - first))
        naming, placing, wrong = losses(network, press.batch(BATCH))
        network.zero_grad()
        (naming + placing).backward()
        adam.param_groups[0]["lr"] = 0.003 * rate
        adam.step()
        with torch.no_grad():
            for matrix, momentum in zip(matrices, momenta):
                momentum.mul_(0.92).add_(matrix.grad)
                matrix.mul_(1 - 0.0006 * rate).sub_(orthogonal(matrix.grad + 0.92 * momentum), alpha=0.02 * rate)
            totals += torch.stack([naming, placing, wrong])
        if step % CHECKPOINT_STEPS == 0 or step == flags.until:
            torch.save({"network": network.state_dict(), "adam": adam.state_dict(), "momenta": momenta, "step": step}, flags.checkpoint + ".new")
            os.replace(flags.checkpoint + ".new", flags.checkpoint)
            naming, placing, wrong = (totals / CHECKPOINT_STEPS).tolist()
            print(f"{time.strftime('%T')} step {step}: naming {naming:.4f}, placing {placing:.4f}, wrong {wrong:.2%}, {time.process_time():.0f} s", flush=True)
            totals.zero_()


if __name__ == "__main__":
    main()
