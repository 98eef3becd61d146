import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { engine, useQuery } from "../engine/client";
import { DAMAGED_ADDRESS, type Problem, problemOf } from "../engine/problem";
import { Choice } from "../parts/controls";
import { Notice, ProblemNotice, QueryStatus } from "../parts/Notice";
import { GAME_LIST } from "../state/ownList";
import { address, go, type Params, route } from "../state/route";
import { namesOf, read, write } from "../state/storage";
import { t } from "../text";
import { nameOfLink } from "./links";
import { PlayTabs } from "./Play";

const LENGTHS = ["3", "4", "5", "6"],
  STEPS = ["3", "4", "5", "6", "7", "8"],
  MOST_UNFINISHED = 6;

/** Opens the game that the program's `play` draws with the same seed, length and steps. */
function Seeded({ params: { seed = "", length, steps } }: { params: Params }): JSX.Element {
  const options = /^\d+$/.test(seed) && { seed: BigInt(seed), length: Number(length || 0), steps: Number(steps || 0) };
  const query = useQuery("draw", options ? [GAME_LIST, options] : null),
    ends = query.value;
  useEffect(() => {
    if (ends) location.replace(address("play", { from: ends[0], to: ends[1] }));
  }, [ends]);
  if (!options) return <ProblemNotice problem={DAMAGED_ADDRESS} />;
  return ends === null ? <Notice tone="bad">{t().play.noSuchPuzzle}</Notice> : <QueryStatus query={query} />;
}

export function FreePlay(): JSX.Element {
  const text = t().play,
    { params } = route.value,
    length = read("setting", "length") ?? "4",
    steps = read("setting", "steps") ?? "4";
  const [failure, setFailure] = useState<Problem | "none">();
  const unfinished = namesOf("game").flatMap((name) => {
    const game = read("game", name);
    return game?.end === null && name === nameOfLink({ from: game.from, to: game.to }) ? [game] : [];
  });
  function start(): void {
    engine.ask("draw", [GAME_LIST, { length: Number(length), steps: Number(steps) }]).then(
      (ends) => (ends ? go(address("play", { from: ends[0], to: ends[1] })) : setFailure("none")),
      (error: unknown) => setFailure(problemOf(error)),
    );
  }
  return (
    <div class="narrow stack">
      <PlayTabs />
      <h1>{text.freeTitle}</h1>
      {params.seed && <Seeded key={JSON.stringify(params)} params={params} />}
      <Choice
        label={t().make.length}
        value={length}
        options={LENGTHS.map((value) => [value, value])}
        onChange={(value) => write("setting", "length", value)}
      />
      <Choice
        label={t().make.steps}
        value={steps}
        options={STEPS.map((value) => [value, value])}
        onChange={(value) => write("setting", "steps", value)}
      />
      <button class="primary" onClick={start}>
        {text.start}
      </button>
      {failure === "none" ? (
        <Notice tone="bad">{text.noSuchPuzzle}</Notice>
      ) : (
        failure && <ProblemNotice problem={failure} />
      )}
      {unfinished.length > 0 && (
        <p class="chips">
          {text.unfinished}
          {unfinished.slice(-MOST_UNFINISHED).map(({ from, to }) => (
            <a key={from + to} class="chip" href={address("play", { from, to })}>
              {from} → {to}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}
