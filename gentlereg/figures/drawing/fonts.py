"""The fonts that matplotlib writes with: its own, and this computer's for any other letters."""

from functools import cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from gentlereg.errors import RegressionError
from gentlereg.figures.drawing.sheet import Sheet, Words

OWN = ("STIXGeneral", "DejaVu Sans")  # both come with matplotlib; the second has Arabic


@cache
def font(
    families: tuple[str, ...], italic: bool = False, size: float = 10
) -> font_manager.FontProperties:
    """Every property is given, so that none comes from the user's settings."""
    return font_manager.FontProperties(
        family=list(families),
        style="italic" if italic else "normal",
        variant="normal",
        weight=400,
        stretch="normal",
        size=size,
    )


def _lacking(face: FT2Font, letters: str) -> str:
    return "".join(letter for letter in letters if not face.get_char_index(ord(letter)))


def other_letters(sheet: Sheet) -> str:
    """The letters on a sheet that matplotlib's own fonts lack."""
    written = "".join(item.text for item in sheet.items if isinstance(item, Words))
    letters = "".join(dict.fromkeys(written))
    for family in OWN:
        letters = _lacking(font_manager.get_font(font_manager.findfont(font((family,)))), letters)
    return letters


def families_for(sheet: Sheet) -> tuple[str, ...]:
    """Fonts that between them have every letter on a sheet."""
    families, letters = list(OWN), other_letters(sheet)
    paths = font_manager.findSystemFonts() if letters else []
    for path in sorted(paths, key=lambda path: ("regular" not in path.lower(), path)):
        try:
            face = FT2Font(path)
            left = _lacking(face, letters)
            # A "last resort" font claims every letter, and draws a box for each.
            if left != letters and face.scalable and "resort" not in face.family_name.lower():
                font_manager.fontManager.addfont(path)  # it may be newer than matplotlib's list
                families.append(face.family_name)
                letters = left
        except (OSError, RuntimeError):  # a font that cannot be read is of no use
            continue
        if not letters:
            break
    if letters:
        raise RegressionError(
            f"No font on this computer has the letters {letters[:20]!r}, so they cannot be drawn "
            "in a PNG or a PDF. Install a font that has them, or save the figure as .svg."
        )
    return tuple(families)
