// What a name on a sheet or an item means: a spell of the book, or one of the DM's own.
import type { SpellEntry } from '../../model/content';
import type { Power } from '../../model/power';
import { DAY, HOUR } from '../../model/time';
import { sentenceCase } from '../../model/words';
import type { Catalogue } from '../../rules/resolution/powers/repertoire';
import { levelsAdded, metamagicName, readMetamagic, withMetamagic } from '../feats/metamagic';
import { bareKey, bareName, entryOf, spellListings } from './listings';
import { powerByKey, spellNamed } from './lookup';
import { keyOf } from './notation';

/** A spell that is only listed has its school, and does nothing but spend its use. */
const unplayed = (name: string, entry?: SpellEntry): Power => ({
  key: keyOf(name).slice(0, 100) || 'spell',
  name: sentenceCase(name),
  ...(entry && { tags: [entry.school] }),
  ...(entry?.summary && { summary: entry.summary }),
  counteredBy: [bareKey(name).slice(0, 100) || 'spell'],
  targets: 'any',
  outcomes: [],
});

function withDc(power: Power, dc: number): Power {
  const fixed = <Part extends Pick<Power, 'save'>>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc } } : part;
  return { ...fixed(power), dc, ...(power.cases && { cases: power.cases.map(fixed) }) };
}

/** `own` finds an entry of the DM's or of a house rule. */
export function catalogueWith(own: (name: string) => SpellEntry | undefined): Catalogue {
  const entryNamed = (name: string) => own(bareName(name)) ?? entryOf(name);

  function known(name: string): Power | undefined {
    const entry = own(bareName(name));
    const model = entry?.playsAs && spellNamed(entry.playsAs);
    if (!entry || !model) return entry?.power ?? spellNamed(name);
    const tags = [entry.school, ...(model.tags?.slice(1) ?? [])];
    return { ...model, key: keyOf(entry.name).slice(0, 100) || model.key, name: entry.name, tags };
  }

  function referredTo({ name, dc }: { name: string; dc?: number }): Power {
    const { feats } = readMetamagic(name);
    const found = known(name);
    const plain = found ? { ...found, name: metamagicName(found.name, feats) } : unplayed(name, entryNamed(name));
    const power = withMetamagic(plain, feats);
    return dc === undefined ? power : withDc(power, dc);
  }

  /** Neither metamagic nor a higher slot than it needs changes a spell's level, unless it is heightened. */
  function levelOf({ name, level }: { name: string; level: number }, lists: readonly string[]): number {
    const { feats } = readMetamagic(name);
    const most = Math.max(0, level - levelsAdded(feats.filter((feat) => feat !== 'heighten')));
    if (lists.length === 0 || feats.includes('heighten')) return most;
    const fitting = lists.flatMap((list) => entryNamed(name)?.levels[list] ?? []).filter((each) => each <= most);
    return fitting.length > 0 ? Math.max(...fitting) : most;
  }

  return {
    bookEntries: spellListings,
    entryNamed,
    spellNamed: known,
    powerByKey,
    metamagicIn: (name) => readMetamagic(name).feats,
    listedSpell: (spell, lists = []) => ({ ...referredTo(spell), origin: 'spell', level: levelOf(spell, lists) }),
    spellLikeAbility: ({ uses, casterLevel, everyDays, hourly, keyAbility, ...spell }) => ({
      ...referredTo(spell),
      origin: 'spell-like',
      ...(uses !== undefined && { uses }),
      ...(hourly && { recharge: `${HOUR}` }),
      ...(everyDays && { recharge: `${everyDays * DAY}` }),
      ...(casterLevel !== undefined && { casterLevel }),
      ...(keyAbility && { keyAbility }),
    }),
  };
}
