/** The page: which screen an address names. One that does not begin with a slash is a server's token. */
import { render } from "preact";
import { scratch, table } from "./link/copy";
import { Local } from "./link/local";
import { Remote } from "./link/remote";
import { Bar } from "./parts/frame";
import { usePath } from "./route";
import { BattleScreen } from "./screens/battle";
import { Home } from "./screens/home";
import { About } from "./screens/more";
import { Scenario, Scenarios } from "./screens/new-battle";
import { Resolve } from "./screens/resolve";
import { Rules } from "./screens/rules";

function App() {
  const [token, first = "", second = "", third = ""] = usePath().split("/");
  if (token)
    return <BattleScreen key={token} open={() => new Remote(token)} base={token} screen={first} />;
  if (first === "battle")
    return (
      <BattleScreen
        key={second}
        open={() => Local.open(second)}
        base={`/battle/${second}`}
        screen={third}
      />
    );
  if (first === "resolve") return <Resolve />;
  if (first === "new") return second ? <Scenario key={second} name={second} /> : <Scenarios />;
  if (first === "about") return <About />;
  if (first !== "rules") return <Home />;
  return (
    <>
      <Bar title="Look up a rule" back="/" />
      <Rules desk={scratch} />
    </>
  );
}

/** From a static host, the page can be installed, and then needs the host no more. */
function offerInstalling(): void {
  if (
    !isSecureContext ||
    !location.protocol.startsWith("http") ||
    !location.pathname.endsWith("/assegai.html")
  )
    return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "assegai.webmanifest" }),
  );
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

if (!/^#[^/]/.test(location.hash)) table.warm();
render(<App />, document.getElementById("app") as HTMLElement);
offerInstalling();
