"""The files that the browser needs. All come from this computer."""

from functools import cache
from importlib.resources import files

from quizzes.assets import STYLES, shared_asset


@cache
def asset(name: str) -> str:
    """A file of this folder, or one that the pages share with exported files."""
    file = files(__name__) / name
    return file.read_text(encoding="utf-8") if file.is_file() else shared_asset(name)


@cache
def style_sheet() -> str:
    """prose.css and page.css come first, so that the others can refine them."""
    own = (file.name for file in files(__name__).iterdir() if file.name.endswith(".css"))
    return "".join(map(asset, dict.fromkeys(["prose.css", "page.css", *sorted([*own, *STYLES])])))
