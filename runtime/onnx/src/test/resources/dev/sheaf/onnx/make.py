"""Writes the test models, each of which gives every input back as an output named NAME_out. Needs onnx."""
import pathlib

from onnx import TensorProto as T, checker, helper, save

MODELS = {
    "echo": {"pixels": (T.UINT8, ["n", 2, 3]), "half": (T.FLOAT16, ["n", 2]), "user_id": (T.INT64, ["n"]),
             "flag": (T.BOOL, ["n"]), "level": (T.INT64, ["n"]), "note": (T.STRING, ["n"])},
    "rows_first": {"x": (T.FLOAT, ["n", 2, 2])},
    "rows_last": {"x": (T.FLOAT, [2, 2, "n"])},
    "tokens": {"input_ids": (T.INT64, ["n", "t"]), "attention_mask": (T.INT64, ["n", "t"])},
}
for name, inputs in MODELS.items():
    def values(suffix):
        return [helper.make_tensor_value_info(key + suffix, *kind) for key, kind in inputs.items()]

    nodes = [helper.make_node("Identity", [key], [key + "_out"]) for key in inputs]
    model = helper.make_model(helper.make_graph(nodes, name, values(""), values("_out")),
                              ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    checker.check_model(model)
    save(model, pathlib.Path(__file__).with_name(name + ".onnx"))
