// The Speak button, which offers the laptop's own voice to a browser that has none.
import { complain } from "../page/complaint.js";
import { button, iconButton, pictured, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { downloadControls } from "../page/download.js";
import { t } from "../page/language.js";
import { redraw, store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { forgetFailure, hasOwnVoice, ownVoiceFailure } from "./own-voice.js";
import { canSpeak, sayNow, setSpeech, speaks } from "./speech.js";

let fetching = false;

export const speakButton = () => iconButton("voice", t("screen-speak"), pressed, { "aria-pressed": speaks() });

/** On the first page, since newcomers would not know that it can speak at all. */
export const voiceInvitation = () => store.setUp.undecided && !canSpeak() && store.voice.download && row(pictured("voice", t("voice-title"), openOffer));

function pressed() {
  if (canSpeak()) setSpeech(!speaks());
  else if (store.voice.download) openOffer();
  else if (ownVoiceFailure()) tryAgain();
  else complain(t("screen-no-voice"));
  redraw();
}

function tryAgain() {
  forgetFailure();
  setSpeech(true);
  sayNow(t("voice-ready"));
  redraw();
}

const openOffer = () => openDialog(t("voice-title"), Offer);

function Offer() {
  const { download } = store.voice;
  if (!download || hasOwnVoice()) return [h("p", { role: "status" }, t("voice-ready")), row(pictured("tick", t("menu-got-it"), closeDialog, { class: "go" }))];
  const other = ownVoiceFailure() ? button(t("voice-try-again"), () => (closeDialog(), tryAgain())) : button(t("voice-decline"), closeDialog);
  return [
    h("p", null, t("voice-what", { name: download.name, mb: download.mb })),
    downloadControls("/api/voice/fetch", { ...download, problem: download.problem || ownVoiceFailure() }, other, t("voice-without")),
  ];
}

/** Called before each drawing of the page. A voice that has just come says so. */
export function followVoice() {
  const { download } = store.voice;
  const was = fetching;
  fetching = Boolean(download && download.percent !== null);
  if (was && !fetching && !download?.problem) tryAgain();
}
