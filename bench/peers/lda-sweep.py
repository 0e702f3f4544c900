"""Reads tokens and settings from a JSON file, and prints the milliseconds of a sweep of tomotopy's LDA."""

import json
import sys
import time

import tomotopy

job = json.load(open(sys.argv[1]))
model = tomotopy.LDAModel(k=job["topics"], alpha=job["alpha"], eta=job["beta"], seed=1)
model.optim_interval = 0
for words in filter(None, job["documents"]):
    model.add_doc([str(word) for word in words])
model.train(job["warmUp"], workers=1)

start = time.perf_counter()
model.train(job["sweeps"], workers=1)
print((time.perf_counter() - start) * 1000 / job["sweeps"])
