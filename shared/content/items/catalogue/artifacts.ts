import { modifying } from '../../../model/passive-features';
import { energyTypes } from '../../../model/vocabulary';
import { damage, lasting, negates, only as when, penalty } from '../../spells/notation';
import { armorNamed, weaponNamed } from '../arms';
import {
  being,
  casts,
  counted,
  daily,
  entry,
  has,
  once,
  rejects,
  self,
  works,
  type BookItem,
  type More,
} from '../notation';
import { summons } from './borrowed';
import { madeFrom } from './specific-armor';
import { weaponLike } from './specific-weapons';
import { RETRIBUTION, retributiveStrike, staff } from './staffs';

const artifact = (name: string, aura: string, casterLevel: number, description: string, more: More = {}) =>
  entry('artifact', name, description, { aura, casterLevel, artifact: true, ...more });
const mighty = { artifact: true, casterLevel: 20 };

// prettier-ignore
const CARDS: [title: string, text: string, does?: ReturnType<typeof lasting>][] = [
  ['Balance', 'Take a radically different alignment, or a negative level.'], ['Comet', 'Beat the next hostile monster alone to gain a level.'], ['Donjon', 'Imprisoned, without gear or spells. Draw no more.'],
  ['Euryale', '−1 on all saves, until the Fates or a deity lifts it.', lasting(null, { key: 'euryale', name: 'Euryale', tags: ['lasting'], features: [modifying(penalty(-1, 'saves'))] })],
  ['The Fates', 'Avoid or undo any one event, for yourself alone.'], ['Flames', 'An outsider is your enemy to the death, and strikes within 1d20 days.'], ['Fool', 'Lose 10,000 XP and draw again. The card is discarded.'],
  ['Gem', 'Gain 25 jewels of 2,000 gp or 50 gems of 1,000 gp.'], ['Idiot', '1d4 + 1 Intelligence drain. You may draw again.', { kind: 'ability', ability: 'int', amount: '1d4+1', drain: true }],
  ['Jester', 'Gain 10,000 XP or two more draws. The card is discarded.'], ['Key', 'A major magic weapon that you can use appears.'], ['Knight', 'A 4th-level fighter of your kind serves you for life.'],
  ['Moon', '1d4 wishes, to be used within as many minutes.'], ['Rogue', 'A friend secretly becomes your enemy.'], ['Ruin', 'Lose all that you own but magic items.'],
  ['Skull', 'Fight a dread wraith that cannot be turned. Helpers get their own, and the slain are gone for ever.'], ['Star', 'A +2 inherent bonus to the ability of your choice.'],
  ['Sun', 'Gain 50,000 XP and a useful medium wondrous item.'], ['Talons', 'Lose every magic item.'],
  ['Throne', '+6 on Diplomacy, and a small keep to place within an hour.', lasting(null, { key: 'throne', name: 'Throne', tags: ['lasting'], features: [modifying(when('diplomacy', penalty(6, 'skills')))] })],
  ['Vizier', 'Have one question fully answered within a year.'], ['The Void', 'Your soul is imprisoned far away, where a wish can only find it. Draw no more.'],
];

const talisman = (name: string, own: string, foe: string) =>
  artifact(
    name,
    `strong evocation [${own}]`,
    18,
    `Six times, a divine caster who is ${own} can have the earth swallow for ever a divine caster who is ${foe} and stands on solid ground within 100 feet. The victim has a DC 19 Reflex save unless the user is a paragon of the creed. Its touch deals 6d6 damage to a neutral divine caster, and 8d6 to one who is ${foe}.`,
    {
      charges: 6,
      does: [
        works(
          'Flaming crack',
          'The victim is swallowed up.',
          { range: { feet: 100 }, affects: foe, save: { ...negates('ref'), dc: 19 } },
          [{ kind: 'death', outright: true, body: 'destroyed' }],
          { charges: 1, needs: being(own) },
        ),
      ],
      left: [
        'Both user and victim must be divine casters.',
        'Deal its damage to the wrong divine caster who touches it.',
      ],
    },
  );

// prettier-ignore
const ORBS = { black: ['Fly', 3], blue: ['Haste', 3], brass: ['Teleport', 5], bronze: ['Scrying', 4], copper: ['Suggestion', 3], gold: null, green: ['Spectral hand', 2], red: ['Wall of fire', 4], silver: ['Cure critical wounds', 4], white: ['Protection from energy (cold)', 3] } as const;

