# What search knows of English. A file for another language has the same keys, each optional.
# These are the words of the hobby at large: a game's own belong in its glossary.

# Words that only make a question.
weightless: >-
  a about after again all also am an and another any anyone anything are as at be because been being
  but by can cannot can't could did do does doesn't doing don't during each else for from get gets
  getting go goes going got had happen happened happens has have having he her here him his how how's
  I if I'm in into is isn't it its just let like many may me mean means might much must my need needed
  needs of on one or our please rule rules shall she should so some somebody someone something still
  such take takes than that the their them then there these they this those to too try us use used
  using very want was way we were what what's when where whether which while who whom whose why will
  with work works would you your
  actually already any anymore back best dude ever exactly guy guys himself kind lot more myself new
  now off okay out own people person really right sort thing things up who's
  allowed anybody everyone he's I'd I'll I've ones oh ok possible rid supposed theirs
  themselves there's they're we're won't yet you're yourself

# Words that a question is told with, and seldom what it is about.
light: >-
  able around away bad before behind better between big buddy come down enough even every far few find
  friend give good great instead keep know last later least left less little long look made make
  making most never next no not nothing once only other over play put same say see several since
  stop tell thing think through time together two under until well without

# In the title or the folder of a chapter, or of one above it, these mark it as rules, as a list
# of things that use the rules, or as beside the point.
rules: rules rulebook core basics gameplay playing player spellcasting mechanics
lists: monsters bestiary creatures NPCs spells spellbooks treasure relics reliquary backgrounds
asides: >-
  adventures module scenario hack homebrew conversion changelog license legal credits blog news
  newsletter bibliography links store submissions contributing localization translations alt old
  archive legacy deprecated playtest drafts
# As in a folder called second-edition.
ordinals: first second third fourth fifth sixth seventh

