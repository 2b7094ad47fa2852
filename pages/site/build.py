"""Putting a site together, and writing it to a folder."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from core.text import LearnerError, code
from pages.site.guide import add_guide
from pages.site.questions import add_questions
from pages.site.reading import add_reading
from pages.site.shell import BUILD_MARK, MANIFEST, Site, digest, site_asset
from pages.site.study import add_study
from quizzes.export.player import joined

QUESTIONS, EXAM_ITEMS = 5000, 300
# The service worker reads it too.
LISTING = "files.json"


def _add_manifests(site: Site) -> None:
    """What a browser needs to put the site on a home screen."""
    for language in site.each_language():
        manifest = {
            "name": site.name.plain(language),
            "short_name": site.course.name.plain(language),
            "description": site.course.description.plain(language),
            "lang": language,
            "start_url": "index.html",
            "scope": site.root,
            "display": "standalone",
            "background_color": "#ffffff",
            "theme_color": "#ffffff",
            "icons": [{"src": site.icon(size), "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)],
        }
        site.files[site.folder(language) + MANIFEST] = json.dumps(manifest, ensure_ascii=False).encode()


def finished(site: Site) -> dict[str, bytes]:
    """The site's files, with what it needs to work offline."""
    _add_manifests(site)
    build = digest(b"".join(site.files.values()))
    marks = BUILD_MARK.encode(), f'data-build="{build}"'.encode()
    files = {path: each.replace(*marks) if path.endswith(".html") else each for path, each in site.files.items()}
    listing = json.dumps({"build": build, "files": sorted(files)}, separators=(",", ":"))
    return files | {
        LISTING: listing.encode(),
        "sw.js": joined(site_asset("offline_copy.js"), site_asset("worker.js")).encode(),
    }


def build(site: Site, questions: int = QUESTIONS, exam_items: int = EXAM_ITEMS) -> dict[str, bytes]:
    add_study(site, add_questions(site, questions, exam_items))
    add_reading(site)
    add_guide(site)
    return finished(site)


def earlier_files(folder: Path) -> set[Path]:
    """Those of the site that is in the folder, if any. A folder with another site in it is refused."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        listed = {*json.loads((folder / LISTING).read_bytes())["files"], LISTING, "sw.js"}
        return {file for file in folder.rglob("*") if file.relative_to(folder).as_posix() in listed}
    if any(file.suffix == ".html" or file.name in ("sw.js", LISTING, MANIFEST) for file in folder.rglob("*")):
        raise LearnerError(
            f"{code(folder)} 폴더에는 다른 웹 페이지가 있어 쓰지 않았습니다. 새 폴더를 지정하세요.",
            f"{code(folder)} holds other web pages, so nothing was written. Name a new folder.",
        )
    return set()


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Replaces an earlier site, and leaves the folder's other files alone."""
    outdated = earlier_files(folder) - {folder / path for path in files}
    # Pages follow what they name, in case the folder is being served.
    for path in sorted(files, key=lambda path: (path == LISTING, path.endswith(".html"))):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])
    for file in outdated:
        file.unlink()
