import type { JSX } from "preact";
import type { JudgeName, Sample } from "wordladder";
import { useQuery } from "../engine/client";
import { CopyButton, Field, Select } from "../parts/controls";
import { Notice, QueryStatus } from "../parts/Notice";
import { address, edit, route } from "../state/route";
import { t } from "../text";
import { Code, Guess, PracticeTabs } from "./shared";

function Case({
  sample,
  number,
  answer,
  onAnswer,
}: {
  sample: Sample;
  number: number;
  answer: string;
  onAnswer: (answer: string) => void;
}): JSX.Element {
  const text = t().practice;
  return (
    <li class="card stack">
      <h2 class="small">
        {number}. {text.reveals?.[sample.name] ?? sample.reveals}
      </h2>
      <Code>{sample.siteText}</Code>
      <div class="row slim">
        <span>
          {text.expected}: <code>{sample.expected}</code>
        </span>
        <CopyButton label={text.copy} text={sample.siteText} />
        <a
          class="button"
          href={address("practice", { case: sample.siteText, as: sample.judge, method: "all-letters" })}
        >
          {text.watch}
        </a>
      </div>
      <Field label={text.yourAnswer} value={answer} onEdit={onAnswer} />
      {sample.got !== null && (
        <Notice tone={sample.verdict === "pass" ? "good" : "bad"}>
          <p>{sample.verdict === "pass" ? text.right : text.verdicts.wrong}</p>
          <Guess grade={sample} />
        </Notice>
      )}
    </li>
  );
}

export function Cases(): JSX.Element {
  const text = t().practice,
    judge = (route.value.params.as || "programmers") as JudgeName,
    judges = useQuery("judges", []).value ?? [];
  const answers = (route.value.params.answers ?? "").split("\n"),
    query = useQuery("gradeSamples", [judge, answers]);
  return (
    <>
      <PracticeTabs />
      <div class="split">
        <section class="lead-in stack">
          <h1>{text.casesTitle}</h1>
          <p>{text.casesHelp}</p>
          <Select
            label={text.judge}
            value={judge}
            options={judges.filter((each) => each.function).map(({ name, title }) => [name, title])}
            onChange={(name) => edit({ as: name, answers: "" })}
          />
        </section>
        <section class="result stack">
          <QueryStatus query={query} />
          <ol class="puzzles">
            {query.value?.map((sample, index) => (
              <Case
                key={index}
                sample={sample}
                number={index + 1}
                answer={answers[index] ?? ""}
                onAnswer={(answer) => edit({ answers: Object.assign([...answers], { [index]: answer }).join("\n") })}
              />
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
