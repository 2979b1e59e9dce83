import { once, sortBy, uniqBy } from 'es-toolkit';
import type { FeatChoice } from '../../model/build';
import type { Feat, Prerequisites } from '../../model/content';
import { modifiersIn } from '../../model/passive-features';
import { schools } from '../../model/vocabulary';
import { attainments, featSlots, featTitle, fits, unmet, type FeatSlot } from '../../rules/character/building/feats';
import type { Content, Step } from '../../rules/points/building';
import { words } from '../characters/notation';
import { livesByMagic } from '../monsters/improving/class-levels';
import type { Draft } from './draft';
import { mainClassOf, type Style } from './style';
import type { Arms } from './weapons';

const FOCUS =
  'Weapon Focus, Weapon Specialization, Improved Critical, Greater Weapon Focus, Greater Weapon Specialization';
const NIMBLE = 'Dodge, Improved Initiative, Mobility, Combat Reflexes, Spring Attack';

/** The most wanted first. Whatever it cannot take yet is passed over. */
// prettier-ignore
const WISHES: Record<Style, string> = {
  archer: `Point Blank Shot, Precise Shot, Rapid Shot, ${FOCUS}, Manyshot, Improved Precise Shot, Far Shot, ${NIMBLE}`,
  beast: 'Multiattack, Power Attack, Improved Initiative, Flyby Attack, Cleave, Improved Natural Armor',
  caster: 'Improved Initiative, Spell Focus, Combat Casting, Spell Penetration, Empower Spell, Greater Spell Focus, Quicken Spell, Greater Spell Penetration, Maximize Spell, Extend Spell, Craft Wand',
  finesse: `Weapon Finesse, Improved Initiative, ${FOCUS}, ${NIMBLE}`,
  priest: 'Natural Spell, Combat Casting, Improved Initiative, Weapon Focus, Spell Penetration, Extend Spell, Power Attack, Quicken Spell',
  shield: `${FOCUS}, Power Attack, Improved Initiative, Cleave, Iron Will, Combat Reflexes, Dodge, Blind-Fight`,
  'two-handed': `Power Attack, Cleave, ${FOCUS}, Improved Initiative, Iron Will, Great Cleave, Improved Sunder, Improved Bull Rush`,
  unarmed: `Stunning Fist, Weapon Focus, ${NIMBLE}, Deflect Arrows, Improved Trip, Improved Critical, Power Attack`,
};
const ANYONE = 'Iron Will, Great Fortitude, Lightning Reflexes, Improved Initiative, Dodge, Alertness, Blind-Fight';
const MANIFESTER =
  'Combat Manifestation, Psionic Body, Improved Initiative, Psionic Meditation, Empower Power, Power Penetration, Psionic Endowment, Quicken Power';
const CIVILIAN = 'Skill Focus, Alertness, Endurance, Negotiator';

/** `Spell Focus (conjuration)` as a name and a choice. */
function titled(title: string, { feats }: Content): FeatChoice {
  const [, name = title, choice] = (!feats.get(title) && /^(.*?) \((.*)\)$/.exec(title)) || [];
  return { name, ...(choice && { choice: choice === 'knowledge' ? 'knowledge (arcana)' : choice }) };
}

/** The feats that these prerequisites ask for, each after those that it needs itself. */
export function neededFeats(needs: readonly Prerequisites[], content: Content): FeatChoice[] {
  const seen = new Set<string>();
  const withFooting = (wanted: FeatChoice): FeatChoice[] => {
    if (seen.has(featTitle(wanted))) return [];
    seen.add(featTitle(wanted));
    const footing = content.feats.get(wanted.name)?.prerequisites?.feats ?? [];
    return [...footing.flatMap((title) => withFooting(titled(title, content))), wanted];
  };
  const among = (entry: string): FeatChoice[] => {
    const group = content.feats.all.filter(({ groups, forbidden }) => groups?.includes(entry) && !forbidden);
    if (group.length > 0) return group.map(({ name }) => ({ name }));
    const { choice, name = entry } = content.feats.get(entry) ?? {};
    return choice === 'school' ? usualSchools.map((choice) => ({ name, choice })) : [titled(entry, content)];
  };
  return needs
    .flatMap(({ feats = [], someFeats = [] }) => [
      ...feats.map((title) => titled(title, content)),
      ...someFeats.flatMap(({ count, from }) => from.flatMap(among).slice(0, count)),
    ])
    .flatMap(withFooting);
}

