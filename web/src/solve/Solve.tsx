import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useQuery } from "../engine/client";
import type { ListRequest } from "../engine/lists";
import type { Answer } from "../engine/solving";
import { AddressField, More } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Ladder } from "../parts/Ladder";
import { ListPicker, MovePicker } from "../parts/ListPicker";
import { Notice, ProblemNotice, QueryStatus } from "../parts/Notice";
import { listOf } from "../state/ownList";
import { address, changed, edit, type Params, route, wordsOf } from "../state/route";
import { t } from "../text";
import { ByHand } from "./ByHand";
import { AllLadders } from "./AllLadders";

const MOST_STEPS = 63,
  EXAMPLES = [
    ["cold", "warm"],
    ["black", "white"],
    ["sleep", "dream"],
  ] as const;
const COLUMNS = { phone: 5, desktop: 8, expanded: 40 };

/** The rungs between the ends: those given, and blank ones up to an exact number of steps. */
function rungsOf({ exactly, rungs }: Params): (string | null)[] | null | "invalid" {
  const given = wordsOf(rungs),
    steps = exactly ? Number(exactly) : given.length + 1;
  if (!exactly && given.length === 0) return null;
  if (!Number.isInteger(steps) || steps <= given.length || steps > MOST_STEPS) return "invalid";
  return Array.from({ length: steps - 1 }, (_, index) => given[index] ?? null);
}

function NoLadder({ answer: { outcome, culprits } }: { answer: Answer }): JSX.Element | null {
  const text = t().solve,
    { to, via, list } = route.value.params;
  if (!outcome.reason || !culprits) return null;
  const replaced = (word: string): Params =>
    culprits.to === to?.trim()
      ? { to: word }
      : {
          via: wordsOf(via)
            .map((stop) => (stop === culprits.to ? word : stop))
            .join(" "),
        };
  return (
    <Notice>
      <p>{text.reasons[outcome.reason](culprits.from, culprits.to, outcome.steps ?? 0)}</p>
      {outcome.reason === "different_lengths" && <a href={changed({ moves: "change,resize" })}>{text.allowResize}</a>}
      {outcome.reason === "unknown_target" && list !== "own" && culprits.near.length === 0 && (
        <a href={changed({ list: "own" })}>{text.useOwnList}</a>
      )}
      {culprits.isInGameList && <a href={changed({ list: "game" })}>{text.tryGameList}</a>}
      {culprits.near.length > 0 && (
        <p class="chips">
          {text.near}
          {culprits.near.map((word) => (
            <a key={word} class="chip" href={changed(replaced(word))}>
              {word}
            </a>
          ))}
        </p>
      )}
    </Notice>
  );
}

function Result({ list, from, to }: { list: ListRequest; from: string; to: string }): JSX.Element {
  const text = t().solve,
    { params } = route.value,
    rungs = rungsOf(params),
    via = wordsOf(params.via),
    [isExpanded, setExpanded] = useState(false);
  const columns = COLUMNS[isExpanded ? "expanded" : innerWidth < 600 ? "phone" : "desktop"];
  const query = useQuery("solve", rungs === "invalid" ? null : [list, { from, to, via, rungs, columns }]),
    answer = query.value;
  if (rungs === "invalid") return <ProblemNotice problem={{ code: "rungs", message: "" }} />;
  return (
    <>
      <QueryStatus query={query} besideList />
      {answer?.outcome.reason && <NoLadder answer={answer} />}
      {answer && !answer.outcome.reason && (
        <>
          <h2 class="centred" aria-live="polite">
            {t().steps(answer.outcome.steps ?? 0)}
            {answer.count !== null && <small>{text.count(answer.count)}</small>}
          </h2>
          <Ladder rungs={answer.rungs} />
          {answer.rungs.length <= (answer.outcome.steps ?? 0) && <Notice>{text.cutShort(answer.rungs.length)}</Notice>}
          {rungs && via.length > 0 && <Notice>{text.viaIgnored}</Notice>}
          {answer.mayOffend && (
            <Notice>
              {text.mayOffend} <a href={changed({ list: "game" })}>{text.useGameList}</a>
            </Notice>
          )}
          <p class="row centred">
            <a class="button" href={changed({ hand: from })}>
              {text.byHand}
            </a>
          </p>
          {answer.picture && <AllLadders picture={answer.picture} isExpanded={isExpanded} onExpand={setExpanded} />}
        </>
      )}
    </>
  );
}

function Examples(): JSX.Element {
  return (
    <p class="chips centred">
      {t().solve.try}
      {EXAMPLES.map(([from, to]) => (
        <a key={from} class="chip" href={address("solve", { from, to })}>
          {from} → {to}
        </a>
      ))}
    </p>
  );
}

export function Solve(): JSX.Element {
  const text = t().solve,
    { params } = route.value,
    list = listOf(params, "standard");
  const from = params.from?.trim() ?? "",
    to = params.to?.trim() ?? "",
    hand = wordsOf(params.hand);
  return (
    <div class="split">
      <section class="lead-in stack">
        <h1>{text.title}</h1>
        <div class="ends">
          <AddressField name="from" label={t().from} placeholder="cold" />
          <button class="quiet" aria-label={text.swap} onClick={() => edit({ from: to, to: from, hand: "" })}>
            <Icon name="swap" />
          </button>
          <AddressField name="to" label={t().to} placeholder="warm" />
        </div>
      </section>
      <section class="options">
        <ListPicker usual="standard" />
        <More label={text.rules} isOpen={["moves", "avoid", "via", "exactly", "rungs"].some((name) => params[name])}>
          <MovePicker />
          <AddressField name="avoid" label={text.avoid} />
          <AddressField name="via" label={text.via} />
          <AddressField name="exactly" label={text.exactly} type="number" min={1} max={MOST_STEPS} />
          <AddressField name="rungs" label={text.rungs} help={text.rungsHelp} placeholder="____ c__d ____" />
        </More>
      </section>
      <section class="result stack">
        {!list ? (
          <Notice>{t().list.needed}</Notice>
        ) : !from || !to ? (
          params.list !== "own" && <Examples />
        ) : hand[0] === from ? (
          <ByHand list={list} words={hand} to={to} />
        ) : (
          <Result list={list} from={from} to={to} />
        )}
      </section>
    </div>
  );
}
