"""Loads what PythonToolsTest wrote with each tool, and compares it with the rows of Everything.java."""

import datetime as dt
import decimal
import math
import pathlib
import sys
import uuid
import warnings

import datasets
import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

warnings.simplefilter("ignore")
datasets.disable_progress_bars()
ROOT = pathlib.Path(sys.argv[1])
LEVELS = ["LOW", "UNUSED", "HIGH"]


def everything(i, hugging_face):
    def present(value):
        return None if i % 3 == 0 else value

    def counting(*shape):
        return np.arange(math.prod(shape)).reshape(shape)

    level = LEVELS[2 if i % 2 == 0 else 0]
    level = LEVELS.index(level) if hugging_face else level
    six = np.array([i, 1, 2, 3, 4, 5])
    image = six.reshape(2, 3)
    at = dt.datetime.fromtimestamp(1_700_000_000 + i, dt.timezone.utc).replace(microsecond=123_456)
    box = {"corners": six[:4].reshape(2, 2), "kind": f"kind{i % 2}"}
    return {
        "id": i, "flag": i % 2 == 0, "count": present(i), "height": i + 0.5, "age": present(i),
        "text": f"h\u00e9 {i}", "note": present(f"n{i}"), "blob": bytes([0, i]),
        "vector": six[:3], "image": image, "grid": image.T,
        "pixels": np.array([[[200, 1, 2], [3, 4, 5]]]), "mask": np.array([[i % 3 == 0, True]]),
        "deep": six.reshape(1, 1, 2, 1, 1, 3), "gaps": np.array([[i, None], [2, 3]]),
        "maybeVector": present(six[:2]), "maybeImage": present(image),
        "points": counting(i % 3, 2), "wide": present(counting(2, i % 4)), "free": counting(1 + i % 2, 1 + i % 3),
        "tokens": list(range(i % 4)), "words": [[], ["a", f"w{i}"]], "frames": [image] * (i % 3),
        "level": level, "maybeLevel": present(level), "city": present(f"city{i % 4}"), "levels": [level] * (i % 3),
        "key": uuid.UUID(int=0xF123456789ABCDEF << 64 | i), "price": decimal.Decimal(-125 * i) / 100,
        "at": at, "local": at.replace(tzinfo=None), "day": dt.date(1970, 1, 1) + dt.timedelta(i - 2),
        "time": dt.time(1, 2, i, 5), "span": dt.timedelta(seconds=1.5 * i),
        "zoned": {"instant": at, "zone": "Europe/Paris"},
        "scores": [] if i % 3 == 0 else [{"key": f"k{i}", "value": i}],
        "box": present(box), "boxes": [box] * (i % 3),
    }


def expected_rows(kind, hugging_face):
    return {
        "all": [everything(i, hugging_face) for i in range(8)],
        "empty": [],
        "nulls": [everything(0, hugging_face)],
        "half": [{"half": np.array([0.5, -2])}],
        "vast": [{"vast": decimal.Decimal("-1" + "0" * 45 + ".5")}],
    }[kind]


def compare(want, got, canonical, where):
    """Allows for how each tool spells a value in Python. Only the canonical layout may give a tensor flat."""
    if isinstance(got, (np.ndarray, tuple)):
        got = list(got)
    if want is None:
        # Once datasets is imported, a null ArrayND becomes an array of NaN.
        assert np.size(got) > 0 and np.all(pd.isna(got)), (where, got)
    elif isinstance(want, np.ndarray):
        if canonical and isinstance(got, dict):
            want = {"data": want.ravel().tolist(), "shape": list(want.shape)}
        elif canonical and len(got) > 0 and not isinstance(got[0], (list, tuple, np.ndarray)):
            want = want.ravel().tolist()
        else:
            want = want.tolist()
        compare(want, got, canonical, where)
    elif isinstance(want, list):
        got = list(got.items()) if isinstance(got, dict) else got
        assert len(want) == len(got), (where, want, got)
        for index, pair in enumerate(zip(want, got)):
            compare(*pair, canonical, f"{where}[{index}]")
    elif isinstance(want, dict):
        got = dict(zip(["key", "value"], got)) if isinstance(got, list) else got
        assert list(want) == list(got), (where, want, got)
        for name in want:
            compare(want[name], got[name], canonical, f"{where}.{name}")
    elif isinstance(want, uuid.UUID):
        assert got in (want, want.bytes, str(want)), (where, want, got)
    elif isinstance(want, dt.timedelta) and isinstance(got, (int, list)):
        nanoseconds = pd.Timedelta(want).value
        assert got in (nanoseconds, [0, 0, nanoseconds]), (where, want, got)
    elif isinstance(want, dt.datetime) and isinstance(got, (int, float)):
        assert got == type(got)(pd.Timestamp(want).value), (where, want, got)
    else:
        assert want == got, (where, want, got)


def files(path):
    return sorted(path.glob("data-*")) if path.is_dir() else [path]


