// What a template changes in any creature, whether that is a printed sheet or the race of a build.
import { omit } from 'es-toolkit';
import { evaluate } from '../../formula/evaluate';
import { formulaName } from '../../formula/names';
import type { Template } from '../../model/content';
import { extentOf, movementFrom, movementOf, speedsByMode, unusualExtent } from '../../model/movement';
import type { Extent, Movement } from '../../model/movement';
import type { Sheet } from '../../model/sheet';
import { alignments, bySize, hitDiceOf, sizes, type Size } from '../../model/vocabulary';

type Body = Pick<Sheet, 'size' | 'type' | 'subtypes' | 'levelAdjustment'> & Movement & Extent;
export type Candidate = Pick<
  Sheet,
  'type' | 'subtypes' | 'alignment' | 'racialHitDice' | 'classes' | 'features' | 'size' | 'casterLevel'
> & { abilities: Pick<Sheet['abilities'], 'int' | 'cha'> };

const spelledOut = (alignment: string) => alignments[alignment.toUpperCase() as 'N'] ?? alignment;

/** Why a creature cannot take a template, if it cannot. */
export function templateProblem({ unfit = [] }: Template, base: Candidate): string | undefined {
  const features = base.features.flatMap(({ id }) => id ?? []);
  const words = [base.type, ...base.subtypes, ...spelledOut(base.alignment).split(' '), ...features].map(formulaName);
  const numbers = new Map(
    Object.entries({
      hd: hitDiceOf(base),
      racial_hd: base.racialHitDice,
      caster_level: base.casterLevel,
      int_score: base.abilities.int ?? 0,
      cha_score: base.abilities.cha ?? 0,
      size: sizes.indexOf(base.size),
    }),
  );
  const value = (name: string) => numbers.get(name) ?? Number(words.includes(name));
  return unfit.find(({ when }) => evaluate(when, { value, roll: () => 0 }) !== 0)?.because;
}

export const templatedName = (
  { name, title = name, suffix }: Pick<Template, 'name' | 'title' | 'suffix'>,
  base: string,
): string => (suffix ? `${base} ${title}` : `${title} ${base}`).trim();

export function templatedAlignment({ alignment }: Template, base: string): string {
  if (!alignment || !/^(good|evil)$/i.test(alignment)) return alignment || base;
  return `${/lawful|chaotic/i.exec(spelledOut(base))?.[0] ?? 'Neutral'} ${alignment.toLowerCase()}`;
}

export const naturalArmorFrom = ({ naturalArmor = 0 }: Template, size: Size): number =>
  typeof naturalArmor === 'number' ? naturalArmor : bySize(naturalArmor, size);

function templatedMovement({ flight }: Template, base: Body): Movement {
  const speeds = speedsByMode(base);
  const winged = sizes.indexOf(base.size) >= sizes.indexOf('Large');
  const wings = Math.min(120, 2 * (speeds.land ?? 0));
  if (flight === 'gained' && winged && wings > (speeds.fly ?? 0))
    return movementFrom({ ...speeds, fly: wings }, 'average');
  const { land = 0, fly = 0 } = speeds;
  if (flight === 'feathered' && fly === 0 && land > 0) return movementFrom({ ...speeds, fly: 2 * land }, 'good');
  if (flight === 'leathery' && land > fly) return movementFrom({ ...speeds, fly: land }, 'average');
  if (flight === 'ghostly') return movementFrom({ ...speeds, fly: Math.max(30, fly) }, 'perfect');
  // What has no land speed is taken to fly by magic, and not on wings.
  if (flight === 'lost' && base.speedMode !== 'fly') return movementFrom(omit(speeds, ['fly']));
  return flight === 'clumsy' ? movementFrom(speeds, 'clumsy') : base;
}

/** A corpse loses the subtypes of alignment and of kind. */
const KEPT_BY_CORPSES = ['air', 'aquatic', 'cold', 'earth', 'extraplanar', 'fire', 'water'];

/** The type, subtypes, speeds and level adjustment that a template leaves. A new type does not change a body's reach. */
export function templatedBody(template: Template, base: Body): Body {
  const replaces = template.replacesTypes?.includes(base.type) ?? true;
  const body = { size: base.size, type: (replaces && template.type) || base.type };
  const kept = base.subtypes.filter((subtype) => !template.corpse || KEPT_BY_CORPSES.includes(subtype));
  const isAugmented = !template.corpse && body.type !== base.type && !kept.some((each) => each.startsWith('augmented'));
  const { space, reach } = unusualExtent(body, extentOf(base));
  return {
    ...body,
    ...movementOf(templatedMovement(template, base)),
    space,
    reach,
    subtypes: [
      ...new Set([...(isAugmented ? [`augmented ${base.type.toLowerCase()}`] : []), ...kept, ...template.subtypes]),
    ],
    levelAdjustment: (template.corpse ? 0 : base.levelAdjustment) + template.levelAdjustment,
  };
}
