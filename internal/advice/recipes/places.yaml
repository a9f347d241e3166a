# Towns, regions, countries, landscapes and buildings.
# Of several years' populations only the newest is the place's, and a count of some of its people or of its surroundings is none.
version: 1
recipes:
  census:
    about: A place's population over the years
    when: {page: dbo:PopulatedPlace}
    unless:
      header: ["<year> (2)", "<census> (2)", <city>, <name>, <region>, "<area>*"]
      section: <not-all-people>
    columns:
      year: {headers: [<census>, <year>, Census year], pattern: '^(?:Est\.? )?(\d{4})(?: ?\([Ee]st\.?\))?\W*$'}
      population: [<population>, Total population]
    say:
      - {say: page populationTotal population, newest: year, when: {year: ["200*", "201*", "202*"]}}

  towns:
    about: Cities, towns and villages, with their populations
    when: {header: ["*<population>*", "* census", "<area> (*"]}
    unless: {header: [<team>, <stadium>, <airport>, <mountain>, <capital>, Seat, Station, <facility>, Site, Venue]}
    columns:
      place:
        headers: [Village, Town/Village, Settlement, <city>, City/Municipality, City or town, City name, Town name, Community, Commune,
          Locality, Place, Township, Cities, Municipalities, Neighborhood, Suburb]
        main: true
      inhabitants: {headers: [Total population, <population>, Population (ab)], optional: true}
      population: {headers: ["<population> {year}", "{year} <population>", "{year} census"], optional: true}
      year: {pattern: '(?i)^\W*(?:as of |in |census,? |est\w*\.? )?(?:\d+\.? \pL+ )?(199\d|20[0-2]\d)\W*(?:census|cens\w|est\w*\.?)?\W*$'}
      area: {headers: [<area>, "<area> (*", "<area> km*", "<area> / km*", "<area> / (km*", "Surface (*"], optional: true}
      density: {headers: [<density>, "<density> (*", "<density> /*"], optional: true}
      land: {headers: [Land area, "Land area (*", "Land area km*", "Land area / km*"], optional: true}
      elevation: {headers: [<elevation>, "<elevation> (*"], optional: true}
      region: {headers: [Municipality, County, County(ies), Counties, District, <region>, Canton, Governorate, Oblast], optional: true}
      state: {headers: [<region>, Canton, Mesoregion], optional: true}
      country: {headers: <country>, optional: true}
      where: {headers: [<coordinates>, "*coordinates*", <location>], optional: true}
    say:
      - {say: place a Settlement, unless: {header: [Place, Locality, Community], place: [dbo:AdministrativeRegion, dbo:Island]}}
      - {say: place a PopulatedPlace, when: {header: [Place, Locality, Community]}}
      - place country country
      - country a Country
      - {say: [place isPartOf region, region a PopulatedPlace], unless: {region: ["*independent*", "*none*"]}}
      - {say: [place isPartOf state, state a PopulatedPlace], unless: {state: ["*independent*", "*none*"]}}
      - {say: place elevation elevation, when: {header: "*<population>*"}}
      - place geo:lat where
      - place geo:long where
      - say: [place populationTotal inhabitants, place populationTotal population, place areaTotal area, place areaLand land,
          place populationDensity density]
        unless: {page: <not-all-people>, section: <not-all-people>, header: [<year>, <share>, "*metropolitan area*"]}

  named-places:
    about: Towns or districts by name, with their populations
    when: {header: "*<population>*"}
    unless: {header: [<team>, <stadium>, <date>, <year>]}
    columns:
      kind:
        headers: [(caption), (section), (page)]
        holds: ["*cities*", "*towns*", "*villages*", <municipalities>]
      place: {headers: [<name>, Official name, Common name, English name], main: true}
      inhabitants: {headers: [Total population, <population>], optional: true}
      population: {headers: ["<population> {year}", "{year} <population>", "{year} census"], optional: true}
      year: {pattern: '(?i)^\W*(?:as of |in |census,? |est\w*\.? )?(?:\d+\.? \pL+ )?(199\d|20[0-2]\d)\W*(?:census|cens\w|est\w*\.?)?\W*$'}
      area: {headers: [<area>, "<area> (*", "<area> km*", "<area> / km*", "<area> / (km*"], optional: true}
      density: {headers: [<density>, "<density> (*", "<density> /*"], optional: true}
      land: {headers: [Land area, "Land area (*", "Land area km*", "Land area / km*"], optional: true}
      elevation: {headers: [<elevation>, "<elevation> (*"], optional: true}
      region: {headers: [Municipality, County, County(ies), District, <region>, Canton, Governorate], optional: true}
      capital: {headers: <capital>, optional: true}
      seat: {headers: [Seat, Headquarters, Administrative centre, Administrative center], optional: true}
      country: {headers: <country>, optional: true}
    say:
      - {say: place a Settlement, when: {kind: ["*cities*", "*towns", "*towns *", "*villages*"]}, unless: {kind: "*districts*"}}
      - {say: place a PopulatedPlace, unless: {kind: ["*cities*", "*towns", "*towns *", "*villages*"]}}
      - place country country
      - country a Country
      - place isPartOf region
      - region a PopulatedPlace
      - place capital capital
      - place administrativeCenter seat
      - capital a Settlement
      - seat a Settlement
      - place elevation elevation
      - say: [place populationTotal inhabitants, place populationTotal population, place areaTotal area, place areaLand land,
          place populationDensity density]
        unless: {page: <not-all-people>, section: <not-all-people>, header: <share>}

  regions:
    about: Provinces, counties and districts, with their seats or populations
    when: {header: ["*<population>*", <capital>, County seat, "Administrative cent*", "<area> (*"]}
    unless: {header: [<town>, <team>, <stadium>, <company>, <party>, <year>, <date>, <facility>, Park, Lake]}
    columns:
      place:
        headers: [Municipality, Borough, District, Districts, County, Parish, Canton, Department, Prefecture, Governorate, Province,
          Voivodeship, Oblast, <region>, State or territory, Province or territory]
        main: true
      inhabitants: {headers: [Total population, <population>], optional: true}
      population: {headers: ["<population> {year}", "{year} <population>", "{year} census"], optional: true}
      year: {pattern: '(?i)^\W*(?:as of |in |census,? |est\w*\.? )?(?:\d+\.? \pL+ )?(199\d|20[0-2]\d)\W*(?:census|cens\w|est\w*\.?)?\W*$'}
      area: {headers: [<area>, "<area> (*", "<area> km*", "<area> / km*", "<area> / (km*"], optional: true}
      density: {headers: [<density>, "<density> (*", "<density> /*"], optional: true}
      land: {headers: [Land area, "Land area (*", "Land area km*", "Land area / km*"], optional: true}
      capital: {headers: [<capital>, Provincial capital], optional: true}
      county_seat: {headers: [County seat, Parish seat], optional: true}
      seat: {headers: [Seat, Headquarters, Administrative centre, Administrative center], optional: true}
      largest: {headers: <largest-city>, optional: true}
      above: {headers: <region>, optional: true}
      borough: {headers: [Borough, Municipality], optional: true}
      country: {headers: <country>, optional: true}
    say:
      - {say: place a AdministrativeRegion, unless: {place: [dbo:Country, dbo:Settlement], header: [Region, State, Municipality]}}
      - {say: place a PopulatedPlace, when: {header: [Region, State, Municipality]}}
      - place isPartOf above
      - place country country
      - country a Country
      - place capital capital
      - place countySeat county_seat
      - place administrativeCenter seat
      - place largestCity largest
      - capital a Settlement
      - county_seat a Settlement
      - seat a Settlement
      - largest a Settlement
      - county_seat isPartOf place
      - seat isPartOf place
      - say: [place populationTotal inhabitants, place populationTotal population, place areaTotal area, place areaLand land,
          place populationDensity density]
        when: {header: ["*<population>*", <capital>, County seat]}
        unless:
          page: [<not-all-people>, <capitals>]
          section: [<not-all-people>, <capitals>]
          borough: "*"
          header: [<share>, "*metropolitan area*", "<capital> / *"]

  named-regions:
    about: Districts by name, with their seats
    when: {page: ["Districts of *", "Provinces of *", "Regions of *", "List of districts *", "List of provinces *", "List of counties *"]}
    unless: {header: "*<population>*"}
    columns:
      place: {headers: [English name, <name>, <region>], main: true}
      seat: [Seat, <capital>, Headquarters, Administrative centre, Administrative center]
      above: {headers: <region>, optional: true}
    say:
      - place a AdministrativeRegion
      - place administrativeCenter seat
      - place isPartOf above
      - seat a Settlement
      - seat isPartOf place

  countries:
    about: Countries with their capitals, populations or areas
    when: {header: [<capital>, "<population>*", "<area> (*"]}
    unless:
      header: [<name>, <city>, <region>, <island>, <year>, <mountain>, Lake, Park, "*metropolitan*", "*urban area*", Place, Territory]
    columns:
      country: {headers: [<country>, "<country> *", "<country>/*", Member state, State, <citizenship>], holds: dbo:Country, main: true}
      capital: {headers: <capital>, optional: true}
      largest: {headers: <largest-city>, optional: true}
      currency: {headers: Currency, optional: true}
      language: {headers: [Official language, Official languages, Official language(s)], optional: true}
      inhabitants: {headers: [Total population, <population>], optional: true}
      population: {headers: ["<population> {year}", "{year} <population>"], optional: true}
      year: {pattern: '(?i)^\W*(?:as of |in |census,? |est\w*\.? )?(?:\d+\.? \pL+ )?(199\d|20[0-2]\d)\W*(?:census|cens\w|est\w*\.?)?\W*$'}
      area: {headers: [<area>, "<area> (*", "<area> km*", "<area> / km*"], optional: true}
    say:
      - say: [country a Country, country capital capital, country largestCity largest, country currency currency,
          country officialLanguage language, capital a Settlement, capital country country]
        when: {country: dbo:Country}
      # Elsewhere the figures are those of a people, a forest or a capital in that country.
      - say: [country populationTotal inhabitants, country populationTotal population, country areaTotal area]
        when: {country: dbo:Country, header: <capital>}
        unless: {page: [<not-all-people>, <capitals>], section: [<not-all-people>, <capitals>]}
      - say: [country populationTotal inhabitants, country populationTotal population, country areaTotal area]
        when: {country: dbo:Country, page: ["List of *countries*by population*", "List of *countries*by area"]}
        unless: {page: <not-all-people>, section: <not-all-people>}

  place-index:
    about: Places and the counties or states that they lie in
    when: {page: ["List of *places in *", "List of *cities *", "List of *towns *", "List of *villages *", "List of *municipalities *"]}
    unless: {header: ["*<population>*", <team>, "Name on the Register"], page: ["*historic*", "*twin*", "*sister*", "*named*"]}
    columns:
      place: {headers: [Name of place, Town name, Village, <city>, <name>], main: true}
      region: [Principal county, County, <region>, "State, *"]
      country: {headers: <country>, optional: true}
    say:
      - say: [place a PopulatedPlace, place isPartOf region, place country country]
        unless: {place: [dbo:ArchitecturalStructure, dbo:EducationalInstitution, dbo:Event, dbo:ProtectedArea, dbo:Company, dbo:Lake]}
      - region a PopulatedPlace
      - country a Country

  twin-towns:
    about: A town's twin towns
    when: {page: dbo:PopulatedPlace}
    sections: <twin-towns>
    columns:
      twin: [<city>, Sister city, Twin town]
      country: {headers: <country>, optional: true}
    say:
      - twin a PopulatedPlace
      - twin country country
      - country a Country
      - {say: page twinTown twin, unless: {section: <former-twins>}}

  mountains:
    about: Mountains and their heights
    columns:
      mountain: {headers: [<mountain>, Mountain name(s), Hill], holds: "*"}
      elevation: [<elevation>, "<elevation> (*", "<elevation> / m*", <height>, "<height> (*", "<height> / m*"]
      prominence: {headers: [<prominence>, "Prominence / m*", "Prom. (*"], optional: true}
      range: {headers: <mountain-range>, optional: true}
      parent: {headers: [Parent mountain, Parent peak], optional: true}
      ascent: {headers: First ascent, optional: true}
      region: {headers: [<region>, <location>], optional: true}
      country: {headers: <country>, optional: true}
      where: {headers: [<coordinates>, <location>], optional: true, pattern: '.*°.*'}
    unless: {header: [<artist>, <song>, <album>, <climb>]}
    say:
      - say: [mountain a Mountain, mountain elevation elevation, mountain prominence prominence, mountain mountainRange range,
          mountain parentMountainPeak parent, mountain firstAscentYear ascent, mountain locatedInArea region, mountain country country,
          mountain geo:lat where, mountain geo:long where]
        unless: {mountain: [dbo:PopulatedPlace, dbo:ProtectedArea, <range-link>]}
      - range a MountainRange
      - country a Country

  named-mountains:
    about: Mountains by name, in a list of mountains
    when: {page: <mountains-page>}
    unless: {header: <mountain>, page: <ranges-page>}
    columns:
      mountain: <name>
      elevation: [<elevation>, "<elevation> (*", "<elevation> / m*", <height>, "<height> (*", "<height> / m*"]
      range: {headers: <mountain-range>, optional: true}
      region: {headers: <region>, optional: true}
      country: {headers: <country>, optional: true}
    say:
      - say: [mountain elevation elevation, mountain mountainRange range, mountain locatedInArea region, mountain country country]
        unless: {mountain: [dbo:PopulatedPlace, dbo:ProtectedArea, <range-link>]}
      - {say: mountain a Mountain, unless: {page: "*volcanoes*", mountain: [dbo:PopulatedPlace, <range-link>]}}
      - range a MountainRange

  islands:
    about: Islands and their areas
    unless: {header: [<name>, <city>, Town/Village, <mountain>, <airport>, Lake, Park]}
    columns:
      island: {headers: [<island>, "Island’s name", "Island's name"], main: true}
      area: [<area>, "<area> (*", "<area> km*", "<area> / km*", "<area> / (km*"]
      population: {headers: <population>, optional: true}
      country: {headers: [<country>, "Country/*", "Country or *", Country(ies)], optional: true}
      group: {headers: [Archipelago, Island group], optional: true}
    say:
      - say: [island a Island, island areaTotal area, island populationTotal population, island country country, island archipelago group]
        unless: {island: [dbo:Country, "dbr:* Islands", dbo:AdministrativeRegion]}
      - {say: country a Country, when: {country: dbo:Country}}

  lakes:
    about: Lakes and reservoirs
    when: {header: ["*depth*", "*area*"]}
    columns:
      kind: {headers: [(caption), (section), (page)], holds: ["*lakes", "*lakes of *", "*lakes in *", "*lakes by *", "*reservoirs*"]}
      lake: [Lake, Lake name, Reservoir, <name>, Name in English]
      area: {headers: [<area>, "<area> (*", "<area> in km*", "Surface area*"], optional: true}
      elevation: {headers: [<elevation>, "<elevation> (*", "<elevation> m"], optional: true}
      depth: {headers: ["Max*depth*"], optional: true}
      region: {headers: [<region>, <location>, "Location (*", "Canton*"], optional: true}
      country: {headers: <country>, optional: true}
    unless: {header: "*<population>*"}
    say:
      - say: [lake a Lake, lake areaTotal area, lake elevation elevation, lake maximumDepth depth, lake location region,
          lake country country]
        unless: {lake: [dbo:PopulatedPlace, dbo:River, "dbr:* Dam", "dbr:*power*", dbo:ProtectedArea]}

  rivers:
    about: Rivers and their lengths
    unless: {header: [<name>, "*bridge*", Dam, "*crossing*", Canal, Tunnel]}
    columns:
      river: {headers: [River, Tributary, River name], main: true}
      length: ["Length (*", "Length / km*", "Length [km]", Total length, Length]
      mouth: {headers: [Outflow, Mouth, Tributary of, Flows into], optional: true}
    say:
      - {say: river a River, unless: {river: dbo:PopulatedPlace}}
      - {say: river riverMouth mouth, unless: {mouth: dbo:PopulatedPlace}}
      # A country's list may give only the stretch within its borders.
      - {say: river length length, when: {section: "*tributar*"}}

  canals:
    about: Canals, with their lengths and openings
    columns:
      canal: {headers: Canal, main: true}
      length: [Length, "Length (*"]
      opened: {headers: <opened>, optional: true}
      region: {headers: <region>, optional: true}
    say:
      - say: [canal a Canal, canal length length, canal openingYear opened, canal location region]
        when: {canal: ["dbr:*canal", "dbr:*canal (*", "dbr:*navigation"]}

  protected-areas:
    about: National parks and other protected areas
    columns:
      kind:
        headers: [(caption), (section), (page)]
        holds: ["*national parks*", "*state parks*", "*provincial parks*", "*protected areas*", "*nature reserves*", "*wildlife refuges*",
          "*national forests*", "*wilderness areas*", "*national seashores*", "*national lakeshores*"]
      park: [<name>, Park, Park name, National park]
      area: [<area>, "<area> (*", "<area> / *", "<area> km*", Size]
      founded: {headers: [<founded>, "Date established*", Date formed, Est.], optional: true}
      region: {headers: [<region>, <location>], optional: true}
      where: {headers: [<coordinates>, <location>], optional: true, pattern: '[\d.]+°.*'}
    say:
      - say: [park a ProtectedArea, park areaTotal area, park foundingYear founded, park location region, park geo:lat where,
          park geo:long where]
        when: {park: ["dbr:*park*", "dbr:*reserve*", "dbr:*refuge*", "dbr:*national *", "dbr:*wilderness*", "dbr:*sanctuary*"]}

  tall-buildings:
    about: Tall buildings, with their heights and floors
    columns:
      building: [<name>, Building, Building name]
      floors: [Floors, Storeys, Stories, Floor count, "Floors (*"]
      height: [<height>, "<height> (*", "<height> m*", "<height> ft*", "<height> / m*", "Height / *"]
      year: {headers: [Year, Built, Completed, Year built, Year completed], optional: true}
      city: {headers: <city>, optional: true}
      country: {headers: <country>, optional: true}
      architect: {headers: Architect, optional: true}
      where: {headers: <coordinates>, optional: true}
      status: {headers: Status, optional: true}
    say:
      - say: [building a Building, building location city, building country country, building architect architect,
          building geo:lat where, building geo:long where]
        unless: {building: [dbo:Company, dbo:PopulatedPlace, dbo:University]}
      # One article often covers the towers of a complex, and a plan is not yet a fact.
      - say: [building floorCount floors, building height height, building buildingEndYear year]
        unless:
          building: [dbo:Company, dbo:PopulatedPlace, "* I", "* II", "* III", "* 1", "* 2", "* 3", "* A", "* B", "* North*", "* South*",
            "* East*", "* West*"]
          section: [<planned>, "*approved*", "*cancel*", "*on hold*", "*pinnacle*", "*vision*"]
          status: ["*construction*", "*propos*", "*approved*", "*planned*", "*cancel*", "*hold*"]
      - city a Settlement
      - country a Country

  historic-places:
    about: Places on the National Register of Historic Places
    columns:
      site: [Name on the Register, Landmark name, Site name]
      listed:
        headers: [Date listed, Date designated]
        pattern: '^\pL+ \d+, \d{4}'
      number: {headers: Date listed, optional: true, pattern: '#(\d{8,9})', type: text}
      city: {headers: [City or town, Municipality, Locality, Neighborhood], optional: true}
      county: {headers: County, optional: true}
      where: {headers: Location, optional: true, pattern: '[\d.]+°.*'}
    say:
      # A district's or a boat's link often leads to the town or the ship itself.
      - say: [site a HistoricPlace, site location city, site location county, site geo:lat where, site geo:long where,
          site nrhpReferenceNumber number]
        unless: {site: [dbo:PopulatedPlace, dbo:Ship, dbo:Person], section: ["*former*", "*delisted*"]}
      - say: site added listed
        when: {header: Date listed}
        unless: {site: [dbo:PopulatedPlace, dbo:Ship, dbo:Person], section: ["*former*", "*delisted*"]}
      - city a PopulatedPlace

  landmarks:
    about: Churches, castles, lighthouses, museums and other buildings of one kind
    columns:
      kind:
        headers: [(caption), (section), (page)]
        holds: ["*churches*", "*cathedrals*", "*castles*", "*lighthouses*", "*museums*", "*monasteries*", "*abbeys*", "*mosques*",
          "*synagogues*", "*listed buildings*", "*hospitals*", "*parishes*"]
      building: [<name>, Church, Church name, Cathedral, Castle, Lighthouse, Museum, Hospital, Building]
      place: [<city>, Town/City, <location>, Community]
      region: {headers: <region>, optional: true}
      country: {headers: <country>, optional: true}
      architect: {headers: Architect, optional: true}
      beds: {headers: [Beds, "# Beds", Number of beds, Staffed beds], optional: true}
      where: {headers: [<coordinates>, "*coordinates*"], optional: true}
    say:
      # The link must name the building, and not its saint, its village or its island.
      - say: [building location place, building location region, building country country, building architect architect,
          building geo:lat where, building geo:long where]
        when:
          building: ["dbr:*church*", "dbr:*cathedral*", "dbr:*castle*", "dbr:château *", "dbr:* light", "dbr:*lighthouse*", "dbr:*museum*",
            "dbr:* abbey*", "dbr:* priory*", "dbr:*monastery*", "dbr:*mosque*", "dbr:*synagogue*", "dbr:*hospital*", "dbr:*medical cent*",
            "dbr:* house", "dbr:* hall"]
        unless: {building: [dbo:PopulatedPlace, "dbr:*catholic church", "dbr:*orthodox church", "dbr:church of england"]}
      - say: building a ReligiousBuilding
        when: {building: ["dbr:* church, *", "dbr:* church (*", "dbr:*cathedral*", "dbr:* abbey", "dbr:* priory", "dbr:* mosque"]}
        unless: {building: "*school*", kind: ["*castles*", "*museums*", "*listed buildings*"]}
      - {say: building a Castle, when: {building: ["dbr:* castle", "dbr:château *"], kind: "*castles*"}}
      - {say: building a Lighthouse, when: {building: ["dbr:* light", "dbr:*lighthouse*"], kind: "*lighthouses*"}}
      - {say: building a Museum, when: {building: "dbr:*museum*", kind: "*museums*"}}
      - {say: [building a Hospital, building bedCount beds], when: {building: dbo:Hospital}}
      - {say: place a Settlement, when: {header: [<city>, Town/City]}}
      - country a Country

  bridges:
    about: Bridges and what they cross
    when: {page: ["*bridges*", "*crossings*"]}
    columns:
      bridge: {headers: [<name>, Bridge, Crossing], holds: "*"}
      place: {headers: [<location>, <city>], optional: true}
      river: {headers: [Crosses, Spans, River], optional: true}
      span: {headers: ["Main span*", "Longest span*"], optional: true}
      opened: {headers: <opened>, optional: true}
      country: {headers: <country>, optional: true}
      where: {headers: <coordinates>, optional: true}
    say:
      - say: [bridge a Bridge, bridge location place, bridge mainspan span, bridge openingYear opened, bridge country country,
          bridge geo:lat where, bridge geo:long where]
        when: {bridge: ["dbr:* bridge", "dbr:* bridge (*", "dbr:* viaduct", "dbr:pont *", "dbr:ponte *"]}
        unless: {section: ["*construction*", "*propos*", "*planned*", "*former*"]}
      - {say: bridge crosses river, when: {bridge: ["dbr:* bridge", "dbr:* bridge (*"], river: ["dbr:*river*", "dbr:* creek*"]}}

  power-stations:
    about: Power stations and dams
    columns:
      plant: [Power station, Station, Plant, Plant name, Power plant, Dam, Wind farm, <name>]
      capacity: ["*capacity*MW*", "MW", "Power (MW)"]
      place: {headers: [<location>, <city>, Community], optional: true}
      region: {headers: <region>, optional: true}
      country: {headers: <country>, optional: true}
      river: {headers: [River, Impounds], optional: true}
      opened: {headers: [<opened>, Commissioned, Year commissioned], optional: true}
      owner: {headers: Owner, optional: true}
      operator: {headers: Operator, optional: true}
      where: {headers: [<coordinates>, <location>], optional: true, pattern: '[\d.]+°.*'}
    say:
      - say: [plant location place, plant location region, plant country country, plant river river, plant owner owner,
          plant operator operator, plant geo:lat where, plant geo:long where]
        when: {plant: [dbo:PowerStation, "dbr:* dam", "dbr:*wind farm*", "dbr:*solar *", "dbr:*hydroelectric *"]}
      - say: plant openingYear opened
        when: {plant: [dbo:PowerStation, "dbr:* dam", "dbr:*wind farm*"]}
        unless: {header: ["Unit*", "Reactor*"], section: ["*construction*", "*propos*", "*planned*", "*cancel*"]}
      - {say: plant a PowerStation, when: {plant: [dbo:PowerStation, "dbr:*wind farm"]}}
      - {say: plant a Dam, when: {plant: "dbr:* dam"}}
      - say: plant installedCapacity capacity
        when: {plant: [dbo:PowerStation, "dbr:*wind farm"]}
        unless: {header: ["Unit*", "Reactor*"], section: ["*construction*", "*propos*", "*planned*", "*cancel*"]}
      - country a Country