const usualSchools = ['evocation', 'enchantment', 'necromancy', ...schools];

/** What a feat could be taken for, the best first. */
function choicesFor(
  draft: Draft,
  { choice }: Feat,
  { melee, ranged, innate }: Arms,
  { ranks }: Step,
): (string | undefined)[] {
  const held = [innate, melee?.weapon?.like, ranged?.weapon?.like].flatMap((kind) => kind ?? []);
  if (choice === 'weapon') return [...(draft.style === 'archer' ? held.toReversed() : held), 'unarmed strike'];
  if (choice === 'skill') return sortBy([...ranks], [([, held]) => -held]).map(([skill]) => skill);
  if (choice === 'school')
    return [...Object.values(draft.phrase.folk?.choices ?? {}).map((each) => each.toLowerCase()), ...usualSchools];
  return choice ? [] : [undefined];
}

/** How good a feat looks by its parts alone: a bonus that always holds, or rules of its own, from the core books. */
function promiseOf({ features = [], prerequisites, proficiencies, own, source }: Feat): number {
  const isUseful = modifiersIn(features).some(({ stat }) => stat !== 'skills');
  return (
    2 * Number(isUseful) + Number(!!prerequisites?.feats) - 4 * Number(!!proficiencies) - 8 * Number(!!(own ?? source))
  );
}

/** Fills every slot of every level. */
export function chooseFeats(draft: Draft, steps: readonly Step[], arms: Arms): void {
  const { content, chance, style, phrase } = draft;
  const last = steps.at(-1) as Step;
  const slots = steps.map((step) => featSlots(draft, step));
  const forms = (name: string, most?: number): FeatChoice[] => {
    const feat = content.feats.get(name);
    const choices = feat ? choicesFor(draft, feat, arms, last).slice(0, most) : [];
    return choices.map((choice) => ({ name, ...(choice && { choice }) }));
  };
  const needed = neededFeats(draft.needs, content).flatMap((each) => (each.choice ? each : forms(each.name, 1)));
  const main = mainClassOf(draft.levels);
  const usual = main.manifesting && livesByMagic(main) ? MANIFESTER : WISHES[style];
  const liked = [
    ...(phrase.folk?.means && !main.casting ? words(CIVILIAN) : []),
    ...chance.jostled(words(usual), 3),
    ...words(ANYONE),
  ].filter((name) => name !== 'Weapon Finesse' || last.scores.dex > last.scores.str + 1);
  const wishes = liked.flatMap((name) => forms(name, 1));
  const others = once(() => {
    const ranked = sortBy(chance.shuffled(content.feats.all), [(feat) => -promiseOf(feat)]);
    return uniqBy(
      [...ranked.flatMap(({ name }) => forms(name, 1)), ...ranked.flatMap(({ name }) => forms(name, 3))],
      featTitle,
    );
  });
  // What race or class will give for nothing, or has a slot of its own for, is not worth another slot.
  const given = new Set(attainments(draft, steps).feats.map(({ name }) => name));
  const reserved = new Set(slots.flat().flatMap(({ waived, from = [] }) => (waived ? from : [])));
  const taken = new Set<string>();
  steps.forEach(({ record, level }, index) => {
    if (slots[index]?.length === 0) return;
    const fill = (slot: FeatSlot) => {
      const has = attainments(draft, steps.slice(0, level));
      const canTake = (wanted: FeatChoice) => {
        const feat = content.feats.get(wanted.name);
        if (!feat || feat.forbidden || !fits(slot, wanted.name, feat)) return false;
        if (taken.has(featTitle(wanted)) && !feat.stacks) return false;
        return slot.waived || unmet(feat.prerequisites, has, wanted.choice).length === 0;
      };
      const isLacking = (wanted: FeatChoice) => !has.feats.some((each) => featTitle(each) === featTitle(wanted));
      const isWorthIt = (wanted: FeatChoice) =>
        isLacking(wanted) && !given.has(wanted.name) && (slot.waived || !reserved.has(wanted.name)) && canTake(wanted);
      return (
        needed.find((each) => isLacking(each) && canTake(each)) ??
        wishes.find(isWorthIt) ??
        others().find(isWorthIt) ??
        others().find(canTake)
      );
    };
    for (const slot of slots[index] ?? []) {
      const feat = fill(slot);
      if (!feat) continue;
      record.feats.push({ ...feat });
      taken.add(featTitle(feat));
    }
  });
}
