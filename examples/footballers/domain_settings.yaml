version: 1
pages: pages
recipes:
  appearances:
    about: Appearances and goals by season and competition
    columns:
      club: [Club, Team, "* / Club"]
      season: [Season, "* / Season"]
      apps: ["{competition} / Apps", "{competition} / Appearances"]
      goals: ["{competition} / Goals", "{competition} / Gls"]
      competition: {drop: "Total*", type: text}
    key: [club, season]
    say:
      - page team club
      - page careerStation row
      - row a CareerStation
      - row team club
      - row dbp:season season
      - row dbp:competition competition
      - row numberOfMatches apps
      - row numberOfGoals goals
