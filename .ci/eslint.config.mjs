// Mistakes in the JavaScript and CSS, and anything that Safari 16.4 or Samsung Internet 22 lacks.
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const TOO_NEW = "Safari 16.4 lacks this.";
const afterEs2023 = { ...es.configs["flat/restrict-to-es2023"].rules, ...es.configs["flat/no-new-in-esnext"].rules };
// Arrays have methods of the same names, so these are known only by the iterator that they are called on.
const iteratorHelpers = Object.keys(afterEs2023).filter((rule) => rule.startsWith("es-x/no-iterator-prototype"));

const scripts = {
  files: ["**/*.js"],
  plugins: { compat, "es-x": es },
  languageOptions: { ecmaVersion: 2023, globals: { ...globals.browser, Plotly: "readonly" } },
  settings: { browsers: ["safari 16.4", "ios_saf 16.4", "samsung 22"], "es-x": { aggressive: true } },
  rules: {
    ...js.configs.recommended.rules,
    ...afterEs2023,
    ...Object.fromEntries(iteratorHelpers.map((rule) => [rule, ["error", { aggressive: false }]])),
    "compat/compat": "error",
    "no-restricted-syntax": [
      "error",
      { selector: "MemberExpression > CallExpression.object[callee.property.name=/^(keys|values|entries)$/][arguments.length=0]:not([parent.property.name=next])", message: TOO_NEW },
      // The plugin misses these.
      { selector: "MemberExpression[object.name=/^(AbortSignal|URL)$/][property.name=/^(any|canParse|parse)$/]", message: TOO_NEW },
      { selector: "MemberExpression[property.name=/^(checkVisibility|startViewTransition|(show|hide|toggle)Popover|moveBefore|[gs]etHTML(Unsafe)?)$/]", message: TOO_NEW },
      { selector: "MemberExpression[property.name=/^(randomUUID|subtle|locks)$/]", message: "A class's phones come in over plain http, which lacks this." },
    ],
  },
};

// The server joins some scripts into one.
const shared = ["directTicket", "hearControls", "hearFields", "openOutbox", "paintFields", "plot", "pointAt", "pressDirectly", "openDraft", "retype", "whenDrawn"];
const joinedScripts = {
  files: ["pages/assets/*.js"],
  languageOptions: { globals: Object.fromEntries(shared.map((name) => [name, "readonly"])) },
  rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(_|${shared.join("|")})$` }] },
};

const styles = {
  files: ["**/*.css"],
  // A Jinja template.
  ignores: ["quizzes/export/templates/card.css"],
  plugins: { css },
  language: "css/css",
  rules: {
    // What every browser had by the end of 2022. Each exception is in both of ours, or does no harm where it is missing.
    "css/use-baseline": ["error", {
      available: 2022,
      allowAtRules: ["container", "page"],
      allowFunctions: ["color-mix"],
      allowProperties: ["accent-color", "container-type", "outline", "paint-order", "print-color-adjust", "text-wrap", "user-select", "zoom"],
      allowPropertyValues: { "break-after": ["avoid"] },
      allowSelectors: ["has"],
    }],
    "no-restricted-syntax": [
      "error",
      { selector: "Raw[value=/light-dark/]", message: `${TOO_NEW} Use the colours of colours.css.` },
      { selector: "Rule Rule, Rule > Block > Raw", message: `${TOO_NEW} Write a nested rule out.` },
      {
        selector: 'Declaration[property=content]:has(Operator[value="/"]):not(Atrule[name=supports] *):matches(:not(Declaration[property=content] + *), :has(Function[name=var]))',
        message: `${TOO_NEW} Put a plain \`content\` before it or, with var(), use @supports.`,
      },
    ],
  },
};

export default [{ ignores: ["**/.venv/"] }, scripts, joinedScripts, styles];
