import numpy as np
import pytest

from pysolvers.vision.grid import Grid, cut_cells
from pysolvers.vision.marks import find_marks, islands


def flooded(mask):
    """The patches, the slow and plain way, in the order of their first pixels."""
    left, patches = {tuple(place) for place in np.argwhere(mask).tolist()}, []
    while left:
        left.remove(first := min(left))
        patch = [first]
        for y, x in patch:
            near = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= near
            patch += near
        patches.append(np.array(patch))
    return patches


@pytest.mark.parametrize("seed", range(30))
def test_marks_and_islands_agree_with_a_flood_fill(seed):
    rng = np.random.default_rng(seed)
    mask = rng.random(rng.integers(1, 30, 2)) < rng.choice([0, 0.3, 0.55, 0.7, 1])
    marks, patches = find_marks(mask), flooded(mask)
    assert np.column_stack(marks[:5]).tolist() == [[*it.min(0), *it.max(0) + 1, len(it)] for it in patches]
    labels, inland = marks.labels(mask), islands(np.stack([mask, mask]))[1]
    for number, patch in enumerate(patches):
        assert set(labels[*patch.T]) == {number}
        assert set(inland[*patch.T]) == {patch.min() > 0 and (patch.max(0) + 1 < mask.shape).all()}


def test_a_fitted_grid_ignores_strays():
    true = Grid(np.array([50.0, 40]), np.array([100.0, 5]), np.array([-4.0, 70]), 4, 5)
    points = true.points_at(true.places)
    points[[0, 3, 7, 13], 0] -= [20, 12, 25, 9]
    fitted = true.moved(0.1, 0.1).fitted(true.places, points, rounds=8)
    assert np.abs(fitted.points_at(true.places) - true.points_at(true.places)).max() < 1


def test_cells_are_cut_upright_and_know_where_the_picture_ends():
    picture = np.arange(24, dtype=np.uint8).reshape(4, 6, 1)
    grid = Grid(np.array([1.0, 1]), np.array([2.0, 0]), np.array([0.0, 2]), 4, 2)
    cells = cut_cells(picture, grid.upside_down(), (2, 2))
    assert cells.shades[-1, ..., 0].round().tolist() == [[7, 6], [1, 0]]
    assert cells.inside.all((1, 2)).tolist() == [False, True, True, True] * 2
