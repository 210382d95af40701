"""A process that has imported torch. The leak: a trainer that keeps each step's outputs."""

import sys

import torch

import heapgnn


class Trainer:
    def __init__(self):
        layers = [torch.nn.Linear(1024, 1024) for _ in range(4)]
        self.model = torch.nn.Sequential(*layers)
        self.optimiser = torch.optim.Adam(self.model.parameters())
        self.history = []

    def step(self):
        outputs = self.model(torch.randn(64, 1024))
        self.optimiser.zero_grad()
        outputs.square().mean().backward()
        self.optimiser.step()
        self.history.append({"outputs": outputs.detach()})


trainer = Trainer()
trainer.step()
heapgnn.snapshot(sys.argv[1])
for _ in range(40):
    trainer.step()
heapgnn.snapshot(sys.argv[2])
