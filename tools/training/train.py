"""Trains the rhythm network on clips from `corpus.py`. Needs only PyTorch and NumPy.

python tools/training/train.py FOLDER src/songwreck/music/rhythm.npz --steps 6000

`songwreck.music.network` runs the same layers in NumPy, and reads their shapes from the weights.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

BANDS, HARMONIC_CUES = 48, 10
FINE_WIDTH, WIDTH = 32, 32
FINE_DILATIONS = (1, 3)
DILATIONS = (1, 2, 4, 8, 16, 32, 64, 3, 11, 37)
BATCH, CROP_FRAMES, HELD_OUT = 6, 1600, 48


def convolution(inputs: int, outputs: int, size: int, dilation: int = 1, *, bias: bool = True) -> nn.Conv2d:
    """Along time. On a CPU, PyTorch is quicker at this in two dimensions with the channels last."""
    padding = (0, size // 2 * dilation)
    return nn.Conv2d(inputs, outputs, (1, size), padding=padding, dilation=(1, dilation), bias=bias)


class Block(nn.Module):
    def __init__(self, width: int, size: int, dilation: int) -> None:
        super().__init__()
        self.wide = convolution(width, width, size, dilation, bias=False)
        self.norm = nn.BatchNorm2d(width)
        self.mix = convolution(width, width, 1)
        self.mix.weight.data *= 0.5
        self.drop = nn.Dropout2d(0.1 if size > 3 else 0)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.mix(self.drop(self.norm(self.wide(x)).relu_()))


class Network(nn.Module):
    """Onsets from a short view at 100 frames a second; beats and downbeats from a long one at 50."""

    def __init__(self) -> None:
        super().__init__()
        self.enter = convolution(2 * BANDS + HARMONIC_CUES, FINE_WIDTH, 3)
        self.fine = nn.Sequential(*(Block(FINE_WIDTH, 3, dilation) for dilation in FINE_DILATIONS))
        self.onset = convolution(FINE_WIDTH, 1, 3)
        self.halve = convolution(2 * FINE_WIDTH, WIDTH, 1)
        self.coarse = nn.Sequential(*(Block(WIDTH, 5, dilation) for dilation in DILATIONS))
        self.pulse = convolution(WIDTH, 4, 3)
        self.onset.bias.data.fill_(-2)
        self.pulse.bias.data.fill_(-3)

    def forward(self, cues: Tensor) -> Tensor:
        """(batch, frames, cues) to logits of shape (batch, frames, 3)."""
        batch, frames, _ = cues.shape
        levels = cues[..., :BANDS]
        rise = 3 * torch.relu(torch.diff(levels, dim=1, prepend=levels[:, :1]))
        fine = self.fine(self.enter(torch.cat([cues, rise], 2)[:, None].permute(0, 3, 1, 2)).relu_())
        pairs = fine.permute(0, 2, 3, 1).reshape(batch, 1, frames // 2, -1).permute(0, 3, 1, 2)
        pulse = self.pulse(self.coarse(self.halve(pairs))).permute(0, 2, 3, 1).reshape(batch, frames, 2)
        return torch.cat([self.onset(fine).reshape(batch, frames, 1), pulse], 2)


def augment(rng: np.random.Generator, cues: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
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


def losses(network: Network, batch: list[tuple[np.ndarray, np.ndarray]]) -> Tensor:
    cues, targets = (torch.from_numpy(np.stack(side)).float() for side in zip(*batch, strict=True))
    each = functional.binary_cross_entropy_with_logits(network(cues), targets.nan_to_num(), reduction="none")
    return (each * targets.isfinite()).mean(dim=(0, 1))


def export(network: Network, path: Path) -> None:
    """Write each layer as (taps, inputs, outputs) weights and a bias, with batch normalisation folded in."""
    arrays = {"fine.dilations": np.array(FINE_DILATIONS), "coarse.dilations": np.array(DILATIONS)}
    modules = dict(network.named_modules())
    for name, layer in modules.items():
        if isinstance(layer, nn.Conv2d):
            weight, bias = layer.weight[:, :, 0], layer.bias
            if bias is None:
                norm = modules[name.replace("wide", "norm")]
                scale = norm.weight / (norm.running_var + norm.eps).sqrt()
                weight, bias = weight * scale[:, None, None], norm.bias - norm.running_mean * scale
            arrays[f"{name}.weight"] = weight.permute(2, 1, 0).detach().half().contiguous().numpy()
            arrays[f"{name}.bias"] = bias.detach().half().numpy()
    np.savez(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the rhythm network.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--steps", type=int, default=6000)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(0)
    clips = [(file["cues"], file["targets"]) for file in map(np.load, sorted(arguments.folder.glob("*.npz")))]
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=arguments.steps, pct_start=0.1
    )
    for step in range(1, arguments.steps + 1):
        batch = [augment(rng, *clips[index]) for index in rng.integers(HELD_OUT, len(clips), BATCH)]
        optimiser.zero_grad()
        (losses(network, batch) * torch.tensor([0.7, 1, 1.5])).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        if step % 1000 == 0 or step == arguments.steps:
            with torch.no_grad():
                network.eval()
                seen, unseen = losses(network, clips[-HELD_OUT:]), losses(network, clips[:HELD_OUT])
                network.train()
            print(
                f"step {step}: trained on {seen.numpy().round(4)}, held out {unseen.numpy().round(4)}",
                flush=True,
            )
            export(network, arguments.weights)


if __name__ == "__main__":
    main()
