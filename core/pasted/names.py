"""What each figure is called: in a formula, in words, and by R."""

from core.models.design import INTERCEPT
from core.text import Text, code

# By kind, or by key where the row is no name: the symbol, the Korean, the English, and R's label if it prints one.
_NAMES = {
    "estimate": ("Estimate", "회귀계수 추정값", "estimate", "Estimate"),
    "std_error": ("SE", "표준오차", "standard error", "Std. Error"),
    "statistic": ("{letter}", "{letter}값", "{letter} value", "{letter} value"),
    "p_value": ("p", "p-value", "p-value", "Pr(>|{letter}|)"),
    "stars": ("stars", "유의성 기호", "significance code", ""),
    "low": ("L", "신뢰구간 하한", "lower confidence limit", "confint()"),
    "high": ("U", "신뢰구간 상한", "upper confidence limit", "confint()"),
    "beta": ("Beta", "표준화 계수", "standardised coefficient", ""),
    "tolerance": ("Tolerance", "공차", "tolerance", "1 / vif()"),
    "vif": ("VIF", "분산팽창요인(VIF)", "variance inflation factor", "vif()"),
    "vif_df": ("Df", "자유도", "degrees of freedom", "Df"),
    "vif_root": ("GVIF^(1/(2×Df))", "표준오차 팽창 배수", "inflation of the standard errors", ""),
    "wald": ("Wald", "왈드(Wald) 통계량", "Wald statistic", "(z value)²"),
    "odds_ratio": ("Exp(B)", "exp(계수)", "exp(coefficient)", "exp(coef())"),
    "quartile": ("Q", "잔차", "residual", "Residuals"),
    "residual": ("e", "잔차", "residual", "Residuals"),
    "df_residual": ("dfE", "잔차 자유도", "residual degrees of freedom", "degrees of freedom"),
    "df_model": ("dfR", "회귀 자유도", "regression degrees of freedom", "DF"),
    "df_null": ("df₀", "영 모형의 자유도", "degrees of freedom of the null model", "degrees of freedom"),
    "n": ("n", "관측치의 수", "number of observations", "nobs()"),
    "rank": ("q", "계수의 수", "number of coefficients", ""),
    "omitted": ("omitted", "결측값 때문에 빠진 행의 수", "number of rows left out", ""),
    "aliased": ("aliased", "추정하지 못한 계수의 수", "number of coefficients not estimated", ""),
    "aic": ("AIC", "AIC", "AIC", "AIC"),
    "bic": ("BIC", "BIC", "BIC", "BIC"),
    "current": ("AIC", "현재 모형의 AIC", "current model's AIC", "AIC"),
    "penalty": ("k", "계수 하나의 벌점", "penalty for each coefficient", ""),
    "log_likelihood": ("log L", "로그우도", "log-likelihood", "logLik()"),
    "null_log_likelihood": ("log L₀", "영 모형의 로그우도", "null model's log-likelihood", ""),
    "sigma": ("σ̂", "잔차 표준오차", "residual standard error", "Residual standard error"),
    "r_squared": ("R²", "결정계수", "R-squared", "Multiple R-squared"),
    "adj_r_squared": ("adj. R²", "수정된 결정계수", "adjusted R-squared", "Adjusted R-squared"),
    "multiple_r": ("R", "다중상관계수", "multiple correlation", "√(Multiple R-squared)"),
    "pseudo_r_squared": ("pseudo-R²", "유사 결정계수", "pseudo-R²", ""),
    "f_statistic": ("F", "F 통계량", "F statistic", "F-statistic"),
    "f_p_value": ("p", "모형의 p-value", "model's p-value", "p-value"),
    "lr_p_value": ("p", "우도비 검정의 p-value", "likelihood-ratio test's p-value", "Pr(>Chi)"),
    "durbin_watson": ("DW", "더빈-왓슨 통계량", "Durbin-Watson statistic", "dwtest()"),
    "null_deviance": ("D₀", "영 이탈도", "null deviance", "Null deviance"),
    "deviance": ("D", "잔차 이탈도", "residual deviance", "Residual deviance"),
    "dispersion": ("φ", "산포 모수", "dispersion parameter", "Dispersion parameter"),
    "iterations": ("iterations", "반복 횟수", "number of iterations", "Number of Fisher Scoring iterations"),
    "df": ("Df", "자유도", "degrees of freedom", "Df"),
    "sum_sq": ("SS", "제곱합", "sum of squares", "Sum Sq"),
    "mean_sq": ("MS", "평균제곱", "mean square", "Mean Sq"),
    "f_value": ("F", "F값", "F value", "F value"),
    "rss": ("RSS", "오차제곱합(RSS)", "residual sum of squares", "RSS"),
    "lrt": ("LRT", "우도비 검정통계량", "likelihood-ratio statistic", "LRT"),
    "residual_df": ("Res.Df", "잔차 자유도", "residual degrees of freedom", "Resid. Df"),
    "residual_deviance": ("Resid.Dev", "잔차 이탈도", "residual deviance", "Resid. Dev"),
    "anova.deviance": ("Deviance", "이탈도 감소량", "fall in deviance", "Deviance"),
    "nested.deviance": ("Deviance", "이탈도의 차이", "difference in deviance", "Deviance"),
    "three.df:Regression": ("dfR", "회귀 자유도", "regression degrees of freedom", "Df"),
    "three.df:Error": ("dfE", "잔차 자유도", "residual degrees of freedom", "Df"),
    "three.df:Total": ("dfT", "전체 자유도", "total degrees of freedom", "Df"),
    "three.sum_sq:Regression": ("SSR", "회귀제곱합(SSR)", "regression sum of squares (SSR)", "Sum Sq"),
    "three.sum_sq:Error": ("SSE", "오차제곱합(SSE)", "error sum of squares (SSE)", "Sum Sq"),
    "three.sum_sq:Total": ("SST", "총제곱합(SST)", "total sum of squares (SST)", "Sum Sq"),
    "three.mean_sq:Regression": ("MSR", "회귀 평균제곱(MSR)", "regression mean square (MSR)", "Mean Sq"),
    "three.mean_sq:Error": ("MSE", "오차 평균제곱(MSE)", "error mean square (MSE)", "Mean Sq"),
    "three.mean_sq:Total": ("MST", "전체 평균제곱", "total mean square", "Mean Sq"),
    "three.f_value:Regression": ("F", "F 통계량", "F statistic", "F value"),
    "three.p_value:Regression": ("p", "모형의 p-value", "model's p-value", "Pr(>F)"),
    "test.statistic": ("{row}", "검정통계량 {row}", "statistic {row}", ""),
    "test.df1": ("df₁", "분자의 자유도", "numerator's degrees of freedom", ""),
    "test.df2": ("df₂", "분모의 자유도", "denominator's degrees of freedom", ""),
    "test.df:number of successes": ("n", "시행 횟수", "number of trials", ""),
    "test.statistic:number of successes": ("x", "성공 횟수", "number of successes", ""),
    "test.estimate": ("Estimate", "표본 추정값", "sample estimate", ""),
    "test.estimate:S": ("ρ", "순위상관계수", "rank correlation", ""),
    "tested": ("Estimate", "검정하는 추정값", "estimate that is tested", ""),
    "mu": ("μ₀", "귀무가설의 값", "null hypothesis's value", ""),
    "deviation": ("SD", "표준편차", "standard deviation", "Standard deviation"),
    "variance": ("λ", "분산(고윳값)", "variance (eigenvalue)", ""),
    "total_variance": ("Σλ", "전체 분산", "total variance", ""),
    "share": ("Proportion", "분산 비율", "share of variance", "Proportion of Variance"),
    "cumulative": ("Cumulative", "누적 분산 비율", "cumulative share", "Cumulative Proportion"),
}
IMPORTANCE_KINDS = ("deviation", "share", "cumulative")


