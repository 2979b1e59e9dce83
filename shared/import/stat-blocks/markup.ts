// Stat blocks from notes, wikis, forums and web pages, brought to the text that a browser would show.
import { linesOf } from '../entries/lines';

const FORUM_TAG =
  /\[(\/?)(b|i|u|url|size|color|font|center|left|right|indent|quote|code|spoiler|list|table|tr|td|th|h\d|\*)(?:=[^\]\n]{0,200})?\]/gi;
const MARKDOWN =
  /^ {0,3}#{1,6} +\S|(?:^|[\s|])(\*\*|__)\p{L}[^\n]{0,80}?\1|^\|? ?:?-{3,}:? ?\||^ *[*+-] +(?:hit dice|hp|ac|armor class)\b/imu;
const WIKI = /'''\p{L}|^\{\||^==+[^=\n]{1,100}==+ *$/mu;
const HTML = /<(?:p|h[1-6]|div|br|body|table|dl|li|b|strong)\b[^<>]{0,500}>/i;

const forumAsHtml = (text: string) =>
  `<div>${text.replaceAll('<', '&lt;').replace(FORUM_TAG, (_, end: string, tag: string) => (/^(?:t|h\d)/i.test(tag) ? `<${end}${tag}>` : ''))}</div>`.replaceAll(
    '\n',
    '<br>',
  );

const wikiAsHtml = (text: string) =>
  `<div>${text.replace(/'{2,5}|^[*:]+ */gm, '')}</div>`
    .replace(/(?<=^|<div>)=+([^=\n]+)=+ *$/gm, '<h2>$1</h2>')
    .replace(/(?<=^|<div>)\{\|.*\n/gm, '<table><tr>')
    .replace(/^\|\}/gm, '</td></tr></table>')
    .replace(/^\|-.*\n/gm, '</td></tr><tr>')
    .replace(/(?:(?<=^|<tr>)[|!]|\|\||!!)(?:[^|\n]{0,100}="[^|\n]{0,100}\|(?!\|))?/gm, '<td>')
    .replaceAll('\n', '<br>');

/** A table's cells are parted by tabs. Plain text is left as it is. */
export function withoutMarkup(pasted: string): string {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\[\[(?:[^[\]|\n]{0,200}\|)?([^[\]|\n]{1,200})\]\]/g, '$1');
  const isForum = /\[\/(?:b|table|code|size|spoiler)\]/i.test(text);
  const isMarked = HTML.test(text) || (MARKDOWN.test(text.replaceAll('\u00A0', ' ')) && !/^hit dice:?\t/im.test(text));
  if (!isForum && !isMarked && !WIKI.test(text)) return pasted.includes('[[') ? text : pasted;
  const marked = isForum ? forumAsHtml(text) : WIKI.test(text) ? wikiAsHtml(text) : text;
  return linesOf(marked, HTML.test(marked) && !MARKDOWN.test(marked) ? 'html' : 'markdown')
    .filter(({ text: line }) => !/^\|[ |:]*-{3}/.test(line))
    .map(({ text: line }) =>
      (line.startsWith('|') ? line.slice(1).replace(/ ?\| ?/g, '\t') : line.replace(/^- (?=\S)/, '')).replaceAll(
        '*',
        '',
      ),
    )
    .join('\n');
}
