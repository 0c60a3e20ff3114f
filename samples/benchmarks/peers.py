"""The Python peers. `peers.py NAME DATA` prints the median time of one of them in milliseconds.

DATA is the path of the benchmark's Arrow file without its extension. `peers.py save DATA` saves that file again as
pyarrow does by default: as Parquet, and as Feather with LZ4 and with ZSTD.
"""
import os
import statistics
import sys
import time

os.environ.update(HF_HUB_OFFLINE="1", HF_DATASETS_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1")
import numpy as np
import pyarrow as pa
import pyarrow.feather
import pyarrow.parquet

BATCH = 256
name, data = sys.argv[1:]
random = np.random.default_rng(1)


def millis(run):
    """The median of five rounds of at least a tenth of a second, after one to warm up."""
    def round_():
        start, calls = time.perf_counter(), 0
        while time.perf_counter() - start < 0.1:
            run()
            calls += 1
        return (time.perf_counter() - start) / calls * 1000

    return statistics.median([round_() for _ in range(6)][1:])


def table():
    return pa.ipc.open_file(pa.memory_map(data + ".arrow")).read_all()


def save():
    pa.parquet.write_table(table(), data + ".parquet")
    for codec in ("lz4", "zstd"):
        pa.feather.write_feather(table(), f"{data}.{codec}.feather", compression=codec)
    os.sync()


def take():
    rows = table().drop_columns("text").combine_chunks().to_batches()[0]
    order = random.permutation(len(rows))

    def epoch():
        for at in range(0, len(rows), BATCH):
            for column in rows.take(order[at:at + BATCH]).columns:
                getattr(column, "values", column).to_numpy()

    return millis(epoch)


def hugging_face():
    """It is slow, so 100 batches are timed and stand for the epoch."""
    import datasets

    rows = datasets.Dataset(table().drop_columns("text")).with_format("numpy").shuffle(seed=1)
    some = rows.select(range(min(len(rows), 100 * BATCH)))
    return millis(lambda: sum(1 for _ in some.iter(BATCH))) * len(rows) / len(some)


def parquet():
    def batches():
        for _ in pa.parquet.ParquetFile(data + ".parquet").iter_batches(1024, use_threads=False):
            pass

    return min(millis(batches), millis(lambda: pa.parquet.read_table(data + ".parquet", use_threads=False)))


def feather(codec):
    return millis(lambda: pa.feather.read_table(f"{data}.{codec}.feather", memory_map=True, use_threads=False))


def stack(count, reuse):
    ids, vectors = list(range(count)), [random.random(768, dtype="float32") for _ in range(count)]
    out = np.empty(count * 768, "float32") if reuse else None
    return millis(lambda: (np.array(ids), np.concatenate(vectors, out=out).reshape(count, 768)))


def ragged(rows, longest, dtype):
    offsets = np.r_[0, np.cumsum(random.integers(0, longest + 1, rows))].astype("int32")
    return offsets, random.integers(0, 50000, offsets[-1], dtype=dtype)


def padded():
    offsets, values = ragged(BATCH, 512, "int32")

    def run():
        lengths = np.diff(offsets)
        out = np.zeros((BATCH, lengths.max()), "int32")
        out[np.arange(out.shape[1], dtype="int32") < lengths[:, None]] = values

    return millis(run)


def keyed():
    lists = [ragged(4096, 4, "int64") for _ in range(26)]

    def run():
        starts = np.cumsum([0] + [len(values) for _, values in lists], dtype="int32")
        return (np.concatenate([values for _, values in lists]),
                np.concatenate([starts[:1]] + [offsets[1:] + start for (offsets, _), start in zip(lists, starts)]))

    return millis(run)


def dense():
    columns = [random.random(4096, dtype="float32") for _ in range(13)]
    return millis(lambda: np.stack(columns, axis=1))


def transpose(array):
    return millis(lambda: np.asfortranarray(array))


print({
    "save": save, "take": take, "hugging_face": hugging_face, "parquet": parquet,
    "lz4": lambda: feather("lz4"), "zstd": lambda: feather("zstd"),
    "stack": lambda: stack(BATCH, False), "stacker": lambda: stack(BATCH, True), "stacker32": lambda: stack(32, True),
    "padded": padded, "keyed": keyed, "dense": dense,
    "transposeFloats": lambda: transpose(random.random((BATCH, 768), dtype="float32")),
    "transposeImages": lambda: transpose(random.integers(0, 256, (BATCH, 3, 32, 32), dtype="uint8")),
}[name]())
