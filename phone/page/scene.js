import { html } from "./preact.js";
import { placed } from "./tokens.js";

/**
 * Draws the ground around the men in sight.
 * @param {{ground: Ground, tokens: Token[], me: string}} props
 */
function Ground({ ground, tokens, me }) {
  const [xs, ys] = [tokens.map((token) => token.x), tokens.map((token) => token.y)];
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const width = Math.max((east - west) * 1.25 + 16, (south - north + 12) * 2.1, 40);
  const height = width / 2.1;
  const [left, top] = [(west + east - width) / 2, (north + south - height) / 2];
  const unit = width / 100;
  const box = ground.backdrop?.box;
  const pieces = placed(tokens, me, { left, top, right: left + width, bottom: top + height - 4.5 * unit }, unit);
  /** @param {Piece} piece */
  const draw = ({ token, x, y, lines }) =>
    html`<g
      class=${`token ${token.ours ? "ours" : "theirs"} ${token.down ? "down" : ""} ${token.id === me ? "me" : ""}`}
    >
      <path d=${`M${token.x} ${token.y}L${x} ${y}`} />
      <rect
        x=${x - 1.8 * unit}
        y=${y - 1.8 * unit}
        width=${3.6 * unit}
        height=${3.6 * unit}
        rx=${token.ours ? 2 * unit : 0}
      />
      ${lines.map((line) => html`<text x=${line.x} y=${line.y} font-size=${3.5 * unit} text-anchor=${line.anchor}>${line.text}</text>`)}
    </g>`;
  const scale = 10 * Math.max(1, Math.round(width / 60));
  return html`<svg
    class=${ground.fog ? "map fog" : "map"}
    viewBox=${`${left} ${top} ${width} ${height}`}
    role="img"
    aria-label="The ground. Your ranges are in the Fire menu."
  >
    <path
      class="clear"
      d=${ground.clear.map(([y, from, to]) => `M${from - 0.5} ${y - 0.55}H${to + 0.5}v1.1H${from - 0.5}z`).join("")}
    />
    ${box && html`<image href=${ground.backdrop?.address} x=${box[0]} y=${box[1]} width=${box[2]} height=${box[3]} />`}
    ${ground.features.map((each) => html`<path class=${each.look} d=${`M${each.points.join("L")}${each.area ? "z" : ""}`} />`)}
    ${pieces.map(draw)}
    <path class="wall" d=${`M${left + width - 3 * unit} ${top + height - 2 * unit}h${-scale}`} />
    <text x=${left + width - 4 * unit - scale} y=${top + height - 1.2 * unit} font-size=${3 * unit} text-anchor="end">
      ${scale} yd
    </text>
  </svg>`;
}

/** @param {{scene: SceneView, ground: Ground | null, me: string, news: string[]}} props */
export function Scene({ scene, ground, me, news }) {
  const men = [...scene.men].sort((one, other) => Number(other.id === me) - Number(one.id === me));
  return html`
    <h2>${scene.title}</h2>
    <p class="quiet">${[scene.subtitle, ...scene.facts.map((fact) => `${fact.name} ${fact.value}`)].join(" · ")}</p>
    ${ground && scene.tokens.length > 0 && html`<${Ground} ground=${ground} tokens=${scene.tokens} me=${me} />`}
    ${men[0]?.id === me && men[0].state === "dead" && html`<p class="risk">He is dead. To play another man, ask the GM to unseat this phone.</p>`}
    <p class="news" aria-live="polite">
      ${scene.dice && html`<span class="quiet">${scene.dice}.</span><br />`}${scene.result}
    </p>
    <div aria-live="polite">
      ${
        news.length > 0 &&
        html`<section class="card handout">
          <p class="caption">Your latest gains and losses</p>
          <p class="text">${news.join(" ")}</p>
        </section>`
      }
    </div>
    <ul class="rows card">
      ${men.map(
        (man) =>
          html`<li>
            <div>
              <strong>${man.name}</strong> <span class="risk">${man.state}</span>
              <p class="quiet">${[...man.lines, ...man.loads].join(" · ")}</p>
            </div>
            <span><span class="quiet">${man.pool.name}</span> <strong>${man.pool.value}</strong></span>
          </li>`,
      )}
    </ul>
  `;
}
