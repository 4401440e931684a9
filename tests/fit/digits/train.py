"""Trains the network that reads a cell, and writes `src/photo/weights.bin`.

Usage: train.py PHOTOS WEIGHTS

It needs the packages in `requirements.txt` and `fonts.txt`, and about ten minutes on two cores.
"""

import sys
from multiprocessing import get_context
from pathlib import Path
from random import Random

import cv2
import jax
import jax.numpy as jnp
import numpy as np
import optax
import photos
from cells import BLANK, OTHER, Cell, Sample
from glyphs import Pixels, load_fonts

# As in src/photo/network.rs: each layer's kernel, stride, padding and channels.
LAYERS = [
    (4, 2, 1, 16),
    (3, 2, 1, 32),
    (3, 1, 1, 32),
    (3, 2, 1, 48),
    (3, 2, 1, 64),
    (3, 1, 0, 64),
    (1, 1, 0, 16),
]
HAND, CLUE = 11, 12
"""The outputs after the classes."""
MADE_UP, PARTS = 300_000, 2
BATCH, STEPS = 128, 14_000

Weights = list[tuple[jax.Array, jax.Array]]


def made_up(seed: int) -> list[Sample]:
    cv2.setNumThreads(1)
    chance, families = Random(seed), [load_fonts("print"), load_fonts("hand")]
    fonts = ([chance.choice(chance.choice(it)) for it in families] for _ in range(MADE_UP // PARTS))
    return [Cell(chance, *pair).sample() for pair in fonts]


def normalized(patches: Pixels) -> Pixels:
    """As in src/photo/patch.rs: the paper is 0 and the ink about 1, whichever is the darker."""
    middle = (slice(None), slice(8, 32), slice(8, 32))
    paper = np.sort(patches[middle].reshape(len(patches), -1))[:, 288]
    tones = patches.astype(np.float32) - paper[:, None, None]
    strongest = np.maximum(np.abs(tones[middle]).max((1, 2)), 0.3 * np.abs(tones).max((1, 2)))
    scale = np.copysign(
        np.maximum(strongest, 20), (tones[middle] * tones[middle] * tones[middle]).sum((1, 2))
    )
    return np.asarray(np.clip(tones / scale[:, None, None], -2, 2))


def outputs(weights: Weights, patches: jax.Array) -> jax.Array:
    values = patches[..., None]
    for depth, ((_, stride, padding, _), (kernel, bias)) in enumerate(zip(LAYERS, weights, strict=True)):
        values = jax.nn.relu(values) if depth else values
        values = bias + jax.lax.conv_general_dilated(
            values,
            kernel,
            (stride, stride),
            [(padding, padding)] * 2,
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
        )
    return values[:, 0, 0]


def loss(weights: Weights, patches: jax.Array, labels: jax.Array) -> jax.Array:
    said, (kind, is_handwritten, has_clue) = outputs(weights, patches), labels.T
    is_digit = (kind != BLANK) & (kind != OTHER)
    return jnp.mean(
        optax.softmax_cross_entropy_with_integer_labels(said[:, :HAND], kind)
        + 0.5 * is_digit * optax.sigmoid_binary_cross_entropy(said[:, HAND], is_handwritten)
        + 0.5 * optax.sigmoid_binary_cross_entropy(said[:, CLUE], has_clue)
    )


def train(patches: Pixels, labels: Pixels) -> Weights:
    chance, weights, inputs = np.random.default_rng(0), [], 1
    for side, _, _, channels in LAYERS:
        kernel = chance.normal(0, (2 / (side * side * inputs)) ** 0.5, (side, side, inputs, channels))
        weights.append((jnp.array(kernel, jnp.float32), jnp.zeros(channels)))
        inputs = channels
    pace = optax.warmup_cosine_decay_schedule(0, 3e-3, 300, STEPS)
    optimizer = optax.chain(optax.clip_by_global_norm(2), optax.adamw(pace, weight_decay=0.03))

    @jax.jit
    def step(
        weights: Weights, state: optax.OptState, *batch: jax.Array
    ) -> tuple[Weights, optax.OptState, jax.Array]:
        cost, slopes = jax.value_and_grad(loss)(weights, *batch)
        changes, state = optimizer.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, cost

    state, costs = optimizer.init(weights), []
    for number in range(1, STEPS + 1):
        batch = chance.integers(len(patches), size=BATCH)
        weights, state, cost = step(weights, state, normalized(patches[batch]), labels[batch])
        costs.append(cost)
        if number % 500 == 0:
            print(f"step {number}: loss {np.mean(costs[-500:]):.4f}", flush=True)
    return weights


def packed(weights: Weights) -> bytes:
    """For each layer: each channel's scale and bias as f32, and then the kernel as i8."""
    parts = []
    for kernel, bias in weights:
        scales = np.abs(kernel).max((0, 1, 2)) / 127
        parts += [
            scales.astype("<f4"),
            np.asarray(bias, "<f4"),
            np.round(np.asarray(kernel) / scales).astype(np.int8),
        ]
    return b"".join(part.tobytes() for part in parts)


def main(folder: Path, destination: Path) -> None:
    with get_context("spawn").Pool(PARTS) as pool:
        samples = [sample for part in pool.map(made_up, range(PARTS)) for sample in part]
    samples += photos.samples(folder, Random(0))
    labels = np.array([(it.kind, it.is_handwritten, it.has_clue) for it in samples], np.int32)
    destination.write_bytes(packed(train(np.stack([it.pixels for it in samples]), labels)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
