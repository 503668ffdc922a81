"""Writing the few kinds of record that the backbone's ONNX file has, which spares play the `onnx` package.

The file is a Protocol Buffer. The numbers are those of the fields in ONNX's `onnx.proto`.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence

from assistant.vision.detection.boxes import Array

Attribute = int | float | str | Sequence[int]

ELEMENT_TYPES = {"float32": 1, "int8": 3, "int64": 7}
IR_VERSION = 8


def _varint(number: int) -> bytes:
    """Seven bits to a byte, lowest first. The eighth says that more follow."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _field(number: int, value: int | float | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    if isinstance(value, float):
        return _varint(number << 3 | 5) + struct.pack("<f", value)
    content = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _repeated(number: int, values: Iterable[int | str | bytes]) -> bytes:
    return b"".join(_field(number, value) for value in values)


def _attribute(name: str, value: Attribute) -> bytes:
    match value:
        case float():
            kind, content = 1, _field(2, value)
        case int():
            kind, content = 2, _field(3, value)
        case str():
            kind, content = 3, _field(4, value)
        case _:
            kind, content = 7, _repeated(8, value)
    return _field(1, name) + content + _field(20, kind)


def node(operator: str, inputs: Sequence[str], output: str, **attributes: Attribute) -> bytes:
    """An attribute called `domain` names the set that the operator is from."""
    domain = attributes.pop("domain", "")
    return (
        _repeated(1, inputs)
        + _field(2, output)
        + _field(4, operator)
        + _repeated(5, (_attribute(*each) for each in sorted(attributes.items())))
        + (_field(7, str(domain)) if domain else b"")
    )


def constant(name: str, values: Array) -> bytes:
    kind = ELEMENT_TYPES[values.dtype.name]
    return _repeated(1, values.shape) + _field(2, kind) + _field(8, name) + _field(9, values.tobytes())


def variable(name: str, shape: Sequence[int | str]) -> bytes:
    """An input or an output, of floats. A length that can vary has a name."""
    lengths = _repeated(1, (_field(2 if isinstance(length, str) else 1, length) for length in shape))
    return _field(1, name) + _field(2, _field(1, _field(1, ELEMENT_TYPES["float32"]) + _field(2, lengths)))


def graph(name: str, nodes: Iterable[bytes], constants: Iterable[bytes], given: bytes, gives: bytes) -> bytes:
    parts = (
        _repeated(1, nodes),
        _field(2, name),
        _repeated(5, constants),
        _field(11, given),
        _field(12, gives),
    )
    return b"".join(parts)


def model(whole: bytes, versions: Mapping[str, int]) -> bytes:
    """`versions` has one for each set of operators."""
    sets = (_field(1, domain) + _field(2, version) for domain, version in versions.items())
    return _field(1, IR_VERSION) + _field(7, whole) + _repeated(8, sets)
