// The one dialog, which the menus take turns to fill. It takes the panel's place, so the table stays in view.
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";
import { t } from "./language.js";
import { redraw } from "./store.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/** @type {{ title: string, Content: () => ComponentChildren, number: number, error: string } | null} */
let current = null;
let opened = 0;

export const isDialogOpen = () => current !== null;

/**
 * @param {string} title
 * @param {() => ComponentChildren} Content a component, which is drawn again whenever the page is
 */
export function openDialog(title, Content) {
  current = { title, Content, number: ++opened, error: "" };
  redraw();
}

export function closeDialog() {
  current = null;
  redraw();
}

/** @param {string} error */
export function showInDialog(error) {
  if (current) current.error = error;
  redraw();
}

export function Dialog() {
  const node = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    if (!current) return node.current?.close();
    if (!node.current?.open) node.current?.showModal();
    // One menu may open another, which must begin at its top.
    node.current?.querySelector("button")?.focus();
    return node.current?.scrollTo(0, 0);
  }, [current?.number]);
  return h(
    "dialog",
    { id: "dialog", ref: node, "aria-labelledby": "dialog-title", onClose: () => current && !node.current?.open && closeDialog() },
    h("div", { class: "bar" }, h("h2", { id: "dialog-title" }, current?.title), button(t("page-close"), closeDialog, { id: "dialog-close" })),
    h("p", { id: "dialog-error", role: "alert" }, current?.error || null),
    h("div", { id: "dialog-body" }, current && h(current.Content, { key: current.number })),
  );
}
