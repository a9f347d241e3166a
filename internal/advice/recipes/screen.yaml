# Film, television and the stage. Only a real part makes a star: no cameo, guest spot or work behind the camera does.
# The year of a credit is a film's own, but not a series'.
version: 1
recipes:
  credits:
    about: Film and TV credits
    sections: <screen-heading>
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless:
      topic: [dbo:Work, dbo:Company, dbo:FictionalCharacter]
      section: [<stage-heading>, <off-screen-heading>, <game-heading>]
      header: [<result>, <category>, <artist>, <album>, <venue>]
    columns:
      work: {headers: [<film>, <show>, <title>, Drama, Serial*, Production, Project, Show name, Film/*, "*/Film"], most_links: true}
      role: {headers: [<role>, Voice role, Part, Acting role], split: [/, ", "]}
      year: {headers: <year>, optional: true}
      notes: {headers: [<notes>, <episodes>], optional: true}
      medium: {headers: [<medium>, <genre>], optional: true}
      director: {headers: <director>, optional: true}
      network: {headers: [<network>, Station], optional: true}
      language: {headers: <language>, optional: true}
      studio: {headers: [Studio, Production company, Film production, Banner], optional: true}
      composer: {headers: [Music, Music director], holds: "dbr:*", optional: true}
      costar: {headers: [Co-star, Co-stars, Co-star(s), Opposite], optional: true}
    say:
      - work a Work
      - say: [work a Film, work year year]
        when: {section: <film-heading>}
        unless: {notes: <serial>, medium: <serial>, section: <tv-heading>, year: ["*–*", "*-*"]}
      - say: [work a Film, work year year]
        when: {header: <film>}
        unless: {notes: <serial>, medium: <serial>, section: [<tv-heading>, <television>], year: ["*–*", "*-*"], network: "*"}
      # A series has no one director.
      - say: [work a Film, work year year]
        when: {director: "dbr:*"}
        unless: {notes: <serial>, medium: <serial>, section: [<tv-heading>, <television>], year: ["*–*", "*-*"], network: "*"}
      - {say: [work a Film, work year year], when: {work: dbo:Film}}
      - {say: [work a Film, work year year], when: {medium: <film-heading>}}
      - say: work a TelevisionShow
        when: {section: <tv-heading>}
        unless: {work: [dbo:TelevisionSeason, dbo:TelevisionEpisode, "dbr:*award*"], notes: ["*<film>*"], section: <film-heading>}
      - say: work starring topic
        when: {role: "*"}
        unless:
          role: [<crew>, <oneself>, <bit-part>, "*#*", <nameless-part>]
          notes: [<bit-part>, "1", "2"]
          section: [<crew>, <guest>]
          header: [<episode>, <credit>]
      - {say: work starring topic, when: {role: "", notes: "", topic: dbo:Actor, section: <film-heading>}, unless: {section: <crew>}}
      - say: work presenter topic
        when: {role: <presenter>}
        unless: {notes: <bit-part>, section: <film-heading>}
      - {say: work narrator topic, when: {role: Narrator}, unless: {notes: [<bit-part>, <serial>]}}
      - {say: work director topic, when: {role: <director>}, unless: {topic: dbo:Actor, notes: <serial>, section: <tv-heading>}}
      - {say: work writer topic, when: {role: <writer>}, unless: {topic: dbo:Actor, notes: <serial>, section: <tv-heading>}}
      - {say: work producer topic, when: {role: <producer>}, unless: {topic: dbo:Actor, notes: <serial>}}
      - {say: work executiveProducer topic, when: {role: <executive-producer>}}
      - {say: work director director, unless: {director: [<yes>, "No"], notes: <serial>, section: <tv-heading>}}
      - {say: director a Person, unless: {director: <brothers>}}
      - work channel network
      - network a Broadcaster
      - {say: work language language, unless: {notes: <bit-part>}}
      - language a Language
      - {say: [work company studio, studio a Company], when: {studio: like:Company}}
      - {say: work musicComposer composer, when: {composer: like:Person}}
      - work starring costar
      - costar a Person

  crew-credits:
    about: A filmography that ticks what its topic did in each film
    sections: <screen-heading>
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless: {section: [<stage-heading>, <off-screen-heading>, <game-heading>]}
    columns:
      work: {headers: [<film>, <title>, <show>], most_links: true}
      ticks: {headers: [<director>, <writer>, <producer>, "*/<director>", "*/<writer>", "*/<producer>"], pattern: .+, holds: [<yes>, "No"]}
      directed: {headers: [<director>, "*/<director>"], optional: true}
      wrote: {headers: [<writer>, "*/<writer>"], optional: true}
      produced: {headers: [<producer>, "*/<producer>"], optional: true}
      oversaw: {headers: [<executive-producer>, "*/Executive producer"], optional: true}
      year: {headers: <year>, optional: true}
      notes: {headers: <notes>, optional: true}
    say:
      - work a Work
      - say: [work a Film, work year year]
        when: {section: <film-heading>}
        unless: {notes: <serial>, section: <tv-heading>, year: ["*–*", "*-*"]}
      - {say: [work a Film, work year year], when: {header: <film>}, unless: {notes: <serial>, section: <tv-heading>, year: ["*–*", "*-*"]}}
      - {say: work director topic, when: {directed: <yes>}, unless: {notes: <serial>, section: <tv-heading>}}
      - {say: work writer topic, when: {wrote: <yes>}, unless: {notes: <serial>, section: <tv-heading>}}
      - {say: work producer topic, when: {produced: <yes>}, unless: {notes: <executive>}}
      - {say: work executiveProducer topic, when: {oversaw: <yes>}}

  stage-credits:
    about: Stage credits, which are of one production and not of the play
    sections: <stage-heading>
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless: {header: [<result>, <category>]}
    columns:
      work: [<title>, Play, Production, Show, Musical]
      role: <role>
      venue: {headers: [Venue, Venue(s), Theatre, Theater], pattern: "^[^,]+", optional: true}
      director: {headers: <director>, optional: true}
    say:
      - work a Work
      - {say: venue a Venue, when: {venue: ["dbr:*theatre", "dbr:*theater", "dbr:*playhouse", "dbr:*opera house", "dbr:*theatre (*"]}}
      - director a Person

  game-credits:
    about: Voices in video games
    sections: <game-heading>
    when: {topic: dbo:Actor}
    columns:
      game: [<title>, Game, Video game]
      role: [<role>, Voice role, Voice]
      notes: {headers: <notes>, optional: true}
    say:
      - game a VideoGame
      - {say: game voice topic, unless: {role: <crew>, notes: ["*motion*", "*likeness*", "*live*action*", "*archiv*"]}}

  films:
    about: Films of a year, a country, a studio or a film-maker
    unless:
      page: <not-films-page>
      section: [<tv-heading>, <stage-heading>, <off-screen-heading>, <game-heading>, <not-films-heading>]
      header: [<result>, <category>, <role>, <artist>, <song>, <network>, <aired>, Episode*, <born>, <name>]
    columns:
      about: {headers: [(page), (section), (caption)], holds: [<filmography>, <film-heading>, <as-director>, <as-writer>]}
      film: {headers: [<film>, Title, English title, Original title, <title>], most_links: true}
      year: {headers: [<year>, Release year], optional: true}
      listed: {headers: (page), holds: List of * films of *, pattern: 'films of (\d{4})$', optional: true}
      released: {headers: [<released>, Original release date, U.S. release date], optional: true}
      director: {headers: <director>, optional: true}
      cast: {headers: [<cast>, Co-star, Co-stars, Actors, Actor/Actress, Leading actors, Notable cast], optional: true}
      # "A (director); B (screenplay); C, D"
      directing: {headers: Cast and crew, split: ";", pattern: '^([^(]+)\([^)]*director', optional: true}
      writing: {headers: Cast and crew, split: ";", pattern: '^([^(]+)\([^)]*screenplay', optional: true}
      acting: {headers: Cast and crew, split: ";", pattern: '^[^(]+$', optional: true}
      writer: {headers: <writer>, optional: true}
      producer: {headers: <producer>, optional: true}
      composer: {headers: [Music, Music director, Composer], optional: true}
      studio: {headers: [Studio, Studio(s), Company, Banner], optional: true}
      studios: {headers: Studio, pattern: '\S\s*[/,]\s*\S', optional: true}
      maker: {headers: [Production compan*, Production co.], optional: true}
      distributor: {headers: [Distributor, Distributor(s), Distributed by], optional: true}
      country: {headers: [<country>, Production country], optional: true}
      language: {headers: <language>, optional: true}
      genre: {headers: <genre>, optional: true}
      credit: {headers: [Credit, Credits, Credited as, Position, Job], split: [/, ", ", " and "], optional: true}
      notes: {headers: <notes>, optional: true}
    say:
      - film a Work
      - say: [film a Film, film year year, film year listed, film year released, film releaseDate released]
        when: {about: [<film-heading>, list of *, "* in film"]}
        unless: {notes: <serial>, year: ["*–*", "*-*"]}
      - {say: [film a Film, film year year], when: {header: [<film>, <director>, <cast>]}, unless: {notes: <serial>, year: ["*–*", "*-*"]}}
      - {say: [film a Film, film year year], when: {film: dbo:Film}}
      - {say: film director director, unless: {notes: <serial>}}
      - say: film director topic
        when: {section: <as-director>, page: [dbo:Person, <works-page>]}
        unless: {notes: [<serial>, <assistant>], header: <director>}
      # The lead tells the job, where neither a heading nor a column names another.
      - say: [film director topic, film a Film, film year year]
        when: {topic: dbo:MovieDirector, section: [<filmography>, <film-heading>], notes: ["", <also>]}
        unless:
          topic: [dbo:Actor, dbo:MusicalArtist]
          section: [<crew>, <about-others>, <not-directed>]
          header: [<director>, <credit>, <producer>, <writer>, "*/*", Job, Position, Function]
          group: "*"
          year: ["*–*", "*-*"]
      - say: film writer topic
        when: {section: <as-writer>, page: [dbo:Person, <works-page>]}
        unless: {notes: [<serial>, <bit-part>], header: <writer>}
      - say: film producer topic
        when: {section: <as-producer>, page: [dbo:Person, <works-page>]}
        unless: {notes: [<serial>, <executive>, "*associate*"], header: [<producer>, <credit>]}
      - say: film cinematography topic
        when: {section: <as-cinematographer>, page: [dbo:Person, <works-page>]}
        unless: {notes: [<serial>, <assistant>, "*additional*", "*operator*"]}
      - say: film cinematography topic
        when: {page: "* (cinematographer)", section: [<filmography>, <film-heading>], notes: "", credit: ""}
        unless: {section: <crew>}
      - {say: film editing topic, when: {section: <as-editor>, page: [dbo:Person, <works-page>]}, unless: {notes: [<serial>, <assistant>]}}
      - {say: film productionCompany topic, when: {section: <produced-heading>, topic: dbo:Company}, unless: {notes: "*distribut*"}}
      - {say: director a Person, unless: {director: <brothers>}}
      - {say: film director topic, when: {credit: <director>, page: [dbo:Person, <works-page>]}, unless: {notes: <serial>}}
      - {say: film writer topic, when: {credit: <writer>, page: [dbo:Person, <works-page>]}, unless: {notes: <serial>}}
      - {say: film producer topic, when: {credit: <producer>, page: [dbo:Person, <works-page>]}}
      - say: film starring topic
        when: {topic: dbo:Actor, notes: "", credit: ""}
        unless:
          topic: [dbo:MovieDirector, dbo:Writer, dbo:MusicalArtist]
          section: <crew>
          header: [<cast>, "*/*", <producer>, <writer>, <credit>]
      - film starring cast
      - cast a Person
      - say: [film director directing, film writer writing, film starring acting, acting a Person]
      - film writer writer
      - writer a Person
      - film producer producer
      - film musicComposer composer
      - {say: composer a Person, when: {composer: like:Person}}
      - {say: film company studio, when: {studio: like:Company}, unless: {header: "*gross*"}}
      # Beside takings, a studio alone is the distributor. Of two, one has only made the film.
      - {say: film distributor studio, when: {header: "*gross*"}, unless: {studios: "*"}}
      - {say: studio a Company, when: {studio: like:Company}}
      - film productionCompany maker
      - maker a Company
      - film distributor distributor
      - distributor a Company
      - {say: [film country country, country a Country], when: {country: dbo:Country}}
      - film language language
      - language a Language
      - film genre genre
      - genre a Genre

  cast:
    about: The cast of a film or a series
    when: {page: [dbo:Film, dbo:TelevisionShow, dbo:TelevisionSeason, List of * cast members]}
    unless: {header: [<result>, <award>, <category>]}
    columns:
      actor: [<actor>, Cast, Actor(s), Voice actor, Voiced by]
      character: <role>
      notes: {headers: <notes>, optional: true}
    say:
      - actor a Person
      - {say: topic starring actor, unless: {section: <minor-heading>, group: <minor-heading>, notes: <bit-part>, character: <bit-part>}}
      - {say: [character a FictionalCharacter, character portrayer actor], when: {character: dbo:FictionalCharacter}}

  cast-list:
    about: The cast of a film or a series, as a list
    sections: <cast-heading>
    when: {topic: [dbo:Film, dbo:TelevisionShow, dbo:TelevisionSeason]}
    unless: {section: <minor-heading>}
    columns:
      actor: (item)
      part: (text)
      above: {headers: (parent), optional: true}
    say:
      - say: [actor a Person, topic starring actor]
        when: {part: "*", above: ["", Main*, Starring]}
        unless: {part: [<bit-part>, <crew>, <not-a-part>]}

  episodes:
    about: Episodes of a series
    when: {topic: [dbo:TelevisionShow, dbo:TelevisionSeason]}
    unless: {section: [<film-heading>, <home-video>]}
    columns:
      episode: {headers: [<title>, Episode title, Episode name, Original title*, Title*, <episode>], most_links: true}
      aired: [<aired>, Original air date*, Original airdate*, <released>]
      director: {headers: <director>, optional: true}
      writer: {headers: [<writer>, <teleplay>], optional: true}
    say:
      - say: [episode a TelevisionEpisode, episode releaseDate aired, episode director director, episode writer writer]
        when: {episode: ['"*', "“*", "«*", "„*", <episode-link>, dbo:TelevisionEpisode]}
        unless: {episode: [dbo:TelevisionSeason, dbo:TelevisionShow, dbo:Film, dbo:WrittenWork, dbo:Person, dbo:Song]}
      - say: episode series topic
        when: {topic: dbo:TelevisionShow, episode: ['"*', "“*", "«*", "„*", <episode-link>, dbo:TelevisionEpisode]}
        unless: {episode: [dbo:TelevisionSeason, dbo:TelevisionShow, dbo:Film, dbo:WrittenWork, dbo:Person, dbo:Song]}
      - row a TelevisionEpisode
      - director a Person
      - writer a Person

  seasons:
    about: The overview of a series' seasons
    when: {topic: dbo:TelevisionShow}
    columns:
      season: {headers: [<season>, Series], links: [dbo:TelevisionSeason, "dbr:* season *", "dbr:* series *"]}
      first: ["*First aired", "*First released", "*Season premiere", "*Series premiere", Premiere*, Start date]
      last: {headers: ["*Last aired", "*Last released", "*Season finale", "*Series finale", Finale*, End date], optional: true}
    say:
      - season a TelevisionSeason
      - season series topic
      - season releaseDate first
      - season completionDate last

  programmes:
    about: Television programmes and their networks
    unless: {header: [<role>, <result>, <actor>, Character*, Call*, <country>], section: [<off-screen-heading>, <foreign>]}
    columns:
      show: [<show>, Show title, Programme title, Program title]
      network: <network>
      genre: {headers: <genre>, optional: true}
    say:
      - {say: show a TelevisionShow, unless: {show: [dbo:TelevisionSeason, dbo:Event], page: "*radio*"}}
      - show channel network
      - network a Broadcaster
      - show genre genre

  network-programmes:
    about: The programmes that a network has broadcast
    when: {topic: dbo:Broadcaster, page: [List of program* broadcast by *, List of * original programming]}
    unless: {section: ["*upcoming*", "*future*", "*development*", "*pilot*", "*film*", "*movie*", "*sport*", "*special*", "*block*"]}
    columns:
      show: [<title>, <show>, (item)]
      genre: {headers: <genre>, optional: true}
    say:
      - {say: [show a TelevisionShow, show channel topic, show genre genre], unless: {show: [dbo:Event, dbo:TelevisionSeason]}}

  filmography-list:
    about: A person's films, as a list
    sections: <filmography>
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless: {section: [<stage-heading>, <off-screen-heading>, <game-heading>, <about-others>], topic: [dbo:Work, dbo:Company]}
    columns:
      work: (item)
      year: (year)
      text: {headers: (text), optional: true}
      above: {headers: (parent), optional: true}
    say:
      - {say: work a Work, when: {year: "*"}}
      - {say: [work a Film, work year year], when: {work: dbo:Film}}
      - {say: [work a Film, work year year], when: {section: <film-heading>, year: "*"}, unless: {text: <serial>, section: <tv-heading>}}
      - say: work starring topic
        when: {topic: dbo:Actor, year: "*"}
        unless:
          topic: [dbo:MovieDirector, dbo:Writer]
          section: [<crew>, <tv-heading>, <guest>]
          above: [<crew>, <tv-heading>]
          text: [<crew>, <oneself>, <bit-part>, <serial>]
      - say: work director topic
        when: {section: <as-director>, year: "*"}
        unless: {text: <serial>, section: <tv-heading>}
      - say: work director topic
        when: {topic: dbo:MovieDirector, year: "*", text: ["", <also>], above: ""}
        unless: {topic: [dbo:Actor, dbo:MusicalArtist], section: [<crew>, <tv-heading>, <not-directed>]}
