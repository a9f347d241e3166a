# Awards. A nominee did not win, and one year's ceremony is not the award.
version: 1
recipes:
  awards:
    about: The awards and nominations of a person, a band or a work
    when: {page: [dbo:Person, dbo:Group, dbo:Work, <awards-page>, <works-page>]}
    columns:
      result: {headers: [<result>, Result(s)], holds: [<won>, <nominated>]}
      category: {headers: [<category>, Categories, Award category], optional: true}
      award: {headers: [<award>, Prize, Organization, Organisation, Group, <event>], optional: true}
      work: {headers: [<nominated-work>, <film>, <show>, <title>], optional: true}
      nominee: {headers: [<nominee>, <name>, <actor>], optional: true}
    say:
      - {say: category a Award, when: {category: <award-link>}, unless: {category: <edition-link>}}
      - {say: award a Award, when: {award: <award-link>}, unless: {award: <edition-link>}}
      - {say: work a Work, unless: {work: <oneself>, topic: [dbo:Work, dbo:MusicalArtist, dbo:Band]}}
      - say: topic award category
        when: {result: <won>, category: <award-link>}
        unless: {result: <nominated>, category: <edition-link>, nominee: "dbr:*", topic: dbo:Work}
      # A prize for an actor is not the film's, even where the actor has no link.
      - say: topic award category
        when: {result: <won>, category: <award-link>, topic: dbo:Work}
        unless: {result: <nominated>, category: [<edition-link>, "*<actor>*", "*<director>*", "*performance*"], nominee: "dbr:*"}
      - say: topic award award
        when: {result: <won>, award: <award-link>}
        unless: {result: <nominated>, award: <edition-link>, category: <award-link>, nominee: "dbr:*"}
      - say: nominee award category
        when: {result: <won>, category: <award-link>}
        unless: {result: <nominated>, category: <edition-link>}
      - say: nominee award award
        when: {result: <won>, award: <award-link>}
        unless: {result: <nominated>, award: <edition-link>, category: <award-link>}

  award-recipients:
    about: A season's or a team's awards, and the people who won them
    unless:
      header: [<result>, <category>, Rank, Place, Position, Status, "Nomin*"]
      section: ["*nomin*", "*finalist*", "*watch*", "*candidate*"]
    columns:
      award: [<award>, Award or honor, Award or honour, Awards]
      winner: {headers: [<laureate>, Recipient(s), Player, Name, Name(s)], links: like:Person}
      cell: [<laureate>, Recipient(s), Player, Name, Name(s)]
    say:
      - say: [winner award award, award a Award]
        when: {award: [<award-link>, "dbr:* trophy", "dbr:* of the year"], winner: "*"}
        unless: {award: [<edition-link>, <not-first>, "*rising*", "*junior*"], cell: <not-first>}

  award-winners:
    about: An award's winners and nominees by year
    when: {page: dbo:Award}
    unless: {page: <edition-link>, header: [<ceremony-host>, <category>, <award>]}
    columns:
      winner: [<laureate>, <actor>, Supporting act*, <author>, Player, <director>, <artist>, Name, Writer, Coach, <driver>,
        Lyricist, Composer, Singer, Cinematographer]
      year: {headers: [<year>, <season>, Year *], pattern: .+}
      once: {headers: [<year>, <season>, Year *], distinct: true, optional: true}
      result: {headers: <result>, optional: true}
      film: {headers: [<film>, Motion picture], optional: true}
      show: {headers: [<show>, Drama, Serial], optional: true}
      network: {headers: <network>, optional: true}
      book: {headers: [<book>, Title, Work, <title>, <nominated-work>], optional: true}
      record: {headers: [<album>, <song>], optional: true}
      studio: {headers: Studio, optional: true}
      publisher: {headers: <publisher>, optional: true}
      nationality: {headers: [<nationality>, "* of citizenship"], optional: true}
      school: {headers: [School, College], optional: true}
      position: {headers: [Position, Pos.], optional: true}
      mark: {headers: (mark), optional: true}
    say:
      - {say: winner award page, when: {once: "*", result: ""}, unless: {section: <no-winner-heading>, header: <director>}}
      - {say: winner award page, when: {once: "*", result: "", page: "*<director>*"}, unless: {section: <no-winner-heading>}}
      - {say: winner award page, when: {result: <won>}, unless: {header: <director>}}
      # Among a year's nominees the winner is bold, or has a colour that the legend explains.
      - say: winner award page
        when: {mark: [bold, Winner, "*indicates the winner*", "*denotes the winner*"], result: ""}
        unless: {section: <no-winner-heading>, header: <director>}
      - {say: winner a Person, when: {header: [<actor>, <author>, Player, <director>, Coach, <driver>]}, unless: {header: <laureate>}}
      - {say: winner a Person, when: {winner: like:Person, page: ["*<actor>*", "*<director>*", "*player*"]}}
      - film a Film
      - {say: winner a Person, when: {winner: like:Person, header: [Position, School, College, <nationality>, <team>]}}
      - {say: [show a TelevisionShow, show channel network, network a Broadcaster], unless: {show: [dbo:Film, dbo:TelevisionSeason]}}
      - {say: [film starring winner, show starring winner], when: {header: <actor>}, unless: {header: <laureate>}}
      - say: [film starring winner, show starring winner]
        when: {page: ["* best actor*", "* best actress*", "* actor of the year", "* actress of the year"], winner: like:Person}
      - say: [book director winner, film director winner]
        when: {page: ["* best director", "* best direction", "* director of the year"], winner: like:Person}
        unless: {header: <director>, page: ["*theat*", "*tony *", "*drama*", "*olivier*", "*video*", "*television*"]}
      - {say: film director winner, when: {header: <director>}, unless: {header: [<laureate>, <actor>, <author>]}}
      - say: book director winner
        when: {header: <director>, book: dbo:Film}
        unless: {header: [<laureate>, <actor>, <author>]}
      - say: book award page
        when: {once: "*", result: "", header: <author>}
        unless: {section: <no-winner-heading>, header: <laureate>}
      - film company studio
      - studio a Company
      - {say: [book a WrittenWork, book author winner, book publisher publisher], when: {header: <author>}, unless: {header: <laureate>}}
      - {say: [record a MusicalWork, record artist winner], when: {header: <artist>}, unless: {header: <laureate>}}
      - {say: winner nationality nationality, when: {header: [<actor>, <author>, Player, <driver>]}, unless: {header: [<film>, <team>]}}
      - say: winner nationality nationality
        when: {header: [<laureate>, Name], winner: like:Person}
        unless: {header: [<film>, <team>, <director>, <title>, <song>, <album>, <location>, <city>, Venue]}
      - {say: winner position position, when: {header: [Player, School, College, <team>], winner: like:Person}}
      - say: [winner college school, school a EducationalInstitution]
        when: {page: ["*award*", "*trophy*"], header: [Player, Winner], school: ["dbr:*university*", "dbr:* college"]}
        unless: {school: ["dbr:*ball*", "dbr:*hockey*"]}
