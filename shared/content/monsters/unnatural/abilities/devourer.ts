// A devourer's captive soul, and what it does with it.
import { stage } from '../../../../engine/points';
import { term } from '../../../../engine/stacking';
import type { Creature } from '../../../../model/creature';
import { hitDiceOf } from '../../../../model/vocabulary';
import { attach, detach } from '../../../../rules/creature/effects';
import { LASTING } from '../../../../rules/creature/provenance';
import { overrule } from '../../../../rules/fight/acting';
import { powerArriving } from '../../../../rules/points/abilities';
import type { TableContext } from '../../../../rules/points/injury';
import { powerLoosed } from '../../../../rules/points/powers';
import { returnWeighed } from '../../../../rules/points/return';
import { resists } from '../../../../rules/resolution/powers/targeting';
import { touchAttack } from '../../../../rules/resolution/powers/touch';
import { isSpell } from '../../../../rules/resolution/powers/use';
import { ability, isOfEntry } from '../../abilities/ability';
import { action, actionOn, effectOn, inflict, whenItKills, whenKilled } from '../../abilities/toolkit';
import { energyDrain, power, save } from '../../special-attacks';
import { bearersOf } from './helpers';

const ESSENCE = 'trapped-essence';
const CAGED = 'caged-soul';
const USES_A_LEVEL = 5;

function hold({ table, creature }: TableContext, points: number): void {
  detach(table, creature, ({ key }) => key === ESSENCE);
  const name = points > 0 ? `Trapped essence, uses left: ${points}` : 'No trapped essence';
  attach(table, creature, { key: ESSENCE, name, points, tags: [LASTING], visible: false, ends: null });
}

/** The soul that it starts with is rolled for when it first matters. */
function usesLeft({ table, creature }: TableContext): number {
  if (!effectOn(creature, ESSENCE))
    hold(
      { table, creature },
      USES_A_LEVEL * table.rollFormula(creature, 'Levels of the trapped essence', '3d4+3').total,
    );
  return effectOn(creature, ESSENCE)?.points ?? 0;
}

const captiveOf = (context: TableContext): Creature | undefined => bearersOf(context, CAGED)[0]?.bearer;

function release(context: TableContext, dc: number): void {
  const { table, creature } = context;
  const captive = captiveOf(context);
  const left = effectOn(creature, ESSENCE)?.points ?? 0;
  hold(context, 0);
  if (!captive) return;
  const drained = (hitDiceOf(captive.sheet) || 1) - Math.ceil(left / USES_A_LEVEL);
  detach(table, captive, ({ key }) => key === CAGED);
  table.log?.('cue', `${captive.name}’s soul is free.`);
  if (drained <= 0) return;
  const summary = `Once restored it makes a DC ${dc} Fortitude save for each, or loses that level.`;
  attach(table, captive, {
    key: 'wasted-soul',
    name: `Negative levels on its soul: ${drained}`,
    summary,
    tags: [LASTING],
    ends: null,
  });
}

function consume(context: TableContext): void {
  const { table, creature } = context;
  const captive = captiveOf(context);
  hold(context, 0);
  table.log?.('cue', `The essence in ${creature.name} is destroyed.`);
  if (!captive) return;
  detach(table, captive, ({ key }) => key === CAGED);
  attach(table, captive, {
    key: 'devoured-soul',
    name: 'Soul devoured',
    features: [{ id: CAGED }],
    tags: [LASTING],
    ends: null,
  });
}

export const trapEssence = ability({
  name: 'Trap essence',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description:
    'In place of its claws it makes one attack that deals no damage. Whoever is hit makes a Fortitude save or dies, and its soul is caged in the devourer’s ribs. The devourer holds one soul at a time. The DC rests on Charisma.',
  powers: ({ dc }) => power('Trap essence', [{ kind: 'death' }], { ...save('fort', dc), tags: ['death'] }),
});

