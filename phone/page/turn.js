import { html, useState } from "./preact.js";

const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * Takes the sets that the player has rolled. Each tap on a face adds a pair, and each further tap widens it.
 * @param {{send: (text: string) => void, roll: () => void}} props
 */
function Keypad({ send, roll }) {
  const [widths, setWidths] = useState(/** @type {Record<number, number>} */ ({}));
  const sets = faces.filter((face) => widths[face]).map((face) => `${widths[face]}×${face}`);
  /** @param {number} face */
  const widen = (face) => setWidths({ ...widths, [face]: Math.min((widths[face] ?? 1) + 1, 10) });
  return html`
    <p class="quiet" aria-live="polite">
      ${sets.length ? `You rolled ${sets.join(" and ")}.` : "Tap the number that matched. Tap again for each extra die."}
    </p>
    <div class="keys">
      ${faces.map(
        (face) =>
          html`<button aria-label=${`Set of ${face}s`} aria-pressed=${!!widths[face]} onClick=${() => widen(face)}>
            ${widths[face] ? html`<small>${widths[face]}×</small>` : ""}${face}
          </button>`,
      )}
    </div>
    <div class="buttons">
      ${
        sets.length
          ? html`<button onClick=${() => setWidths({})}>Clear</button>
              <button class="primary" onClick=${() => send(sets.join(" "))}>Send ${sets.join(" ")}</button>`
          : html`<button onClick=${roll}>Roll for me</button> <button onClick=${() => send("-")}>No set</button>`
      }
    </div>
  `;
}

/** @param {{ask: Ask, send: (text: string) => void}} props */
function Choice({ ask, send }) {
  return html`
    ${
      ask.faces.length > 0 &&
      html`<p class="dice" aria-label=${`Your dice: ${ask.faces.join(", ")}`}>
        ${ask.faces.map((face) => html`<span>${face}</span>`)}
      </p>`
    }
    <p><strong>${ask.question}:</strong></p>
    <div class=${ask.options.length === faces.length ? "keys" : "buttons"}>
      ${ask.options.map((option) => html`<button onClick=${() => send(option.value)}>${option.label}</button>`)}
    </div>
  `;
}

/** @param {{pool: Pool}} props */
function Pool({ pool }) {
  return html`<div class="pool">
    <b>${pool.dice}</b>
    <div>
      <h2>${pool.what}</h2>
      <p><strong>${pool.odds}</strong>${pool.terms && ` · ${pool.terms}`}</p>
      <p class="quiet">${pool.reasons}</p>
      ${pool.risk && html`<p class="risk">${pool.risk}.</p>`}
    </div>
  </div>`;
}

/**
 * Shows what the player can do now. It is at the bottom of the page, under his thumb.
 * @param {{turn: TurnView, act: Act, open: Open}} props
 */
export function Turn({ turn, act, open }) {
  const { ask, pool, extras, buttons } = turn;
  /** @param {string} verb @param {object} [more] */
  const reply = (verb, more) => act({ do: verb, turn: turn.id, ...more });
  /** @param {string} text */
  const send = (text) => reply("answer", { text });
  const brought = extras.filter((extra) => extra.on).length;
  const news = turn.waiting
    ? "The GM has to rule on that."
    : ask?.optional
      ? "You may roll, if you wish."
      : ask
        ? "It is your roll."
        : turn.declaring && !turn.ready
          ? "Say what you do."
          : turn.declaring
            ? "You are ready. You can still change your mind."
            : "Nothing is asked of you just now.";
  return html`<section class="turn" aria-label="Your turn">
    <p role="status" class="caption">${news}</p>
    ${pool && html`<${Pool} pool=${pool} />`}
    ${
      extras.length > 0 &&
      html`<details>
        <summary>Advantages and Reputations${brought ? `: ${brought} in use` : ""}</summary>
        <div class="list">
          ${extras.map(
            (extra) =>
              html`<button aria-pressed=${extra.on} onClick=${() => reply("bring", { extra: extra.label })}>
                ${extra.label}
              </button>`,
          )}
        </div>
      </details>`
    }
    ${
      buttons.length > 0 &&
      !ask?.question &&
      html`<div class="buttons many">
        ${buttons.map(
          (each) =>
            html`<button onClick=${() => open(each.menu, each.label, "You cannot do that now.")}>
              ${each.label}
            </button>`,
        )}
      </div>`
    }
    ${
      turn.declaring &&
      !turn.ready &&
      html`<div class="buttons">
        <button class="primary" onClick=${() => reply("ready")}>Ready, as it stands</button>
      </div>`
    }
    ${ask?.question && html`<${Choice} ask=${ask} send=${send} />`}
    ${ask && !ask.question && html`<${Keypad} key=${turn.id} send=${send} roll=${() => reply("roll")} />`}
    ${ask?.cancel && html`<button class="plain" onClick=${() => reply("cancel")}>Do not roll</button>`}
  </section>`;
}
