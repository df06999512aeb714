import numpy as np

grid = np.zeros((2, 3), dtype=int)
row = grid[1]
row[2] = 5
total = grid.sum()
print(total)
