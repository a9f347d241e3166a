# Schools, companies, broadcasters and newspapers.
version: 1
recipes:
  schools:
    about: Schools and universities, also as members of a conference
    unless: {header: [<player>, <year>, <season>, Coach, <stadium>, Opponent, Pick, Church name, Parish, <position>]}
    columns:
      # In sport, a school's name often links to its team.
      school: {headers: [Institution, School, School name, University, College], holds: "dbr:<school-title>"}
      place: {headers: [<location>, <city>, "Location (*", Neighborhood, Community, Suburb], optional: true}
      state: {headers: [State, Province], optional: true}
      county: {headers: [County, "# / County"], optional: true}
      country: {headers: <country>, optional: true}
      founded: {headers: <founded>, optional: true}
      students:
        headers: [Total enrollment, Enrollment, Enrolment, Students, Current enrollment, Total number of students, Number of students]
        optional: true
      mascot: {headers: Mascot, optional: true}
      team: {headers: [Nickname, Athletic nickname, Team name], optional: true}
      conference: {headers: [Current conference, Primary conference, Home conference], optional: true}
      left: {headers: [Left, Year left, Leaving], optional: true}
    when: {header: [<location>, <city>, "Location (*", Neighborhood, Community, Suburb, <founded>, "*enrol*", Students]}
    say:
      - say: [school a EducationalInstitution, school location place, school state state, school county county, school country country,
          school foundingYear founded, school numberOfStudents students, school mascot mascot, school affiliation conference]
        when: {school: "dbr:<school-title>"}
        unless: {school: [dbo:SportsTeam, dbo:PopulatedPlace, "dbr:*school district*", "dbr:* schools", "dbr:* football", "dbr:*ball"]}
      - {say: place a Settlement, when: {place: dbo:Settlement}, unless: {place: [dbo:AdministrativeRegion, dbo:Country]}}
      - {say: place isPartOf county, when: {place: dbo:Settlement}}
      - {say: place a Place, unless: {place: dbo:Settlement}}
      - conference a SportsLeague
      - country a Country
      - say: school affiliation page
        when:
          school: "dbr:<school-title>"
          page: ["* Conference", "* Conference (*", "* League", "* Association", "* Group"]
          section: ["*member*", "*schools"]
        unless: {left: "*", section: ["*former*", "*future*", "*past*", "*histor*", "*previous*"], school: dbo:SportsTeam}

  named-schools:
    about: Schools and universities by name
    unless: {header: [Institution, School, University, College, <year>]}
    columns:
      kind: {headers: [(caption), (section), (page)], holds: ["*schools*", "*universities*", "*colleges*"]}
      school: {headers: <name>, holds: "dbr:<school-title>"}
      place: {headers: [<location>, <city>, Suburb], optional: true}
      region: {headers: <region>, optional: true}
      founded: {headers: <founded>, optional: true}
      students: {headers: [Enrollment, Enrolment, Students], optional: true}
      where: {headers: <coordinates>, optional: true}
    say:
      - say: [school a EducationalInstitution, school location place, school location region, school foundingYear founded,
          school numberOfStudents students, school geo:lat where, school geo:long where]
        when: {school: "dbr:<school-title>"}
        unless: {school: [dbo:SportsTeam, dbo:PopulatedPlace, "dbr:*school district*", "dbr:* schools"]}

  companies:
    about: Companies with their headquarters or industries
    when: {header: [<headquarters>, "*headquarters*", "Head office*", Industry, Sector, "Revenue*"]}
    unless: {header: [<name>, <date>, <team>, <title>]}
    columns:
      company: {headers: [<company>, Bank, Firm, Employer], main: true}
      seat: {headers: [<headquarters>, "Head office *", Location of headquarters, Headquarters location], optional: true}
      industry: {headers: [Industry, Sector, Primary industry], optional: true}
      country: {headers: <country>, optional: true}
      founded: {headers: <founded>, optional: true}
      parent: {headers: [Parent, Parent company], optional: true}
      staff: {headers: [Employees, Number of employees], optional: true}
    say:
      - {say: company a Company, unless: {header: Employer}}
      - company headquarter seat
      - {say: seat a Settlement, when: {seat: dbo:Settlement}, unless: {seat: [dbo:AdministrativeRegion, dbo:Country]}}
      - {say: company industry industry, unless: {header: Employer}}
      - company country country
      - country a Country
      - company foundingYear founded
      - company parentCompany parent
      # A list of a town's employers counts only those who work there.
      - {say: company numberOfEmployees staff, when: {header: "Revenue*"}}

  named-companies:
    about: Companies by name, in a list of companies
    when:
      page: ["*companies*", "* chains*", "* banks*", "*manufacturers*", "*retailers*", "*breweries*"]
      header: [<headquarters>, "Head office*", Industry]
    unless: {header: <company>}
    columns:
      company: {headers: <name>, main: true}
      seat: {headers: [<headquarters>, "Head office *"], optional: true}
      origin: {headers: [Original location, Founded in], optional: true}
      industry: {headers: Industry, optional: true}
      country: {headers: <country>, optional: true}
      founded: {headers: [<founded>, Year started], optional: true}
      parent: {headers: [Parent, Parent company], optional: true}
    say:
      - company a Company
      - company headquarter seat
      - {say: seat a Settlement, when: {seat: dbo:Settlement}, unless: {seat: [dbo:AdministrativeRegion, dbo:Country]}}
      - company foundationPlace origin
      - company industry industry
      - company country country
      - company foundingYear founded
      - company parentCompany parent

  broadcast-stations:
    about: Radio and television stations, by call sign
    when: {header: [Frequency, "Frequency (*", Format, Channel, CH, VC, RF, "* channel", "City of licen*"]}
    unless: {header: [<icao>, <iata>, <airline>, Line, Lines, <opened>, "Platform*"]}
    columns:
      # A call sign with digits is a relay's, and links to the station that it relays.
      station:
        headers: [Call sign, Calls, Call letters, Station]
        holds: ["dbr:K*", "dbr:W*", "dbr:C*", "dbr:X*", "dbr:D*", dbo:Broadcaster]
      city: {headers: [City of license, City of licence, Community of license, City of license/Market], optional: true, pattern: '^[^,]+'}
      area: {headers: [Area served, Market], optional: true}
      owner: {headers: [Owner, Licensee, Owner/Operator], optional: true}
      format: {headers: Format, optional: true}
      network: {headers: [Network, Affiliation, Network affiliation], optional: true, replace: {"Ind*": "", "Religious*": ""}}
      frequency: {headers: [Frequency, "Frequency (*"], optional: true}
      notes: {headers: <notes>, optional: true}
    say:
      - station a Broadcaster
      - say: [station city city, station broadcastArea area, station owner owner, station programmeFormat format,
          station broadcastNetwork network]
        unless:
          station: ["*0*", "*1*", "*2*", "*3*", "*4*", "*5*", "*6*", "*7*", "*8*", "*9*", "dbr:*network*", "dbr:*radio*", "dbr:*tele*"]
          notes: ["*satellite*", "*relay*", "*repeat*", "*translat*", "*rebroadcast*", "*simulcast*"]
          section: ["*translat*", "*repeat*", "*rebroadcast*", "*satellite*", "*defunct*", "*former*"]
      - city a Settlement

  periodicals:
    about: Newspapers and magazines
    when: {page: ["List of *newspapers*", "List of *magazines*"], header: [<founded>, "Circulation*", <publisher>, Owner]}
    columns:
      paper: {headers: [Newspaper, Magazine, <title>], main: true}
      founded: {headers: <founded>, optional: true}
      publisher: {headers: <publisher>, optional: true}
      owner: {headers: Owner, optional: true}
      language: {headers: Language, optional: true}
      country: {headers: <country>, optional: true}
    say:
      - say: [paper foundingYear founded, paper publisher publisher, paper owner owner, paper language language, paper country country]
        unless: {paper: dbo:Company}
      - {say: paper a Newspaper, when: {page: "*newspapers*"}, unless: {paper: dbo:Company, page: "*magazines*"}}
      - {say: paper a Magazine, when: {page: "*magazines*"}, unless: {paper: dbo:Company, page: "*newspapers*"}}
      - country a Country