export const trappedEssence = ability({
  name: 'Trapped essence',
  nature: 'Su',
  kind: 'quality',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description:
    'The soul in its ribs pays for its spell-like abilities, five for each level or Hit Die, and it uses only one in a round. It starts with a soul of 3d4+3 levels. Every five uses give the soul a negative level, and the last destroys it.\n\nNothing raises a caged soul. Limited wish, wish or miracle frees it, and so does the devourer’s destruction. Once restored, the victim makes a Fortitude save for each of those negative levels, or loses the level.',
  changes: ({ dc }) => [
    stage(powerLoosed, 'fail', (loosed) => {
      if (loosed.power.origin !== 'spell-like') return;
      const left = usesLeft(loosed);
      if (left === 0)
        overrule(loosed.table, loosed.creature, `${loosed.creature.name} holds no essence to pay for it.`);
      else if (left === 1) consume(loosed);
      else hold(loosed, left - 1);
    }),
    ...whenItKills((kill) => {
      const { table, creature, target, power: used } = kill;
      if (!used || !isOfEntry(used, 'trap-essence')) return;
      release(kill, dc);
      hold(kill, USES_A_LEVEL * Math.max(1, Math.floor(hitDiceOf(target.sheet))));
      attach(table, target, {
        key: CAGED,
        name: 'Soul caged',
        source: creature.id,
        features: [{ id: CAGED }],
        tags: [LASTING],
        ends: null,
      });
      table.log?.('cue', `${target.name}’s soul is caged in ${creature.name}.`);
    }),
    whenKilled((death) => release(death, dc)),
    action(
      'Lose its essence',
      {
        cost: 'free',
        summary: 'The soul is freed, as by a wish.',
        when: ({ creature }) => effectOn(creature, ESSENCE)?.points !== 0,
      },
      (context) => release(context, dc),
    ),
  ],
});

export const cagedSoul = ability({
  name: 'Caged soul',
  kind: 'quality',
  description: 'A devourer has taken the creature’s soul, so nothing can bring it back to life.',
  changes: () => [
    stage(returnWeighed, 'weigh', ({ obstacles }) => void obstacles.push('a devourer has taken the soul')),
  ],
});

export const drainingHand = ability({
  name: 'Draining hand',
  of: 'Devourer',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description: 'The touch of its spectral hand gives a living creature a negative level, as its claws do.',
  changes: ({ dc }) => [
    actionOn('Drain with its spectral hand', { when: ({ stats }) => stats.features.has('spectral-hand') }, (aimed) => {
      const { table, creature, target } = aimed;
      if (touchAttack(table, creature, target, 'Spectral hand', 'melee', {}, [term(2, 'Spectral hand')]).hit)
        inflict(aimed, energyDrain(dc, 1, 0));
    }),
  ],
});

// prettier-ignore
const DEFLECTED = ['banishment', 'chaos-hammer', 'detect-thoughts', 'dispel-evil', 'fear', 'holy-word', 'imprisonment', 'magic-jar', 'maze', 'trap-the-soul'];

export const spellDeflection = ability({
  name: 'Spell deflection',
  nature: 'Su',
  kind: 'quality',
  description:
    'While it holds a soul, some spells that pass its spell resistance strike the soul instead, and most then do nothing. They are every charm and compulsion, and banishment, chaos hammer, detect thoughts, dispel evil, fear, holy word, imprisonment, magic jar, maze and trap the soul. If one takes the soul away, use “Lose its essence”.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use } = arrival;
      const { key, name, tags = [], spellResistance } = use.power;
      const isListed = DEFLECTED.includes(key) || tags.some((tag) => tag === 'charm' || tag === 'compulsion');
      if (arrival.stopped || !isSpell(use.power) || !isListed || effectOn(creature, ESSENCE)?.points === 0) return;
      arrival.stopped = true;
      if (!spellResistance || !resists(use, creature))
        table.log?.('cue', `${name} strikes the essence trapped in ${creature.name} instead.`);
    }),
  ],
});
