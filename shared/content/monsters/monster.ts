import { once, sum } from 'es-toolkit';
import { defaultSheet } from '../../model/defaults';
import { featureId, featuresFrom } from '../../model/feature-text';
import type { Glance } from '../../model/listed-monster';
import type { Modifier } from '../../model/modifier';
import { unusualExtent } from '../../model/movement';
import { readMovement } from '../../model/movement-text';
import type { Sheet } from '../../model/sheet';
import { alignments } from '../../model/vocabulary';
import * as lines from './block-lines';
import { withKnownDcs } from './save-dcs';
import type { StatBlock } from './stat-block';

/** A built-in monster. Its block and its sheet are made when they are first read. */
export interface Monster {
  id: string;
  name: string;
  summary: string;
  environment: string;
  readonly block: StatBlock;
  readonly glance: Glance;
  readonly sheet: Sheet;
}

const seesInTheDark = /Aberration|Construct|Dragon|Elemental|Magical Beast|Monstrous|Outsider|Undead|Vermin/;
const seesInDimLight = /Animal|Construct|Dragon|Fey|Giant|Magical Beast|Plant|angel|archon/;

function featuresOf({ is, has, lacks = '', specials = [] }: StatBlock): Sheet['features'] {
  const own = [
    ...featuresFrom(...lines.list(has)),
    ...specials.flatMap((special) => ('key' in special ? [] : (special.feature ?? []))),
  ];
  const kind = is.slice(2).join();
  const usual = featuresFrom(
    ...(seesInTheDark.test(kind) ? ['darkvision 60 ft.'] : []),
    ...(seesInDimLight.test(kind) ? ['low-light vision'] : []),
  );
  const settled = [...own, ...featuresFrom(...lines.list(lacks))];
  return [...own, ...usual.filter(({ id }) => !settled.some((feature) => feature.id === id))];
}

function hitDiceOf(block: StatBlock): Pick<Sheet, 'classes' | 'racialHitDice' | 'hp' | 'hpDice'> {
  const [dice, hp] = block.hd;
  const [, parts, die = ''] = /^1\/(\d+)(d.*)$/.exec(dice) ?? [];
  const count = parts ? 1 / Number(parts) : sum(Array.from(dice.matchAll(/(\d+)d/g), ([, each]) => Number(each)));
  const levels = block.levels ?? (block.class ? { [block.class]: count } : {});
  return {
    classes: Object.entries(levels).map(([name, level]) => ({ name, level })),
    racialHitDice: count - sum(Object.values(levels)),
    hp,
    hpDice: parts ? `max(1, floor(1${die.replace(/^d\d+/, `$& / ${parts}`)}))` : dice,
  };
}

function sheetOf(id: string, block: StatBlock): Sheet {
  const [alignment, size, type, ...subtypes] = block.is;
  const [str, dex, con, int, wis, cha] = block.scores;
  const { skills, conditional } = lines.skillsOf(block);
  const saves = lines
    .amountsIn(block.saveBonuses)
    .map(([against, amount]): Modifier => ({ stat: 'saves', type: 'racial', amount, when: [against] }));
  const racial = {
    skills: Object.fromEntries(lines.amountsIn(block.racialSkills)),
    feats: lines.list(block.bonusFeats),
  };
  return withKnownDcs({
    ...defaultSheet(),
    monster: id,
    size,
    type,
    subtypes,
    race: block.race ?? '',
    alignment: alignments[alignment],
    cr: block.cr,
    levelAdjustment: block.la ?? 0,
    abilities: { str, dex, con, int, wis, cha },
    ...hitDiceOf(block),
    ac: block.ac[0],
    touch: block.ac[1],
    flatFooted: block.ac[2],
    included: [...lines.armorOf(block.ac[3]), ...saves, ...conditional, ...(block.bonuses ?? [])],
    fort: block.saves[0],
    ref: block.saves[1],
    will: block.saves[2],
    initiative: block.init,
    bab: block.bab[0],
    grapple: block.bab[1],
    speed: 0,
    ...readMovement(`${block.speed}`),
    ...unusualExtent({ size, type }, block),
    ...lines.armamentOf(block),
    feats: lines.list(block.feats),
    ...((block.racialSkills || block.bonusFeats) && { racial }),
    skills,
    features: featuresOf(block),
    defenses: lines.defensesOf(block),
    powers: (block.specials ?? []).flatMap((special) => ('key' in special ? special : special.powers)),
    spellLike: lines.spellLikeOf(block),
    spellcasting: lines.spellcastingOf(block),
    casterLevel: block.casterLevel ?? block.castsAt ?? 0,
    ...lines.withoutBlanks({
      maxDex: block.maxDex,
      languages: block.languages === undefined ? undefined : lines.list(block.languages),
      organization: block.organization,
      treasure: lines.hoardOf(block),
      advancement: lines.growthOf(block),
    }),
  });
}

export function monster(name: string, environment: string, summary: string, written: () => StatBlock): Monster {
  let id: string | undefined;
  const block = once(written);
  const sheet = once(() => sheetOf(made.id, block()));
  const made: Monster = {
    name,
    summary,
    environment,
    get id() {
      return (id ??= featureId(name));
    },
    get block() {
      return block();
    },
    get glance() {
      const { cr, hd, is } = block();
      return { cr, hp: hd[1], size: is[1], type: is[2] };
    },
    get sheet() {
      return sheet();
    },
  };
  return made;
}
