"""Seeded tables of every type, nested and nullable. The tests append what to do with them."""
import decimal, pathlib, random, sys, uuid
import numpy as np, pyarrow as pa, pyarrow.parquet as pq

LABELS = ["low", "unused", "high", "ä", ""]
LEAVES = [
    pa.bool_(), pa.int8(), pa.uint8(), pa.int16(), pa.uint16(), pa.int32(), pa.uint32(), pa.int64(), pa.uint64(),
    pa.float16(), pa.float32(), pa.float64(), pa.string(), pa.binary(), pa.binary(5), pa.decimal128(7, 2),
    pa.decimal128(18, 0), pa.decimal128(38, 9), pa.decimal256(70, 3), pa.date32(), pa.time32("ms"), pa.time64("us"),
    pa.time64("ns"), pa.timestamp("ms"), pa.timestamp("us", "Europe/Oslo"), pa.timestamp("ns", "UTC"), pa.duration("s"),
]


def field(r, name, depth, may_be_null=False):
    """pyarrow cannot read a fixed-size list that is null or lies under a null."""
    nullable = r.random() < 0.7
    null_above = may_be_null or nullable
    kind = r.choice(["leaf", "list", "struct", "map", "fixed"]) if depth else "leaf"
    if kind == "list":
        type = pa.list_(field(r, "element", depth - 1))
    elif kind == "struct":
        type = pa.struct([field(r, n, depth - 1, null_above) for n in "abc"[: r.randint(1, 3)]])
    elif kind == "map":
        type = pa.map_(pa.string(), field(r, "value", depth - 1))
    elif kind == "fixed" and not may_be_null:
        type, nullable = pa.list_(field(r, "element", depth - 1), r.randint(1, 4)), False
    else:
        type = r.choice(LEAVES)
    return pa.field(name, type, nullable)


def value(r, field, nulls):
    t, types = field.type, pa.types
    if field.nullable and r.random() < nulls:
        return None
    length = r.choice([0, 1, 2, 3, 3, 30]) if r.random() < 0.3 else r.randint(0, 2)
    if types.is_map(t):
        return [(f"k{i}", value(r, t.item_field, nulls)) for i in range(length)]
    if types.is_list(t) or types.is_fixed_size_list(t):
        return [value(r, t.value_field, nulls) for _ in range(getattr(t, "list_size", length))]
    if types.is_struct(t):
        return {f.name: value(r, f, nulls) for f in t}
    if types.is_boolean(t):
        return r.random() < 0.5
    if types.is_integer(t):
        return r.getrandbits(t.bit_width) - (types.is_signed_integer(t) << t.bit_width - 1)
    if types.is_floating(t):
        return t.to_pandas_dtype()(r.gauss(0, 100))
    if types.is_decimal(t):
        return decimal.Decimal(f"{r.randint(1 - 10**t.precision, 10**t.precision - 1)}e-{t.scale}")
    if types.is_string(t):
        return "prefix é"[: r.randint(0, 8)] + "x" * length + str(r.randrange(40))
    if types.is_fixed_size_binary(t):
        return r.randbytes(t.byte_width)
    if types.is_binary(t):
        return r.randbytes(length)
    return r.randrange(80_000) - (0 if types.is_time(t) else 40_000)


def table(seed, rows):
    r = random.Random(seed)
    fields = [pa.field(f"leaf{i}", t, r.random() < 0.7) for i, t in enumerate(LEAVES)]
    fields += [field(r, f"nested{i}", 3) for i in range(16)]
    columns = []
    for f in fields:
        nulls = r.choice([0, 0.01, 0.2, 0.2, 0.9])
        columns.append(pa.array([value(r, f, nulls) for _ in range(rows)], f.type))
    codes = pa.array([r.choice([2, 0, 3, 4, None]) for _ in range(rows)], pa.int32())
    extras = {
        "label": pa.DictionaryArray.from_arrays(codes, LABELS, ordered=True),
        "no_label": pa.DictionaryArray.from_arrays(pa.nulls(rows, pa.int32()), pa.array([], pa.string())),
        "nothing": pa.nulls(rows),
        "all_null": pa.nulls(rows, pa.string()),
        "uuid": pa.array([uuid.UUID(int=r.getrandbits(128)).bytes for _ in range(rows)], pa.uuid()),
        "tensor": pa.FixedShapeTensorArray.from_numpy_ndarray(np.arange(rows * 6, dtype="f4").reshape(rows, 2, 3)),
    }
    fields += [pa.field(name, column.type, metadata={"note": name}) for name, column in extras.items()]
    return pa.table(columns + list(extras.values()), pa.schema(fields, metadata={"huggingface": "{}"}))


def save_arrow(table, path, batch_rows=None):
    with pa.ipc.new_stream(str(path), table.schema) as out:
        out.write_table(table, batch_rows)


folder = pathlib.Path(sys.argv[1])
