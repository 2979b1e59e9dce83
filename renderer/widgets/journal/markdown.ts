import MarkdownIt from 'markdown-it';
import { embedPattern, linkPattern } from '#shared/model/links';

/** Text, a `[[link]]` or a `![[picture]]` by name, or an element. The page builds these itself, so a note never becomes HTML. */
export type Piece =
  string | { link: string } | { picture: string } | { tag: string; attributes?: { start: number }; children: Piece[] };

// Notes work offline, so addresses, a picture's too, stay the text that was typed.
const parser = new MarkdownIt({ html: false }).disable(['image', 'link', 'autolink', 'reference']);
type Token = ReturnType<typeof parser.parse>[number];

const withLinks = (text: string): Piece[] =>
  text.split(linkPattern).map((part, index) => (index % 2 === 0 ? part : { link: part.trim() }));

const withPictures = (text: string): Piece[] =>
  text.split(embedPattern).flatMap((part, index) => (index % 2 === 0 ? withLinks(part) : { picture: part.trim() }));

/** The screen and the note's title take the first two levels of heading. */
const demoted = (tag: string) => tag.replace(/^h(\d)$/, (_, level) => `h${Math.min(6, Number(level) + 2)}`);

function leaf({ type, tag, content, children }: Token): Piece[] {
  if (children) return nest(children);
  if (type === 'text') return withPictures(content);
  if (tag === 'code') return [{ tag: type === 'code_inline' ? 'code' : 'pre', children: [content] }];
  return [{ tag, children: [] }];
}

function nest(tokens: Token[]): Piece[] {
  const root: Piece[] = [];
  const open = [root];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1) ?? root;
    if (token.nesting === -1) open.pop();
    else if (token.nesting === 0) for (const piece of leaf(token)) siblings.push(piece);
    else {
      const children: Piece[] = [];
      const start = token.attrGet('start');
      siblings.push({
        tag: demoted(token.tag),
        children,
        ...(start !== null && { attributes: { start: Number(start) } }),
      });
      open.push(children);
    }
  }
  return root;
}

export const readMarkdown = (text: string): Piece[] => nest(parser.parse(text, {}));

const LINES_A_PAGE = 500;

/** The first pages of a long note, in whole lines. */
export function firstPages(text: string, pages: number): string {
  let end = 0;
  for (let line = 0; line < pages * LINES_A_PAGE; line++) {
    end = text.indexOf('\n', end) + 1;
    if (end === 0) return text;
  }
  return text.slice(0, end);
}
