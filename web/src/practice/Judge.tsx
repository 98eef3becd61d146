import type { JSX } from "preact";
import type { Grade, JudgeName } from "wordladder";
import { useQuery } from "../engine/client";
import type { Shown } from "../engine/practising";
import { Field, Select } from "../parts/controls";
import { Ladder } from "../parts/Ladder";
import { Notice, QueryStatus, Worded } from "../parts/Notice";
import { changed, edit, route } from "../state/route";
import { read, write } from "../state/storage";
import { t } from "../text";
import { clipped, Code, Guess, PracticeTabs } from "./shared";
import { Watch } from "./Watch";

/** A longer paste is kept as a draft only. */
const LONGEST_IN_ADDRESS = 4000;
const EXAMPLES = {
  Programmers: '"hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]',
  LeetCode: 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]',
};

function Answer({ grade }: { grade: Shown<Grade> }): JSX.Element {
  const text = t().practice,
    isShort = grade.expected.length < 12;
  return (
    <section class="card stack" aria-live="polite">
      <h2 class="centred">
        {text.answer}
        {isShort && ` ${grade.expected}`}
        <small>
          {grade.title} · {grade.begin} → {grade.target}
        </small>
      </h2>
      {!isShort && <Code>{grade.expected}</Code>}
      {grade.rungs.length > 0 ? (
        <Ladder rungs={grade.rungs} />
      ) : (
        <p class="centred">{text.noLadder(text.kinds?.[grade.kind] ?? grade.kindText)}</p>
      )}
      {grade.rungs.length < grade.ladder.length && (
        <small class="centred">{t().solve.cutShort(grade.rungs.length)}</small>
      )}
      {grade.verdict !== "pass" && (
        <Notice tone="bad">
          <p>{text.stated(clipped(grade.got ?? "", 80))}</p>
          <Guess grade={grade} />
        </Notice>
      )}
      {grade.brokenLimitDetail && (
        <Notice>
          <p>{text.brokenLimit}</p>
          <p class="detail">
            <Worded message={grade.brokenLimitDetail} />
          </p>
        </Notice>
      )}
    </section>
  );
}

export function Judge(): JSX.Element {
  const text = t().practice,
    { params } = route.value,
    pasted = params.case ?? read("draft", "case") ?? "",
    judges = useQuery("judges", []).value ?? [];
  const query = useQuery("judge", pasted.trim() ? [pasted, (params.as || undefined) as JudgeName | undefined] : null),
    grades = query.value?.grades ?? [];
  const chosen = grades[Number(params.n) - 1] ?? grades[0],
    omitted = (query.value?.total ?? 0) - grades.length;
  function paste(value: string): void {
    write("draft", "case", value);
    edit({ case: value.length <= LONGEST_IN_ADDRESS ? value : undefined, n: "" });
  }
  return (
    <>
      <PracticeTabs />
      <div class="split">
        <section class="lead-in stack">
          <h1>{text.caseTitle}</h1>
          <Field
            label={text.paste}
            help={text.pasteHelp}
            rows={5}
            placeholder={EXAMPLES.Programmers}
            value={pasted}
            onEdit={paste}
          />
          <p class="chips">
            {t().solve.try}
            {Object.entries(EXAMPLES).map(([site, example]) => (
              <a key={site} class="chip" href={changed({ case: example, n: "", as: "" })}>
                {site}
              </a>
            ))}
          </p>
          <Select
            label={text.judge}
            value={params.as ?? ""}
            options={[["", text.detect], ...judges.map(({ name, title }) => [name, title] as const)]}
            onChange={(name) => edit({ as: name })}
          />
        </section>
        <section class="result stack">
          <QueryStatus query={query} />
          {grades.length > 1 && (
            <p class="chips">
              {grades.map((grade, index) => (
                <a key={index} class="chip" href={changed({ n: String(index + 1) })} aria-current={grade === chosen}>
                  {grade.begin} → {grade.target}: {clipped(grade.expected, 12)}
                </a>
              ))}
              {omitted > 0 && t().more(omitted)}
            </p>
          )}
          {chosen ? (
            <>
              <Answer grade={chosen} />
              <Watch key={JSON.stringify([chosen.begin, chosen.target, chosen.words])} given={chosen} />
            </>
          ) : (
            !query.problem && <p class="empty">{text.casePromise}</p>
          )}
        </section>
      </div>
    </>
  );
}
