import type { Activation } from '../../../model/activation';
import { skillTitle } from '../../../model/tables/skills';
import { energyTypes } from '../../../model/vocabulary';
import { forceArmor } from '../../force-armor';
import { bonus, damage, half, lasting, only as when, penalty } from '../../spells/notation';
import {
  casts,
  charged,
  counted,
  daily,
  deed,
  entry,
  has,
  magicFields,
  onWearer,
  self,
  skilled,
  switched,
  upTo,
  weekly,
  works,
  type BookItem,
  type Magic,
  type More,
} from '../notation';
import { featherFalling, freedomOfMovement, summons } from './borrowed';

export const ringFields = (magic: Magic): More => ({
  kind: 'worn',
  slot: 'ring',
  weight: 0,
  ...magicFields('Forge Ring', magic),
});

const ring = (name: string, price: number, magic: Magic, description: string, more: More = {}) =>
  entry('ring', name, description, { ...ringFields(magic), price, ...more });

// prettier-ignore
const skillRings = () => ([['climbing', 'climb', 5, 5], ['jumping', 'jump', 2, 7], ['swimming', 'swim', 2, 7]] as const).flatMap(([name, skill, plain, improved]) =>
  ([['Ring', 5, plain], ['Improved ring', 10, improved]] as const).map(([kind, amount, level]) =>
    ring(`${kind} of ${name}`, 100 * amount ** 2, [`${level > 5 ? 'moderate' : 'faint'} transmutation`, level, `have ${amount} ranks in ${skillTitle(skill)}`],
      `The wearer has a +${amount} competence bonus on ${skillTitle(skill)} checks.`, { gives: skilled(amount, skill) })));

export const STORING =
  'Any caster can cast spells into it, from a scroll too, and one with metamagic takes up its raised level. The wearer knows which spells it holds and can cast each once, at the lowest caster level that the spell allows, with no components, experience cost or spell failure. That takes the spell’s casting time, and at least a standard action.';
export const storesSpells = (levels: number): More => ({
  stores: { levels },
  does: [{ name: 'Store a spell', ...self, ...deed('store-spell') }],
});

// prettier-ignore
const ELEMENTS: [element: string, weakness: string[], seems: string, powers: string, more: More & { does: Activation[] }][] = [
  ['air', ['earth'], 'feather falling', 'feather fall and resist energy (electricity) on the wearer and wind wall, all at will; gust of wind twice a day; air walk on the wearer once a day; and chain lightning once a week',
    { features: featherFalling, does: [casts('Resist energy (electricity)', 2, self), casts('Gust of wind', 2, daily(2)), casts('Wind wall', 3), casts('Air walk', 4, { ...self, ...daily(1) }), casts('Chain lightning', 6, weekly(1))] }],
  ['earth', ['air', 'electricity'], 'meld into stone', 'meld into stone on the wearer and soften earth and stone, both at will; stone shape twice a day; wall of stone once a day; passwall twice a week; and stoneskin on the wearer once a week',
    { does: [casts('Meld into stone', 3, self), casts('Soften earth and stone', 2), casts('Stone shape', 3, daily(2)), casts('Stoneskin', 4, { ...self, ...weekly(1) }), casts('Passwall', 5, weekly(2)), casts('Wall of stone', 5, daily(1))] }],
  ['fire', ['water', 'cold'], 'fire resistance 20', 'resistance to fire 20; burning hands at will; flaming sphere and pyrotechnics twice a day each; wall of fire once a day; and flame strike twice a week',
    { defenses: { resistances: { fire: 20 } }, does: [casts('Burning hands', 1), casts('Flaming sphere', 2, daily(2)), casts('Pyrotechnics', 2, daily(2)), casts('Wall of fire', 4, daily(1)), casts('Flame strike', 5, weekly(2))] }],
  ['water', ['fire'], 'water walking', 'water walk, create water and water breathing at will; wall of ice once a day; and ice storm and control water twice a week each',
    { does: [casts('Water walk', 3), casts('Create water', 0), casts('Water breathing', 3), casts('Wall of ice', 4, daily(1)), casts('Ice storm', 4, weekly(2)), casts('Control water', 4, weekly(2))] }],
];

