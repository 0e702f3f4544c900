"""Sets what encoder.ts saved beside sentence-transformers, on the same texts and one thread.

python bench/peers/sentence-encoder.py OUTPUT.json sentence-transformers/all-MiniLM-L6-v2
"""

import json
import sys
import time
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer

torch.set_num_threads(1)
ours = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
model = SentenceTransformer(sys.argv[2], device="cpu")
model.encode(ours["texts"][:2])

for batch_size in (32, 4):
    start = time.process_time()
    vectors = model.encode(ours["texts"], batch_size=batch_size, normalize_embeddings=True)
    seconds = time.process_time() - start
    print(f"batches of {batch_size}: {len(vectors) / seconds:.1f} texts a second; ours is {seconds / ours['seconds']:.1f} times that")

cosines = (vectors * ours["vectors"]).sum(axis=1)
print(f"cosine: mean {cosines.mean():.4f}, least {cosines.min():.4f}, above 0.99 for {(cosines > 0.99).mean():.1%}")
