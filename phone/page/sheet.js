import { html } from "./preact.js";

/** @param {{part: BodyPart}} props */
function Boxes({ part }) {
  const marks = Array.from({ length: part.boxes }, (_, box) =>
    box < part.killing ? "killing" : box < part.killing + part.shock ? "shock" : "",
  );
  return html`<span
    class="boxes"
    role="img"
    aria-label=${`${part.killing} Killing and ${part.shock} Shock, of ${part.boxes}`}
  >
    ${marks.map((mark) => html`<i class=${mark} />`)}
  </span>`;
}

/** @param {{title: string, children: unknown[]}} props */
function Card({ title, children }) {
  return (
    children.length > 0 &&
    html`<section>
      <h2 class="caption">${title}</h2>
      <ul class="rows card">
        ${children}
      </ul>
    </section>`
  );
}

/** @param {{sheet: SheetView, act: Act, open: Open}} props */
export function Sheet({ sheet, act, open }) {
  const wounds = sheet.body.map(
    (part) => html`<li><span>${part.name}${part.maimed ? ", maimed" : ""}</span><${Boxes} part=${part} /></li>`,
  );
  const arms = sheet.arms.map(
    (arm) =>
      html`<li>
        <div>
          <strong>${arm.name}</strong>
          <p class="quiet">${arm.text}</p>
        </div>
        <strong>${arm.pool}</strong>
      </li>`,
  );
  const reputations = sheet.reputations.map(
    (each) =>
      html`<li>
        <div>
          <strong>${each.name}</strong>
          <p class="quiet">${each.with}</p>
        </div>
        <span class=${each.damaged ? "risk" : ""}>
          ${each.sound}d${each.damaged ? ` of ${each.sound + each.damaged}` : ""}${each.crisis ? ", in crisis" : ""}
        </span>
      </li>`,
  );
  const traits = sheet.traits.map(
    (each) =>
      html`<li>
        <div>
          <strong>${each.name}</strong>
          <p class="quiet">${each.text}</p>
        </div>
      </li>`,
  );
  return html`<main>
    <p>${[sheet.regiment, `Purse ${sheet.purse}`, `${sheet.xp} XP`, sheet.state].filter(Boolean).join(" · ")}</p>
    <div class="buttons many" hidden=${!sheet.playing}>
      <button onClick=${() => open("person.buy", `Spend ${sheet.xp} XP`, "There is nothing that you can buy now.")}>
        Spend XP
      </button>
      <button onClick=${() => open("care", "Tend a wound", "There is no wound that you can tend.")}>
        Tend a wound
      </button>
      <button onClick=${() => open("reputation.repair", "Repair a Reputation", "None is damaged.")}>Repair</button>
    </div>
    <p class="quiet" hidden=${!sheet.playing}>Tap a skill to roll it.</p>
    ${sheet.stats.map(
      (stat) =>
        html`<section>
          <h2 class="caption">${stat.name} ${stat.level}</h2>
          <div class="skills card">
            ${stat.skills.map(
              (skill) =>
                html`<button
                  disabled=${!sheet.playing}
                  class=${skill.trained ? "trained" : ""}
                  onClick=${() => act({ do: "skill", skill: skill.key })}
                >
                  <span>${skill.name}</span> <span>${skill.pool}</span>
                </button>`,
            )}
          </div>
        </section>`,
    )}
    <${Card} title="Wounds" children=${wounds} />
    <${Card} title="Arms" children=${arms} />
    <${Card} title="Reputations" children=${reputations} />
    <${Card} title="Advantages and Problems" children=${traits} />
    ${
      sheet.kit &&
      html`<h2 class="caption">Kit</h2>
        <p class="text">${sheet.kit}</p>`
    }
    <h2 class="caption">Notes</h2>
    <p class="text">${sheet.notes}</p>
    <div class="buttons">
      <button onClick=${() => open("person.notes", "Your notes", "")}>Write in your notes</button>
    </div>
  </main>`;
}
