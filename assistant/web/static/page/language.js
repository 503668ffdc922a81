// The page's words, from the catalogue that the server has written into it.
import "../vendor/fluent.js";

const { lang, dataset } = document.documentElement;
export const locale = dataset.locale ?? lang;
export const metric = "metric" in dataset;
/** The server answers in the language that a request names. */
export const inLanguage = { "X-Language": locale };

/** @type {{ names: Record<string, string>, sources: string[] }} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
export const languageNames = catalogue.names;

const bundle = new FluentBundle.FluentBundle(locale, { useIsolating: false });
for (const source of catalogue.sources) bundle.addResource(new FluentBundle.FluentResource(source), { allowOverrides: false });

/**
 * To the catalogue, true is 1 and false is 0.
 * @param {string} key
 * @param {Record<string, string | number | boolean>} [variables]
 */
export function t(key, variables = {}) {
  const values = Object.entries(variables).map(([name, value]) => [name, typeof value === "boolean" ? Number(value) : value]);
  /** @type {Error[]} */
  const slips = [];
  const words = bundle.formatPattern(bundle.getMessage(key)?.value ?? (slips.push(new Error("no such message")), key), Object.fromEntries(values), slips);
  for (const slip of slips) console.warn(`${lang}.ftl: ${key}: ${slip.message}`);
  return words;
}

/** @type {(value: number, decimals?: number) => string} */
export const number = (value, decimals = 0) => value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Why nothing answers. A phone cannot tell a referee that has stopped from one that no longer lets it in. */
export const silence = () => ("laptop" in document.body.dataset ? t("page-stopped") : t("page-out-of-reach"));

/** For this screen alone: the big screen has a cookie of its own. */
export function useLanguage(/** @type {string} */ language) {
  document.cookie = `language-${location.pathname.slice(1)}=${language}; max-age=34560000; samesite=lax`;
  location.reload();
}
