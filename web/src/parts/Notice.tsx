import type { ComponentChildren, JSX } from "preact";
import type { Message } from "wordladder";
import { engine } from "../browser";
import type { Problem } from "../engine/problem";
import { tab } from "../page";
import type { Query, Status } from "../state/query";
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
  children,
}: {
  problem: Problem;
  retry?: () => void;
  children?: ComponentChildren;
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
      {message && code === "unexpected" && (
        <p class="detail" lang="en">
          {message}
        </p>
      )}
      {retry && ["cancelled", "load", "schedule", "interrupted"].includes(code) && (
        <button type="button" onClick={retry}>
          {t().retry}
        </button>
      )}
      {children}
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

/** `children` are ways out of its problem. */
export function StatusNotice({ of, children }: { of: Status; children?: ComponentChildren }): JSX.Element | null {
  if (of.problem)
    return (
      <ProblemNotice problem={of.problem} retry={() => tab.retry()}>
        {children}
      </ProblemNotice>
    );
  if (!of.isPending) return null;
  return <Busy label={t().working} progress={engine.progress.value} onCancel={() => engine.cancel()} />;
}

/** Draws a query's answer. Until the next one comes, the last keeps its place, but fades and cannot be used. */
export function Answered<Input, Value>({
  of,
  children: draw,
}: {
  of: Query<Input, Value>;
  children: (value: Value) => ComponentChildren;
}): JSX.Element | null {
  const value = of.value ?? of.earlier?.value;
  if (value === undefined) return null;
  return (
    <div
      class="stack answered"
      aria-busy={of.isPending}
      onClickCapture={(event) => of.isPending && event.preventDefault()}
    >
      {draw(value)}
    </div>
  );
}
