import type { ListRequest } from "../engine/lists";

/** A puzzle, with what it takes to store and share a game of it. */
export interface Playable {
  /** Under which it is stored. */
  name: string;
  list: ListRequest;
  from: string;
  to: string;
  link: string;
  /** Of a daily puzzle. */
  date?: string;
}
