import { on } from '../../../../engine/points';
import { modifying } from '../../../../model/passive-features';
import { endEffects } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import { healed } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../../rules/resolution/attacks/strike';
import { damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { follow } from '../../abilities/follow-ups';
import { actionOn, effectOn, fromTheStart, inflict, toggle, whenStruck } from '../../abilities/toolkit';
import { slow } from '../../slow';
import { effect, fear, gaze, inflicts, lingering, penalty, power, save } from '../../special-attacks';
import { devilChills } from '../words';
import { makeSafe, whenTwoHit } from './helpers';

export const devilTraits = ability({
  name: 'Devil traits',
  kind: 'quality',
  playedBy: 'book',
  description:
    'Unless its entry differs, a devil is immune to fire and poison, resists 10 of acid and cold, sees in darkness and has telepathy. No devil’s aura of fear troubles another.',
});

export const seeInDarkness = ability({
  name: 'See in darkness',
  nature: 'Su',
  kind: 'sense',
  description: 'No darkness hides anything from the creature, not even that of a deeper darkness spell.',
});

export const mindless = ability({
  name: 'Mindless',
  nature: 'Ex',
  kind: 'quality',
  description: 'Nothing that affects the mind works on the creature.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['mind-affecting'] } }],
});

export const fearfulTouch = ability({
  name: 'Fear',
  of: 'Barbed Devil',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 20 },
  description:
    'A foe that is hit makes a Will save or is panicked for 9 rounds. One that saves is shaken for 1 round. Either way it is then safe from that devil for a day. The DC rests on Charisma.',
  powers: ({ dc }) => ({ ...fear(dc, 9), onceADay: true }),
  landed: (landed) => void (landed.saved || makeSafe(landed)),
});

export const impale = ability({
  name: 'Impale',
  nature: 'Ex',
  figures: { dice: '3d8+9' },
  description: 'Each grapple check that the devil wins drives its foe onto its barbs, for the piercing damage given.',
  changes: ({ dice }) => [on(grappleWon, (hold) => follow(hold, 'impale', 'piercing', () => dice))],
});

export const barbedDefense = ability({
  name: 'Barbed defense',
  nature: 'Su',
  kind: 'quality',
  figures: { dice: '1d8+6' },
  description:
    'Whoever hits the devil in melee takes the piercing and slashing damage given, unless it used a reach weapon.',
  changes: ({ dice }) => [whenStruck('close', (struck) => follow(struck, 'barb', 'piercing', () => dice))],
});

export const infernalWound = ability({
  name: 'Infernal wound',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 16 },
  description:
    'The wound costs its victim 2 hit points in each round. A Heal check at the DC given stops that, and so does a cure or heal spell. Such a spell does nothing for the victim unless its caster makes a caster level check at that DC. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Infernal wound', [
      lingering('Infernal wound', [damage('2')], undefined, {
        escape: { action: 'standard', test: { kind: 'heal', dc } },
        features: [{ id: 'open-wound' }],
      }),
    ]),
  landed({ target }, { dc }) {
    const wound = effectOn(target, 'infernal-wound');
    if (wound) wound.curseDc = dc;
  },
});

export const openWound = ability({
  name: 'Open wound',
  kind: 'quality',
  description: 'Magical healing that gets through closes an infernal wound.',
  changes: () => [
    on(healed, ({ table, creature, magical }) => void (magical && endEffects(table, creature, ['infernal-wound']))),
  ],
});

export const beard = ability({
  name: 'Beard',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 16, dice: '1d8+2' },
  description:
    'When both claws hit one foe, the beard does too, for the damage given. The victim makes a Fortitude save or catches devil chills, which after 1d4 days deal 1d4 Strength damage a day until it saves three times in a row. The DC rests on Constitution.',
  changes: ({ dc, dice }) => [
    whenTwoHit('claw', (attack) => {
      follow(attack, 'beard', 'piercing', () => dice);
      inflict(attack, devilChills(dc));
    }),
  ],
});

