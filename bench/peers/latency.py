"""Posts each line of a file to an address, one at a time, and prints the median and 95th percentile in milliseconds."""

import json
import statistics
import sys
import time
import urllib.request

address, path = sys.argv[1:]
times = []
for body in open(path, "rb"):
    request = urllib.request.Request(address, body, {"Content-Type": "application/json"})
    start = time.perf_counter()
    urllib.request.urlopen(request).read()
    times.append((time.perf_counter() - start) * 1000)
warm = times[len(times) // 5 :]
print(json.dumps({"median": statistics.median(warm), "p95": statistics.quantiles(warm, n=20)[-1]}))
