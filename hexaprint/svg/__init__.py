"""Page data as SVG: inline for the site, or a file that stands alone."""

from hexaprint.svg.sprites import Sprites

__all__ = ["Sprites"]
