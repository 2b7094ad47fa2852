"""Every call into Streamlit that its documentation does not promise. Check them all before raising its version."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path, PurePosixPath
from threading import Timer

from streamlit.delta_generator import DeltaGenerator as DeltaGenerator
from streamlit.runtime import get_instance
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import DeletedFile as DeletedFile
from streamlit.runtime.uploaded_file_manager import UploadedFile as UploadedFile
from streamlit.runtime.uploaded_file_manager import UploadedFileRec

UPLOAD_PATH = "/_stcore/upload_file"
FRONT_END = Path(str(files("streamlit"))) / "static"
_SECONDS_TO_FETCH = 60


def element_scripts(*elements: str) -> list[str]:
    """The addresses of the scripts that the browser needs to draw these elements, with all that those import."""
    folder, page = FRONT_END / "static" / "js", (FRONT_END / "index.html").read_text(encoding="utf-8")
    names = [file.name for element in elements for file in folder.glob(f"{element}.*.js")]
    for name in names:
        imported = re.findall(r'from"\./([^"]+)"', (folder / name).read_text(encoding="utf-8"))
        names += [each for each in dict.fromkeys(imported) if each not in names and each not in page]
    return [f"./static/js/{name}" for name in names]


def current_session() -> str:
    context = get_script_run_ctx()
    assert context
    return context.session_id


def is_open_session(session: str) -> bool:
    return get_instance().is_active_session(session)


def _uploads() -> MemoryUploadedFileManager:
    context = get_script_run_ctx(suppress_warning=True)
    manager = context.uploaded_file_mgr if context else get_instance().uploaded_file_mgr
    assert isinstance(manager, MemoryUploadedFileManager)
    return manager


def announce_upload(session: str, file_id: str, name: str) -> None:
    """The uploader's value is then an empty file of that name."""
    _uploads().add_file(session, UploadedFileRec(file_id, name, "application/octet-stream", b""))


def forget_upload(session: str, file_id: str) -> None:
    """The uploader's value is then a `DeletedFile`."""
    _uploads().remove_file(session, file_id)


@cache
def keep_made_files() -> None:
    """Once for the server. Any two runs, of any sessions, would discard a download before the browser fetched it."""
    media = get_instance().media_file_mgr
    make = media.execute_deferred

    def make_and_keep(file_id: str) -> str:
        url = make(file_id)
        # The file stays for as long as a session refers to it, so the button stands in for one.
        with media._lock:
            media._files_by_session_and_coord[file_id]["made"] = PurePosixPath(url).stem
        release = Timer(_SECONDS_TO_FETCH, media.clear_session_refs, [file_id])
        release.daemon = True
        release.start()
        return url

    media.execute_deferred = make_and_keep  # type: ignore[method-assign]
