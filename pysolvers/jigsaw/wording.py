def stopped(placed: int, pieces: int) -> str:
    return "Stopped before a solution was found."
