// Finds the entry that a name on a sheet stands for, and the names of entries in a sentence.
import type { Entry, EntryKind } from './entry';
import { fold } from './words';

type Named = Pick<Entry, 'kind' | 'name' | 'aliases'>;

/** Lower-case words with one space between them. */
export const nameKey = (text: string): string => (fold(text).match(/[\p{L}\d]+/gu) ?? []).join(' ');

/** Of two entries with one name, the earlier kind is meant unless the context says otherwise. */
// prettier-ignore
const LIKELIEST: EntryKind[] = ['conditions', 'spells', 'feats', 'actions', 'skills', 'class-features', 'abilities', 'powers',
  'monsters', 'items', 'classes', 'races', 'templates', 'types', 'traps', 'rules'];

/** Names that a sentence mostly uses in their everyday sense. */
// prettier-ignore
const EVERYDAY = new Set(['attack', 'binding', 'checked', 'command', 'control', 'creation', 'damage', 'darkness', 'dead', 'destruction',
  'disease', 'distraction', 'freedom', 'guidance', 'healing', 'immunity', 'initiative', 'mending', 'message', 'move', 'movement', 'resistance',
  'seeming', 'sending', 'shatter', 'silence', 'stable', 'sympathy', 'turned', 'speed', 'spells', 'weapons', 'surprise', 'falling', 'missive',
  'assimilate', 'attraction', 'aversion', 'chameleon', 'compression', 'correspond', 'demoralize', 'disable', 'discipline', 'distract', 'empathy', 'expansion',
  'genesis', 'incarnate', 'prowess', 'retrieve', 'sustenance', 'bolt', 'burst', 'float', 'hammer', 'hustle']);

/** These are written with a capital, so a lower-case word is not one of them. */
const CAPITALIZED: EntryKind[] = ['skills', 'feats', 'classes', 'races', 'types', 'items'];
const LONG_WORD = 7;
const MOST_WORDS = 7;
const WORD = /[\p{L}\d][\p{L}\d'’]*/gu;

/** What a sheet puts around a name: “empowered fireball”, “wand of fly”, “sneak attack +3d6”, “Goblin 2”. */
const BEFORE =
  /^(?:empowered|enlarged|extended|heightened|maximized|quickened|silent|still|widened|masterwork|\d+|(?:potion|oil|wand|scroll)s? of) /;
const AFTER = / (?:\d.*|x\d+|dc \d+)$/;

export interface Mention<Item> {
  text: string;
  entry?: Item;
}

export interface MentionOptions<Item> {
  /** In the log a sentence begins with a name more often than not. */
  terse?: boolean;
  /** The whole text is known to be a name of this kind, as what is in italics is a spell's. */
  kind?: EntryKind;
  allows?: (entry: Item) => boolean;
}

export class EntryNames<Item extends Named> {
  private readonly byKey = new Map<string, Item[]>();
  /** Every run of words that a name begins with, so that most words of a sentence cost one look-up. */
  private readonly beginnings = new Set<string>();

  constructor(items: readonly Item[]) {
    for (const item of items.toSorted((one, other) => LIKELIEST.indexOf(one.kind) - LIKELIEST.indexOf(other.kind))) {
      const turned = item.name.replace(/^([^,]+), ([^,]+)$/, '$2 $1');
      const trailing = item.name.replace(/^(mass|greater|lesser) (.+)/i, '$2 $1');
      for (const key of new Set([item.name, turned, trailing, ...(item.aliases ?? [])].map(nameKey))) {
        this.byKey.set(key, [...(this.byKey.get(key) ?? []), item]);
        for (let end = key.indexOf(' '); end > 0; end = key.indexOf(' ', end + 1))
          this.beginnings.add(key.slice(0, end));
      }
    }
  }

  /** Every entry of exactly this name. */
  all(name: string): readonly Item[] {
    return this.byKey.get(nameKey(name)) ?? [];
  }

  /** The entry that a name as a sheet writes it stands for. `kind` is only a preference. */
  find(name: string, kind?: EntryKind): Item | undefined {
    const keys = [nameKey(name)];
    let key = nameKey(name.replace(/\s*[(:·].*/, ''));
    for (; BEFORE.test(key); key = key.replace(BEFORE, '')) keys.push(key);
    keys.push(key, (key = key.replace(AFTER, '')), key.replace(/s$/, ''));
    // A weapon's qualities and material come before its kind.
    while (kind === 'items' && key.includes(' ')) keys.push((key = key.slice(key.indexOf(' ') + 1)));
    const found = keys.flatMap((each) => this.byKey.get(each) ?? []);
    return found.find((item) => item.kind === kind) ?? found[0];
  }

  /** The text in pieces, of which some name an entry. */
  mentions(text: string, options: MentionOptions<Item> = {}): Mention<Item>[] {
    const words = [...text.matchAll(WORD)];
    const pieces: Mention<Item>[] = [];
    let done = 0;
    for (const [at, { index: start }] of words.entries()) {
      const found = start >= done && this.longestAt(text, words.slice(at, at + MOST_WORDS), options);
      if (!found) continue;
      if (start > done) pieces.push({ text: text.slice(done, start) });
      pieces.push({ text: text.slice(start, (done = found.end)), entry: found.entry });
    }
    return done < text.length ? [...pieces, { text: text.slice(done) }] : pieces;
  }

  private longestAt(text: string, words: RegExpExecArray[], options: MentionOptions<Item>) {
    let found: { end: number; entry: Item } | undefined;
    let [key, end] = ['', 0];
    for (const { 0: word, index } of words) {
      if (key && !/^[ /-]$/.test(text.slice(end, index))) break;
      const isFirst = !key;
      key += `${isFirst ? '' : ' '}${fold(word)}`;
      end = index + word.length;
      const named = this.byKey.get(key) ?? (isFirst ? undefined : this.byKey.get(key.replace(/s$/, '')));
      const allowed = named?.filter((item) => !hasNamesake(item, named) && (options.allows?.(item) ?? true)) ?? [];
      const entry = isFirst ? meantBy(word, allowed, text.slice(0, index), text.slice(end), options) : allowed[0];
      if (entry) found = { end, entry };
      if (!this.beginnings.has(key)) break;
    }
    return found;
  }
}

/** Traps of one name have different figures, so the name alone stands for none of them. */
const hasNamesake = (item: Named, named: readonly Named[]) =>
  item.kind === 'traps' && named.some((other) => other !== item && other.kind === item.kind);

/** One word may be just a word. */
function meantBy<Item extends Named>(
  word: string,
  entries: Item[],
  before: string,
  after: string,
  { terse, kind }: MentionOptions<Item>,
): Item | undefined {
  if (entries.length === 0) return undefined;
  const ofKind = (wanted?: EntryKind) => entries.find((entry) => entry.kind === wanted);
  if (kind) return ofKind(kind) ?? entries[0];
  const lower = word.toLowerCase();
  if (word !== lower) {
    const skill = ofKind('skills');
    if (skill && /^ (check|\()/.test(after)) return skill;
    if (terse) return lower === 'attack' ? undefined : entries[0];
    if (/[^.!?:\s]\s*$/.test(before)) return skill ?? ofKind('feats') ?? entries[0];
  }
  if (EVERYDAY.has(lower)) return undefined;
  return entries.find(({ kind }) => kind === 'conditions' || (word.length >= LONG_WORD && !CAPITALIZED.includes(kind)));
}
