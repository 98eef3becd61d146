import type { JSX } from "preact";
import { useQuery } from "./engine/client";
import { Icon } from "./parts/Icon";
import { Ladder } from "./parts/Ladder";
import { GAME_LIST } from "./state/ownList";
import { t } from "./text";

const LINKS = { play: "#/play", solve: "#/solve?from=head&to=tail", practice: "#/practice", make: "#/make" };

export function Home(): JSX.Element {
  const example = useQuery("solve", [GAME_LIST, { from: "cold", to: "warm", via: [], rungs: null, columns: 3 }]);
  return (
    <>
      <section class="hero">
        <div>
          <h1>{t().home.title}</h1>
          <p class="lead">{t().home.lead}</p>
          <a class="button primary" href="#/play">
            {t().home.play}
          </a>
        </div>
        <div class="example">{example.value && <Ladder rungs={example.value.rungs} />}</div>
      </section>
      <ul class="doors">
        {(["play", "solve", "practice", "make"] as const).map((part) => (
          <li key={part}>
            <a href={LINKS[part]}>
              <Icon name={part} />
              <strong>{t().parts[part].name}</strong>
              <span>{t().parts[part].summary}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
