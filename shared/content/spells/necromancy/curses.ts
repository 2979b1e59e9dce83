import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { HOUR } from '../../../model/time';
import type { ConditionId } from '../../../model/vocabulary';
import type { SpellDraft } from '../draft';
import { condition, cone, death, DURATION, feature, lasting, negates, penalty, script } from '../notation';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { contagion, curses, necromanticFeatures, poison } from '../standing/necromantic';
import { symbol } from '../standing/symbols';

const touch = { components: 'V S', range: 'touch', target: 'The living creature touched', sr: 'yes' } as const;
const ray = {
  components: 'V S',
  range: 'close',
  effect: 'A ray',
  duration: '1 min/level',
  sr: 'yes',
  touch: 'ranged',
} as const;
const fear = {
  tags: 'fear mind-affecting',
  components: 'V S',
  save: 'Will partial',
  sr: 'yes',
  onSave: [condition('shaken', '1')],
};
const senseless = (name: string, lost: ConditionId) => ({
  name,
  outcomes: [lasting(null, { name, conditions: [lost] })],
});

const LONG = '100 * cl';
const sickened = lasting(LONG, { name: 'Sickened by an evil eye', conditions: ['sickened'], tags: ['curse'] });
// The lasting fear comes first, or it would be worsened by the panic.
const terror = [
  lasting(LONG, { name: 'Shaken by an evil eye', conditions: ['shaken'], tags: ['fear'] }),
  lasting('1d4', { name: 'Panicked', conditions: ['panicked'], tags: ['fear'] }),
];
const coma = lasting(LONG, { name: 'Comatose', conditions: ['unconscious'] });
const pain = {
  key: 'wracked',
  name: 'Wracked with pain',
  features: [modifying(penalty(-4, 'attack', 'skills', 'checks'))],
};
const diamonds = (gp: number) => ({ gp, of: 'powdered diamond and opal' });
const strength: Outcome = { kind: 'ability', ability: 'str', amount: '3d6' };

