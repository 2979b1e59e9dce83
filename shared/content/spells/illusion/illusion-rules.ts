// Disbelief, the stages of a pattern's daze, and the illusions that are centered on someone.
import { uniq } from 'es-toolkit';
import { offer, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Feature, Params } from '../../../model/feature';
import { defending } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { DAY } from '../../../model/time';
import type { ConditionId } from '../../../model/vocabulary';
import { listed, sentenceCase } from '../../../model/words';
import { after } from '../../../rules/creature/agenda';
import { immunityToEffect } from '../../../rules/creature/effects';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { actions } from '../../../rules/points/offers';
import { endArea } from '../../../rules/resolution/effects/areas';
import { leave } from '../../../rules/resolution/powers/outcomes';
import { resists } from '../../../rules/resolution/powers/targeting';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { distantSave } from '../divination/readings';
import { damage, DURATION, feature, keyOf, lasting, script } from '../notation';
import { resolveAs } from '../standing/answers';
import { leaveLasting, spanOf } from '../standing/lasting';
import { savesAgainst } from '../standing/memory';
import { confirms } from '../standing/spell-actions';

/** The feature of an illusion that those who deal with it can see through. */
export const disbelief = (name: string): Feature => feature('illusion', { dc: 'dc' }, { choice: name });

const offerDisbelief = ({ choice = '', dc }: Params): Change[] => [
  offer(actions, {
    id: `disbelieve-${keyOf(choice)}`,
    label: `The selected try to disbelieve ${choice.toLowerCase()}`,
    group: 'Held spell',
    targets: 'many',
    run({ table, creature, targets }) {
      const effect =
        table
          .snapshot(creature.effects)
          .find(({ features }) => features?.some(({ params }) => params?.choice === choice)) ??
        refuse('That has ended.');
      const others = targets.filter((each) => each !== creature);
      if (others.length === 0) refuse('Select whoever studies or touches the illusion.');
      table.each(others, (other) => {
        const seen = table.stats(other).hasFlag('sees-through-illusions') || savesAgainst(table, other, effect, dc);
        table.log?.('cue', `${other.name} ${seen ? 'sees through' : 'believes'} the illusion.`);
      });
    },
  }),
];

// prettier-ignore
const stages: Record<string, [ConditionId[], rounds: string][]> = {
  spray: [[['unconscious', 'blinded', 'stunned'], '2d4'], [['blinded', 'stunned'], '1d4'], [['stunned'], '1']],
  pattern: [[['unconscious'], '1d4'], [['stunned'], '1d4'], [['confused'], '1d4']],
};

/** One stage of a daze, from `amount` on, which brings the next as it ends. */
function dazeStage(use: Use, target: Creature, { choice = '', amount = 0 }: Params): void {
  const { table } = use;
  const [brought, rounds] = stages[choice]?.[amount] ?? [];
  if (!brought || !rounds) return;
  const living = isLiving(table.stats(target));
  const suffered = uniq(brought.map((id) => (id === 'unconscious' && !living ? 'stunned' : id))).filter(
    (id) => !immunityToEffect(table, target, { conditions: [id] }),
  );
  const next = { choice, amount: amount + 1 };
  if (suffered.length === 0) return dazeStage(use, target, next);
  const ends = after(table, use.duration(rounds, target));
  leave(use, target, {
    key: `${choice}-daze`,
    name: sentenceCase(listed(suffered)),
    conditions: suffered,
    afterwards: [script('daze-stage', next)],
    ends,
  });
}

export const hushed = lasting(DURATION, {
  name: 'Silenced',
  features: [feature('silenced'), defending({ immunities: ['sonic', 'language-dependent'] })],
});

/** The creature at its center may throw off the whole spell. */
function centerSilence(use: Use, target: Creature): void {
  const { table, area, provenance, targets, user } = use;
  const isThere = () => !!table.state.areas?.some(({ id }) => id === area);
  const unwilling = !provenance && target === targets[0] && target.side !== (user?.side ?? 'party');
  if (
    unwilling &&
    area &&
    (resists(use, target) || rollSave(table, target, 'will', use.dc(), 'silence', saveTags(table, provenanceOf(use))))
  )
    endArea(table, area);
  if (isThere()) resolveAs(use, target, { outcomes: [{ ...hushed, rounds: spanOf(use) ?? undefined } as Outcome] });
}

/** To invisibility, any spell that takes in a foe is an attack. */
export const UNTIL_HOSTILE = ['until it attacks', 'until it aims at a foe'];

/** Those who come in later stay visible, and an attack by the one at its center ends it for all. */
function invisibilitySphere(use: Use, target: Creature): void {
  if (use.provenance) return;
  const ending = target === use.targets[0] ? { features: [feature('broken-for-all')] } : { tags: UNTIL_HOSTILE };
  leaveLasting(use, target, spanOf(use), { conditions: ['invisible'], ...ending });
}

function nightmare(use: Use, target: Creature): void {
  const { table } = use;
  const stats = table.stats(target);
  if (
    (stats.answersTo('vs elf') || stats.immuneTo('sleep')) &&
    !confirms(table, `Does ${target.name} sleep and dream? Elves do not, but half-elves do.`, false)
  )
    return;
  const sleepless = lasting(`${DAY}`, {
    summary: 'Fatigued, and cannot regain arcane spells.',
    conditions: ['fatigued'],
  });
  resolveAs(use, target, { save: distantSave(use, target), outcomes: [damage('1d10'), sleepless] });
}

export const illusionFeatures: FeatureDefinition[] = [
  { id: 'illusion', name: 'Can be disbelieved', changes: offerDisbelief },
];

export const illusionScripts = {
  'daze-stage': dazeStage,
  'center-silence': centerSilence,
  'invisibility-sphere': invisibilitySphere,
  nightmare,
};
