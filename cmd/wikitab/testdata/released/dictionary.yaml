# The rules that wikitab remembers. See them with `wikitab rules list`; drop them with `wikitab rules forget`.
version: 1
chapter: en
rules:
  - {class: BasketballPlayer, header: GP, property: dbp:games}
  - {class: BasketballPlayer, header: Height, property: height, unit: cm}
  - {class: BasketballPlayer, header: Notes, skip: true}
  - {class: BasketballPlayer, section: Career, property: careerStation}
