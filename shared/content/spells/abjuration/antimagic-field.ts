import { asOther, stage } from '../../../engine/points';
import { flagged } from '../../../model/flags';
import type { Power } from '../../../model/power';
import { ANTIMAGIC } from '../../../rules/creature/antimagic';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { weaponHandled } from '../../../rules/points/weapons';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resists } from '../../../rules/resolution/powers/targeting';
import { isSpell } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import { DURATION, lasting, radius, script, titled } from '../notation';

const summary = 'No spell, supernatural power or magic item works within 10 feet of the caster.';
const within = { tags: [ANTIMAGIC], features: [{ id: ANTIMAGIC }] };
const winkedOut = titled('Winked out', 'It is gone, and cannot act or be reached, until the field moves off it.', [
  lasting(null, { ...within, conditions: ['dazed'] }),
]);

/** What a spell has made once and for all, such as an orb of acid, is no longer magic when it arrives. */
const isMade = ({ tags, instantaneous }: Power) => instantaneous && tags?.includes('creation');

function smother(arrival: Arrival, fromInside: boolean): 'stop' | void {
  const { table, use, creature } = arrival;
  const { power, user } = use;
  if (power.origin === 'extraordinary' || power.counteredBy?.includes('antimagic-field')) return;
  if ((!fromInside && isMade(power)) || (!power.origin && !user)) return;
  const question = `${power.name} meets an antimagic field. Is it magical?`;
  if (!power.origin && !isSpell(power) && table.choose(user, question, { yes: 'Yes', no: 'No' }) === 'no') return;
  table.log?.('plain', `An antimagic field keeps ${power.name.toLowerCase()} from ${creature.name}.`);
  arrival.stopped = true;
  return 'stop';
}

const changes = [
  stage(powerArriving, 'answer', (arrival) => smother(arrival, false)),
  asOther(stage(powerArriving, 'answer', (arrival) => smother(arrival, true))),
  stage(weaponHandled, 'alter', (handling) => {
    const { attack } = handling;
    if (attack.enhancement === 0) return;
    const properties = [...attack.properties.filter((each) => each !== 'magic'), 'masterwork'];
    handling.attack = { ...attack, enhancement: 0, properties, extra: attack.extra.filter(({ type }) => !type) };
  }),
];

// prettier-ignore
export const antimagicField: SpellDraft = {
  name: 'Antimagic field', levels: { wiz: 6, clr: 8, magic: 6, protection: 6 }, components: 'V S M/DF', range: 10,
  area: radius(10, 'emanation, centered on the caster'), duration: '10 min/level (D)', sr: 'see text', aim: 'self', summary,
  text: `A bubble that nobody can see goes wherever the caster goes, and magic lies dormant in it: spells, spell-like and supernatural abilities, and magic items, whether they are used inside, carried in or aimed in from outside. Nothing is dispelled, and durations keep running. A magic weapon is only a masterwork one. What an instantaneous conjuration has already made is not magic, and passes in.

Creatures: Summoned creatures and incorporeal undead cease to be there until the field has moved off them, and a summons keeps counting down. If the field is cast over a summoned creature that has spell resistance, the caster must overcome that to be rid of it. Golems, elementals, outsiders and solid undead that were not summoned lose only their magical abilities. Any part of a large creature that sticks out is free of it.

What it cannot touch: *Dispel magic* does not end it, and overlapping fields ignore one another. So do artifacts, gods, *wall of force*, *prismatic wall* and *prismatic sphere*.`,
  persists: { follows: true },
  does: [lasting(DURATION, within)],
  cases: [
    { when: 'incorporeal and undead', outcomes: winkedOut },
    { when: 'summoned', outcomes: [script('wink-out')] },
  ],
  leftToDm: [
    'Take away by hand a creature’s own supernatural qualities, such as damage reduction that magic overcomes, and temporary hit points from spells.',
    'Artifacts, gods, and walls of force or prismatic light are not affected.',
  ],
  features: [{ id: ANTIMAGIC, name: 'Antimagic field', parts: flagged('cannot-cast'), changes: () => changes }],
  scripts: {
    'wink-out'(use, target) {
      const caster = use.table.state.creatures[use.provenance?.source ?? ''] ?? use.user;
      // It has its resistance only against a field that is cast over it, and not one that it walks into.
      const fresh = use.table.stats(target).defenses.spellResistance > 0 &&
        use.table.choose(null, `Was the field cast over ${target.name}?`, { yes: 'Yes', no: 'No, it came in later' }) === 'yes';
      const stays = fresh && resists({ ...use, user: caster }, target);
      applyOutcomes(use, target, stays ? titled('Antimagic field', summary, [lasting(null, within)]) : winkedOut);
    },
  },
};
