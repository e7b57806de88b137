// These describe what the table sends. src/table makes them.

interface View {
  lobby: Lobby | null;
  sheet: SheetView;
  scene: SceneView;
  ground: Ground | null;
  turn: TurnView;
  story: NoteTitle[];
  shown: Handout[];
}
interface Lobby {
  number: number;
  men: { id: string; name: string; asked: boolean }[];
}
interface BodyPart {
  name: string;
  boxes: number;
  shock: number;
  killing: number;
  maimed: boolean;
}
interface SheetView {
  id: string;
  name: string;
  regiment: string;
  playing: boolean;
  purse: string;
  xp: number;
  state: string;
  kit: string;
  notes: string;
  stats: { name: string; level: number; skills: { key: string; name: string; pool: string; trained: boolean }[] }[];
  body: BodyPart[];
  arms: { name: string; pool: string; text: string }[];
  reputations: { name: string; with: string; sound: number; damaged: number; crisis: boolean }[];
  traits: { name: string; text: string }[];
}
interface Fact {
  name: string;
  value: string;
}
interface Token {
  id: string;
  name: string;
  x: number;
  y: number;
  ours: boolean;
  down: boolean;
}
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
interface Piece {
  token: Token;
  x: number;
  y: number;
  lines: { text: string; anchor: string; x: number; y: number }[];
}
interface SceneView {
  title: string;
  subtitle: string;
  result: string;
  dice: string;
  facts: Fact[];
  tokens: Token[];
  men: { id: string; name: string; state: string; pool: Fact; lines: string[]; loads: string[] }[];
}
interface Ground {
  features: { look: string; area: boolean; points: [number, number][] }[];
  fog: boolean;
  clear: [y: number, from: number, to: number][];
  backdrop: { address: string; box: [x: number, y: number, width: number, height: number] } | null;
}
interface Pool {
  dice: string;
  what: string;
  reasons: string;
  odds: string;
  terms: string;
  risk: string;
}
interface Ask {
  question: string;
  options: { value: string; label: string }[];
  faces: number[];
  optional: boolean;
  cancel: boolean;
}
interface TurnView {
  id: string;
  ask: Ask | null;
  pool: Pool | null;
  declaring: boolean;
  ready: boolean;
  waiting: boolean;
  news: string[];
  extras: { label: string; on: boolean }[];
  buttons: { menu: string; label: string }[];
}
interface MenuItem {
  move: string;
  path: string[];
  label: string;
  aside: string;
  confirmation: string;
  on: boolean;
  fields: { name: string; value: string | number }[];
}
interface NoteTitle {
  id: string;
  title: string;
  kind: string;
  edition: string;
}
interface Handout {
  id: string;
  text: string;
  picture: string;
  alone: boolean;
}
interface Block {
  picture?: string;
  marker?: string;
  indented?: boolean;
  spans?: { text: string; strong: boolean; italic: boolean }[];
}

// These are the page's own.

interface Link {
  up: boolean;
  barred: string;
}
interface OpenMenu {
  name: string;
  title: string;
  none: string;
  items: MenuItem[];
}
/** Posts, and returns the answer, or null after showing why it was refused. */
type Act = (body: object) => Promise<any>;
/** Opens a menu of moves. `none` is shown if it has none. */
type Open = (name: string, title: string, none: string) => Promise<void>;
