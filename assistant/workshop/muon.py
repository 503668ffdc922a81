"""The Muon optimiser, which learns in far fewer steps than AdamW. That counts on a CPU."""

from typing import Any

import torch


class Muon(torch.optim.AdamW):  # type: ignore[misc]
    """Large kernels move along their momentum made orthogonal; everything else is left to AdamW."""

    def __init__(self, parameters: list[Any], rate: float, decay: float = 0) -> None:
        super().__init__(parameters, lr=rate, betas=(0.9, 0.99), weight_decay=decay)

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def step(self, closure: None = None) -> None:
        (group,) = self.param_groups
        for kernel in group["params"]:
            if kernel.grad is None or kernel.ndim < 2 or min(kernel.shape[:2]) < 16:
                continue
            # The count of steps is only there because AdamW looks for it on resuming.
            state = self.state[kernel]
            if not state:
                state.update(step=torch.zeros(()), momentum=torch.zeros_like(kernel))
            state["momentum"].lerp_(kernel.grad, 0.1)
            way = orthogonal(kernel.grad.lerp(state["momentum"], 0.9).flatten(1))
            kernel.mul_(1 - group["lr"] * group["weight_decay"])
            kernel.sub_(way.reshape(kernel.shape), alpha=group["lr"] * 0.2 * max(way.shape) ** 0.5)
            kernel.grad = None
        super().step()


def orthogonal(matrix: Any) -> Any:
    """By Newton-Schulz iteration, with Keller Jordan's coefficients."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
