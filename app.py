"""The app: navigation and middleware. Start it with `regstudy` or `streamlit run app.py`."""

import os

# As in commands.py, for when the app is started with `streamlit run`. NumPy and Arrow read them on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from pages.learn.experiment_route import EXPERIMENT_ROUTE
from pages.learn.glossary import TERMS_ROUTE
from pages.learn.place_route import PLACE_ROUTE
from pages.manual.route import MANUAL_ROUTE
from pages.server.bundles import serve_bundles
from pages.server.front_page import FRONT_PAGE_ROUTES
from pages.server.identity import renew_learner_cookie, secure_cookies
from pages.server.launch import lifespan
from pages.server.origins import refuse_other_sites
from pages.server.record_download import EXPORT_ROUTE
from pages.server.recovery import RECOVERY_ROUTES
from pages.server.uploads import receive_uploads
from pages.shell.frame import apologise, show_page
from pages.student.routes import ROOM_ROUTES
from pages.widgets.direct import DIRECT_ROUTE


def main() -> None:
    """Streamlit takes the file that defines its entry point for the main script."""
    show_page()


# Given a path instead of a callable, Streamlit would serve pages/ itself and skip this file on a direct link.
app = st.App(
    main,
    routes=[
        *FRONT_PAGE_ROUTES,
        DIRECT_ROUTE,
        EXPERIMENT_ROUTE,
        PLACE_ROUTE,
        TERMS_ROUTE,
        EXPORT_ROUTE,
        MANUAL_ROUTE,
        *RECOVERY_ROUTES,
        *ROOM_ROUTES,
    ],
    middleware=[
        Middleware(TrustedHostMiddleware, allowed_hosts=st.get_option("server.allowedHosts") or ["*"]),
        Middleware(refuse_other_sites),
        Middleware(serve_bundles),
        Middleware(receive_uploads),
        Middleware(RequestBodyLimitMiddleware, max_body_size=1 << 16),
        Middleware(secure_cookies),
        Middleware(renew_learner_cookie),
    ],
    on_script_error=apologise,
    lifespan=lifespan,
)
