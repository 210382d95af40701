# A sparse matrix as an array of sorted chains, one for each row.
class SparseMatrix:
  def __init__(self, numRows, numCols):
    self._numCols = numCols
    self._rows = [None] * numRows

  def _locate(self, row, col):
    pred, cur = None, self._rows[row]
    while cur is not None and cur.col < col:
      pred, cur = cur, cur.nextInRow
    return pred, cur

  def __getitem__(self, index):
    cur = self._locate(*index)[1]
    return cur.value if cur is not None and cur.col == index[1] else 0

  def __setitem__(self, index, value):
    row, col = index
    pred, rest = self._locate(row, col)
    if rest is not None and rest.col == col:
      rest = rest.nextInRow
    if value != 0:
      rest = _MatrixElement(col, value, rest)
    if pred is None:
      self._rows[row] = rest
    else:
      pred.nextInRow = rest

# Private storage class.
class _MatrixElement:
  def __init__(self, col, value, link):
    self.col = col
    self.value = value
    self.nextInRow = link

if __name__ == '__main__':
  A = SparseMatrix(3, 20)
  for k in range(16):
    A[k % 3, k * 7 % 20] = k + 1
  A[0, 0] = 0
  print(A[0, 0], A[1, 7])
