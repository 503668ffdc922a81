// What sender.js and its worker say to each other. Neither can import the other, since their globals differ.

import type { Uploads } from "contract";

export interface Job {
  bitmap: ImageBitmap | null;
  url: `/api/sender/frame?${string}`;
  headers: Record<string, string>;
}

export interface Outcome {
  answer?: Uploads["/api/sender/frame"];
  refusal?: string;
  lost?: true;
  skipped?: true;
}
