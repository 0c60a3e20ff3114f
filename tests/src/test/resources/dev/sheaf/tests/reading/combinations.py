"""Writes columns of random nested types into the folder in argv[1], each beside its rows as JSON.

Arrays are built from their parts, so that they are sliced, have offsets above 0, and hide values under their nulls.
"""
import json, pathlib, random, sys
import numpy as np, pyarrow as pa, pyarrow.parquet as pq

out, files = pathlib.Path(sys.argv[1]), int(sys.argv[2])
NUMBERS = [pa.int8(), pa.uint16(), pa.int32(), pa.int64(), pa.float32(), pa.float64()]
WORDS = ["", "a", "low", "naïve", "longer than twelve bytes"]


def column(rng, rows, depth):
    """An array and the rows that it means."""
    skip = rng.choice([0, 0, 3])
    n = rows + skip
    share = rng.choice([0, 0, 0.3])
    nulls = [rng.random() < share for _ in range(n)]
    mask = pa.array(nulls, pa.bool_())
    kind = rng.choice(["number", "bool", "text", "label", "null", "tensor"]
                      + ["list", "list", "fixed", "struct", "struct", "map"] * 2 * (depth > 0))
    if kind in ("number", "bool", "text"):
        pool, types = {"number": (range(100), NUMBERS), "bool": ([False, True], [pa.bool_()]),
                       "text": (WORDS, [pa.string(), pa.large_string(), pa.string_view()])}[kind]
        values = [rng.choice(pool) for _ in range(n)]
        array = pa.array(values, rng.choice(types), mask=np.array(nulls, bool))
    elif kind == "label":
        labels = rng.sample(WORDS, 4)
        codes = [rng.randrange(4) for _ in range(n)]
        values = [labels[code] for code in codes]
        array = pa.DictionaryArray.from_arrays(pa.array(codes, pa.int16(), mask=np.array(nulls, bool)), labels)
    elif kind == "null":
        array, values = pa.nulls(n), [None] * n
    elif kind == "tensor":
        shape = [rng.randrange(1, 4) for _ in range(rng.randrange(1, 4))]
        order = rng.sample(range(len(shape)), len(shape))
        cells = np.arange(n * np.prod(shape), dtype="int32").reshape(n, *shape)
        storage = pa.FixedSizeListArray.from_arrays(pa.array(cells.ravel()), int(np.prod(shape)), mask=mask)
        array = pa.ExtensionArray.from_storage(pa.fixed_shape_tensor(pa.int32(), shape, permutation=order), storage)
        values = [cell.transpose(order).tolist() for cell in cells]
    elif kind == "struct":
        parts = {name: column(rng, n, depth - 1) for name in "abc"[:rng.randrange(1, 4)]}
        array = pa.StructArray.from_arrays([a for a, _ in parts.values()], list(parts), mask=mask)
        values = [{name: v[row] for name, (_, v) in parts.items()} for row in range(n)]
    elif kind == "fixed":
        size = rng.randrange(1, 4)
        child, items = column(rng, n * size, depth - 1)
        array = pa.FixedSizeListArray.from_arrays(child, size, mask=mask)
        values = [items[row * size:(row + 1) * size] for row in range(n)]
    else:
        offsets = np.cumsum([rng.randrange(3) for _ in range(n + 1)]).tolist()
        child, items = column(rng, offsets[-1] + 2, depth - 1)
        if kind == "map":
            keys = [str(i) for i in range(len(items))]
            array = pa.MapArray.from_arrays(offsets, pa.array(keys), child, mask=mask)
            items = [{"key": k, "value": v} for k, v in zip(keys, items)]
        else:
            array = rng.choice([pa.ListArray, pa.LargeListArray]).from_arrays(offsets, child, mask=mask)
        values = [items[a:b] for a, b in zip(offsets, offsets[1:])]
    return array.slice(skip), [None if null else value for value, null in zip(values, nulls)][skip:]


for seed in range(files):
    array, values = column(random.Random(seed), 12, 3)
    table = pa.table({"x": array})
    with pa.ipc.new_stream(str(out / f"{seed}.arrows"), table.schema) as writer:
        writer.write_table(table, 5)
    (out / f"{seed}.json").write_text(json.dumps(values))
    try:  # Parquet counts only where pyarrow itself can write and read the column.
        pq.write_table(table, out / f"{seed}.parquet", row_group_size=7)
        back = pq.read_table(out / f"{seed}.parquet")
        assert back.to_pylist() == table.to_pylist() and str(back.schema).count("tensor") == str(table.schema).count("tensor")
    except (pa.ArrowException, OSError, AssertionError):
        (out / f"{seed}.parquet").unlink(missing_ok=True)
