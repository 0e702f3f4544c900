"""The peer of acttm.ts: reads tokens and settings as JSON, and prints the milliseconds of a sweep of tomotopy's LDA."""

import json
import sys
import time

import tomotopy

job = json.load(sys.stdin)
model = tomotopy.LDAModel(k=job["topics"], alpha=job["alpha"], eta=job["beta"], seed=1)
model.optim_interval = 0
for words in filter(None, job["documents"]):
    model.add_doc([str(word) for word in words])
model.train(job["warmUp"], workers=1)

wall, cpu = time.perf_counter(), time.process_time()
model.train(job["sweeps"], workers=1)
per_sweep = 1000 / job["sweeps"]
times = {"wall": (time.perf_counter() - wall) * per_sweep, "cpu": (time.process_time() - cpu) * per_sweep}
print(json.dumps({"name": f"tomotopy {tomotopy.__version__} ({tomotopy.isa})"} | times))
