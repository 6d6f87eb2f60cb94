from time import perf_counter


def fastest(action, times=5):
    took = []
    for _ in range(times):
        began = perf_counter()
        action()
        took.append(perf_counter() - began)
    return min(took)


def report(title, seconds, against, reference):
    print(
        f"{title}: {seconds * 1000:.2f} ms, {seconds / reference:.2f} of {against} ({reference * 1000:.2f} ms)",
        flush=True,
    )
