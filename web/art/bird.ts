import type { TileSet } from "./sets.ts";
import { disc, group, line, shape, TALL } from "./svg.ts";

function tail({ green, blue, gold, ivory }: TileSet): string {
  const outline =
    "M0 0C22 40 34 84 28 128C25 152 8 166-12 174C-28 156-34 134-24 110C-10 78-2 44 0 0";
  const plume = (turn: number, scale: number) =>
    group(
      { transform: `translate(166 178)rotate(${turn})scale(${scale})` },
      line(outline, ivory, 9),
      shape(outline, green),
      line("M7 40Q11 76 4 106", ivory, 4),
      disc(-1, 132, 18, gold),
      disc(-1, 133, 11, blue),
    );
  return plume(36, 1.02) + plume(-20, 0.92) + plume(6, 1.03);
}

function perch({ green, red }: TileSet): string {
  return [
    line("M10 238L44 235M61 233L112 228", green, 13),
    shape("M46 244Q14 256 6 300Q42 284 46 244", green),
    line("M90 190L80 226M68 229L80 224L92 227M116 196L108 222", red, 7),
  ].join("");
}

function body({ green, blue, red, ivory }: TileSet): string {
  const outline =
    "M42 62C42 38 68 28 86 40C100 50 98 70 108 84C150 96 178 140 182 198C146 212 92 208 62 180C36 156 36 126 50 102C56 90 52 80 42 72Z";
  const wing =
    "M90 122C104 96 146 98 174 124C198 146 216 172 232 196C186 202 136 194 106 168C92 156 84 138 90 122Z";
  return [
    line(outline, ivory, 9),
    shape(outline, green),
    shape(
      "M53 97C36 124 34 156 62 180C76 193 96 201 116 204C78 176 66 140 76 104Q64 104 53 97",
      red,
    ),
    line("M52 95Q64 104 77 103C66 140 78 176 118 205", ivory, 5),
    line(wing, ivory, 9),
    shape(wing, blue),
    line(
      "M108 144Q124 150 126 134Q142 138 142 120M124 160Q152 180 186 184M140 148Q164 168 194 172M154 134Q168 148 184 155",
      ivory,
      5,
    ),
  ].join("");
}

function head({ green, red, gold, black, ivory }: TileSet): string {
  return [
    line("M72 38Q72 22 82 12M78 40Q88 24 108 20M84 44Q102 36 122 44", green, 5),
    disc(83, 11, 10, red),
    disc(109, 20, 10, red),
    disc(124, 45, 10, red),
    shape("M44 53Q22 56 6 70L46 76Q50 64 44 53", gold),
    disc(67, 60, 10, ivory),
    disc(65, 60, 6, black),
  ].join("");
}

/** The 1 of bamboo: a peacock on a cane, drawn from the face's top left corner. */
export function bird(set: TileSet): string {
  return group(
    { transform: `translate(${-TALL.width / 2} ${-TALL.height / 2})` },
    ...[perch, tail, body, head].map((part) => part(set)),
  );
}

/** The same for the plainer sets: a sparrow of a few flat shapes. */
export function sparrow({ green, blue, red, gold, black, ivory }: TileSet): string {
  const wing = "M-8-34C56-40 92 16 96 68C30 76-22 30-8-34Z";
  return [
    line("M-100 146H-22M18 146H100", green, 30),
    line("M-26 70V126M8 70V126", black, 10),
    shape("M40 30L122 96L92 122L20 70Z", green),
    disc(-10, 4, 80, green),
    shape("M-86-22A80 80 0 0 0-4 84C-12 30-40-8-86-22Z", red),
    disc(-38, -92, 52, green),
    shape("M-84-112L-124-90L-84-72Z", gold),
    line("M-34-140Q-26-164 0-168M-18-134Q0-148 20-144", red, 13),
    disc(-50, -98, 17, ivory),
    disc(-52, -98, 9, black),
    line(wing, ivory, 14),
    shape(wing, blue),
  ].join("");
}
