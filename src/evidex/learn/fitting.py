"""Fitting one head, epoch by epoch, and packing it small."""

import numpy as np

from evidex.crf.descent import Descent, Parameters, run_epoch
from evidex.learn.design import Design
from evidex.learn.examples import Task
from evidex.tagger import table
from evidex.tagger.head import Head

K = dict(
    rate=0.3,
    drop=0.2,
    alpha=0.5,
    margin=0.0,
    sq=0.1,
    scale=0.8,
    avg=0.5,
    easy=0.0,
    least=3,
    near=3,
    prune=0.02,
    decay=0.0,
    thr=0.4,
    echo=0.0,
    epochs=10,
    shift=0.0,
)


class Fit:
    def __init__(self, design: Design, task: Task, lanes: int, seed: int) -> None:
        self.design, self.task, self.random = design, task, np.random.default_rng(seed)
        width, rows, dimensions = task.gold.masks.shape[2], len(design.keys), design.features.vectors.shape[1]
        self.model = Parameters(
            np.zeros((rows, 3, width), np.float32),
            np.zeros((lanes, width), np.float32),
            np.zeros((dimensions, 3, width), np.float32),
        )
        dropout = (255 * (1 - (1 - K["drop"]) * design.counts / (design.counts + K["alpha"] + 1e-9))).astype(np.uint8)
        dropout[0] = 255
        self.descent = Descent(
            np.full(rows, K["sq"], np.float32),
            np.ones((lanes, width), np.float32),
            np.ones(dimensions, np.float32),
            dropout,
            np.ones((3, width), np.float32),
            K["rate"],
            K["margin"],
        )
        self.losses = np.full(len(task.sequences.start), np.inf, np.float32)
        self.sum, self.summed = None, 0

    def epoch(self, done: float) -> None:
        order = self.random.permutation(len(self.losses))
        if K["easy"]:
            order = order[self.losses[order] > K["easy"] * (self.random.random(len(order)) - 0.2)]
        seeds = self.random.integers(1 << 62, size=len(order))
        descent = self.descent._replace(rate=K["rate"] * (1 - K["decay"] * done))
        run_epoch(
            self.model,
            descent,
            self.design.features,
            self.task.gold,
            self.task.sequences,
            order,
            seeds,
            self.task.classify,
            self.losses,
        )
        if done >= K["avg"]:
            self.sum = (
                self.model.weights.copy() if self.sum is None else np.add(self.sum, self.model.weights, out=self.sum)
            )
            self.summed += 1

    def head(self) -> Head:
        weights = self.model.weights if self.sum is None else self.sum / self.summed
        sizes = np.abs(weights).max(axis=(1, 2))
        kept = np.append(0, np.flatnonzero(sizes > K["prune"]))
        unit = max(float(sizes.max()), 1.0) / 32767
        rounded = np.rint(weights[kept] / unit).astype(np.int16)
        keys = table.build(self.design.keys[kept], np.arange(len(kept), dtype=np.int32))
        return Head(
            keys, table.frozen(rounded), unit * K["scale"], self.model.transitions.copy(), self.model.dense.copy()
        )
