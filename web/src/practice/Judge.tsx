import type { JSX } from "preact";
import type { PastedGrade } from "wordladder";
import type { Shown } from "../engine/practising";
import { address, judges, pastedCase } from "../page";
import { PasteField, Select } from "../parts/fields";
import { Ladder } from "../parts/Ladder";
import { Answered, Notice, StatusNotice, Worded } from "../parts/Notice";
import { t } from "../text";
import { clipped, Code, Guess, PracticeTabs } from "./shared";
import { Watch } from "./Watch";

const EXAMPLES = {
  Programmers: '"hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]',
  LeetCode: 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]',
};

function Answer({ grade }: { grade: Shown<PastedGrade> }): JSX.Element {
  const text = t().practice,
    { alternative, fittingJudge } = grade,
    other = judges.value?.find(({ name }) => name === (fittingJudge ?? alternative?.judge)),
    isShort = grade.expected.length < 12;
  return (
    <section class="card stack" aria-live="polite">
      <h2 class="centred">
        {text.answer}
        {isShort && ` ${grade.expected}`}
        <small>
          {grade.title} ·{" "}
          <span class="word">
            {grade.begin} → {grade.target}
          </span>
        </small>
      </h2>
      {other && (
        <Notice>
          {fittingJudge && `${text.answersFit(other.title)} `}
          {alternative?.judge === other.name && `${text.otherJudge(other.title, clipped(alternative.expected, 40))} `}
          <button onClick={() => pastedCase.pickJudge(other.name)}>{text.useJudge(other.title)}</button>
        </Notice>
      )}
      {!isShort && <Code>{grade.expected}</Code>}
      {grade.rungs.length > 0 ? (
        <Ladder rungs={grade.rungs} />
      ) : (
        <p class="centred">{text.noLadder(text.kinds?.[grade.kind] ?? grade.kindText)}</p>
      )}
      {grade.rungs.length < grade.ladder.length && (
        <small class="centred">{t().solve.cutShort(grade.rungs.length)}</small>
      )}
      {grade.verdict !== "pass" && !fittingJudge && grade.got !== alternative?.expected && (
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

function Grades({ grades, total }: { grades: Shown<PastedGrade>[]; total: number }): JSX.Element | null {
  const chosen = pastedCase.chosenAmong(grades);
  if (!chosen) return null;
  return (
    <div class={chosen.isGenes ? "stack genes" : "stack"}>
      {grades.length > 1 && (
        <p class="chips">
          {grades.map((grade, index) => (
            <a
              key={index}
              class="chip"
              href={address.changed({ n: String(index + 1) })}
              aria-current={grade === chosen}
            >
              {grade.begin} → {grade.target}: {clipped(grade.expected, 12)}
            </a>
          ))}
          {total > grades.length && t().more(total - grades.length)}
        </p>
      )}
      <Answer grade={chosen} />
      <Watch key={JSON.stringify([chosen.begin, chosen.target, chosen.words])} isGenes={chosen.isGenes} />
    </div>
  );
}

export function Judge(): JSX.Element {
  const text = t().practice,
    { pasted, judged } = pastedCase;
  return (
    <>
      <PracticeTabs />
      <div class="split">
        <section class="lead-in stack">
          <h1>{text.caseTitle}</h1>
          <PasteField
            label={text.paste}
            help={text.pasteHelp}
            rows={5}
            placeholder={EXAMPLES.Programmers}
            value={pasted}
            onEdit={(value) => pastedCase.paste(value)}
          />
          <p class="chips">
            {t().solve.try}
            {Object.entries(EXAMPLES).map(([site, example]) => (
              <a key={site} class="chip" href={address.changed({ case: example, long: "", n: "", as: "", method: "" })}>
                {site}
              </a>
            ))}
          </p>
          <Select
            label={text.judge}
            value={pastedCase.judge ?? ""}
            options={[["", text.detect], ...(judges.value ?? []).map(({ name, title }) => [name, title] as const)]}
            onChange={(name) => pastedCase.pickJudge(name)}
          />
        </section>
        <section class="result stack">
          <StatusNotice of={judged} />
          <Answered of={judged}>{(value) => <Grades {...value} />}</Answered>
          {!pasted.trim() && <p class="empty">{text.casePromise}</p>}
        </section>
      </div>
    </>
  );
}
