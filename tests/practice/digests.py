"""Format 2 is frozen, as format 1 is. Running this file printed format_2.json.

Never record it again. If a change to shared wording or rounding alters a digest, undo it, or give
format 2 its own copy of the old behaviour. Solutions, hints, reasons, the names of skills in words
and the look of a figure may change. This file needs only the package, so a browser can run it.
"""

import json
from hashlib import sha256

from gentlereg.explain.blocks import Math, Table
from gentlereg.practice import question
from gentlereg.practice.formats import FORMATS
from gentlereg.practice.parts import NumberPart


def spelt(block):
    """Every word, digit and sign in a paragraph or a table."""
    if isinstance(block, Table):
        return [[spelt(cell) for cell in row] for row in (block.header, *block.rows)]
    return "".join(f"${p.latex}$" if isinstance(p, Math) else p for p in block.parts)


def facts(q):
    found = [q.kind, q.chapter, *map(spelt, q.prompt), q.figure and q.figure.alt]
    for part in q.parts:
        found += [*map(spelt, part.prompt), str(part.answer)]
        if isinstance(part, NumberPart):
            found += [part.unit, part.is_share, str(part.key), str(part.tolerance)]
        else:
            found += [spelt(option.text) for option in part.options]
    return found


def format_2_digest(chapter):
    """One for each kind, so that a failure says where to look, and one for the order."""
    kinds = {}
    for skill in FORMATS[2].skills(chapter):
        kinds[skill.name] = [
            *(question("v2-9f3c", index, [skill.name]) for index in range(20)),
            *(question("v2-open0", 10**15, [skill.name], version=n) for n in ("", "Zoë Smith")),
        ]
    kinds["in turn"] = [question(f"v2-{chapter}", index, [chapter, 5]) for index in range(12)]
    kinds["every chapter"] = [question("v2-all", 13 * row + chapter) for row in range(6)]
    return {
        kind: sha256(json.dumps(list(map(facts, asked))).encode()).hexdigest()[:10]
        for kind, asked in kinds.items()
    }


if __name__ == "__main__":
    print(json.dumps({n: format_2_digest(n) for n in FORMATS[2].chapters}, indent=1))
