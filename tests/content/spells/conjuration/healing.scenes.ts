import { times } from '../../../support/casting';
import { d4, d8, d20 } from '../../../support/scene';
import { fail, hit, save, step, undead, wounded } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const afflict =
  (...all) =>
  (table) =>
    all.forEach((condition) => table.run('effect.condition', { creatures: ['target'], condition, rounds: null }));
const kill = (table) => table.setHp('target', -20);
const fighter = { classes: [{ name: 'Fighter', level: 5 }], role: 'pc' };
const venom = {
  key: 'venom',
  name: 'Venom',
  outcomes: [
    {
      kind: 'affliction',
      affliction: {
        type: 'poison',
        name: 'Venom',
        dc: 15,
        initial: [{ kind: 'ability', ability: 'str', amount: '2' }],
        secondary: [],
      },
    },
  ],
};
const suffer = (outcome) => (table) => table.use(null, { key: 'harm', name: 'Harm', outcomes: [outcome] }, 'target');
const weakened = (drain) => suffer({ kind: 'ability', ability: 'str', amount: '6', drain });

// prettier-ignore
playSpells([
  ...[['light', 1, 5, 25], ['moderate', 2, 10, 30], ['serious', 3, 15, 35], ['critical', 4, 20, 40]].flatMap(([degree, dice, most, mass]) => [
    [`Cure ${degree} wounds`, { cl: 50, before: wounded(49), dice: [times(dice, d8(2))], gives: { damage: 49 - 2 * dice - most } }],
    [`Mass cure ${degree} wounds`, { cl: 50, targets: [{}, undead], before: wounded(49), dice: [save, times(dice, d8(2))],
      gives: [{ damage: 49 - 2 * dice - mass }, { damage: Math.floor((2 * dice + mass) / 2) }] }],
  ]),
  ['Cure minor wounds', { before: wounded(5), gives: { damage: 4 } }],
  ['Delay poison', { cl: 3, gives: { lasts: 1800 }, then(table) {
    step(table, [], () => table.use(null, venom, 'target'), 'target', { figures: { str: 10 } });
    step(table, [fail], () => table.wait(1800), 'target', { figures: { str: 8 } });
  } }],
  ['Heal', { cl: 20, target: { hp: 300 }, before: (table) => (table.setHp('target', 100), afflict('blinded', 'shaken')(table)), gives: { hp: 250, conditions: ['shaken'] } }],
  ['Heal', { title: 'harms the undead after a touch', cl: 11, target: { ...undead, hp: 40 }, dice: [hit, save], gives: { hp: 1 } }],
  ['Mass heal', { cl: 30, target: { hp: 300 }, before: (table) => table.setHp('target', 10), gives: { hp: 260 } }],
  ['Heal mount', { cl: 6, before: (table) => table.setHp('target', 10), gives: { hp: 70 } }],
  ['Heroes’ feast', { cl: 11, before: afflict('sickened'), gives: { conditions: ['sickened'] },
    then: (table) => step(table, [d8(4)], () => table.wait(600), 'target', { conditions: [], temporaryHp: 9, figures: { will: 1 }, lasts: 7200 }) }],
  ['Neutralize poison', { gives: { lasts: 1000 }, then: (table) => step(table, [], () => table.use(null, venom, 'target'), 'target', { figures: { str: 10 } }) }],
  ['Neutralize poison', { title: 'draws venom', reply: ['#1'], dice: [hit, fail], then: (table) => step(table, [], () => table.use('target', venom, 'caster'), 'caster', { effects: [] }) }],
  ['Regenerate', { cl: 13, before: (table) => (wounded(30)(table), table.damage('target', 45, { nonlethal: true }), afflict('exhausted')(table)), dice: [times(4, d8(2))], gives: { damage: 9, nonlethal: 0, conditions: [] } }],
  ['Remove blindness/deafness', { title: 'only the one chosen', before: afflict('blinded', 'deafened'), gives: { conditions: ['deafened'] } }],
  ['Remove disease', { before: (table) => (table.dice(hit, fail, d4(1)), castSpell(table, 'caster', 'Contagion', ['target'])), gives: { effects: [], figures: { str: 9 } } }],
  ['Remove paralysis', { before: afflict('paralyzed'), gives: { conditions: [] } }],
  ['Remove paralysis', { title: 'two save at +4', targets: [{}, {}], before: afflict('paralyzed'), dice: [d20(11)], gives: { conditions: [] } }],
  ['Lesser restoration', { before: (table) => (weakened(false)(table), afflict('exhausted')(table)), dice: [d4(4)], gives: { conditions: ['fatigued'], figures: { str: 6 } } }],
  ['Restoration', { before: weakened(true), gives: { figures: { str: 10 } } }],
  ['Greater restoration', { before: (table) => (weakened(true)(table), afflict('confused')(table)), gives: { conditions: [], figures: { str: 10 } } }],
  ['Raise dead', { target: fighter, before: kill, gives: { life: 'up', hp: 4, sheet: { classes: [{ level: 4 }] } } }],
  ['Resurrection', { cl: 13, target: fighter, before: kill, gives: { life: 'up', damage: 0, sheet: { classes: [{ level: 4 }] } } }],
  ['True resurrection', { cl: 17, target: fighter, before: kill, gives: { hp: 100, sheet: { classes: [{ level: 5 }] } } }],
]);
