version: 1
pages: pages
recipes:
  credits:
    about: Film and TV credits
    unless: {header: [Result, Award*], section: [Theat*, Stage*, "*video*"]}
    columns:
      work: [Title, Film, English title, Show, Series]
      role: {headers: [Role*, Character], split: /, drop: ["*producer", director, writer]}
      year: {headers: Year*, optional: true}
    key: [work, year]
    say:
      - {say: work a Film, when: {section: [Film, Films, Movies, Feature films]}}
      - work starring topic
      - topic dbp:credit row
      - row a schema:PerformanceRole
      - row dbp:work work
      - row schema:characterName role
