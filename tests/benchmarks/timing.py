import time
from statistics import median


def seconds(work, repeats=5):
    """The median of some runs."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return median(times)
