import type { Disease, Symptom } from '../../model/affliction';
import { modifying, type ModifierRecipe } from '../../model/passive-features';
import type { Area, EffectRecipe, Outcome, Power } from '../../model/power';
import { DAY } from '../../model/time';
import type { Ability, ConditionId, DamageType, Modifiable, Save, Size } from '../../model/vocabulary';
import { condition, cue, damage, keyOf } from '../spells/notation';

/** Such as `1d6 con`. */
export type AbilityLoss = `${string} ${Ability}`;
type Of<Kind extends Symptom['kind']> = Extract<Symptom, { kind: Kind }>;
type Rest = Partial<Power>;

export { condition, cue, damage };

export const power = (name: string, outcomes: Outcome[], rest?: Rest): Power => ({
  key: keyOf(name) || 'power',
  name,
  outcomes,
  ...rest,
});
/** Says what a power's DC rests on, where its kind and its figure do not show that. */
export const basedOn = (basis: Ability | 'fixed', made: Power): Power =>
  basis === 'fixed' ? { ...made, fixedDc: true } : { ...made, dcAbility: basis };

export const save = (kind: Save, dc: number): Pick<Power, 'save'> => ({ save: { kind, dc } });
export const reflexHalf = (dc: number): Pick<Power, 'save'> => ({ save: { kind: 'ref', dc, half: true } });

/** Something lasting. Without `rounds` it lasts until removed. */
export const effect = (name: string, recipe: Partial<EffectRecipe>, rounds?: string): Outcome => ({
  kind: 'effect',
  effect: { key: keyOf(name), name, ...recipe },
  ...(rounds && { rounds }),
});

export const penalty = (name: string, amount: number, stats: Modifiable[], rounds?: string): Outcome =>
  effect(name, { features: [modifying(stats.map((stat) => ({ stat, amount })))] }, rounds);

/** Damage at the start of each of the victim's turns. */
export const lingering = (
  name: string,
  outcomes: Of<'damage'>[],
  rounds?: string,
  traits?: Partial<EffectRecipe>,
): Outcome => effect(name, { eachTurn: { outcomes }, ...traits }, rounds);

function loss(text: AbilityLoss): Of<'ability'> {
  const [amount = '', ability] = text.split(' ');
  return { kind: 'ability', ability: ability as Ability, amount };
}
const symptom = (given: AbilityLoss | Symptom): Symptom => (typeof given === 'string' ? loss(given) : given);

/** The book marks it (Ex), so it is not magic. */
export const ex = (bodily: Power): Power => ({ ...bodily, origin: 'extraordinary' });

/** What the DM settles by hand, after the save if there is one. */
export const special = (name: string, text: string, rest?: Rest): Power => power(name, [cue(text)], rest);

// Draining

export const energyDrain = (dc: number, levels = 1, feeds = 5): Power =>
  power('Energy drain', [{ kind: 'negative-levels', amount: `${levels}`, dc: `${dc}`, feeds }], {
    tags: ['energy drain'],
  });

export const abilityDamage = (name: string, amount: AbilityLoss, rest?: Rest): Power =>
  power(name, [loss(amount)], { affects: 'living', entry: 'ability-damage', ...rest });

/** A shadow's touch, which kills at Strength 0. */
export const deadlyWeakness = (amount: AbilityLoss): Power =>
  power('Strength damage', [{ ...loss(amount), fatal: true }], { affects: 'living', tags: ['negative'] });

/** The drainer gains `feeds` temporary hit points. */
export const abilityDrain = (name: string, amount: AbilityLoss, rest?: Rest, feeds = 5): Power =>
  power(name, [{ ...loss(amount), drain: true, feeds }], { tags: ['ability drain'], entry: 'ability-drain', ...rest });

// Poisons and diseases, which make their own saves

export const poison = (dc: number, initial: AbilityLoss | Symptom | Symptom[], secondary = initial): Power =>
  power(
    'Poison',
    [
      {
        kind: 'affliction',
        affliction: {
          type: 'poison',
          name: 'Poison',
          dc,
          initial: [initial].flat().map(symptom),
          secondary: [secondary].flat().map(symptom),
        },
      },
    ],
    { tags: ['poison'], origin: 'extraordinary', entry: 'poison' },
  );

/** `incubation` is in days. */
export const disease = (
  name: string,
  dc: number,
  incubation: string,
  losses: AbilityLoss[],
  more?: Partial<Disease>,
): Power =>
  power(
    name,
    [{ kind: 'affliction', affliction: { type: 'disease', name, dc, incubation, damage: losses.map(loss), ...more } }],
    { tags: ['disease'], origin: more?.supernatural ? 'supernatural' : 'extraordinary', entry: 'disease' },
  );

export const filthFever = (dc: number): Power => disease('Filth fever', dc, '1d3', ['1d3 dex', '1d3 con']);
export const ghoulFever = (dc: number): Power =>
  disease('Ghoul fever', dc, '1', ['1d3 con', '1d3 dex'], { supernatural: true });

