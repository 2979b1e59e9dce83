// For spells that name, store or copy another spell.
import { uniqBy } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { SpellEntry } from '../../../model/content';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import { contentFor } from '../../../rules/creature/content';
import { pick } from '../../../rules/resolution/attacks/arms';
import { announcePower, inVersion, remindDm } from '../../../rules/resolution/powers/casting';
import { usePower } from '../../../rules/resolution/powers/powers';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { chooseTargets } from '../../../rules/resolution/powers/target-limit';
import type { Use } from '../../../rules/resolution/powers/use';
import { script } from '../notation';

export interface Candidate {
  entry: SpellEntry;
  power: Power;
  /** Its lowest level on the lists that count. */
  level: number;
}

export const lowestLevel = ({ levels }: SpellEntry): number => Math.min(...Object.values(levels));

/** The campaign's spells that `suits` accepts, each at the level that `levelOf` gives it, up to `highest`. */
export function spellsUpTo(
  { table, user }: Use,
  highest: number,
  levelOf: (entry: SpellEntry) => number | undefined,
  suits: (candidate: Candidate) => boolean,
): Candidate[] {
  const catalogue = catalogueOf({ rules: table.rules, creature: user });
  const entries = uniqBy([...contentFor(table.rules, user).spells.all, ...catalogue.bookEntries()], ({ name }) => name);
  return entries.flatMap((entry) => {
    const level = levelOf(entry) ?? Infinity;
    const power = level <= highest && catalogue.spellNamed(entry.name);
    return power && suits({ entry, power, level }) ? { entry, power, level } : [];
  });
}

export const chooseSpell = ({ table, user, power }: Use, question: string, all: Candidate[]): Candidate =>
  pick(table, user, `${power.name}: ${question}`, all, ({ entry }) => entry.name) ?? refuse('No spell suits.');

/** Another spell as this casting makes it: with this one's level and DC, and with its version chosen. */
export function asCopy(use: Use, original: Power): Power {
  const { table, user, power, casterLevel } = use;
  return { ...inVersion(table, user, original), origin: power.origin, level: power.level, casterLevel, dc: use.dc() };
}

/** Casts a copy on the use's targets, which the copying spell then leaves alone. */
export function castInstead(use: Use, copy: Power): void {
  const { table, user, casterLevel, switches, casting } = use;
  const { power, targets } = chooseTargets(
    table,
    user,
    copy,
    use.targets.map(({ id }) => id),
  );
  use.targets = [];
  announcePower(table, user, power, targets);
  usePower(table, user, power, targets, { settledLevel: casterLevel, switches, casting });
  remindDm(table, power);
}

/** Runs a script once for a whole casting: on its caster, or on the first target where the DM casts it. */
export const onceForAll = (id: string, params: Params = {}) => ({
  onUser: [script(id, { ...params, onUser: 1 })],
  outcomes: [script(id, params)],
});

export const isFirstCall = (use: Use, target: Creature, { onUser }: Params): boolean =>
  !!onUser || (!use.user && target === use.targets[0]);
