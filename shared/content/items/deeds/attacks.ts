import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import { defaultAttack } from '../../../model/defaults';
import { modifying } from '../../../model/passive-features';
import { hitDiceOf } from '../../../model/vocabulary';
import { takeItem, gearChanged } from '../../../rules/character/gear/belongings';
import { addEffect } from '../../../rules/creature/effects';
import { killOutright, recordDeath } from '../../../rules/creature/injury/death-effects';
import { heal } from '../../../rules/creature/injury/healing';
import { armorClass } from '../../../rules/creature/statistics/armor-class';
import { baseAttackBonus } from '../../../rules/creature/statistics/numbers';
import { overrule } from '../../../rules/fight/acting';
import type { Doing } from '../../../rules/points/gear';
import { after } from '../../../rules/creature/agenda';
import { asTouch, singleBlows, unlistedBlow, withTerm } from '../../../rules/resolution/attacks/blows';
import { isOfKind } from '../../../rules/resolution/attacks/features';
import { iterativeCount } from '../../../rules/resolution/attacks/routines';
import { strikeAt } from '../../../rules/resolution/attacks/strike';
import { oppose, shove, stability } from '../../../rules/resolution/manoeuvres/opposed';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import { damage, half, lasting, penalty } from '../../spells/notation';
import { weaponNamed } from '../arms';
import { has } from '../notation';
import { doingInstead, percent, targetOf, type Deed } from './deed';

const delivered = { delivered: true };

/** An attack of the item's own. With no dice it is a touch. What it carries comes about on a hit. */
function strike(doing: Doing): void {
  const { table, creature, use, params, switches } = doing;
  const { dice, amount = 0, choice, threat = 20, iterative } = params;
  const [target, stats] = [targetOf(doing), table.stats(creature)];
  const strength = choice === 'melee' || choice === 'thrown' ? stats.printed.modifier('str') : 0;
  const own = unlistedBlow(stats, {
    ...defaultAttack(),
    name: use.power.name,
    range: choice === 'ranged' || choice === 'thrown' ? 'ranged' : 'melee',
    damage: dice ? `${dice} + ${strength}` : null,
    strength: Number(strength !== 0),
    touch: !dice,
    threat: Number(threat),
    properties: amount ? ['magic'] : [],
  });
  const magic = term(amount, 'Magic weapon', 'enhancement');
  const toHit = choice === 'by itself' ? baseAttackBonus(stats).terms : own.toHit;
  const blow = { ...own, toHit: [...toHit, magic], toDamage: [...own.toDamage, magic] };
  for (let made = 0; made < (iterative ? iterativeCount(stats) : 1) && target.life !== 'dead'; made++) {
    const { hit } = strikeAt(
      table,
      creature,
      target,
      made ? withTerm(blow, term(-5 * made, 'A later attack')) : blow,
      switches,
    );
    if (hit && use.power.outcomes.length > 0) doing.proceed(undefined, [target], delivered);
  }
}

function weaponTouch(doing: Doing): void {
  const { table, creature, item, use, switches } = doing;
  const target = targetOf(doing);
  const blow = singleBlows(table.stats(creature)).find(
    ({ id, weapon }) => id === item.id || weapon.kind === item.weapon?.like,
  );
  const { hit } = blow
    ? strikeAt(table, creature, target, asTouch(blow, use.power.name), switches)
    : touchAttack(table, creature, target, use.power.name, 'melee', switches);
  if (hit) doing.proceed(undefined, [target], delivered);
}

function ram(doing: Doing): void {
  const {
    table,
    creature,
    use,
    params: { amount = 1 },
  } = doing;
  const target = targetOf(doing);
  const blow = unlistedBlow(table.stats(creature), {
    ...defaultAttack(),
    name: use.power.name,
    range: 'ranged',
    damage: `${amount}d6`,
    types: ['force'],
  });
  if (!strikeAt(table, creature, target, blow, doing.switches).hit || target.life === 'dead') return;
  if (table.choose(null, `Is ${target.name} within 30 feet?`, { yes: 'Yes', no: 'No' }) === 'no') return;
  const force = stack([term(7, 'Strength 25'), term(4, 'Large'), term(amount - 1, 'More charges')]);
  const margin = oppose(
    table,
    'Bull rush',
    { creature, bonus: force },
    shove(table, target, 'str', stability(table.stats(target))),
  );
  if (margin !== null) table.log?.('cue', `${target.name} is pushed back ${5 + 5 * Math.floor(margin / 5)} feet.`);
}