def form(file):
    with open(file, "rb") as opened:
        return {b"PAR1": "parquet", b"ARRO": "file"}.get(opened.read(4), "stream")


def arrow_table(path):
    readers = {
        "parquet": pq.read_table,
        "file": lambda file: pa.ipc.open_file(file).read_all(),
        "stream": lambda file: pa.ipc.open_stream(file).read_all(),
    }
    table = pa.concat_tables(readers[form(file)](file) for file in files(path))
    table.validate(full=True)
    return table


def with_pyarrow(path):
    return arrow_table(path).to_pylist()


def with_polars(path):
    readers = {"parquet": pl.read_parquet, "file": pl.read_ipc, "stream": pl.read_ipc_stream}
    return [row for file in files(path) for row in readers[form(file)](file).to_dicts()]


def pandas_frame(file):
    readers = {"parquet": pd.read_parquet, "file": pd.read_feather, "stream": lambda f: arrow_table(f).to_pandas()}
    return readers[form(file)](file)


def with_pandas(path):
    return [row for file in files(path) for row in pandas_frame(file).to_dict("records")]


def with_duckdb(path):
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as db:
        rows = db.read_parquet(str(path)) if path.suffix == ".parquet" else db.from_arrow(arrow_table(path))
        return rows.to_arrow_table().to_pylist()


def hugging_face_dataset(path):
    if path.is_dir():
        return datasets.load_from_disk(path)
    builder = "parquet" if form(path) == "parquet" else "arrow"
    return datasets.load_dataset(builder, data_files=str(path), split="train", cache_dir=str(ROOT / "cache"))


def with_datasets(path):
    return list(hugging_face_dataset(path))


def check_tensors(path):
    table = arrow_table(path)
    image = np.stack([row["image"] for row in expected_rows("all", False)])
    assert np.array_equal(table["image"].combine_chunks().to_numpy_ndarray(), image)
    assert np.array_equal(table["grid"].combine_chunks().to_numpy_ndarray(), image.transpose(0, 2, 1))
    assert table["grid"].type.shape == [3, 2] and table["grid"].type.dim_names == ["x", "y"]
    assert table["pixels"].type.value_type == pa.uint8()
    assert table["points"].type.extension_name == "arrow.variable_shape_tensor"
    assert table["key"].type == pa.uuid()
    assert table.schema.field("height").metadata == {b"sheaf:unit": b"m"}
    assert not table.schema.field("id").nullable and table.schema.field("count").nullable


def check_categories(path):
    level = pandas_frame(files(path)[0])["level"].cat
    assert list(level.categories) == LEVELS and level.ordered, (path, level.categories)


def check_features(path):
    data = hugging_face_dataset(path)
    label = datasets.ClassLabel(names=LEVELS)
    assert data.features["image"] == datasets.Array2D((2, 3), "float32")
    assert data.features["grid"] == datasets.Array2D((3, 2), "float64")
    assert data.features["pixels"] == datasets.Array3D((1, 2, 3), "uint8")
    assert data.features["points"] == datasets.Array2D((None, 2), "int32")
    assert data.features["level"] == label and data.features["levels"] == datasets.List(label)
    grid = data.with_format("numpy", columns=["grid"], dtype=None)[:]["grid"]
    assert np.array_equal(grid, np.stack([row["grid"] for row in expected_rows("all", True)]))
    data.to_parquet(ROOT / "again.parquet")


def supports(tool, kind, layout, path):
    """What docs/files.md promises."""
    if tool == "datasets":
        return layout == "hugging_face" and (kind != "empty" or path.is_dir())
    if tool == "duckdb" and path.suffix != ".parquet":
        return kind in ("all", "empty") or (kind == "nulls" and layout == "hugging_face")
    return kind != "vast" or tool in ("pyarrow", "pandas")


def main():
    loaded = 0
    for kind in ["all", "empty", "nulls", "half", "vast"]:
        for path in sorted((ROOT / kind).iterdir()):
            layout = path.name.split("-")[0]
            want = expected_rows(kind, layout == "hugging_face")
            for load in [with_pyarrow, with_pandas, with_polars, with_duckdb, with_datasets]:
                tool = load.__name__.removeprefix("with_")
                if supports(tool, kind, layout, path):
                    try:
                        compare(want, load(path), layout == "canonical", "rows")
                    except BaseException as error:
                        raise AssertionError(f"{tool} on {path}") from error
                    loaded += 1
            if kind == "all":
                (check_features if layout == "hugging_face" else check_categories)(path)
            if kind == "all" and layout == "canonical":
                check_tensors(path)
    check_features(ROOT / "replaced")
    album = datasets.load_from_disk(ROOT / "album")
    assert album.features == {"cover": datasets.Image(), "pages": datasets.List(datasets.Image())}
    assert album.data["cover"].to_pylist() == [{"bytes": bytes([1, 2]), "path": "a.png"}]
    print(loaded)


main()