/** `animal` is the biter's, as the bestiary names it. */
export const lycanthropy = (animal = 'Wolf'): Power =>
  power(
    'Curse of lycanthropy',
    [effect('Lycanthropy', { tags: ['curse'], visible: false, features: [{ id: 'lycanthropy', params: { animal } }] })],
    {
      ...save('fort', 15),
      affects: 'humanoid or giant',
      fixedDc: true,
    },
  );

// A save, or a condition

export const inflicts = (
  name: string,
  kind: Save,
  dc: number,
  id: ConditionId,
  rounds?: string,
  ...tags: string[]
): Power => power(name, [condition(id, rounds)], { ...save(kind, dc), tags });

export const paralysis = (dc: number, rounds: string, ...tags: string[]): Power =>
  ex(inflicts('Paralysis', 'fort', dc, 'paralyzed', rounds, 'paralysis', ...tags));

export const petrification = (name: string, dc: number): Power => ({
  ...inflicts(name, 'fort', dc, 'petrified', undefined, 'petrification'),
  entry: 'petrification',
});

/** As the spell. */
export const fear = (dc: number, casterLevel: number): Power => ({
  ...inflicts('Fear', 'will', dc, 'panicked', `${casterLevel}`, 'fear', 'mind-affecting'),
  onSave: [condition('shaken', '1')],
});

/** As *dominate person*. */
export const domination = (dc: number, casterLevel: number): Power =>
  power('Domination', [effect('Dominated', { tags: ['compulsion'], visible: false }, `${casterLevel * DAY}`)], {
    ...save('will', dc),
    range: { feet: 30 },
    tags: ['compulsion', 'mind-affecting'],
    casterLevel,
  });

export const frightfulPresence = (dc: number, radius: number): Power => ({
  ...presence(
    { shape: 'radius', feet: radius },
    inflicts('Frightful presence', 'will', dc, 'shaken', '4d6', 'fear', 'mind-affecting'),
  ),
  origin: 'extraordinary',
  action: 'free',
  entry: 'frightful-presence',
  affects: 'hd < level and not(dragon)',
  cases: [{ when: 'hd <= 4', ...save('will', dc), outcomes: [condition('panicked', '4d6')] }],
});

// Ways to reach many

export const breath = (area: Area, amount: string, type: DamageType, dc: number, recharge = '1d4'): Power =>
  power('Breath weapon', [damage(amount, type)], {
    ...reflexHalf(dc),
    area,
    recharge,
    tags: [type],
    entry: 'breath-weapon',
  });

export const gaze = (met: Power): Power => ({
  ...met,
  entry: 'gaze',
  passive: 'gaze',
  area: { shape: 'radius', feet: 30 },
});

/** One save against it is good for a day. */
export const presence = (area: Area, felt: Power): Power => ({ ...felt, area, onceADay: true });

export const aura = (radius: number, felt: Power): Power => ({
  ...presence({ shape: 'radius', feet: radius }, felt),
  passive: 'aura',
});

export const deathThroes = (dc: number, ...blast: Outcome[]): Power =>
  power('Death throes', blast, {
    ...reflexHalf(dc),
    area: { shape: 'radius', feet: 100 },
    action: 'free',
    origin: 'extraordinary',
    summary: 'When it is killed.',
  });

// Brute force

const bodily: Rest = { origin: 'extraordinary', action: 'free' };

export const rend = (amount: string): Power => power('Rend', [damage(amount, 'slashing')], bodily);
export const constrict = (amount: string, ...more: Outcome[]): Power =>
  power('Constrict', [damage(amount, 'bludgeoning'), ...more], bodily);
export const attach = (): Power => special('Attach', 'it holds on, and drains blood each round.', bodily);

export const trample = (amount: string, dc: number): Power =>
  power('Trample', [damage(amount, 'bludgeoning')], {
    ...reflexHalf(dc),
    entry: 'trample',
    origin: 'extraordinary',
    action: 'full-round',
    area: { shape: 'other', note: 'its path' },
  });

/** `hp` of damage against `ac` cuts a way out. Without `largest`, it swallows whatever is smaller than itself. */
export const swallowWhole = (
  crushing: string,
  digesting: string,
  type: DamageType,
  hp: number,
  ac: number,
  largest?: Size,
): Power =>
  power(
    'Swallow whole',
    [
      lingering('Swallowed', [damage(crushing, 'bludgeoning'), damage(digesting, type)], undefined, {
        tags: ['encounter'],
        conditions: ['grappling'],
        features: [{ id: 'swallowed', params: { hp, ac, ...(largest && { choice: largest }) } }],
      }),
    ],
    {
      origin: 'extraordinary',
      summary: `After a grapple check on a foe in its mouth. ${hp} damage from a light blade cuts a way out (AC ${ac}).`,
    },
  );

export function rage(name = 'Rage', gain = 4, rounds?: string, will = 0): Power {
  const modifiers: ModifierRecipe[] = [
    { stat: 'str', amount: gain },
    { stat: 'con', amount: gain },
    { stat: 'ac', amount: -2 },
  ];
  if (will > 0) modifiers.push({ stat: 'will', amount: will, type: 'morale' });
  return power(name, [effect(name, { features: [modifying(modifiers)] }, rounds)], { ...bodily, aim: 'self' });
}