function retributiveStrike(doing: Doing): void {
  const { table, creature, item, targets } = doing;
  const charges = item.charges || refuse(`“${item.name}” has no charges left to set loose.`);
  overrule(table, creature, `This destroys “${item.name}”, and half of the time ${creature.name} too.`);
  const others = targets.filter((each) => each !== creature);
  const bands = { 'by 8': 'Within 10 feet', 'by 6': 'Within 20 feet', 'by 4': 'Within 30 feet' };
  const places = table.each(others, ({ name }) => table.choose(null, `How near is ${name}?`, bands));
  for (const band of Object.keys(bands)) {
    const blast = doingInstead(doing, [damage(`${Number(band.slice(3)) * charges}`)], {
      save: { ...half('ref'), dc: 17 },
      area: { shape: 'radius', feet: 30 },
    });
    doing.proceed(
      blast,
      others.filter((_, index) => places[index] === band),
    );
  }
  takeItem(table, creature, item, 1);
  if (percent(doing) <= 50) return table.log?.('cue', `${creature.name} is flung to another plane.`);
  killOutright(table, creature, 'a retributive strike');
  recordDeath(table, creature, { body: 'destroyed' });
}

function caltrops(doing: Doing): void {
  const { table } = doing;
  const target = targetOf(doing);
  const counted = armorClass(table.stats(target), false, '').terms.filter(
    ({ type = '' }) => !/^(armor|shield|deflection)/.test(type),
  );
  const shod = table.choose(null, `Does ${target.name} wear shoes?`, { yes: 'Yes', no: 'No' }) === 'yes';
  const needs = stack(counted).total + (shod ? 2 : 0);
  const { amount } = table.roll({ by: null, label: 'Caltrops', sides: 20, against: `AC ${needs}` });
  if (amount < Math.min(20, needs)) return table.log?.('plain', `${target.name} misses the caltrops.`);
  const lamed = lasting('14400', {
    key: 'lamed',
    name: 'Lamed',
    features: [modifying(penalty('-5 * floor(speed / 10)', 'speed'))],
    escape: { action: 'standard', test: { kind: 'heal', dc: 15 } },
  });
  doing.proceed(doingInstead(doing, [damage('1', 'piercing'), lamed], { origin: 'extraordinary' }), [target]);
}

export const attackDeeds: Record<string, Deed> = {
  strike,
  ram,
  caltrops,
  'weapon-touch': weaponTouch,
  'retributive-strike': retributiveStrike,
  delivered: (doing) => doing.proceed(undefined, undefined, delivered),
  'on-each'(doing) {
    const {
      table,
      targets,
      params: { amount = 0, choice = '' },
    } = doing;
    let left = amount;
    const taken = targets.filter((each) => isOfKind(table.stats(each), choice) && (left -= hitDiceOf(each.sheet)) >= 0);
    doing.proceed(undefined, taken);
  },
  sparks(doing) {
    const {
      table,
      targets,
      params: { dice = '' },
    } = doing;
    const metal = table.each(
      targets,
      ({ name }) =>
        table.choose(null, `Does ${name} have metal armor or a metal weapon?`, { yes: 'Yes', no: 'No' }) === 'yes',
    );
    doing.proceed(
      doingInstead(doing, [damage(dice)]),
      targets.filter((_, index) => metal[index]),
    );
    doing.proceed(
      undefined,
      targets.filter((_, index) => !metal[index]),
    );
  },
  'drain-life'(doing) {
    const target = targetOf(doing);
    const before = target.wounds;
    doing.proceed();
    if (target.wounds > before)
      heal(doing.table, doing.creature, stack([term(target.wounds - before, 'Drained life')]));
  },
  'swear-oath'(doing) {
    const { table, creature } = doing;
    const target = targetOf(doing);
    if (creature.effects.some(({ key }) => key === 'oath')) refuse(`${creature.name} is still bound by an oath.`);
    addEffect(table, creature, {
      key: 'oath',
      name: `Sworn to slay ${target.name}`.slice(0, 200),
      publicName: 'Sworn to slay a foe',
      features: [has('sworn', { choice: target.id })],
      ends: after(table, 7 * 14_400),
    });
  },
  reshape({ table, creature, owned, params: { choice = '', amount, ability } }) {
    owned.weapon = structuredClone(weaponNamed(choice).weapon);
    owned.enhancement = amount;
    owned.features = ability ? [has(`${ability}`)] : [];
    gearChanged(table, creature);
  },
};
