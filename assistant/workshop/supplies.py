"""A user's own meshes and pictures of tables, for the scene generator."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.installing import TRAIN_EXTRA
from assistant.scenes.generator import Supplies
from assistant.scenes.mesh import Array, Slot, solid_of
from assistant.scenes.shapes import Shape
from assistant.vision.capture.pictures import read_picture
from assistant.workshop.dataset import files_in, pictures_under

MESH_SUFFIXES = (".stl", ".obj", ".ply", ".glb", ".gltf", ".off")
GROUND_SIDE, CUT_OUT_SIDE = 512, 72


def read_shape(path: Path) -> Shape:
    """In any unit, standing with z up; or with y up in a glTF file, as that format says."""
    try:
        import trimesh
    except ImportError as error:
        raise UserError(f"reading meshes needs trimesh; {TRAIN_EXTRA}") from error
    try:
        mesh = trimesh.load_mesh(path)
        vertices, faces = np.array(mesh.vertices), np.array(mesh.faces)
        visual = mesh.visual.to_color() if mesh.visual.kind == "texture" else mesh.visual
        painted = visual.kind and np.size(visual.vertex_colors) == 4 * len(vertices)
        colours = np.asarray(visual.vertex_colors)[faces].mean(axis=1)[:, 2::-1] if painted else None
    except Exception as error:  # each format's reader has its own errors
        raise UserError(f"{path}: not a mesh, or damaged") from error
    if len(faces) < 4 or not np.isfinite(vertices).all() or np.ptp(vertices, axis=0).min() == 0:
        raise UserError(f"{path}: holds no solid shape")
    if path.suffix.lower() in (".glb", ".gltf"):
        vertices = vertices[:, [0, 2, 1]] * [1, -1, 1]
    return _toy(vertices, faces, colours)


def _toy(vertices: Array, faces: Array, colours: Array | None) -> Shape:
    extent = np.ptp(vertices, axis=0)
    vertices = (vertices - vertices.min(axis=0)) / max(extent[2], extent.max() / 1.7)
    # Legs, body and head, for when it is painted afresh.
    levels = np.digitize(vertices[faces, 2].mean(axis=1) / vertices[:, 2].max(), [0.45, 0.8])
    slots = np.array([Slot.LEGS, Slot.BODY, Slot.SKIN], np.uint8)[levels]
    solid = solid_of(vertices, faces, slots, np.full(len(faces), len(faces) > 2000))
    if colours is not None:
        solid = replace(solid, colours=((colours / 255) ** 2).astype(np.float32))
    return Shape.standing(solid, plain=0.5, on_back=0.15 * (extent.max() > 1.15 * extent[2]))


def read_cut_out(path: Path) -> Shape:
    """A photograph of an upright animal or person with a clear background, blown up like a balloon.

    It brings the fur, paint and shading of the real world to a scene.
    """
    picture = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    if picture is None or picture.shape[2:] != (4,) or picture.dtype != np.uint8:
        raise UserError(f"{path}: not an 8-bit picture with a clear background, or damaged")
    shrink = CUT_OUT_SIDE / max(picture.shape)
    size = [max(1, round(side * shrink)) for side in picture.shape[1::-1]]
    picture = np.pad(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), [(1, 1), (1, 1), (0, 0)])
    depth = cv2.distanceTransform((picture[..., 3] > 200).view(np.uint8), cv2.DIST_L2, 3)
    if depth.max() < 2:
        raise UserError(f"{path}: holds no solid shape")
    bulge = np.sqrt(depth * (2 * depth.max() - depth)).ravel() * 0.8
    rows, columns = np.indices(depth.shape).reshape(2, -1)
    # Two triangles between each four pixels, on either side of the picture's plane.
    wide = depth.shape[1]
    corners = np.arange(depth.size - wide - 1)[:, None]
    front = np.vstack([np.add(corners, steps) for steps in ([0, 1, wide + 1], [0, wide + 1, wide])])
    front = front[bulge[front].any(axis=1)]
    colours = picture.reshape(-1, 4)[front[np.arange(len(front)), bulge[front].argmax(axis=1)], :3]
    used, faces = np.unique(np.vstack([front, front[:, ::-1] + depth.size]), return_inverse=True)
    vertices = np.vstack([np.column_stack([columns, side * bulge, -rows]) for side in (1, -1)])[used]
    return _toy(vertices, faces.reshape(-1, 3), np.tile(colours, (2, 1)))


def _ground(path: Path) -> Array:
    picture = read_picture(path)
    side = min(picture.shape[:2])
    return cv2.resize(picture[:side, :side], (min(side, GROUND_SIDE),) * 2, interpolation=cv2.INTER_AREA)


def read_supplies(figures: Path | None, scenery: Path | None, grounds: Path | None) -> Supplies:
    def shapes(folder: Path | None) -> list[Shape]:
        paths = files_in(folder, (*MESH_SUFFIXES, ".png"), "meshes") if folder else []
        return [(read_cut_out if path.suffix.lower() == ".png" else read_shape)(path) for path in paths]

    pictures = pictures_under(grounds) if grounds else []
    return Supplies(shapes(figures), shapes(scenery), list(map(_ground, pictures)))
