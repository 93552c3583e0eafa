"""Every stroke of a tile, as each released format lays it down. Here y runs down the tile.

These measures repeat those of the code that draws, on purpose: they are part of the stored format,
and must stay as they are when the drawing changes.
"""
