/*
 * Invented monsters in the layouts that books and blogs use. Each expected monster is written as
 * "name | descending/ascending AC | HD | hp | morale | damage".
 */
export const LAYOUTS = {
  "Swords & Wizardry, inline after its description": [
    "Marsh Lurker\nIt waits under the duckweed, and attacks 1 time in 6.\nMarsh Lurker: HD 4+1; AC 5[14]; Atk 2 claws (1d4), bite (1d8+1); Move 12 (Swim 9); Save 13; AL C; CL/XP 5/240; Special: hug for 2d6, surprise on 1-3.\nMarsh Lurker Chief (6HD): HD 6; HP 31; AC 3[16]; Atk bite (2d6); Move 12; Save 11; CL/XP 7/600; Special: None.",
    "Marsh Lurker | 5/14 | 4+1 | | | 1d4,1d8+1",
    "Marsh Lurker Chief (6HD) | 3/16 | 6 | 31 | | 2d6",
  ],
  "Swords & Wizardry, hit points for hit dice": [
    "Mite\nHit Dice: 1d4 hit points\nArmor Class: 6 [13]\nAttacks: Weapon (1d6-1)\nSaving Throw: 18\nSpecial: None\nMove: 6\nAlignment: Chaos\nChallenge Level/XP: A/5",
    "Mite | 6/13 | 0.5 | | | 1d6-1",
  ],
  "B/X, two columns of fields": [
    "Tunnel Ape\nArmor Class: 6 No. Appearing: 1-6 (2-8)\nHit Dice: 4* Save As: Fighter: 2\nMove: 120' (40') Morale: 7\nAttacks: 2 claws Treasure Type: Nil\nDamage: 1-4/1-4 Alignment: Neutral\nTunnel apes throw stones for 1-6 points of damage.",
    "Tunnel Ape | 6/ | 4 | | 7 | 1d4,1d4",
  ],
  "B/X module key": [
    "7. GUARD ROOM: Four bog trolls (AC 4, HD 6+3, hp 30, 28, 25, 22, #AT 3, D 1-6/1-6/1-10, MV (40'), Save F 6, ML 10) dice here. Each has 2-12 gp. In the corner is a tame weasel (AC 7, HD 1, hp 4, #AT 1, D 2-5, MV 150', Save F1, ML 8).",
    "bog trolls | 4/ | 6+3 | 30 | 10 | 1d6,1d6,1d10",
    "tame weasel | 7/ | 1 | 4 | 8 | 1d4+1",
  ],
  "AD&D, second edition": [
    "Gloom Stalker\nCLIMATE/TERRAIN: Any land\nFREQUENCY: Rare\nORGANIZATION: Solitary\nACTIVITY CYCLE: Night\nDIET: Carnivore\nINTELLIGENCE: Low (5-7)\nTREASURE: See below\nALIGNMENT: Neutral evil\nNO. APPEARING: 1-2\nARMOR CLASS: -1\nMOVEMENT: 15, Fl 18 (C)\nHIT DICE: 12\nTHAC0: 9\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 2-8 (2d4)/2-5 (1d4+1)\nSPECIAL ATTACKS: Bolt for 6d6\nSPECIAL DEFENSES: Nil\nMAGIC RESISTANCE: Nil\nSIZE: G (40' long)\nMORALE: Champion (15)\nXP VALUE: 7,000",
    "Gloom Stalker | -1/ | 12 | | 15 | 2d4,1d4+1",
  ],
  "AD&D, second edition, inline": [
    "Ditch Goblins (6): AC 6; MV 6; HD 1-1; hp 4 each; THAC0 20; #AT 1; Dmg 1d6 (short sword); SZ S (4' tall); ML average (10); Int low (5-7); AL LE; XP 15 each.",
    "Ditch Goblins | 6/ | 1-1 | 4 | 10 | 1d6",
  ],
  "OSRIC, inline": [
    "Pit Beetle (AC 4; MV 120 ft; HD 1+2; hp 7; #AT 1; D 2d4; SA acid 1d6; XP 20+2/hp)",
    "Pit Beetle | 4/ | 1+2 | 7 | | 2d4",
  ],
  "OSRIC, one after another with no gap": [
    "Ash Hound\nFrequency: Rare\nNo. Encountered: 2d4\nSize: Medium\nMove: 120 ft\nArmour Class: 4\nHit Dice: 4 to 7\nAttacks: 1\nDamage: 1d10\nSpecial Attacks: Breath\nLair Probability: 30%\nIntelligence: Low\nAlignment: Lawful evil\nLevel/XP: 4/75+4/hp\nSalt Hound\nFrequency: Rare\nNo. Encountered: 1\nSize: Large\nMove: 120 ft\nArmour Class: 2\nHit Dice: 8\nAttacks: 2\nDamage: 3-12/3-12\nLevel/XP: 6/375+10/hp",
    "Ash Hound | 4/ | 4 | | | 1d10",
    "Salt Hound | 2/ | 8 | | | 3d4,3d4",
  ],
  "Labyrinth Lord, columns from a PDF": [
    "Bear\nBlack Grizzly Cave\nNo. Enc.: 1d4 (1d4) 1 (1d4) 1d2 (1d2)\nAlignment: Neutral Neutral Neutral\nMovement: 120' (40') 120' (40') 120' (40')\nArmor Class: 6 6 5\nHit Dice: 4 5 + 1 7\nAttacks: 3 (2 claws, bite) 3 (2 claws, bite) 3 (2 claws, bite)\nDamage: 1d3/1d3/1d6 1d3/1d3/1d8 1d3/1d3/2d6\nSave: F2 F2 F3\nMorale: 7 8 9\nHoard Class: VI VI VII",
    "Bear, Black | 6/ | 4 | | 7 | 1d3,1d3,1d6",
    "Bear, Grizzly | 6/ | 5+1 | | 8 | 1d3,1d3,1d8",
    "Bear, Cave | 5/ | 7 | | 9 | 1d3,1d3,2d6",
  ],
  "Labyrinth Lord, a table with blank lines": [
    "A\n\nAnt, Glass\n\n|No. Enc.: |2d4 (4d6) |\n\n|Alignment: |Neutral |\n\n|Armor Class: |3 |\n\n|Hit Dice: |2 + 2 |\n\n|Attacks: |1 (bite) |\n\n|Damage: |2d6, poison |\n\n|Morale: |7 |\n\nThey mine 1d10x1000 gp.",
    "Ant, Glass | 3/ | 2+2 | | 7 | 2d6",
  ],
  "columns drawn with spaces": [
    "               Reed Cat      Reed Lion\nArmor Class:   14            16\nHit Dice:      2             5+1\nDamage:        1d4 claw      1d6 claw, 2d6 bite\nMorale:        8",
    "Reed Cat | /14 | 2 | | 8 | 1d4",
    "Reed Lion | /16 | 5+1 | | 8 | 1d6,2d6",
  ],
  "columns drawn with tabs, under a Name label": [
    "Name\tReed Cat\tReed Lion\nAC\t7\t5\nHD\t2\t5\nhp\t9\t22\nDamage\t1d4\t2d6\nML\t8\t9",
    "Reed Cat | 7/ | 2 | 9 | 8 | 1d4",
    "Reed Lion | 5/ | 5 | 22 | 9 | 2d6",
  ],
  "HTML columns with a spanning cell": [
    "<h2>Eels</h2>\n<table>\n<tr>\n<th></th>\n<th>Mud Eel</th>\n<th>King&rsquo;s Eel</th>\n</tr>\n<tr><td><b>Armor&nbsp;Class:</b></td><td>12</td><td><p>15</p></td></tr><tr><td>Hit Dice:</td><td>&frac12;</td><td>3&#8211;1</td></tr><tr><td>Damage:</td><td>1d2</td><td>1d8</td></tr><tr><td>Morale:</td><td colspan=2>8</td></tr></table>",
    "Mud Eel | /12 | 0.5 | | 8 | 1d2",
    "King's Eel | /15 | 3-1 | | 8 | 1d8",
  ],
  "a Markdown row for each monster": [
    "Wandering monsters\n\n| d6 | Monster | No. | AC | HD | hp | #AT | Damage | Move | ML |\n|---|---|---|:-:|---|---|---|---|---|---|\n| 1 | **Crypt Rat** | 3-18 | 7 | 1/2 | 2 | 1 | 1-3 | 120' | 8 |\n| 2 | Pale Ogre | 1d2 | 5 [14] | 4+1 | | 1 | 1d10 | 90' | 10 |\n\nRoll every 2 turns.",
    "Crypt Rat | 7/ | 0.5 | 2 | 8 | 1d3",
    "Pale Ogre | 5/14 | 4+1 | | 10 | 1d10",
  ],
  "a spreadsheet": [
    "Name\tHD\tAC\tAttacks\tMorale\nCrypt Rat\t1\t12\tbite (1d3)\t8\nPale Ogre\t4+1\t15\tclub (1d10+2)\t10",
    "Crypt Rat | /12 | 1 | | 8 | 1d3",
    "Pale Ogre | /15 | 4+1 | | 10 | 1d10+2",
  ],
  "rows parted by single spaces": [
    "Monster AC HD hp Damage ML\nCrypt Rat 7 1-1 3 1d3 8\nPale Ogre -1 4+1 19 1d10 10",
    "Crypt Rat | 7/ | 1-1 | 3 | 8 | 1d3",
    "Pale Ogre | -1/ | 4+1 | 19 | 10 | 1d10",
  ],
  "one row under a heading": [
    "## Pale Ogre\n\n| AC | HD | Att | ML |\n|--|--|--|--|\n| 5 [14] | 4+1 (19hp) | 1 × club (1d10) | 10 |",
    "Pale Ogre | 5/14 | 4+1 | 19 | 10 | 1d10",
  ],
  "labels and values side by side": [
    "Pale Ogre\n| AC | 5 | HD | 4+1 |\n| Damage | 1d10 | Morale | 10 |",
    "Pale Ogre | 5/ | 4+1 | | 10 | 1d10",
  ],
  "fields between bars": [
    "**Pale Ogre** | AC 15 | HD 4 | HP 19 | Atk club 1d10 | ML 10",
    "Pale Ogre | /15 | 4 | 19 | 10 | 1d10",
  ],
  "a bulleted list": [
    "### The Thing That Waits\n*Large undead*\n\n- **Armor Class:** 3 [16]\n- **Hit Dice:** 7\\*\\* (31 hp)\n- **Attacks:** 2 × claw (1d4 + 1), 1 × gaze (sleep for 2d4 turns)\n- **Morale:** 11",
    "The Thing That Waits | 3/16 | 7 | 31 | 11 | 1d4+1",
  ],
  "OSE, with the description between name and block": [
    "Lantern Moth\nHand-sized moths that drink flame and nest in\nabandoned chimneys.\nAC 7 [12], HD 1* (4hp), Att 1 × dust (1d2 +\nblindness), THAC0 19 [0], MV 150’ (50’), SV D12 W13\nP14 B15 S16 (1), ML 7, AL Neutral, XP 13, NA 1d6 (2d6), TT None\n▶ Dust: Save versus poison or be blind\nfor 1d4 turns.\nSoot Badger\nIll-tempered diggers.\nAC 5 [14], HD 3 (13hp), Att 2 × claw (1d3), 1 × bite (1d6), THAC0 17 [+2], MV 60’ (20’), ML 9",
    "Lantern Moth | 7/12 | 1 | 4 | 7 | 1d2",
    "Soot Badger | 5/14 | 3 | 13 | 9 | 1d3,1d6",
  ],
  "LotFP, a list of people": [
    "Watchman: Armor 14 (leather), Move 120', 1 Hit Die, 5hp, halberd 1d8, Morale 8.\nThe Widow Crake: Armor 12, Move 120', 3rd Level Specialist, 11hp, knife for d4, Morale 6.\nMastiff: Armour 13, Move 180', 2 HD, 9 hp, bite 1d6, Morale 9. It barks for 1d4 rounds first.",
    "Watchman | /14 | 1 | 5 | 8 | 1d8",
    "The Widow Crake | /12 | 3 | 11 | 6 | 1d4",
    "Mastiff | /13 | 2 | 9 | 9 | 1d6",
  ],
  "Basic Fantasy, inline": [
    "3 Marl Newts: AC 13, HD 1-1, #At 1 bite, Dam 1d4+2, Mv 20', Sv F1, Ml 7\nHP 4 ☐☐☐☐\n\n1 Marl Drake: AC 17, HD 5*, #At 2 claws/1 bite, Dam 1d6-1/1d6-1/2d8, Mv 30', Sv F5, Ml 9",
    "Marl Newts | /13 | 1-1 | 4 | 7 | 1d4+2",
    "Marl Drake | /17 | 5 | | 9 | 1d6-1,1d6-1,2d8",
  ],
  "two on a line, with no brackets": [
    "Imp: AC 2, HD 2, Att sting 1d4, ML 7. Grey Imp: AC 3, HD 1, Att bite 1d3, ML 6; Red Imp: HD 3, AC 1, Att horn 1d6",
    "Imp | 2/ | 2 | | 7 | 1d4",
    "Grey Imp | 3/ | 1 | | 6 | 1d3",
    "Red Imp | 1/ | 3 | | | 1d6",
  ],
  "a block that lacks the field that the next one starts with": [
    "Sleeper: AC 6, ML 8, Att fist 1d2\nWaker: HD 3, AC 4, Att fist 1d8, ML 9",
    "Sleeper | 6/ | | | 8 | 1d2",
    "Waker | 4/ | 3 | | 9 | 1d8",
  ],
  "both scales, labelled": ["Husk: AC 7, AAC 12, HD 2, Dmg 1d8", "Husk | 7/12 | 2 | | | 1d8"],
  "both scales, ascending first": ["Husk: AC 12 [7], HD 2, Dmg 1d8", "Husk | 7/12 | 2 | | | 1d8"],
  "a second AC for another form": ["Husk: AC 5, AC 7 from behind, HD 2, Dmg 1d8", "Husk | 5/ | 2 | | | 1d8"],
  "hit dice in the title": [
    "Hydra, 5 HD\nArmor Class: 16\nHit Dice: 5\nDamage: 1d10\nMorale: 9",
    "Hydra, 5 HD | /16 | 5 | | 9 | 1d10",
  ],
  "each value under its label": [
    "Husk\nArmor Class\n7\nHit Dice\n2\nDamage\n1d8\nMorale\n12",
    "Husk | 7/ | 2 | | 12 | 1d8",
  ],
  "a supernatural foe, inline": [
    "The Tallow Bishop (AC 15, SHD 4, SHP 19, THOLD 8, #ATT crozier 2d8, MV 90', ML 11)",
    "The Tallow Bishop | /15 | 4 | 19 | 11 | 2d8",
  ],
  "a name with no punctuation": [
    "Bone Walker 2 HD, AC 7, 9 hp, rake 1d6, ML 12",
    "Bone Walker | 7/ | 2 | 9 | 12 | 1d6",
  ],
  "a word broken at the margin": [
    "Husk: Ar-\nmor Class 7, Hit Dice 2, Dam-\nage 1d6-\n1, Mo-\nrale 9",
    "Husk | 7/ | 2 | | 9 | 1d6-1",
  ],
  "a page break inside a block": [
    "Husk\nArmor Class: 7\nHit Dice: 2\n\n57\n\nAttacks: 1\nDamage: 1d8\nMorale: 12",
    "Husk | 7/ | 2 | | 12 | 1d8",
  ],
  "names that begin with a label": [
    "Attack Dog\nAC 7\nHD 2\nAttacks bite 1d6\n\nLevel 3 Fighter: AC 4, HD 3, Dmg 1d8; Potion: heals 2d6\n\nHusk\nAC: 7\nHD: 1\nIt walks by night.\nIt hates the sun.\n\nTreasure: it keeps its rings.\nGreat Husk\nAC: 5\nHD: 4",
    "Attack Dog | 7/ | 2 | | | 1d6",
    "Level 3 Fighter | 4/ | 3 | | | 1d8",
    "Husk | 7/ | 1 | | | ",
    "Great Husk | 5/ | 4 | | | ",
  ],
  "a blank line after every line, wrapped ones too": [
    "Husk\n\nSize: Medium\n\nHabitat: Hills,\n\nWoods\n\nArmor Class: 5\n\nHit Dice: 100 (1,000 HP)\n\nAttacks: Eye: gaze; Hand: claw (1d4)\n\nSpecial: Immunity\n\n(Cold, Poison)\n\nMorale: 12",
    "Husk | 5/ | 100 | 1000 | 12 | 1d4",
  ],
  "a spreadsheet with quoted cells and a total": [
    '"Name"\t"HD"\t"AC"\n"Упырь"\t"2"\t"12"\n"Total"\t"2"\t"12"',
    "Упырь | /12 | 2 | | | ",
  ],
  "labels as words of the description": [
    "### Apparition\n\nIt keeps the intelligence it had, and has a\nfrequency of visits that wears on the nerves.\n\nHD 2, AC 12, ATK 1 touch +2 (1d4)",
    "Apparition | /12 | 2 | | | 1d4",
  ],
  "dashes after every label": ["Wolf\nAC - 7\nHD - 2\nDamage - 1d6\nMorale - 8", "Wolf | 7/ | 2 | | 8 | 1d6"],
  "a spaced minus sign": ["Fiend • AC − 3 • HD 9 • Damage 2–12", "Fiend | -3/ | 9 | | | 2d6"],
  "dot leaders": ["Wolf\nArmor Class.......7\nHit Dice..........2\nDamage......1d6", "Wolf | 7/ | 2 | | | 1d6"],
  "two blocks side by side": [
    "Wolf\t\tBear\nAC: 7\t\tAC: 6\nHD: 2\t\tHD: 4\nDamage: 1d6\t\tDamage: 1d8",
    "Wolf | 7/ | 2 | | | 1d6",
    "Bear | 6/ | 4 | | | 1d8",
  ],
  "a number appearing, which is not damage": ["Wolf: DAC/AAC: 7/12, HD 2, No. 2d6, ML 8", "Wolf | 7/12 | 2 | | 8 | "],
  "a book's page: a letter, a wrapped title, a description": [
    "H\nHound, Great (and\nLesser)\nFire-breathing dogs of the pit.\nArmour Class 4 [15]\nHit Dice 3 to 7\nTHAC0 By HD (17 to 13)\nMorale 9",
    "Hound, Great (and Lesser) | 4/15 | 3 | | 9 | ",
  ],
  "a stray bracket in the prose after a block": [
    "Imp\nAC: 2\nHD: 2\nDamage: 1d4\nIt may: a) sting for 2d6.\nHit points to spare are few\nGnome\nArmor Class: 5\nHit Dice: 1",
    "Imp | 2/ | 2 | | | 1d4",
    "Gnome | 5/ | 1 | | | ",
  ],
  "two columns run into one cell": [
    "| | Rhea | Moa |\n| AC | 14 | 15 |\n| HD | 3 2 | |",
    "Rhea | /14 | 3 | | | ",
    "Moa | /15 | 2 | | | ",
  ],
  "prose alone": [
    "One in eight is a warrior of 2 Hit Dice (75 XP), and a chieftain of 4 Hit Dice has an Armor Class of 15. Their morale is 9 while he lives. Armour: they wear none.",
  ],
};
