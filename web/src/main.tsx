import { render } from "preact";
import { App } from "./App";
import "./styles/base.css";
import "./styles/ladder.css";
import "./styles/views.css";
import "./styles/print.css";

render(<App />, document.getElementById("app") as HTMLElement);

// Without a service worker the site only lacks offline use.
addEventListener("load", () => {
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
});
