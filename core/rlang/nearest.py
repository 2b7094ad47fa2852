"""What to offer in place of a function that the interpreter lacks."""

from collections.abc import Iterable
from difflib import get_close_matches

from core.text import NO_TEXT, LearnerError, Text, code, codes

# A supported function, and others that do much the same.
_ALIKE = {
    "dwtest": "durbinWatsonTest bgtest acf Box.test",
    "bptest": "ncvTest gqtest leveneTest bartlett.test spreadLevelPlot",
    "shapiro.test": "ad.test lillie.test jarque.bera.test",
    "qqnorm": "qqPlot qqplot",
    "cor.test": "rcorr corr.test pcor.test",
    "cor": "corrplot pcor",
    "pairs": "ggpairs scatterplotMatrix pairs.panels chart.Correlation",
    "plot": "ggplot qplot scatterplot cdplot autoplot biplot jitter crPlots avPlots persp roc",
    "lm": "t.test lm.beta rlm lmer gam loess lsfit",
    "glm": "lda qda rpart randomForest svm",
    "multinom": "polr vglm mlogit nnet",
    "nls": "nlsLM optim nlm",
    "anova": "aov summary.aov TukeyHSD Anova waldtest lrtest linearHypothesis manova",
    "summary": "describe tidy glance skim coeftest",
    "str": "glimpse typeof mode attributes",
    "head": "View fix edit",
    "cooks.distance": "influence.measures influencePlot influence lm.influence",
    "rstudent": "outlierTest studres",
    "rstandard": "ls.diag stdres",
    "hist": "density stem truehist",
    "lowess": "scatter.smooth smooth.spline loess.smooth",
    "poly": "bs ns polym",
    "quantile": "fivenum",
    "cat": "message noquote",
    "predict": "cv.glm cv.lm train",
    "crossprod": "outer tcrossprod",
    "sample": "createDataPartition sample.split rpois rexp rt",
    "par": "layout windows x11 dev.new png pdf",
    "paste": "bquote nchar substr",
    "cbind": "merge",
    "drop1": "dropterm",
    "add1": "addterm",
    "vif": "kappa colldiag",
    "table": "confusionMatrix chisq.test CrossTable ftable",
    "subset": "filter select_if",
    "transform": "mutate within",
    "tapply": "by summarise group_by",
    "sapply": "lapply mapply replicate",
    "read.csv": "read_csv fread load readRDS read.spss scan readLines file url download.file source",
    "print": "write.csv write.table writeLines save saveRDS sink",
    "round": "formatC options all.equal",
    "log": "boxcox boxCox powerTransform",
    "step": "regsubsets leaps bestglm ols_step_all_possible",
    "lm.ridge": "glmnet cv.glmnet lars linearRidge",
    "prcomp": "pcr plsr PCA factanal",
}
_NEAREST = {other: supported for supported, others in _ALIKE.items() for other in others.split()}
_ON_A_PAGE = {
    "step": Text("모든 부분집합 회귀는 변수 선택 페이지에 있습니다.", "The Selection page has all subsets."),
    "lm.ridge": Text(
        "라쏘, 엘라스틱넷과 교차검증은 모형 페이지에 있습니다.",
        "The Model page has lasso, elastic net and cross-validation.",
    ),
    "prcomp": Text("주성분 회귀는 모형 페이지에 있습니다.", "The Model page has principal-component regression."),
}


def unsupported(function: str, supported: Iterable[str]) -> LearnerError:
    if function in ("%>%", "|>"):
        example = code("head(d, 3)")
        return LearnerError(
            f"{code(function)}: 파이프는 여기서 쓸 수 없습니다. {example}처럼 왼쪽 값을 첫 인수로 넣으세요.",
            f"The pipe {code(function)} is not available here. Make its left side the first argument, as in {example}.",
        )
    names = [name for name in supported if name[0].isalpha()]
    alike = [_NEAREST[function]] if function in _NEAREST else []
    spelt = function[:40]
    found = alike or get_close_matches(spelt, names, 2, 0.7) or get_close_matches(spelt, names, 1, 0)
    nearest = codes(f"{name}()" for name in found)
    refusal = Text(
        f"{code(function)}: 여기서 쓸 수 없는 함수입니다. 가장 가까운 함수는 {nearest}입니다.",
        f"The function {code(function)} is not available here. Nearest: {nearest}.",
    )
    return LearnerError.saying(refusal + _ON_A_PAGE.get(_NEAREST.get(function, ""), NO_TEXT))
