"""Writes small files with pyarrow into the folder in argv[1], one for each form that the tests read."""
import datetime as dt, itertools, json, pathlib, pickle, sys, uuid
from decimal import Decimal
import numpy as np, pyarrow as pa, pyarrow.parquet as pq

out = pathlib.Path(sys.argv[1])
f32, f64, i32, i64, text = pa.float32(), pa.float64(), pa.int32(), pa.int64(), pa.string()


def save(name, features=None, **columns):
    """A column is an array, or an array and its field's metadata. Batches hold two rows."""
    pairs = {n: c if isinstance(c, tuple) else (c, None) for n, c in columns.items()}
    metadata = features and {"huggingface": json.dumps({"info": {"features": features}})}
    schema = pa.schema([pa.field(n, a.type, metadata=m) for n, (a, m) in pairs.items()], metadata)
    with pa.ipc.new_file(str(out / f"{name}.arrow"), schema) as writer:
        writer.write_table(pa.Table.from_arrays([a for a, _ in pairs.values()], schema=schema), 2)


def extension(name, metadata):
    return {"ARROW:extension:name": name,
            "ARROW:extension:metadata": metadata if isinstance(metadata, bytes) else json.dumps(metadata)}


def fixed(rows, kind=f32, **metadata):
    flat = pa.array([r if r is None else np.ravel(r).tolist() for r in rows], pa.list_(kind, np.size(rows[0])))
    return flat, extension("arrow.fixed_shape_tensor", {"shape": np.shape(rows[0]), **metadata})


def varying(rows, shape_type=None, name="arrow.variable_shape_tensor", **metadata):
    kind = pa.struct({"data": pa.list_(f32), "shape": shape_type or pa.list_(i32, rows[0].ndim)})
    cells = [r if r is None else {"data": r.ravel().tolist(), "shape": r.shape} for r in rows]
    return pa.array(cells, kind), extension(name, metadata)


def grid(*shape, start=0):
    return np.arange(start, start + np.prod(shape)).reshape(shape)


def coded(codes, labels, **more):
    return pa.DictionaryArray.from_arrays(pa.array(codes, pa.int8()), pa.array(labels), **more)


def in_unit(unit, values, kind):
    return pa.array(values, kind), {"sheaf:unit": unit}


# NumPy's answer for each permutation stands beside it, as plain nested lists.
for rank in (2, 3, 4):
    for order in itertools.permutations(range(rank)):
        same = [grid(*range(2, 2 + rank), start=1000 * row) for row in range(3)]
        mixed = [grid(*range(2 + row, 2 + row + rank)) for row in range(3)]
        save("permuted_" + "".join(map(str, order)),
             fixed=fixed(same, permutation=order), fixed_answer=pa.array([r.transpose(order).tolist() for r in same]),
             varying=varying(mixed, permutation=order), varying_answer=pa.array([r.transpose(order).tolist() for r in mixed]))

cells = [grid(2, 3), None, grid(2, 3, start=6)]
flat = pa.array([c if c is None else c.ravel().tolist() for c in cells], pa.large_list(f32))
nested = pa.array([c if c is None else c.tolist() for c in cells], pa.list_(pa.list_(f32)))
turned = [c if c is None else c.T for c in cells]
save("matrix_fixed", x=fixed(cells, i64))
save("matrix_permuted", x=fixed(turned, permutation=[1, 0]))
save("matrix_varying", x=varying(cells))
save("matrix_varying_permuted", x=varying(turned, permutations=[1, 0], uniform_shape=[3, None]))
save("matrix_nested", x=nested)
save("matrix_ray", x=(flat, extension("ray.data.arrow_tensor", [2, 3])))
save("matrix_ray_pickled", x=(flat, extension("ray.data.arrow_tensor_v2", pickle.dumps((2, 3), 5))))
save("matrix_ray_varying", x=varying(cells, pa.list_(i64), "ray.data.arrow_variable_shaped_tensor"))
save("matrix_array2d", x=(nested, extension("datasets.features.features.Array2DExtensionType", [[None, 3], "float32"])))
save("matrix_array2d_old", {"x": {"shape": [2, 3], "dtype": "float32", "id": None, "_type": "Array2D"}},
     x=(nested, extension("arrow.py_extension_type", pickle.dumps(Decimal, 4))))
save("flat", x=flat)
save("named", x=fixed(turned, dim_names=["w", "h"]))
save("named_permuted", x=fixed(turned, dim_names=["w", "h"], permutation=[1, 0]))
save("named_otherwise", x=fixed(cells, dim_names=["y", "x"]))
save("ray_other_pickle", x=(flat, extension("ray.data.arrow_tensor_v2", pickle.dumps({"shape": (3, 2)}, 5))))
save("bad_permutation", x=fixed(cells, permutation=[1, 1]))
save("shape_lies", x=(pa.array([{"data": [1.0] * 5, "shape": [2, 3]}], varying(cells)[0].type), varying(cells)[1]))
save("null_element", x=fixed([[[1, 2, 3], [4, 5, 6]], [[1, 2, 3], [4, 5, 6]], [[1, None, 3], [4, 5, 6]]]))
save("frames", x=pa.array([[[1, 2, 3]], [], [[4, 5, 6], [7, 8, 9]]]))
save("tensor_lists", x=pa.ListArray.from_arrays(
    [0, 2, 2], pa.FixedShapeTensorArray.from_numpy_ndarray(grid(2, 2, 3).astype("float32"))))

