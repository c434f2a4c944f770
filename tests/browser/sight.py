"""What can be seen without scrolling."""

_IS_CLEAR = """part => {
  const { x, width, top, bottom } = part.getBoundingClientRect();
  const isOnTop = y => part.contains(document.elementFromPoint(x + width / 2, y));
  return isOnTop(top + 3) && isOnTop(bottom - 3);
}"""


def is_in_the_clear(part):
    """It is on the screen from top to bottom, with nothing over it."""
    return part.evaluate(_IS_CLEAR)