// prettier-ignore
export const curseSpells: SpellDraft[] = [
  { name: 'Bestow curse', levels: { clr: 3, wiz: 4, adept: 3 }, ...touch, target: 'The creature touched', duration: 'permanent', save: 'Will negates', counters: ['Remove curse'], summary: '−6 to a score, −4 on all rolls, or half its turns lost, for good.',
    text: 'A touch lays one curse: −6 to an ability score (to no less than 1); or −4 on attacks, saves, ability checks and skill checks; or a 50% chance each turn to take no action. The caster may invent another that is no worse.\n\nIt cannot be dispelled. *Remove curse*, *break enchantment*, *limited wish*, *wish* or *miracle* lifts it. It counters *remove curse*.',
    does: curses()[0]?.outcomes, versions: curses(), features: necromanticFeatures },
  { name: 'Mark of justice', levels: { clr: 5, pal: 4 }, ...touch, components: 'V S DF', time: 100, target: 'The creature touched', touch: false, duration: 'permanent; see text', summary: 'A mark that curses its bearer for a named deed.',
    text: 'The caster draws a lasting mark on a willing or restrained creature, and names a deed. If the bearer does it, the mark works as *bestow curse*, with no save: set it off from the bearer’s Actions.\n\nSet off or not, it cannot be dispelled. *Break enchantment*, *limited wish*, *wish* or *miracle* lifts it, as does *remove curse* from a caster of at least this caster level.',
    leftToDm: ['Remove curse lifts it only at a caster level as high as this one.'], does: [lasting(null, { tags: ['curse'], features: [feature('mark-of-justice')] })] },
  { name: 'Blindness/deafness', levels: { wiz: 2, clr: 3, brd: 2 }, components: 'V', range: 'medium', target: 'One living creature', duration: 'permanent (D)', save: 'Fortitude negates', sr: 'yes', summary: 'Blinds or deafens for good.',
    text: 'A living creature is blinded or deafened, as the caster chooses, until the spell is dismissed, dispelled or cured.', affects: 'living', does: senseless('Blindness', 'blinded').outcomes, versions: [senseless('Blindness', 'blinded'), senseless('Deafness', 'deafened')] },
  { name: 'Cause fear', levels: { wiz: 1, clr: 1, brd: 1, death: 1, adept: 1, blackguard: 1 }, ...fear, range: 'close', target: 'One living creature of 5 HD or fewer', duration: { text: '1d4 rounds or 1 round; see text', rounds: '1d4' }, counters: ['Remove fear'],
    summary: 'Frightens a creature of up to 5 HD for 1d4 rounds.',
    text: 'A living creature of up to 5 Hit Dice is frightened for 1d4 rounds, or only shaken for one round on a Will save. The spell counters and dispels *remove fear*.',
    affects: 'living and hd <= 5', does: [condition('frightened', DURATION)], cases: [{ when: 'remove_fear', outcomes: [{ kind: 'remove', what: ['remove-fear'] }] }] },
  { name: 'Scare', like: 'Cause fear', levels: { wiz: 2, brd: 2 }, components: 'V S M', range: 'medium', target: 'One living creature for three levels, within 30 ft. of one another', targets: 'max(1, floor(cl / 3))', duration: { text: '1 round/level or 1 round; see text', rounds: 'cl' },
    summary: 'Frightens one creature of up to 5 HD for every three levels.', text: 'As *cause fear*, on one creature of up to 5 Hit Dice for every three caster levels, and the fright lasts a round a level.' },
  { name: 'Fear', levels: { wiz: 4, brd: 3 }, ...fear, components: 'V S M', range: 30, area: cone(30), duration: { text: '1 round/level or 1 round; see text', rounds: 'cl' }, summary: 'Panic, or shaken for a round on a save.',
    leftToDm: ['A panicked creature that is cornered cowers.'],
    text: 'Each living creature in the cone is panicked, and cowers if it is cornered. A Will save leaves it only shaken for a round.', affects: 'living', does: [condition('panicked', DURATION)] },
  { name: 'Doom', tags: 'fear mind-affecting', levels: { clr: 1, blackguard: 1 }, components: 'V S DF', range: 'medium', target: 'One living creature', duration: '1 min/level', save: 'Will negates', sr: 'yes', summary: 'Leaves a creature shaken.',
    text: 'One living creature is shaken: −2 on attacks, saves, skill checks and ability checks.', affects: 'living', does: [condition('shaken', DURATION)] },
  { name: 'Contagion', tags: 'evil disease', levels: { clr: 3, drd: 3, wiz: 4, destruction: 3, adept: 3, blackguard: 3 }, ...touch, duration: 'instantaneous', save: 'Fortitude negates', summary: 'A touch gives a disease, which strikes at once.',
    text: 'A touch gives a disease with no incubation. The first save is at the spell’s DC, and the daily ones at the disease’s:\n\n- Blinding sickness: DC 16, 1d4 Str. A loss of 2 or more calls for another save against permanent blindness.\n- Cackle fever: DC 16, 1d6 Wis.\n- Filth fever: DC 12, 1d3 Dex and 1d3 Con.\n- Mindfire: DC 12, 1d4 Int.\n- Red ache: DC 15, 1d6 Str.\n- Shakes: DC 13, 1d8 Dex.\n- Slimy doom: DC 14, 1d4 Con.',
    affects: 'living', scripts: { contagion }, versions: ['Blinding sickness', 'Cackle fever', 'Filth fever', 'Mindfire', 'Red ache', 'Shakes', 'Slimy doom'].map((name) => ({ name, outcomes: [script('contagion', { choice: name })] })) },
  { name: 'Eyebite', tags: 'evil', levels: { wiz: 6, brd: 6 }, components: 'V S', range: 'close', target: 'One living creature', duration: { text: '1 round per three levels; see text', rounds: 'floor(cl / 3)' }, save: 'Fortitude negates', sr: 'yes', summary: 'Each round, sickens, panics or fells one creature by its Hit Dice.',
    text: 'The caster strikes one living creature as the spell is cast, and another in each later round with a move action. One that fails its save suffers each line that it fits, for 10 minutes a caster level:\n\n- Any Hit Dice: sickened. *Remove curse* ends that; *heal* and *remove disease* do not.\n- Up to 9: panicked for 1d4 rounds, then shaken, and panicked anew whenever it comes within sight of the caster. This is a fear effect.\n- Up to 4: in a coma that only dispelling ends. It is not sleep, so elves are not immune.',
    leftToDm: ['A shaken victim panics again whenever it comes within sight of the caster.'], affects: 'living', again: { label: 'Turn the evil eye on another', action: 'move', rounds: DURATION }, does: [sickened],
    cases: [{ when: 'hd <= 4', save: negates('fort'), outcomes: [sickened, ...terror, coma] }, { when: 'hd <= 9', save: negates('fort'), outcomes: [sickened, ...terror] }] },
  { name: 'Ghoul touch', levels: { wiz: 2 }, ...touch, components: 'V S M', target: 'The living humanoid touched', duration: '1d6+2 rounds', save: 'Fortitude negates', summary: 'A touch paralyzes a humanoid, whose stench sickens others.',
    text: 'A melee touch attack paralyzes a living humanoid. Meanwhile it reeks: every living creature within 10 ft. of it but the caster is sickened, Fortitude negates. Immunity to poison keeps the stench off, and *neutralize poison* ends it. Apply the stench from the victim’s Actions.',
    affects: 'living and humanoid', does: [lasting(DURATION, { conditions: ['paralyzed'], features: [feature('carrion-stench', { dc: 'dc' })] })] },
  { name: 'Poison', levels: { clr: 4, drd: 3, assassin: 4, blackguard: 4 }, ...touch, components: 'V S DF', duration: 'instantaneous; see text', save: 'Fortitude negates; see text', rolls: false, summary: 'A touch for 1d10 Constitution, and again a minute later.',
    text: 'A melee touch attack poisons a living creature, for 1d10 Constitution damage at once and 1d10 more a minute later. Each is avoided by its own Fortitude save, at DC 10 + half the caster level + the caster’s Wisdom modifier.',
    affects: 'living', does: [script('poison')], scripts: { poison } },
  { name: 'Ray of enfeeblement', levels: { wiz: 1 }, ...ray, summary: 'A ray takes 1d6 + 1 for two levels (at most +5) off Strength.',
    text: 'A ranged touch attack gives a penalty to Strength of 1d6 + 1 for every two caster levels (at most 1d6+5). It cannot take the score below 1.', does: [lasting(DURATION, penalty('-(1d6 + min(floor(cl / 2), 5))', 'str'))] },
  { name: 'Ray of exhaustion', levels: { wiz: 3 }, ...ray, components: 'V S M', save: 'Fortitude partial; see text', summary: 'A ray that exhausts, or tires on a save.',
    text: 'A ranged touch attack exhausts its target. A Fortitude save leaves it only fatigued, unless it was fatigued already, when it is exhausted all the same. It does nothing to the exhausted, and is over when the spell ends, with no need of rest.',
    affects: 'not(exhausted)', does: [condition('exhausted', DURATION)], onSave: [condition('fatigued', DURATION)] },
  { name: 'Touch of fatigue', tags: 'negative', levels: { wiz: 0, adept: 0 }, ...touch, components: 'V S M', target: 'The creature touched', duration: '1 round/level', save: 'Fortitude negates', summary: 'A touch that tires.',
    text: 'A melee touch attack leaves its target fatigued until the spell ends, with no need of rest. It does nothing to one that is fatigued already.', affects: 'not(fatigued or exhausted)', does: [condition('fatigued', DURATION)] },
  { name: 'Symbol of death', tags: 'death', levels: { clr: 8, wiz: 8 }, ...symbol, cost: { gp: 10_000, of: 'powdered diamond and opal, 5,000 gp of each' }, save: 'Fortitude negates', summary: 'A rune that kills up to 150 hit points of creatures.',
    text: 'Once set off, the rune kills creatures within 60 ft. with up to 150 current hit points in all, the nearest first, passing over any with too many. It then glows for 10 minutes a caster level or until the 150 are used, and meets whoever comes within 60 ft. A creature saves once for each time that it enters.\n\nThe rune must lie in plain view, and is legible at 60 ft.; covered, it does nothing. The caster fixes what sets it off from within 60 ft.: being looked at, read (any study counts), touched, passed over, or passed through on a portal. Further conditions may rest on name, identity, alignment or what can be observed, but not on level, class, Hit Dice or hit points. It cannot be used as a weapon.\n\nA password keeps a creature safe while it stays within 60 ft. The caster and the attuned neither set it off nor suffer from it; attuning up to two takes no longer, ten takes an hour, and twenty-five a day.\n\n*Read magic* identifies it with a DC 19 Spellcraft check. A rogue finds or disables it at DC 25 + the spell’s level (33 here). *Dispel magic* aimed at it alone removes it, *erase* does not, and destroying its surface sets it off. Under *permanency* it comes back 10 minutes after it is spent or disabled.\n\nCast it with nobody selected to leave it waiting among the caster’s Actions.',
    hitPoints: 150, does: [death] },
  { name: 'Symbol of fear', like: 'Symbol of death', tags: 'fear mind-affecting', levels: { clr: 6, wiz: 6 }, cost: diamonds(1000), save: 'Will negates', summary: 'A rune that panics up to 150 hit points of creatures.',
    text: 'As *symbol of death*, with the same limit of 150 hit points, but its victims are panicked for a round a caster level. A rogue’s DC is 31.', does: [script('symbol-of-fear')],
    scripts: { 'symbol-of-fear': (use, target) => void applyOutcomes({ ...use, area: undefined }, target, [condition('panicked', 'cl')]) } },
  { name: 'Symbol of pain', like: 'Symbol of death', tags: 'evil', levels: { clr: 5, wiz: 5 }, cost: diamonds(1000), summary: 'A rune that gives −4 on attacks and checks.',
    text: 'As *symbol of death*, with no limit of hit points. Its victims take −4 on attack rolls, skill checks and ability checks, until an hour after they are more than 60 ft. from it. A rogue’s DC is 30.',
    hitPoints: undefined, does: [lasting(null, { ...pain, afterwards: [script('lingering-pain')] })], scripts: { 'lingering-pain': (use, target) => void applyOutcomes(use, target, [lasting(`${HOUR}`, pain)]) } },
  { name: 'Symbol of weakness', like: 'Symbol of death', tags: undefined, levels: { clr: 7, wiz: 7 }, cost: diamonds(5000), summary: 'A rune that deals 3d6 Strength damage.',
    text: 'As *symbol of death*, with no limit of hit points. Its victims take 3d6 Strength damage. A rogue’s DC is 32.', hitPoints: undefined, does: [strength] },
];
