import type { Chapter } from '../../../engine/house-rule';
import { add, on, stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { DamageType } from '../../../model/vocabulary';
import { addCondition } from '../../creature/effects';
import { harmAbility } from '../../creature/injury/abilities';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { die, isGone } from '../../creature/injury/life';
import { rollSave } from '../../creature/statistics/checks';
import { isOfKind } from './features';
import {
  attackTerms,
  damageTerms,
  defenseTerms,
  hitScored,
  strikeResolved,
  swingPrepared,
  type ExtraDice,
  type Strike,
  type Swing,
} from '../../points/attacks';
import { ifQualities } from './rarities';

/** What a magic weapon's quality does, from the moment that the blow is prepared to its aftermath. */
interface Quality {
  prepare?(swing: Swing): void;
  /** On a hit, once it is known whether it is critical. */
  hit?(strike: Strike): void;
  after?(strike: Strike): void;
}

function addDice(swing: Swing, dice: ExtraDice): void {
  swing.extra = [...swing.extra, dice];
}

/** A sheet that lists the energy die itself does not get it twice. */
const energy = (type: DamageType): Quality => ({
  prepare(swing) {
    if (!swing.extra.some((dice) => dice.type === type)) addDice(swing, { dice: '1d6', type });
  },
});

const onCritical = (type: DamageType, sides: number, base: Quality = {}): Quality => ({
  ...base,
  prepare(swing) {
    base.prepare?.(swing);
    swing.tags.push('critical magic');
  },
  hit(strike) {
    const count = Math.max(1, strike.blow.attack.multiplier - 1);
    if (strike.critical) addDice(strike, { name: `burst of ${type}`, dice: `${count}d${sides}`, type });
  },
});

const aligned = (name: string, alignment: string, foe: string): Quality => ({
  prepare(swing) {
    swing.countsAs.push(alignment);
    if (swing.situation(`vs ${foe}`)) addDice(swing, { name, dice: '2d6' });
  },
});

function behead({ table, creature, target, beheads, critical, roll }: Strike): void {
  if (!beheads || !critical || roll.natural !== 20 || target.life === 'dead') return;
  const { type } = target.sheet;
  if (type === 'Ooze') return;
  const options = { lives: 'No, it can do without', dies: 'Yes' };
  const doubtful = ['Aberration', 'Construct', 'Elemental', 'Plant', 'Undead'].includes(type);
  if (doubtful && table.choose(null, `Does losing its head kill ${target.name}?`, options) === 'lives') return;
  die(table, target, `beheaded by ${creature.name}`);
}

const qualities = new Map<string, Quality>(
  Object.entries({
    flaming: energy('fire'),
    frost: energy('cold'),
    shock: energy('electricity'),
    'flaming burst': onCritical('fire', 10, energy('fire')),
    'icy burst': onCritical('cold', 10, energy('cold')),
    'shocking burst': onCritical('electricity', 10, energy('electricity')),
    thundering: onCritical('sonic', 8, {
      after({ table, target, critical }) {
        if (critical && !isGone(target) && !rollSave(table, target, 'fort', 14, 'thunder', ['sonic']))
          addCondition(table, target, 'deafened', null);
      },
    }),
    holy: aligned('holy', 'good', 'evil'),
    unholy: aligned('unholy', 'evil', 'good'),
    axiomatic: aligned('axiomatic', 'lawful', 'chaotic'),
    anarchic: aligned('anarchic', 'chaotic', 'lawful'),
    merciful: {
      prepare(swing) {
        if (swing.switches.lethal) return;
        swing.nonlethal = true;
        addDice(swing, { name: 'merciful', dice: '1d6' });
      },
    },
    seeking: { prepare: (swing) => void (swing.missChance = 0) },
    vicious: {
      prepare: (swing) => addDice(swing, { name: 'vicious', dice: '2d6' }),
      after({ table, creature }) {
        dealDamage(harmOf(table, creature, 'a vicious weapon', table.rollFormula(creature, 'Vicious backlash', '1d6')));
      },
    },
    wounding: {
      after({ table, target }) {
        if (!isGone(target) && !table.stats(target).immuneTo('critical hits'))
          harmAbility(table, target, 'con', stack([term(1, 'Wounding')]));
      },
    },
    disruption: {
      after({ table, target }) {
        if (isGone(target) || target.sheet.type !== 'Undead') return;
        if (!rollSave(table, target, 'will', 14, 'disruption')) die(table, target, 'a weapon of disruption');
      },
    },
    vorpal: {
      prepare(swing) {
        swing.beheads = true;
        swing.tags.push('critical magic');
      },
      after: behead,
    },
    'brilliant energy': {
      hit(strike) {
        if (strike.target.sheet.type !== 'Undead' && strike.target.sheet.type !== 'Construct') return;
        strike.hit = false;
        strike.table.log?.('plain', `Brilliant energy passes harmlessly through ${strike.target.name}.`);
      },
    },
  } satisfies Record<string, Quality>),
);

/** A bane weapon names its foe: `undead bane` or `bane (dragons)`. */
function prepareBane(swing: Swing, property: string): void {
  const kind = property.replace(/\bbane\b|[()]/g, '').trim();
  if (kind === property || !isOfKind(swing.table.stats(swing.target), kind)) return;
  swing.tags.push('its bane');
  addDice(swing, { name: 'bane', dice: '2d6' });
  if (swing.blow.attack.enhancement + 2 > 5) swing.countsAs.push('epic');
}

const bane = ({ tags }: Swing) => tags.includes('its bane') && term(2, 'Bane');

export const weaponQualities: Chapter = {
  changes: [
    ifQualities(
      stage(swingPrepared, 'circumstances', (swing) => {
        for (const property of swing.blow.attack.properties) {
          qualities.get(property)?.prepare?.(swing);
          if (property.includes('bane')) prepareBane(swing, property);
        }
      }),
    ),
    ifQualities(add(attackTerms, bane)),
    ifQualities(add(damageTerms, bane)),
    ifQualities(
      add(defenseTerms, ({ table, target, blow, touch, situation }) => {
        if (touch || !blow.attack.properties.includes('brilliant energy')) return null;
        const worn = table
          .stats(target)
          .modifiers('ac', situation)
          .filter(({ type = '' }) => /^(armor|shield)/.test(type));
        return term(-stack(worn).total, 'Brilliant energy ignores armor');
      }),
    ),
    ifQualities(
      stage(hitScored, 'damage', (strike) => {
        for (const property of strike.blow.attack.properties) qualities.get(property)?.hit?.(strike);
      }),
    ),
    ifQualities(
      on(strikeResolved, (strike) => {
        if (strike.hit) for (const property of strike.blow.attack.properties) qualities.get(property)?.after?.(strike);
      }),
    ),
  ],
};
