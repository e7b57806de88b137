// This describes the parts of Preact and htm that the page uses.

export function html(strings: TemplateStringsArray, ...values: unknown[]): object;
export function render(tree: object, parent: Element): void;
export function useState<State>(first: State): [State, (next: State | ((old: State) => State)) => void];
export function useEffect(effect: () => void, inputs: unknown[]): void;
export function useRef<Value>(first: Value): { current: Value };
