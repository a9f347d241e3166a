# Stations, airports, roads, ships and aircraft. DBpedia's targetAirport is for an airline's bases, and not for all where it flies.
version: 1
recipes:
  railway-stations:
    about: Railway and metro stations
    columns:
      # A stop without an article is often linked to its town.
      station:
        headers: [<station>, "Station name / English", "Station / English", Stop, <name>]
        holds: [dbo:Station, "dbr:* station (*", "dbr:* station, *", "dbr:*metro)", "dbr:*subway)", "dbr:* line)", "dbr:* tram stop"]
      place: {headers: [<city>, <location>, City/Neighborhood, Neighborhood, Borough, Suburb], optional: true}
      region: {headers: <region>, optional: true}
      line: {headers: <line>, optional: true}
      opened: {headers: [<opened>, Date opened, Opening, Opening date], optional: true}
      closed: {headers: [<closed>, Date closed, Year closed], optional: true}
      code: {headers: [Code, Station code], optional: true}
      where: {headers: <coordinates>, optional: true}
    unless: {header: [Frequency, "Call*sign", "*MW*", Channel, Format], page: ["*power*", "*radio*", <television>, "*TV *"]}
    say:
      - say: [station a Station, station location place, station location region, station servingRailwayLine line,
          station agencyStationCode code, station geo:lat where, station geo:long where]
        when: {station: [dbo:Station, "dbr:* station (*", "dbr:* station, *", "dbr:*metro)", "dbr:*subway)", "dbr:* tram stop"]}
      # On a line's page, a junction's date may be that of the line's arrival.
      - say: [station openingDate opened, station openingYear opened]
        when: {station: [dbo:Station, "dbr:* station (*", "dbr:*metro)", "dbr:*subway)"]}
        unless: {page: <line-page>, section: <planned>}
      - say: station servingRailwayLine page
        when:
          page: [dbo:RailwayLine, "* line", "* line (*", "Line *"]
          station: [dbo:Station, "dbr:* station (*", "dbr:* station, *", "dbr:*metro)", "dbr:*subway)"]
        unless:
          page: [dbo:List, "History of *"]
          section: <not-served>
          closed: "*1*"

  airports:
    about: Airports and their codes
    columns:
      airport: [<airport>, <name>]
      code: {headers: [<icao>, "Code / ICAO", "Codes / ICAO"], pattern: '^[A-Z][A-Z0-9]{3}$'}
      iata: {headers: [<iata>, "Code / IATA", "Codes / IATA"], optional: true, pattern: '^[A-Z]{3}$'}
      faa: {headers: FAA, optional: true, pattern: '^[A-Z0-9]{3,4}$'}
      city: {headers: ["City served*", "Location served", <city>, <location>, Community], optional: true, pattern: '^[^,/]+'}
      country: {headers: <country>, optional: true}
      elevation: {headers: [<elevation>, "<elevation> (*"], optional: true}
      where: {headers: <coordinates>, optional: true}
    unless: {header: [<airline>, Callsign, Call sign], page: [<airlines-page>, dbo:Airline]}
    say:
      - say: [airport a Airport, airport icaoLocationIdentifier code, airport iataLocationIdentifier iata,
          airport faaLocationIdentifier faa, airport city city, airport country country, airport elevation elevation,
          airport geo:lat where, airport geo:long where]
        unless: {airport: dbo:PopulatedPlace}
      - {say: city a PopulatedPlace, when: {airport: "dbr:*"}}
      - country a Country

  airline-destinations:
    about: The cities and airports that an airline flies to
    columns:
      city: [<city>, Destination]
      airport: {headers: <airport>, holds: dbo:Airport}
      country: {headers: [<country>, "<country> or *", "<country> (*"], optional: true}
      iata: {headers: <iata>, optional: true, pattern: '^[A-Z]{3}$'}
      icao: {headers: <icao>, optional: true, pattern: '^[A-Z]{4}$'}
      notes: {headers: [<notes>, Status], optional: true}
      end: {headers: [End, Ended, End date, Terminated], optional: true}
      mark: {headers: (mark), optional: true}
    say:
      - {say: [airport a Airport, airport city city], unless: {airport: dbo:PopulatedPlace}}
      - {say: [airport iataLocationIdentifier iata, airport icaoLocationIdentifier icao], when: {airport: dbo:Airport}}
      - {say: city a Settlement, unless: {city: [dbo:Island, dbo:AdministrativeRegion, dbo:Airport]}}
      - city country country
      - country a Country
      - say: [topic destination city, topic dbp:destinationAirport airport]
        when: {topic: dbo:Airline}
        unless:
          notes: ["*terminated*", "*begins*", "*suspended*", "*future*", "*planned*", "*closed*", "*ended*", "*codeshare*"]
          mark: <not-flown>
          section: <not-flown>
          end: "*1*"

  airport-airlines:
    about: The airlines at an airport, and where they fly
    columns:
      airline: <airline>
      # Brackets tell of a flight that is yet to begin, or is suspended.
      destination: {headers: [Destinations, Destination(s)], split: [",", "\n"], pattern: '^(?:[^:(]*:)?([^(]+)$'}
      airport: {headers: [Destinations, Destination(s)], split: [",", "\n"], pattern: '^(?:[^:(]*:)?([^(]+)$', links: dbo:Airport}
    say:
      - airline a Airline
      - airport a Airport
      - say: [airline dbp:destinationAirport page, airline dbp:destinationAirport airport]
        when: {page: dbo:Airport, destination: "*"}
        unless: {section: ["*former*", "*previous*", "*histor*", "*past*", "*future*", "*planned*", "*propos*"], header: "*start*"}

  airlines:
    about: Airlines and their codes
    columns:
      airline: <airline>
      icao: {headers: <icao>, pattern: '^[A-Z]{3}$'}
      iata: {headers: <iata>, optional: true, pattern: '^[A-Z0-9]{2}$'}
      hub: {headers: [Hub, Hubs, Hub airport, Hub airport(s), Hub(s)], optional: true}
      country: {headers: <country>, optional: true}
    say:
      - airline a Airline
      - airline icaoAirlineCode icao
      - airline iataAirlineCode iata
      - airline country country
      - {say: airline hubAirport hub, when: {hub: dbo:Airport}}

  aircraft-fleet:
    about: The aircraft of an airline or an air force
    columns:
      aircraft: [Aircraft, Aircraft type, Model]
      count: [In service, In fleet, <total>, Quantity, Number in service, Fleet]
      origin: {headers: [Origin, Country of origin, National origin], optional: true}
      maker: {headers: Manufacturer, optional: true}
      role: {headers: [Type, Role], optional: true}
    when: {page: [dbo:Airline, "*air force*", "*air corps*", "* aviation*", "* fleet", "*aircraft*", "*air arm*"]}
    say:
      - say: [aircraft a Aircraft, aircraft origin origin, aircraft manufacturer maker]
        unless: {role: ["*missile*", "*bomb", "*radar*", "*SAM*", "*gun", "*defen*"], aircraft: dbo:Organisation}
      - maker a Company
      - {say: origin a Country, when: {origin: dbo:Country}}
      - say: aircraft operator page
        when: {count: ["1*", "2*", "3*", "4*", "5*", "6*", "7*", "8*", "9*"]}
        unless:
          aircraft: dbo:Organisation
          count: "*order*"
          section: ["*future*", "*order*"]
          page: [dbo:List, "* fleet", "*aircraft*", "* in *", "History of *", "*equipment*", "Future of *", "Structure of *"]

  military-equipment:
    about: Weapons and vehicles, and where they come from
    columns:
      item: [<name>, Model, Weapon, Vehicle, Aircraft, Equipment]
      origin: {headers: [Origin, Country of origin], holds: dbo:Country}
      detail: [Quantity, In service, Caliber, Calibre, Number, Variant, Variants, Versions, Cartridge]
    say:
      - {say: [item origin origin, origin a Country], when: {origin: dbo:Country}, unless: {item: dbo:Organisation}}

  road-junctions:
    about: The junctions along a road
    columns:
      place: Location
      distance: [mi, km, Mile, Miles]
      road: [Destinations, Destination, Intersecting road, Roads intersected]
      county: {headers: [County, Parish], optional: true}
    say:
      - {say: place a PopulatedPlace, when: {place: dbo:PopulatedPlace}}
      - {say: county a AdministrativeRegion, when: {county: dbo:AdministrativeRegion}}
      - {say: place isPartOf county, when: {place: dbo:Settlement, county: dbo:AdministrativeRegion}, unless: {county: "* line"}}
      - say: page county county
        when: {page: dbo:Road, county: dbo:AdministrativeRegion}
        unless: {section: ["*business*", "*spur*", "*related*", "*auxiliary*", "*special*", "*truck*", "*alternate*", "*bypass*"]}
      - say: page location place
        when: {page: dbo:Road, place: dbo:Settlement}
        unless: {section: ["*business*", "*spur*", "*related*", "*auxiliary*", "*special*", "*truck*", "*alternate*", "*bypass*"]}

  highways:
    about: Numbered roads and their lengths
    columns:
      road: [Number, Route, Highway]
      start: ["South* or west* terminus", "Southern terminus", "Western terminus"]
      length: {headers: ["Length (km)", "Length (mi)", "Length / km", "Length / mi"], optional: true}
      formed: {headers: Formed, optional: true}
      deleted: {headers: [Deleted, Removed], optional: true}
    say:
      - road a Road
      # A number that was given up often leads to the road that took its place, and a state counts only its own part of a long road.
      - {say: road length length, when: {road: ["dbr:* State *", "dbr:* Highway *", "dbr:* in *"]}, unless: {deleted: ["1*", "2*"]}}

  ships-built:
    about: Ships with their builders and launches
    columns:
      ship: {headers: [Ship, Ship name, <name>, Boat, Vessel, Submarine], holds: "*"}
      launched: [Launched, "* / Launched", Launch date]
      builder: {headers: [Builder, Built by, Yard, Shipyard, Shipbuilder, Hull builder, Builders, "* / Builder"], optional: true, pattern: '^[^,]+'}
      laid: {headers: [Laid down, Keel laid, "* / Laid down"], optional: true}
      commissioned: {headers: [Commissioned, "* / Commissioned"], optional: true}
      decommissioned: {headers: [Decommissioned, "* / Decommissioned"], optional: true}
      class: {headers: Class, optional: true}
      namesake: {headers: [Namesake, Named after, Named for], optional: true}
    when: {header: [Ship, Ship name, Vessel, "*Laid down", "*Commissioned", Shipyard, "Pennant*", "Hull n*"]}
    say:
      - say: [ship a Ship, ship layingDown laid, ship shipLaunch launched, ship commissioningDate commissioned,
          ship decommissioningDate decommissioned, ship class class, ship namedAfter namesake]
        unless: {ship: ["dbr:*-class *", "dbr:* class *"], launched: ["*cancel*", "*planned*", "*expected*"]}
      - {say: ship builder builder, unless: {ship: ["dbr:*-class *", "dbr:* class *"], builder: dbo:PopulatedPlace, launched: "*cancel*"}}
      - say: ship class page
        when: {page: ["*-class *", "* class *", "Type * frigate", "Type * destroyer", "*Type * submarine"]}
        unless: {page: dbo:List, ship: ["dbr:*-class *", "dbr:* class *"], class: "*"}

  ships-attacked:
    about: Ships that were sunk or damaged
    columns:
      ship: [Ship, Ship name, Name of ship, <name>]
      flag: [Nationality, Flag]
      tonnage: ["Tonnage*", GRT, Tons]
    say:
      - {say: [ship a Ship, ship country flag], unless: {ship: ["dbr:*-class *", "dbr:* class *"]}}

  models:
    about: Models of vehicles or machines, and their makers
    unless: {header: [<driver>, <sportsperson>, Origin, Country of origin]}
    columns:
      model: [Model, Model name]
      maker: [Manufacturer, Make, Maker, Builder]
    say:
      - {say: model manufacturer maker, when: {maker: like:Organisation}, unless: {model: [dbo:Company, dbo:Place, dbo:Person]}}
      - {say: maker a Company, when: {maker: like:Company}}
