# Albums, songs and tours. A song gets no year from a discography, since the entry may be a cover of an older one.
# Artists, writers and producers get no class, since each may be a person or a band.
version: 1
recipes:
  albums:
    about: An artist's albums
    sections: [<album-heading>, <discography>]
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless:
      topic: [dbo:Work, dbo:Company, dbo:Broadcaster]
      section: [<song-heading>, <video>]
      header: [<song>, Song*, Track*, <artist>, Other *, Group, <role>, <credit>, <result>, <director>]
    columns:
      album: {headers: [<album>, <title>, <details>, Album name, EP, Title and details], line: (first), most_links: true}
      heading: {headers: (section), optional: true}
      outer: {headers: (outer section), optional: true}
      year: {headers: [<year>, Release year, Year released], optional: true}
      released: {headers: <released>, optional: true}
      label: {headers: [<label>, Record company, Original label], optional: true}
      dated: {headers: [<details>, <album>, <title>], line: <released>, optional: true}
      noted: {headers: <notes>, line: <released>, optional: true}
      labelled: {headers: [<details>, <album>, <title>], line: <label>, split: [", ", /], optional: true}
    say:
      - {say: album a MusicalWork, unless: {section: <others-music-heading>}}
      - {say: album a Album, when: {section: <album-heading>}, unless: {section: <others-music-heading>}}
      - {say: album a Album, when: {header: <album>}, unless: {section: <others-music-heading>}}
      # Those who only write or produce list the records of others.
      - say: album artist topic
        when: {heading: <own-music-heading>, outer: ["", <own-music-heading>]}
        unless: {section: <others-music-heading>, topic: [dbo:SongWriter, dbo:Producer]}
      - say: album artist topic
        when: {heading: <own-music-heading>, outer: ["", <own-music-heading>], topic: [dbo:MusicalArtist, dbo:Group]}
        unless: {section: <others-music-heading>}
      - say: [album year year, album year released, album year dated, album releaseDate released, album releaseDate dated,
          album releaseDate noted]
        unless: {section: [<others-music-heading>, <reissue>]}
      - {say: [album recordLabel label, album recordLabel labelled], unless: {section: <others-music-heading>}}
      - label a RecordLabel
      - labelled a RecordLabel

  singles:
    about: An artist's singles and other songs
    sections: [<song-heading>, <discography>]
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless:
      topic: [dbo:Work, dbo:Company, dbo:Broadcaster, dbo:Athlete]
      section: <video>
      header: [<artist>, <role>, <credit>, <result>, <director>]
    columns:
      song: [<song>, Single title, A-side, <title>]
      kind: {headers: [(section), (outer section), <song>, <title>], pattern: .+, holds: [<song-heading>, '"*', "“*", "«*", "„*"]}
      heading: {headers: (section), optional: true}
      outer: {headers: (outer section), optional: true}
      album: {headers: [<album>, Album(s), From album, Original album], optional: true}
      year: {headers: <year>, optional: true}
      label: {headers: <label>, optional: true}
      writer: {headers: <songwriter>, optional: true}
    say:
      - song a MusicalWork
      - {say: song a Single, when: {section: <singles-heading>}, unless: {heading: <other-songs-heading>, song: dbo:Album}}
      - say: song artist topic
        when: {heading: <own-music-heading>, outer: ["", <own-music-heading>]}
        unless: {section: <others-music-heading>, topic: [dbo:SongWriter, dbo:Producer]}
      - say: song artist topic
        when: {heading: <own-music-heading>, outer: ["", <own-music-heading>], topic: [dbo:MusicalArtist, dbo:Group]}
        unless: {section: <others-music-heading>}
      - {say: [song album album, album a Album], unless: {album: [<no-album>, Single*, "*(single)", "dbr:*song)"], song: dbo:Album}}
      - label a RecordLabel
      - song writer writer

  singles-over-albums:
    about: An artist's singles, each with its album on the line below
    sections: <singles-heading>
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless: {section: <video>, header: <artist>}
    columns:
      song: {headers: <title-and-album>, line: (first)}
      heading: {headers: (section), optional: true}
      outer: {headers: (outer section), optional: true}
    say:
      - {say: song a MusicalWork, unless: {song: dbo:Album}}
      - say: [song a Single, song artist topic]
        when: {heading: <own-music-heading>, outer: ["", <own-music-heading>]}
        unless: {section: <others-music-heading>, song: dbo:Album}

  songs:
    about: Songs and their artists, as in charts and contests
    unless: {header: [<award>, <category>, <role>, <director>], section: <video>}
    columns:
      song: [<song>, Song choice, Single title, Song (Title)]
      artist: [Original artist*, <artist>, Singer, Singer(s), Singers]
      album: {headers: <album>, optional: true}
      label: {headers: <label>, optional: true}
      writer: {headers: <songwriter>, optional: true}
      producer: {headers: <producer>, optional: true}
      language: {headers: <language>, optional: true}
      country: {headers: <country>, optional: true}
    say:
      - song a MusicalWork
      - {say: song a Song, unless: {song: [dbo:Album, dbo:Single]}}
      - {say: song artist artist, when: {header: Original artist*}, unless: {artist: <various>}}
      - say: song artist artist # but a talent show's singer only borrows the song
        unless: {artist: <various>, song: "*(*cover*)*", page: [dbo:TelevisionShow, dbo:TelevisionSeason], header: <talent-show>}
      - {say: [song album album, album a Album], unless: {album: [<no-album>, "*(single)"], page: "*albums*"}}
      - label a RecordLabel
      - song writer writer
      - song producer producer
      - song language language
      - language a Language
      - {say: song country country, when: {page: "*song contest*"}}

  charts:
    about: Titles and artists in a chart of songs or albums, or in a label's catalogue
    when: {page: [<singles-heading>, "*songs*", "*hits*", "*albums*", "*song contest*", "*hot 100*", "*discography*", "* records"]}
    unless: {header: [<song>, <album>, <role>, <director>, <result>], section: <video>}
    columns:
      work: Title
      artist: <artist>
      language: {headers: <language>, optional: true}
    say:
      - work a MusicalWork
      - {say: work a Album, when: {page: "List of *albums*"}, unless: {section: <song-heading>}}
      - {say: work artist artist, unless: {artist: [<various>, Soundtrack]}}
      - work language language

  album-lists:
    about: Albums and their artists, as in charts and lists of a year's releases
    unless: {header: [<song>, Song*, Track*, Title, <award>, <category>]}
    columns:
      album: [<album>, Album name]
      artist: <artist>
      year: {headers: <year>, optional: true}
      dated: {headers: <date>, optional: true}
      listed: {headers: (page), holds: List of * albums*, pattern: '^List of (\d{4}) albums', optional: true}
      released: {headers: <released>, year: listed, optional: true}
      label: {headers: <label>, optional: true}
      genre: {headers: <genre>, optional: true}
      producer: {headers: <producer>, optional: true}
    say:
      - album a Album
      - {say: album artist artist, unless: {artist: [<various>, "*soundtrack*"]}}
      - {say: [album year year, album year dated], when: {section: <discography>}}
      - album year listed
      - album releaseDate released
      - album recordLabel label
      - label a RecordLabel
      - album genre genre
      - genre a Genre
      - album producer producer

  tracks:
    about: The tracks of an album
    sections: <track-heading>
    when: {topic: dbo:Album}
    unless: {section: [<video>, "*blu-ray*"]}
    columns:
      song: {headers: [<title>, <song>], pattern: '^["“«„]?([^"“”»(][^"“”»]*)'}
      length: {headers: [<length>, <time>], optional: true}
      writer: {headers: <songwriter>, optional: true}
      lyricist: {headers: <lyricist>, optional: true}
      composer: {headers: <composer>, optional: true}
      producer: {headers: <producer>, optional: true}
      artist: {headers: <artist>, optional: true}
    say:
      - song a MusicalWork
      - say: [song a Song, song album topic, song writer writer, song lyrics lyricist, song composer composer, song artist artist]
        unless: {song: dbo:Album}
      - {say: topic producer producer, unless: {section: <bonus>}}

  music-videos:
    about: An artist's music videos, whose directors did not direct the song
    sections: ["*music video*", Videography]
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    columns:
      song: {headers: [<song>, <title>], holds: ['"*', "“*", "«*", "„*", dbo:Song]}
      director: <director>
      artist: {headers: <artist>, optional: true}
    say:
      - song a MusicalWork
      - {say: song artist topic, when: {page: <discography>}, unless: {header: [<artist>, <role>], section: <others-music-heading>}}
      - song artist artist
      - director a Person

  release-history:
    about: The labels that have released an album or a single
    sections: [Release history, Releases, Release details]
    when: {page: dbo:MusicalWork, header: [Region, <country>, Territory]}
    unless: {header: [<title>, <song>, <album>]}
    columns:
      label: <label>
    say:
      - say: [page recordLabel label, label a RecordLabel]
        when: {label: like:Company}

  tour-dates:
    about: The dates of a concert tour
    when: {page: ["*tour*", "*live*", "*concert*", dbo:Album, "*turnê*", "*gira*"]}
    unless: {header: [Winner*, Champion*, Tournament*, Opponent*, <score>]}
    columns:
      date: [<date>, Date *]
      city: <city>
      venue: [Venue, <stadium>, Local, Lugar, Recinto, Salle, Lieu, Veranstaltungsort]
      country: {headers: <country>, optional: true}
    say:
      - city a PopulatedPlace
      - {say: city a Settlement, unless: {city: [dbo:AdministrativeRegion, dbo:Island]}}
      - city country country
      - country a Country
      - {say: venue location city, unless: {venue: ["dbr:*fest*", "dbr:*palooza*", "dbr:rock *", "dbr:*open air*"]}}
      - say: page location venue
        when: {page: "* tour*"}
        unless: {section: <cancelled>, header: <reason>, venue: "dbr:*fest*"}
      - say: venue a ArchitecturalStructure
        when:
          venue: ["dbr:*arena*", "dbr:*stadi*", "dbr:*cent*", "dbr:*hall*", "dbr:*theat*", "dbr:*coliseum*", "dbr:*auditorium*",
            "dbr:*dome*",
            "dbr:*pavilion*", "dbr:*ballroom*", "dbr:*forum*", "dbr:*pala*", "dbr:*house*", "dbr:*academy*", "dbr:*club*", "dbr:*bowl*"]
        unless: {venue: "dbr:*fest*"}

  compositions:
    about: A composer's works
    when: {page: [List of compositions by *, List of operas by *, List of operettas by *]}
    unless: {section: ["*arrang*", "*transcri*", "*spurious*", "*doubtful*", "*attribut*", "*writings*", "*film*"]}
    columns:
      work: {headers: [<title>, Work, "*title*"], most_links: true}
      named: {headers: [<title>, Work, "*title*"], most_links: true, links: ["dbr:* (*)", "dbr:* No. *", "dbr:* Op. *", "dbr:* BWV *"]}
    say:
      - {say: [work a MusicalWork, work composer topic], when: {page: List of oper*}}
      - {say: [work a MusicalWork, work composer topic], when: {section: Operas}, unless: {work: [dbo:Play, dbo:Novel, dbo:Person]}}
      - say: [named a MusicalWork, named composer topic] # a plain title may link to the poem or the film that the music is for
        unless: {named: [dbo:WrittenWork, dbo:Film, dbo:TelevisionShow, dbo:Song, dbo:Person]}

  discography-list:
    about: An artist's albums and singles, as a list
    sections: [<discography>, <album-heading>]
    when: {page: [dbo:Person, dbo:Group, <works-page>]}
    unless: {topic: [dbo:Work, dbo:Company, dbo:Broadcaster], section: [<others-music-heading>, <video>, <television>, "*film*"]}
    columns:
      work: (item)
      year: (year)
      heading: {headers: (section), optional: true}
      outer: {headers: (outer section), optional: true}
      text: {headers: (text), optional: true}
      above: {headers: (parent), optional: true}
    say:
      - say: [work a MusicalWork, work artist topic]
        when: {year: "*", heading: <own-music-heading>, outer: ["", <own-music-heading>], above: ["", <own-music-heading>]}
        unless: {above: <others-music-heading>, text: [<others-music-heading>, <with-others>]}
      - say: [work a Album, work year year]
        when: {year: "*", heading: <album-heading>, above: ["", <album-heading>]}
        unless: {heading: <song-heading>, text: [<others-music-heading>, <reissue>]}