export const battleFrenzy = ability({
  name: 'Battle frenzy',
  nature: 'Ex',
  description:
    'Twice a day, for 6 rounds, the devil has +4 Strength, +4 Constitution, a +2 morale bonus on Will saves and −2 AC. It is not tired afterward.',
  powers: () =>
    power(
      'Battle frenzy',
      [
        effect(
          'Battle frenzy',
          {
            features: [
              modifying([
                { stat: 'str', amount: 4 },
                { stat: 'con', amount: 4 },
                { stat: 'will', amount: 2, type: 'morale' },
                { stat: 'ac', amount: -2 },
              ]),
            ],
          },
          '6',
        ),
      ],
      { aim: 'self', action: 'free', uses: 2 },
    ),
});

export const dancingChains = ability({
  name: 'Dancing chains',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'As a standard action the devil moves up to four chains within 20 feet. Each grows barbs and up to 15 feet of length, and attacks as the devil does. Whoever holds a chain keeps it still with a Will save, for a day. The devil climbs its chains at full speed. The DC rests on Charisma.',
  leftToDm: ['Roll the Will save of anyone who holds one of the chains.'],
  changes: () => [
    actionOn('Attack with dancing chains', {}, ({ table, creature, target }) => {
      const [chain] = singleBlows(table.stats(creature));
      for (
        let left = table.number(creature, 'How many chains?', 4, { min: 1, max: 4 });
        chain && left > 0 && !isGone(target);
        left--
      )
        strikeAt(table, creature, target, chain);
    }),
  ],
});

export const unnervingGaze = ability({
  name: 'Unnerving gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'The devil wears the face of someone dear or hated. A foe within 30 feet that meets its gaze makes a Will save, or has −2 on attacks for 1d3 rounds. The DC rests on Charisma.',
  powers: ({ dc }) => gaze(power('Unnerving gaze', [penalty('Unnerved', -2, ['attack'], '1d3')], save('will', dc))),
});

export const ropeEntangle = ability({
  name: 'Entangle',
  of: 'Erinyes',
  nature: 'Ex',
  description:
    'Her 50-foot rope can be thrown 30 feet with no penalty, and entangles a foe of any size as by animate rope. A DC 20 Escape Artist or DC 23 Strength check gets free. She likes to carry the victim up and drop it.',
  powers: () =>
    power('Entangle', [
      effect('Roped', {
        conditions: ['entangled'],
        tags: ['fight'],
        escape: { action: 'standard', test: { kind: 'str', dc: 23, slip: 20 } },
      }),
    ]),
});

const unseen = { key: 'invisible-in-light', name: 'Invisible in light', conditions: ['invisible' as const] };

export const invisibleInLight = ability({
  name: 'Invisible in light',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Wherever a human has light to see by, the creature is invisible. In the dark it is a glowing outline, seen at 30 feet, or 60 with low-light vision. Magical darkness hides the glow.',
  changes: () => [fromTheStart(unseen), ...toggle('Step into the light', 'Step into the dark', unseen, 'free')],
});

export const chainStun = ability({
  name: 'Stun',
  of: 'Horned Devil',
  nature: 'Su',
  dcAbility: 'str',
  figures: { dc: 27 },
  description:
    'A foe that its spiked chain hits makes a Fortitude save or is stunned for 1d4 rounds. The power is the devil’s and not the chain’s. The DC rests on Strength.',
  powers: ({ dc }) => inflicts('Stun', 'fort', dc, 'stunned', '1d4', 'stunning'),
});

export const numbingCold = ability({
  name: 'Slow',
  of: 'Ice Devil',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 23 },
  description:
    'A foe that its tail or spear hits makes a Fortitude save or is slowed, as by the spell, for 1d6 rounds. The DC rests on Constitution.',
  powers: ({ dc }) => slow('fort', dc, '1d6'),
});
