import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Trace } from "wordladder";
import { address, pastedCase } from "../page";
import { Choice } from "../parts/fields";
import { Icon } from "../parts/Icon";
import { StatusNotice } from "../parts/Notice";
import { t } from "../text";

const MOST_IN_LEVEL = 40,
  MOST_LEVELS = 12,
  PLAY_MILLISECONDS = 1100;

function sum(visits: Trace["queue"], figure: "tried" | "found"): number {
  return visits.reduce((total, visit) => total + visit[figure], 0);
}

/** What is looked up for one word: a pattern for each position, with how many letters are tried there. */
function LookUps({ letters, alphabets }: { letters: string[]; alphabets: string[][] }): JSX.Element {
  return (
    <p class="chips" translate={false}>
      {letters.map((_, blank) => {
        const tried = alphabets[blank],
          shown = tried && (tried.length > 6 ? `${tried[0]}…${tried.at(-1)}` : tried.join(" "));
        return (
          <code key={blank}>
            {letters.slice(0, blank).join("")}
            <mark>{shown === undefined ? "_" : `[${shown}]`}</mark>
            {letters.slice(blank + 1).join("")}
          </code>
        );
      })}
    </p>
  );
}

/** `done` words have been expanded, and `seen` found. */
function Levels({ queue, done, seen }: { queue: Trace["queue"]; done: number; seen: number }): JSX.Element {
  const fresh = seen - (queue[done - 1]?.found ?? 0),
    last = queue[seen - 1]?.level ?? 0;
  const words = queue.slice(0, seen).map(({ word, level }, index) => ({
    word,
    level,
    state: index === done - 1 ? "current" : index < done ? "expanded" : index >= fresh && done > 0 ? "closer" : "",
  }));
  return (
    <dl class="rows">
      {Array.from({ length: Math.min(last + 1, MOST_LEVELS) }, (_, row) => {
        const level = row + Math.max(0, last + 1 - MOST_LEVELS),
          inLevel = words.filter((word) => word.level === level);
        return (
          <div key={level}>
            <dt>{t().practice.level(level)}</dt>
            <dd class="chips" translate={false}>
              {inLevel.slice(0, MOST_IN_LEVEL).map(({ word, state }) => (
                <span key={word} class={`chip ${state}`}>
                  {word}
                </span>
              ))}
              {inLevel.length > MOST_IN_LEVEL && t().more(inLevel.length - MOST_IN_LEVEL)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Watch({ isGenes }: { isGenes: boolean }): JSX.Element {
  const text = t().practice,
    searches = pastedCase.searches.value ?? [],
    spell = (word: string): string => (isGenes ? word.toUpperCase() : word);
  const search = searches.find(({ method }) => method === address.route.params.method) ?? searches[0];
  const [asked, setAsked] = useState(0),
    [isPlaying, setPlaying] = useState(false);
  const total = search?.trace.expanded ?? 0,
    done = Math.min(asked, total);
  useEffect(() => {
    if (done === total) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => setAsked(done + 1), done ? PLAY_MILLISECONDS : 0) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, done, total]);
  // An address that names a method was made to show the search.
  const section = useRef<HTMLElement>(null),
    isReady = !!search;
  useEffect(() => {
    if (isReady && address.route.params.method) section.current?.scrollIntoView();
  }, [isReady]);
  if (!search) return <StatusNotice of={pastedCase.searches} />;

  const { queue, alphabets, outcome } = search.trace,
    expanded = queue.slice(0, done),
    seen = Math.min(1 + sum(expanded, "found"), queue.length),
    current = expanded.at(-1);
  const waiting = queue.slice(done, seen).map(({ word }) => spell(word)),
    figures = { lookUps: sum(expanded, "tried"), seen, queued: waiting.length };
  const moveTo = (step: number): void => {
    setPlaying(false);
    setAsked(Math.max(0, Math.min(step, total)));
  };
  return (
    <section class="card stack" ref={section}>
      <h2>{text.watch}</h2>
      <Choice
        label={text.method}
        value={search.method}
        onChange={(method) => address.edit({ method })}
        options={searches.map(({ method, trace }) => [
          method,
          <>
            {text.methods[method]}
            <small>{sum(trace.queue, "tried").toLocaleString()}</small>
          </>,
        ])}
      />
      <div class="row player">
        <button aria-label={text.stepBack} onClick={() => moveTo(done - 1)}>
          <Icon name="back" />
        </button>
        <button
          class="primary"
          aria-label={isPlaying ? text.pause : text.playSearch}
          onClick={() => {
            if (done === total) setAsked(0);
            setPlaying(!isPlaying);
          }}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
        </button>
        <button aria-label={text.stepForward} onClick={() => moveTo(done + 1)}>
          <Icon name="forward" />
        </button>
        <input
          type="range"
          aria-label={text.expanded}
          min={0}
          max={total}
          value={done}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <dl class="figures">
        {(["lookUps", "seen", "queued"] as const).map((name) => (
          <div key={name}>
            <dt>{text.figures[name]}</dt>
            <dd>{figures[name].toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      <p role="status">
        {current
          ? text.expanding(spell(current.word), current.tried, current.found)
          : text.starting(spell(queue[0]?.word ?? ""))}{" "}
        {done === total && text.searchEnd(outcome.steps)}
      </p>
      {current && <LookUps letters={search.letters[done - 1] ?? []} alphabets={alphabets} />}
      <p>
        <strong>{text.queue}</strong>{" "}
        <code translate={false}>
          [{waiting.slice(0, MOST_IN_LEVEL).join(", ")}
          {waiting.length > MOST_IN_LEVEL && ", …"}]
        </code>
      </p>
      <Levels queue={queue} done={done} seen={seen} />
    </section>
  );
}
