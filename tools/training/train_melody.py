"""Trains the melody network on clips from `corpus.py`.

python -m tools.training.train_melody FOLDER src/songwreck/music/melody.npz --minutes 7

`songwreck.music.melody` makes its cues, and runs the same layers in NumPy.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from songwreck.music.melody import MELODY_CUES, PITCHES, melody_cues, note_levels
from tools.training.fitting import Block, convolution, export, fit

WIDTH, FRAME = 16, len(PITCHES)  # a frame is this many rows
DILATIONS = {"alone": (FRAME, 3 * FRAME), "among": (FRAME, 8 * FRAME)}
BATCH, CROP_FRAMES, HELD_OUT = 12, 64, 64

Example = tuple[np.ndarray, np.ndarray]  # `Spectra.notes`, and the tune's MIDI notes


class Network(nn.Module):
    """Judges each candidate note alone, and then among its strongest rivals."""

    def __init__(self) -> None:
        super().__init__()
        self.enter = convolution(MELODY_CUES, WIDTH, 1)
        self.alone = nn.Sequential(*(Block(WIDTH, 3, each) for each in DILATIONS["alone"]))
        self.rivals = convolution(WIDTH, WIDTH, 5)
        self.among = nn.Sequential(*(Block(WIDTH, 3, each) for each in DILATIONS["among"]))
        self.note = convolution(WIDTH, 1, 1)

    def forward(self, cues: Tensor) -> Tensor:
        """(batch, rows, cues) to logits of shape (batch, frames, 1 + pitches). The first is for a rest."""
        rows = self.alone(self.enter(cues[:, None].permute(0, 3, 1, 2)).relu_())
        rivals = self.rivals(functional.max_pool2d(rows, (1, FRAME)))
        rows = self.among(rows + functional.interpolate(rivals, size=rows.shape[2:]))
        return functional.pad(self.note(rows).reshape(len(cues), -1, FRAME), (1, 0))


def augment(rng: np.random.Generator, notes: np.ndarray, tune: np.ndarray) -> Example:
    """Transpose, as real tunes range wider than the composer's, and tilt the spectrum."""
    shift, count = rng.integers(-5, 8), notes.shape[1]
    notes = np.pad(notes, ((0, 0), (8, 8)))[:, 8 - shift :][:, :count]
    tilt = 10 ** np.interp(np.arange(count), np.linspace(0, count, 4), rng.normal(0, 0.12, 4))
    return notes * tilt.astype(np.float32), np.where(tune > 0, tune + shift, 0)


def judged(network: Network, batch: list[Example], span: slice) -> tuple[Tensor, Tensor]:
    """The loss, and the share of the tune's sounding frames whose likeliest note is right."""
    cues = np.stack([melody_cues(note_levels(notes.astype(np.float32))[span]) for notes, _ in batch])
    tunes = np.stack([tune[span] for _, tune in batch]).astype(int)
    truth = torch.from_numpy(
        np.where(np.isin(tunes, PITCHES), tunes - PITCHES[0] + 1, -(tunes > 0).astype(int))
    )
    logits = network(torch.from_numpy(cues))
    right = (logits[..., 1:].argmax(2) + 1 == truth)[truth > 0].float().mean()
    return functional.cross_entropy(logits.flatten(0, 1), truth.flatten(), ignore_index=-1), right


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the melody network.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--minutes", type=float, default=7)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network()
    clips = [(file["notes"], file["tune"]) for file in map(np.load, sorted(arguments.folder.glob("*.npz")))]
    clips = [(notes, tune) for notes, tune in clips if np.mean(tune > 0) > 0.25]

    def loss() -> Tensor:
        batch = [augment(rng, *clips[index]) for index in rng.integers(HELD_OUT, len(clips), BATCH)]
        first = rng.integers(len(batch[0][1]) - CROP_FRAMES)
        return judged(network, batch, slice(first, first + CROP_FRAMES))[0]

    def report(step: int) -> None:
        unseen, right = judged(network, clips[:HELD_OUT], slice(None))
        print(f"step {step}: held out {unseen:.3f}, notes right {right:.3f}", flush=True)
        export(network, arguments.weights, DILATIONS)

    fit(network, loss, report, arguments.minutes)


if __name__ == "__main__":
    main()
