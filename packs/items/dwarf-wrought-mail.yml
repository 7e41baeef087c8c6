_id: itemDwarfMail000
name: Dwarf-wrought mail
type: armor
img: systems/iron-threshold/icons/game/mail-shirt.svg
system:
  format: 1
  description: <p>No ring shows a join. It takes 1 from every hit.</p>
  kind: medium
  bonus: 5
  slots: 2
  price: 900
effects:
  - _id: efctDwarfMail000
    name: Dwarf-wrought mail
    img: systems/iron-threshold/icons/game/mail-shirt.svg
    transfer: true
    changes:
      - key: system.bonuses.reduction
        mode: 2
        value: "1"
