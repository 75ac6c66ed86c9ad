type Attributes = Record<string, string | number>;

export interface Box {
  width: number;
  height: number;
}

/** Faces are drawn around the origin, in one of these two boxes. */
export const TALL: Box = { width: 240, height: 360 };
export const SQUAT: Box = { width: 240, height: 270 };

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const opening = name + written.join("");
  return children.length ? `<${opening}>${children.join("")}</${name}>` : `<${opening}/>`;
}

export function svgDocument(attributes: Attributes, ...children: string[]): string {
  return element("svg", { xmlns: "http://www.w3.org/2000/svg", ...attributes }, ...children);
}

export function group(attributes: Attributes, ...children: string[]): string {
  return element("g", attributes, ...children);
}

export function use(id: string, attributes: Attributes = {}): string {
  return element("use", { href: `#${id}`, ...attributes });
}

export function disc(cx: number, cy: number, r: number, fill: string): string {
  return element("circle", { cx, cy, r, fill });
}

export function shape(d: string, fill: string): string {
  return element("path", { d, fill });
}

/** The attributes of a round-ended stroke. */
export function pen(stroke: string, width: number): Attributes {
  return { stroke, "stroke-width": width, "stroke-linecap": "round", "stroke-linejoin": "round" };
}

export function line(d: string, colour: string, width: number): string {
  return element("path", { d, fill: "none", ...pen(colour, width) });
}

/** Copies of a drawing, turned evenly about the origin. */
export function around(count: number, ...drawing: string[]): string {
  const turns = Array.from({ length: count }, (_, index) => Math.round((360 * index) / count));
  return turns.map((turn) => group({ transform: `rotate(${turn})` }, ...drawing)).join("");
}
