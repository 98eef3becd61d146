import type { JSX } from "preact";
import { address } from "../page";

interface Props {
  label: string;
  current: string | undefined;
  tabs: [path: string, name: string][];
  /** Each leads back to where it was left. */
  remembers?: boolean;
}

export function Tabs({ label, current, tabs, remembers }: Props): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([path, name]) => (
        <a
          key={path}
          href={remembers ? address.lastAt(path) : `#/${path}`}
          aria-current={path === current ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
