// The server's limits, which it writes into the page.

/** @import { Limits } from "contract" */

/** @type {Limits} */
export const limits = JSON.parse(document.body.dataset.limits ?? "");
