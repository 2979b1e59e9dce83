// The weapons and armor that suit an NPC, judged by their figures.
import { maxBy, sortBy } from 'es-toolkit';
import { average } from '../../formula/evaluate';
import type { Item } from '../../model/item';
import { carryingCapacity } from '../../model/tables/carrying-capacity';
import { launcherOf, weaponFigures } from '../../model/tables/weapons';
import { abilityModifier, bySize, sizes } from '../../model/vocabulary';
import { attainments, unmet } from '../../rules/character/building/prerequisites';
import { isSuit } from '../../rules/creature/statistics/load';
import { listsInForce, type Step } from '../../rules/points/building';
import { isMetal } from '../classes/features/druid';
import { plainItems } from '../items/catalogue';
import type { Draft } from './draft';
import { neededFeats } from './feats';
import { hasFeature, type Style } from './style';

export interface Arms {
  /** The kind of weapon that it fights with and need not buy. */
  innate?: string;
  melee?: Item;
  ranged?: Item;
  ammunition?: Item;
  armor?: Item;
  shield?: Item;
}

type Weapon = NonNullable<Item['weapon']>;

const figuresOf = ({ like, traits }: Weapon) => weaponFigures({ kind: like, traits });

const harmOf = ({ damage, threat, multiplier }: Weapon) =>
  average(damage ?? '0') * (1 + ((21 - threat) * (multiplier - 1)) / 10);

const isAwkward = (weapon: Weapon) =>
  weapon.damage === null ||
  !!weapon.properties?.includes('nonlethal') ||
  figuresOf(weapon).traits.some((trait) => ['reach', 'unarmed', 'slow reload', 'mounted charge'].includes(trait));

function suits(style: Style, weapon: Weapon): boolean {
  const { use } = weapon;
  if (style === 'two-handed') return use === 'two-handed';
  if (style === 'finesse' || style === 'archer') return use === 'light' || figuresOf(weapon).traits.includes('finesse');
  return style === 'caster' ? use === 'light' || figuresOf(weapon).traits.includes('double') : use === 'one-handed';
}

/** What its weapons and ammunition weigh, at most. */
const OTHER_POUNDS = 14;

function protection(draft: Draft, steps: readonly Step[], isTrained: (kind: string) => boolean, wealth: number): Arms {
  const { style, levels, race, phrase } = draft;
  const { scores } = steps.at(-1) as Step;
  const classes = levels.map(({ characterClass }) => characterClass);
  const arcane = classes.filter(({ magic, casting, kind }) => casting && magic === 'arcane' && kind !== 'prestige');
  if (style === 'unarmed' || phrase.folk?.means || arcane.some((each) => !each.castsInLightArmor)) return {};
  const isLight = arcane.length > 0 || style === 'finesse' || style === 'archer';
  const shunsMetal = classes.some((each) => hasFeature(each, 'no-metal-armor'));
  const capacity = carryingCapacity(scores.str, race.size);
  const share =
    sizes.indexOf(race.size) < sizes.indexOf('Medium') ? 0.5 : bySize([1, 1, 1, 1, 1, 2, 5, 8, 12], race.size);
  const stock = plainItems()
    .map(({ item }) => item)
    .filter((item) => item.armor && !(shunsMetal && isMetal(item)) && (item.price ?? 0) <= wealth * 0.45);
  const armor = maxBy(
    stock.filter(({ armor, weight = 0 }) => {
      if (!armor || !isSuit(armor.class) || !isTrained(`${armor.class} armor`)) return false;
      const most = capacity[armor.class === 'light' ? 'light' : 'medium'];
      return (!isLight || armor.class === 'light') && (weight + OTHER_POUNDS) * share <= most;
    }),
    ({ armor: { bonus = 0, maxDex = Infinity, checkPenalty = 0 } = {} }) =>
      bonus + Math.min(maxDex, abilityModifier(scores.dex)) - checkPenalty / 20,
  );
  const carries = (style === 'shield' || style === 'priest') && arcane.length === 0 && isTrained('shields');
  const shields = carries ? stock.filter(({ armor }) => armor?.class === 'shield') : [];
  return { armor, shield: maxBy(shields, ({ armor, price = 0 }) => (armor?.bonus ?? 0) + price / 1000) };
}

/** Only what it is trained in, and can afford out of `wealth`. */
export function chooseArms(draft: Draft, steps: readonly Step[], wealth: number): Arms {
  const { style, chance, phrase, rules, content } = draft;
  if (style === 'beast') return {};
  const has = attainments(draft, steps);
  const isTrained = (kind: string) => has.features.some(({ id }) => id === kind.replaceAll(' ', '-'));
  const needed = neededFeats(draft.needs, content).flatMap(({ choice }) => choice ?? []);
  const liked = [...needed, ...(phrase.folk?.weapons ?? [])];
  const usable = rules
    .decide(listsInForce, draft)
    .weapons()
    .flatMap((item) => {
      const { weapon, price = 0, enhancement, own } = item as Item & { own?: boolean };
      if (!weapon || own || enhancement || isAwkward(weapon) || price > Math.max(2, wealth / 4)) return [];
      const isForTwoHands = style !== 'two-handed' && figuresOf(weapon).traits.includes('hand and a half');
      return isForTwoHands || unmet({ proficient: true }, has, weapon.like).length > 0 ? [] : { item, weapon };
    });
  const best = (among: typeof usable, fits: (weapon: Weapon) => boolean, spread: number) => {
    const isLiked = ({ weapon }: (typeof usable)[number]) => liked.includes(weapon.like);
    const fitting = [among.filter(isLiked), among.filter(({ weapon }) => fits(weapon)), among].find(
      ({ length }) => length,
    );
    const ranked = sortBy(fitting ?? [], [({ weapon }) => -harmOf(weapon)]);
    const least = (ranked[0] ? harmOf(ranked[0].weapon) : 0) * spread;
    return chance.pick(ranked.filter((each) => isLiked(each) || harmOf(each.weapon) >= least))?.item;
  };
  const swung = usable.filter(({ weapon }) => weapon.use !== 'projectile' && weapon.use !== 'thrown');
  const shooting = usable.filter(({ weapon }) => launcherOf(figuresOf(weapon)) && weapon.training !== 'exotic');
  const strength = abilityModifier((steps.at(-1) as Step).scores.str);
  const isBow = (weapon: Weapon) =>
    launcherOf(figuresOf(weapon)) === 'bow' && !!figuresOf(weapon).like === strength > 0;
  const bow = phrase.folk?.means || style === 'unarmed' ? undefined : best(shooting, isBow, 1);
  const launcher = bow?.weapon && launcherOf(figuresOf(bow.weapon));
  const rating = Math.min(strength, Math.floor(wealth / 1000));
  const isRated = bow?.weapon && figuresOf(bow.weapon).like && launcher === 'bow' && rating > 0;
  const hasBlade = draft.levels.some(({ characterClass }) => hasFeature(characterClass, 'mind-blade'));
  const innate = style === 'unarmed' ? 'unarmed strike' : hasBlade ? 'mind blade' : undefined;
  return {
    innate,
    melee: innate ? undefined : best(swung, (weapon) => suits(style, weapon), 0.85),
    ranged: isRated ? { ...bow, weapon: { ...(bow.weapon as Weapon), rating } } : bow,
    ammunition: launcher && plainItems().find(({ item }) => item.ammunition === launcher)?.item,
    ...protection(draft, steps, isTrained, wealth),
  };
}
