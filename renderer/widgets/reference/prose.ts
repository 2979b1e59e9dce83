export type Block =
  | { kind: 'paragraph'; head?: string; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'table'; rows: string[][] };

/** A few words before a colon head their paragraph. */
const HEAD = /^(\p{Lu}[^\s.:,;]*(?: [^\s.:,;]+){0,4}): (.*)/u;

/** A description's paragraphs, lists and tables. */
export function blocksIn(description: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of description.split('\n').map((each) => each.trim())) {
    if (line.startsWith('|')) {
      if (open?.kind !== 'table') blocks.push((open = { kind: 'table', rows: [] }));
      open.rows.push(line.slice(1).split('|'));
    } else if (line.startsWith('- ')) {
      if (open?.kind !== 'list') blocks.push((open = { kind: 'list', items: [] }));
      open.items.push(line.slice(2));
    } else {
      open = undefined;
      const [, head, text = line] = HEAD.exec(line) ?? [];
      if (line) blocks.push({ kind: 'paragraph', head, text });
    }
  }
  return blocks;
}

/** Plain text and italics by turns, so the italics are at the odd places. */
export const splitAtItalics = (text: string): string[] => text.split(/\*(\p{L}[^*]{0,80})\*/u);
