# Contests of single people: results, medals, records and winners. A flag before a name gives its nationality.
recipes:
  race-result:
    about: The drivers of a motor race or championship
    when: {header: [<rank>, <team>, <points>, <constructor>, Entrant, <laps>, Car, Chassis, Grid]}
    unless: {header: [<horse>, Trainer, Sire], page: dbo:Work}
    columns:
      driver: <driver>
      flag: {headers: <driver>, links: dbo:Country, optional: true}
      nation: {headers: <nationality>, optional: true}
      team: {headers: [<team>, Entrant], optional: true}
      coDriver: {headers: Co-driver, optional: true}
      coDriverFlag: {headers: Co-driver, links: dbo:Country, optional: true}
      place: {headers: <rank>, optional: true}
      laps: {headers: <laps>, optional: true}
      # Of "McLaren-Honda", the second made the engine.
      constructor: {headers: <constructor>, pattern: '^[^-–]+', optional: true}
    say:
      - driver a MotorsportRacer
      - driver nationality flag
      - coDriver a Person
      - coDriver nationality coDriverFlag
      # Beside a circuit, a country is the race's.
      - say: [driver nationality nation, nation a Country]
        when: {nation: dbo:Country}
        unless: {header: [<circuit>, <race>, <event>, <location>]}
      # An entry may link to its owner or its sponsor, so the title must show a team.
      - say: [driver team team, team a SportsTeam]
        when:
          team: [dbo:SportsTeam, "dbr:*Racing", "dbr:*Team*", "dbr:*sport", "dbr:*sports", "dbr:Scuderia *", "dbr:* F1"]
      - say: [page firstDriver driver, page firstDriverTeam constructor]
        when: {page: dbo:GrandPrix, section: <race-heading>, place: "1", laps: "*"}
        unless: {section: <side-race>}
      - say: [page secondDriver driver, page secondTeam constructor]
        when: {page: dbo:GrandPrix, section: <race-heading>, place: "2", laps: "*"}
        unless: {section: <side-race>}
      - say: [page thirdDriver driver, page thirdTeam constructor]
        when: {page: dbo:GrandPrix, section: <race-heading>, place: "3", laps: "*"}
        unless: {section: <side-race>}

  race-calendar:
    about: The races of a motor sport season and their winners
    columns:
      winner: [Winning driver, Winning drivers, Race winner, Winning rider]
      flag: {headers: [Winning driver, Winning drivers, Race winner, Winning rider], links: dbo:Country, optional: true}
      pole: {headers: Pole position, optional: true}
      fastest: {headers: Fastest lap, optional: true}
      team: {headers: Winning team, optional: true}
      report: {headers: Report, links: dbo:GrandPrix, optional: true}
    say:
      - winner a Athlete
      - winner nationality flag
      - winner team team
      - pole a Athlete
      - fastest a Athlete
      - report a GrandPrix
      - report firstDriver winner
      - report poleDriver pole
      - report fastestDriver fastest

  editions:
    about: The years of a championship, with the city or country that held each
    when: {page: [dbo:SportsEvent, "*championship*", "* games", "* cup", "campeonato *", "copa *", "seleção *"]}
    unless: {header: [<opponent>, <sportsperson>, <runner-up>, "* / <runner-up>", <gold>], topic: dbo:Person}
    columns:
      edition: {headers: [<year>, <edition>], links: dbo:SportsEvent, holds: dbo:SportsEvent}
      host: [Host city, <city>, <host>]
      country: {headers: [<country>, Host country], holds: dbo:Country, optional: true}
      venue: {headers: <stadium>, optional: true}
    say:
      - edition a SportsEvent
      - {say: edition location host, when: {host: like:PopulatedPlace}, unless: {section: <cancelled>}}
      - {say: host country country, when: {country: dbo:Country}, unless: {host: dbo:Country}}
      - {say: venue location host, when: {venue: like:ArchitecturalStructure}, unless: {host: dbo:Country}}

  edition-winners:
    about: The years of a championship, with the person who won each
    unless: {header: [<opponent>, Jockey, Trainer, <team>], topic: dbo:Person}
    columns:
      edition: {headers: [<year>, <edition>], links: dbo:SportsEvent, holds: dbo:SportsEvent}
      winner: {headers: [Winner, Champion], holds: like:Person}
      flag: {headers: [Winner, Champion], links: dbo:Country, optional: true}
      nation: {headers: [Nationality, Country], holds: dbo:Country, optional: true}
      second: {headers: <runner-up>, holds: like:Person, optional: true}
      secondFlag: {headers: <runner-up>, links: dbo:Country, optional: true}
      venue: {headers: [Venue, Course], optional: true}
    say:
      - edition a SportsEvent
      - {say: [winner a Athlete, edition champion winner, winner nationality flag], when: {winner: like:Person}}
      - {say: [second a Athlete, second nationality secondFlag], when: {second: like:Person}}
      # Beside a host, a country may be the host's.
      - {say: winner nationality nation, when: {nation: dbo:Country}, unless: {header: [<host>, <city>, <runner-up>]}}
      - {say: edition location venue, when: {venue: like:Place}}

  pageant:
    about: The contestants of a beauty pageant, and the countries that they stand for
    when: {page: <pageant>}
    unless: {header: [<host>, Host city, Venue, <location>], section: ["*judge*", "*host*"]}
    columns:
      contestant: {headers: <contestant>, holds: like:Person}
      nation: {headers: <country>, holds: dbo:Country}
      hometown: {headers: [Hometown, Home town], optional: true}
      height: {headers: [<height>, "<height> (*"], optional: true}
    say:
      - contestant a Person
      - {say: [contestant nationality nation, nation a Country], when: {nation: dbo:Country}}
      - contestant hometown hometown
      - say: [hometown a Settlement, hometown country nation]
        when: {hometown: like:Settlement}
        unless: {hometown: [dbo:AdministrativeRegion, dbo:Country]}
      - contestant height height

  athletes:
    about: Athletes or players with their countries and teams
    when:
      header: [<rank>, <nationality>, <team>, <games-played>, <goals>, <points>, <event>, <time>, Seed, Record, Mark, College, column1]
    unless:
      page: [dbo:Work, dbo:TelevisionSeason, "*poker*", "*esports*"]
      header: [<not-sport>, <horse>]
    columns:
      athlete: <sportsperson>
      flag: {headers: <sportsperson>, links: dbo:Country, optional: true}
      code: {headers: <sportsperson>, pattern: '^[^(]+\(([A-Z]{3})\)$', optional: true}
      nation: {headers: [<nationality>, Team, column1, column2, column3], holds: dbo:Country, optional: true}
      team: {headers: [<team>, Team(s), Club(s), Teams, Clubs], optional: true}
      place: {headers: [Rank, Place], optional: true}
      position: {headers: <position>, holds: "dbr:*", optional: true}
      born: {headers: [<born>, "Date of birth*"], optional: true}
      college: {headers: [College, University], optional: true}
      discipline: {headers: [<event>, Discipline], optional: true}
      won: {headers: [Year(s) won, Year won, Years won], links: dbo:SportsEvent, optional: true}
      delegation: {headers: (page), pattern: '^(.+?) at the \d', optional: true}
      side: {headers: Team, links: ["dbr:* national * team", "dbr:* cricket team"], optional: true}
      once: {headers: [<year>, <season>], pattern: .+, distinct: true, optional: true}
      sport:
        headers: (page)
        optional: true
        replace: {
          "Athletics at *": "dbr:Sport of athletics", "* Athletics *Championships*": "dbr:Sport of athletics",
          "* in athletics*": "dbr:Sport of athletics", "* IAAF *": "dbr:Sport of athletics",
          "Swimming at *": "dbr:Swimming (sport)", "* Swimming Championships*": "dbr:Swimming (sport)",
          "*Alpine ski*": "dbr:Alpine skiing", "*Ski jumping*": "dbr:Ski jumping", "*Biathlon*": "dbr:Biathlon",
          "*Figure skating*": "dbr:Figure skating", "*Speed skating*": "dbr:Speed skating", "*Gymnastics*": "dbr:Gymnastics",
          "*Judo *": "dbr:Judo", "*Taekwondo*": "dbr:Taekwondo", "*Fencing*": "dbr:Fencing", "Boxing at *": "dbr:Boxing", "*": ""}
    say:
      - athlete a Athlete
      - won champion athlete
      - {say: athlete award page, when: {page: dbo:Award, once: "*"}, unless: {section: <no-winner-heading>, header: <result>}}
      # An event is a discipline only if its article is about no one contest.
      - say: athlete sportDiscipline discipline
        when:
          discipline: ["dbr:* metres", "dbr:* hurdles", "dbr:* steeplechase", "dbr:* jump", "dbr:* throw", "dbr:* run", "dbr:* race walk",
            "dbr:Shot put", "dbr:Pole vault", "dbr:Marathon", "dbr:Half marathon", "dbr:Decathlon", "dbr:Heptathlon", "dbr:* relay"]
        unless: {discipline: [dbo:SportsEvent, "dbr:* – *", "dbr:* - *", "dbr:*men's *"]}
      - {say: athlete a GolfPlayer, when: {header: To par}}
      - athlete sportDiscipline sport
      - {say: athlete college college, when: {college: dbo:EducationalInstitution}}
      - athlete nationality flag
      - {say: athlete nationality code, when: {code: dbo:Country}}
      # Beside a tournament, a country may be the host.
      - {say: [athlete nationality nation, nation a Country], when: {nation: dbo:Country}, unless: {header: [<tournament>, <city>, <race>]}}
      - {say: athlete nationality delegation, when: {delegation: dbo:Country, nation: "", flag: ""}, unless: {delegation: Ireland}}
      - {say: [athlete team team, team a SportsTeam], unless: {team: [dbo:EducationalInstitution, dbo:Company]}}
      - {say: athlete position position, unless: {position: <medal>}}
      - athlete birthDate born
      - athlete team side
      - {say: page goldMedalist athlete, when: {page: dbo:SportsEvent, place: <gold-medal>}, unless: {page: dbo:Country}}
      - {say: page silverMedalist athlete, when: {page: dbo:SportsEvent, place: <silver-medal>}, unless: {page: dbo:Country}}
      - {say: page bronzeMedalist athlete, when: {page: dbo:SportsEvent, place: <bronze-medal>}, unless: {page: dbo:Country}}

  event-results:
    about: The ranked names of a sports event
    when:
      page: [dbo:SportsEvent, dbo:SportsSeason, "* – Men's *", "* – Women's *"]
      header: [<nationality>, <team>, <time>, Lane, Heat, Bib, column2, column3]
    unless:
      header: [<horse>, Jockey, Trainer, Skipper, Owner, <capacity>, <stadium>, Length, Category]
      section: [<not-athletes>, "*<staff>*", "*<coaching>*", Roster]
    columns:
      athlete: [<athlete>, Names]
      place: [<rank>, Pl., "#", column1]
      flag: {headers: [<athlete>, Names], links: dbo:Country, optional: true}
      code: {headers: <athlete>, pattern: '^[^(]+\(([A-Z]{3})\)$', optional: true}
      nation: {headers: [<nationality>, Team, column2, column3, column4], holds: dbo:Country, optional: true}
      team: {headers: <team>, optional: true}
      sport:
        headers: (page)
        optional: true
        replace: {
          "Athletics at *": "dbr:Sport of athletics", "* Athletics *Championships*": "dbr:Sport of athletics",
          "* in athletics*": "dbr:Sport of athletics", "* IAAF *": "dbr:Sport of athletics",
          "Swimming at *": "dbr:Swimming (sport)", "* Swimming Championships*": "dbr:Swimming (sport)",
          "*Alpine ski*": "dbr:Alpine skiing", "*Ski jumping*": "dbr:Ski jumping", "*Biathlon*": "dbr:Biathlon",
          "*Figure skating*": "dbr:Figure skating", "*Speed skating*": "dbr:Speed skating", "*Gymnastics*": "dbr:Gymnastics",
          "*Judo *": "dbr:Judo", "*Taekwondo*": "dbr:Taekwondo", "*Fencing*": "dbr:Fencing", "Boxing at *": "dbr:Boxing", "*": ""}
    say:
      - athlete a Athlete
      - athlete sportDiscipline sport
      - athlete nationality flag
      - {say: athlete nationality code, when: {code: dbo:Country}}
      - {say: [athlete nationality nation, nation a Country], when: {nation: dbo:Country}}
      - {say: [athlete team team, team a SportsTeam], unless: {team: [dbo:EducationalInstitution, dbo:Company]}}
      - {say: page goldMedalist athlete, when: {page: dbo:SportsEvent, place: <gold-medal>}, unless: {page: dbo:Country}}
      - {say: page silverMedalist athlete, when: {page: dbo:SportsEvent, place: <silver-medal>}, unless: {page: dbo:Country}}
      - {say: page bronzeMedalist athlete, when: {page: dbo:SportsEvent, place: <bronze-medal>}, unless: {page: dbo:Country}}

  medallists:
    about: The winners of gold, silver and bronze in each event
    unless: {header: [<total>, <season>], page: [dbo:Award, <club-page>]}
    columns:
      gold: {headers: <gold>, holds: "dbr:*"}
      silver: <silver>
      bronze: {headers: <bronze>, optional: true}
      goldNation: {headers: <gold>, links: dbo:Country, optional: true}
      silverNation: {headers: <silver>, links: dbo:Country, optional: true}
      bronzeNation: {headers: <bronze>, links: dbo:Country, optional: true}
      event: {headers: [<event>, Games, Championships, Class, <year>], links: ["dbr:* – *", "dbr:* - *"], optional: true}
      sport:
        headers: (page)
        optional: true
        replace: {
          "Athletics at *": "dbr:Sport of athletics", "* Athletics *Championships*": "dbr:Sport of athletics",
          "* in athletics*": "dbr:Sport of athletics", "* IAAF *": "dbr:Sport of athletics",
          "Swimming at *": "dbr:Swimming (sport)", "* Swimming Championships*": "dbr:Swimming (sport)",
          "*Alpine ski*": "dbr:Alpine skiing", "*Ski jumping*": "dbr:Ski jumping", "*Biathlon*": "dbr:Biathlon",
          "*Figure skating*": "dbr:Figure skating", "*Speed skating*": "dbr:Speed skating", "*Gymnastics*": "dbr:Gymnastics",
          "*Judo *": "dbr:Judo", "*Taekwondo*": "dbr:Taekwondo", "*Fencing*": "dbr:Fencing", "Boxing at *": "dbr:Boxing", "*": ""}
    say:
      # Pianists and beers win medals too.
      - {say: [gold a Athlete, silver a Athlete, bronze a Athlete], when: {page: dbo:SportsEvent}}
      - {say: [gold a Athlete, silver a Athlete, bronze a Athlete], when: {header: [<event>, Games, Championships, Discipline]}}
      - gold nationality goldNation
      - silver nationality silverNation
      - bronze nationality bronzeNation
      - gold sportDiscipline sport
      - silver sportDiscipline sport
      - bronze sportDiscipline sport
      - event a SportsEvent
      - event goldMedalist gold
      - event silverMedalist silver
      - event bronzeMedalist bronze
      - say: [page goldMedalist gold, page silverMedalist silver, page bronzeMedalist bronze]
        when: {page: dbo:SportsEvent, event: ""}
        unless: {page: dbo:Country, header: [<year>, <edition>, "Occasion*", Round, Stage, Race]}

  delegation-medals:
    about: The medals that a country's athletes won at some games
    columns:
      medal: Medal
      athlete: [<athlete>, Name(s), Athlete(s)]
      sport: Sport
      event: {headers: <event>, links: ["dbr:* – *", "dbr:* - *"], optional: true}
      delegation: {headers: (page), pattern: '^(.+?) at the ', optional: true}
    say:
      - athlete a Athlete
      - {say: athlete nationality delegation, when: {delegation: dbo:Country}, unless: {delegation: Ireland}}
      - event a SportsEvent
      - {say: event goldMedalist athlete, when: {medal: "*gold*"}}
      - {say: event silverMedalist athlete, when: {medal: "*silver*"}}
      - {say: event bronzeMedalist athlete, when: {medal: "*bronze*"}}

  medal-table:
    about: The number of medals of each country
    columns:
      nation: {headers: [<nationality>, Team], holds: dbo:Country}
      gold: [<gold>, "Medalha de <gold>", Gold medals]
      silver: [<silver>, "Medalha de <silver>", Silver medals]
      bronze: [<bronze>, "Medalha de <bronze>", Bronze medals]
    unless: {header: [<sportsperson>, <name>]}
    say:
      - {say: nation a Country, when: {nation: dbo:Country}}
      - row a SportCompetitionResult
      - row numberOfGoldMedalsWon gold
      - row numberOfSilverMedalsWon silver
      - row numberOfBronzeMedalsWon bronze

  competition-record:
    about: An athlete's results by year and competition
    when: {topic: dbo:Person, header: [<rank>, <result>]}
    unless: {header: [<opponent>, "Opponent*"]}
    columns:
      year: <year>
      # Only a link to one year's edition has a single place.
      edition: {headers: <tournament>, links: <dated-link>}
      city: {headers: [Venue, <location>], pattern: '^[^,]+'}
      country: {headers: [Venue, <location>], pattern: ', ([^,]+)$', optional: true}
      nation: {headers: (group), pattern: '^Representing (?:the )?(.+)', optional: true}
    say:
      - edition a SportsEvent
      - edition location city
      - city a Place
      - {say: edition country country, when: {country: dbo:Country}}
      - {say: topic nationality nation, when: {nation: dbo:Country}}
      - row a SportCompetitionResult

  tennis-finals:
    about: A tennis player's finals, with partners and opponents
    when: {topic: dbo:Person}
    columns:
      surface: <surface>
      opponent: <opponent-in-final>
      opponentFlag: {headers: <opponent-in-final>, links: dbo:Country, optional: true}
      partner: {headers: "Partner*", optional: true}
      partnerFlag: {headers: "Partner*", links: dbo:Country, optional: true}
      outcome: {headers: <result>, optional: true}
      edition: {headers: [<tournament>, <year>, <date>], links: ["dbr:*Singles", "dbr:*Doubles"], optional: true}
    say:
      - opponent a TennisPlayer
      - opponent nationality opponentFlag
      - partner a TennisPlayer
      - partner nationality partnerFlag
      - edition a SportsEvent
      - {say: [edition champion topic, edition champion partner], when: {outcome: <won>, section: ["*final*", "*title*"]}}

  golf-wins:
    about: A golfer's wins and their runners-up
    when: {topic: dbo:Person}
    columns:
      tournament: <tournament>
      score: Winning score
      second: <runner-up>
      flag: {headers: <runner-up>, links: dbo:Country, optional: true}
    say:
      - tournament a GolfTournament
      - tournament champion topic
      - second a GolfPlayer
      - second nationality flag

  fight-record:
    about: A boxer's or fighter's bouts
    when: {topic: dbo:Person}
    columns:
      result: [<result>, Res., Res]
      opponent: <opponent>
      method: [Method, Type, Método, Tipo]
      round: ["Round*", "Rd*", "Assalto*"]
      flag: {headers: <opponent>, links: dbo:Country, optional: true}
      event: {headers: <event>, links: ["dbr:UFC *", dbo:SportsEvent], optional: true}
      place: {headers: <location>, pattern: '^[^,]+', optional: true}
    say:
      - opponent a Athlete
      - opponent nationality flag
      - {say: topic opponent opponent, when: {result: ["*win*", <won>, "*loss*", Lost, Draw, NC, No contest, Vitória, Derrota]}}
      - {say: [event a SportsEvent, event location place], when: {event: "*"}, unless: {event: ["*season*", "*series*"]}}

  bouts:
    about: The bouts of a tournament, with each side's country
    columns:
      winner: Winner
      winnerNation: Winner / <nationality>
      loser: Loser
      loserNation: Loser / <nationality>
    when: {page: dbo:SportsEvent}
    say:
      - winner a Athlete
      - loser a Athlete
      - {say: winner nationality winnerNation, when: {winnerNation: dbo:Country}}
      - {say: loser nationality loserNation, when: {loserNation: dbo:Country}}

  horse-race:
    about: Racehorses with their jockeys, trainers and owners
    columns:
      horse: [<horse>, Winner, Horse name, <name>]
      jockey: Jockey
      trainer: {headers: Trainer, optional: true}
      owner: {headers: [Owner, Owner(s)], optional: true}
    unless: {topic: dbo:Horse}
    say:
      - horse a Horse
      # In the list of one horse's races, the jockey is its own and the winner may be another.
      - {say: [horse jockey jockey, horse owner owner], unless: {header: [<race>, Race name]}}
      - jockey a Jockey
      - trainer a HorseTrainer

  race-winners:
    about: The men and women who won a race in each year
    when: {header: "*time*"}
    columns:
      year: [<year>, <date>, Edition]
      man: ["Men's winner", "Men's race", Male winner]
      woman: ["Women's winner", "Women's race", Female winner]
      manNation: {headers: ["Men's winner", "Men's race", Male winner], links: dbo:Country, optional: true}
      womanNation: {headers: ["Women's winner", "Women's race", Female winner], links: dbo:Country, optional: true}
    say:
      - man a Athlete
      - man nationality manNation
      - woman a Athlete
      - woman nationality womanNation
      - {say: [page champion man, page champion woman], when: {page: dbo:SportsEvent}}

  event-winners:
    about: The people who won tournaments, stages or a sport's award
    when:
      page: [dbo:SportsEvent, dbo:SportsSeason, "* Tour", "* Trophy", "* Open", "* Open (*", "* Classic"]
      header: [To par, Winning score, Margin of victory, "1st prize*", "Purse*", "Winner's share*", Stage, UCI Rating, Nationality, Team]
    unless: {header: [Jockey, Trainer, Skipper, Yacht, Losing team, Loser, "General classification*"]}
    columns:
      winner: [Winner, Champion, Stage winner]
      flag: {headers: [Winner, Champion, Stage winner], links: dbo:Country, optional: true}
      nation: {headers: Nationality, optional: true}
      team: {headers: Team, optional: true}
      edition: {headers: [<year>, Tournament, <race>, Race name], links: dbo:SportsEvent, optional: true}
      teamRace: {headers: [Type, Type (2), Terrain, Stage type, Stage], pattern: '(?i)team|TTT', optional: true}
    say:
      # A team wins a team time trial.
      - {say: [winner a Athlete, winner nationality flag], unless: {teamRace: "*"}}
      - {say: [winner nationality nation, nation a Country], when: {nation: dbo:Country}}
      - {say: winner team team, unless: {team: dbo:EducationalInstitution}}
      - {say: edition champion winner, unless: {header: Stage}}
