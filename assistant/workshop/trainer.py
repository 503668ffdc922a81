"""Ultralytics' pose trainer, adjusted for fine-tuning. Import this only after `import_ultralytics`."""

import copy
import os
from functools import partial
from pathlib import Path
from typing import Any

import torch
from ultralytics.models.yolo.pose import PoseTrainer
from ultralytics.utils.loss import PoseLoss26
from ultralytics.utils.torch_utils import unwrap_model

from assistant.errors import UserError
from assistant.storage import draft_for, put_in_place
from assistant.workshop import dataset
from assistant.workshop.muon import Muon

WARM_STEPS = 30


def _miss(predicted: Any, truths: Any, seen: Any, areas: Any) -> Any:
    """Plain distance, in sizes of the figure. The usual loss goes flat within the pixel that matters."""
    distances = ((predicted[..., :2] - truths[..., :2]).square().sum(dim=-1) + 1e-4).sqrt() / (
        areas + 1e-6
    ).sqrt()
    return (distances * seen * distances.new_tensor([1, 0.25])).sum(dim=-1).mean()


def _bolder(_assigner: Any, _inputs: Any, assigned: tuple[Any, ...]) -> tuple[Any, ...]:
    """Ultralytics wants a score to be its box's overlap. Here it should say more of whether it is a toy."""
    labels, boxes, scores, *rest = assigned
    best = scores.amax(dim=-1, keepdim=True)
    return labels, boxes, scores * (1 + 0.7 * (1 - best) * (2 * best).clamp(max=1)), *rest


def _in_16_bits(predict: Any, pictures: Any) -> dict[str, Any]:
    """Twice as fast, on a processor made for it. The loss needs more bits to place a point."""
    with torch.autocast("cpu", torch.bfloat16):
        outputs = predict(pictures)
    return {name: part.float() if torch.is_tensor(part) else part for name, part in outputs.items()}


class Trainer(PoseTrainer):  # type: ignore[misc]
    _step = 0

    last: Path

    @property
    def done(self) -> float:
        return float(self._step / (self.epochs * len(self.train_loader)))

    def get_dataset(self) -> dict[str, Any]:
        """Ultralytics' own would fetch a font, and run any download script that the description holds."""
        found = dataset.open_dataset(Path(self.args.data))
        return {
            "path": found.root,
            "train": list(map(str, found.train)),
            "val": list(map(str, found.val)),
            "nc": len(dataset.POSES),
            "names": {number: pose.value for number, pose in enumerate(dataset.POSES)},
            "channels": 3,
            "kpt_shape": [2, 3],
            "flip_idx": [0, 1],
            "kpt_oks_sigmas": [0.15, 0.3],
        }

    def build_dataset(self, img_path: list[str], mode: str = "train", batch: int | None = None) -> Any:
        """Ultralytics passes over a picture that it cannot use, with a warning that nobody would see."""
        built = super().build_dataset(img_path, mode, batch)
        wanted = (path for folder in img_path for path in dataset.pictures_under(Path(folder)))
        if unread := sorted(set(wanted) - set(map(Path, built.im_files))):
            raise UserError(
                f"{unread[0]}: Ultralytics cannot use this picture or its labels;"
                " it wants a JPEG or PNG of 10 pixels a side or more, and plain UTF-8 text"
            )
        return built

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> Any:
        """The checkpoint's own network, which may be narrower than its definition."""
        if self.device.type == "cpu":
            torch.set_num_threads(int(os.environ.get("TABLETOP_THREADS") or os.cpu_count() or 1))
        return copy.deepcopy(weights).to(memory_format=torch.channels_last).requires_grad_()

    def build_optimizer(self, model: Any, lr: float, **_: Any) -> Any:
        return Muon([part for part in model.parameters() if part.requires_grad], lr, self.args.weight_decay)

    def _model_train(self) -> None:
        super()._model_train()
        model = unwrap_model(self.model)
        self._step = self.epoch * len(self.train_loader) if hasattr(self, "epoch") else 0
        if getattr(model.model[-1], "one2one_cv2", None) is None and hasattr(model.model[-1], "flow_model"):
            model.criterion = PoseLoss26(model)
            model.criterion.keypoint_loss, model.criterion.rle_loss = _miss, None
            model.criterion.loss_names = model.criterion.loss_names[:5]
            model.criterion.assigner.register_forward_hook(_bolder)
            abilities: dict[str, Any] = getattr(
                torch.cpu, "get_capabilities", dict
            )()  # older PyTorch does not say
            if self.device.type == "cpu" and abilities.get("avx512_bf16"):
                model.predict = partial(_in_16_bits, partial(type(model).predict, model))
        if self.args.freeze:  # a small batch would spoil statistics that a great many pictures made
            for module in model.modules():
                if isinstance(module, torch.nn.BatchNorm2d):
                    module.eval()

    def preprocess_batch(self, batch: dict[str, Any]) -> dict[str, Any]:
        """Also sets the rate. Ultralytics does so once an epoch, and a run here may have only one."""
        steps = self.epochs * len(self.train_loader)
        self._step += 1
        pace = min(self._step / min(WARM_STEPS, 1 + steps / 10), 1, 0.02 + (1 - self.done) / 0.7)
        for group in self.optimizer.param_groups:
            group["lr"] = self.args.lr0 * pace
        batch = super().preprocess_batch(batch)
        return {**batch, "img": batch["img"].contiguous(memory_format=torch.channels_last)}

    def save_model(self) -> Any:
        """Ultralytics writes straight over the last checkpoint, which a kill or a full disk would ruin."""
        last = self.last
        with draft_for(last) as self.last:
            try:
                if saved := super().save_model():
                    put_in_place(self.last, last)
                return saved
            finally:
                self.last = last

    def validate(self) -> tuple[dict[str, float], float]:
        """`workshop evaluate` judges the result, by the mistakes that players would meet."""
        return {}, 0.0

    def final_eval(self) -> None:
        """Ultralytics' own would strip the last checkpoint of what says that the run is finished."""
