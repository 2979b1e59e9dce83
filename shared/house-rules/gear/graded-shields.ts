import { defineHouseRule, memory } from '../../engine/house-rule';
import { add, offer, on, stage } from '../../engine/points';
import { integer, row } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Item } from '../../model/item';
import { mapModifiers, modifying } from '../../model/passive-features';
import type { Modifier } from '../../model/modifier';
import { listed } from '../../model/words';
import { attackDeclared, defenseTerms, strikeResolved } from '../../rules/points/attacks';
import { contentInForce } from '../../rules/points/building';
import { actions, type Action } from '../../rules/points/offers';
import { addEffect, detach } from '../../rules/creature/effects';
import { overrule } from '../../rules/fight/acting';
import { takeItem } from '../../rules/character/gear/belongings';
import { titleOf } from '../../model/item-figures';
import { itemInForce } from '../../rules/points/gear';
import type { Creature } from '../../model/creature';
import { featuresFrom } from '../../model/feature-text';

const GRADES = ['Buckler', 'Small shield', 'Medium shield', 'Large shield', 'Tower shield'];
/** The ids of the stock shields of each grade. */
const STOCK = [
  ['buckler'],
  ['small-shield', 'light-wooden-shield', 'light-steel-shield'],
  ['medium-shield', 'heavy-wooden-shield', 'heavy-steel-shield'],
  ['large-shield'],
  ['tower-shield'],
];
const PRICES = [15, 9, 20, 25, 30];
const CLASSES = ['buckler', 'shield', 'shield', 'shield', 'tower'] as const;

const kept = memory('graded-shields', { attackedAt: -1, paviseWounds: 0 });
const paviseOf = ({ gear }: Creature) => gear?.find(({ stock }) => stock === 'pavise');

