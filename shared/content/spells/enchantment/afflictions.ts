// Enchantments that stop, madden or fell a creature.
import { stage } from '../../../engine/points';
import { modifying } from '../../../model/passive-features';
import { statNames } from '../../../model/vocabulary';
import { overrule } from '../../../rules/fight/acting';
import { powerLoosed } from '../../../rules/points/powers';
import type { SpellDraft } from '../draft';
import { condition, death, DURATION, feature, lasting, penalty, radius } from '../notation';
import { COMPULSION, resisted } from './words';

export const confused = (rounds: string | null, name = 'Confused') =>
  lasting(rounds, { name, conditions: ['confused'], features: [feature('confusion')] });

const word = { tags: COMPULSION, components: 'V', range: 'close', sr: 'yes' } as const;

// prettier-ignore
export const afflictions: SpellDraft[] = [
  { name: 'Daze', tags: COMPULSION, levels: { brd: 0, wiz: 0 }, components: 'V S M', range: 'close', target: 'One humanoid of up to 4 HD', duration: '1 round', ...resisted,
    summary: 'A humanoid of up to 4 HD loses its turn.', text: 'A humanoid of 4 Hit Dice or fewer takes no actions for a round. It is dazed and not stunned, so it is no easier to hit.',
    affects: 'humanoid and hd <= 4', does: [condition('dazed', DURATION)] },
  { name: 'Daze monster', like: 'Daze', levels: { brd: 2, wiz: 2 }, range: 'medium', target: 'One living creature of up to 6 HD', affects: 'living and hd <= 6',
    summary: 'A living creature of up to 6 HD loses its turn.', text: 'As *daze*, on any living creature of 6 Hit Dice or fewer.' },
  { name: 'Sleep', tags: `${COMPULSION} sleep`, levels: { brd: 1, wiz: 1, adept: 1, assassin: 1 }, components: 'V S M', time: 1, range: 'medium', area: radius(10, 'burst'), duration: '1 min/level', ...resisted,
    summary: '4 HD of creatures sleep until they are hurt or woken.',
    text: 'Up to 4 Hit Dice of living creatures fall asleep and are helpless. The weakest go first, and among equals the nearest to the center; Hit Dice too few for the next creature are lost. It passes over the unconscious, constructs and undead. Noise does not wake a sleeper, but a wound does, and so does a slap or a shake, which is a standard action.',
    affects: 'living and not(unconscious)', hitDice: 4, does: [lasting(DURATION, { name: 'Asleep', conditions: ['unconscious'], tags: ['until harmed'], escape: { action: 'standard' } })] },
  { name: 'Deep slumber', like: 'Sleep', levels: { brd: 3, wiz: 3, assassin: 3 }, range: 'close', hitDice: 10, summary: '10 HD of creatures sleep until they are hurt or woken.', text: 'As *sleep*, for 10 Hit Dice of creatures.' },
  { name: 'Hold person', tags: COMPULSION, levels: { brd: 2, clr: 2, wiz: 3 }, components: 'V S F/DF', range: 'medium', target: 'One humanoid', duration: '1 round/level (D); see text', save: 'Will negates; see text', sr: 'yes',
    leftToDm: ['A subject that flies on wings falls, and a swimmer may drown.'],
    summary: 'Paralyzed, and may spend each turn on a new save. A winged flier falls.',
    text: 'The subject is paralyzed. It breathes and is aware, but cannot act or speak. On each of its turns it may try a new save, as a full-round action that provokes nothing, and success ends the spell. A creature that flies on wings falls, and a swimmer may drown.',
    affects: 'humanoid', does: [lasting(DURATION, { conditions: ['paralyzed'], eachTurn: { save: { kind: 'will', ends: true, action: 'full-round' }, outcomes: [] } })] },
  { name: 'Hold animal', like: 'Hold person', levels: { drd: 2, rgr: 2, animal: 2 }, components: 'V S', target: 'One animal', affects: 'animal', summary: 'An animal is paralyzed, and may spend each turn on a new save.', text: 'As *hold person*, on an animal.' },
  { name: 'Hold monster', like: 'Hold person', levels: { brd: 4, wiz: 5, law: 6 }, components: 'V S M/DF', target: 'One living creature', affects: 'living',
    summary: 'A living creature is paralyzed, and may spend each turn on a new save.', text: 'As *hold person*, on any living creature.' },
  { name: 'Mass hold person', like: 'Hold person', levels: { wiz: 7 }, target: 'Any number of humanoids, within 30 ft. of one another', targets: 'any',
    summary: 'Humanoids are paralyzed, and may spend each turn on a new save.', text: 'As *hold person*, on a whole group.' },
  { name: 'Mass hold monster', like: 'Hold person', levels: { wiz: 9 }, target: 'Any number of creatures, within 30 ft. of one another', targets: 'any', affects: 'living',
    summary: 'Living creatures are paralyzed, and may spend each turn on a new save.', text: 'As *hold person*, on a whole group of living creatures of any type.' },
  { name: 'Hideous laughter', tags: COMPULSION, levels: { brd: 1, wiz: 2 }, components: 'V S M', range: 'close', target: 'One creature; see text', duration: '1 round/level', ...resisted,
    summary: 'Falls prone and can only laugh.',
    text: 'The subject drops prone and takes no actions for laughing, though it is not helpless. Nothing of Intelligence 2 or less gets the joke, and a creature of a type other than yours saves at +4.',
    affects: 'intelligence > 2', rolls: { kind: 'will', modifiers: [{ amount: 4, label: 'Of another type', when: 'not(same_type)' }] }, does: [lasting(DURATION, { conditions: ['dazed'] }), condition('prone')] },
  { name: 'Irresistible dance', tags: COMPULSION, levels: { brd: 6, wiz: 8 }, components: 'V', range: 'touch', target: 'The living creature touched', duration: '1d4+1 rounds', sr: 'yes',
    summary: 'Can only dance: −4 AC, −10 Reflex, no shield, and provokes attacks each turn.',
    text: 'With no save, the subject capers on the spot and can do nothing else. It takes −4 to Armor Class and −10 on Reflex saves, gets nothing from a shield that it holds, and provokes attacks of opportunity on each of its turns.',
    affects: 'living', does: [lasting(DURATION, { conditions: ['dazed'], features: [feature('dancing'), modifying([...penalty(-4, 'ac'), ...penalty(-10, 'ref')])] })] },
  { name: 'Confusion', tags: COMPULSION, levels: { brd: 3, wiz: 4, trickery: 4 }, components: 'V S M/DF', range: 'medium', area: radius(15, 'burst'), target: 'All creatures in a 15-ft.-radius burst', duration: '1 round/level', ...resisted,
    summary: 'A d% roll decides each of its turns.',
    text: 'Each subject rolls d% at the start of its turn.\n\n- 01–10: it attacks you with a weapon, or closes in if it cannot.\n- 11–20: it acts as it likes.\n- 21–50: it only babbles.\n- 51–70: it runs from you at top speed.\n- 71–100: it attacks the nearest creature, not counting its own familiar.\n\nIf it cannot do as the roll says, it babbles. One that has been attacked strikes back on its next turn instead. It is no easier to hit, and makes attacks of opportunity only against whoever it is already set on attacking.',
    does: [confused(DURATION)] },
  { name: 'Lesser confusion', like: 'Confusion', levels: { brd: 1 }, components: 'V S DF', range: 'close', area: undefined, target: 'One living creature', duration: '1 round', affects: 'living',
    summary: 'One creature is confused for a round.', text: 'As *confusion*, on one living creature for one round.' },
  { name: 'Insanity', like: 'Confusion', levels: { wiz: 7 }, components: 'V S', area: undefined, target: 'One living creature', duration: 'instantaneous', affects: 'living', summary: 'Confused for good.',
    text: 'The subject is confused from now on. Only *greater restoration*, *heal*, *limited wish*, *miracle* or *wish* cures it; *remove curse* does not.', does: [confused(null, 'Insanity')] },
  { name: 'Song of discord', tags: `${COMPULSION} sonic`, levels: { brd: 5 }, components: 'V S', range: 'medium', area: radius(20, 'spread'), duration: '1 round/level', ...resisted,
    summary: 'Each turn, a 50% chance to attack the nearest creature.',
    text: 'At the start of each of its turns a subject has a 50% chance to attack whoever is nearest, and otherwise acts freely. It fights with its best spells and tactics, but leaves the unconscious alone.', does: [lasting(DURATION, { features: [feature('discord')] })] },
  { name: 'Touch of idiocy', tags: COMPULSION, levels: { wiz: 2 }, components: 'V S', range: 'touch', target: 'The living creature touched', duration: '10 min/level', sr: 'yes',
    summary: 'A touch that takes 1d6 off Intelligence, Wisdom and Charisma.',
    text: 'A melee touch gives a penalty of 1d6 to Intelligence, Wisdom and Charisma, which takes none of them below 1. A caster cannot cast a spell if the score behind it is now under 10 + the spell’s level.',
    affects: 'living', does: [lasting(DURATION, { features: [feature('dulled'), modifying(penalty('-1d6', 'int', 'wis', 'cha'))] })],
    features: [{ id: 'dulled', name: 'Touch of idiocy', changes: () => [stage(powerLoosed, 'fail', ({ table, creature, power, casting }) => {
      const least = 10 + (power.level ?? 0);
      if (casting && power.origin === 'spell' && (table.stats(creature).score(casting.ability) ?? 0) < least)
        overrule(table, creature, `${creature.name} needs ${statNames[casting.ability]} ${least} to cast ${power.name.toLowerCase()}.`);
    })] }] },
  { name: 'Feeblemind', tags: COMPULSION, levels: { wiz: 5 }, components: 'V S M', range: 'medium', target: 'One creature', duration: 'instantaneous', save: 'Will negates; see text', sr: 'yes',
    summary: 'Intelligence and Charisma drop to 1, with no spells or speech.',
    text: 'The subject’s Intelligence and Charisma become 1. It cannot cast spells, use skills of those abilities, follow speech or make itself understood, though it knows its friends and will follow and guard them. Anyone who can cast arcane spells saves at −4. Only *heal*, *limited wish*, *miracle* or *wish* undoes it.',
    rolls: { kind: 'will', modifiers: [{ amount: -4, label: 'Casts arcane spells', when: 'arcane_caster' }] }, does: [lasting(null, { features: [feature('feebleminded')] })] },
  { name: 'Power word blind', ...word, levels: { wiz: 7, war: 7 }, target: 'One creature with up to 200 hp', duration: 'see text', summary: 'Blinds a creature of up to 200 hp; the weaker, the longer.',
    text: 'One word blinds a creature, with no save and whether or not it hears. By its present hit points it is blind for good (50 or fewer), for 1d4+1 minutes (51–100) or for 1d4+1 rounds (101–200). With more it is unharmed.',
    affects: 'hp <= 200', does: [condition('blinded', '(1d4+1) * if(hp <= 100, 10, 1)')], cases: [{ when: 'hp <= 50', outcomes: [lasting(null, { name: 'Blinded', conditions: ['blinded'] })] }] },
  { name: 'Power word stun', ...word, levels: { wiz: 8, war: 8 }, target: 'One creature with up to 150 hp', duration: 'see text', summary: 'Stuns a creature of up to 150 hp; the weaker, the longer.',
    text: 'One word stuns a creature, with no save and whether or not it hears. By its present hit points that lasts 4d4 rounds (50 or fewer), 2d4 rounds (51–100) or 1d4 rounds (101–150). With more it is unharmed.',
    affects: 'hp <= 150', does: [condition('stunned', 'if(hp <= 50, 4, if(hp <= 100, 2, 1))d4')] },
  { name: 'Power word kill', ...word, tags: 'compulsion death mind-affecting', levels: { wiz: 9, war: 9 }, target: 'One living creature with up to 100 hp', duration: 'instantaneous', summary: 'Kills a creature of 100 hp or fewer, with no save.',
    text: 'One word slays a living creature that now has 100 hit points or fewer, with no save and whether or not it hears. With more it is unharmed.', affects: 'living and hp <= 100', does: [death] },
];
