// The numbers of the toys that have yet to be tipped or moved.
import { store, tasks } from "../page/store.js";
import { play } from "../voice/sounds.js";

/** @type {Map<number, number>} */
let numbers = new Map();
let revision = -1;

/** By figure. */
export const toyNumbers = () => numbers;

/** Each keeps its number as the others are done. */
export function followChores() {
  const due = tasks().flatMap((task) => task.figures);
  if (due.some((id) => !numbers.has(id))) numbers = new Map(due.map((id, index) => [id, index + 1]));
  // A task that goes with no press from anyone was seen by the camera.
  if (due.length < numbers.size && revision === store.view.revision) play("good");
  revision = store.view.revision;
  numbers = new Map([...numbers].filter(([id]) => due.includes(id)));
}
