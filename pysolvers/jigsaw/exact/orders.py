"""Orders in which to fill a board's cells, each cell after those to its left and above."""

from pysolvers.jigsaw.grid import Size


def by_rows(size: Size) -> list[int]:
    """Line by line, along the shorter side."""
    columns, rows = size
    if columns <= rows:
        return list(range(columns * rows))
    return [row * columns + column for column in range(columns) for row in range(rows)]


def by_squares(size: Size) -> list[int]:
    """Ever larger squares from the top left corner, so that a wrong piece is soon surrounded."""
    columns, rows = size
    order: list[int] = []
    for shell in range(max(size)):
        if shell < columns:
            order += range(shell, min(shell, rows) * columns, columns)
        if shell < rows:
            order += range(shell * columns, shell * columns + min(shell + 1, columns))
    return order


def by_rows_then_across(size: Size, last: int) -> list[int]:
    """Line by line, but the last few lines together, so that the far edge is not left to the very end."""
    order, width = by_rows(size), min(size)
    start = max(len(order) - last * width, 0)
    return order[:start] + [cell for step in range(width) for cell in order[start + step :: width]]
