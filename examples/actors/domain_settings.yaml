version: 1
pages: pages
recipes:
  credits:
    about: Film and TV credits
    unless: {header: [Result, Actor, Credit, Venue*], section: ["*theat*", Stage*, Concerts, Radio*, "*video*"]}
    columns:
      work: [Title, Film, Movie, English title, Show, Series]
      role:
        headers: [Role*, Character]
        split: /
        type: text
        # Work behind the camera is no role, so a credit with nothing else is left out.
        replace: {"*producer*": "", director: "", writer: "", screenwriter: "", composer: ""}
        keep: "*"
      year: {headers: Year*, optional: true}
    key: [work, year]
    say:
      - {say: work a Film, when: {section: [Film, Films, Movies, Feature films]}}
      - work starring topic
      - topic dbp:credit row
      - row a schema:PerformanceRole
      - row dbp:work work
      - row schema:characterName role
