// The keys that a presenter's clicker sends.
export const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
export const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
