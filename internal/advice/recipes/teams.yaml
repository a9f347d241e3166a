# Teams: their grounds, their places in a league, their seasons and their matches.
# A page has teams if it is of a competition. "X season" may be a club's, and "Chile at the Games" shows its rivals too.
# DBpedia's manager is a team's present one, so a page of one year says only whom somebody has coached.
recipes:
  team-grounds:
    about: Teams with their stadiums and cities
    unless: {header: [<date>, <year>, <opponent>, <player>, <result>, <score>, <champion>, <round>]}
    columns:
      team: [<team>, Home team, Franchise]
      stadium: [<stadium>, Stadium name, Home stadium(s), Stadium(s), Field, Rink]
      city: {headers: [<city>, <location>, Home town, Hometown, City/Area, Based in, "City, State"], optional: true}
      capacity: {headers: [<capacity>, Arena capacity, Cap., Seats], optional: true}
      founded: {headers: <founded>, optional: true}
      opened: {headers: <opened>, optional: true}
      closed: {headers: <closed>, optional: true}
      demolished: {headers: [Demolished, Demo'd], optional: true}
      manager: {headers: [<manager>, Treinadores], optional: true}
      director: {headers: General manager, optional: true}
      captain: {headers: <captain>, optional: true}
    say:
      - {say: [team a SportsTeam, team homeStadium stadium, team foundingYear founded], unless: {team: dbo:EducationalInstitution}}
      - stadium a SportFacility
      - stadium location city
      - stadium seatingCapacity capacity
      - stadium openingYear opened
      - stadium closingYear closed
      - stadium demolitionYear demolished
      - {say: city a Settlement, unless: {city: [dbo:AdministrativeRegion, dbo:Country]}}
      - {say: team manager manager, unless: {page: ["18*", "19*", "20*"]}}
      - manager coachedTeam team
      - manager a Person
      - {say: team generalManager director, unless: {page: ["18*", "19*", "20*"]}}
      - director a Person
      - captain team team
      - captain a Athlete
      - {say: page team team, when: {page: dbo:SportsSeason}, unless: {page: [dbo:SportsTeamSeason, "*<season>*"]}}
      - say: team league page
        when: {page: dbo:SportsLeague, section: [Teams, Clubs, "Current *", Times, Equipes]}
        unless: {section: <gone-or-future>, team: dbo:EducationalInstitution}

  team-staff:
    about: Teams with their managers and captains
    when: {header: [<captain>, "Kit *", "Shirt sponsor*", Chairman]}
    columns:
      team: <team>
      manager: [<manager>, "Manager*", "Head coach*"]
      captain: {headers: <captain>, optional: true}
      managerFlag: {headers: [<manager>, "Manager*", "Head coach*"], links: dbo:Country, optional: true}
      captainFlag: {headers: <captain>, links: dbo:Country, optional: true}
      kit: {headers: [Kit manufacturer, Kit maker, Kitmaker, Kit supplier, Kit], optional: true}
    say:
      - {say: kit a Company, when: {kit: like:Company}}
      - team a SportsTeam
      - {say: team manager manager, unless: {page: ["18*", "19*", "20*"]}}
      - manager coachedTeam team
      - manager a Person
      - manager nationality managerFlag
      - captain team team
      - captain a Athlete
      - captain nationality captainFlag

  manager-changes:
    about: The managers who left and joined teams during a season
    columns:
      team: <team>
      outgoing: "Outgoing*"
      incoming: ["Incoming*", Replaced by]
      outgoingFlag: {headers: "Outgoing*", links: dbo:Country, optional: true}
      incomingFlag: {headers: ["Incoming*", Replaced by], links: dbo:Country, optional: true}
    say:
      - team a SportsTeam
      - outgoing a Person
      - outgoing coachedTeam team
      - outgoing nationality outgoingFlag
      - incoming a Person
      - incoming coachedTeam team
      - incoming nationality incomingFlag

  foreign-players:
    about: The foreign players of a league's clubs, side by side
    when: {page: [dbo:SportsSeason, dbo:SportsLeague]}
    columns:
      team: <team>
      first: [Player 1, Visa 1]
      second: [Player 2, Visa 2]
      third: {headers: [Player 3, Visa 3], optional: true}
      fourth: {headers: [Player 4, Visa 4], optional: true}
      asian: {headers: [Asian player, AFC player], optional: true}
      former: {headers: [Former player, Former players], optional: true}
    say:
      - team a SportsTeam
      - say: [first a Athlete, second a Athlete, third a Athlete, fourth a Athlete, asian a Athlete, former a Athlete]
      - say: [first team team, second team team, third team team, fourth team team, asian team team, former team team]

  team-cities:
    about: The clubs of a competition and their home cities
    when: {page: [dbo:SportsSeason, dbo:SportsEvent, dbo:SportsLeague]}
    unless:
      header: [<date>, <year>, <opponent>, <player>, <result>, <score>, <champion>, <round>, Skip]
      section: <camp>
    columns:
      team: <team>
      city: [<city>, Location, Home town, Hometown, Based in]
    say:
      - {say: [team a SportsTeam, team location city], unless: {team: [dbo:EducationalInstitution, "dbr:* national *"]}}
      - {say: city a Settlement, unless: {city: [dbo:AdministrativeRegion, dbo:Country]}}

  club-countries:
    about: Clubs and their countries
    unless: {header: [<player>, <sportsperson>, <manager>, <opponent>, <champion>, <season>, <year>], topic: dbo:Person}
    columns:
      club: [Club, Club team, Clube, Verein, Клуб]
      country: {headers: <country>, holds: dbo:Country}
    say:
      - club a SportsClub
      - {say: [club country country, country a Country], when: {country: dbo:Country}}

  farm-teams:
    about: A baseball club's minor league teams
    columns:
      level: Level
      team: <team>
      league: <league>
      manager: <manager>
    say:
      - team a SportsTeam
      - team league league
      - league a SportsLeague
      - manager a Person
      - manager coachedTeam team

  stadiums:
    about: Stadiums with their capacities
    unless: {header: [<date>, <opponent>, <score>]}
    columns:
      stadium: [Stadium, Stadium name, Ballpark, Ground, Estádio, Estadio, Stadion, Stade, Stadio, Стадион]
      capacity: [<capacity>, "Capacity*"]
      city: {headers: [<city>, <location>], optional: true}
      country: {headers: <country>, optional: true}
      tenant: {headers: [Tenants, Tenant, Tenant(s), Home team(s), Home teams, Home side, Team(s)], optional: true}
      opened: {headers: <opened>, optional: true}
    say:
      - stadium a SportFacility
      - stadium seatingCapacity capacity
      - stadium location city
      - city a PopulatedPlace
      - {say: [stadium country country, country a Country], when: {country: dbo:Country}}
      - stadium tenant tenant
      - stadium openingYear opened

  league-table:
    about: The standings of a league or a group
    when: {header: [<points>, <goals>, <wins>, "* / W"]}
    unless: {header: [<player>, <sportsperson>, <driver>, <manager>, <season>, <year>, From, Skip], topic: dbo:Person}
    columns:
      team: [<team>, "Team *", "* / Team", "* Division", "* Conference"]
      played: [<games-played>, P, Pl, G, L, "* / L"]
    say:
      - {say: team a SportsTeam, unless: {team: [dbo:EducationalInstitution, "dbr:* 20*"]}}
      - say: page team team
        when: {page: [dbo:SportsSeason, dbo:SportsEvent]}
        unless:
          page: [dbo:SportsTeamSeason, "*<season>*", dbo:Country]
          section: <other-table>
          team: dbo:EducationalInstitution

  qualified-teams:
    about: The teams that have qualified for a tournament
    when: {page: [dbo:SportsSeason, dbo:SportsEvent]}
    unless: {page: ["*qualif*", dbo:Country]}
    columns:
      team: <team>
      how: [Method of qualification, Qualified as, Qualification method]
    say:
      - {say: [team a SportsTeam, page team team], unless: {team: dbo:EducationalInstitution}}

  team-seasons:
    about: A team's seasons, with its league in each
    when: {topic: [dbo:SportsTeam, dbo:SportsClub]}
    unless: {header: [<opponent>, <sportsperson>, <champion>]}
    columns:
      season: [<season>, <year>]
      league: [<league>, Conference, "League / <league>"]
      coach: {headers: <manager>, optional: true}
    say:
      - {say: [season a SportsSeason, season league league], when: {season: dbo:SportsSeason}}
      - {say: season team topic, when: {season: dbo:SportsSeason}}
      - league a SportsLeague
      - coach a Person
      - coach coachedTeam topic

  matches:
    about: Matches between two teams, with their venues and scorers
    when: {header: ["Score*", <result>, Agg., Agg, Aggregate, Placar, Ergebnis, Risultato, Счёт]}
    columns:
      home: <home-team>
      away: <away-team>
      venue: {headers: <stadium>, pattern: '^(?P<stadium>[^,•]+?)\s*[,•]\s*(?P<city>[^,(]+(?:, [A-Z]{2}\b)?)', optional: true}
      referee: {headers: Referee, pattern: '^[^(,]+', optional: true}
      # A name and its minutes. One that is followed by "(o.g.)" is of the other team.
      homeScorer: {headers: Team 1 scorers, pattern: '^([^\d(]+?)\s+\d(?:\PL|pen)*$', optional: true}
      awayScorer: {headers: Team 2 scorers, pattern: '^([^\d(]+?)\s+\d(?:\PL|pen)*$', optional: true}
    say:
      - row a SportsEvent
      - {say: home a SportsTeam, unless: {home: dbo:EducationalInstitution}}
      - {say: away a SportsTeam, unless: {away: dbo:EducationalInstitution}}
      - say: [page team home, page team away]
        when: {page: [dbo:SportsSeason, dbo:SportsEvent]}
        unless:
          page: [dbo:SportsTeamSeason, "*<season>*", dbo:Country]
          section: <other-matches>
          home: dbo:EducationalInstitution
          away: dbo:EducationalInstitution
      - say: [stadium a SportFacility, stadium location city, city a PopulatedPlace]
        when: {city: "dbr:*"}
        unless: {city: [dbo:Country, dbo:AdministrativeRegion, "dbr:County *", Ireland, "Korea*", Georgia, Macedonia]}
      - referee a Person
      - homeScorer a Athlete
      - homeScorer team home
      - awayScorer a Athlete
      - awayScorer team away

  schedule:
    about: A team's games, or a player's international goals, with opponents and venues
    when: {header: [<result>, "Score*", "Result*", "Final score", Placar]}
    unless: {header: [Surface, Method, Type, Partner, Round time]}
    columns:
      opponent: [<opponent>, "Opponent*"]
      date: [<date>, Week]
      venue:
        headers: [<stadium>, Site, Game site, Site (attendance)]
        pattern: '^(?P<stadium>[^,•]+?)\s*[,•]\s*(?P<city>[^,(]+(?:, [A-Z]{2}\b)?)'
        optional: true
      scorer: {headers: [Scorers, Goalscorers, Scorer(s), Goal scorers], links: "*", optional: true}
      ownGoal: {headers: [Scorers, Goalscorers, Scorer(s), Goal scorers], pattern: '(?i)\bo\.?\s?g\b|own.goal', optional: true}
    say:
      - {say: row a SportsEvent, when: {opponent: "*"}, unless: {opponent: [Bye, "Bye *", Open date, Open week]}}
      - {say: opponent a SportsTeam, when: {topic: [dbo:SportsTeam, dbo:SportsClub]}, unless: {opponent: dbo:EducationalInstitution}}
      - {say: opponent a SportsTeam, when: {opponent: [dbo:SportsTeam, dbo:SportsClub]}}
      - say: [stadium a SportFacility, stadium location city, city a PopulatedPlace]
        when: {city: "dbr:*"}
        unless: {city: [dbo:Country, dbo:AdministrativeRegion, "dbr:County *", Ireland, "Korea*", Georgia, Macedonia]}
      - {say: [scorer a Athlete, scorer team topic], when: {topic: [dbo:SportsTeam, dbo:SportsClub], ownGoal: ""}}

  game-log:
    about: A basketball team's games, with its best players in each
    when: {topic: [dbo:SportsTeam, dbo:SportsClub]}
    columns:
      opponent: [Team, <opponent>]
      date: <date>
      points: {headers: High points, links: "*"}
      rebounds: {headers: High rebounds, links: "*", optional: true}
      assists: {headers: High assists, links: "*", optional: true}
    say:
      - row a SportsEvent
      - {say: opponent a SportsTeam, unless: {opponent: dbo:EducationalInstitution}}
      - points a BasketballPlayer
      - points team topic
      - rebounds a BasketballPlayer
      - rebounds team topic
      - assists a BasketballPlayer
      - assists team topic

  team-finals:
    about: The winning team and the runner-up of each year
    columns:
      edition: [Final, <season>, <year>, Edition]
      winner: {headers: [<champion>, "* / <champion>"], holds: [dbo:SportsTeam, dbo:SportsClub]}
      second: {headers: [<runner-up>, "* / <runner-up>"], optional: true}
      stadium: {headers: <stadium>, links: [dbo:Stadium, dbo:SportFacility], optional: true}
    say:
      - winner a SportsTeam
      - second a SportsTeam
      - {say: edition a SportsEvent, when: {edition: dbo:SportsEvent}}
      - {say: [edition team winner, edition team second], when: {edition: [dbo:SportsEvent, dbo:SportsSeason]}}
      - {say: edition location stadium, when: {edition: "dbr:* Final"}}
      - stadium a SportFacility

  champions:
    about: The champions of a team sport, whose titles need not show that they are teams
    when: {page: "*<team-sport>*"}
    unless: {page: [dbo:Award, dbo:Person], header: [<team>, <sportsperson>, <manager>, <nationality>, <position>, <votes>]}
    columns:
      edition: [<season>, <year>]
      winner: {headers: <champion>, holds: like:SportsTeam}
      second: {headers: <runner-up>, holds: like:SportsTeam}
    say:
      - {say: winner a SportsTeam, when: {winner: like:SportsTeam}, unless: {winner: dbo:EducationalInstitution}}
      - {say: second a SportsTeam, when: {second: like:SportsTeam}, unless: {second: dbo:EducationalInstitution}}
