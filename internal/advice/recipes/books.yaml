# Books and video games. A bibliography may hold books about its topic, or books that it only edited or drew.
version: 1
recipes:
  bibliography:
    about: An author's books
    sections: <book-heading>
    when: {topic: dbo:Writer}
    unless: {section: <others-book-heading>, header: [<author>, <role>, <result>, <award>, <director>, <editor>]}
    columns:
      book: {headers: [<title>, Book, Novel, (item)], most_links: true}
      year: [<year>, (year), Published, First published, Publication date, Year published]
      publisher: {headers: <publisher>, optional: true}
      notes: {headers: [<notes>, (text)], optional: true}
      above: {headers: (parent), optional: true}
    say:
      - say: [book a WrittenWork, book author topic, book year year, book publisher publisher]
        when: {year: "*"}
        unless: {notes: [<others-book-heading>, <part-of-book>], above: <others-book-heading>}
      - publisher a Organisation

  books:
    about: Books and their authors
    unless: {header: [<director>, <role>, <song>, <artist>, <aired>, <network>, Platform*, Journal], page: ["*film*", "*song*", "*game*"]}
    columns:
      book: {headers: [<book>, Book title, Title, <title>], most_links: true}
      author: <author>
      about: {headers: [(section), (page), (caption)], holds: [<book-heading>, "*book*", "*novel*", "*litera*", "*fiction*", Publications]}
      publisher: {headers: <publisher>, optional: true}
      illustrator: {headers: [Illustrator, Illustrator(s)], optional: true}
      published: {headers: [Published, First published, Publication date, Year published], optional: true}
      genre: {headers: <genre>, optional: true}
    say:
      - book a WrittenWork
      - book author author
      - author a Person
      - book publisher publisher
      - publisher a Organisation
      - book illustrator illustrator
      - illustrator a Person
      - book publicationDate published
      - book literaryGenre genre

  games:
    about: Video games and their platforms
    unless: {header: [<role>, <result>, Licen*, "*version*"], page: ["*software*", "Comparison of *", "*emulator*", "*engine*"]}
    columns:
      game: [<game>, Title, Western title, English title, <title>]
      platform:
        headers: [<platform>, System, System(s), Console, Consoles]
        holds: ["*playstation*", "*PS*", "*xbox*", "*nintendo*", "*wii*", "*NES*", "*game*", "*sega*", "*arcade*", "*win*", "*DOS*", "PC*",
          "*amiga*", "*atari*", "*commodore*", "*C64*", "*iOS*", "*dreamcast*", "*switch*", "*spectrum*", "*mac*", "*apple II*"]
      developer: {headers: <developer>, optional: true}
      publisher: {headers: <publisher>, optional: true}
      genre: {headers: <genre>, optional: true}
      year: {headers: <year>, optional: true}
    say:
      - game a Software
      - {say: game a VideoGame, when: {page: ["*game*", <game-heading>]}}
      - {say: game a VideoGame, when: {section: ["*game*", <game-heading>]}}
      - game computingPlatform platform
      - game developer developer
      - {say: game developer topic, when: {topic: dbo:Company, section: [Games developed, Developed games]}, unless: {header: <developer>}}
      - {say: game publisher topic, when: {topic: dbo:Company, section: [Games published, Published games]}, unless: {header: <publisher>}}
      - {say: developer a Company, unless: {developer: dbo:Person}}
      - game publisher publisher
      - publisher a Company
      - game genre genre
      - genre a Genre
      - {say: game year year, unless: {section: ["*ported*", Ports, "* ports", "*remaster*"]}}

  game-lists:
    about: The video games of a platform or a kind, with their developers
    when: {page: [List of * games*, "* in video gam*", "* video games*"]}
    unless: {page: ["*board*", "*card*", "*tabletop*", "*cancel*"], header: <result>}
    columns:
      game: [<game>, Title, Title(s), <title>]
      developer: <developer>
      publisher: {headers: <publisher>, optional: true}
      genre: {headers: <genre>, optional: true}
      platform: {headers: <platform>, optional: true}
      year: {headers: <year>, optional: true}
    say:
      - game a VideoGame
      - game computingPlatform platform
      - {say: game year year, when: {header: Platform*}}
      - game developer developer
      - {say: developer a Company, unless: {developer: dbo:Person}}
      - game publisher publisher
      - publisher a Company
      - game genre genre
      - genre a Genre

  artworks:
    about: Paintings and sculptures, with their artists
    columns:
      kind: {headers: [(caption), (section), (page)], holds: ["*public art*", "*paintings*", "*sculptures*", "*artworks*"]}
      work: [<title>, Painting, Sculpture, Work]
      artist: [Artist, Artist(s), Painter, Sculptor]
      material: {headers: [Material, Materials], optional: true}
    say:
      # A statue's title often links to whom it shows.
      - say: [work a Artwork, work author artist, work material material]
        when: {artist: like:Person}
        unless: {work: [like:Person, dbo:Place, dbo:Organisation, dbo:Event]}
      - {say: artist a Person, when: {artist: like:Person}}

  paintings:
    about: A painter's works, and the museums that have them
    when: {page: List of paintings by *}
    unless: {section: ["*attribut*", "*disputed*", "*doubtful*", "*rejected*", "*cop*", "*forg*", "*workshop*"], header: "Attribut*"}
    columns:
      work: {headers: [<title>, Painting, Work], most_links: true}
      museum:
        headers: [Location, Museum, Collection, Gallery, Current location]
        links: [dbo:Museum, "dbr:*museum*", "dbr:*galler*"]
        optional: true
    say:
      # A portrait's title often links to its sitter, and a view's to its place.
      - say: [work a Painting, work author topic, work museum museum]
        when: {work: [like:Artwork, dbo:Painting]}
        unless: {work: [dbo:Person, dbo:Place, dbo:Event, dbo:Organisation]}
