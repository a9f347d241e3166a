version: 1
recipes:
  credits:
    about: Film and TV credits
    when: {topic: dbo:Actor}
    columns:
      work: <title>
      role: [Role, Character]
    say:
      - {say: work starring topic, unless: {role: "*producer*"}}
