import { connect, post } from "./connection.js";
import { Menu } from "./menu.js";
import { html, render, useEffect, useState } from "./preact.js";
import { Scene } from "./scene.js";
import { Sheet } from "./sheet.js";
import { Shown, Story } from "./story.js";
import { Turn } from "./turn.js";

const tabs = ["Play", "Sheet", "Story"];

/** @param {{lobby: Lobby, act: Act}} props */
function Lobby({ lobby, act }) {
  const asked = lobby.men.find((man) => man.asked);
  return html`<main>
    <h2>Who are you?</h2>
    <p role="status">
      ${asked ? `Tell the GM that phone ${lobby.number} is ${asked.name}.` : "Pick your man, and the GM will seat you."}
    </p>
    <div class="list">
      ${lobby.men.map(
        (man) => html`<button aria-pressed=${man.asked} onClick=${() => act({ who: man.id })}>${man.name}</button>`,
      )}
    </div>
  </main>`;
}

function App() {
  const [view, setView] = useState(/** @type {Partial<View>} */ ({}));
  const [link, setLink] = useState(/** @type {Link} */ ({ up: true, barred: "" }));
  const [tab, setTab] = useState("Play");
  const [menu, setMenu] = useState(/** @type {OpenMenu | null} */ (null));
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const { lobby, sheet, scene, turn, story, shown, ground } = view;

  useEffect(() => connect((parts) => setView((old) => ({ ...old, ...parts })), setLink), []);
  const asking = turn?.ask && !turn.ask.optional ? turn.id : "";
  useEffect(() => {
    // A roll calls him back to the first tab, unless he is in the middle of writing.
    if (asking && !document.querySelector("textarea")) {
      setTab("Play");
      setMenu(null);
      navigator.vibrate?.(60);
    }
  }, [asking]);

  // A refusal is out of date once the table has moved on.
  useEffect(() => setProblem(""), [scene?.title, scene?.subtitle]);

  /** @type {Act} */
  const act = async (body) => {
    setBusy(true);
    setProblem("");
    try {
      return await post(body);
    } catch (trouble) {
      setProblem(trouble instanceof Error ? trouble.message : "");
      return null;
    } finally {
      setBusy(false);
    }
  };
  /** @type {Open} */
  const open = async (name, title, none) => {
    const listed = await act({ do: "list", menu: name });
    if (listed?.direct) {
      await act({ do: "make", menu: name, move: listed.items[0].move });
    } else if (listed) {
      setMenu({ name, title, none, items: listed.items });
    }
  };

  const seated = !link.barred && !lobby && sheet && scene && turn && story && shown;
  return html`
    <header>
      <h1>${seated ? sheet.name : "His Majesty’s Reign"}</h1>
      <p role="status" class="trouble">${link.up || link.barred ? "" : "Out of touch with the table. Trying again…"}</p>
      <p role="alert" class="trouble">${link.barred || problem}</p>
    </header>
    <fieldset disabled=${busy}>
      ${lobby && !link.barred && html`<${Lobby} lobby=${lobby} act=${act} />`}
      ${seated && menu && html`<${Menu} menu=${menu} act=${act} close=${() => setMenu(null)} />`}
      ${
        seated &&
        html`<main hidden=${menu || tab !== "Play"} class="play">
            <div class="above">
              <${Shown} shown=${shown} play=${scene.title + scene.dice} fighting=${scene.tokens.length > 0} />
              <${Scene} scene=${scene} ground=${ground} me=${sheet.id} news=${turn.news} />
            </div>
            <${Turn} turn=${turn} act=${act} open=${open} />
          </main>
          ${!menu && tab === "Sheet" && html`<${Sheet} sheet=${sheet} act=${act} open=${open} />`}
          ${!menu && tab === "Story" && html`<${Story} story=${story} shown=${shown} act=${act} />`}`
      }
    </fieldset>
    ${
      seated &&
      html`<nav aria-label="Pages">
        ${tabs.map(
          (name) =>
            html`<button
              aria-current=${name === tab && !menu ? "page" : null}
              onClick=${() => {
                setTab(name);
                setMenu(null);
                setProblem("");
              }}
            >
              ${name}
            </button>`,
        )}
      </nav>`
    }
  `;
}

render(html`<${App} />`, document.body);
