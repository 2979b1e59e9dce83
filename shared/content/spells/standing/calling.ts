// Spells that bring creatures whom a plain list of summons cannot name.
import { refuse } from '../../../engine/refusal';
import { splitDice } from '../../../formula/evaluate';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { sheetSchema, type Sheet } from '../../../model/sheet';
import { DAY, MINUTE } from '../../../model/time';
import { hitDiceOf } from '../../../model/vocabulary';
import { after } from '../../../rules/creature/agenda';
import { attach, endEffect } from '../../../rules/creature/effects';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { abilityCheckBonus, rollAbilityCheck } from '../../../rules/creature/statistics/skills';
import { removeFromFight } from '../../../rules/fight/turns';
import type { FeatureDefinition } from '../../../features/definition';
import { spellCostDue, summonedSheet } from '../../../rules/points/powers';
import { pick } from '../../../rules/resolution/attacks/arms';
import { oppose, plus } from '../../../rules/resolution/manoeuvres/opposed';
import { bringIn } from '../../../rules/resolution/powers/summoning';
import { resists } from '../../../rules/resolution/powers/targeting';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { term } from '../../../engine/stacking';
import { monsterNamed, monsters } from '../../monsters';
import { improve } from '../../monsters/improving';
import { retain, spellAction } from './spell-actions';

const seedOf = ({ table }: Use, creature: string) =>
  table.rules.decide(summonedSheet, { table, creature: null, option: { creature } }) ??
  refuse(`The bestiary has no ${creature.toLowerCase()}.`);

/** Asks for a kind of at most `alone` Hit Dice, and for up to `most` of it with `together` Hit Dice in all. */
function call(use: Use, caster: Creature, alone: number, most: number, together = alone, anyKind = false): Creature[] {
  const { table, power } = use;
  const hitDice = ({ sheet }: (typeof monsters)[number]) => Math.max(1, hitDiceOf(sheet));
  const isPlanar = ({ sheet }: (typeof monsters)[number]) =>
    anyKind ? !!sheet.subtypes?.includes('extraplanar') : sheet.type === 'Outsider' || sheet.type === 'Elemental';
  const open = monsters
    .filter((each) => isPlanar(each) && hitDice(each) <= alone)
    .sort((one, other) => hitDice(other) - hitDice(one));
  const kind = pick(table, caster, `${power.name}: what comes?`, open, (each) => `${each.name} (${hitDice(each)} HD)`);
  if (!kind) return [];
  const max = Math.min(most, Math.floor(together / hitDice(kind)));
  const count = max > 1 ? table.number(caster, 'How many', 1, { min: 1, max }) : 1;
  return bringIn(use, seedOf(use, kind.name), count, { stays: true });
}

const fees = { minutes: 100, hours: 500, days: 1000, none: 0 };

/** Run on the caster: `amount` is the most Hit Dice, and `most` the most creatures. */
export function planarAlly(use: Use, caster: Creature, { amount = 6, most = 1 }: Params): void {
  const { table, power } = use;
  const allies = call(use, caster, amount, Number(most));
  for (const ally of allies) retain(table, ally);
  const span = table.choose(caster, 'How long is the task?', {
    minutes: 'Up to a minute a level (100 gp a Hit Die)',
    hours: 'Up to an hour a level (500 gp a Hit Die)',
    days: 'Up to a day a level (1,000 gp a Hit Die)',
    none: 'The fee is waived',
  });
  const usual = fees[span] * allies.reduce((sum, { sheet }) => sum + hitDiceOf(sheet), 0);
  const gp = usual && table.number(null, 'The fee in gp, which is half for a safe task', usual);
  table.rules.fire(spellCostDue, {
    table,
    creature: caster,
    power: { ...power, cost: { of: 'offerings' } },
    gp,
    xp: 0,
  });
}

/** Each is in the fight just long enough to save. */
export function planarBinding(use: Use, caster: Creature, { amount = 6, most = 1 }: Params): void {
  const { table, power, casterLevel } = use;
  const dc = use.dc();
  const escapeDc = 15 + Math.floor(casterLevel / 2) + table.stats(caster).modifier('cha');
  table.each(call(use, caster, amount, Number(most)), (creature) => {
    if (rollSave(table, creature, 'will', dc, power.name.toLowerCase())) return removeFromFight(table, creature.id);
    const features = [{ id: 'planar-trap', params: { dc: escapeDc } }];
    attach(table, creature, {
      key: 'planar-trap',
      name: 'Held in the circle',
      features,
      ...provenanceOf(use),
      instantaneous: true,
      ends: null,
    });
  });
}

