// Talking to the server. Each request and answer has the type that the contract gives its route.

import { inLanguage, silence, t } from "./language.js";
import { limits } from "./limits.js";
import { pressActed } from "./presses.js";
import { sayNow } from "../voice/speech.js";
import { complain } from "./complaint.js";

/** @import { Failure, Gets, Posts, Uploads } from "contract" */

/**
 * An empty answer is an empty object, so that it too is truthy. Null is a failure that the players have been told of.
 * @template Answer
 * @typedef {(Answer extends null ? object : Answer) | null} Answered
 */

/**
 * @typedef {object} Manner
 * @property {() => void} [allow] offered to the players if the rules refuse
 * @property {(failure: Failure) => void} [onFailure] after the players have been told
 * @property {boolean} [unasked] by any player, so it is no matter if one has got there first
 */

/** @type {Promise<unknown>} */
let told = Promise.resolve();

export class HttpError extends Error {
  /** @param {Response} response */
  constructor(response) {
    super(response.statusText);
    this.status = response.status;
  }
}

/** @type {(path: string, query?: URLSearchParams) => string} */
const address = (path, query) => (query ? `${path}?${query}` : path);

/**
 * @template {keyof Gets} Path
 * @param {Path} path
 * @param {URLSearchParams} [query]
 * @returns {Promise<Gets[Path]>}
 */
export async function get(path, query) {
  const response = await fetch(address(path, query), { headers: inLanguage });
  if (!response.ok) throw new HttpError(response);
  return response.json();
}

/**
 * @template Answer
 * @param {string} url
 * @param {string} type
 * @param {BodyInit} body
 * @param {Manner} [manner]
 * @returns {Promise<Answer | null>}
 */
async function send(url, type, body, { allow, unasked, onFailure } = {}) {
  if (!unasked) pressActed();
  try {
    const response = await fetch(url, { method: "POST", headers: { ...inLanguage, "Content-Type": type }, body });
    if (response.ok) return (await response.json()) ?? {};
    /** @type {Failure} */
    const failure = await response.json();
    if (failure.spoken) sayNow(failure.spoken);
    const words = (document.body.dataset.audience === "child" && failure.spoken) || failure.error;
    if (!(unasked && failure.stale)) complain(words, failure.allowable ? allow : undefined);
    onFailure?.(failure);
  } catch {
    complain(silence());
  }
  return null;
}

/**
 * @template {keyof Posts} Path
 * @param {Path} path
 * @param {Posts[Path]["body"]} body
 * @param {Manner} [manner]
 * @returns {Promise<Answered<Posts[Path]["answer"]>>}
 */
export const post = (path, body, manner) => send(path, "application/json", JSON.stringify(body), manner);

/**
 * For what only keeps other screens in step. If it is lost, nobody need know.
 * @template {keyof Posts} Path
 * @param {Path} path
 * @param {Posts[Path]["body"]} body
 */
export function tell(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  told = told.then(() => fetch(path, request)).catch(() => {});
}

/**
 * @template {keyof Uploads} Path
 * @param {Path} path
 * @param {File} file
 * @param {Record<string, string>} query
 * @returns {Promise<Answered<Uploads[Path]>>}
 */
export async function upload(path, file, query) {
  if (file.size <= limits.upload_mb * 1e6) return send(address(path, new URLSearchParams(query)), "application/octet-stream", file);
  complain(t("page-file-too-large", { name: file.name, mb: limits.upload_mb }));
  return null;
}