// prettier-ignore
export const artifacts = (): BookItem[] => [
  artifact('Book of infinite spells', 'strong (all schools)', 18, 'It has 1d8 + 22 pages, each with a major scroll’s spell, arcane or divine by even chance. Its owner, near it or not, can cast the open page once a day as if from a scroll, or four times if the spell is on their list. A page never turns back, and the book vanishes after the last. Each casting may turn it: 10% for a spell that the caster could use, 20% for another caster’s, and for someone with no spells 25% if divine and 30% if arcane. Such an owner also has a negative level.',
    { weight: 3, kind: 'worn', features: [rejects('not(cl)')], left: ['Give it the spell of its open page, and roll for the page to turn.'] }),
  artifact('Deck of many things', 'strong (all schools)', 20, `Whoever draws says first how many cards, and must draw them all, each within an hour of the last, and never more. Each card goes back, except for the Fool and the Jester.\n\n|Card|What it brings\n${CARDS.map(([title, text]) => `|${title}|${text}`).join('\n')}`,
    { does: [{ name: 'Draw a card', ...self, steps: [{ kind: 'table', table: { die: 22, rows: CARDS.map(([title, text, does], index) => ({ from: index + 1, to: index + 1, title, text, ...(does && { outcomes: [does] }) })) } }] }], left: ['Carry out every card but Euryale, the Idiot and the Throne.'] }),
  madeFrom('artifact', weaponNamed('Warhammer'), 'Hammer of thunderbolts', undefined, null, 'A Large +3 returning warhammer that deals 4d6 damage, with a range increment of 30 feet. When it hits from a throw, all within 90 feet are stunned for a round (Fortitude DC 15 negates). For a wielder who knows what it is and wears both a belt of giant strength and gauntlets of ogre power, it is +5, those two bonuses add up, and a giant that it hits dies (Fortitude DC 20 negates).',
    { ...mighty, aura: 'strong evocation, necromancy and transmutation', enhancement: 3, weight: 15, ...weaponLike('Warhammer', { damage: '4d6', range: 30 }), features: [has('returning')],
      does: [works('Thunderclap', 'After a hit from a throw.', { area: { shape: 'radius', feet: 90 }, tags: ['sonic'], save: { ...negates('fort'), dc: 15 } }, [{ kind: 'condition', condition: 'stunned', rounds: '1' }], { action: 'free' })], left: ['For a wielder with the belt and the gauntlets, raise it to +5 and have giants save or die.'] }),
  artifact('Philosopher’s stone', 'strong transmutation', 20, 'Broken open (DC 20), it yields a quicksilver that keeps for 24 hours. With it an arcane caster turns 5,000 pounds of iron to silver or 1,000 of lead to gold. Mixed with a cure potion instead, it is an oil of true resurrection.', { weight: 3, does: [counted('Transmute', 'Iron to silver, or lead to gold.', once), casts('True resurrection', 9, once)] }),
  artifact('Sphere of annihilation', 'strong transmutation', 20, 'Whatever touches this 2-foot hole in the world is gone, beyond any help but a deity’s. To move it takes a control check each round, as a move action: 1d20 + level + Intelligence against DC 30, opposed if there is a rival. Control starts within 40 feet and then reaches 10 feet more for each level. It moves 10 feet, and 5 more for each 5 points above 30; on a failure it slides 10 feet towards whoever tried.\n\nGate destroys it (01–50), does nothing (51–85) or flings everything within 180 feet to another plane. A rod of cancellation destroys both, for 2d6 × 10 damage within 60 feet. Nothing dispels it.',
    { does: [works('Annihilate', 'The creature is gone.', { origin: 'supernatural', action: 'free' }, [{ kind: 'death', outright: true, body: 'destroyed' }])], left: ['Roll the control checks.'] }),
  staff('Staff of the magi', undefined, ['strong (all schools)', 20, null], 'Detect magic 0/0, Enlarge person 1/0, Hold portal 1/0, Light 0/0, Mage armor 1/0, Mage hand 0/0, Dispel magic 3/1, Fireball 3/1, Ice storm 4/1, Invisibility 2/1, Knock 2/1, Lightning bolt 3/1, Passwall 5/1, Pyrotechnics 2/1, Wall of fire 4/1, Web 2/1, Summon monster IX 9/2, Plane shift 7/2, Telekinesis 5/2',
    `It gives spell resistance 23. With that lowered it absorbs arcane spells as a rod of absorption does, and turns their levels into charges without telling how many. Going over 50 sets off its retributive strike.\n\n${RETRIBUTION}`, { artifact: true, kind: 'worn', defenses: { spellResistance: 23 }, does: [retributiveStrike], left: ['Add the charges of the spells that it absorbs.'] }, 'artifact'),
  talisman('Talisman of pure good', 'good', 'evil'), talisman('Talisman of ultimate evil', 'evil', 'good'),
  artifact('Talisman of the sphere', 'strong transmutation', 16, 'An arcane caster who holds it doubles the modifier to control a sphere of annihilation, and once in control checks only every other round. Anyone else who picks it up takes 5d6 damage.', { weight: 1, left: ['Double the control check, or deal the damage.'] }),
  artifact('Talisman of reluctant wishes', 'strong conjuration', 20, 'Touching it calls for a DC 15 Charisma check. On a failure it is a stone of weight, which deals 5d6 damage and vanishes if it is discarded. On a success it stays for 5d6 hours or one wish. On a natural 20 it stays for a month for each point of Charisma, grants a wish for each 6 points, and throbs in the hand within 20 feet of a trap. It leaves behind a diamond worth 10,000 gp.', { weight: 1, does: [casts('Wish', 9)], left: ['Roll the check, and count its wishes.'] }),
  artifact('The Moaning Diamond', 'overwhelming', 20, 'This fist-sized, ever-moaning stone casts stone shape on 5,000 cubic feet three times a day. It summons one elder earth elemental at a time, with the most hit points, which serves until slain; the next can come 24 hours later.', { does: [casts('Stone shape', 3, daily(3)), summons('Elder earth elemental', null, daily(1))], left: ['Give the elemental its maximum hit points.'] }),
  ...Object.entries(ORBS).map(([color, spell]) => artifact(`Orb of dragonkind (${color})`, 'overwhelming', 10,
    `It holds an ancient ${color} dragon. Its bearer dominates such dragons within 500 feet (Will DC 25, with no spell resistance), has that dragon’s Armor Class and saves in place of their own, is immune to its breath, and breathes it three times a day. The bearer senses dragons within 10 miles, or 100 for this kind, knows the place and age of those within one, can talk with the other orbs’ bearers, and is hated by all dragons for ever. ${spell ? `Once a round it casts ${spell[0].toLowerCase()}.` : 'It can use each power of each other orb once a day, and dominate another bearer within a mile (Will DC 23).'}`,
    { does: [casts('Dominate monster', 9, { dc: 25 }), ...(spell ? [casts(spell[0], spell[1])] : []), counted('Breath weapon', `As an ancient ${color} dragon’s.`, daily(3))], left: ['Take the Armor Class, the saves and the breath from the dragon’s entry.'] })),
  madeFrom('artifact', weaponNamed('Heavy mace'), 'The Saint’s Mace', undefined, null, 'This worn cudgel is a +5 holy, axiomatic heavy mace of disruption, which casts searing light at will at caster level 20.', { ...mighty, enhancement: 5, features: [has('holy'), has('axiomatic'), has('disruption')], does: [casts('Searing light', 3)] }),
  artifact('The Shadowstaff', 'overwhelming', 20, 'Its wielder has +4 to Armor Class and on Reflex saves, but −2 on attacks, saves and checks in sunlight or utter darkness. Three times a day each, it summons 2d4 shadows that cannot be turned, makes its wielder a shadow that moves as in gaseous form, and shoots a ray 100 feet for 10d6 cold. Once a month it summons a nightcrawler.',
    { kind: 'worn', gives: penalty(4, 'ac', 'ref'), does: [summons('Shadow', 'cl', daily(3), '2d4'), summons('Nightcrawler', 'cl', { uses: 1, per: 'month' }), casts('Gaseous form', 3, { ...self, ...daily(3) }), works('Shadow bolt', 'A ray for 10d6 cold.', { touch: 'ranged', range: { feet: 100 }, tags: ['cold'] }, [damage('10d6', 'cold')], daily(3))], left: ['Apply its −2 in sunlight or utter darkness.'] }),
  madeFrom('artifact', armorNamed('Heavy steel shield'), 'The Shield of the Sun', undefined, null, 'This +5 heavy shield gives spell resistance 15, resistance 10 to every energy, and the spells of a 20th-level paladin with Wisdom 20 on top of any others. Once a year its owner must go on a quest for a lawful good deity. An evil or chaotic bearer has four negative levels.',
    { ...mighty, enhancement: 5, defenses: { spellResistance: 15, resistances: Object.fromEntries(energyTypes.map((type) => [type, 10])) }, features: [rejects('is_evil or is_chaotic', 4)], left: ['Add the paladin’s spells.'] }),
];