export const planarTrap: FeatureDefinition = {
  id: 'planar-trap',
  name: 'Held in a magic circle',
  changes: ({ dc }) => [
    spellAction(
      'planar-trap',
      { label: 'Try to break out of the circle', summary: 'Once a day: its spell resistance, then a Charisma check.' },
      (use, captive, trap) => {
        const { table } = use;
        if (!resists(use, captive) && !rollAbilityCheck(table, captive, 'cha', Number(dc)).made) return;
        endEffect(table, captive, trap.id);
        table.log?.('cue', `${captive.name} is loose, and may flee or attack.`);
      },
    ),
    spellAction(
      'planar-trap',
      { label: 'Hear the caster’s terms', summary: 'Once a day: opposed Charisma checks.' },
      (use, captive, trap) => {
        const { table, casterLevel } = use;
        const caster = use.user ?? refuse('Its caster is not here.');
        const offer = term(table.number(null, 'Bonus for the service and the reward', 0, { max: 6 }), 'The offer');
        const side = (creature: Creature) => ({ creature, bonus: abilityCheckBonus(table.stats(creature), 'cha') });
        const own = side(caster);
        if (oppose(table, 'Charisma', { ...own, bonus: plus(own.bonus, offer) }, side(captive)) === null) return;
        endEffect(table, captive, trap.id);
        attach(table, captive, {
          key: 'bound-to-serve',
          name: 'Bound to one service',
          ends: after(table, casterLevel * DAY),
        });
      },
      'planar-bargain',
    ),
  ],
};

export function gateCalls(use: Use, caster: Creature): void {
  const { table, power, casterLevel } = use;
  table.rules.fire(spellCostDue, { table, creature: caster, power, gp: 0, xp: 1000 });
  for (const { name, sheet } of call(use, caster, Infinity, casterLevel, casterLevel, true)) {
    const obeys = hitDiceOf(sheet) <= 2 * casterLevel;
    table.log?.(
      'cue',
      obeys ? `${name} serves without pay for up to ${casterLevel} rounds.` : `${name} is too mighty to control.`,
    );
  }
}

const atFullHp = (sheet: Sheet): Sheet => {
  const { dice, fixed } = splitDice(sheet.hpDice ?? `${sheet.hp}`);
  return { ...sheet, hp: dice.reduce((sum, { count, sides }) => sum + count * sides, fixed) };
};

const waves = [
  ['Large', '2d4'],
  ['Huge', '1d4'],
  ['Greater', '1'],
] as const;

/** Run on the caster: `amount` is the wave, and the next waits on an effect for ten minutes. */
export function elementalSwarm(use: Use, caster: Creature, { choice, amount = 0 }: Params): void {
  const { table, casterLevel } = use;
  const [size, dice] = waves[amount] ?? waves[0];
  const { name, sheet } = seedOf(use, `${size} ${choice} Elemental`);
  const rounds = 10 * MINUTE * (casterLevel - amount);
  bringIn(use, { name, sheet: atFullHp(sheet) }, use.roll('how many', dice).total, { rounds });
  if (amount + 1 >= Math.min(waves.length, casterLevel)) return;
  attach(table, caster, {
    key: 'elemental-swarm',
    name: 'More elementals are coming',
    afterwards: [{ kind: 'script', script: 'elemental-swarm', params: { choice, amount: amount + 1 } }],
    ends: after(table, 10 * MINUTE),
    ...provenanceOf(use),
  });
}

/** `amount` is the days for which they stay. */
export function shamblers(use: Use, _: Creature, { amount = 7 }: Params): void {
  const { name, sheet } = monsterNamed('Shambling Mound') ?? refuse('The bestiary has no shambling mound.');
  bringIn(
    use,
    { name, sheet: improve({ name, sheet }, { hitDice: 11 }, use.table.rules).sheet },
    use.roll('how many', '1d4 + 2').total,
    { rounds: amount * DAY },
  );
}

export function phantomSteed(use: Use): void {
  const { casterLevel } = use;
  const speed = Math.min(20 * casterLevel, 240);
  const sheet = sheetSchema.parse({
    size: 'Large',
    type: 'Construct',
    abilities: { dex: 20, int: null },
    hp: 7 + casterLevel,
    ac: 18,
    touch: 14,
    flatFooted: 13,
    speed,
    ...(casterLevel >= 14 && { otherSpeeds: { fly: speed }, maneuverability: 'average' }),
  });
  bringIn(use, { name: 'Phantom steed', sheet }, 1, { rounds: 600 * casterLevel });
}
