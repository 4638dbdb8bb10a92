"""What the two networks' training shares: layers, the optimiser, the loop, and the export to NumPy."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
_MUON_RATE, _ADAM_RATE = 0.01, 0.003
_MOMENTUM, _WEIGHT_DECAY = 0.9, 0.05
_WARM_STEPS, _REPORT_STEPS = 100, 1000


class Block(nn.Module):
    """A residual convolution along the last axis of (batch, width, rows, frames)."""

    def __init__(self, width: int, size: int, dilation: int, *, dropout: float = 0) -> None:
        super().__init__()
        self.wide = convolution(width, width, size, dilation, bias=False)
        self.norm = nn.BatchNorm2d(width)
        self.mix = convolution(width, width, 1)
        self.mix.weight.data *= 0.5
        self.drop = nn.Dropout2d(dropout)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.mix(self.drop(self.norm(self.wide(x)).relu_()))


def convolution(inputs: int, outputs: int, size: int, dilation: int = 1, *, bias: bool = True) -> nn.Conv2d:
    """Along time. On a CPU, PyTorch is quicker at this in two dimensions with the channels last."""
    padding = (0, size // 2 * dilation)
    return nn.Conv2d(inputs, outputs, (1, size), padding=padding, dilation=(1, dilation), bias=bias)


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps (Jordan and others). PyTorch's own takes no convolutions."""

    def __init__(self, weights: Iterable[Tensor], rate: float) -> None:
        super().__init__(weights, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:
        (a, b, c), rate = _NEWTON_SCHULZ, self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            move = weight.grad.lerp(momentum.lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM).flatten(1)
            move /= move.norm() + 1e-12
            for _ in range(5):
                square = move @ move.T
                move = torch.addmm(move, torch.addmm(square, square, square, beta=b, alpha=c), move, beta=a)
            weight.mul_(1 - rate * _WEIGHT_DECAY).sub_(move.view(weight.shape), alpha=rate)


def fit(
    network: nn.Module, loss: Callable[[], Tensor], report: Callable[[int], None], minutes: float
) -> None:
    """Minimise `loss`, which draws a new batch at each call. `report` gets some steps, and the last."""
    torch.set_flush_denormal(True)
    network.to(memory_format=torch.channels_last)
    hidden = [weight for weight in network.parameters() if weight.ndim > 1 and len(weight) >= 8]
    others = [weight for weight in network.parameters() if all(weight is not each for each in hidden)]
    rates = {Muon(hidden, _MUON_RATE): _MUON_RATE, torch.optim.Adam(others): _ADAM_RATE}
    start, step, left = time.monotonic(), 0, 1.0
    while left > 0:
        step += 1
        network.zero_grad()
        loss().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        for optimiser, rate in rates.items():
            optimiser.param_groups[0]["lr"] = rate * min(step / _WARM_STEPS, left)
            optimiser.step()
        left = 1 - (time.monotonic() - start) / (60 * minutes)
        if step % _REPORT_STEPS == 0 or left <= 0:
            with torch.no_grad():
                network.eval()
                report(step)
                network.train()


def export(network: nn.Module, path: Path, stacks: dict[str, tuple[int, ...]]) -> None:
    """Write each layer as (taps, inputs, outputs) weights and a bias, and each stack's dilations.

    Batch normalisation is folded in.
    """
    arrays = {f"{name}.dilations": np.array(dilations) for name, dilations in stacks.items()}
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