# The phrases of a line stand for one another. With >, the left stand for the right, and not back.
alike:
  # Harm
  - hit points, hp, health, hit protection, endurance, stamina, life points, vitality
  - die, dies, dying, death, dead, kill, killed, fatal, lethal
  - 0, zero
  - run out, no more, none left > zero, 0
  - get rid, shake off, wear off, wears off, go away > remove, end, recover, reduce, cure
  - bleed out, bleeding, stop dying, from dying > stabilize, stable, first aid, dying
  - resurrect, revive, raise dead, bring back, back to life
  - blind, cannot see, can't see, unseen, invisible
  - heal, recover, recovery, regain, restore, cure
  - get back, hp back, health back, patch up, bandage, get better > heal, recover, restore, first aid
  - rest, sleep, camp, overnight
  - damage, dmg, harm, hurt
  - injury, injured, wound, hurt
  - unconscious, knocked out, knock out, pass out, faint, black out, incapacitated
  - nonlethal, non lethal, subdue, stun, knock out, without killing
  - poison, venom, toxin, toxic
  - disease, sick, sickness, illness, infection
  - tired, fatigue, exhaustion, exhausted
  - starve, starvation, hunger, hungry, deprived
  - don't eat, not eat, without food, no food > starve, deprived, ration
  - eat, food, ration, meal
  - fire, burn, flame
  - fall, fell
  - drown, underwater, hold breath, suffocate, swim
  - wake up, come to, come round, come around > conscious, consciousness, unconscious, recover
  - I'm down, is down, go down, goes down, downed, drop to > 0, zero, unconscious, dying, critical damage
  - antidote, antivenom, anti toxin, antitoxin, cure poison, neutralize
  - permanent, lasting, forever, for good, scar, maim
  - lose a limb, lose an arm, lose a leg, sever, amputate, maim
  - medic, doctor, healer, medicine, first aid, physician, surgeon
  - thirst, thirsty, drink, water, dehydration
  - cold, freeze, freezing, frostbite, exposure
  - hot, heat, desert
  - choke, strangle, smother, no air > suffocate, drown
  - insane, insanity, crazy, mad, madness, sanity
  - drunk, alcohol, booze, intoxicated, carouse
  - tied up, hands tied, bound, restrained, helpless
  - paralyzed, paralysis, can't move, immobile, immobilized
  - daze, stun, stagger
  - status, condition
  - immune, immunity, unaffected, resistant, resistance
  - radiation, rads, radioactive, irradiated
  # Fights
  - stab, slash, swing, smack, whack, clobber > attack, melee, strike
  - on my turn, in one turn, in a turn, in one round, per turn, per round > action, your turn, each round
  - hold my action, hold an action, held action, wait, delay, ready, overwatch
  - sprint, dash, charge, run, twice as far, double move
  - aim, called shot, headshot, take aim, snipe
  - throw, thrown, hurl, toss, lob
  - disarm, drop weapon, drop my weapon
  - jam, misfire > fumble, malfunction, jam
  - reload, load, loading, magazine, clip
  - burst, full auto, automatic fire, rapid fire, spray
  - draw a weapon, draw a sword, switch weapons, swap weapons, change weapons > draw, sheathe
  - chair, bottle, rock, makeshift > improvised
  - sword, axe, mace, spear, dagger, club, hammer > weapon
  - chainmail, plate, helmet, shield > armor
  - wall, tree, corner, pillar, barrel > cover, obstacle
  - high ground, higher ground, from above, elevation
  - hard to hit, harder to hit, get hit, being hit > armor class, defense
  - soak, absorb, reduce damage, less damage, damage reduction > armor, soak, absorb, resistance
  - friend, buddy, teammate, ally, companion, comrade
  - mini, miniature, figure, model, token
  - square, hex, grid, space
  - deploy, set up, setup, placement
  - show up, turn up, appear, arrive
  - wandering monster, random encounter, random monster > encounter, event
  - initiative, turn order, goes first, go first, acts first, attacks first, strikes first
  - combat, fight, battle
  - attack, hit, strike
  - shoot, ranged, missile
  - melee, hand to hand, close combat
  - unarmed, punch, fist, kick, bare hands, barehanded, brawl, no weapon, without a weapon
  - grapple, grab, wrestle, pin, restrain
  - two weapons, dual wield, dual weapons, two weapon fighting, off hand, both hands, each hand
  - push, shove, trip, knock down, knock over
  - prone, stand up, get up, lying down, on the ground
  - free hit, free attack, opportunity attack, parting shot
  - next to, adjacent, point blank, close combat
  - bow, crossbow, sling > ranged, missile
  - army, troop, unit, horde, mob, mass combat
  - to hit, attack roll
  - critical, crit, natural 20, nat 20
  - nat > natural, roll
  - fumble, botch, critical miss, critical failure, natural 1, nat 1
  - armor, armour
  - armor class, ac, defense, defence, protection
  - dodge, evade, parry, block, avoid, duck, sidestep
  - cover, hide behind, concealment
  - surprise, ambush, unaware, off guard, sneak attack
  - flee, retreat, run away, run off, run from, bail, walk away, get away, get out, escape, withdraw, disengage
  - backstab, in the back, from behind, rear, flank
  - gang up, outnumber, multiple attackers, same target
  - how close > range, reach, distance
  - morale, surrender, give up, run away, run off, rout
  - enemy, foe, opponent, adversary, bad guy
  - monster, creature, beast
  - ammo, ammunition, bullets, arrows
  - gun, firearm, pistol, rifle
  - explosion, blast, grenade, area of effect
  # Dice
  - check, test, roll
  - save, saving throw, resist
  - difficulty, dc, target number, how hard
  - succeed, success, pass
  - opposed, contest, versus, vs
  - tie, draw, same number, equal
  - reroll, re roll, roll again, try again, retry
  - bonus, modifier, advantage
  - penalty, modifier, disadvantage
  - help, assist, aid, teamwork, work together, cooperate
  - dice > die
  - extra, additional, more dice, bonus dice
  - leftover, spare, excess, extra, surplus
  - twice, again, repeat, duplicate, second time
  - max, maximum, at most, more than, limit, cap, exceed
  - min, minimum, at least
  - stack, cumulative, add together, combine
  - odds, chance, probability
  - add, plus > bonus, modifier
  - minus, subtract > penalty, modifier, negative
  - high or low, roll high, roll low, roll under, roll over > under, equal, lower, higher, succeed
  - fail, failure, miss, mess up, screw up, go wrong
  - how many successes, how difficult, how easy > difficulty
  - luck, fate, fortune, hero point, inspiration
  - round up, round down, rounding, fraction
  - work out, figure out, calculate, determine, compute
  - whole party, whole group, all of us, everyone > group, party
  # Characters
  - job, previous life, upbringing, origin, grew up > background, caste, profession
  - second class, another class, two classes, switch class, multiclass
  - good at, proficient, proficiency, trained, expertise
  - talent, feat, perk, knack, special ability
  - power, superpower > ability, mutation, spell
  - tough, toughness, hardy, constitution, endurance
  - nimble, agile, quick, reflexes > agility, dexterity
  - pretty, handsome, ugly, attractive, good looking, appearance, charisma
  - willpower, resolve, wisdom
  - speak, language, tongue, understand
  - read, write, literacy, literate, illiterate
  - left handed, right handed, handedness, ambidextrous, dominant hand
  - good or evil, alignment, morality
  - god, deity, religion, pray, worship, faith
  - pet, familiar, animal companion
  - fame, reputation, renown, standing
  - warden, keeper, judge, narrator, storyteller > gm, game master, referee
  - character, pc, hero, adventurer
  - make, create, creation, generate, generation, build, roll up
  - stat, attribute, ability score, ability, trait, characteristic
  - level up, advance, advancement, experience, xp, improve, growth, rank
  - level, rank, tier
  - learn, train, practice, get better, study
  - untrained, unskilled, never learned, no skill
  - ordinary, regular, normal, average, typical, commoner
  - class, profession, career, background, occupation, job
  - race, species, ancestry
  - start, begin, initial
  - gm, dm, game master, dungeon master, referee
  - hireling, henchman, retainer, follower, mercenary, hire
  - party, group, team
  - replace, replacement, recruit, new character
  - robot, android, machine, construct
  - strong, strength, str
  - dexterity, dex, agility
  - smart, intelligence
  - old, age
  - tall, height
  # Things
  - money, cash, coin, currency, gold, silver
  - how much is, how much for, how much are > cost, price, gp, marketplace
  - cost, price, buy, purchase, pay, worth
  - gear, equipment, item, stuff, kit
  - carry, encumbrance, inventory, load, overloaded, encumbered
  - heavy, weight, weigh
  - loot, treasure
  - body, corpse, pockets > loot, possessions, carried
  - inn, tavern, lodging, room and board, accommodation
  - fix, repair, mend
  - make my own, make your own, craft, forge, brew
  - put on, don, wear, equip
  - sell, resell, trade, barter
  - shop, store, market, marketplace, merchant
  - break, broke, broken, destroy, wear out
  - backpack, bag, pack, slot > inventory, carry, slot
  - lift, drag, haul > lift, carry, weight
  - earn, make money, wage, salary, income > wage, profession, earn, pay
  - cost, price, buy, charge > marketplace, gp, gold pieces, cost
  - rent, upkeep, cost of living, living expenses, lifestyle
  - sturdy, durable, durability, how tough > hit points, hardness, object
  - identify, appraise, find out what, figure out what
  - recharge, refill, battery, power cell, charges
  - potion, elixir, draught
  - car, truck, wagon, cart, boat, ship > vehicle, transport
  - drive, pilot, steer, sail, fly a
  - spell, magic, cast
  - mana, spell points, spell slot, magic points
  - wizard, mage, caster, spellcaster, magic user, sorcerer
  - upcast, higher level, higher slot
  - counter, counterspell, dispel, cancel
  - concentrate, maintain, keep up, sustain
  - psychic, psionic, mental, mind
  # The world
  - move, movement, speed, run, walk
  - how far > distance, range, movement
  - how fast > speed, rate, movement
  - how long > duration, seconds, minutes, hours, days, lasts
  - how often > per day, frequency, once
  - travel, journey, trip, overland
  - sneak, stealth, hide, quietly
  - search, find, look for, investigate
  - secret, hidden, concealed
  - weather, rain, snow, storm, wind
  - how big > size
  - lie, lying, bluff, deceive, trick
  - notice, spot, perception, detect
  - dark, darkness, light, torch, night
  - jump, leap
  - hunt, forage, find food, fish, gather, survival
  - woods, forest, wilderness, wild, outdoors
  - hole, pit
  - kick down, kick in, break down, bash, smash > force, break
  - between adventures, between sessions, time off, downtime
  - slow, slow down > speed, movement, travel, penalty
  - see, sight, vision
  - board, play area, battlefield, tabletop, map
  - ride, mount, horse, horseback
  - climb, scale, clamber
  - river, lake, sea, ford > swim, water
  - mud, swamp, rubble, mountain, undergrowth, rough ground > terrain, difficult terrain
  - get lost, navigate, navigation, find our way, find the way
  - keep watch, keep guard, stand guard, lookout, sentry
  - lantern, lamp, candle > light, torch
  - listen, hear, eavesdrop, noise
  - noisy, loud, silent, silently > stealth, quiet
  - track, trail, footprints
  - chase, pursue, pursuit, catch up, outrun
  - tripwire, booby trap, snare, trap
  - disarm, disable, defuse, deactivate
  - look up, library, research, lore, recall, remember
  - threaten, intimidate, bully, coerce
  - bribe, haggle, bargain, charm, seduce > persuade, negotiate, reaction, charisma
  - disguise, impersonate, pretend
  - rumor, rumour, gossip
  - town, city, village, settlement
  - hack, computer, program, software
  - feet, meter, metre, yard, inch > measure, distance
  - talk, persuade, negotiate, convince, reaction, parley
  - friendly, hostile, reaction, attitude
  - fear, afraid, scared, panic, frightened, terror
  - steal, theft, pickpocket, thief
  - lock, unlock, lockpick
  - win, victory, score points, scoring
  - lose, lost, defeat
