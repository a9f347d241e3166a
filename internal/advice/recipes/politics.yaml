# Parliaments, elections, offices and thrones.
# Votes, seats and dates of a term are true of a row only, so they stay on it. An independent has no party.
# <no-candidate> is what stands among names without being a person: totals, vacancies, ranks and honours.
version: 1
recipes:
  parliament-members:
    about: Members of a parliament or a council, with their parties
    # In a table of towns or of parties, the name is not that of the party's member.
    unless: {header: [<candidate>, <office-holder>, <leader>, "<population>*", <ideology>, Opponent]}
    columns:
      member:
        headers: [<politician>, "Member of *", "Members of *", "Elected <politician>", "Sitting <politician>", "Name of <politician>",
          "<politician> / Name", Assemblymember, Assembly member, Councilmember, Council member, Alderman, MSP, MPP, TD, Winner, <name>,
          Full name]
        holds: "*"
      party:
        headers: [<party>, "<politician> / <party>", Winning party, Political affiliation, National party, Parliamentary party]
        holds: "*"
      second: {headers: [<party>, "<party> (2)", "* / <party>"], optional: true, holds: "*"}
      seat: {headers: [<constituency>, District, Ward, Division, Seat], optional: true, holds: "*", type: resource}
      segment: {headers: <name>, optional: true, holds: "dbr:*constituency*"}
      state: {headers: [State, Province], optional: true}
      residence: {headers: [Residence, District residence], optional: true}
      born: {headers: <born>, optional: true}
      died: {headers: [Date of death, Died], optional: true}
      life: {headers: [Lifespan, Life span], optional: true, pattern: '^(?P<birth>\d{4}) ?[–-] ?(?P<death>\d{4})?$'}
    say:
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      # Of two parties in a row, one may be the loser's or the predecessor's.
      - say: member party party
        unless: {party: [<no-party>, <no-candidate>], member: [<no-candidate>, dbo:Organisation, dbo:Place], second: "*"}
      - say: member a Politician
        when: {header: [<politician>, <constituency>, "Member of *"]}
        unless: {member: [<no-candidate>, dbo:Organisation, dbo:Place]}
      - say: member a Person
        unless: {header: [<politician>, <constituency>, "Member of *"], member: [<no-candidate>, dbo:Organisation, dbo:Place]}
      - say: [member birthDate born, member deathDate died, member birthYear birth, member deathYear death, member residence residence]
        unless: {member: <no-candidate>}
      # Beside the name of a constituency, a district is only where that lies.
      - {say: member region seat, unless: {member: <no-candidate>, seat: [<list-seat>, dbo:Settlement], segment: "*"}}
      - {say: member region segment, unless: {member: <no-candidate>}}
      - {say: member region state, when: {header: Senator}, unless: {member: <no-candidate>, seat: "*"}}
      - say: member region page
        when:
          page: ["*constituency)", "*constituency", "*electoral district)", "*electorate)", "*congressional district", "Division of *",
            "Electoral district of *"]
          section: ["Member*", "*representatives", "*MPs*", "*MLAs*", "List of members*", "Deputies"]
        unless: {member: <no-candidate>, header: [<constituency>, District, Ward]}

  constituency-members:
    about: Constituencies and their members, without parties
    unless: {header: [<party>, <candidate>]}
    columns:
      member: [<politician>, "Member of *"]
      seat: <constituency>
    say:
      - {say: [member a Politician, member region seat], unless: {member: <no-candidate>}}

  party-members:
    about: A party's sitting members of parliament
    sections: <current>
    when: {page: dbo:PoliticalParty}
    unless: {header: [<party>, <candidate>, <name>, <total>, <votes>, <seats>, <constituency>], section: <allied>}
    columns:
      member: {headers: <politician>, holds: like:Person}
    say:
      - {say: [member a Politician, member party page], when: {member: like:Person}, unless: {member: <no-candidate>}}

  election-candidates:
    about: Candidates in an election, with their parties
    unless: {header: [<incumbent>, "Incumbent / *"]}
    columns:
      candidate:
        headers: [<candidate>, Presidential candidate, "Candidate's name", Candidate name, Name of candidate, Nominee]
        holds: "*"
      party: {headers: [<party>, Affiliation], holds: "*"}
      mate: {headers: [Running mate, "Running mate / Vice-presidential candidate", Vice-presidential candidate], optional: true}
      votes: {headers: [<votes>, "%"], optional: true}
    say:
      - {say: [candidate a Person, mate a Person], unless: {candidate: [<no-candidate>, dbo:Organisation], party: <no-candidate>}}
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      # A president's line on one state's ballot may link to the party of that state.
      - say: candidate party party
        unless:
          party: [<no-party>, <no-candidate>]
          candidate: [<no-candidate>, dbo:Organisation]
          page: "*United States presidential election in *"
      - say: candidate party party
        when: {page: "*United States presidential election in *", party: "dbr:* (United States)"}
        unless: {party: [<no-party>, <no-candidate>], candidate: [<no-candidate>, dbo:Organisation]}

  party-candidates:
    about: One party's candidates, by constituency
    unless: {header: <party>}
    columns:
      candidate: [<candidate>, "Candidate's name", Candidate name]
      seat: <constituency>
      residence: {headers: Residence, optional: true}
    say:
      - {say: [candidate a Person, candidate residence residence], unless: {candidate: <no-candidate>}}

  election-incumbents:
    about: Seats in an election, with those who held them before it
    columns:
      seat: {headers: [District, <constituency>, Location, "District / Location"], optional: true, type: resource}
      member: ["Incumbent / Member", "Incumbent / Representative", "Incumbent / Senator", "Incumbent / Governor", <incumbent>]
      party: {headers: ["Incumbent / Party", Party], holds: "*"}
      result: [Result, Results, Candidates, "This race / Results", "This race / Candidates", Status]
    say:
      - {say: member a Politician, unless: {member: [<no-candidate>, "None*", "New *"]}}
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      - {say: member party party, unless: {party: [<no-party>, <no-candidate>], member: [<no-candidate>, "None*", "New *"]}}
      - say: member region seat
        when: {seat: ["dbr:*district*", "dbr:*constituency*"]}
        unless: {member: [<no-candidate>, "None*", "New *", "*redistricted*"], result: ["*redistrict*", "*new seat*"]}

  by-elections:
    about: By-elections, with the former and the new member
    columns:
      seat: {headers: [By-election, <constituency>], optional: true}
      former: <incumbent>
      former_party: {headers: ["Incumbent / Party", Party], holds: "*"}
      winner: Winner
      winner_party: {headers: "Winner / Party", holds: "*"}
    say:
      - {say: former a Politician, unless: {former: <no-candidate>}}
      - {say: winner a Politician, unless: {winner: <no-candidate>}}
      - {say: [former party former_party, former_party a PoliticalParty], unless: {former_party: <no-party>, former: <no-candidate>}}
      - {say: [winner party winner_party, winner_party a PoliticalParty], unless: {winner_party: <no-party>, winner: <no-candidate>}}
      - {say: [former region seat, winner region seat], unless: {seat: "*election*", former: <no-candidate>, winner: <no-candidate>}}

  election-winners:
    about: The winner and the runner-up in each constituency
    columns:
      seat: {headers: [<constituency>, "<constituency> / Name", Assembly constituency], optional: true}
      winner: ["Winner / Candidate", "Winner / Name", Winner]
      party: {headers: "Winner / Party", holds: "*"}
      loser: {headers: ["Runner*up / Candidate", "Runner*up / Name", "Runner*up"], optional: true}
      loser_party: {headers: "Runner*up / Party", optional: true, holds: "*"}
    say:
      - {say: [winner a Politician, winner region seat], unless: {winner: <no-candidate>}}
      - {say: loser a Person, unless: {loser: <no-candidate>}}
      - {say: [winner party party, party a PoliticalParty], unless: {party: <no-party>, winner: <no-candidate>}}
      - {say: [loser party loser_party, loser_party a PoliticalParty], unless: {loser_party: <no-party>, loser: <no-candidate>}}

  electoral-history:
    about: The elections that a politician stood in
    when: {page: dbo:Person}
    unless: {header: [<candidate>, <name>, <politician>, "Opponent*", Winner, <incumbent>, "<party> (2)"]}
    columns:
      time: [<year>, <date>, Election]
      party: {headers: <party>, holds: "*"}
      votes: ["%", <votes>]
    say:
      - {say: [page party party, party a PoliticalParty], unless: {party: <no-party>}}

  election-parties:
    about: Parties with their votes or seats
    unless: {header: [<candidate>, <politician>, <name>]}
    columns:
      party: {headers: [<party>, Parties, Political parties, Party name], holds: "*"}
      count: [<seats>, <votes>, "Seats / *", "Votes / *", Seats won, "Popular vote*", <ideology>]
      leader: {headers: [<leader>, Party leader, Leader(s), Party leader(s)], optional: true}
      ideology: {headers: <ideology>, optional: true}
    say:
      - say: [party a PoliticalParty, leader party party, leader a Person, party ideology ideology]
        unless: {party: [<no-party>, <no-candidate>]}

  political-parties:
    about: Political parties and their ideologies
    columns:
      party: {headers: [<party>, <name>, Party name, English name, "Name / English"], main: true}
      ideology: {headers: [<ideology>, Main ideology, Ideologies, Political ideology], split: ","}
      leader: {headers: [<leader>, Party leader, Leader(s), Current leader], optional: true}
      founded: {headers: <founded>, optional: true}
      country: {headers: <country>, optional: true}
    unless: {header: [<candidate>, <politician>, <term-start>]}
    when: {page: ["*parties*", "*election*", "Politics of *", "*parliament*"]}
    say:
      - say: [party a PoliticalParty, party ideology ideology, leader party party, leader a Person, party formationYear founded,
          party country country]
        unless: {party: [<no-party>, <no-candidate>]}

  office-holders:
    about: Holders of an office, with their terms
    unless: {header: ["<population>*", <team>, <wins>]}
    columns:
      holder:
        headers: [<name>, "Name (*", "Name of <office-holder>", <politician>, "<politician> (*", Minister, "Minister (*", Secretary,
          <office-holder>, "<office-holder> (*", Chief minister, Ambassador, Chairman, Chairperson, <leader>, Sheriff]
        holds: "*"
      start: [<term-start>, "<term-start> / *", Term, Term in office, Tenure / Took office, Left office, In office]
      party: {headers: [<party>, Political affiliation], optional: true, holds: "*"}
      other:
        headers: [<office-holder>, <deputy>, "Secretary *"]
        optional: true
        holds: "*"
      seat: {headers: <constituency>, optional: true}
      nation: {headers: [Nationality, Country of origin], optional: true}
      school: {headers: Alma mater, optional: true}
      life:
        headers: ["*birth*death*", "*born*died*", "*lifespan*", Life span]
        optional: true
        pattern: '(?:^|\()(?:(?:born|b\.) (?P<living>\d{4})|(?P<birth>\d{4}) ?[–-] ?(?P<death>\d{4})?) ?(?:\)|$)'
    say:
      - say: [holder a Person, holder termPeriod row, holder region seat, holder almaMater school, holder birthYear birth,
          holder birthYear living, holder deathYear death, holder nationality nation]
        unless: {holder: [<no-candidate>, dbo:Organisation, <ruling-body>]}
      - row a TimePeriod
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      # Beside a second office, only a column of plain names shows whose party it is.
      - {say: holder party party, unless: {party: [<no-party>, <no-candidate>], holder: <no-candidate>, other: "*"}}
      - say: holder party party
        when: {header: [<name>, "Name (*", Minister]}
        unless: {party: [<no-party>, <no-candidate>], holder: <no-candidate>}
      - say: holder region page
        when:
          page: ["*constituency)", "*constituency", "*electoral district)", "*electorate)", "*congressional district", "Division of *",
            "Electoral district of *"]
          section: ["Member*", "*representatives", "*MPs*", "*MLAs*", "List of members*"]
        unless: {holder: <no-candidate>}

  officials:
    about: Mayors, governors and other officials, with their parties or years
    when: {header: [<party>, <period>, Years, From]}
    unless: {header: [<name>, <candidate>, <team>, <politician>, "<population>*", <deputy>]}
    columns:
      holder: {headers: [Minister, <office-holder>, Chief minister], holds: "*"}
      other: {headers: <office-holder>, optional: true, holds: "*"}
      party: {headers: <party>, optional: true, holds: "*"}
    say:
      - {say: holder a Person, unless: {holder: <no-candidate>}}
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      - {say: holder party party, unless: {party: [<no-party>, <no-candidate>], holder: <no-candidate>, other: "*"}}

  cabinet:
    about: Ministers and their offices
    columns:
      office:
        headers: [Portfolio, Portfolio(s), Office, Position, Post, Title]
        holds: ["*minister*", "*secretary*", "*chancellor*", "*attorney*general*", "*speaker*", "*whip*", "* leader"]
      holder: {headers: [Minister, <incumbent>, <name>, Officeholder, Office holder, Holder, Member], holds: "*"}
      party: {headers: <party>, optional: true, holds: "*"}
      start: {headers: [<term-start>, Term], optional: true}
    say:
      - {say: holder a Person, unless: {holder: <no-candidate>}}
      - say: holder office office
        when: {office: ["*minister *", "*minister", "*secretary of *", "*secretary for *", "chancellor *", "*attorney*general"]}
        unless:
          holder: <no-candidate>
          office: ["*1*", "*2*"]
          page: ["*shadow*", "*opposition*", "*frontbench*"]
          section: ["*shadow*", "*opposition*"]
      - {say: party a PoliticalParty, unless: {party: [<no-party>, <no-candidate>]}}
      - {say: holder party party, unless: {party: [<no-party>, <no-candidate>], holder: <no-candidate>}}

  legislature-speakers:
    about: Legislatures and those who preside over them
    columns:
      country: {headers: [<country>, State], holds: dbo:Country}
      assembly: [Assembly, Legislature, Chamber]
      holder: {headers: [<name>, Speaker], optional: true}
    say:
      - country a Country
      - assembly a Legislature
      - {say: assembly country country, unless: {header: "*territory*"}}
      - {say: holder a Person, unless: {holder: <no-candidate>}}

  ambassadors:
    about: Ambassadors and other envoys
    columns:
      envoy: [<name>, Representative, Ambassador]
      start: [Presentation of credentials, Credentials presented, Presented credentials, Termination of mission]
      appointer: {headers: Appointed by, optional: true}
    say:
      - {say: [envoy a Person, envoy appointer appointer, appointer a Person], unless: {envoy: <no-candidate>}}

  judges:
    about: Judges of a court, and who appointed them
    when: {header: [Appointed by, Nominated by, "*active service", Court]}
    columns:
      judge: {headers: [Judge, Justice], main: true}
      appointer: {headers: [Appointed by, Nominated by], optional: true}
      life: {headers: [Born/Died, Born–died], optional: true, pattern: '^(?P<birth>\d{4}) ?[–-] ?(?:(?P<death>\d{4})|present)?$'}
      born: {headers: Born, optional: true}
    say:
      - say: [judge a Judge, judge appointer appointer, judge birthYear birth, judge deathYear death, judge birthYear born]
        unless: {judge: [<no-candidate>, "*seat*"]}

  monarchs:
    about: Monarchs and their reigns
    # Wrestlers and beauty queens reign too.
    unless: {header: ["Days*", <event>, "Wrestler*", "Champion*", "*defenses"], page: ["*champion*", "*wrestl*", "Miss *"]}
    columns:
      ruler: {headers: [<name>, "Name (*", Monarch, Ruler, King, Emperor, Sultan, Regnal name, Personal name], holds: "*"}
      reign: [Reign, Reign start, Reign began, "Reign / *", Reigned, Reigned from, Ruled from, Period of reign, Reign dates]
      house: {headers: [House, Dynasty, Royal house, Family], optional: true}
      life: {headers: [Lifespan, Life span], optional: true, pattern: '^[^–]*\b(?P<birth>\d{4}) ?–[^(]*?\b(?P<death>\d{4})\b'}
    say:
      - say: [ruler a Person, ruler dynasty house]
        unless: {ruler: [<no-candidate>, "*interregnum*", "*regency*", "*dynasty*", "*republic*", "*kingdom*", "*empire*", "House of *"]}
      - {say: [ruler birthYear birth, ruler deathYear death], unless: {life: ["*BC*", "*c.*", "*?*", "* or *", "*/*"]}}

  bishops:
    about: Bishops of a see
    when: {page: ["Bishop of *", "Archbishop of *", "*diocese of *", "List of *bishops of *"]}
    columns:
      bishop: [<incumbent>, Bishop, Archbishop, <name>]
      from: From
      until: [Until, To]
    say:
      - say: bishop a Cleric
        unless: {bishop: ["*vacan*", "*abolished*", "*abeyance*", "*see *", "*commonwealth*", "*protectorate*", "*diocese*", "*bishop of*"]}
