// What JSX compiles to: a plain description of elements. Text only ever becomes a text node, so
// nothing from a PGN or a rule file can pass for markup.

export type Child = Shape | string | number | false | null | undefined | readonly Child[];

export interface Shape {
  readonly tag: string;
  readonly key: Key | undefined;
  readonly props: Props<Element>;
}

type Key = string | number;

type AttributeName =
  | ("accept" | "autocapitalize" | "autocomplete" | "class" | "colspan" | "disabled" | "for" | "hidden" | "href" | "id")
  | ("max" | "min" | "multiple" | "name" | "open" | "placeholder" | "readonly" | "required" | "role" | "rows" | "scope")
  | ("inputmode" | "size" | "spellcheck" | "start" | "step" | "tabindex" | "title" | "type" | "wrap")
  | ("cx" | "cy" | "d" | "points" | "preserveAspectRatio" | "r" | "transform" | "viewBox" | "x1" | "x2" | "y1" | "y2");

/** The page is drawn anew after each of these. */
type Handlers<E> = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name] & { currentTarget: E }) => void;
};

export type Props<E> = Handlers<E> & {
  [Name in AttributeName]?: string | number | boolean;
} & {
  children?: Child;
  key?: Key;
  style?: Readonly<Record<string, string | number | undefined>>;
  /** A control shows these whatever has been typed into it, so its handler must keep them current. */
  value?: string | number;
  checked?: boolean;
  /** Runs once the element is on the page, and again whenever `watch` has changed. */
  effect?: (element: E) => void;
  watch?: unknown;
};

export function jsx<P extends Props<Element>>(tag: string | ((props: P) => Child), props: P, key?: Key): Child {
  if (typeof tag === "string") return { tag, key, props };
  const drawn = tag(props);
  return key !== undefined && isShape(drawn) ? { ...drawn, key } : drawn;
}

export const jsxs = jsx;
export const Fragment = ({ children }: { children?: Child }): Child => children;
export const isShape = (child: Child): child is Shape => typeof child === "object" && child !== null && "tag" in child;

type Tags = HTMLElementTagNameMap & Omit<SVGElementTagNameMap, keyof HTMLElementTagNameMap>;

export declare namespace JSX {
  type Element = Child;
  type IntrinsicElements = { [Tag in keyof Tags]: Props<Tags[Tag]> };
  interface IntrinsicAttributes {
    key?: Key;
  }
}
