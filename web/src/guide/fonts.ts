/** Without a font for Chinese, a character is drawn as the same box as one that does not exist. */
export function canDraw(text: string): boolean {
  const context = document.createElement("canvas").getContext("2d");
  const width = (characters: string) => context?.measureText(characters).width;
  return !/\p{Script=Han}/u.test(text) || width(text.charAt(0)) !== width("\u{10FFFD}");
}
