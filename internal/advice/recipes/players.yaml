# Players and coaches of team sports: squads, drafts, transfers and careers.
# The topic of "1998 X season" and of "List of X players" is the team X.
recipes:
  national-squad:
    about: A national team's players, with their caps and clubs
    columns:
      number: {headers: [No., "#"], optional: true}
      player: <player>
      caps: [<caps>, "<caps> (*"]
      club: [<team>, Club/province, Club / Franchise, Current club, Club(s)]
      position: {headers: <position>, optional: true}
      born: {headers: [<born>, "Date of birth*", "DoB*", "Birth date*"], optional: true}
      side: {headers: (section), optional: true}
    say:
      - player a Athlete
      - {say: player a SoccerPlayer, when: {position: "dbr:* (association football)"}}
      - player position position
      - player birthDate born
      # A federation, which stands for its country, may employ a player.
      - {say: [player team club, club a SportsTeam], unless: {club: [dbo:EducationalInstitution, dbo:Country]}}
      - {say: player team topic, when: {topic: [dbo:SportsTeam, dbo:SportsClub]}, unless: {caps: "0"}}
      # An Irish team may be that of the whole island.
      - {say: player nationality side, when: {page: <squads-page>, side: dbo:Country}, unless: {side: Ireland}}
      - row a SportsTeamMember
      - row squadNumber number

  squad:
    about: The players of the team that the page is about
    sections: "*<squad>*"
    when: {topic: [dbo:SportsTeam, dbo:SportsClub]}
    unless:
      section: ["*<coaching>", "*<coaching>s", "*<coaching>es", "*<coaching>ial*", <not-squad>]
      header: [<opponent>, <job>]
    columns:
      player: [<sportsperson>, <player>, "* / Player", "* / Name"]
      position: {headers: [<position>, P, Position(s), Playing position], optional: true}
      nation: {headers: [<nationality>, Nationality*, column1, column2, column3], holds: dbo:Country, optional: true}
      flag: {headers: <player>, links: dbo:Country, optional: true}
      born: {headers: [<born>, "Date of birth*", "DoB*", "D.o.B.*", "Birth date*"], optional: true}
      code: {headers: [<sportsperson>, <player>], pattern: '^[^(]+\(([A-Z]{3})\)$', optional: true}
      birthplace: {headers: <birthplace>, optional: true}
      hometown: {headers: [Hometown, Home town], optional: true}
      height: {headers: [<height>, Ht., Ht], optional: true}
      college: {headers: [College, School, University], optional: true}
      school: {headers: High school, optional: true}
      rank: {headers: [Rank, Place], optional: true}
      club: {headers: [<team>, Teams, Team(s)], optional: true}
      former: {headers: <former-club>, optional: true}
      next: {headers: <next-club>, optional: true}
    say:
      # Under the heading "Players and staff", a row may be a coach's or a doctor's.
      - say: [player a Athlete, player position position]
        unless: {section: "*<staff>*", group: ["*<staff>*", "*<coaching>*"], position: ["*<staff>*", "*<coaching>*"]}
      # With a column of teams, the table may rank the whole league.
      - say: player team topic
        unless: {header: <team>, section: "*<staff>*", group: ["*<staff>*", "*<coaching>*"], position: ["*<staff>*", "*<coaching>*"]}
      - {say: [player nationality nation, nation a Country], when: {nation: dbo:Country}}
      - player nationality flag
      - player birthDate born
      - {say: player nationality code, when: {code: dbo:Country}}
      - player birthPlace birthplace
      - player hometown hometown
      - player height height
      - {say: player college college, when: {college: dbo:EducationalInstitution}}
      - {say: player highschool school, when: {school: dbo:School}}
      - {say: [player team club, club a SportsTeam], unless: {club: dbo:EducationalInstitution}}
      - say: [player team former, former a SportsTeam]
        unless:
          former: [dbo:EducationalInstitution, "dbr:* school", "dbr:* school (*", "dbr:* school district", "dbr:* HS", "dbr:* academy",
            "dbr:* preparatory", "dbr:* prep"]
      - {say: [player team next, next a SportsTeam], unless: {next: dbo:EducationalInstitution}}

  draft:
    about: The picks of a draft, with each player's position and school
    when: {header: [Pick, "Pick *", "* pick", "* / Pick", "* / Choice", "College/*", Drafted from, Drafted by, Escolha]}
    unless: {header: [<opponent>, <score>, Result]}
    columns:
      player: [<player>, "* / Player"]
      pick: [Pick, "Pick *", "* pick", Overall, "* / Pick", "* / Choice", Rnd., Round, Rd, Escolha, Rank]
      origin:
        headers: ["College*", School, "School/*", University, Drafted from, Team (league), "Club team*", Junior team, Affiliation,
          Universidade*]
        optional: true
      position: {headers: <position>, optional: true}
      nation: {headers: <nationality>, optional: true}
      team: {headers: [<team>, Drafted by, Drafted to, Recruited to, "*L team", "*BA team", MLB team, MLS team, NFL club], optional: true}
      year: {headers: (page), pattern: '^(\d{4}) (?:NFL|NBA|WNBA|CFL|NHL Entry|NHL Amateur) [Dd]raft$', optional: true}
    say:
      - player a Athlete
      - player position position
      - {say: [player nationality nation, nation a Country], when: {nation: dbo:Country}}
      - {say: [player draftTeam team, team a SportsTeam], when: {page: "*draft*"}, unless: {section: ["*undrafted*", "*trade*"]}}
      - say: player draftTeam topic
        when: {topic: [dbo:SportsTeam, dbo:SportsClub], section: "*draft*", team: ""}
        # A college's season lists its own players who were drafted by others.
        unless: {section: ["*undrafted*", "*expansion*", "*rights*", "*direitos*"], page: ["* team", dbo:SportsTeam], topic: "*men's *"}
      - {say: player draftYear year, unless: {section: "*undrafted*"}}
      - say: [player college origin, origin a EducationalInstitution]
        when: {origin: dbo:EducationalInstitution}
        unless: {origin: dbo:School}
      - {say: [player highschool origin, origin a School], when: {origin: dbo:School}}
      - say: [player team origin, origin a SportsTeam]
        when: {origin: ["dbr:* football", "dbr:* basketball", "dbr:* baseball", "dbr:* hockey", "dbr:* soccer"]}
      - say: [player team origin, origin a SportsTeam]
        when: {header: ["*team*league*", "*club*", Drafted from, Junior team]}
        unless: {origin: [dbo:EducationalInstitution, "dbr:*Academy*", "dbr:*School*"]}

  transfers:
    about: Players who move from one club to another
    when:
      header: [Moving to, Moving from, Transferred to, Transferred from, Transfer fee, Fee, New team, New club, From club, To club]
    unless: {header: ["*<coaching>*"], section: ["*<coaching>*", "*target*", "*rumo*"]}
    columns:
      player: <player>
      club: [Moving to, Transferred to, New team, New club, To club, To, Moving from, Transferred from, From club, From, <team>]
      former:
        headers: [Moving from, Transferred from, Former team, Previous team, Previous club, Old club, From club, From]
        optional: true
      position: {headers: [<position>, P], optional: true}
      nation: {headers: [<nationality>, column1, column2, column3], holds: dbo:Country, optional: true}
      flag: {headers: <player>, links: dbo:Country, optional: true}
      fee: {headers: [Transfer fee, Fee], optional: true}
      kind: {headers: [Type, Type of transfer, Transfer type], optional: true}
    say:
      - player a Athlete
      - player position position
      - {say: [player nationality nation, nation a Country], when: {nation: dbo:Country}}
      - player nationality flag
      - {say: [player team club, club a SportsTeam], unless: {club: [dbo:EducationalInstitution, "Retire*"]}}
      - {say: [player team former, former a SportsTeam], unless: {former: dbo:EducationalInstitution}}
      - {say: player team topic, when: {topic: [dbo:SportsTeam, dbo:SportsClub]}}

  player-list:
    about: Players with their positions and clubs
    when: {page: [dbo:SportsEvent, dbo:SportsSeason, dbo:SportsLeague, <squads-page>, "* rosters", "*players*", "*footballers*"]}
    unless: {section: ["*<staff>*", "*<coaching>*"], header: [<time>, <points>, <laps>]}
    columns:
      player: <name>
      position: [Position, Pos.]
      club: [<team>, "* club", Club(s)]
      born: {headers: [<born>, "Date of birth*", "Birth date*"], optional: true}
      height: {headers: <height>, optional: true}
    say:
      - {say: [player a Athlete, player position position], unless: {position: ["*<staff>*", "*<coaching>*"]}}
      - say: [player team club, club a SportsTeam]
        unless: {club: dbo:EducationalInstitution, position: ["*<staff>*", "*<coaching>*"]}
      - player birthDate born
      - player height height

  roster:
    about: The players of a tournament's teams, with their clubs
    when: {page: [<squads-page>, "* rosters"]}
    unless: {section: ["*<staff>*", "*<coaching>*"], header: [<position>, <caps>, <job>]}
    columns:
      player: <player>
      club: [Club, "* club", Club(s)]
      born: {headers: [<born>, "Date of birth*", "Birth date*"], optional: true}
    say:
      - player a Athlete
      - {say: [player team club, club a SportsTeam], unless: {club: [dbo:EducationalInstitution, dbo:Place]}}
      - player birthDate born

  coaching-record:
    about: The teams that a coach or manager has led
    sections: "*<coaching>*"
    when: {topic: dbo:Person, header: [W, "* / W", Won, "* / Won", "*Win %", Overall, From, <season>, <year>]}
    unless: {section: <playing>}
    columns:
      team: <team>
      from: {headers: [From, <season>, <year>], optional: true}
      won: {headers: [W, "* / W", Won, "* / Won", Overall, "* / Vitórias"], optional: true}
    say:
      - {say: [topic coachedTeam team, team a SportsTeam], unless: {team: dbo:EducationalInstitution}}
      - topic careerStation row
      - row a CareerStation

  career:
    about: A player's or driver's career by season and team
    when:
      topic: dbo:Person
      header: [<games-played>, "* / <games-played>", <goals>, "* / <goals>", <points>, "* / <points>", G, "* / G", Races, AB, PPG]
    unless: {section: "*<coaching>*", header: [<opponent>, <player>, "*Win %", "W–L%"]}
    columns:
      team: [<team>, "* / <team>"]
      season: [<season>, <year>, "* / <season>", "* / <year>"]
      league: {headers: [<league>, "* / <league>", Series], optional: true}
    say:
      - {say: [topic team team, team a SportsTeam], unless: {team: dbo:EducationalInstitution}}
      - topic careerStation row
      - row a CareerStation

  national-career:
    about: A player's games for a national team, by year
    when:
      topic: dbo:Person
      header: [<games-played>, "* / <games-played>", <goals>, "* / <goals>", <points>, "* / <points>", G, "* / G", Races, AB, PPG]
    unless: {section: "*<coaching>*", header: [<opponent>, <player>, "*Win %", "W–L%"]}
    columns:
      team: National team
      season: [<season>, <year>, "* / <season>", "* / <year>"]
    say:
      - topic team team
      - team a SportsTeam
      - topic careerStation row
      - row a CareerStation

  clubs-played-for:
    about: A player's clubs, with their countries and years
    sections: <clubs-heading>
    when: {topic: dbo:Athlete}
    unless: {section: ["*<coaching>*", "*<staff>*"], header: [<opponent>, <player>, <title>, <tournament>]}
    columns:
      team: <team>
      country: {headers: <country>, holds: dbo:Country}
      years: [<year>, <season>, <period>]
    say:
      - {say: [topic team team, team a SportsTeam], unless: {team: dbo:EducationalInstitution}}
      - topic careerStation row
      - row a CareerStation

  team-managers:
    about: The managers or head coaches of the team that the page is about
    sections: ["*<coaching>*"]
    when: {topic: [dbo:SportsTeam, dbo:SportsClub]}
    unless: {section: ["*<staff>*", <not-manager>], header: [<team>, <opponent>, <job>]}
    columns:
      manager: [<manager>, <name>]
      period: [From, <year>, <season>, <period>, Dates, "* career", "* / From"]
      nation: {headers: <nationality>, optional: true}
      flag: {headers: [<manager>, <name>], links: dbo:Country, optional: true}
    say:
      - manager a Person
      - manager coachedTeam topic
      - {say: [manager nationality nation, nation a Country], when: {nation: dbo:Country}}
      - manager nationality flag
