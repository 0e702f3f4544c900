"""Fits scikit-learn's MLPClassifier on the features in a folder, and prints its time and MRR after each epoch."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.neural_network import MLPClassifier

folder, features, epochs = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])


def read(part):
    values = np.fromfile(folder / f"{part}.values", np.float32)
    indices, starts, labels = (np.fromfile(folder / f"{part}.{name}", np.int32) for name in ("indices", "starts", "labels"))
    return csr_matrix((values, indices, starts), shape=(len(labels), features)), labels


(past, known), (later, right) = read("past"), read("later")
network = MLPClassifier(hidden_layer_sizes=(200,), batch_size=512, learning_rate_init=0.003, random_state=0)
seconds = 0.0
for _ in range(epochs):
    start = time.perf_counter()
    network.partial_fit(past, known, classes=np.unique(known))
    seconds += time.perf_counter() - start
    scores = network.predict_proba(later)
    ranks = (scores >= scores[np.arange(len(right)), right][:, None]).sum(axis=1)
    print(json.dumps({"seconds": seconds, "mrr": float(np.mean(1 / ranks))}))
