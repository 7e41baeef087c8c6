_id: itemWarSong00000
name: War song
type: ability
img: systems/iron-threshold/icons/game/musical-notes.svg
system:
  format: 1
  description: <p>A verse about a friend’s deeds, sung slightly ahead of them.
    That friend has +2 Attack for two rounds.</p>
  uses:
    value: 2
    max: 2
  daily: true
effects:
  - _id: efctWarSong00000
    name: War song
    img: systems/iron-threshold/icons/game/musical-notes.svg
    transfer: false
    flags:
      iron-threshold:
        rounds: 2
    changes:
      - key: system.bonuses.attack
        mode: 2
        value: "2"
