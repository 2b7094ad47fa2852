"""The kinds of model that the Model page offers beside the linear and the logistic."""

from typing import Literal

from core.models.linear import MultiResponseFit
from core.models.multinomial import MultinomialFit
from core.models.nonlinear import NonlinearFit
from core.text import Text

Family = Literal["multinomial", "responses", "nonlinear", "penalised", "components"]

FAMILIES: dict[Family, Text] = {
    "multinomial": Text("다항 로지스틱", "Multinomial"),
    "responses": Text("다변량", "Several responses"),
    "nonlinear": Text("비선형", "Nonlinear"),
    "penalised": Text("릿지·라쏘", "Ridge, lasso"),
    "components": Text("주성분", "Components"),
}
FAMILY_OF: dict[type, Family] = {
    MultinomialFit: "multinomial",
    MultiResponseFit: "responses",
    NonlinearFit: "nonlinear",
}