export const gradedShields = defineHouseRule({
  id: 'graded-shields',
  title: 'Five sizes of shield',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'A buckler or a light shield gives +1 AC, a heavy shield +2 and a tower shield +4.',
  says: ({ bonus, awkward, hp, hardness }) =>
    `Shields come in five sizes: ${listed(GRADES.map((name, grade) => `${name.toLowerCase()} +${bonus[grade]}`))}. A buckler counts only against a round’s first attack, and gives −${awkward} to hit with a bow or an off-hand weapon. A pavise gives cover, or total cover to whoever hides behind it, and has ${hp} hit points and hardness ${hardness}.`,
  ruling:
    'The spell failure figures are chances of failure. A light shield is a small one, and a heavy shield a medium one.',
  settings: {
    bonus: row('Shield bonus', GRADES, [1, 1, 2, 3, 4]),
    checkPenalty: row('Armor check penalty', GRADES, [1, 1, 2, 3, 5]),
    spellFailure: row('Arcane spell failure (%)', GRADES, [10, 25, 30, 35, 50]),
    weight: row('Weight (lb.)', GRADES, [4, 6, 8, 12, 20]),
    awkward: integer('A buckler’s penalty with a bow or an off-hand weapon', 1),
    cover: integer('A pavise’s bonus to AC', 4),
    reflex: integer('A pavise’s bonus on Reflex saves', 2),
    hp: integer('A pavise’s hit points', 20, { min: 1 }),
    hardness: integer('A pavise’s hardness', 3),
  },
  changes(settings) {
    const figures = (grade: number): Pick<Item, 'armor' | 'weight'> => ({
      weight: Math.abs(settings.weight[grade] ?? 0),
      armor: {
        class: CLASSES[grade] ?? 'shield',
        bonus: Math.max(0, settings.bonus[grade] ?? 0),
        checkPenalty: Math.abs(settings.checkPenalty[grade] ?? 0),
        spellFailure: Math.min(100, Math.abs(settings.spellFailure[grade] ?? 0)),
      },
    });
    const awkward = ['bow', 'off hand'].map((tag): Modifier => ({
      stat: 'attack',
      amount: -settings.awkward,
      when: [tag],
    }));
    const withPavise = (id: string, label: string, run: Action['run']) =>
      offer(actions, { id, label, group: 'Pavise', when: ({ creature }) => Boolean(paviseOf(creature)), run });
    const shelter =
      (name: string, features: string[]): Action['run'] =>
      ({ table, creature }) => {
        detach(table, creature, ({ key }) => key === 'pavise');
        const modifiers: Modifier[] = [
          { stat: 'ac', amount: settings.cover },
          { stat: 'ref', amount: settings.reflex },
        ];
        addEffect(table, creature, {
          key: 'pavise',
          name,
          features: [...featuresFrom(...features), modifying(modifiers)],
          tags: ['fight'],
          ends: null,
        });
      };
    return [
      stage(contentInForce, 'add', ({ content }) =>
        content.items.add([
          ...[1, 2, 3].map((grade): Item => ({
            name: GRADES[grade] ?? '',
            stock: STOCK[grade]?.[0],
            kind: 'shield',
            price: PRICES[grade],
            ...figures(grade),
          })),
          { name: 'Pavise', stock: 'pavise', kind: 'goods', summary: 'Take cover behind it from the Actions menu.' },
        ]),
      ),
      stage(itemInForce, 'replace', (context) => {
        const { item } = context;
        const grade = STOCK.findIndex((ids) => ids.includes(item.base ?? item.stock ?? ''));
        if (grade < 0) return;
        const others = mapModifiers(item.features, (each) =>
          each.stat === 'attack' && Number(each.amount) <= 0 ? [] : each,
        );
        context.item = { ...item, ...figures(grade), features: grade === 0 ? [...others, modifying(awkward)] : others };
      }),
      add(defenseTerms, ({ table, target, touch }) => {
        if (touch || !table.state.fight?.active || target.ruleData['graded-shields']?.attackedAt !== table.state.now)
          return null;
        const buckler = target.gear?.find(({ equipped, armor }) => equipped && armor?.class === 'buckler');
        const shields = table
          .stats(target)
          .modifiers('ac')
          .filter(({ type }) => type?.startsWith('shield'));
        const own = shields.filter(({ label }) => buckler && label.startsWith(titleOf(buckler)));
        const [plain = 0, magic = 0] = own.map(({ amount }) => amount);
        // A shield spell that overlaps the buckler goes on protecting.
        const rival = Math.max(
          0,
          ...shields.filter((each) => each.type === 'shield' && !own.includes(each)).map(({ amount }) => amount),
        );
        const lost = Math.max(0, plain + magic - rival);
        return lost > 0 && term(-lost, 'Buckler already used this round');
      }),
      on(strikeResolved, ({ table, target }) => {
        if (target.gear?.some(({ equipped, armor }) => equipped && armor?.class === 'buckler'))
          kept.set(table, target, { attackedAt: table.state.now });
      }),
      stage(attackDeclared, 'permission', ({ table, creature, target }) => {
        if (table.stats(target).features.has('behind-a-pavise'))
          overrule(table, creature, `${target.name} has total cover behind a pavise.`);
      }),
      withPavise('pavise-fight', 'Fight from behind the pavise', shelter('Pavise: cover', [])),
      withPavise(
        'pavise-hide',
        'Hide behind the pavise',
        shelter('Pavise: total cover', ['behind a pavise', 'cannot attack']),
      ),
      withPavise('pavise-struck', 'The pavise is struck', ({ table, creature }) => {
        const wounds =
          kept.of(creature).paviseWounds +
          Math.max(0, table.number(null, 'Damage to the pavise', 0) - settings.hardness);
        const broken = wounds >= settings.hp && paviseOf(creature);
        kept.set(table, creature, { paviseWounds: broken ? 0 : wounds });
        table.log?.(
          'harm',
          `${creature.name}’s pavise ${broken ? 'is destroyed' : `has ${settings.hp - wounds} hp left`}.`,
        );
        if (!broken) return;
        detach(table, creature, ({ key }) => key === 'pavise');
        takeItem(table, creature, broken, 1);
      }),
    ];
  },
});
