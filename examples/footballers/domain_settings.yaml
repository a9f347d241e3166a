version: 1
pages: pages
recipes:
  competitions:
    about: Appearances and goals by season, with columns for each competition
    columns:
      club: [Club, Team, "* / Club"]
      season: [Season, "* / Season"]
      apps: ["{competition} / App*", "{competition} / Matches", "{competition} / Games"]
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
  leagues:
    about: The same, with one competition in each row
    columns: {club: [Club, Team], season: Season, competition: [Competition, League, Division], apps: [App*, Matches, Games], goals: Goals}
    key: [club, season]
    say: [page team club, page careerStation row, row a CareerStation, row team club, row dbp:season season,
      row dbp:competition competition, row numberOfMatches apps, row numberOfGoals goals]
