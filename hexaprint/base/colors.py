"""Colors as they are written in CSS, such as #b3241c."""

_LUMINANCE = (0.2126, 0.7152, 0.0722)  # each channel's share, from WCAG 2


def channels(color: str) -> list[float]:
    """Its red, green and blue, each from 0 to 1."""
    return [byte / 255 for byte in bytes.fromhex(color.removeprefix("#"))]


def mixed(color: str, other: str, share: float) -> str:
    """The color with this share of the other in it."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(255 * (own + (its - own) * share)) for own, its in pairs).hex()


def contrast_on_white(color: str) -> float:
    """WCAG 2's contrast ratio, from 1 to 21."""
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 1.05 / (sum(share * each for share, each in zip(_LUMINANCE, linear, strict=True)) + 0.05)
