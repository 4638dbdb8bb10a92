"""Trains the rhythm network on clips from `corpus.py`. Needs only PyTorch and NumPy.

python -m tools.training.train FOLDER src/songwreck/music/rhythm.npz --minutes 50

`songwreck.music.network` runs the same layers in NumPy, and reads their shapes from the weights.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.training.fitting import Block, convolution, export, fit

BANDS, HARMONIC_CUES = 48, 10
FINE_WIDTH, COARSE_WIDTH, PULSE_WIDTH = 32, 64, 8
GROUP = 4  # fine frames to a coarse one
DILATIONS = {"fine": (1, 3), "coarse": (1, 2, 4, 8, 16, 32, 1, 3, 7, 19)}
BATCH, CROP_FRAMES, HELD_OUT = 6, 1600, 96

Example = tuple[np.ndarray, np.ndarray]  # cues and targets


class Network(nn.Module):
    """Onsets from a short view at 100 frames a second. A long view at 25 says which of them are beats."""

    def __init__(self) -> None:
        super().__init__()
        self.enter = convolution(2 * BANDS + HARMONIC_CUES, FINE_WIDTH, 3)
        self.fine = nn.Sequential(*(Block(FINE_WIDTH, 3, each) for each in DILATIONS["fine"]))
        self.onset = convolution(FINE_WIDTH, 1, 3)
        self.gather = convolution(GROUP * FINE_WIDTH, COARSE_WIDTH, 1)
        self.coarse = nn.Sequential(
            *(Block(COARSE_WIDTH, 5, each, dropout=0.07) for each in DILATIONS["coarse"])
        )
        self.spread = convolution(COARSE_WIDTH, GROUP * PULSE_WIDTH, 1)
        self.skip = convolution(FINE_WIDTH, PULSE_WIDTH, 1)
        self.pulse = convolution(PULSE_WIDTH, 2, 5)
        self.onset.bias.data.fill_(-2)
        self.pulse.bias.data.fill_(-3)

    def forward(self, cues: Tensor) -> Tensor:
        """(batch, frames, cues) to logits of shape (batch, frames, 3)."""
        frames, levels = cues.shape[1], cues[..., :BANDS]
        rise = 3 * torch.relu(torch.diff(levels, dim=1, prepend=levels[:, :1]))
        fine = self.fine(self.enter(torch.cat([cues, rise], 2)[:, None].permute(0, 3, 1, 2)).relu_())
        coarse = self.coarse(self.gather(_regrouped(fine, frames // GROUP)))
        pulse = self.pulse((_regrouped(self.spread(coarse), frames) + self.skip(fine)).relu_())
        return torch.cat([self.onset(fine), pulse], 1)[:, :, 0].transpose(1, 2)


def _regrouped(x: Tensor, frames: int) -> Tensor:
    return x.permute(0, 2, 3, 1).reshape(len(x), 1, frames, -1).permute(0, 3, 1, 2)


def augment(rng: np.random.Generator, cues: np.ndarray, targets: np.ndarray) -> Example:
    """Crop, change the speed by up to 8%, slide, tilt and flatten the spectrum, and hide some cues."""
    speed = rng.uniform(0.92, 1.08) if rng.random() < 0.6 else 1
    times = np.arange(CROP_FRAMES) * speed
    times += rng.integers(len(cues) - times[-1] - 2)
    index, part = times.astype(int), (times % 1).astype(np.float32)[:, None]
    cues, targets = (
        rows[index].astype(np.float32) * (1 - part) + rows[index + 1].astype(np.float32) * part
        for rows in (cues, targets)
    )
    levels = cues[:, (np.arange(BANDS) + rng.choice([-1, 0, 0, 1])).clip(0, BANDS - 1)]
    mean = levels.mean(axis=0)
    tilt = np.interp(np.arange(BANDS), np.linspace(0, BANDS, 6), rng.normal(0, 0.25, 6)).astype(np.float32)
    cues[:, :BANDS] = np.maximum(mean + tilt + (levels - mean) * rng.uniform(0.75, 1.15), -2.5)
    cues[:, BANDS:] *= rng.uniform(0.6, 1.2)
    if rng.random() < 0.25:
        cues[:, BANDS:] = cues[:, BANDS:].mean(axis=0)
    if rng.random() < 0.4:  # some bands are drowned by a steady sound
        drowned = slice(first := rng.integers(BANDS - 4), min(first + rng.integers(4, 18), BANDS))
        cues[:, drowned] = np.maximum(cues[:, drowned], cues[:, drowned].mean(axis=0) + rng.uniform(0, 0.7))
    if rng.random() < 0.04:  # a low sample rate
        cues[:, rng.integers(BANDS - 13, BANDS) : BANDS] = -2.5
    return cues, targets


def with_bleed(rng: np.random.Generator, example: Example, other: np.ndarray) -> Example:
    """Under the music, the cues of another clip, quieter or smeared: sound that is not on the grid."""
    cues, targets = example
    first, smear = rng.integers(len(other) - CROP_FRAMES - 40), rng.choice([1, 12, 40])
    totals = np.cumsum(10 ** other[first : first + CROP_FRAMES + smear, :BANDS].astype(float), axis=0)
    gain = 10 ** (rng.uniform(-1.8, -0.9) if smear == 1 else rng.uniform(-0.9, 0))
    bleed = gain * (totals[smear:] - totals[:-smear]) / smear
    cues[:, :BANDS] = np.log10((10 ** cues[:, :BANDS] + bleed) / (1 + gain))
    targets[:, 0] = np.nan
    return cues, targets


def losses(network: Network, batch: list[Example]) -> Tensor:
    cues, targets = (torch.from_numpy(np.stack(side)).float() for side in zip(*batch, strict=True))
    each = functional.binary_cross_entropy_with_logits(network(cues), targets.nan_to_num(), reduction="none")
    return (each * targets.isfinite()).mean(dim=(0, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the rhythm network.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--minutes", type=float, default=50)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network()
    clips = [(file["cues"], file["targets"]) for file in map(np.load, sorted(arguments.folder.glob("*.npz")))]

    def example() -> Example:
        first, second = rng.integers(HELD_OUT, len(clips), 2)
        drawn = augment(rng, *clips[first])
        return with_bleed(rng, drawn, clips[second][0]) if rng.random() < 0.15 else drawn

    def loss() -> Tensor:
        return losses(network, [example() for _ in range(BATCH)]) @ torch.tensor([1, 1, 1.2])

    def report(step: int) -> None:
        seen, unseen = (losses(network, part).numpy() for part in (clips[-HELD_OUT:], clips[:HELD_OUT]))
        print(f"step {step}: trained on {seen.round(4)}, held out {unseen.round(4)}", flush=True)
        export(network, arguments.weights, DILATIONS)

    fit(network, loss, report, arguments.minutes)


if __name__ == "__main__":
    main()
