// The guided set-up.

/** @import { Step } from "../page/store.js" */

/** Whether the panel shows `SetUp`. */
export const isSettingUp = () => false;
/** Called before each drawing of the page. */
export function followSetUp() {}
/** @type {() => Step | null | undefined} the big button's step: null for none, and undefined to leave it to the game */
export const setUpStep = () => undefined;
/** @type {() => string | undefined} for the ribbon */
export const setUpHeadline = () => undefined;
export const SetUp = () => null;
