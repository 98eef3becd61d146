import type { JSX } from "preact";
import type { Grade } from "wordladder";
import { address, pastedCase } from "../page";
import { Tabs } from "../parts/Tabs";
import { t } from "../text";

const MOST_CHARACTERS = 1200;

export function PracticeTabs(): JSX.Element {
  const text = t().practice;
  return (
    <Tabs
      label={t().parts.practice.name}
      current={address.route.path}
      tabs={[
        ["practice", text.caseTab, pastedCase.linkBack],
        ["practice/test", text.testTab, address.lastAt("practice/test")],
        ["practice/cases", text.casesTab, address.lastAt("practice/cases")],
      ]}
    />
  );
}

export function clipped(text: string, most = MOST_CHARACTERS): string {
  return text.length > most ? `${text.slice(0, most)} …` : text;
}

export function Code({ children }: { children: string }): JSX.Element {
  return (
    <pre translate={false} tabIndex={0}>
      {clipped(children)}
    </pre>
  );
}

export function Guess({ grade }: { grade: Grade }): JSX.Element | null {
  const text = t().practice;
  return (
    grade.cause && (
      <p class="guess">
        <strong>{grade.verdict === "wrong" ? text.note : text.guess}</strong>{" "}
        {text.causes?.[grade.cause] ?? grade.causeText}
      </p>
    )
  );
}
