// Brings text, Markdown and HTML to the same plain lines.
import { Parser } from 'htmlparser2';
import MarkdownIt from 'markdown-it';

export interface Line {
  /** A table's row begins with a bar, and an item of a list with a dash. A short phrase in italics is between stars. */
  text: string;
  /** 1 to 6. */
  heading?: number;
  /** It begins in bold. */
  bold?: boolean;
}

const BLOCKS = /^(p|div|h\d|li|ul|ol|tr|table|caption|dt|dl|section|article|blockquote|pre|hr|br)$/;
const UNSEEN = /^(script|style|title|nav|template)$/;

function linesOfHtml(html: string): Line[] {
  const lines: Line[] = [];
  let line: Line = { text: '' };
  let [unseen, cells, preformatted] = [0, 0, 0];
  const italics: number[] = [];
  const end = () => {
    if (line.text.trim()) lines.push(line);
    else if (line.heading) return;
    line = { text: '' };
    italics.length = 0;
  };
  const boundary = (tag: string) => {
    if (!BLOCKS.test(tag)) return;
    if (cells > 0 || line.text === '- ') return void (line.text += cells > 0 ? ' ' : '');
    end();
    if (/^(p|table|ul|ol)$/.test(tag)) lines.push({ text: '' });
  };
  new Parser({
    onopentag(tag) {
      boundary(tag);
      if (UNSEEN.test(tag)) unseen++;
      else if (tag === 'pre') preformatted++;
      else if (tag === 'td' || tag === 'th') [line.text, cells] = [`${line.text}|`, cells + 1];
      else if (tag === 'li' && cells === 0) line.text = '- ';
      else if (tag === 'dd' || tag === 'sup') line.text += ' ';
      else if (/^h\d$/.test(tag)) line.heading = Number(tag[1]);
      else if (tag === 'b' || tag === 'strong') line.bold ||= !line.text.trim();
      else if (tag === 'i' || tag === 'em') italics.push(line.text.length);
    },
    ontext(text) {
      if (unseen > 0) return;
      if (preformatted === 0) return void (line.text += text.replace(/\s+/g, ' '));
      for (const [index, each] of text.split('\n').entries()) {
        if (index > 0) lines.push(line);
        line = { text: index > 0 ? each : line.text + each };
      }
    },
    onclosetag(tag) {
      if (UNSEEN.test(tag)) unseen--;
      else if (tag === 'pre') preformatted--;
      else if (tag === 'td' || tag === 'th') cells--;
      else if (tag === 'i' || tag === 'em') {
        // A lower-case phrase in italics is a spell's name. Other italics are only emphasis.
        const from = italics.pop() ?? line.text.length;
        line.text =
          line.text.slice(0, from) +
          line.text.slice(from).replace(/^([a-z][\p{L}’' /-]{1,40}\p{L})([.,; ]*)$/u, '*$1*$2');
      }
      // A definition's term stays on the line of its value.
      if (tag === 'dd') end();
      else if (tag !== 'dt') boundary(tag);
      if (/^h\d$/.test(tag)) line = { text: '' };
    },
  }).end(html);
  end();
  return lines;
}

const isMarkdown = (text: string) => /^ {0,3}#{1,6} +\S|\*\*\S[^\n]{0,200}\*\*|__\w[^\n]{0,200}__/m.test(text);
const isHtml = (text: string) => /<(?:p|h[1-6]|div|br|body|table|dl)\b[^<>]*>/i.test(text);
const PAGE_NUMBER = /^(?:page \d+(?: of \d+)?|- \d+ -)$/i;

/** A label with a table's border or a tab between it and its value. */
const labelled = (text: string) => text.replace(/^\|\s*([\p{L} ,/]{3,30}):\s*\|([^|]*)$/u, '$1: $2');

const tidy = (text: string) =>
  labelled(text)
    .replace(/[\uFEFF\u200B\u200E\u200F]|\u00AD(?!\s*$)/g, '')
    .replace(/[\uFB00-\uFB06\uFF00-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[•·] ?/, '- ')
    .normalize();

/** Without a `format`, the text shows which it is. */
export function linesOf(pasted: string, format?: 'markdown' | 'html'): Line[] {
  const text = pasted
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])\p{Cc}(?:\[[\d;]*m)?/gu, '');
  // Markdown takes an ordinary space after its marks, and no other.
  const spaced = text.replaceAll('\u00A0', ' ');
  const lines = (format ? format === 'markdown' : isMarkdown(spaced))
    ? linesOfHtml(new MarkdownIt({ html: true, breaks: true }).disable('code').render(spaced))
    : format || isHtml(text)
      ? linesOfHtml(text)
      : text.split('\n').map((each) => ({ text: each }));
  return lines.map((line) => ({ ...line, text: tidy(line.text) })).filter(({ text }) => !PAGE_NUMBER.test(text));
}

const standsAlone = (text: string) => /^(\||- )/.test(text);

/** Joins the lines that a page's width broke. A blank line parts the paragraphs. */
export function paragraphsOf(lines: readonly string[]): string {
  let [text, last, isAfterGap] = ['', '', false];
  for (const line of lines) {
    if (!line) {
      isAfterGap = true;
      continue;
    }
    const goesOn = /^\*?\p{Ll}/u.test(line) || (!isAfterGap && last.length > 30 && !/[.!?:)”"]$/.test(last));
    if (!text) text = line;
    else if (standsAlone(line)) text += `${!isAfterGap && line[0] === last[0] ? '\n' : '\n\n'}${line}`;
    else if (!goesOn || last.startsWith('|') || (isAfterGap && /[.!?:]$/.test(last))) text += `\n\n${line}`;
    else if (/[\w\u00AD][-\u00AD]$/.test(last)) text = text.replace(/\u00AD$/, '') + line;
    else text += ` ${line}`;
    [last, isAfterGap] = [line, false];
  }
  return text;
}
