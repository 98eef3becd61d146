import type { JSX } from "preact";
import type { Sample } from "wordladder";
import { judges, samples } from "../page";
import { Field, Select } from "../parts/fields";
import { Notice, StatusNotice } from "../parts/Notice";
import { CopyButton } from "../parts/transfer";
import { t } from "../text";
import { linkToSearch } from "./caseModel";
import { Code, Guess, PracticeTabs } from "./shared";

function Case({ sample, index }: { sample: Sample; index: number }): JSX.Element {
  const text = t().practice,
    grade = samples.gradeOf(index),
    isUnreadable = grade?.verdict === "wrong" && !grade.gotIsAnswer;
  return (
    <li class="card stack">
      <h2 class="small">
        {index + 1}. {text.reveals?.[sample.name] ?? sample.reveals}
      </h2>
      <Code>{sample.siteText}</Code>
      <div class="row slim">
        <span>
          {text.expected}: <code>{sample.expected}</code>
        </span>
        <CopyButton label={text.copy} text={sample.siteText} />
        <a class="button" href={linkToSearch(sample)}>
          {text.watch}
        </a>
      </div>
      <Field label={text.yourAnswer} value={samples.answerTo(index)} onEdit={(typed) => samples.answer(index, typed)} />
      {grade && isUnreadable && <Notice>{text.unreadable(sample.expected)}</Notice>}
      {grade && !isUnreadable && (
        <Notice tone={grade.verdict === "pass" ? "good" : "bad"}>
          <p>{text.typedVerdicts[grade.verdict]}</p>
          <Guess grade={grade} />
        </Notice>
      )}
    </li>
  );
}

export function Cases(): JSX.Element {
  const text = t().practice;
  return (
    <>
      <PracticeTabs />
      <div class="split">
        <section class="lead-in stack">
          <h1>{text.casesTitle}</h1>
          <p>{text.casesHelp}</p>
          <Select
            label={text.judge}
            value={samples.judge}
            options={(judges.value ?? []).filter((each) => each.function).map(({ name, title }) => [name, title])}
            onChange={(name) => samples.pickJudge(name)}
          />
        </section>
        <section class="result stack">
          <StatusNotice of={samples.cases} />
          <ol class="puzzles">
            {samples.cases.value?.map((sample, index) => (
              <Case key={index} sample={sample} index={index} />
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
