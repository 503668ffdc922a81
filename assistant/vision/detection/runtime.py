"""ONNX Runtime, set up alike for every network."""

import os
from typing import Any


def open_session(content: bytes) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = int(os.environ.get("TABLETOP_THREADS") or 0)  # 0 is one for each core
    options.enable_mem_pattern = False  # it would keep a memory plan for every crop size
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave the page some CPU
    return onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