label = {"names": ["high", "junk", "low"], "num_classes": 3, "names_file": None, "id": None, "_type": "ClassLabel"}
number = {"dtype": "int64", "_type": "Value"}
save("labels", {"one": label, "many": [label], "boxes": {"feature": {"kind": label, "size": number}, "_type": "Sequence"},
                "spans": {"feature": {"kind": label}, "_type": "List"}, "clip": {"_type": "VideoFrame"}},
     one=pa.array([2, -1, 0]), many=pa.array([[0, 2], [], [2]]), boxes=pa.array([{"kind": [2, 0], "size": [5, 6]}] * 3),
     spans=pa.array([[{"kind": 0}], [], [{"kind": 2}, {"kind": -1}]]))
save("dictionary", x=coded([3, 0, 2], ["HIGH", "never used", None, "low"], ordered=True))
save("signed_labels", x=pa.array(["Lo w", "low-"]))
save("near_labels", x=pa.array(["1", "15", "1.5"]))
with pa.ipc.new_stream(str(out / "replaced.arrow"), pa.schema({"x": pa.dictionary(pa.int8(), text)})) as writer:
    for labels in (["low", "high"], ["high", "medium"]):
        writer.write_batch(pa.record_batch({"x": coded([0, 1], labels)}))

# Row 1 of each column is null, over values that no component could hold.
mask = pa.array([False, True, False])
bad = pa.array([b"ok", b"\xff", b"fine"]).view(text)
inner = {"small": pa.array([1, 2**40, 3]), "level": pa.array(["low", "?", "high"]), "name": bad,
         "pair": pa.array([[1, 2], [None], [5, 6]]), "needed": pa.array([1, None, 3])}
hidden = pa.StructArray.from_arrays(list(inner.values()), list(inner), mask=mask)
save("hidden", x=hidden,
     outside=pa.ListArray.from_arrays([1, 2, 3, 4], pa.array([2**40, 1, 2**40, 3, 2**40]), mask=mask))

save("pandas_integers", x=pa.array([1.0, float("nan"), 3.0]))
save("nulls", x=pa.nulls(2), empty=pa.array([[], []]))
save("bytes", x=pa.array([1, 2, 200], pa.uint8()))
save("legacy_text", x=pa.array([b"a", "é".encode(), b"\xc3"]))
save("decimals", x=pa.array([Decimal("2.00"), Decimal("-7.50"), Decimal("0.10")], pa.decimal32(5, 2)))
save("deep", Boxes=pa.array([[], [{"size": [1]}], [{"size": [2]}, {"size": [3, 4, 2**31]}]]))
key = uuid.UUID("00112233-4455-6677-8899-aabbccddeeff")
save("others", native=pa.array([key.bytes], pa.uuid()), spelled=pa.array([str(key).upper()]),
     counts=pa.array([[("a", 1), ("b", 2)]], pa.map_(pa.field("word", text, False), pa.field("n", i64))), pairs=pa.array([[{"value": 3, "key": "c"}]]),
     image=pa.array([{"bytes": b"\x89PNG", "path": None}], pa.struct({"bytes": pa.binary(), "path": text})))
for unit, ticks in {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}.items():
    save("times_" + unit, zoned=pa.array([-1], pa.timestamp(unit, "Asia/Tokyo")), local=pa.array([-1], pa.timestamp(unit)),
         span=pa.array([-1], pa.duration(unit)), day=pa.array([dt.date(1969, 7, 20)], pa.date64()),
         clock=pa.array([ticks * 60 + 1], pa.time32(unit) if ticks < 10**6 else pa.time64(unit)))
save("midnights", x=pa.array([dt.datetime(2024, 2, 29), dt.datetime(2024, 3, 1, 0, 0, 1)]))

save("centimetres", x=in_unit("cm", [100, None, 250], i32))
save("millimetres", x=in_unit("mm", [3 * 10**9, None, 0], i64))
save("seconds", x=in_unit("s", [1], i32))
save("celsius", x=in_unit("℃", [[0, 100], None, [-273.15, 0]], pa.list_(f64, 2)))

for name, columns in {"a": {"n": pa.array([1], i32), "note": pa.nulls(1), "kind": coded([0], ["x"])},
                      "b": {"n": pa.array([2**40]), "note": pa.array(["hi"]), "kind": coded([0], ["y"]), "late": pa.array([True])}}.items():
    (out / "drifting").mkdir(exist_ok=True)
    save("drifting/" + name, **columns)
pq.write_to_dataset(pa.table({"id": [0, 1, 2, 3], "year": [9, 9, 10, 10], "city": ["a/b c+é", None, "x", "x"]}),
                    out / "partitioned", partition_cols=["year", "city"])
