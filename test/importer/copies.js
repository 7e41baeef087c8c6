/* What a browser, a PDF or a notes program makes of a stat block. The form is that of `LAYOUTS`. */
export const COPIES = {
  "a table whose cells run on to the rows below": [
    "\tMire-\tSalt\n\tlurker\tHound\nARMOR CLASS:\t4\t6\nHIT DICE:\t5\t2+2\nDAMAGE/ATTACK:\t1-4/1-4/\t2-8\n\t2-12\t\nMORALE:\tElite\tAverage\n\t(13-14)\t(8-10)\nXP VALUE:\t420\t65",
    "Mirelurker | 4/ | 5 | | 13 | 1d4,1d4,2d6",
    "Salt Hound | 6/ | 2+2 | | 8 | 2d4",
  ],
  "two tables with no line between them": [
    "\tAsh Cat\tFen Cat\nArmor Class:\t4\t6\nHit Dice:\t5\t2\nMorale:\t9\t7\n\tBog Cat\tSea Cat\nArmor Class:\t3\t7\nHit Dice:\t6\t1\nMorale:\t10\t6",
    "Ash Cat | 4/ | 5 | | 9 | ",
    "Fen Cat | 6/ | 2 | | 7 | ",
    "Bog Cat | 3/ | 6 | | 10 | ",
    "Sea Cat | 7/ | 1 | | 6 | ",
  ],
  "a line break inside a cell": [
    "\tGrey Husk\n(lesser)\tRed Husk\n(greater)\nArmour Class:\t8\t6\nHit Dice:\t2\t6\nDamage:\t1d8\t2d8",
    "Grey Husk (lesser) | 8/ | 2 | | | 1d8",
    "Red Husk (greater) | 6/ | 6 | | | 2d8",
  ],
  "rows that give a value for each size": [
    "Silt Maw\nARMOR CLASS:\t0\nHIT DICE:\t5-8\nTHAC0:\t5-6 HD: 15\n\t7-8 HD: 13\nDAMAGE/ATTACK:\t1-4\nMORALE:\t5-6 HD: 9, 7-8 HD: 11\nXP VALUE:\t5-6 HD: 650",
    "Silt Maw | 0/ | 5 | | 9 | 1d4",
  ],
  "all the labels, then all the values": [
    "Dune Stalker\nArmor Class:\nHit Dice:\nNo. of Attacks:\nDamage:\nSpecial:\nMorale:\n\n15\n3+1\n1 bite\n1d8\nSpecial\n9\n\nIt hunts by night.",
    "Dune Stalker | /15 | 3+1 | | 9 | 1d8",
  ],
  "a cell to a line": [
    "Treasure:\nNone.\nThey are seldom met.\nReed Viper\nMarsh Viper\nArmor Class:\n13\n15\nHit Dice:\n1\n3\nDamage:\n1d3\n1d6\nMorale:\n7\n8\nVipers bask.",
    "Reed Viper | /13 | 1 | | 7 | 1d3",
    "Marsh Viper | /15 | 3 | | 8 | 1d6",
  ],
  "a line for each kind under each label": [
    "# Moor Ox\n\n**ARMOR CLASS**:\nBlack: 7\nWhite: 6\n\n**HIT DICE**:\nBlack: 3+3\nWhite: 5\n\n**DAMAGE/ATTACK**:\nBlack: 1-6\nWhite: 2-8",
    "Moor Ox, Black | 7/ | 3+3 | | | 1d6",
    "Moor Ox, White | 6/ | 5 | | | 2d4",
  ],
  "a blank line after every wrapped line": [
    "4 Ditch Dogs: AC 13, HD 1+1,\n\n#At 1 bite, Dam\n\n1d6, Mv 50',\n\nSv F1, ML 8",
    "Ditch Dogs | /13 | 1+1 | | 8 | 1d6",
  ],
  "comma-separated values": [
    'Name,AC,HD,HP,Attacks,Damage,Morale\n"Bear, Ash",6,4+1,19,"2 claws, 1 bite",1d3/1d3/1d6,7\nMire Cat,7,2,,1 bite,1d6,8',
    "Bear, Ash | 6/ | 4+1 | 19 | 7 | 1d3,1d3,1d6",
    "Mire Cat | 7/ | 2 | | 8 | 1d6",
  ],
  "values between semicolons, under a row of units": [
    "Name;AC;HD;Move;Damage\n;;dice;ft;\nMire Cat;7;2;120;1d6",
    "Mire Cat | 7/ | 2 | | | 1d6",
  ],
  "a cross-reference among a table's rows": [
    "Bird\t#AP\tAC\tHD\tDmg/AT\nAsh Kite\t1-2\t7\t1+1\t1-4\nCorbie (see Rook)\nRook\t4-16\t6\t2\t1-6",
    "Ash Kite | 7/ | 1+1 | | | 1d4",
    "Rook | 6/ | 2 | | | 1d6",
  ],
  "a data file's row, with codes before the block": [
    "Ant, Grave\tPF DG\t4\t1\tENC: 2d4 (4d6); AC: 3; HD: 4; DMG: 2d6/acid); ML: 7; BOOK: 63\nEel, Pale\tDG\t2\t1\tENC: 1; AC: 8; HD: 2; DMG: 1d4; ML: 9; BOOK: 70",
    "Ant, Grave | 3/ | 4 | | 7 | 2d6",
    "Eel, Pale | 8/ | 2 | | 9 | 1d4",
  ],
  "fields that we do not know, before the first that we do": [
    "Crag Imp: Terrain: hills; Diet: stones; AC 5; HD 2; Dmg 1d4; ML 6",
    "Crag Imp | 5/ | 2 | | 6 | 1d4",
  ],
  YAML: [
    'name: Sump Rat\nac: 7 [12]\nhit_dice: 1-1\nattack: "1 bite"\ndamage: "1d3"\nmoral: "5"',
    "Sump Rat | 7/12 | 1-1 | | 5 | 1d3",
  ],
  JSON: ['{"name": "Sump Rat", "ac": 7, "hd": "1-1", "damage": "1d3", "morale": 5}', "Sump Rat | 7/ | 1-1 | | 5 | 1d3"],
  "labels with slips in them": [
    "Rot Hound\nArmour Clas: 6\nHit Dice: 3\nDamge: 2d4\nM orale: 11",
    "Rot Hound | 6/ | 3 | | 11 | 2d4",
  ],
  "a treasure line right above the next name": [
    "Treasure: 2d4 gp\nHill Brute\nFrequency: Rare\nArmour Class: 7\nHit Dice: 2\nDamage: 1d8",
    "Hill Brute | 7/ | 2 | | | 1d8",
  ],
  "a kind that only the prose names": [
    "Tusker\nIt roots in the beech woods.\nHD 3+1 AC 6 1d8 ML 9\n\nThe old women say that demon tuskers walk when the forest is sick. Nobody hunts them.\nHD 9 AC 3 1d12 ML 11",
    "Tusker | 6/ | 3+1 | | 9 | 1d8",
    "demon tusker | 3/ | 9 | | 11 | 1d12",
  ],
  "hit dice in brackets after the hit points, and a range that counts arms": [
    "Deep Baron\nARMOR CLASS: -4\nHIT DICE: 90 hp (13 HD)\nDAMAGE: 2-12 (x 12-14), 1-4 (1-3)",
    "Deep Baron | -4/ | 13 | 90 | | 2d6,1d4,1d3",
  ],
  "hit points after the block, and one-letter labels": [
    "Mire Imps (3) [AC 6, HD 2, DM 1d6, S: F2, M: 7, XP 20] Total XP: 60. HP: 9, 6, 11.",
    "Mire Imps | 6/ | 2 | 9 | 7 | 1d6",
  ],
  "a blog's dates and headlines": [
    "Friday, March 1, 2013\n\nNew Monster: Bog Imp\n\nIt is small and it bites.\n\nArmor Class: 4\nHit Dice: 1\n\nThat was fun to run.\n\nNext up is the Fen Hag\n\nArmor Class: 2\nHit Dice: 7",
    "Bog Imp | 4/ | 1 | | | ",
    "Fen Hag | 2/ | 7 | | | ",
  ],
  "rows with line breaks in their cells, under headings of two lines": [
    "\t\t\tDamage/\nBeast\tAC\tHD\tAttack\tMorale\nBee,\nGrave\t6\t3+1\t1-3\tSteady\n(11-12)\nReed Tick\t3\t2\t1-4\tAverage (8)",
    "Bee, Grave | 6/ | 3+1 | | 11 | 1d3",
    "Reed Tick | 3/ | 2 | | 8 | 1d4",
  ],
  "a row named only by its kind": [
    "Beast\tHD\tAC\tDamage\nVole\t1\t8\t1-2\n(Giant)\t2\t6\t1-4",
    "Vole | 8/ | 1 | | | 1d2",
    "Vole (Giant) | 6/ | 2 | | | 1d4",
  ],
  "a line break in a cell that has already run on": [
    "\tOx\tAurochs\tYale\nARMOR CLASS:\t7\t6\t5\nHIT DICE:\t3\t4\t5\nDAMAGE/ATTACK:\t1-4\t1-6/\t1-8/\n\t\t1-6/\n2-8\t1-8\nMORALE:\t7\t8\t9",
    "Ox | 7/ | 3 | | 7 | 1d4",
    "Aurochs | 6/ | 4 | | 8 | 1d6,1d6,2d4",
    "Yale | 5/ | 5 | | 9 | 1d8,1d8",
  ],
  "rows with no names": [
    "Old Wight\nAge\tAC\tHD\tDamage\n100\t1\t9\t2d6\n200\t0\t10\t3d6",
    "Old Wight, Age 100 | 1/ | 9 | | | 2d6",
    "Old Wight, Age 200 | 0/ | 10 | | | 3d6",
  ],
  "cells that say Special, and a morale with no damage": [
    "\tAsh Imp\tIce Imp\nDIET:\tSpecial\tSpecial\nARMOR CLASS:\t5\t6\nHIT DICE:\t3\t2\nMORALE:\tSteady (11-12)\tAverage (8-10)",
    "Ash Imp | 5/ | 3 | | 11 | ",
    "Ice Imp | 6/ | 2 | | 8 | ",
  ],
  "a line of size and alignment set as a heading": [
    "## Quag Newt\n\nBlack and slow.\n\n## Small animal-animal intelligence-neutral\n\nLevel 1 AC 11 HP 4 Att Bite (1d4) Morale 7",
    "Quag Newt | /11 | 1 | 4 | 7 | 1d4",
  ],
  "figures between the name and the block, and an AC in words": [
    "Pack leader: Str 14, Dex 18, AC 3, HD 4, Dmg 1d6\n\nGrey Slime\n\nAC No roll needed, HD 2 (9hp), ML 12",
    "Pack leader | 3/ | 4 | | | 1d6",
    "Grey Slime | / | 2 | 9 | 12 | ",
  ],
  "a block with no numbers": [
    "Echo\nMovement: Nil\nArmor Class: N/A\nHit Dice: N/A\nDamage: Fear\nMorale: N/A",
    "Echo | / | | | | ",
  ],
};