def kind_of(key: str) -> str:
    """Without its table's prefix, so that `anova.p_value:x` is a `p_value`."""
    return key.partition(":")[0].rpartition(".")[2]


def _names(key: str, letter: str) -> tuple[list[str], str]:
    """The entry, and the row if that is worth naming."""
    kind, _, row = key.partition(":")
    if not (entry := _NAMES.get(key) or _NAMES.get(kind) or _NAMES.get(kind_of(key))):
        return [row or kind] * 3 + [""], ""
    is_implied = key in _NAMES or (kind.startswith("test.") and not row.startswith(("mean", "prop")))
    return [each.format(letter=letter or "t", row=row) for each in entry], "" if is_implied else row


def symbol_of(key: str, letter: str = "", beside: str = "") -> str:
    """A figure in the row of the key that it stands `beside` needs no name of its row."""
    (symbol, *_), row = _names(key, letter)
    return (
        f"{symbol}({code('Intercept' if row == INTERCEPT else row)})"
        if row and row != beside.partition(":")[2]
        else symbol
    )


def name_of(key: str, letter: str = "") -> Text:
    (_, ko, en, _), row = _names(key, letter)
    if row and key.startswith("nested."):
        return Text(f"모형 {row}의 {ko}", f"{en} of model {row}")
    return Text(f"{code(row)}의 {ko}", f"{en} of {code(row)}") if row else Text(ko, en)


def title_of(key: str, letter: str = "") -> Text:
    name = name_of(key, letter)
    is_symbol = name.en[1:2] in (" ", "-")
    return name if is_symbol else name.capitalised()


def r_label_of(key: str, letter: str = "") -> str:
    return _names(key, letter)[0][3]
