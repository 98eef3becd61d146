import type { ComponentChildren, JSX } from "preact";
import type { Message } from "wordladder";
import { engine, type Query } from "../engine/client";
import type { Problem } from "../engine/problem";
import { t } from "../text";

export function Notice({ tone, children }: { tone?: "good" | "bad"; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** A message of the library, in the page's language if that has words for it. */
export function Worded({ message }: { message: Message }): JSX.Element {
  const worded = t().messages[message.code]?.(...message.arguments);
  return <span lang={worded ? undefined : "en"}>{worded ?? message.text}</span>;
}

export function ProblemNotice({
  problem: { code, message, word, detail },
  retry,
}: {
  problem: Problem;
  retry?: () => void;
}): JSX.Element {
  // A message about the options says it all; any other adds to a headline.
  const isWhole = detail && code === "argument",
    hasMore = detail && word === undefined && !isWhole;
  return (
    <Notice tone={code === "cancelled" ? undefined : "bad"}>
      <p>
        {isWhole ? (
          <Worded message={detail} />
        ) : (
          (t().problems[code] ?? t().problems.unexpected)(word?.slice(0, 40) ?? "")
        )}
      </p>
      {hasMore && (
        <p class="detail">
          <Worded message={detail} />
        </p>
      )}
      {message && ["unexpected", "load"].includes(code) && (
        <p class="detail" lang="en">
          {message}
        </p>
      )}
      {retry && ["cancelled", "load"].includes(code) && (
        <button type="button" onClick={retry}>
          {t().retry}
        </button>
      )}
    </Notice>
  );
}

/** Its style keeps it out of sight for a moment, so quick work shows nothing. */
export function Busy({
  label,
  progress,
  onCancel,
}: {
  label: string;
  progress?: number;
  onCancel: () => void;
}): JSX.Element {
  return (
    <div class="busy">
      <label>
        {label}
        {progress === undefined ? <progress key="unknown" /> : <progress value={progress} />}
      </label>
      <button type="button" onClick={onCancel}>
        {t().cancel}
      </button>
    </div>
  );
}

const LIST_PROBLEMS = ["encoding", "layout", "content", "key"];

/** `besideList` leaves the problems of reading a list to the ListPicker. */
export function QueryStatus({
  query,
  besideList,
}: {
  query: Query<unknown>;
  besideList?: boolean;
}): JSX.Element | null {
  if (besideList && LIST_PROBLEMS.includes(query.problem?.code ?? "")) return null;
  if (query.pending)
    return <Busy label={t().working} progress={engine.progress.value} onCancel={() => engine.cancel()} />;
  return query.problem ? <ProblemNotice problem={query.problem} retry={query.retry} /> : null;
}
