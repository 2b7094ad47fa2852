"""The style sheet that the reading pages share."""

from importlib.resources import files
from pathlib import PurePosixPath

from pages.assets import asset
from pages.site.shell import Site, site_asset


def reading_style(site: Site) -> str:
    """Its address. The font lies in the same folder."""
    font = site.add_file("math.woff2", (files("pages.site") / "assets" / "math.woff2").read_bytes())
    own = site_asset("reading.css").replace("math.woff2", PurePosixPath(font).name)
    return site.add_file("reading.css", "".join(map(asset, ("learn.css", "experiment.css", "sheet.css"))) + own)
