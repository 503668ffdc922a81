"""A user's own meshes and pictures of tables, for the scene generator."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from assistant.errors import UserError
from assistant.scenes.generator import Supplies
from assistant.scenes.mesh import Array, Slot, solid_of
from assistant.scenes.shapes import Shape
from assistant.vision.capture.pictures import read_picture
from assistant.workshop.dataset import files_in, pictures_under

MESH_SUFFIXES = (".stl", ".obj", ".ply", ".glb", ".gltf", ".off")
GROUND_SIDE = 512


def read_shape(path: Path) -> Shape:
    """In any unit, standing with z up; or with y up in a glTF file, as that format says."""
    try:
        import trimesh
    except ImportError as error:
        raise UserError('reading meshes needs trimesh; install it with: pip install ".[train]"') from error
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
    extent = np.ptp(vertices, axis=0)
    vertices = (vertices - vertices.min(axis=0)) / max(extent[2], extent.max() / 1.7)
    # Legs, body and head, for when it is painted afresh.
    levels = np.digitize(vertices[faces, 2].mean(axis=1) / vertices[:, 2].max(), [0.45, 0.8])
    slots = np.array([Slot.LEGS, Slot.BODY, Slot.SKIN], np.uint8)[levels]
    solid = solid_of(vertices, faces, slots, np.full(len(faces), len(faces) > 2000))
    if colours is not None:
        solid = replace(solid, colours=((colours / 255) ** 2).astype(np.float32))
    return Shape.standing(solid, plain=0.5, on_back=0.15 * (extent.max() > 1.15 * extent[2]))


def _ground(path: Path) -> Array:
    picture = read_picture(path)
    side = min(picture.shape[:2])
    return cv2.resize(picture[:side, :side], (min(side, GROUND_SIDE),) * 2, interpolation=cv2.INTER_AREA)


def read_supplies(figures: Path | None, scenery: Path | None, grounds: Path | None) -> Supplies:
    def shapes(folder: Path | None) -> list[Shape]:
        return list(map(read_shape, files_in(folder, MESH_SUFFIXES, "meshes"))) if folder else []

    pictures = pictures_under(grounds) if grounds else []
    return Supplies(shapes(figures), shapes(scenery), list(map(_ground, pictures)))
