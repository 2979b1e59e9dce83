// Spells of shadow, which copy a conjuration or an evocation and are only so many hundredths real.
import { asOther, stage } from '../../../engine/points';
import { adjusted } from '../../../engine/stacking';
import { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import type { Outcome, Power } from '../../../model/power';
import { attach } from '../../../rules/creature/effects';
import { alter } from '../../../rules/creature/injury/damage';
import { saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { damageIncoming } from '../../../rules/points/injury';
import { leave } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { immunityTo, isFriendly } from '../../../rules/resolution/powers/targeting';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { feature, script } from '../notation';
import { byChance } from '../standing/lasting';
import { getsPast } from '../standing/memory';
import { asCopy, castInstead, chooseSpell, isFirstCall, spellsUpTo } from '../standing/other-spells';

const SHADOW_CREATURE = 'shadow-creature';
const SEEN_THROUGH = 'shadow-seen-through';

/** Who has disbelieved within one action, so that several missiles call for one save. */
const verdicts = new WeakMap<Table, Map<string, boolean>>();

function disbelieves(use: Use, target: Creature): boolean {
  const { table, power, area } = use;
  if (area && target.effects.some((effect) => effect.key === SEEN_THROUGH && effect.area === area)) return true;
  const known = verdicts.get(table) ?? new Map<string, boolean>();
  verdicts.set(table, known);
  const key = `${power.name} ${target.id}`;
  const seen =
    known.get(key) ??
    rollSave(
      table,
      target,
      'will',
      use.dc(),
      `believing ${power.name.toLowerCase()}`,
      saveTags(table, provenanceOf(use)),
    );
  known.set(key, seen);
  if (seen && area)
    leave(use, target, { key: SEEN_THROUGH, name: `Disbelieves ${power.name.toLowerCase()}`, ends: null });
  return seen;
}

const share = (rolled: Breakdown, percent: number) =>
  adjusted(rolled, Math.floor((rolled.total * percent) / 100), `Only ${percent}% real`);

/** Does what the copied spell would, which stands behind this script's own case. */
function strikeWithShadow(use: Use, target: Creature, { amount = 20, choice }: Params): void {
  const { table, power } = use;
  const real = power.cases?.slice(1).find(({ when }) => use.roll('targets', when, target).total !== 0) ?? power;
  const immunity = immunityTo(table.stats(target), power, real);
  if (immunity) return table.log?.('plain', `${target.name} is immune to ${immunity}.`);
  if (!disbelieves(use, target)) return resolveOn(use, target, real);
  const isDamage = ({ kind }: Outcome) => kind === 'damage';
  const mayWork =
    !real.outcomes.every(isDamage) &&
    (choice !== 'evocation' || real.outcomes.some((each) => isDamage(each) || each.kind === 'script'));
  const works = mayWork && byChance(table, target, `${power.name} works all the same`, amount, 'It does.');
  const kept = (outcomes: Outcome[] = []) => outcomes.filter((each) => works || isDamage(each));
  if (kept(real.outcomes).length === 0) return;
  const faint: Use = {
    ...use,
    roll: (what, ...rest) =>
      what.endsWith('damage') ? share(use.roll(what, ...rest), amount) : use.roll(what, ...rest),
    rollOnce: (...args) => share(use.rollOnce(...args), amount),
  };
  resolveOn(faint, target, {
    save: real.save,
    outcomes: kept(real.outcomes),
    onSave: real.onSave && kept(real.onSave),
  });
}

function weaken(use: Use, creature: Creature, amount: number): void {
  const { table } = use;
  const sheet = table.snapshot(creature.sheet);
  const part = (whole: number) => Math.floor((whole * amount) / 100);
  const armor = (total: number) => (total > 10 ? 10 + part(total - 10) : total);
  creature.sheet = {
    ...sheet,
    hp: Math.max(1, part(sheet.hp)),
    ac: armor(sheet.ac),
    touch: armor(sheet.touch),
    flatFooted: armor(sheet.flatFooted),
  };
  const summary = `Against one who disbelieves it, its damage is ${amount}%, and its other abilities work ${amount}% of the time.`;
  attach(table, creature, {
    key: SHADOW_CREATURE,
    name: 'Made of shadow',
    summary,
    visible: false,
    features: [feature(SHADOW_CREATURE, undefined, { amount, dc: use.dc() })],
    ends: null,
  });
}

/** `choice` is the school that it copies, up to the spell level `highest`, and `amount` how real it is. */
function castShadow(use: Use, target: Creature, params: Params): void {
  if (!isFirstCall(use, target, params)) return;
  const { table, power } = use;
  const { choice, amount = 20, highest, anyKind } = params;
  const isMade = ({ tags = [] }: Power) =>
    choice === 'evocation' || !!anyKind || tags.includes('summoning') || tags.includes('creation');
  const open = spellsUpTo(
    use,
    Number(highest),
    ({ levels }) => levels.Wizard,
    (each) => each.entry.school === choice && isMade(each.power),
  );
  const copy = asCopy(use, chooseSpell(use, 'which spell does it copy?', open).power);
  const doubted = (cases: Power['cases'] = []) => [
    { when: '1', outcomes: [script('shadow', { amount, choice })] },
    ...cases,
  ];
  const { persists, cases, tags = [] } = copy;
  const shadow: Power = {
    ...copy,
    name: `Shadow ${copy.name.toLowerCase()}`,
    tags: [...(power.tags ?? []), ...tags.slice(1)],
  };
  if (!isFriendly(copy))
    Object.assign(
      shadow,
      { spellResistance: true, cases: doubted(cases) },
      persists?.cases && { persists: { ...persists, cases: doubted(persists.cases) } },
    );
  const before = new Set(Object.keys(table.state.creatures));
  castInstead(use, shadow);
  for (const creature of Object.values(table.state.creatures))
    if (!before.has(creature.id)) weaken(use, creature, amount);
}

export const shadowCreature: FeatureDefinition = {
  id: SHADOW_CREATURE,
  name: 'Made of shadow',
  changes: ({ amount = 20, dc }) => [
    asOther(
      stage(damageIncoming, 'save', (harm) => {
        const { table, creature, source } = harm;
        const saves = () =>
          rollSave(table, creature, 'will', Number(dc), 'believing a shadow', ['illusion', 'shadow', 'spell']);
        if (source && getsPast(table, source, SHADOW_CREATURE, creature, saves))
          for (const part of harm.parts) alter(harm, part, (part.amount.total * amount) / 100, `Only ${amount}% real`);
      }),
    ),
  ],
};

export const shadowScripts = { 'cast-shadow': castShadow, shadow: strikeWithShadow };