// prettier-ignore
const elementalRings = () => ELEMENTS.map(([choice, weakness, seems, powers, { features = [], does, ...more }]) =>
  ring(`Ring of elemental command (${choice})`, 200_000, ['strong conjuration', 15, ['summon monster VI', ...does.map(({ spell }) => spell?.name.replace(/ \(.*/, '').toLowerCase())].join(', ')],
    `It seems a mere ring of ${seems} until each new wearer wakes it by some deed, such as slaying an elemental of its kind alone. Elementals of ${choice} then cannot attack the wearer or come within 5 feet. The wearer may give that up to charm one, as by charm monster (Will DC 17); if that fails, the protection is lost and no second try is allowed.\n\nCreatures of the Plane of ${choice[0]?.toUpperCase()}${choice.slice(1)} attack the wearer at −1. The wearer saves against them with a +2 resistance bonus, attacks them with a +4 morale bonus, ignores their damage reduction, and can talk with them. They respect a wearer of like alignment, and fear or hate an opposed one. The wearer saves at −2 against ${weakness.join(' and ')} effects.\n\nThe ring also gives ${powers}.`,
    { ...more, features: [...features, has('elemental-command', { choice })], does: [...does, casts('Charm monster', 4, { name: 'Charm an elemental', dc: 17 })],
      gives: [...when(`vs ${choice}`, [...bonus(4, 'morale', 'attack'), ...bonus(1, 'untyped', 'ac')]), ...weakness.flatMap((tag) => when(tag, penalty(-2, 'saves')))],
      left: ['Until the ring is woken it has only its lesser power.', 'An elemental that resists the charm can attack the wearer freely.'] }));

const NIGHT = 'Only outdoors at night, or in darkness.';

// prettier-ignore
export const rings = (): BookItem[] => [
  ring('Ring of animal friendship', 10_800, ['faint enchantment', 3, 'charm animal'], 'On command it charms an animal, as if its wearer had cast charm animal.', { does: [casts('Charm animal', 1)] }),
  ring('Ring of blinking', 27_000, ['moderate transmutation', 7, 'blink'], 'On command its wearer blinks, as by the spell.', { does: [casts('Blink', 3, self)] }),
  ring('Ring of chameleon power', 12_700, ['faint illusion', 3, 'disguise self, invisibility'], 'As a free action its wearer blends into the background, for a +10 competence bonus on Hide checks. It also casts disguise self at will, as a standard action.',
    { gives: skilled(10, 'hide'), does: [casts('Disguise self', 1, self)] }),
  ...skillRings(),
  ring('Ring of counterspells', 4000, ['moderate evocation', 11, 'imbue with spell ability'], 'One spell of 1st to 6th level can be cast into it, and never out again. The next time that this spell is cast on the wearer, the ring counters it, with no action and even without the wearer’s knowledge. It is then empty, and can be filled anew.',
    { ...storesSpells(6), stores: { levels: 6, single: true, release: 'never' }, features: [has('counters-stored-spell')] }),
  ring('Ring of djinni calling', 125_000, ['strong conjuration', 17, 'gate'], 'Rubbing it, a standard action, calls one particular djinni, who comes in the next round and serves faithfully for up to an hour a day. If that djinni is ever killed, the ring is worthless.',
    { does: [summons('Djinni', '600', daily(1))], left: ['The djinni arrives a round after the call, and its death ends the ring’s magic.'] }),
  ...elementalRings(),
  ...energyTypes.flatMap((type) => ['Minor', 'Major', 'Greater'].map((degree, step) =>
    ring(`${degree} ring of ${type} resistance`, 12_000 + 16_000 * step, [`${step > 1 ? 'moderate' : 'faint'} abjuration`, 3 + 4 * step, 'resist energy'],
      `Whenever its wearer would take ${type} damage, ${10 * (step + 1)} points come off it.`, { defenses: { resistances: { [type]: 10 * (step + 1) } } }))),
  ring('Ring of evasion', 25_000, ['moderate transmutation', 7, 'jump'], 'Its wearer has evasion, and takes no damage on making a Reflex save for half.', { features: [has('evasion')] }),
  ring('Ring of feather falling', 2200, ['faint transmutation', 1, 'feather fall'], 'Whenever its wearer falls more than 5 feet, feather fall takes effect at once.', { features: featherFalling }),
  ring('Ring of force shield', 8500, ['moderate evocation', 9, 'wall of force'], 'A free action raises or drops a shield of force, which is wielded as a heavy shield for +2 Armor Class. It has no weight, check penalty or spell failure.',
    { does: [works('Force shield', '+2 shield bonus, good against the incorporeal.', { ...onWearer, tags: ['force'] }, [lasting(null, forceArmor(2, 'shield'))], { ...switched, action: 'free' })] }),
  ring('Ring of freedom of movement', 40_000, ['moderate abjuration', 7, 'freedom of movement'], 'Its wearer is always under freedom of movement: no paralysis, slowing magic, web or grapple can hold them, and water hinders neither their movement nor their blows.', { features: freedomOfMovement() }),
  ring('Ring of friend shield (pair)', 50_000, ['moderate abjuration', 10, 'shield other'], 'The wearer of either ring can at any time cast shield other on the wearer of its mate, at any distance. One ring alone does nothing.', { does: [casts('Shield other', 2)] }),
  ring('Ring of invisibility', 20_000, ['faint illusion', 3, 'invisibility'], 'On command its wearer turns invisible, as by the spell.', { does: [casts('Invisibility', 2, self)] }),
  ring('Ring of mind shielding', 8000, ['faint abjuration', 3, 'nondetection'], 'Detect thoughts and discern lies fail against its wearer, and so does any magic that would tell their alignment.',
    { features: [has('proof-against-spells', { choice: 'detect-thoughts discern-lies detect-chaos detect-evil detect-good detect-law' })] }),
  ...upTo(5).map((amount) => ring(`Ring of protection +${amount}`, 2000 * amount ** 2, ['faint abjuration', 5, `shield of faith, CL ${3 * amount}`], `Its wearer has a +${amount} deflection bonus to Armor Class.`, { gives: bonus(amount, 'deflection', 'ac') })),
  ring('Ring of the ram', 8600, ['moderate transmutation', 9, 'bull’s strength, telekinesis'], 'On command a ram’s head of force strikes one target within 50 feet, as a ranged attack with no penalty for distance. It deals 1d6 damage for each charge spent, up to three. A target within 30 feet is also bull rushed by a Large creature with Strength 25, at +1 for two charges and +2 for three. The ram can burst doors with Strength 25, 27 or 29 instead. The ring has 50 charges, and no magic once they are gone.',
    { ...charged(50), does: upTo(3).map((amount) => ({ name: `Ram for ${amount}d6`, charges: amount, ...deed('ram', { amount }) })) }),
  ring('Ring of regeneration', 90_000, ['strong conjuration', 15, 'regenerate'], 'A living wearer heals 1 hit point for each level every hour, and as much nonlethal damage every 5 minutes, which the Heal skill cannot speed. Lost limbs and organs grow back as by regenerate. It mends only what was suffered while it was worn.',
    { features: [has('hourly-healing')], left: ['Wounds from before the ring was put on do not heal by it.'] }),
  ring('Ring of shooting stars', 50_000, ['strong evocation', 12, 'light, faerie fire, fireball, lightning bolt'], 'Under the night sky or in darkness it gives dancing lights once an hour, light twice a night, ball lightning once a night and three shooting stars a week.\n\nBall lightning is one to four globes that last 4 rounds, move 120 feet a round within a range of 120 feet, and can be let loose at any time before sunrise. Each discharges at whoever comes within 5 feet: one ball for 4d6 electricity, or two for 3d6, three for 2d6 or four for 1d6 each. A shooting star flies straight for up to 70 feet. The first creature in its path that fails a DC 13 Reflex save takes 12 damage from the blow and 24 fire damage, and others within 5 feet of the burst take the fire (Reflex DC 13 for half).\n\nUnderground, or indoors at night, it gives faerie fire twice a day and a spark shower once a day. The sparks fill an arc 20 feet long and 10 wide, and deal 2d8 damage, or 4d8 to whoever has metal armor or a metal weapon.',
    { does: [casts('Dancing lights', 0, { uses: 1, per: 'hour' }), casts('Light', 0, daily(2)),
      ...upTo(4).map((balls) => works(`Ball lightning ×${balls}`, `${5 - balls}d6 electricity from each ball. ${NIGHT}`, { range: { feet: 120 }, missiles: `${balls}`, tags: ['electricity'] }, [damage(`${5 - balls}d6`, 'electricity')], { ...daily(1), pool: 'ball-lightning' })),
      works('Shooting star', `12 damage and 24 fire to the first target, and 24 fire to the others. ${NIGHT}`, { range: { feet: 70 }, area: { shape: 'radius', feet: 5 }, tags: ['fire'], save: { ...half('ref'), dc: 13 },
        cases: [{ when: 'first', save: { kind: 'ref', dc: 13 }, outcomes: [damage('12'), damage('24', 'fire')], onSave: [damage('12', 'fire')] }] }, [damage('24', 'fire')], weekly(3)),
      casts('Faerie fire', 1, daily(2)),
      works('Spark shower', '2d8 damage, or 4d8 to those in metal. Only underground, or indoors at night.', { area: { shape: 'cone', feet: 20 } }, [damage('2d8')], { ...daily(1), ...deed('sparks', { dice: '4d8' }) })] }),
  ...([['Minor ring', 18_000, 'faint', 5, 3], ['Ring', 50_000, 'moderate', 9, 5], ['Major ring', 200_000, 'strong', 17, 10]] as const).map(([kind, price, strength, level, levels]) =>
    ring(`${kind} of spell storing`, price, [`${strength} evocation`, level, 'imbue with spell ability'], `It holds up to ${levels} levels of spells. ${STORING}`, storesSpells(levels))),
  ring('Ring of spell turning', 98_280, ['strong abjuration', 13, 'spell turning'], 'Three times a day, on command, it throws back the next nine levels of spells that are cast at its wearer, as spell turning does.',
    { does: [casts('Spell turning', 7, { ...self, ...daily(3), ...deed('fixed-points', { amount: 9 }) })] }),
  ring('Ring of sustenance', 2500, ['faint conjuration', 5, 'create food and water'], 'Its wearer needs no food or drink, and two hours of sleep do the work of eight. It starts to work after a week on the finger, and needs another week whenever it has been taken off.', { defenses: { immunities: ['starvation', 'thirst'] }, left: ['Count its first week, and shorten the wearer’s rest.'] }),
  ring('Ring of telekinesis', 75_000, ['moderate transmutation', 9, 'telekinesis'], 'On command it casts telekinesis.', { does: [casts('Telekinesis', 5)] }),
  ring('Ring of three wishes', 97_950, ['strong evocation', 20, 'wish|miracle'], 'Each of its three rubies holds a wish, and vanishes when that is used. With the last goes the ring’s magic. One found as treasure has 1d3 left.',
    { ...charged(3), does: [casts('Wish', 9, { charges: 1 })], cost: [11_475, 15_918] }),
  ring('Ring of water walking', 15_000, ['moderate transmutation', 9, 'water walk'], 'Its wearer is always under water walk, and treads on any liquid as on firm ground.'),
  ...([['I', 20_000], ['II', 40_000], ['III', 70_000], ['IV', 100_000]] as const).map(([numeral, price], index) =>
    ring(`Ring of wizardry ${numeral}`, price, [`${index ? 'strong' : 'moderate'} (no school)`, 11 + 3 * index, 'limited wish'],
      `An arcane caster who wears it has twice the usual spells a day of level ${index + 1}. Bonus spells for a high score or a specialty are not doubled.`, { features: [has('wizardry', { amount: index + 1 })] })),
  ring('Ring of X-ray vision', 25_000, ['moderate divination', 6, 'true seeing'], 'On command its wearer sees up to 20 feet into and through solid matter, as if in good light. The sight passes a foot of stone, an inch of common metal or 3 feet of wood or earth, and no lead. Each minute after the first ten in a day deals 1 Constitution damage.',
    { does: [counted('X-ray vision for a minute', 'After ten minutes in a day, each deals 1 Constitution damage.', deed('tiring', { amount: 10 }))] }),
];
