/** The fields of Solve that fix a ladder's length or some of its words. */
import type { Params } from "../state/address";

const MOST_STEPS = 63;

export function rungsIn({ rungs = "" }: Params): string[] {
  return rungs.split(/[\s,>→›-]+/).filter(Boolean);
}

export function isEnd(rung?: string, end?: string): boolean {
  return rung?.toLowerCase() === end?.trim().toLowerCase();
}

export function endsAtTarget(params: Params): boolean {
  return isEnd(rungsIn(params).at(-1), params.to);
}

/** The rungs between the ends: those given, and blank ones up to an exact number of steps. Null if neither is set.
 * A whole ladder may be pasted, with its ends and arrows. */
export function rungsBetween(params: Params): (string | null)[] | null | "invalid" {
  const { from, to, exactly } = params,
    given = rungsIn(params);
  if (!exactly && given.length === 0) return null;
  if (isEnd(given[0], from)) given.shift();
  const reachesTarget = isEnd(given.at(-1), to);
  if (reachesTarget) given.pop();
  const steps = exactly ? Number(exactly) : given.length + 1,
    fits = reachesTarget ? steps === given.length + 1 : steps > given.length;
  if (!Number.isInteger(steps) || !fits || steps > MOST_STEPS) return "invalid";
  return Array.from({ length: steps - 1 }, (_, index) => given[index] ?? null);
}
